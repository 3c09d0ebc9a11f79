/** The kinds of cell that a sheet is laid out with. */
import { type Style } from "../model/book";
import { type Meaning, type PlannedCell } from "./plan";
import { formatFor, STYLES } from "./styles";

/** What a result shows while an input is invalid. */
export const NO_RESULT = "–";

export function text(value: string, ...styles: Style[]): PlannedCell {
  return { ...(value && { value }), style: Object.assign({}, STYLES.label, ...styles) };
}

export const remarkCell = (value = "", ...styles: Style[]) => text(value, STYLES.note, ...styles);

export function result(name: string | undefined, formula: string, meaning: Meaning, ...styles: Style[]): PlannedCell {
  const style = Object.assign({}, STYLES.result, { format: formatFor(meaning.unit) }, ...styles);
  return { name, formula, ...meaning, style };
}

/** Makes formulas that calculate only if `ok` is true, so that an invalid input never gives a plausible number. */
export function guardedBy(ok: string, otherwise = NO_RESULT) {
  return (formula: string) => `IF(${ok},${formula},"${otherwise}")`;
}
