import { lazy } from "react";
import { Helpers } from "../parts/Helpers";
import "./combat.css";

/** Each is named for its game, since they share words such as Agility and mean different things by them. */
const HELPERS = {
  "Space: 1889 · Ether duel": lazy(() => import(/* webpackChunkName: "duel" */ "./duel/Duel")),
  "Space: 1889 · Personal combat": lazy(() => import(/* webpackChunkName: "skirmish" */ "./skirmish/Skirmish")),
  "Forgotten Futures · Voyages and ship combat": lazy(() => import(/* webpackChunkName: "voyage" */ "./voyage/Voyage")),
  "Starships · The Battle of Ascension": lazy(
    () => import(/* webpackChunkName: "ascension" */ "./ascension/Ascension"),
  ),
};

export default function CombatTab() {
  return <Helpers label="Rules" of={HELPERS} />;
}
