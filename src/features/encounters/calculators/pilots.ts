/** Two ships' skills, and the advantage of the faster. */
import { answer } from "../../../lib/rules/calculation";
import { sourceOf } from "../../../lib/rules/houseRules";
import type { Note } from "../../../lib/rules/working";
import { presentAcceleration, type Opponent } from "../../campaign/rules/craft";
import { type VoyageRules } from "../../catalogue/encounterTables";
import { worldbook } from "../../catalogue/source";
import * as combat from "../rules/combat";
import { skill } from "./contest";
import { USUAL } from "./modifiers";

export const PILOTS = { skill: skill("Our Pilot skill"), theirs: skill("Their Pilot skill") };

/** Each side's skill, with the speed advantage for whichever has it. */
export function pilots(ship: Opponent, other: Opponent, rules: VoyageRules, note: Note) {
  const advantages = [
    [ship, other],
    [other, ship],
  ].map(([a, b]) => {
    const under = (these: VoyageRules) =>
      combat.speedAdvantage(presentAcceleration(a!), presentAcceleration(b!), these);
    const bonus = note(
      `${a!.name}'s speed advantage`,
      under(rules),
      "modifier",
      sourceOf(under(rules), under(USUAL), worldbook("3.9")),
    );
    return answer(`${a!.name}'s speed advantage`, bonus, "modifier", "SPEEDADVANTAGE", [
      [`${a!.name}, g`, presentAcceleration(a!)],
      [`${b!.name}, g`, presentAcceleration(b!)],
    ]);
  });
  const [ours, theirs] = advantages.map(({ value }) => Number(value)) as [number, number];
  return { ours, theirs, advantage: advantages[theirs > 0 ? 1 : 0]! };
}
