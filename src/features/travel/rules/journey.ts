/** Journeys between planets: Forgotten Futures II, section 3.8. */
import { oneOf } from "../../../lib/fields/kinds";
import { unrecorded, type Note } from "../../../lib/rules/working";
import { DAYS_IN_A_WEEK, FEET_IN_A_MILE, SECONDS_IN_A_DAY } from "../../../lib/text/units";
import type { Rules } from "../../catalogue/constants";
import { TRAVEL } from "../../catalogue/source";
import { siteOf, type Place } from "./places";

/** What private and commercial ships average, and what the book's tables assume. */
export const CRUISING_ACCELERATION = 0.5;

/** The book's words, which are not the astronomers': conjunction is the nearest alignment and opposition the farthest. */
export const ALIGNMENT = oneOf(["conjunction", "opposition"], {
  conjunction: ["nearest", "closest", "conjunction (nearest)"],
  opposition: ["farthest", "furthest", "opposition (farthest)"],
});

export const DEGREES = { conjunction: 0, opposition: 180 } as const;

export function degreesOf(alignment: keyof typeof DEGREES | number): number {
  return typeof alignment === "number" ? alignment : DEGREES[alignment];
}

export const LUNAR_RUN_NOTE =
  "In practice the Earth-Moon run takes about ten hours: it is too short to fly efficiently.";

/** Millions of miles from the Sun. A number is already an orbit. */
export function orbitOf(place: Place | number, rules: Rules): number {
  return typeof place === "number" ? place : siteOf(place, rules).planet.orbit;
}

export function isLunarRun(from: Place | number, to: Place | number): boolean {
  return (from === "Earth" && to === "Moon") || (from === "Moon" && to === "Earth");
}

/** The law of cosines, in the half-angle form that stays exact when two orbits are close. */
export function separation(orbit: number, otherOrbit: number, degrees: number): number {
  const across = Math.sin((degrees * Math.PI) / 360);
  return Math.sqrt((orbit - otherOrbit) ** 2 + 4 * orbit * otherOrbit * across ** 2);
}

/** Millions of miles between two places that stand so many degrees apart as seen from the Sun. */
export function distanceBetween(from: Place | number, to: Place | number, degrees: number, rules: Rules): number {
  const [a, b] = [from, to].map((place) => (typeof place === "string" ? siteOf(place, rules) : undefined));
  if (a && a.planet === b?.planet) return Math.abs(a.fromPlanet - b.fromPlanet);
  return separation(orbitOf(from, rules), orbitOf(to, rules), degrees);
}

/** Accelerate half way and brake half way. */
export function daysToCross(millionMiles: number, acceleration: number, rules: Pick<Rules, "gravity">): number {
  const feet = millionMiles * 1e6 * FEET_IN_A_MILE;
  return (2 * Math.sqrt(feet / (acceleration * rules.gravity))) / SECONDS_IN_A_DAY;
}

/** Miles a second, reached at the half-way point. */
export function peakSpeed(millionMiles: number, acceleration: number, rules: Rules): number {
  return Math.sqrt((millionMiles * 1e6 * acceleration * rules.gravity) / FEET_IN_A_MILE);
}

export interface Route {
  from: Place;
  to: Place;
  acceleration: number;
  degrees: number;
}

type Ends = Record<"from" | "to", Place | number>;

export function journey(
  { from, to, acceleration, degrees }: Ends & Omit<Route, keyof Ends>,
  rules: Rules,
  note: Note = unrecorded,
) {
  note(`${from} from the Sun`, orbitOf(from, rules), "million miles", TRAVEL);
  note(`${to} from the Sun`, orbitOf(to, rules), "million miles", TRAVEL);
  note("Apart, as seen from the Sun", degrees, "degrees");
  const distance = note("Distance", distanceBetween(from, to, degrees, rules), "million miles", TRAVEL);
  const speed = note("Speed half way", peakSpeed(distance, acceleration, rules), "miles a second", TRAVEL);
  const days = note("Time, braking for the second half", daysToCross(distance, acceleration, rules), "days", TRAVEL);
  return { distance, peakSpeed: speed, days, roundTripWeeks: (2 * days) / DAYS_IN_A_WEEK };
}
