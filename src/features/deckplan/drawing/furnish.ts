/** What stands in each room. Doorways, ladders, the gangway and the room's name are left clear. */
import { upTo } from "../../../lib/maths/numbers";
import type { Point } from "../../ship/drawing/polygon";
import type { Room } from "../../ship/drawing/rooms";
import { cheapest } from "../rules/floor";
import type { PlanRoom } from "../rules/plan";
import { distance, FloorSpace, middleOfSquares, type Block } from "./floorSpace";
import * as symbols from "./symbols";
import { SQUARE, type Glyph } from "./symbols";

export interface Setting {
  room: PlanRoom;
  space: FloorSpace;
  /** The squares just inside its doors. */
  doorways: Point[];
  /** The row of the gangway, and the y of the centre line. */
  gangway: number;
  centre: number;
}

const clear = ({ space, doorways, room, gangway }: Setting) =>
  space.use([...doorways, ...(room.isOpen ? room.squares.filter(([, y]) => y === gangway) : [])]);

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

const furthest = (blocks: Block[], { doorways, room }: Setting) =>
  cheapest(blocks, ({ middle }) => -distance(middle, middleOfSquares(doorways.length > 0 ? doorways : room.squares)));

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
export function beds({ room, space, doorways, gangway }: Setting): string[] {
  const free = new FloorSpace(room.squares.filter((square) => space.has(square)));
  free.use([...doorways, ...(room.isOpen ? room.squares.filter(([, y]) => y === gangway) : [])]);
  const isBunks = room.count > 1 && (room.room !== "first" || room.count * 3 > room.squares.length);
  const door = middleOfSquares(doorways.length > 0 ? doorways : room.squares);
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

/** In pairs, to port and starboard, as large as will fit. */
function engines({ room, space, centre }: Setting): string[] {
  const mirrored = ([x, y]: Point): Point => [x, 2 * centre - 1 - y];
  const middle = middleOfSquares(room.squares);
  const pairsOf = (side: number) => {
    const free = new FloorSpace(room.squares.filter((square) => space.has(square) && space.has(mirrored(square))));
    const sites = free.blocks(side, side).filter(({ squares }) => squares.every(([, y]) => y + 1 <= centre));
    // Large ones are packed from the stern. Small ones have room to spare, so they gather in the middle.
    const inTurn = side > 1 ? sites : sites.toSorted((a, b) => distance(a.middle, middle) - distance(b.middle, middle));
    const found = inTurn.filter(
      ({ squares }) => squares.every((square) => free.has(square)) && (free.use(squares), true),
    );
    return found
      .sort((a, b) => distance(a.middle, middle) - distance(b.middle, middle))
      .slice(0, Math.max(1, room.count))
      .flatMap(({ middle: [x, y] }) => [y, 2 * centre * SQUARE - y].map((at) => symbols.engine(x, at, side * 9 - 1)));
  };
  const [large, small] = [pairsOf(2), pairsOf(1)];
  return large.length >= small.length ? large : small;
}

function controls(setting: Setting): string[] {
  const { space, doorways, centre } = setting;
  space.use(doorways);
  const wheel = cheapest(space.blocks(1, 1), ({ middle: [x, y] }) => Math.abs(y - centre * SQUARE) * 3 - x);
  space.use(wheel?.squares ?? []);
  return [
    ...(wheel ? [symbols.helm(...wheel.middle)] : []),
    ...some(symbols.dials, ({ squares }) => squares.length / 4)(setting),
  ];
}

/** The largest rectangle of the room. */
function lifeboat({ room }: Setting): string[] {
  const space = new FloorSpace(room.squares);
  const sizes = upTo(32).map((at): Point => [1 + (at % 8), 1 + Math.floor(at / 8)]);
  const size = sizes.sort((a, b) => b[0] * b[1] - a[0] * a[1]).find((each) => space.blocks(...each).length > 0)!;
  const { middle } = space.blocks(...size)[0]!;
  return [6, 11].map((less) => symbols.boat(...middle, size[0] * SQUARE - less, size[1] * SQUARE - less));
}

const FURNITURE: Partial<Record<Room, (setting: Setting) => string[]>> = {
  airEngines: some(symbols.fan, ({ count }) => 2 * count),
  hold: stacked(symbols.crate),
  supplies: stacked(symbols.casks),
  engines,
  lockers: some(symbols.shelves, ({ squares }) => squares.length / 2),
  strongRoom: some(symbols.safe, ({ squares }) => squares.length / 3),
  galley: some(symbols.stove, ({ squares }) => Math.ceil(squares.length / 4)),
  boats: lifeboat,
  bombs: some(symbols.bomb, ({ count }) => count),
  control: controls,
  ram: scattered(symbols.bracing),
};

const tables = scattered(symbols.table, (x, out) => (x + out) % 2 === 0);

export function furniture(setting: Setting): string[] {
  const { use, room } = setting.room;
  return (use === "lounge" ? tables : use === "room" ? FURNITURE[room] : undefined)?.(setting) ?? [];
}
