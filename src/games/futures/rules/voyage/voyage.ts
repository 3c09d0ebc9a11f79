/** The troubles of a voyage: Forgotten Futures II, sections 3.3 and 3.8. */
import { sum } from "../../../../core/numbers";

export const NAVIGATION = { base: 6, least: 2, most: 10, hoursASpell: 12, aWeek: 2, failedBabbage: 2, noTelescope: 2 };

export const NAVIGATION_TROUBLES = {
  familiar: ["A familiar course", -1],
  lunar: ["The Earth-Moon run", -2],
  failed: ["After a failed check", 2],
  jupiter: ["Close to Jupiter", 2],
  rings: ["In Saturn's rings", 2],
  damaged: ["Engines damaged", 2],
  unserviced: ["Engines unserviced", 2],
} as const;

/** Only completed spells and weeks count. Tacking clears the weeks. */
export function navigationDifficulty(
  makeModifier: number,
  hoursUnchecked: number,
  weeks: number,
  others: readonly number[],
): number {
  const total =
    NAVIGATION.base +
    makeModifier +
    Math.floor(hoursUnchecked / NAVIGATION.hoursASpell) +
    Math.floor(weeks) * NAVIGATION.aWeek +
    sum(others);
  return Math.min(NAVIGATION.most, Math.max(NAVIGATION.least, total));
}

export const SERVICING = { base: 8, heavyG: 2, anHourPushed: 2 };

export const SERVICING_TROUBLES = {
  overworked: ["Engineer overworked", 2],
  overloaded: ["Engine overloaded", 1],
  neglected: ["Maintenance neglected", 2],
} as const;

/** It has no upper limit. */
export function servicingDifficulty(
  makeModifier: number,
  acceleration: number,
  hoursPushed: number,
  others: readonly number[],
): number {
  return (
    SERVICING.base +
    makeModifier +
    Number(acceleration >= SERVICING.heavyG) +
    Math.floor(hoursPushed) * SERVICING.anHourPushed +
    sum(others)
  );
}

/** Cargo beyond her design, or a tow, slows a ship in proportion, and so do lost pairs of engines. */
export function loadedAcceleration(
  rated: number,
  designMass: number,
  extraMass: number,
  workingPairs: number,
  fittedPairs: number,
): number {
  return (((rated * designMass) / (designMass + extraMass)) * workingPairs) / fittedPairs;
}

/** (2D6 - 3) x 10% more. A total of 2 is a failure. */
export function pushedAcceleration(rated: number, total: number): number {
  return rated * (1 + (total - 3) / 10);
}

/** What one die is multiplied by, in months, for the referee's roll of two. */
export function crystalLuck(total: number): number {
  return total === 2 ? 1 : total <= 4 ? 0.5 : total <= 9 ? 0 : total <= 11 ? -0.5 : -1;
}

export const LIFEBOAT = { personDays: 20, overheatsAbove: 5 };

export function lifeboatDays(occupants: number): number {
  return LIFEBOAT.personDays / occupants;
}

export const METEOR_DICE = 6;
export const BARRIERS = { partition: 10, bulkhead: 15, machinery: 15 };

/** Each barrier takes its figure from a meteor or a shot. With nothing left, it is stopped. */
export function effectAfter(effect: number, barriers: readonly number[]): number {
  return Math.max(0, effect - sum(barriers));
}

export type Barrier = readonly [name: string, figure: number];

export function meteorFate(effect: number, path: readonly Barrier[]): string {
  const figures = path.map(([, figure]) => figure);
  const stop = path.find((_, index) => effectAfter(effect, figures.slice(0, index + 1)) === 0);
  return stop ? `Stopped by ${stop[0]}` : `Passes ${path.at(-1)![0]}`;
}
