/** Format versions. Raise one, with a migration and a fixture, when a release changes what earlier files hold. */
import { InputError } from "./fields/kinds";
import { quoted } from "./text/words";

export const DESIGN_FORMAT = 2;
export const WORKBOOK_FORMAT = 3;
export const LOG_FORMAT = 2;
export const LINK_FORMAT = 1;

/** Refuses what a later release wrote, since reading part of it would give a wrong ship. */
export function checkFormat(what: string, format: unknown, newest: number): void {
  if (typeof format !== "number" || !Number.isInteger(format) || format < 1) {
    throw new InputError(`The format version of ${what} must be ${newest}, but is ${quoted(format)}.`);
  }
  if (format > newest) {
    throw new InputError(
      `A newer Astrowright saved ${what} in format ${format}; this one reads up to ${newest}. Please update.`,
    );
  }
}
