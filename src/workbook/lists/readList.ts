import { type Field, type Filled } from "../../lib/fields/kinds";
import { CellError, describeSpot } from "../edits/change";
import { type Book } from "../model/book";
import { tryRead, type OnBadCell } from "../model/readCells";
import { type List } from "./definition";
import { ListInBook } from "./listInBook";

/** What is wrong with a row whose cells can each be read: the key of a cell, and words to follow its address. */
type RowProblemOf<Fields> = [key: keyof Fields & string, why: string] | false;

export function readList<Fields extends Record<string, Field>>(
  book: Book,
  described: List<Fields>,
  onBadCell?: OnBadCell,
  validateRow: (record: Filled<Fields>) => RowProblemOf<Fields> = () => false,
): Filled<Fields>[] {
  const table = new ListInBook(book, described);
  checkNoStrays(table);
  const read = (row: number) => {
    const record = table.read(row);
    const [key, why] = validateRow(record) || [];
    if (!key) return record;
    throw table.rowError(row, key, why);
  };
  const records = table.filledRows.flatMap((row) => tryRead(() => [read(row)], onBadCell) ?? []);
  const [rowError] = table.rowErrors;
  if (rowError) throw rowError;
  return records;
}

/** The sheet's formulas would leave out a row that is under the Table, so the pane must not count it, or skip it in silence. */
export function checkNoStrays(table: ListInBook<List["fields"]>): void {
  const [row] = table.strayRows;
  if (row === undefined) return;
  const spot = table.spotOf(row);
  throw new CellError(
    `${describeSpot(spot)} is under the table "${table.list.title}", and not in it. Tools > Audit can take it in. Or insert a row inside the table, and move it there.`,
    spot,
  );
}
