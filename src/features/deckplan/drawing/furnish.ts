/** What stands in each room. The aisles and the room's name are left clear. */
import { greatestOf, leastOf, upTo } from "../../../lib/maths/numbers";
import { grouped } from "../../../lib/records";
import type { Point } from "../../ship/drawing/polygon";
import type { Room } from "../../ship/drawing/rooms";
import { cheapest, SIDES } from "../rules/floor";
import type { PlanRoom } from "../rules/plan";
import { waysJoining } from "./aisles";
import { distance, FloorSpace, middleOfSquares, type Block } from "./floorSpace";
import * as symbols from "./symbols";
import { SQUARE, type Glyph } from "./symbols";

export interface Setting {
  room: PlanRoom;
  space: FloorSpace;
  /** The squares of its ladders, and those just inside its doors and hatches. */
  entrances: Point[];
  /** These, and the ways between them. */
  aisles: Point[];
  /** The row of the gangway, and the y of the centre line. */
  gangway: number;
  centre: number;
}

const clear = ({ space, aisles }: Setting) => space.use(aisles);

/** What is free and off the aisles, which stay free for the room's name. */
function offTheAisles({ room, space, aisles }: Setting): FloorSpace {
  const free = new FloorSpace(room.squares.filter((square) => space.has(square)));
  free.use(aisles);
  return free;
}

/** Draws a glyph on each free square that `isWanted`. */
const scattered =
  (glyph: Glyph, isWanted: (x: number, out: number) => boolean = () => true) =>
  (setting: Setting) => {
    clear(setting);
    return setting.space
      .blocks(1, 1)
      .filter(({ squares: [square] }) => isWanted(square![0], Math.abs(square![1] - setting.gangway)))
      .map(({ middle }) => glyph(...middle));
  };

/** In stacks, with aisles between and a few gaps, to give cover in a fight. */
const stacked = (glyph: Glyph) =>
  scattered(glyph, (x, out) => x % 3 !== 0 && out % 4 !== 0 && (x * 3 + out * 2) % 7 !== 0);

const furthest = (blocks: Block[], { entrances, room }: Setting) =>
  cheapest(blocks, ({ middle }) => -distance(middle, middleOfSquares(entrances.length > 0 ? entrances : room.squares)));

/** So many things, each as far from the door as it can be. */
const some = (glyph: Glyph, most: (room: PlanRoom) => number) => (setting: Setting) => {
  clear(setting);
  return upTo(Math.min(setting.room.squares.length, most(setting.room))).flatMap(() => {
    const block = furthest(setting.space.blocks(1, 1), setting);
    setting.space.use(block?.squares ?? []);
    return block ? glyph(...block.middle) : [];
  });
};

/** Beds go in before the cabin's number, and leave a square for it. */
function beds(setting: Setting): string[] {
  const { room, space, entrances } = setting;
  const free = offTheAisles(setting);
  const isBunks = room.count > 1 && (room.room !== "first" || room.count * 3 > room.squares.length);
  const door = middleOfSquares(entrances.length > 0 ? entrances : room.squares);
  const hasWall = ({ squares }: Block, [along, across]: Point) =>
    [-1, 1].some((way) =>
      squares.every(([x, y]) => !room.squares.some(([a, b]) => a === x + way * across && b === y + way * along)),
    );
  let left = room.count;
  return upTo(Math.min(room.squares.length, Math.ceil(room.count / (isBunks ? 2 : 1)))).flatMap(() => {
    const places = (
      [
        [1, 0],
        [0, 1],
      ] as Point[]
    ).flatMap((way) => free.blocks(1 + way[0], 1 + way[1]).map((block) => ({ ...block, way })));
    const place = cheapest(places, (each) => (hasWall(each, each.way) ? 0 : 99) - distance(each.middle, door));
    if (!place || space.blocks(1, 1).length < 3) return [];
    for (const each of [free, space]) each.use(place.squares);
    const head = place.way.map((on, axis) => on * (Math.sign(place.middle[axis]! - door[axis]!) || 1)) as Point;
    left -= isBunks ? 2 : 1;
    return symbols.bed(...place.middle, head, isBunks && left >= 0);
  });
}

/** For an engine room whose aisles are off the centre line: one to a square near the middle, or else a pair. */
function enginesAside(setting: Setting): string[] {
  const { room, space } = setting;
  const wanted = 2 * Math.max(1, room.count);
  const [along, across] = middleOfSquares(room.squares);
  const costOf = ({ middle: [x, y] }: Block) => Math.abs(x - along) - Math.abs(y - across) / 9;
  const blocks = offTheAisles(setting)
    .blocks(1, 1)
    .sort((a, b) => costOf(a) - costOf(b))
    .slice(0, wanted);
  space.use(blocks.flatMap(({ squares }) => squares));
  if (blocks.length === wanted) return blocks.map(({ middle }) => symbols.engine(...middle));
  return blocks
    .slice(0, wanted / 2)
    .flatMap(({ middle: [x, y] }) => SIDES.map((side) => symbols.engine(x, y + side * 4.5, 4.2)));
}

