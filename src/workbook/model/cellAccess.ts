/** Reaching a sheet's cells by row and column, whether a record or a `Grid` holds them. */
import { addressOf, areaOf } from "./address";
import type { Book, Cell, Sheet } from "./book";
import type { Grid } from "./grid";

export type Cells = Sheet["cells"];

/** The grid behind each record that has one. */
export const grids = new WeakMap<Cells, Grid<Cell>>();

export function cellIn(cells: Cells, row: number, column: number): Cell | undefined {
  const grid = grids.get(cells);
  return grid ? grid.at(row, column) : cells[addressOf(row, column)];
}

export function eachCell(cells: Cells, visit: (cell: Cell, row: number, column: number) => void): void {
  const grid = grids.get(cells);
  if (grid) return grid.each(visit);
  for (const address of Object.keys(cells)) {
    const { top, left } = areaOf(address);
    visit(cells[address]!, top, left);
  }
}

/** For a sheet that may be the user's own, and very large. If only cells that show one `error` can pass, name it. */
export function cellsWhere(book: Book, sheet: Sheet, test: (cell: Cell) => boolean, error?: string): [string, Cell][] {
  const sifted = book.sift?.(sheet, test, error);
  if (sifted) return sifted;
  const found: [string, Cell][] = [];
  eachCell(sheet.cells, (cell, row, column) => test(cell) && found.push([addressOf(row, column), cell]));
  return found;
}
