import { mapValues } from "../../src/lib/records";
import { Names } from "../../src/workbook/model/names";

const copied = (cells) => mapValues(cells, (cell) => cell);

/** A copy whose cells can be changed freely. */
export const copyOf = (book) => ({
  ...book,
  sheets: book.sheets.map((sheet) => ({ ...sheet, cells: copied(sheet.cells) })),
});

/** The workbook with other contents in the cells that these names or references point at. It shares its other sheets, so is for reading. */
export function overlaid(book, changes) {
  const names = new Names(book);
  const changed = new Map();
  for (const [where, cell] of Object.entries(changes)) {
    const { sheet, address } = names.target(where);
    if (!changed.has(sheet)) changed.set(sheet, { ...sheet, cells: copied(sheet.cells) });
    changed.get(sheet).cells[address] = { style: sheet.cells[address]?.style, ...cell };
  }
  return { ...book, sheets: book.sheets.map((sheet) => changed.get(sheet) ?? sheet) };
}

/** The same, as a copy that can be changed further. */
export const withCells = (book, changes) => copyOf(overlaid(book, changes));

export const where = (book, name) => (({ sheet, address }) => `${sheet.name}!${address}`)(new Names(book).target(name));

export const located = (findings) => findings.map(({ sheet, address, kind }) => `${sheet}!${address} ${kind}`);

/** Values by name, as cells for `overlaid`. */
export const typed = (entries) => Object.fromEntries(Object.entries(entries).map(([name, value]) => [name, { value }]));
