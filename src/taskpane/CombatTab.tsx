import { lazy } from "react";
import { Helpers } from "../ui/Helpers";
import "../ui/play/play.css";

/** Each is named for its game, since they share words such as Agility and mean different things by them. */
const HELPERS = {
  "Space: 1889 · Ether duel": lazy(() => import(/* webpackChunkName: "duel" */ "../games/ether/views/Duel")),
  "Space: 1889 · Personal combat": lazy(
    () => import(/* webpackChunkName: "skirmish" */ "../games/skirmish/views/Skirmish"),
  ),
  "Forgotten Futures · Voyages and ship combat": lazy(
    () => import(/* webpackChunkName: "voyage" */ "../games/futures/views/voyage/Voyage"),
  ),
  "Starships · The Battle of Ascension": lazy(
    () => import(/* webpackChunkName: "ascension" */ "../games/ascension/views/Ascension"),
  ),
};

export default function CombatTab() {
  return <Helpers label="Rules" of={HELPERS} />;
}
