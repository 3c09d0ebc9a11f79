/** Cells by row and column. A million addresses, as the keys of a record, take seconds to store and to look up. */
import { addressOf, areaOf, isOneCell, LAST_COLUMN } from "./address";
import type { Cell } from "./book";
import { eachCell, grids, type Cells } from "./cellAccess";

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

/** The same cells in a grid of their own. */
export function gridFrom(cells: Cells): Grid<Cell> {
  const grid = new Grid<Cell>();
  eachCell(cells, (cell, row, column) => grid.put(row, column, cell));
  return grid;
}
