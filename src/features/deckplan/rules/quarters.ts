/** Divides the berths' squares into a corridor, cabins and lounges, class by class. */
import { sum, upTo } from "../../../lib/maths/numbers";
import { grouped } from "../../../lib/records";
import type { Piece, Ration } from "../../ship/drawing/ration";
import type { Room } from "../../ship/drawing/rooms";
import { largestOf, squaresIn } from "../../ship/drawing/stowage";
import { cheapest, give, SIDES, type Cell, type Claim, type Floor } from "./floor";

/** The most berths in a cabin of the usual size, and the share of a class's own squares that is its lounge. */
const COMFORT: Partial<Record<Room, { berths: number; lounge: number }>> = {
  first: { berths: 1, lounge: 0.36 },
  second: { berths: 2, lounge: 0.2 },
  third: { berths: 3, lounge: 0.16 },
  fourth: { berths: 6, lounge: 0 },
};

/** In squares. */
const LEAST_CABIN = 4;

/** On a side this deep, cabins open off cross passages. */
const DEEP = 5;

export const berthsIn = ({ lines }: Ration) => sum(lines.map(({ count, item }) => count * (item?.berths || 1)));

/** How many cabins some of a class's squares should make. */
export const cabinsFor = ({ of, squares }: Piece) =>
  Math.max(1, Math.ceil(Math.round((berthsIn(of) * squares) / of.squares) / COMFORT[of.room]!.berths));

/** The squares of one column, on one side of the corridor. */
type Strip = Cell[];

const areaOf = (strips: Strip[]) => sum(strips.map(({ length }) => length));

/** Cuts a row of strips into parts of about equal area. */
function cut(strips: Strip[], parts: number): Strip[][] {
  const whole = areaOf(strips);
  let before = 0;
  const partOf = ({ length }: Strip) => Math.floor((((before += length) - length / 2) * parts) / whole);
  return [...grouped(strips, partOf).values()];
}

/** A deep block has a passage out to the hull, with cabins on both sides of it. */
function aroundPassage(block: Strip[], of: Ration, corridor: Claim, size: number): void {
  const middle = Math.floor(block.length / 2);
  give(block[middle]!, corridor);
  for (const half of [block.slice(0, middle), block.slice(middle + 1)]) {
    const deep = Math.min(block[middle]!.length, ...half.map(({ length }) => length));
    const cabins = Math.max(1, Math.min(Math.floor(deep / 2), Math.round(areaOf(half) / size)));
    const claims = upTo(cabins).map((): Claim => ({ of, use: "cabin" }));
    for (const strip of half)
      strip.forEach((cell, out) => (cell.claim = claims[Math.min(cabins - 1, Math.floor((out * cabins) / deep))]));
  }
}

/** Strips that stand side by side. */
function rowsOf(floor: Floor, strips: Strip[]): Strip[][] {
  return SIDES.flatMap((side) => {
    const own = strips.filter(([first]) => Math.sign(first!.y - floor.gangway) === side);
    return [...grouped(own, (strip) => strip[0]!.x - own.indexOf(strip)).values()];
  });
}

function fitCabins(floor: Floor, piece: Piece, strips: Strip[], corridor: Claim): void {
  const { of } = piece;
  const wanted = cabinsFor(piece);
  const rows = rowsOf(floor, strips).map((row) => {
    const most = Math.floor(Math.min(row.length / 2, areaOf(row) / LEAST_CABIN));
    return { row, most, cabins: 0 };
  });
  for (let left = wanted; left > 0; left--) {
    const next = cheapest(rows, ({ row, most, cabins }) => (cabins < most ? (cabins + 0.4) / areaOf(row) : Infinity));
    if (next) next.cabins++;
  }
  if (rows.every(({ cabins }) => cabins === 0)) cheapest(rows, ({ row }) => -areaOf(row))!.cabins++;
  for (const { row, cabins } of rows) {
    if (cabins === 0)
      give(row.flat(), { of, use: areaOf(row) > LEAST_CABIN && row.length > 1 ? "lounge" : "washroom" });
    else if (row.length >= DEEP && areaOf(row) / row.length > DEEP - 0.5)
      for (const block of cut(row, Math.floor(row.length / DEEP)))
        if (block.length < DEEP - 1) give(block.flat(), { of, use: "cabin" });
        else aroundPassage(block, of, corridor, (areaOf(strips) * 0.8) / wanted);
    else for (const cabin of cut(row, cabins)) give(cabin.flat(), { of, use: "cabin" });
  }
}

/** A lounge takes the deck's whole width, at the forward end of its class. Returns the strips that are left. */
function fitLounge(floor: Floor, { of }: Piece, strips: Strip[], corridor: Claim): Strip[] {
  const columns = [...grouped(strips, ([first]) => first!.x)].reverse();
  const sides = floor.deck.width > 3 ? 2 : 1;
  const start = columns.findIndex(([, own]) => own.length === sides);
  const most = areaOf(strips) * COMFORT[of.room]!.lounge;
  const taken: typeof columns = [];
  for (const [x, own] of start < 0 ? [] : columns.slice(start)) {
    const isNext = own.length === sides && x === (taken.at(-1)?.[0] ?? x + 1) - 1;
    if (!isNext || taken.length > floor.deck.width) break;
    if (areaOf(taken.flatMap(([, each]) => each)) + areaOf(own) / 2 > most) break;
    taken.push([x, own]);
  }
  if (taken.length < 2) return strips;
  // An odd strip ahead of it would be too small for a cabin.
  const ahead = start === 1 ? columns[0]![1] : [];
  const inside = [...ahead, ...taken.flatMap(([, own]) => own)];
  const way = taken.map(([x]) => floor.at(x, floor.gangway)!).filter((cell) => cell?.claim === corridor);
  give([...inside.flat(), ...way], { of, use: "lounge", isOpen: true });
  return strips.filter((strip) => !inside.includes(strip));
}

/** `classes` share `cells`, from stern to bow. Each pays for the corridor in proportion to its size. */
export function fitQuarters(floor: Floor, classes: Piece[], cells: Cell[]): void {
  const corridor: Claim = { of: largestOf(classes)!.of, use: "corridor", isOpen: true };
  give(cells, corridor);
  // What lies between the corridor and a side room stays part of the corridor, as the way to that room.
  const strips = [...new Set(cells.map(({ x }) => x))]
    .sort((a, b) => a - b)
    .flatMap((x) => SIDES.map((side) => floor.strip(x, side)))
    .filter((strip) => strip.length > 0 && strip.every(({ claim }) => claim === corridor));
  let [left, owed] = [strips, squaresIn(classes)];
  for (const [index, piece] of classes.entries()) {
    const due = (areaOf(left) * piece.squares) / owed;
    const spare = left.length - (classes.length - 1 - index);
    let count = 1;
    while (count < spare && areaOf(left.slice(0, count)) + left[count]!.length / 2 <= due) count++;
    const own = left.slice(0, count);
    [left, owed] = [left.slice(count), owed - piece.squares];
    if (own.length > 0) fitCabins(floor, piece, fitLounge(floor, piece, own, corridor), corridor);
  }
}
