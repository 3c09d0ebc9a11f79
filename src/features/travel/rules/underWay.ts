/** Problems during a voyage: Forgotten Futures II, sections 3.3 and 3.8. */
import { inBand, type Band } from "../../../lib/maths/bands";
import { sum } from "../../../lib/maths/numbers";
import { checkRising } from "../../../lib/rules/houseRules";
import { NAVIGATION, RAY_AND_CRYSTALS, type VoyageRules } from "../../catalogue/encounterTables";
import * as step from "./compiled";

export const NAVIGATION_MODIFIERS = {
  familiar: "A familiar course",
  lunar: "The Earth-Moon run",
  failed: "After a failed check",
  jupiter: "Close to Jupiter",
  rings: "In Saturn's rings",
  damaged: "Engines damaged",
  unserviced: "Engines unserviced",
};

/** Only complete periods and weeks count. Tacking resets the weeks. */
export function navigationDifficulty(
  makeModifier: number,
  hoursUnchecked: number,
  weeks: number,
  others: readonly number[],
  voyage: VoyageRules,
): number {
  const { least, most, spell } = voyage.navigating;
  if (least > most) checkRising(voyage.house, NAVIGATION, ({ name }) => /(Least|Most)$/.test(name));
  return step.difficulty(
    { modifiers: makeModifier + Math.floor(hoursUnchecked / spell) + sum(others), weeks },
    { voyage },
  );
}

export const SERVICING_MODIFIERS = {
  overworked: "Engineer overworked",
  overloaded: "Engine overloaded",
  neglected: "Maintenance neglected",
};

/** It has no upper limit. */
export function servicingDifficulty(
  makeModifier: number,
  acceleration: number,
  hoursPushed: number,
  others: readonly number[],
  { servicing: { basic, anHourPushed }, heavyAcceleration }: VoyageRules,
): number {
  return (
    basic +
    makeModifier +
    Number(acceleration >= heavyAcceleration) +
    Math.floor(hoursPushed) * anHourPushed +
    sum(others)
  );
}

/** Cargo beyond the design load, or a tow, slows a ship in proportion, and so do lost pairs of engines. */
export function loadedAcceleration(
  rated: number,
  designMass: number,
  extraMass: number,
  workingPairs: number,
  fittedPairs: number,
): number {
  return (((rated * designMass) / (designMass + extraMass)) * workingPairs) / fittedPairs;
}

/** (2D6 - 3) x so many per cent more. A total of 2 is a failure. */
export function pushedAcceleration(rated: number, total: number, percent: number): number {
  return rated * (1 + ((total - 3) * percent) / 100);
}

export function crystalBands(rules: VoyageRules): Band[] {
  checkRising(rules.house, RAY_AND_CRYSTALS, ({ name }) => name.startsWith("CrystalRoll"));
  return rules.crystalBands;
}

/** What one die is multiplied by, in months, for the referee's roll of two dice. */
export function crystalLuck(total: number, bands: readonly Band[]): number {
  return inBand(bands, total) ?? 0;
}

/** To replace so many crystals, and then to adjust each. */
export const refitHours = (crystals: number, { refits }: VoyageRules) =>
  crystals * (refits.replacingHours + refits.adjustingHours);

export const exchangeCost = (crystalCost: number, crystals: number, share: number) => crystalCost * crystals * share;

export function lifeboatDays(occupants: number, rules: VoyageRules): number {
  return rules.hazards.lifeboatDays / occupants;
}

/** Each barrier reduces the Effect of a meteor or a shot. At 0, it is stopped. */
export function effectAfter(effect: number, barriers: readonly number[]): number {
  return Math.max(0, effect - sum(barriers));
}

export type Barrier = readonly [name: string, reduction: number];

export function meteorFate(effect: number, path: readonly Barrier[]): string {
  const reductions = path.map(([, reduction]) => reduction);
  const stop = path.find((_, index) => effectAfter(effect, reductions.slice(0, index + 1)) === 0);
  return stop ? `Stopped by ${stop[0]}` : `Passes ${path.at(-1)![0]}`;
}
