import { lazy } from "react";
import { Helpers } from "../parts/Helpers";
import "./combat.css";

/** Each is named for its game, since they share words such as Agility and mean different things by them. */
const HELPERS = {
  "Space: 1889 · Ether duel": lazy(() => import(/* webpackChunkName: "duel" */ "./duel/Duel")),
};

export default function CombatTab() {
  return <Helpers label="Rules" of={HELPERS} />;
}
