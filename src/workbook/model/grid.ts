/** Cells by row and column. A million addresses, as the keys of a record, take seconds to store and to look up. */
import { addressOf, areaOf, isOneCell, LAST_COLUMN } from "./address";
import type { Book, Cell, Sheet } from "./book";

type Cells = Sheet["cells"];

const grids = new WeakMap<Cells, Grid<Cell>>();
const WIDTH = LAST_COLUMN + 1;

export class Grid<T> {
  private readonly columns: (T | undefined)[][] = [];
  /** Each cell's number, counting along the rows, in the order that they were put. */
  private readonly places: number[] = [];

  put(row: number, column: number, cell: T): void {
    const cells = (this.columns[column] ??= []);
    if (!cells[row]) this.places.push(row * WIDTH + column);
    cells[row] = cell;
  }

  at(row: number, column: number): T | undefined {
    return this.columns[column]?.[row];
  }

  each(visit: (cell: T, row: number, column: number) => void): void {
    for (const place of this.places) {
      const row = Math.floor(place / WIDTH);
      visit(this.at(row, place % WIDTH)!, row, place % WIDTH);
    }
  }

  /** A record that reads from the grid, and cannot be written to. */
  asCells(this: Grid<Cell>): Cells {
    const named = (key: string | symbol) => {
      const area = typeof key === "string" && isOneCell(key) ? areaOf(key) : undefined;
      return area && this.at(area.top, area.left);
    };
    const cells = new Proxy<Cells>(
      {},
      {
        get: (_, key) => named(key),
        has: (_, key) => !!named(key),
        ownKeys: () => this.places.map((place) => addressOf(Math.floor(place / WIDTH), place % WIDTH)),
        getOwnPropertyDescriptor: (_, key) => named(key) && { value: named(key), enumerable: true, configurable: true },
        set: () => false,
        deleteProperty: () => false,
      },
    );
    grids.set(cells, this);
    return cells;
  }
}

/** The quickest way to a cell, whether or not a grid holds it. */
export function cellIn(cells: Cells, row: number, column: number): Cell | undefined {
  const grid = grids.get(cells);
  return grid ? grid.at(row, column) : cells[addressOf(row, column)];
}

/** The same to all of them. */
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
