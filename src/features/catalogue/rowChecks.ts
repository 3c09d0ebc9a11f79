/** What can be wrong with a row of the catalogue, wherever it was typed. */
import { ChoiceKind, InputError, tidy } from "../../lib/fields/kinds";
import { grouped, mapValues } from "../../lib/records";
import { quoted } from "../../lib/text/words";
import { BOOK_CELLS } from "./entries";
import { COUNTED_KEYS, partsOf } from "./fittings";
import { Catalogue, NOUNS, REQUIRED, Row, rowsIn, TABLE_KEYS, TableKey } from "./rows";
import { ENGINE_MAKE, HULL } from "./shipTables";

/** The key of the cell at fault, and the words that follow its name. */
export type RowFault = [key: string, why: string];

const SPELLINGS: Partial<Record<TableKey, ChoiceKind<string>>> = { hulls: HULL, makes: ENGINE_MAKE };

const BOOK = mapValues(BOOK_CELLS, (rows) => new Map(rows.map((row) => [tidy(row.name), row])));

/** The cells that no constant holds, if the book has a row of that name. */
export const inBook = (table: TableKey, name: string) => BOOK[table].get(tidy(name));

/** The Fleet adds up berths only from the numbers that are typed in it. */
const CAN_HAVE_BERTHS = new Set(COUNTED_KEYS.flatMap(partsOf).map(({ label }) => label));

/** A fault that the sheets' formulas cannot see, so that it must stop every ship. */
export function misleadingCell(table: TableKey, row: Row): RowFault | undefined {
  const [book, meant] = [inBook(table, row.name), SPELLINGS[table]?.read(row.name)];
  if (meant && !book)
    return ["name", `is ${quoted(row.name)}, which is a way to spell the book's ${meant}. Choose another`];
  if (book && row.like) return ["like", "must be blank in one of the book's rows"];
  if (book && row.berths && !CAN_HAVE_BERTHS.has(book.name)) return ["berths", `must be blank for ${book.name}`];
  return undefined;
}

/** A fault for each row that has one. `unread` are the names, in lower case, of other rows that cannot be read. */
export function rowFaults(table: TableKey, rows: Row[], unread: string[] = []): (RowFault | undefined)[] {
  const byName = grouped(rows, ({ name }) => tidy(name));
  const missingIn = (row: Row) =>
    inBook(table, row.name) || row.like ? undefined : REQUIRED[table].find((key) => row[key] === undefined);
  return rows.map((row): RowFault | undefined => {
    if (byName.get(tidy(row.name))!.length > 1 || unread.includes(tidy(row.name)))
      return ["name", `is ${quoted(row.name)}, and so is another row's. Rename one, or delete it`];
    const missing = missingIn(row);
    if (missing) return [missing, `is missing for ${quoted(row.name)}. Give it, or name a row under Like`];
    const [model, twin] = (row.like && byName.get(tidy(row.like))) || [];
    const isKnown = !row.like || inBook(table, row.like) || (model && !twin && !model.like && !missingIn(model));
    return isKnown
      ? misleadingCell(table, row)
      : ["like", `is ${quoted(row.like)}, but must name one ${NOUNS[table]} that has all its figures and no Like`];
  });
}

/** For a catalogue made from two, in which a row may be like one that is no longer fit for that. */
export function checked(catalogue: Catalogue | undefined): Catalogue | undefined {
  for (const table of TABLE_KEYS) {
    const rows = rowsIn(catalogue, table);
    rowFaults(table, rows).forEach((fault, index) => {
      if (fault)
        throw new InputError(
          `The ${NOUNS[table]} ${quoted(rows[index]!.name)} would not fit this catalogue: its ${fault.join(" ")}.`,
        );
    });
  }
  return catalogue;
}
