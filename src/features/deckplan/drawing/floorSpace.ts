/** The squares of a room that nothing has been drawn on yet. */
import { sum, upTo } from "../../../lib/maths/numbers";
import type { Point } from "../../ship/drawing/polygon";
import { SQUARE } from "./symbols";

/** Some squares that make a rectangle. */
export interface Block {
  squares: Point[];
  /** In the drawing's units. */
  middle: Point;
}

export const middleOfSquares = (squares: Point[]): Point =>
  ([0, 1] as const).map(
    (axis) => (sum(squares.map((square) => square[axis])) / squares.length + 0.5) * SQUARE,
  ) as Point;

const keyOf = ([x, y]: Point) => x * 1000 + y;

export class FloorSpace {
  private readonly free: Map<number, Point>;

  constructor(squares: Point[]) {
    this.free = new Map(squares.map((square) => [keyOf(square), square]));
  }

  has(square: Point): boolean {
    return this.free.has(keyOf(square));
  }

  use(squares: Point[]): void {
    for (const square of squares) this.free.delete(keyOf(square));
  }

  /** Every free rectangle of that size. */
  blocks(long: number, wide: number): Block[] {
    const steps = upTo(long * wide).map((at): Point => [Math.floor(at / wide), at % wide]);
    return [...this.free.values()]
      .filter(([x, y]) => steps.every(([along, across]) => this.has([x + along, y + across])))
      .map(([x, y]) => ({
        squares: steps.map(([along, across]): Point => [x + along, y + across]),
        middle: [(x + long / 2) * SQUARE, (y + wide / 2) * SQUARE],
      }));
  }
}

export const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
