/** The rows of an older workbook's lists, as the cells that hold them. */
import { entryFor } from "../../../lib/fields/kinds";
import { greatestOf, upTo } from "../../../lib/maths/numbers";
import { entriesOf, keysOf } from "../../../lib/records";
import { nameOf } from "../../../lib/rules/constants";
import { spotsNamed } from "../../../workbook/edits/change";
import type { List } from "../../../workbook/lists/definition";
import { ListInBook } from "../../../workbook/lists/listInBook";
import type { Spot } from "../../../workbook/model/address";
import { addressOf } from "../../../workbook/model/address";
import type { Book, Cell, Scalar } from "../../../workbook/model/book";
import { cellAt, isEmpty } from "../../../workbook/model/book";
import { Names } from "../../../workbook/model/names";
import { sameFormula } from "../compareFormulas";

/** A cell of the old workbook, or a value that it implies. */
export type Origin = Spot | { value?: Scalar };

export interface OldRow {
  inputs: Record<string, Origin>;
  /** By key, with whether the formula is still the template's. */
  results?: { key: string; spot: Spot; isIntact: boolean }[];
  own?: Spot[];
}

export interface OldList {
  rows: OldRow[];
  /** The heading of each column, by key, with the last row under it. */
  headings?: { key: string; spot: Spot; bottom: number }[];
  /** The headings of the user's own columns. */
  own?: Spot[];
  /** Other cells that were the template's. */
  ours?: Spot[];
}

export const isSpot = (source: Origin | undefined): source is Spot => !!source && "sheet" in source;

export const heldBy = (book: Book, source: Origin | undefined): Cell | undefined =>
  isSpot(source) ? cellAt(book, source) : source;

export const isFilled = (book: Book, { inputs, own = [] }: OldRow) =>
  [...Object.values(inputs), ...own].some((source) => !isEmpty(heldBy(book, source)));

/** `list` is as the workbook's own format has it. Columns that stand headed at its right count as the user's own. */
export function rowsOfList(book: Book, list: List): OldList {
  const table = new ListInBook(book, list);
  const { sheet, area } = table;
  const at = (row: number, column: number) => ({ sheet: sheet.name, address: addressOf(row, column) });
  const isUsed = (column: number) =>
    [area.top, ...table.rows].some((row) => !isEmpty(sheet.cells[addressOf(row, column)]));
  const own = table.own.filter(isUsed);
  for (let column = area.right + 1; !isEmpty(sheet.cells[addressOf(area.top, column)]); column++) own.push(column);
  const rows = table.rows.map((row): OldRow => {
    const cells = table.cellsOn(row);
    const inputs = Object.fromEntries(cells.flatMap(({ key, spot, planned }) => (planned.field ? [[key, spot]] : [])));
    const results = cells.flatMap(({ key, spot, planned: { field, formula = "" } }) => {
      const cell = sheet.cells[spot.address];
      return field ? [] : { key, spot, isIntact: isEmpty(cell) || sameFormula(formula, cell?.formula, sheet.name) };
    });
    return { inputs, results, own: own.map((column) => at(row, column)) };
  });
  const closing = at(area.bottom + 1, area.left);
  return {
    rows,
    headings: table.keys.map((key) => ({ key, spot: table.spotOf(area.top, key), bottom: area.bottom })),
    own: own.map((column) => at(area.top, column)),
    ours: /insert rows? above this line/i.test(String(cellAt(book, closing)?.value)) ? [closing] : [],
  };
}

/** Before it was a list, each of its cells had a name: Leg1To. */
export function rowsOfNames(names: Names, { formerly = "", fields }: List): OldList | undefined {
  const numbered = new RegExp(`^${formerly}(\\d+)[A-Z]`);
  const count = greatestOf(
    names.book.names.map(({ name }) => Number(numbered.exec(name)?.[1] ?? 0)),
    0,
  );
  const rows = upTo(count).map((index) => {
    const spots = keysOf(fields).flatMap((key) =>
      spotsNamed(names, [nameOf(`${formerly}${index + 1}`, key)]).map((spot) => [key, spot]),
    );
    return { inputs: Object.fromEntries(spots) };
  });
  return formerly && rows.some(({ inputs }) => keysOf(inputs).length > 0) ? { rows } : undefined;
}

/** An example that was never edited gets today's wording, and the fields that it has gained. */
export function withNewFields(book: Book, rows: OldRow[], older: List, list: List): void {
  for (const row of rows) {
    const typed = (key: string) => {
      const cell = heldBy(book, row.inputs[key]);
      return isEmpty(cell) ? undefined : (cell?.formula ?? older.fields[key]?.kind.read(cell?.value) ?? cell?.value);
    };
    const index = older.examples.findIndex((example) =>
      keysOf(older.fields).every((key) => (typed(key) || undefined) === (example[key] || undefined)),
    );
    for (const [key, value] of entriesOf(list.examples[index] ?? {})) {
      const field = list.fields[key]!;
      if (!(key in older.fields) || (field.kind.type === "text" && typed(key) !== value))
        replaceInput(row, key, { value: entryFor(field, value) });
    }
  }
}

/** The old cell held only what the template gave it. */
export function replaceInput(row: OldRow, key: string, origin: Origin): void {
  const old = row.inputs[key];
  if (isSpot(old)) (row.results ??= []).push({ key, spot: old, isIntact: true });
  row.inputs[key] = origin;
}
