/** Campaign dates. Excel's own dates begin in 1900, and the game needs earlier ones. */
import dayjs from "dayjs";
import customParseFormat from "dayjs/plugin/customParseFormat";
import utc from "dayjs/plugin/utc";
import { InputError, tidy, type Kind, type TextKind } from "../fields/kinds";
import { nearWhole } from "../maths/numbers";
import { memoised } from "../records";
import { capitalised } from "../text/words";
import { FALSE_LEAP_DAY, FIRST_YEAR, isYear, LAST_YEAR, yearAlone } from "./years";

/** Days from 1 January 1970, by the Gregorian calendar. A fraction is a time of day. */
export type Day = number;

const MILLISECONDS_IN_A_DAY = 86_400_000;
export const MONTHS = "january february march april may june july august september october november december".split(
  " ",
);

const dateOf = (day: Day) => new Date(Math.floor(day) * MILLISECONDS_IN_A_DAY);

export function shownDate(day: Day, parts: Intl.DateTimeFormatOptions = { dateStyle: "long" }): string {
  return dateOf(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}

/** 1909-09-24 */
export const isoDate = (day: Day) => dateOf(day).toISOString().replace(/T.*/, "");

dayjs.extend(customParseFormat);
dayjs.extend(utc);

/** 3/4/1889 is refused: it means one day in London and another in New York. */
const FORMATS = ["YYYY M D", "YYYY MMMM D", "D MMMM YYYY", "MMMM D YYYY"];
const WEEKDAYS = "sunday monday tuesday wednesday thursday friday saturday".split(" ");

const wordsIn = (text: string, separators: RegExp) => tidy(text.replace(separators, " ")).split(" ");
const spelledOut = (word: string, names: string[]) => names.find((name) => word.length >= 3 && name.startsWith(word));

/** A date as anyone might type it. A day of the week must be the right one. */
export const dayOf = memoised((text): Day | undefined => {
  const words = wordsIn(text, /[-,./]|\b(the|of)\b/gi);
  const weekday = spelledOut(words[0] ?? "", WEEKDAYS);
  const plain = words
    .slice(weekday ? 1 : 0)
    .map((word) =>
      capitalised(spelledOut(word, MONTHS) ?? word.replace(/^(?:0(\d)|(\d\d?))(?:st|nd|rd|th)?$/, "$1$2")),
    );
  let date: dayjs.Dayjs | undefined;
  for (const format of FORMATS) if (!date?.isValid()) date = dayjs.utc(plain.join(" "), format, true);
  const isReal = date?.isValid() && date.year() >= FIRST_YEAR && date.year() <= LAST_YEAR;
  return date && isReal && (!weekday || weekday === WEEKDAYS[date.day()])
    ? date.valueOf() / MILLISECONDS_IN_A_DAY
    : undefined;
}, 50_000);

/** The sheets' formulas read three words with no slash, and no month in words after a year. */
function isForSheets(text: string): boolean {
  const [first = "", second = "", ...rest] = wordsIn(text, /[-,.]/g);
  return rest.length === 1 && !text.includes("/") && !(/^\d{4}$/.test(first) && /\D/.test(second));
}

/** A date in a cell. One that is typed in a form may be spelled in any way, and is respelled for the sheets. */
export const DATE: TextKind = {
  type: "text",

  accepts: `a real date from ${FIRST_YEAR} to ${LAST_YEAR}, with its month in words or its year first, such as 24 September 1909 or 1909-09-24`,
  read: (given) => (typeof given === "string" && isForSheets(given) && dayOf(given) !== undefined ? given : undefined),
  respelled(typed) {
    const day = isForSheets(typed) ? undefined : dayOf(typed);
    return day === undefined ? typed : shownDate(day);
  },
};

/** Excel's number for day 0. */
const SERIAL_OF_1970 = 25_569;

function fromSerial(serial: number): Day | undefined {
  const day = serial - SERIAL_OF_1970 + Number(serial < FALSE_LEAP_DAY);
  return serial >= 1 && serial !== FALSE_LEAP_DAY && dateOf(day).getUTCFullYear() <= LAST_YEAR ? day : undefined;
}

function checkWeekday(text: string): void {
  const [first = "", ...rest] = wordsIn(text, /,/g);
  const typed = spelledOut(first, WEEKDAYS);
  const day = typed && dayOf(text) === undefined ? dayOf(rest.join(" ")) : undefined;
  if (!typed || day === undefined) return;
  const real = capitalised(WEEKDAYS[dateOf(day).getUTCDay()]!);
  throw new InputError(`${shownDate(day)} is a ${real}, not a ${capitalised(typed)}.`);
}

/** Text, or one of Excel's dates in its usual system. */
export const DAY: Kind<Day> = {
  accepts: DATE.accepts,
  read(given) {
    if (isYear(given)) throw new InputError(`The date ${yearAlone(given)}`);
    if (typeof given === "string") checkWeekday(given);
    return typeof given === "number" ? fromSerial(Math.floor(nearWhole(given))) : dayOf(String(given));
  },
};
