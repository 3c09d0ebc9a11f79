/** Telling a date from a number, which in a workbook is a matter of its format alone. */
import { memoised } from "../core/records";

/** Quoted words, escaped and padding characters, and a colour, condition or locale in brackets. `[h]` is elapsed time. */
const LITERALS = /"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general/gi;

export const isDateFormat = memoised((format) => /[dmyhs]/i.test(format.replace(LITERALS, "")));

/** Days from the start of the 1900 system to the start of the 1904 one, which old Macs used. */
export const DAYS_TO_1904 = 1462;
