/** Journeys between planets: Forgotten Futures II, section 3.8. */
import { oneOf } from "../../../lib/fields/kinds";
import { unrecorded, type Note } from "../../../lib/rules/working";
import type { Rules } from "../../catalogue/constants";
import { CRUISING_ACCELERATION } from "../../catalogue/factors";
import { TRAVEL } from "../../catalogue/source";
import * as step from "./compiled";
import { siteOf, type Place } from "./places";

export { CRUISING_ACCELERATION };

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

/** Millions of miles between two places that stand so many degrees apart as seen from the Sun. */
export function distanceBetween(from: Place | number, to: Place | number, degrees: number, rules: Rules): number {
  const [a, b] = [from, to].map((place) => (typeof place === "string" ? siteOf(place, rules) : undefined));
  if (a && a.planet === b?.planet) return Math.abs(a.fromPlanet - b.fromPlanet);
  return step.distance({ fromOrbit: orbitOf(from, rules), toOrbit: orbitOf(to, rules), angle: degrees }, rules);
}

export const daysToCross = (distance: number, acceleration: number, rules: Rules) =>
  step.crossing({ distance, acceleration }, rules);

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
  const speed = note("Speed half way", step.peakSpeed({ distance, acceleration }, rules), "miles a second", TRAVEL);
  const days = note("Time, braking for the second half", daysToCross(distance, acceleration, rules), "days", TRAVEL);
  return { distance, peakSpeed: speed, days, roundTripWeeks: step.roundTripWeeks({ crossing: days }, rules) };
}
