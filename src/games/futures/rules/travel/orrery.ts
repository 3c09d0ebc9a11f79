/** Where the planets really stood on a date. Only their directions are taken: the orbits stay the book's circles. */
import { Body, EclipticLongitude, MakeTime, PlanetOrbitalPeriod } from "astronomy-engine";
import { tidy, type TextKind } from "../../../../core/kinds";
import { upTo } from "../../../../core/numbers";
import type { Place } from "./journey";

/** Days from 1 January 1970, by the Gregorian calendar. Excel's own dates would stop at 1900. */
export type Day = number;

const MILLISECONDS_IN_A_DAY = 86_400_000;
const [FIRST_YEAR, LAST_YEAR] = [1600, 2400];
const MONTHS = "january february march april may june july august september october november december".split(" ");

const dateOf = (day: Day) => new Date((day + 0.5) * MILLISECONDS_IN_A_DAY);

export function shownDate(day: Day, parts: Intl.DateTimeFormatOptions = { dateStyle: "long" }): string {
  return dateOf(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}

const WAYS = [
  /^(?<year>\d{4})-(?<month>\d\d?)-(?<day>\d\d?)$/,
  /^(?<day>\d\d?)(st|nd|rd|th)? (?<month>[a-z]{3,})\.?,? (?<year>\d{4})$/,
  /^(?<month>[a-z]{3,})\.? (?<day>\d\d?)(st|nd|rd|th)?,? (?<year>\d{4})$/,
];

/** 3/4/1889 is refused: it means one day in London and another in New York. */
export function dayOf(text: string): Day | undefined {
  const found = WAYS.map((way) => way.exec(tidy(text))?.groups).find(Boolean);
  if (!found?.month) return undefined;
  const [year, typedMonth, day] = [Number(found.year), found.month, Number(found.day)];
  const month = (Number(typedMonth) || MONTHS.findIndex((name) => name.startsWith(typedMonth)) + 1) - 1;
  const date = new Date(Date.UTC(year, month, day));
  const isReal = date.getUTCMonth() === month && year >= FIRST_YEAR && year <= LAST_YEAR;
  return isReal ? date.getTime() / MILLISECONDS_IN_A_DAY : undefined;
}

export const DATE: TextKind = {
  type: "text",
  accepts: `a date from ${FIRST_YEAR} to ${LAST_YEAR}, such as 24 September 1909 or 1909-09-24`,
  read: (given) => (typeof given === "string" && dayOf(given) !== undefined ? given : undefined),
};

const bodyOf = (place: Place) => Body[place === "Moon" ? "Earth" : place];

/** Degrees round the ecliptic as seen from the Sun, at noon in Greenwich. */
export function directionOf(place: Place, day: Day): number {
  return EclipticLongitude(bodyOf(place), MakeTime(dateOf(day)));
}

/** From 0, the nearest alignment, to 180. */
export function degreesApart(from: Place, to: Place, day: Day): number {
  return Math.abs(((directionOf(from, day) - directionOf(to, day) + 540) % 360) - 180);
}

const SAMPLES = 120;
/** Orbits are not circles, so the wait for an alignment can be longer than its average. */
const CYCLES_AHEAD = 1.3;
const LONGEST_LOOK = 250 * 365;

/** The angle on days ahead, and the first of the days when it is least. Two places that move together have neither. */
export function outlook(from: Place, to: Place, first: Day): { ahead: [Day, number][]; best?: Day } {
  if (bodyOf(from) === bodyOf(to)) return { ahead: [] };
  const cycle = 1 / Math.abs(1 / PlanetOrbitalPeriod(bodyOf(from)) - 1 / PlanetOrbitalPeriod(bodyOf(to)));
  const step = Math.ceil(Math.min(cycle * CYCLES_AHEAD, LONGEST_LOOK) / SAMPLES);
  const angle = (day: Day) => degreesApart(from, to, day);
  const isClosing = (day: Day) => angle(day + 1) < angle(day);
  const days = upTo(SAMPLES + 1).map((index) => first + index * step);
  const ahead = days.map((day): [Day, number] => [day, angle(day)]);

  // The day before is looked at too, so that a window on the first day itself is found.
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
