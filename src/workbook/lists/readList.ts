import { type Field, type Filled } from "../../lib/fields/kinds";
import { type Book } from "../model/book";
import { unlessOdd, type Mark } from "../model/readCells";
import { type List } from "./definition";
import { ListInBook } from "./listInBook";

/** What is wrong with a row whose cells can each be read: the key of a cell, and words to follow its address. */
type Objection<Fields> = [key: keyof Fields & string, why: string] | false;

export function readList<Fields extends Record<string, Field>>(
  book: Book,
  described: List<Fields>,
  mark?: Mark,
  objectionTo: (record: Filled<Fields>) => Objection<Fields> = () => false,
): Filled<Fields>[] {
  const table = new ListInBook(book, described);
  const read = (row: number) => {
    const record = table.read(row);
    const [key, why] = objectionTo(record) || [];
    if (!key) return record;
    throw table.objection(row, key, why);
  };
  const records = table.filledRows.flatMap((row) => unlessOdd(() => [read(row)], mark) ?? []);
  const [objection] = table.objections;
  if (objection) throw objection;
  return records;
}
