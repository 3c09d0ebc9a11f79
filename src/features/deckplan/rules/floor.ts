/** One deck's squares while they are being given out. */

import type { Deck } from "../../ship/drawing/decks";
import type { Ration } from "../../ship/drawing/ration";

/** The last four are all paid for by the berths. */
export type Use = "room" | "cabin" | "lounge" | "washroom" | "corridor";

/** Squares that have the same claim, and touch, are one room. */
export interface Claim {
  of: Ration;
  use: Use;
  /** People may walk through it on their way to somewhere else. */
  isOpen?: boolean;
}

export interface Cell {
  x: number;
  y: number;
  claim?: Claim;
}

/** Port and starboard. */
export const SIDES = [-1, 1] as const;
export type Side = (typeof SIDES)[number];

export const isFree = ({ claim }: Cell) => !claim;

export function give(cells: Cell[], claim: Claim | undefined): void {
  for (const cell of cells) cell.claim = claim;
}

export class Floor {
  /** Column by column, from the stern. */
  cells: Cell[];
  /** The row that is kept as a way through. A narrow deck with rooms beside it has it at one side, like a railway carriage. */
  readonly gangway: number;
  /** The most squares between the gangway and the hull. */
  readonly depth: number;
  private columns: Cell[][] = [];
  private readonly strips = new Map<number, Cell[]>();

  constructor(
    readonly deck: Deck,
    hasSideRooms: boolean,
  ) {
    const { squares, centre, width } = deck;
    this.cells = squares.map(([x, y]) => ({ x, y }));
    this.remove([]);
    this.gangway = Math.floor(centre) + Number(width === 3 && hasSideRooms);
    this.depth = this.gangway - (centre - width / 2);
  }

  /** They must be at the ends of their columns. */
  remove(cells: Cell[]): void {
    this.cells = this.cells.filter((cell) => !cells.includes(cell));
    this.columns = [];
    for (const cell of this.cells) (this.columns[cell.x] ??= []).push(cell);
    this.strips.clear();
  }

  column(x: number): Cell[] {
    return (x >= 0 && this.columns[x]) || [];
  }

  at(x: number, y: number): Cell | undefined {
    const column = this.column(x);
    return column.length > 0 && y >= column[0]!.y ? column[y - column[0]!.y] : undefined;
  }

  /** A column's squares on one side of the gangway, from the gangway out. */
  strip(x: number, side: Side): Cell[] {
    const key = x + side / 4;
    if (!this.strips.has(key)) {
      const cells = this.column(x).filter(({ y }) => Math.sign(y - this.gangway) === side);
      this.strips.set(key, side < 0 ? cells.reverse() : cells);
    }
    return this.strips.get(key)!;
  }

  around({ x, y }: Cell): Cell[] {
    return [this.at(x - 1, y), this.at(x + 1, y), this.at(x, y - 1), this.at(x, y + 1)].filter((cell) => !!cell);
  }

  /** From the first square to the last, in yards. */
  extent(): { middle: number; length: number } {
    const [from, to] = [this.cells[0]!.x, this.cells.at(-1)!.x + 1];
    return { middle: (from + to) / 2, length: to - from };
  }

  /** How far a square is from the centre line. */
  offCentre({ y }: Cell): number {
    return Math.abs(y + 0.5 - this.deck.centre);
  }

  /** Those of `cells` that touch and have the same claim, in groups. */
  patches(cells = this.cells): Cell[][] {
    const left = new Set(cells);
    return cells.flatMap((first) => {
      if (!left.delete(first)) return [];
      const patch = [first];
      for (const cell of patch)
        for (const next of this.around(cell)) if (next.claim === first.claim && left.delete(next)) patch.push(next);
      return [patch.sort((a, b) => a.x - b.x || a.y - b.y)];
    });
  }
}

/** The first with the lowest cost. */
export function cheapest<T>(things: readonly T[], costOf: (thing: T) => number): T | undefined {
  let best: [T | undefined, number] = [undefined, Infinity];
  for (const thing of things) {
    const cost = costOf(thing);
    if (cost < best[1]) best = [thing, cost];
  }
  return best[0];
}

/** `total` in `parts` whole numbers, as evenly as possible. */
export const shareOf = (total: number, parts: number, index: number) =>
  Math.ceil((total * (index + 1)) / parts) - Math.ceil((total * index) / parts);
