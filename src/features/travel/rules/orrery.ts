/** Where the planets stood on a date. Only their directions are real: the orbits stay the book's circles. */
import type { Day } from "../../../lib/dates/dates";
import { upTo } from "../../../lib/maths/numbers";
import { DAYS_IN_A_CENTURY } from "../../../lib/text/units";
import type { Rules } from "../../catalogue/constants";
import { USUAL_RULES } from "../../catalogue/constants";
import { type PlaceRow } from "../../catalogue/travelTables";
import * as step from "./compiled";
import { DEGREES } from "./journey";
import { siteOf, type Place } from "./places";

/** Degrees round the ecliptic at that day's noon: the mean longitude, and three terms of the equation of the centre. */
export function directionOf(planet: PlaceRow, day: Day): number | undefined {
  const { longitude, motion, eccentricity: ecc = 0, perihelion = 0 } = planet;
  if (longitude === undefined || motion === undefined) return undefined;
  return step.skySteps({ longitude, motion, ecc, perihelion, day }, USUAL_RULES).direction;
}

/** From 0, the nearest alignment, to 180. A place with no orbital elements counts as farthest. */
export function angleBetween(from: PlaceRow, to: PlaceRow, day: Day): number {
  if (from === to) return DEGREES.conjunction;
  const [a, b] = [directionOf(from, day), directionOf(to, day)];
  if (a === undefined || b === undefined) return DEGREES.opposition;
  return step.apart({ fromDirection: a, toDirection: b }, USUAL_RULES);
}

export const degreesApart = (from: Place, to: Place, day: Day, rules: Rules) =>
  angleBetween(siteOf(from, rules).planet, siteOf(to, rules).planet, day);

const SAMPLES = 120;
/** Orbits are not circles, so the wait for an alignment can be longer than its average. */
const CYCLES_AHEAD = 1.3;
const MOST_DAYS_AHEAD = 250 * 365;

/** The angle on days ahead, and the first of the days when it is least. Two places whose angle never changes have neither. */
export function outlook(from: Place, to: Place, first: Day, rules: Rules): { ahead: [Day, number][]; best?: Day } {
  const [a, b] = [siteOf(from, rules).planet, siteOf(to, rules).planet];
  const gain = Math.abs((a.motion ?? 0) - (b.motion ?? 0));
  if (gain === 0 || [a, b].some((planet) => directionOf(planet, first) === undefined)) return { ahead: [] };
  const cycle = (360 * DAYS_IN_A_CENTURY) / gain;
  const stride = Math.ceil(Math.min(cycle * CYCLES_AHEAD, MOST_DAYS_AHEAD) / SAMPLES);
  const angle = (day: Day) => angleBetween(a, b, day);
  const isClosing = (day: Day) => angle(day + 1) < angle(day);
  const days = upTo(SAMPLES + 1).map((index) => first + index * stride);
  const ahead = days.map((day): [Day, number] => [day, angle(day)]);

  // The day before is checked too, so that a window on the first day itself is found.
  const turn = days
    .map((day): [Day, Day] => [Math.max(first - 1, day - stride), day])
    .find(([before, day]) => isClosing(before) && !isClosing(day));
  if (!turn) return { ahead };
  let [closing, opening] = turn;
  while (opening - closing > 1) {
    const middle = Math.floor((closing + opening) / 2);
    if (isClosing(middle)) closing = middle;
    else opening = middle;
  }
  return { ahead, best: opening };
}
