/** Laying out the tables that the user fills in. */

import { fromCol, toCol } from "@borgar/fx";
import { entryFor } from "../../lib/fields/kinds";
import { upTo } from "../../lib/maths/numbers";
import { entriesOf } from "../../lib/records";
import type { List } from "../lists/definition";
import { addressOf } from "../model/address";
import type { Scalar } from "../model/book";
import { fixed, text } from "./cells";
import { columnsOf, rulesFor, tableFormula, type ListColumn } from "./columns";
import { input } from "./inputs";
import type { PlannedCell, SheetPlan } from "./plan";
import { linesOf, Planner } from "./planner";
import { NO_LIMIT } from "./rowChecks";
import { RIGHT, STYLES } from "./styles";

const BY_ADDRESS = /\{(cell|heading) of (\w+)\}/g;

/** What a column's cell is in each row. `top` is the headings' row, and `columnOf` says where a key's column is. */
export function plannedIn(
  list: List,
  { key, field, label, unit, source, rulings, formula, plain, style, asStored }: ListColumn,
  top: number,
  columnOf: (key: string) => number,
): (row: number) => PlannedCell {
  const on = (row: number): PlannedCell => {
    if (field) return { ...input("", field, undefined, style), name: undefined, listed: true };
    const address = (_: string, what: string, of: string) =>
      what === "cell" ? addressOf(row, columnOf(of)) : `${toCol(columnOf(of))}$${top + 1}`;
    const [inAddIn, inPlain] = [formula, plain].map(
      (each) =>
        each && tableFormula(list)(each.replaceAll("{heading}", `{heading of ${key}}`)).replace(BY_ADDRESS, address),
    );
    return { formula: inAddIn, plain: inPlain, label, unit, source, rulings, style, asStored, listed: true };
  };
  const first = on(top + 1);
  return formula?.includes("{cell of ") ? on : () => first;
}

let rowsWanted = (_: List) => 0;

/** Lays out sheets whose Tables are long enough for a workbook's contents. */
export function withRows<T>(rowsOf: (list: List) => number, layOut: () => T): T {
  const usual = rowsWanted;
  rowsWanted = rowsOf;
  try {
    return layOut();
  } finally {
    rowsWanted = usual;
  }
}

/** They are printed, so they are not as small as other workings. */
const LIMIT = { ...STYLES.working, size: 10 };
const ANY = `[>=${NO_LIMIT}]"any";[<=-${NO_LIMIT}]"any";General`;

function layOutLimits(sheet: Planner, list: List): void {
  const numbers = columnsOf(list).flatMap(({ field, heading }, column) =>
    field?.kind.type === "number" ? { heading, letter: toCol(column), ...field.kind } : [],
  );
  const rows = {
    Least: numbers.map(({ min = -NO_LIMIT }) => min),
    Most: numbers.map(({ max = NO_LIMIT }) => max),
    Whole: numbers.map(({ whole }) => Number(!!whole)),
  };
  for (const [title, values] of entriesOf(rows).filter(([title, values]) => title !== "Whole" || values.includes(1))) {
    sheet.line({ A: text(`${title} (${list.limits}${title})`, LIMIT) });
    for (const column of upTo(fromCol(numbers[0]!.letter)).slice(1)) sheet.put(toCol(column), text("", LIMIT));
    numbers.forEach(({ heading, letter }, index) =>
      sheet.put(letter, {
        ...fixed(`${heading}: ${title.toLowerCase()}`, values[index]),
        style: { ...LIMIT, ...RIGHT, format: ANY },
      }),
    );
    sheet.plan.ranges[list.limits + title] = sheet.at(`${numbers[0]!.letter}:${numbers.at(-1)!.letter}`);
  }
}

/** A list's Table: its headings and its rows. */
export function layOutRows(sheet: Planner, list: List): void {
  if (list.limits) layOutLimits(sheet, list);
  const columnOf = (key: string) => columnsOf(list).findIndex((each) => each.key === key);
  const columns = columnsOf(list).map((each, column) => ({
    ...each,
    column,
    plannedOn: plannedIn(list, each, sheet.row, columnOf),
  }));
  const line = (cellFor: (column: (typeof columns)[number]) => PlannedCell, height?: number) =>
    sheet.line(Object.fromEntries(columns.map((each) => [toCol(each.column), cellFor(each)])), height);

  for (const { column, heading } of columns) sheet.widen(column, heading.length + 3);
  const lines = columns.map(({ column, heading, style }) =>
    linesOf(heading, Math.floor(sheet.plan.widths[column]! * 1.1 - (style.indent ? 1 : 0))),
  );
  line(
    ({ heading, style: { align, indent } }) =>
      text(heading, STYLES.column, { align, indent, wrap: true, valign: "top" }),
    Math.max(...lines) * 12.5 + 2.5,
  );
  const top = sheet.row;
  for (const row of upTo(Math.max(list.rows, rowsWanted(list)))) {
    const example: Record<string, Scalar | undefined> = list.examples[row] ?? {};
    line(({ key, field, heading, plannedOn }) => {
      const planned = plannedOn(top + row);
      const constant = list.constants?.find(({ cell }) => cell?.row === example.name && cell?.heading === heading);
      const named = constant && { name: constant.name, constant, label: constant.label, source: constant.source };
      return field ? { ...planned, value: entryFor(field, example[key]), ...named } : { ...planned };
    });
    // A row with no height of its own grows with its words.
    if (columns.some(({ style }) => style.wrap)) delete sheet.plan.heights[sheet.row];
  }
  const { validations, highlights } = rulesFor(columns, top, sheet.row - 1);
  sheet.plan.validations.push(...validations);
  sheet.plan.highlights.push(...highlights);
  sheet.plan.tables[list.name] = `A${top}:${toCol(columns.length - 1)}${sheet.row}`;
  sheet.plan.lists.push(list);
}

/** Blank rows between two tables, so that the upper one can grow as it is typed in. */
const ROOM_TO_GROW = 2;

/** The same under a title. */
export function layOutList(sheet: Planner, list: List, last: string, titles?: Record<string, string>): void {
  if (sheet.plan.lists.length > 0) upTo(ROOM_TO_GROW).forEach(() => sheet.line());
  else sheet.line();
  sheet.heading(titles ?? { [`A:${last}`]: list.title });
  if (list.about) sheet.smallPrint(`A:${last}`, list.about);
  layOutRows(sheet, list);
  if (list.worked?.results.length) sheet.calm(`A${sheet.row - list.rows + 1}:${last}${sheet.row}`);
}

/** A sheet of nothing but lists. `widths` are those of the printed columns. */
export function listsSheet(name: string, title: string, game: string, widths: number[], lists: List[]): SheetPlan {
  const sheet = new Planner(name, widths);
  const last = toCol(widths.length - 1);
  const middle = Math.ceil(widths.length / 2);
  sheet.title(`A:${toCol(middle - 1)}`, title, `${toCol(middle)}:${last}`, game);
  for (const list of lists) layOutList(sheet, list, last);
  sheet.printColumns(last);
  return sheet.plan;
}
