/** Writing rows into a workbook's catalogue. */
import { InputError, tidy } from "../../../lib/fields/kinds";
import { formatNumber } from "../../../lib/text/words";
import { Change, Edit, joined, Question, Writes } from "../../../workbook/edits/change";
import type { Line } from "../../../workbook/edits/lines";
import { Write } from "../../../workbook/edits/write";
import { ListInBook } from "../../../workbook/lists/listInBook";
import { insertingFirst } from "../../../workbook/lists/room";
import { Book } from "../../../workbook/model/book";
import { checkUpgraded, readHouseRules } from "../../../workbook/model/identity";
import { CONSTANTS } from "../../catalogue/constants";
import { RowChange, rowsAfter } from "../../catalogue/rowChanges";
import { inBook } from "../../catalogue/rowChecks";
import { Catalogue, MOST_ROWS, rowsIn, TABLE_KEYS, TableKey, type Row } from "../../catalogue/rows";
import { CATALOGUE_LISTS, recordFor } from "./catalogueSheet";

function placed(book: Book, catalogue: Catalogue | undefined, key: TableKey) {
  const table = new ListInBook(book, CATALOGUE_LISTS[key]);
  const there = new Map(table.filledRows.map((at) => [tidy(String(table.find(at, "name")?.cell?.value)), at]));
  return { table, rows: rowsIn(catalogue, key).map((row) => ({ row, at: there.get(tidy(row.name)) })) };
}

/** The sheet's rows to insert first. The lowest come first, so that they do not move the others. */
export const roomForRows = (book: Book, catalogue: Catalogue | undefined): Line[] =>
  (catalogue ? TABLE_KEYS.toReversed() : []).flatMap((key) => {
    const { table, rows } = placed(book, catalogue, key);
    return table.roomFor(rows.filter(({ at }) => at === undefined).length);
  });

/** Adds these rows, or writes them over those of the same names. One of the book's keeps its constants. */
export function rowWrites(book: Book, catalogue: Catalogue | undefined): Writes {
  if (!catalogue) return {};
  checkUpgraded(book);
  const houseRules = readHouseRules(book, CONSTANTS);
  return joined(
    TABLE_KEYS.flatMap((key) => {
      const { table, rows } = placed(book, catalogue, key);
      const added = rows.flatMap(({ row, at }) => (at === undefined ? row : []));
      if (added.length > 0 && table.filledRows.length + added.length > MOST_ROWS)
        throw new InputError(`The table ${table.list.name} holds at most ${formatNumber(MOST_ROWS)} rows.`);
      const rewriting = (at: number, row: Row) =>
        table.faultsOn(at).length > 0 ? table.edit(at, row) : table.amend(at, row);
      const edits = rows.flatMap(({ row, at }) =>
        at === undefined ? [] : rewriting(at, recordFor(key, row, houseRules)),
      );
      return [{ edits }, table.add(added)];
    }),
  );
}

/** Makes a change that needs these rows, and writes them too. One Undo takes it all back. */
export function withCatalogueRows<C extends Change>(
  write: Write,
  catalogue: Catalogue | undefined,
  decide: (book: Book) => C,
  title: string,
  question?: Question,
): Promise<C> {
  const both = (book: Book) => {
    const change = decide(book);
    return { ...change, ...joined([change, rowWrites(book, catalogue)]), title, question: question ?? change.question };
  };
  // Whatever would stop the change, or must be asked, comes before a row is inserted.
  const askFirst = (book: Book) => [decide(book).question, question].findLast(Boolean);
  return insertingFirst(write, (book) => roomForRows(book, catalogue), both, title, askFirst);
}

/** Empties the rows of these names. The book's own are never emptied. */
export const rowRemovals = (book: Book, catalogue: Catalogue | undefined): Edit[] =>
  (catalogue ? TABLE_KEYS : []).flatMap((key) => {
    const { table, rows } = placed(book, catalogue, key);
    return rows.flatMap(({ row, at }) => (at === undefined || inBook(key, row.name) ? [] : table.emptying(at)));
  });

/** Ends the house rules in one of the book's rows, except its constants. Its note stays. */
export function putBackRow(book: Book, { table, to }: Pick<RowChange, "table" | "to">): Change {
  const row = { ...inBook(table, to!.name)!, note: to!.note };
  return { title: `putting back the book's ${row.name}`, ...rowWrites(book, rowsAfter([{ table, to: row }])) };
}
