/** Divides the berths' squares into a corridor, cabins and lounges, class by class. */
import { sum, upTo } from "../../../lib/maths/numbers";
import { grouped } from "../../../lib/records";
import type { Piece, Ration } from "../../ship/drawing/ration";
import type { Room } from "../../ship/drawing/rooms";
import { largestOf, squaresIn } from "../../ship/drawing/stowage";
import { give, SIDES, type Cell, type Claim, type Floor, type Use } from "./floor";

/** The most berths in a cabin of the usual size, and the share of a class's own squares that is its lounge. */
const COMFORT: Partial<Record<Room, { berths: number; lounge: number }>> = {
  first: { berths: 1, lounge: 0.36 },
  second: { berths: 2, lounge: 0.2 },
  third: { berths: 3, lounge: 0.16 },
  fourth: { berths: 6, lounge: 0 },
};

/** In squares. */
export const LEAST_CABIN = 4;

/** On a side this deep, cabins open off cross passages. */
const DEEP = 5;

export const berthsIn = ({ lines }: Ration) => sum(lines.map(({ count, item }) => count * (item?.berths || 1)));

/** Those in some of a class's squares. */
export const berthsOf = ({ of, squares }: Piece) => Math.round((berthsIn(of) * squares) / of.squares);

export const cabinsFor = (piece: Piece) => Math.max(1, Math.ceil(berthsOf(piece) / COMFORT[piece.of.room]!.berths));

/** The squares of one column, on one side of the corridor. */
type Strip = Cell[];

const areaOf = (strips: Strip[]) => sum(strips.map(({ length }) => length));

/** A deep block has a passage out to the hull, with cabins on both sides of it. Returns how many. */
function aroundPassage(block: Strip[], of: Ration, corridor: Claim, size: number): number {
  give(block[2]!, corridor);
  const counts = [block.slice(0, 2), block.slice(3)].map((half) => {
    const deep = Math.min(block[2]!.length, ...half.map(({ length }) => length));
    const cabins = Math.max(1, Math.min(Math.floor(deep / 2), Math.round(areaOf(half) / size)));
    const claims = upTo(cabins).map((): Claim => ({ of, use: "cabin" }));
    for (const strip of half)
      strip.forEach((cell, out) => (cell.claim = claims[Math.min(cabins - 1, Math.floor((out * cabins) / deep))]));
    return cabins;
  });
  return sum(counts);
}

/** The strips that are not yet given out, from the stern. */
class Frontage {
  constructor(
    private readonly floor: Floor,
    public strips: Strip[],
  ) {}

  /** The first strip, and those that follow it without a break on its side. */
  row(): Strip[] {
    const sideOf = ([cell]: Strip) => cell!.y < this.floor.gangway;
    const [first] = this.strips as [Strip];
    return this.strips
      .filter((strip) => sideOf(strip) === sideOf(first))
      .filter(([cell], at) => cell!.x === first[0]!.x + at);
  }

  give(strips: Strip[], claim: Claim): void {
    give(strips.flat(), claim);
    this.strips = this.strips.filter((strip) => !strips.includes(strip));
  }
}

/** The start of a row, about `size` squares and at least `least` strips, leaving no strip alone. */
function blockOf(row: Strip[], size: number, least: number): Strip[] {
  let count = Math.min(least, row.length);
  while (count < row.length && areaOf(row.slice(0, count)) + row[count]!.length / 2 < size) count++;
  if (row.length - count === 1) count += count > 2 ? -1 : 1;
  return row.slice(0, count);
}

/** A lounge takes the deck's whole width where it can. Returns whether there was room for one. */
function fitLounge(floor: Floor, front: Frontage, of: Ration, size: number): boolean {
  const columns = [...grouped(front.strips, ([first]) => first!.x).values()];
  const taken: Strip[][] = [];
  for (const column of columns) {
    const isNext = column[0]![0]!.x === columns[0]![0]![0]!.x + taken.length;
    if (!isNext || areaOf(taken.flat()) + areaOf(column) / 2 > size) break;
    taken.push(column);
  }
  const whole = taken.filter(({ length }) => length === (floor.deck.width > 3 ? 2 : 1)).map(([strip]) => strip![0]!.x);
  if (whole.length < 2) return false;
  const way = upTo(whole.at(-1)! - whole[0]! + 1).map((step) => floor.at(whole[0]! + step, floor.gangway)!);
  front.give([...taken.flat(), way.filter(({ claim }) => claim?.use === "corridor")], {
    of,
    use: "lounge",
    isOpen: true,
  });
  return true;
}

/** Cabins first and then a lounge, until only `after` squares are left for the classes ahead. */
function fitClass(floor: Floor, front: Frontage, piece: Piece, after: number, corridor: Claim): void {
  const { of } = piece;
  const due = () => areaOf(front.strips) - after;
  const wanted = cabinsFor(piece);
  const size = (due() * (1 - COMFORT[of.room]!.lounge)) / wanted;
  let [cabins, hasLounge, hasWashroom] = [0, false, false];
  const purposeOf = (block: Strip[]): Use | undefined => {
    const area = areaOf(block);
    if (cabins === 0 && due() - area < LEAST_CABIN) return "cabin";
    if (area < LEAST_CABIN || block.length < 2) return hasWashroom || area < 2 ? undefined : "washroom";
    if (cabins < wanted) return "cabin";
    if (area > LEAST_CABIN && (of.room === "first" || area > 2 * LEAST_CABIN)) return "lounge";
    return cabins < berthsOf(piece) ? "cabin" : hasWashroom ? "lounge" : "washroom";
  };
  while (front.strips.length > 0 && (cabins === 0 || after === 0 || due() >= floor.depth)) {
    const row = front.row();
    if (cabins >= wanted && !hasLounge && (hasLounge = fitLounge(floor, front, of, due()))) continue;
    const isDeep = row.length >= DEEP && row[0]!.length >= DEEP && cabins + 2 < wanted;
    const block = isDeep
      ? row.slice(0, row.length === DEEP + 1 ? DEEP + 1 : DEEP)
      : blockOf(row, cabins < wanted ? size : due(), 2);
    const use = purposeOf(block);
    const beside = use ? undefined : floor.at(block[0]![0]!.x - 1, block[0]![0]!.y)?.claim;
    // What is too small for a room goes to the one before it, or else to the corridor.
    front.give(block, use ? { of, use } : beside?.of === of && beside.use !== "room" ? beside : corridor);
    hasWashroom ||= use === "washroom";
    cabins += isDeep ? aroundPassage(block, of, corridor, size) : Number(use === "cabin");
  }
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
  const front = new Frontage(floor, strips);
  classes.forEach((piece, index) => {
    const after = (areaOf(front.strips) * squaresIn(classes.slice(index + 1))) / squaresIn(classes.slice(index));
    fitClass(floor, front, piece, after, corridor);
  });
}
