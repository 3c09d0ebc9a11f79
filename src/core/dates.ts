/** Campaign dates. Excel's own would stop at 1900, and the game does not. */
import { tidy, type Kind, type TextKind } from "./kinds";
import { nearWhole } from "./numbers";

/** Days from 1 January 1970, by the Gregorian calendar. A fraction is a time of day. */
export type Day = number;

const MILLISECONDS_IN_A_DAY = 86_400_000;
export const [FIRST_YEAR, LAST_YEAR] = [1600, 2400];
export const MONTHS = "january february march april may june july august september october november december".split(
  " ",
);

const dateOf = (day: Day) => new Date(Math.floor(day) * MILLISECONDS_IN_A_DAY);

export function shownDate(day: Day, parts: Intl.DateTimeFormatOptions = { dateStyle: "long" }): string {
  return dateOf(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}

/** 1909-09-24 */
export const isoDate = (day: Day) => dateOf(day).toISOString().replace(/T.*/, "");

const WAYS = [
  /^(?<year>\d{4}) (?<month>\d\d?) (?<day>\d\d?)$/,
  /^(?<day>\d\d?)(st|nd|rd|th)? (?<month>[a-z]{3,}) (?<year>\d{4})$/,
  /^(?<month>[a-z]{3,}) (?<day>\d\d?)(st|nd|rd|th)? (?<year>\d{4})$/,
];

/** 3/4/1889 is refused: it means one day in London and another in New York. */
export function dayOf(text: string): Day | undefined {
  const found = WAYS.map((way) => way.exec(tidy(text.replace(/[-,.]/g, " ")))?.groups).find(Boolean);
  if (!found?.month) return undefined;
  const [year, typedMonth, day] = [Number(found.year), found.month, Number(found.day)];
  const month = (Number(typedMonth) || MONTHS.findIndex((name) => name.startsWith(typedMonth)) + 1) - 1;
  const date = new Date(Date.UTC(year, month, day));
  const isReal = date.getUTCMonth() === month && year >= FIRST_YEAR && year <= LAST_YEAR;
  return isReal ? date.getTime() / MILLISECONDS_IN_A_DAY : undefined;
}

export const DATE: TextKind = {
  type: "text",
  accepts: `a real date from ${FIRST_YEAR} to ${LAST_YEAR}, with its month in words or its year first, such as 24 September 1909 or 1909-09-24`,
  read: (given) => (typeof given === "string" && dayOf(given) !== undefined ? given : undefined),
};

/** Excel's number for day 0. */
const SERIAL_OF_1970 = 25_569;

/** Excel counts a 29 February 1900, which never was. */
export const FALSE_LEAP_DAY = 60;

function fromSerial(serial: number): Day | undefined {
  const day = serial - SERIAL_OF_1970 + Number(serial < FALSE_LEAP_DAY);
  return serial >= 1 && serial !== FALSE_LEAP_DAY && dateOf(day).getUTCFullYear() <= LAST_YEAR ? day : undefined;
}

/** Text, or one of Excel's dates in its usual system. */
export const DAY: Kind<Day> = {
  accepts: DATE.accepts,
  read: (given) => (typeof given === "number" ? fromSerial(Math.floor(nearWhole(given))) : dayOf(String(given))),
};
