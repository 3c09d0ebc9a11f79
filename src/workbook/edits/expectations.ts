/** What a change expects to find. */
import { areaOf, gridOf, type Spot } from "../model/address";
import { cellAt, sheetNamed, type Book } from "../model/book";
import { cellsWritten, type Change, type Writes } from "./change";

export interface Sealed extends Change {
  /** The workbook that it was decided on: every sheet and name, but only the cells that matter to it. */
  expects: Book;
}

export const cellsRead = ({ dependsOn = [] }: Change): Spot[] =>
  dependsOn.flatMap(({ sheet, address: range }) =>
    gridOf(areaOf(range))
      .flat()
      .map((address) => ({ sheet, address })),
  );

export function sealed<C extends Change>(change: C, book: Book): C & Sealed {
  const sheets = book.sheets.map(({ id, name, cells }) => ({
    id,
    name,
    cells: change.remove && sheetNamed(change.remove, name) ? { ...cells } : {},
  }));
  const expects = { sheets, names: book.names };
  for (const spot of [...cellsWritten(change), ...cellsRead(change)]) {
    const cell = cellAt(book, spot);
    if (cell) sheetNamed(expects, spot.sheet)!.cells[spot.address] = cell;
  }
  return { ...change, expects };
}

/** The sheets that must be read to check a change, by the names they had. */
export function sheetsConcerned(change: Writes & Pick<Change, "dependsOn">): string[] {
  const { edits = [], dependsOn = [], names = [], dropNames = [], drawings = [], protection = {} } = change;
  const scopes = [...names, ...dropNames].flatMap(({ scope }) => scope ?? []);
  return [
    ...new Set([
      ...[...edits, ...dependsOn, ...drawings].map(({ sheet }) => sheet),
      ...scopes,
      ...Object.keys(protection),
    ]),
  ];
}
