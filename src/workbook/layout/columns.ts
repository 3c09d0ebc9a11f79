/** A list's columns: their headings, styles, formulas and rules. */

import type { Field } from "../../lib/fields/kinds";
import { entriesOf, memoised, memoisedFor } from "../../lib/records";
import type { List, Worked } from "../lists/definition";
import { addressOf, rangeOf } from "../model/address";
import type { Style } from "../model/book";
import { columnOf, inRow } from "../model/tables";
import { input, validationFor } from "./inputs";
import { formatFor, INDENTED, STYLES } from "./styles";

export interface ListColumn extends Partial<Worked> {
  key: string;
  heading: string;
  field?: Field;
  style: Style;
}

/** A comma in a heading is awkward in a formula. */
const headingFor = (label: string) => label.replace(/, (.*)/, " ($1)");

export const columnsOf = memoisedFor(({ fields, worked, styles, headings, order = [] }: List): ListColumn[] => {
  const [first, ...rest] = entriesOf(fields).map(([key, field]) => ({
    key,
    field,
    heading: headings?.[key] ?? headingFor(field.label),
    style: input("", field, undefined, styles?.[key] ?? {}).style!,
  }));
  const styled = (columns: Worked[] = [], style: Style) =>
    columns.map((each) => ({
      ...each,
      heading: each.heading ?? headingFor(each.label),
      style: { ...style, format: formatFor(each.unit), ...each.style },
    }));
  const place = ({ key }: ListColumn) => order.indexOf(key) >>> 0;
  const all: ListColumn[] = [
    first!,
    ...styled(worked?.results, STYLES.result),
    ...rest,
    ...styled(worked?.workings, STYLES.working),
  ];
  // Words that follow a number would otherwise run into it.
  return all
    .sort((a, b) => place(a) - place(b))
    .map((each, at) =>
      all[at - 1]?.style.align === "right" && each.style.align !== "right"
        ? { ...each, style: { ...each.style, ...INDENTED } }
        : each,
    );
});

export function headingOf(list: List, key: string): string {
  const column = columnsOf(list).find((each) => each.key === key);
  if (!column) throw new Error(`The table ${list.name} has no column for ${key}.`);
  return column.heading;
}

/** `Fleet[Mass]`, or with two keys all the columns between them. */
export const wholeColumn = (list: List, ...keys: string[]) =>
  columnOf(list.name, ...keys.map((key) => headingOf(list, key)));

/** A row's number in its table, from 1. */
export const rowInTable = (table: string, heading: string) => `ROW()-ROW(${table}[[#Headers],[${heading}]])`;

/** A list's formula as it stands in every row of the Table. */
export const tableFormula = memoisedFor((list: List) =>
  memoised((formula) =>
    formula.replace(/\{([a-z]\w*)\}(?::\{(\w+)\})?/gi, (_, first: string, last?: string) =>
      inRow(...[first, last ?? []].flat().map((key) => headingOf(list, key))),
    ),
  ),
);

/** The validation and highlights of some rows, numbered from 0. */
export function rulesFor(columns: (ListColumn & { column: number })[], top: number, bottom: number) {
  const rangeUnder = (column: number) => rangeOf({ top, bottom, left: column, right: column });
  const under = (key: string) => `$${addressOf(top, columns.find((each) => each.key === key)!.column)}`;
  return {
    validations: columns.flatMap(({ field, column }) => (field ? validationFor(rangeUnder(column), field) : [])),
    highlights: columns.flatMap(({ highlight = [], column }) =>
      [highlight]
        .flat()
        .map((each) => ({ ...each, range: rangeUnder(column), formula: formulaFor(each.formula, under) })),
    ),
  };
}

/** Alternating text and keys. */
const piecesOf = memoised((formula) => formula.split(/\{([a-z]\w*)\}/i));

/** Puts something in place of each `{key}`. */
export function formulaFor(formula: string, meaningOf: (key: string) => string): string {
  return piecesOf(formula)
    .map((piece, index) => (index % 2 ? meaningOf(piece) : piece))
    .join("");
}
