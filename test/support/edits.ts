import { Names } from "../../src/workbook/names";

/** A copy whose cells and names can be changed freely. */
export const copyOf = (book) => ({
  ...book,
  sheets: book.sheets.map((sheet) => ({ ...sheet, cells: { ...sheet.cells } })),
  names: [...book.names],
});

/** The workbook with other contents in the cells that these names or references point at. */
export function withCells(book, changes) {
  const copy = copyOf(book);
  const names = new Names(copy);
  for (const [where, cell] of Object.entries(changes)) {
    const { sheet, address } = names.target(where);
    sheet.cells[address] = { style: sheet.cells[address]?.style, ...cell };
  }
  return copy;
}

export const where = (book, name) => (({ sheet, address }) => `${sheet.name}!${address}`)(new Names(book).target(name));

export const located = (findings) => findings.map(({ sheet, address, kind }) => `${sheet}!${address} ${kind}`);
