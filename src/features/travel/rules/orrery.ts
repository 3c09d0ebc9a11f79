/** Where the planets stood on a date. Only their directions are real: the orbits stay the book's circles. */
import type { Day } from "../../../lib/dates/dates";
import { upTo } from "../../../lib/maths/numbers";
import type { Rules } from "../../catalogue/constants";
import { type PlaceRow } from "../../catalogue/travelTables";
import { DEGREES } from "./journey";
import { siteOf, type Place } from "./places";

/** 1 January 2000, from which the elements count. */
export const EPOCH: Day = 10_957;
export const DAYS_IN_A_CENTURY = 36_525;

const RADIAN = 180 / Math.PI;

/** Degrees round the ecliptic at that day's noon: the mean longitude, and three terms of the equation of the centre. */
export function directionOf(planet: PlaceRow, day: Day): number | undefined {
  const { longitude, motion, eccentricity: e = 0, perihelion = 0 } = planet;
  if (longitude === undefined || motion === undefined) return undefined;
  const mean = longitude + (motion * (Math.floor(day) - EPOCH)) / DAYS_IN_A_CENTURY;
  const sine = (times: number) => Math.sin((times * (mean - perihelion)) / RADIAN);
  return mean + RADIAN * ((2 * e - e ** 3 / 4) * sine(1) + (5 / 4) * e ** 2 * sine(2) + (13 / 12) * e ** 3 * sine(3));
}

/** From 0, the nearest alignment, to 180. A place with no orbital elements counts as farthest. */
export function angleBetween(from: PlaceRow, to: PlaceRow, day: Day): number {
  if (from === to) return DEGREES.conjunction;
  const [a, b] = [directionOf(from, day), directionOf(to, day)];
  if (a === undefined || b === undefined) return DEGREES.opposition;
  return Math.abs(((Math.abs(a - b) + 180) % 360) - 180);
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
  const step = Math.ceil(Math.min(cycle * CYCLES_AHEAD, MOST_DAYS_AHEAD) / SAMPLES);
  const angle = (day: Day) => angleBetween(a, b, day);
  const isClosing = (day: Day) => angle(day + 1) < angle(day);
  const days = upTo(SAMPLES + 1).map((index) => first + index * step);
  const ahead = days.map((day): [Day, number] => [day, angle(day)]);

  // The day before is checked too, so that a window on the first day itself is found.
  const turn = days
    .map((day): [Day, Day] => [Math.max(first - 1, day - step), day])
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
