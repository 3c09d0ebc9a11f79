/** Comparing a result with a check that calculates it by another method. */
import type { Style } from "../model/book";
import { result } from "./cells";
import { type PlannedCell } from "./plan";
import { formatFor } from "./styles";

/** A result agrees with its check to one part in this many. */
const AGREEMENT = 1_000_000_000;

export const AGREEMENT_NOTE = "A result agrees if it is within one part in a thousand million of its check.";

/** "Yes" or "NO". */
export function verdictCell(label: string | undefined, actual: string, check: string): PlannedCell {
  const agrees = `IF(ISNUMBER(${check}),ABS(${actual}-${check})<=ABS(${check})/${AGREEMENT},${actual}=${check})`;
  const formula = `IF(IFERROR(${agrees},FALSE),"Yes","NO")`;
  return result(undefined, formula, { label: `${label} agrees with its check` }, { bold: true });
}

/** A result and its check show enough decimals that no mass looks as if it is on the edge of a BODY band. */
export const preciseFormat = (unit?: string): Style =>
  unit === "tons" ? { format: formatFor(unit, { places: 4 }) } : {};