/** In pairs, to port and starboard, as large as will fit. */
function engines(setting: Setting): string[] {
  const { room, space, aisles, centre } = setting;
  const { squares, count } = room;
  const columns = [...grouped(squares, ([x]) => x).values()];
  const wide = greatestOf(columns.map(({ length }) => length));
  const whole = columns.filter(({ length }) => length >= Math.min(wide, Math.max(2, wide - 2)));
  const [from, long] = [whole[0]![0]![0], whole.length];
  const deep = Math.max(1, Math.floor(leastOf(whole.map(({ length }) => length)) / 2));
  const pairs = Math.max(1, Math.min(count, long * deep));
  const sizeIn = (rows: number) => Math.min(2, deep / rows, long / Math.ceil(pairs / rows));
  const rows = cheapest(upTo(deep), (more) => -sizeIn(more + 1))! + 1;
  const [size, abreast] = [sizeIn(rows), Math.ceil(pairs / rows)];
  const places = upTo(pairs).flatMap((pair) =>
    SIDES.map((side): Point => [
      from + (long * ((pair % abreast) + 0.5)) / abreast,
      centre + side * ((centre % 1) + (deep * (Math.floor(pair / abreast) + 0.5)) / rows),
    ]),
  );
  const isUnder = ([a, b]: Point) =>
    places.some(([x, y]) => Math.max(Math.abs(a + 0.5 - x), Math.abs(b + 0.5 - y)) < size * 0.45 + 0.45);
  if (aisles.some(isUnder)) return enginesAside(setting);
  space.use(squares.filter(isUnder));
  return places.map(([x, y]) => symbols.engine(x * SQUARE, y * SQUARE, size * 9 - 1));
}

/** It may stand at the head of the gangway, but not between two doors. */
function helm(setting: Setting): string[] {
  const { room, space, entrances, centre } = setting;
  const places = offTheAisles({ ...setting, aisles: waysJoining(entrances, room) }).blocks(1, 1);
  const wheel = cheapest(places, ({ middle: [x, y] }) => Math.abs(y - centre * SQUARE) * 1.5 - x);
  space.use(wheel?.squares ?? []);
  return wheel ? [symbols.helm(...wheel.middle)] : [];
}

/** A lifeboat lies along the hull, in the largest rectangle of its room. */
export function boatIn({ squares }: PlanRoom): { middle: Point; size: Point } {
  const space = new FloorSpace(squares);
  const sizes = upTo(32).map((at): Point => [1 + (at % 8), 1 + Math.floor(at / 8)]);
  const [long, wide] = sizes
    .sort((a, b) => b[0] * b[1] - a[0] * a[1])
    .find((each) => space.blocks(...each).length > 0)!;
  const size = [long, Math.min(wide, Math.max(1, long * 0.7))].map((side) => side * SQUARE - 7) as Point;
  return { middle: space.blocks(long, wide)[0]!.middle, size };
}

function lifeboat({ room }: Setting): string[] {
  const { middle, size } = boatIn(room);
  return [0, 5].map((less) => symbols.boat(...middle, size[0] - less, size[1] - less));
}

/** What matters more than the room's name, and so has first choice of squares. */
export function fittings(setting: Setting): string[] {
  const { use, room } = setting.room;
  return (
    (use === "cabin" ? beds : room === "engines" ? engines : room === "control" ? helm : undefined)?.(setting) ?? []
  );
}

const FURNITURE: Partial<Record<Room, (setting: Setting) => string[]>> = {
  airEngines: some(symbols.fan, ({ count }) => 2 * count),
  hold: stacked(symbols.crate),
  supplies: stacked(symbols.cask),
  lockers: some(symbols.shelves, ({ squares }) => squares.length / 2),
  strongRoom: some(symbols.safe, ({ squares }) => squares.length / 3),
  galley: some(symbols.stove, ({ squares }) => Math.ceil(squares.length / 4)),
  boats: lifeboat,
  extra: scattered(symbols.bench, (x, out) => x % 3 !== 0 && out % 2 === 0),
  bombs: some(symbols.bomb, ({ count }) => count),
  control: some(symbols.dials, ({ squares }) => squares.length / 4),
};

const tables = scattered(symbols.table, (x, out) => (x + out) % 2 === 0);

export function furniture(setting: Setting): string[] {
  const { use, room } = setting.room;
  return (use === "lounge" ? tables : use === "room" ? FURNITURE[room] : undefined)?.(setting) ?? [];
}
