import { type Field, type Filled } from "../../lib/fields/kinds";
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
