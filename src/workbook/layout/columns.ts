/** A list's columns: their headings, styles, formulas and rules. */
import type { Field } from "../../lib/fields/kinds";
import { entriesOf, memoised } from "../../lib/records";
import { type List, type Worked } from "../lists/definition";
import { addressOf, rangeOf } from "../model/address";
import type { Style } from "../model/book";
import { remarkCell } from "./cells";
import { input, validationFor } from "./inputs";
import { formatFor, STYLES } from "./styles";

export interface ListColumn extends Partial<Worked> {
  key: string;
  heading: string;
  field?: Field;
  style: Style;
}

/** Units that a heading need not state. */
const PLAIN_UNITS = ["", "£", "people", "year", "modifier"];

function headingFor({ label, unit = "" }: Pick<Field, "label" | "unit">): string {
  return PLAIN_UNITS.includes(unit) || (label.includes(unit) && unit.length > 1) ? label : `${label}, ${unit}`;
}

export function columnsOf({ fields, worked, sortable, styles }: List): ListColumn[] {
  const [first, ...rest] = entriesOf(fields).map(([key, field]) => ({
    key,
    field,
    heading: sortable ? headingFor(field) : field.label,
    style: input("", field, undefined, styles?.[key] ?? {}).style!,
  }));
  const styled = (columns: Worked[] = [], style: Style) =>
    columns.map((each) => ({
      heading: headingFor(each),
      ...each,
      style: { ...style, format: formatFor(each.unit), ...each.style },
    }));
  return [first!, ...styled(worked?.results, STYLES.result), ...rest, ...styled(worked?.workings, STYLES.working)];
}

/** The validation and highlights of some rows, numbered from 0. */
export function rulesFor(columns: (ListColumn & { column: number })[], top: number, bottom: number) {
  const rangeUnder = (column: number) => rangeOf({ top, bottom, left: column, right: column });
  const under = (key: string) => `$${addressOf(top, columns.find((each) => each.key === key)!.column)}`;
  return {
    validations: columns.flatMap(({ field, column }) => (field ? validationFor(rangeUnder(column), field) : [])),
    highlights: columns.flatMap(({ highlight, column }) =>
      highlight ? { ...highlight, range: rangeUnder(column), formula: formulaFor(highlight.formula, under) } : [],
    ),
  };
}

/** Alternating text and keys. A long Fleet asks for each formula a thousand times. */
const piecesOf = memoised((formula) => formula.split(/\{(\w+)\}/));

export function formulaFor(formula: string, addressUnder: (key: string) => string): string {
  return piecesOf(formula)
    .map((piece, index) => (index % 2 ? addressUnder(piece) : piece))
    .join("");
}

export const closingLine = ({ title, sortable }: List) =>
  remarkCell(sortable ? "" : `To make room for more in ${title}, insert rows above this line.`);
