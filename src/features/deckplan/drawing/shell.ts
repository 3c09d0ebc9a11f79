/** One deck's hull, grid, walls and doors. A room at the side reaches to the plating, beyond its whole squares. */
import { upTo } from "../../../lib/maths/numbers";
import { grouped } from "../../../lib/records";
import { tag } from "../../../lib/text/markup";
import type { Deck } from "../../ship/drawing/decks";
import { halfBreadthAt } from "../../ship/drawing/hullForm";
import { around, box, d, type Pen } from "../../ship/drawing/pen";
import { cut, spanAt, type Point, type Polygon } from "../../ship/drawing/polygon";
import type { Plan, PlanRoom } from "../rules/plan";
import { doorsOf } from "../rules/ways";
import { BULKHEAD, door, PARTITION, PLATING, SQUARE, THIN } from "./symbols";

/** In yards. More of the hull than this, beyond the last room, is closed off. */
const PEAK = 1.2;

const STEPS = 48;

/** The tint of what is all steel. */
export const SOLID = 0.32;

/** Whether a deck is closed off at its stern, and at its bow. */
export const peaksOf = ({ stern, bow, squares }: Deck): [boolean, boolean] => [
  squares[0]![0] - stern > PEAK,
  bow - squares.at(-1)![0] - 1 > PEAK,
];

export const tint = (pen: Pen, path: string, opacity = 0.13) =>
  path && pen.marks.push(tag("path", { d: path, fill: "currentColor", "fill-opacity": opacity, stroke: "none" }));

/** The y of the plating at `x`, to port (-1) or starboard (1). All are in yards. */
export const platingAt = ({ hull, decks }: Plan, deck: number, x: number, side: number) =>
  decks[deck - 1]!.centre + side * halfBreadthAt(hull, decks[deck - 1]!, x);

function outlineOf(plan: Plan, deck: number): Polygon {
  const { stern, bow } = plan.decks[deck - 1]!;
  // The steps are closer at the ends, where the hull curves most.
  const xs = upTo(STEPS + 1).map((step) => stern + ((bow - stern) * (1 - Math.cos((step * Math.PI) / STEPS))) / 2);
  const side = (sign: number) =>
    xs.map((x): Point => [x * SQUARE, platingAt(plan, deck, Math.min(x, bow), sign) * SQUARE]);
  return [...side(-1), ...side(1).reverse()];
}

/** The book's pressure bulkheads are around air locks and the like. Cabins have only partitions. */
const isTight = ({ room, use }: PlanRoom) =>
  use === "room" && ["lock", "boats", "strongRoom", "engines", "control", "bombs"].includes(room);

export function shell(pen: Pen, plan: Plan, deck: number): void {
  const { bow, squares, centre, half } = plan.decks[deck - 1]!;
  const peaks = peaksOf(plan.decks[deck - 1]!);
  const rooms = plan.rooms.filter((room) => room.deck === deck);
  const owners = new Map(rooms.flatMap((room) => room.squares.map((square) => [`${square}`, room])));
  const columns = grouped(squares, ([x]) => x);
  const [first, last] = [squares[0]![0], squares.at(-1)![0]];
  const ownerAt = (x: number, y: number) => {
    const column = columns.get(x)!;
    return owners.get(`${x},${Math.max(column[0]![1], Math.min(column.at(-1)![1], y))}`)!;
  };
  const outline = outlineOf(plan, deck);
  const across = (x: number, from = -Infinity, to = Infinity) => {
    const [top, bottom] = [Math.max(from, platingAt(plan, deck, x, -1)), Math.min(to, platingAt(plan, deck, x, 1))];
    return top < bottom ? d`M${x * SQUARE} ${top * SQUARE}V${bottom * SQUARE}` : "";
  };

  const floorOf = ([x, y]: Point) => {
    const column = columns.get(x)!;
    const walls: [hasMore: boolean, axis: 0 | 1, at: number, keep: 0 | 1][] = [
      [x > first || peaks[0], 0, x, 1],
      [x < last || peaks[1], 0, x + 1, 0],
      [y > column[0]![1], 1, y, 1],
      [y < column.at(-1)![1], 1, y + 1, 0],
    ];
    if (walls.every(([hasMore]) => hasMore)) return box(x * SQUARE, y * SQUARE, SQUARE, SQUARE);
    const within = (rest: Polygon, [hasMore, axis, at, keep]: (typeof walls)[number]) =>
      hasMore ? cut(rest, axis, at * SQUARE)[keep] : rest;
    return around(walls.reduce(within, outline));
  };
  const floorsOf = (some: PlanRoom[]) => some.flatMap((room) => room.squares.map(floorOf)).join("");
  tint(pen, floorsOf(rooms.filter(({ use }) => use === "corridor")));
  tint(pen, floorsOf(rooms.filter(({ room }) => room === "ram")), SOLID);
  const rows = upTo(2 * centre + 2).filter((y) => Math.abs(y - centre) < half);
  const grid = [
    ...upTo(Math.ceil(bow)).map((x) => across(x)),
    ...rows.map((y) => d`M${spanAt(outline, 1, y * SQUARE)[0]} ${y * SQUARE}H${spanAt(outline, 1, y * SQUARE)[1]}`),
  ];
  pen.marks.push(tag("path", { d: grid.join(""), "stroke-width": THIN, "stroke-opacity": 0.28 }));

  const walls: [string[], string[]] = [[], []];
  const doors = new Set(doorsOf(plan.ways).flatMap((way) => (way.rooms[0].deck === deck ? `${way.squares}` : [])));
  const leaves: string[] = [];
  for (let x = first; x <= last; x++)
    for (let y = -1; y <= 2 * centre; y++)
      for (const isAlong of x < last ? [true, false] : [true]) {
        const next: Point = isAlong ? [x, y + 1] : [x + 1, y];
        const pair = [ownerAt(x, y), ownerAt(...next)];
        if (pair[0] === pair[1]) continue;
        const [left, top] = [next[0] * SQUARE, next[1] * SQUARE];
        const wall = walls[Number(pair.some(isTight))]!;
        if (!doors.has(`${x},${y},${next}`))
          wall.push(isAlong ? d`M${left} ${top}h${SQUARE}` : across(x + 1, y, y + 1));
        else {
          wall.push(d`M${left} ${top}` + (isAlong ? "h3m14 0h3" : "v3m0 14v3"));
          leaves.push(door(left + (isAlong ? SQUARE / 2 : 0), top + (isAlong ? 0 : SQUARE / 2), isAlong));
        }
      }
  for (const end of [0, 1] as const) {
    const x = end ? last : first;
    const edge = (x + end) * SQUARE;
    const peak = cut(outline, 0, edge)[end];
    if (peaks[end]) {
      walls[1].push(across(x + end));
      tint(pen, around(peak), SOLID);
    } else
      for (const [, y] of columns.get(x)!) {
        const pair = [ownerAt(x, y - 1), ownerAt(x, y)];
        const plating = spanAt(outline, 1, y * SQUARE)[end];
        if (pair[0] !== pair[1]) walls[Number(pair.some(isTight))]!.push(d`M${edge} ${y * SQUARE}H${plating}`);
      }
  }
  pen.line(walls[0], PARTITION);
  pen.line(walls[1], BULKHEAD);
  pen.line(leaves, THIN * 1.2);
  pen.line(around(outline), PLATING);
}
