/** Setting a figure beside a check that reaches it by another route. */
import type { Style } from "../model/book";
import { result } from "./cells";
import { type PlannedCell } from "./plan";
import { formatFor } from "./styles";

/** A figure agrees with its check to one part in this many. */
const AGREEMENT = 1_000_000_000;

export const AGREEMENT_NOTE = "A figure agrees if it is within one part in a thousand million of its check.";

/** "Yes" or "NO". */
export function verdictCell(label: string | undefined, figure: string, check: string): PlannedCell {
  const agrees = `IF(ISNUMBER(${check}),ABS(${figure}-${check})<=ABS(${check})/${AGREEMENT},${figure}=${check})`;
  const formula = `IF(IFERROR(${agrees},FALSE),"Yes","NO")`;
  return result(undefined, formula, { label: `${label} agrees with its check` }, { bold: true });
}

/** A figure and its check are shown closely enough that no mass passes for the edge of a BODY band. */
export const preciseFormat = (unit?: string): Style =>
  unit === "tons" ? { format: formatFor(unit, { places: 4 }) } : {};
