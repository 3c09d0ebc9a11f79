/** A whole ship, worked out from its compiled steps. Nothing is rounded. */

import { sum } from "../../../lib/maths/numbers";
import { keysOf } from "../../../lib/records";
import type { Note } from "../../../lib/rules/working";
import { USUAL_RULES, type Rules } from "../../catalogue/constants";
import { COMPONENTS } from "../../catalogue/source";
import * as step from "./compiled";
import { componentLines, total, type Load } from "./components";
import type { Design } from "./design";
import { BUILD_STEPS } from "./steps";

export const ENGINES_IN_A_PAIR = 2;

export const isArmoured = (design: Pick<Design, "hull" | "armoured">) => step.isArmoured(design, USUAL_RULES);

export const buildAround = ({ volume, mass, cost }: Load, design: Design, rules: Rules) =>
  step.buildSteps(design, { volume, componentMass: mass, componentCost: cost }, rules);

export type ShipWorkings = ReturnType<typeof buildAround>;

export const shipWorkings = (design: Design, rules: Rules) =>
  buildAround(total(componentLines(design, rules)), design, rules);

/** The steps that lead to the price and the running cost. */
export function noteWorkings(ship: ShipWorkings, note: Note): void {
  note("Volume of components", ship.volume, "cubic yards", COMPONENTS);
  note("Mass of components", ship.componentMass, "tons", COMPONENTS);
  note("Cost of components", ship.componentCost, "£", COMPONENTS);
  const keys = keysOf(BUILD_STEPS);
  for (const key of keys.slice(0, keys.indexOf("monthlyCost") + 1)) {
    const { label, unit, source } = BUILD_STEPS[key];
    if (unit) note(label, Number(ship[key]), unit, source);
  }
}

export const extrasCrew = ({ extras }: Design) => sum(extras.map((extra) => extra.count * extra.crew));

export function stationsAboard(design: Design, rules: Rules): number {
  const { enginePairs, eightInchGuns } = design;
  const lightGuns = step.lightGuns(design, rules);
  return step.battleStations({ enginePairs, eightInchGuns, lightGuns, extrasCrew: extrasCrew(design) }, rules);
}
