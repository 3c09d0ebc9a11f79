/** Distinguishing dates from numbers. In a workbook, only the number format differs. */
import { FALSE_LEAP_DAY } from "../../lib/dates/years";
import { memoised } from "../../lib/records";
import { SECONDS_IN_A_DAY } from "../../lib/text/units";

/** Quoted words, escaped and padding characters, and a colour, condition or locale in brackets. `[h]` is elapsed time. */
const LITERALS = /"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general/gi;

export const isDateFormat = memoised((format) => /[dmyhs]/i.test(format.replace(LITERALS, "")));

/** Days from the start of the 1900 system to the start of the 1904 one, which old Macs used. */
export const DAYS_TO_1904 = 1462;

/** 1909-09-24, or 13:30 for a time alone. LibreOffice counts back from 0. A number that no date has stays as it is. */
export function dateAsText(serial: number): string {
  const date = new Date(
    Date.UTC(1899, 11, serial >= 0 && serial < FALSE_LEAP_DAY ? 31 : 30, 0, 0, Math.round(serial * SECONDS_IN_A_DAY)),
  );
  if (!(date.getUTCFullYear() >= 1000 && date.getUTCFullYear() <= 9999)) return String(serial);
  return serial >= 0 && serial < 1 ? date.toISOString().slice(11, 16) : date.toISOString().slice(0, 10);
}

/** As Excel's DATE does, it adds 1900 to a year below 1900, and carries a month or a day that is too large. */
export function serialOf(year: number, month: number, day: number): number | undefined {
  const time = Date.UTC(year < 1900 ? year + 1900 : year, month - 1, day) - Date.UTC(1899, 11, 30);
  const days = time / 1000 / SECONDS_IN_A_DAY;
  return year >= 0 && year <= 9999 && days > 0 ? days - Number(days <= FALSE_LEAP_DAY) : undefined;
}

/** 1909-09-24 13:30, by the user's own clock. The Swedish locale gives this format. */
export const timeNow = () => new Date().toLocaleString("sv-SE").slice(0, 16);
