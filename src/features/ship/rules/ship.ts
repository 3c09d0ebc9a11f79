/** A whole ship, worked out from its compiled steps. Nothing is rounded. */

import { sum } from "../../../lib/maths/numbers";
import { keysOf } from "../../../lib/records";
import type { Note } from "../../../lib/rules/working";
import { rulesOf, type Rules } from "../../catalogue/constants";
import { crewOf } from "../../catalogue/entries";
import { COMPONENTS } from "../../catalogue/source";
import * as step from "./compiled";
import { componentLines, figuresOf, total, type Load } from "./components";
import type { Design } from "./design";
import { BUILD_STEPS } from "./steps";

export const ENGINES_IN_A_PAIR = 2;

export const isArmoured = (design: Design) => step.isArmoured(design, rulesOf(design));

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

export const extrasCrew = ({ extras }: Design, rules: Rules) =>
  sum(extras.map((extra) => extra.count * figuresOf(extra, rules).crew));

export function stationsAboard(design: Design, rules: Rules, lines = componentLines(design, rules)): number {
  let partsCrew = 0;
  for (const { part, item, count } of lines) if (part) partsCrew += count * crewOf(item!, rules);
  const { enginePairs } = design;
  return step.battleStations({ enginePairs, partsCrew, extrasCrew: extrasCrew(design, rules) }, rules);
}
