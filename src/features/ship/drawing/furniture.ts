/** What the cutaway shows inside each compartment. */
import { upTo } from "../../../lib/maths/numbers";
import { ENGINES_IN_A_PAIR } from "../rules/ship";
import type { Compartment } from "./compartments";
import { box, d, FINE, oval, type Pen } from "./pen";
import { cut, extentOf, holds, type Box, type Polygon } from "./polygon";
import type { Room } from "./rooms";

/** Each fills a square of side `s` that begins at (x, y). */
type Glyph = (x: number, y: number, s: number) => string;

const bunks: Glyph = (x, y, s) =>
  box(x, y, s, s) +
  d`M${x} ${y + s * 0.45}h${s * 0.7}M${x} ${y + s * 0.78}h${s * 0.7}M${x + s * 0.7} ${y + s * 0.3}V${y + s}`;
const cabin: Glyph = (x, y, s) =>
  box(x, y, s, s) +
  oval(x + s * 0.5, y + s * 0.3, s * 0.11) +
  d`M${x + s * 0.14} ${y + s}v${-s * 0.42}m0 ${s * 0.2}h${s * 0.72}v${s * 0.22}`;
const spoked =
  (spokes: number, rim: number, reach: number): Glyph =>
  (x, y, s) => {
    const spoke = (turn: number) =>
      d`M${x + s / 2} ${y + s / 2}l${s * reach * Math.cos(turn)} ${s * reach * Math.sin(turn)}`;
    const rings = [rim, rim * 0.82, 0.06].map((radius) => oval(x + s / 2, y + s / 2, s * radius));
    return [...rings, ...upTo(spokes).map((at) => spoke((at * 2 * Math.PI) / spokes))].join("");
  };
const shell: Glyph = (x, y, s) =>
  d`M${x + s * 0.3} ${y + s * 0.9}v${-s * 0.5}l${s * 0.2} ${-s * 0.3}l${s * 0.2} ${s * 0.3}v${s * 0.5}Z`;
const hatching: Glyph = (x, y, s) => d`M${x} ${y + s}l${s} ${-s}`;

/** With its size where it fills a room, in the size of the lettering. */
const FURNITURE: Record<Room, [Glyph, number]> = {
  first: [cabin, 1],
  second: [cabin, 1],
  third: [bunks, 1],
  fourth: [bunks, 1],
  hold: [
    (x, y, s) => box(x + 1, y + 1, s - 2, s - 2) + d`M${x + 1} ${y + 1}l${s - 2} ${s - 2}m0 ${2 - s}l${2 - s} ${s - 2}`,
    1.3,
  ],
  supplies: [
    (x, y, s) =>
      oval(x + s / 2, y + s / 2, s * 0.36, s * 0.46) +
      d`M${x + s * 0.17} ${y + s * 0.35}h${s * 0.66}m0 ${s * 0.3}h${-s * 0.66}`,
    1.05,
  ],
  engines: [
    (x, y, s) =>
      oval(x + s / 2, y + s / 2, s * 0.44) +
      oval(x + s / 2, y + s * 0.42, s * 0.2) +
      d`M${x + s * 0.33} ${y + s * 0.53}L${x + s / 2} ${y + s * 0.88}L${x + s * 0.67} ${y + s * 0.53}`,
    1,
  ],
  boats: [
    (x, y, s) => oval(x + s / 2, y + s / 2, s * 0.46, s * 0.24) + d`M${x + s * 0.04} ${y + s / 2}h${s * 0.92}`,
    1,
  ],
  control: [spoked(8, 0.32, 0.45), 1],
  airEngines: [spoked(5, 0.44, 0.36), 1],
  guns: [shell, 0.9],
  bombs: [shell, 1],
  galley: [
    (x, y, s) =>
      d`M${x + s * 0.15} ${y + s * 0.45}h${s * 0.55}v${s * 0.35}h${-s * 0.55}Zm${s * 0.55} ${s * 0.08}h${s * 0.22}`,
    1.1,
  ],
  strongRoom: [(x, y, s) => box(x, y, s, s), 0.6],
  lock: [() => "", 9],
  lockers: [hatching, 0.5],
  ram: [hatching, 0.3],
  extra: [hatching, 0.6],
};

const COUNTED: Room[] = ["first", "second", "third", "fourth", "airEngines", "boats", "bombs"];

/** Some rooms show an exact number of things, as large as they will go. The others are filled. */
function thingsIn({ room, count }: Compartment): number {
  if (room === "engines") return count * ENGINES_IN_A_PAIR;
  return room === "control" ? 1 : COUNTED.includes(room) ? count : Infinity;
}

/** Row by row from the top. */
function squaresIn(outline: Polygon, side: number): Box[] {
  const [[left, right], [top, bottom]] = [extentOf(outline, 0), extentOf(outline, 1)];
  const [columns = 0, rows = 0] = [right - left, bottom - top].map((room) =>
    Math.max(0, Math.floor((room - 2) / side)),
  );
  return upTo(columns * rows)
    .map((at) => ({
      x: (left + right - columns * side) / 2 + (at % columns) * side,
      y: (top + bottom - rows * side) / 2 + Math.floor(at / columns) * side,
      width: side,
      height: side,
    }))
    .filter((square) => holds(outline, square));
}

/** Under the nameplate or beside it, whichever holds more. */
function squaresClearOf(plate: Box | undefined, outline: Polygon, side: number): Box[] {
  if (!plate) return squaresIn(outline, side);
  const under = squaresIn(cut(outline, 1, plate.y + plate.height)[1], side);
  const beside = squaresIn(outline, side).filter(
    ({ x, y }) => x + side <= plate.x || x >= plate.x + plate.width || y >= plate.y + plate.height,
  );
  return beside.length > under.length ? beside : under;
}

/** `size` is that of the lettering. */
export function furnish(pen: Pen, compartment: Compartment & { plate?: Box }, size: number): void {
  const { room, outline, plate } = compartment;
  const [glyph, usual] = FURNITURE[room];
  const count = thingsIn(compartment);
  let squares: Box[] = [];
  for (const scale of count === Infinity ? [usual] : [4.4, 3.6, 3, 2.5, 2.1, 1.8, 1.5, 1.25, 1, 0.8]) {
    squares = squaresClearOf(plate, outline, scale * size);
    if (squares.length >= count) break;
  }
  const middle = (extentOf(outline, 0)[0] + extentOf(outline, 0)[1] - (squares[0]?.width ?? 0)) / 2;
  const nearest = squares.toSorted((a, b) => b.y - a.y || Math.abs(a.x - middle) - Math.abs(b.x - middle));
  pen.line(
    nearest.slice(0, count).map(({ x, y, width }) => glyph(x, y, width)),
    count === Infinity ? FINE : FINE * 1.4,
  );
}
