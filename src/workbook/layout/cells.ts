/** The kinds of cell that a sheet is laid out with. */
import { type Scalar, type Style } from "../model/book";
import { type Meaning, type PlannedCell } from "./plan";
import { AS_IT_IS, formatFor, STYLES } from "./styles";

export function text(value: string, ...styles: Style[]): PlannedCell {
  return { ...(value && { value }), style: Object.assign({}, STYLES.label, ...styles) };
}

export const remarkCell = (value = "", ...styles: Style[]) => text(value, STYLES.note, ...styles);

export function result(name: string | undefined, formula: string, meaning: Meaning, ...styles: Style[]): PlannedCell {
  const style = Object.assign({}, STYLES.result, { format: formatFor(meaning.unit) }, ...styles);
  return { name, formula, ...meaning, style };
}

/** A small grey cell of the workings. */
export const working = (label: string, formula: string, name?: string, meaning: PlannedCell = {}) =>
  result(name, formula, { label, ...meaning }, STYLES.working, AS_IT_IS);

/** A value of the workings that formulas rely on. */
export const fixed = (label: string, value: Scalar | undefined, name?: string): PlannedCell => ({
  name,
  label,
  value: value === "" ? undefined : value,
  fixed: true,
  style: STYLES.working,
});

/** Bad input stops the calculation here, and every result that follows shows #N/A. */
export const gated = (ok: string, formula: string) => `IF(${ok},${formula},NA())`;

/** A blank cell would otherwise arrive as 0. */
export const valueOrBlank = (cell: string) => `IF(${cell}="","",${cell})`;
