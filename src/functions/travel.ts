import { BOOK } from "../rules/book";
import { ANY_NUMBER, either, NOT_NEGATIVE, POSITIVE } from "../rules/kinds";
import * as rule from "../rules/travel/journey";
import { optional, read } from "./arguments";

const PLACE = either(rule.PLACE, { ...POSITIVE, accepts: "an orbit above 0 million miles" });
const ALIGNMENT = optional(either(rule.ALIGNMENT, { ...ANY_NUMBER, accepts: "a number of degrees" }), "conjunction");

/**
 * Days for a journey between two places, accelerating half way and braking the rest.
 * @customfunction TRAVELDAYS
 * @param from A planet, "Moon", or an orbit in millions of miles.
 * @param to A planet, "Moon", or an orbit in millions of miles.
 * @param acceleration Average acceleration, in g. Commercial ships manage about 0.5.
 * @param alignment "conjunction" (nearest, the default), "opposition" (farthest), or degrees apart as seen from the Sun.
 * @param gravity House rule: one g in feet a second each second, in place of 32.2.
 */
export function travelDays(
  from: unknown,
  to: unknown,
  acceleration: unknown,
  alignment?: unknown,
  gravity?: unknown,
): number {
  const [start, end, thrust, apart, oneG] = read(
    { from, to, acceleration, alignment, gravity },
    PLACE,
    PLACE,
    POSITIVE,
    ALIGNMENT,
    optional(POSITIVE, BOOK.gravity),
  );
  return rule.daysToCross(rule.distanceBetween(start, end, rule.degreesOf(apart), BOOK), thrust, { gravity: oneG });
}

/**
 * Distance between two places, in millions of miles.
 * @customfunction TRAVELDISTANCE
 * @param from A planet, "Moon", or an orbit in millions of miles.
 * @param to A planet, "Moon", or an orbit in millions of miles.
 * @param alignment "conjunction" (nearest, the default), "opposition" (farthest), or degrees apart as seen from the Sun.
 */
export function travelDistance(from: unknown, to: unknown, alignment?: unknown): number {
  const [start, end, apart] = read({ from, to, alignment }, PLACE, PLACE, ALIGNMENT);
  return rule.distanceBetween(start, end, rule.degreesOf(apart), BOOK);
}

/**
 * Days to cross a distance, accelerating half way and braking the rest.
 * @customfunction DISTANCEDAYS
 * @param millionMiles The distance, in millions of miles.
 * @param acceleration Average acceleration, in g.
 */
export function distanceDays(millionMiles: unknown, acceleration: unknown): number {
  return rule.daysToCross(...read({ millionMiles, acceleration }, NOT_NEGATIVE, POSITIVE), BOOK);
}

/**
 * Speed at the half-way point of a journey, in miles a second.
 * @customfunction PEAKSPEED
 * @param millionMiles The distance, in millions of miles.
 * @param acceleration Average acceleration, in g.
 */
export function peakSpeed(millionMiles: unknown, acceleration: unknown): number {
  return rule.peakSpeed(...read({ millionMiles, acceleration }, NOT_NEGATIVE, POSITIVE), BOOK);
}

/**
 * Distance of a planet from the Sun, in millions of miles.
 * @customfunction ORBITRADIUS
 * @param place A planet, or "Moon".
 */
export function orbitRadius(place: unknown): number {
  return rule.orbitOf(...read({ place }, rule.PLACE), BOOK);
}

/**
 * A table of days between every two planets. It spills over 10 rows and 10 columns.
 * @customfunction TRAVELTABLE
 * @param acceleration Average acceleration, in g.
 * @param alignment "conjunction" (nearest, the default), "opposition" (farthest), or degrees apart as seen from the Sun.
 */
export function travelTable(acceleration: unknown, alignment?: unknown): unknown[][] {
  const [thrust, apart] = read({ acceleration, alignment }, POSITIVE, ALIGNMENT);
  const planets = rule.PLANET_NAMES;
  const days = (from: rule.Place, to: rule.Place) =>
    rule.journey({ from, to, acceleration: thrust, degrees: rule.degreesOf(apart) }, BOOK).days;
  return [["Days", ...planets], ...planets.map((from) => [from, ...planets.map((to) => days(from, to))])];
}
