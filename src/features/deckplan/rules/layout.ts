/**
 * Lays out one deck. The rooms on the centre line come first, then the small rooms along the hull. The large rooms
 * and the berths share what is left, from stern to bow.
 */
import { upTo } from "../../../lib/maths/numbers";
import { grouped, keysOf } from "../../../lib/records";
import type { Deck } from "../../ship/drawing/decks";
import { forgo, trade, type Piece } from "../../ship/drawing/ration";
import { BERTHS, ROOMS, type Room } from "../../ship/drawing/rooms";
import { largestOf, squaresIn } from "../../ship/drawing/stowage";
import { cheapest, Floor, give, isFree, shareOf, SIDES, type Cell, type Claim } from "./floor";
import { cabinsFor, fitQuarters } from "./quarters";
import { siteFor, squeezeIn, type SideRoom } from "./sideRooms";

/** The choices in laying out a deck. */
export interface Manner {
  /** The rooms on the centre line take the deck's whole width, however short that makes them. */
  isBroad: boolean;
  /** So do middling stores and extras. */
  isSpacious: boolean;
  /** The yards by which the side rooms are moved forward. */
  shift: number;
  /** The same for the engines. */
  trim: number;
  /** A class with fewer columns of cabins than this has a side room, and pays nothing for the corridor. */
  fewCabins: number;
  /** Which of them go to port. */
  sides: number;
  /** Cabins line a corridor, open off another room, or take the whole width. Otherwise their size decides. */
  berths?: "corridor" | "side" | "across";
}

export const USUAL: Manner = { isBroad: false, isSpacious: false, shift: 0, trim: 0, fewCabins: 2.5, sides: 0 };

const ON_THE_CENTRE_LINE: Room[] = ["ram", "airEngines", "control", "engines", "bombs"];

/** Each of these is a room of its own. */
const ONE_BY_ONE: Room[] = ["lock", "boats", "strongRoom"];

/** These must touch the hull, so they choose first. */
const FIRST_CHOICE: Room[] = ["lock", "guns", "boats"];

/** The most of the berths' squares that their corridor may take. With more, cabins open off another room. */
const MOST_CORRIDOR = 0.45;

/** In yards. */
const LONGEST = 9;

/** In squares. */
const STRAY = 3;

/** The furthest that the engines may be from amidships, as a share of the deck's length. */
export const OUT_OF_BALANCE = 0.11;

const isBerths = ({ of }: Piece) => BERTHS.includes(of.room);

const claimFor = (piece: Piece, isOpen: boolean): Claim => ({
  of: piece.of,
  use: isBerths(piece) ? "cabin" : "room",
  isOpen,
});

/** How many rooms a piece makes along the hull. Guns are shared between the two sides. */
function roomsIn(piece: Piece): number {
  const { of, squares } = piece;
  const count = Math.max(1, Math.round((of.count * squares) / of.squares));
  if (isBerths(piece)) return Math.max(1, Math.min(cabinsFor(piece), Math.floor(squares / 4)));
  if (of.room === "guns") return Math.min(count, squares, 2 * Math.ceil(squares / 24));
  const isEachARoom = ONE_BY_ONE.includes(of.room) || (of.room === "extra" && squares >= 4 * count);
  return isEachARoom ? Math.min(count, squares) : 1;
}

/** Which pieces go along the hull. The others take the deck's whole width. */
function alongTheHull(pieces: Piece[], { depth, deck: { width } }: Floor, manner: Manner): Piece[] {
  const isSmall = (piece: Piece) => {
    const each = piece.squares / roomsIn(piece);
    if (piece.of.room === "lock") return true;
    if (depth < 2) return each <= 2;
    if (isBerths(piece)) return manner.berths === "side" || piece.squares < manner.fewCabins * depth;
    return ROOMS[piece.of.room].level ? each <= 7 * depth : each < (manner.isSpacious ? 1 : 2) * width;
  };
  const small = new Set(pieces.filter(isSmall));
  const wide = () => pieces.filter((piece) => !small.has(piece));
  const berths = wide().filter(isBerths);
  const corridor = (squaresIn(berths) + squaresIn([...small])) / width;
  if (!manner.berths && depth > 1 && corridor > MOST_CORRIDOR * squaresIn(berths) && berths.length < wide().length)
    for (const piece of berths) small.add(piece);
  // Something must be left to make the way between them.
  while (squaresIn(wide()) < (1.6 * squaresIn([...small])) / (width - 1)) {
    const others = [...small].filter(({ of }) => of.room !== "lock");
    if (others.length === 0 && wide().length > 0) break;
    small.delete(largestOf(others.filter(isBerths)) ?? largestOf(others) ?? largestOf([...small])!);
  }
  return [...small];
}

interface Taking {
  /** It makes up the difference, so that a room can end on a straight bulkhead. */
  bank?: Piece;
  isCentred?: boolean;
  /** Whether it, or else the next room, is the berths. A narrow way between side rooms should be their corridor. */
  necks?: "taken" | "left";
}

/** Takes squares column by column. */
function take(free: Cell[], floor: Floor, piece: Piece, { bank, isCentred, necks }: Taking): Cell[] {
  const isStraight = (count: number) => count > 0 && count <= free.length && free[count]?.x !== free[count - 1]!.x;
  const splitsNeck = (count: number) =>
    !!necks && free.filter(({ x }) => x === free[necks === "taken" ? count : count - 1]?.x).length === 1;
  upTo(floor.deck.width)
    .flatMap((step) => [step, -step])
    .filter((more) => isStraight(piece.squares + more))
    .sort((a, b) => Number(splitsNeck(piece.squares + a)) - Number(splitsNeck(piece.squares + b)))
    .some((more) => bank && bank.squares > more && trade(bank, piece, more));
  const last = free[piece.squares - 1]?.x;
  const cells = free.slice(0, piece.squares).filter(({ x }) => x !== last);
  const column = free.filter(({ x }) => x === last);
  while (cells.length < piece.squares && column.length > 0) {
    const touches = (cell: Cell) => cells.length === 0 || floor.around(cell).some((next) => cells.includes(next));
    const next = cheapest(column, (cell) => (touches(cell) ? 0 : 100) + (isCentred ? floor.offCentre(cell) : cell.y))!;
    cells.push(...column.splice(column.indexOf(next), 1));
  }
  return cells;
}

/** A room too small to cross the deck is kept narrow, so that it is not a sliver. */
function placeOnCentreLine(
  floor: Floor,
  piece: Piece,
  from: "stern" | "bow" | number,
  isBroad: boolean,
  bank?: Piece,
): void {
  const across = isBroad ? Infinity : Math.max(3, piece.squares / (typeof from === "number" ? 2.6 : 1.7));
  const free = floor.cells.filter(isFree);
  const band = free.filter((cell) => floor.offCentre(cell) + 0.5 <= across / 2);
  let cells = band.length >= piece.squares ? band : free;
  if (from === "bow") cells = cells.toReversed();
  else if (from !== "stern") {
    const starts = [...cells.keys()].filter(
      (at) => cells[at]!.x !== cells[at - 1]?.x && at + piece.squares <= cells.length,
    );
    cells = cells.slice(
      cheapest(starts, (at) => Math.abs((cells[at]!.x + cells[at + piece.squares - 1]!.x + 1) / 2 - from)),
    );
  }
  const taken = take(cells, floor, piece, { bank, isCentred: floor.gangway < floor.deck.centre });
  give(taken, claimFor(piece, piece.of.room !== "ram"));
  // An odd square beside it, at the ship's side, is left to the curve of the hull.
  const odd = [...new Set(taken.map(({ x }) => x))].flatMap((x) => floor.column(x).filter(isFree));
  const isAtTheSide = (cell: Cell) => !floor.at(cell.x, cell.y - 1) || !floor.at(cell.x, cell.y + 1);
  const isFew = odd.length <= Math.max(2, piece.squares / 4) && odd.every(isAtTheSide);
  if (isFew && bank && forgo(bank, odd.length)) floor.remove(odd);
}

/** A long hold or store is divided by bulkheads, as the book says, against fire and leaks. */
function compartment(floor: Floor, piece: Piece, cells: Cell[]): void {
  if (piece.of.room !== "hold" && piece.of.room !== "supplies") return;
  const columns = grouped(cells, ({ x }) => x);
  const whole = [...columns.keys()]
    .filter((x) => columns.get(x)!.length === floor.column(x).length)
    .sort((a, b) => a - b);
  const parts = Math.ceil(whole.length / LONGEST);
  const bulkheads = upTo(parts)
    .slice(1)
    .map((part) => whole[Math.round((part * whole.length) / parts)]!);
  for (const from of bulkheads)
    give(
      cells.filter(({ x }) => x >= from),
      claimFor(piece, true),
    );
}

/** The large rooms, working in from both ends. The largest has what is left between them. */
function fill(floor: Floor, wide: Piece[], manner: Manner): void {
  const runs: Piece[][] = [];
  const hasCorridor = (piece: Piece) => isBerths(piece) && floor.depth > 1 && manner.berths !== "across";
  for (const piece of wide) {
    const last = runs.at(-1);
    if (last && (last[0]!.of === piece.of || (hasCorridor(piece) && hasCorridor(last[0]!)))) last.push(piece);
    else runs.push([piece]);
  }
  const wholes = runs.map((run) => ({ of: largestOf(run)!.of, squares: squaresIn(run) }));
  const bank = largestOf(wholes);
  if (!bank) return;
  const middle = wholes.indexOf(bank);
  const turns = [...runs.keys()];
  for (const at of [...turns.slice(0, middle), ...turns.slice(middle).reverse()]) {
    const [whole, free] = [wholes[at]!, floor.cells.filter(isFree)];
    const next = wholes[at + Math.sign(middle - at)]!;
    const necks = hasCorridor(whole) ? "taken" : hasCorridor(next) ? "left" : undefined;
    const cells = at === middle ? free : take(at < middle ? free : free.reverse(), floor, whole, { bank, necks });
    if (hasCorridor(whole)) fitQuarters(floor, runs[at]!, cells);
    else {
      give(cells, claimFor(whole, true));
      for (const patch of floor.patches(cells)) compartment(floor, whole, patch);
    }
  }
}

/** A stray square or two, or a scrap of corridor that leads nowhere, joins the room beside it if both can bear that. */
function tidy(floor: Floor): void {
  const patches = floor.patches();
  for (const patch of patches.filter(({ length }) => length <= STRAY)) {
    const claim = patch[0]!.claim!;
    const isCorridor = claim.use === "corridor";
    const isMore = (other: Cell[]) => other !== patch && other[0]!.claim === claim && other.length >= patch.length;
    if (isCorridor ? patch.some(({ y }) => y === floor.gangway) : !patches.some(isMore)) continue;
    const beside = patch.flatMap((cell) => floor.around(cell).map((next) => next.claim!));
    const taker = beside
      .filter((other) => other !== claim && other.of.room !== "lock" && (!isCorridor || other.use !== "room"))
      .sort((a, b) => b.of.squares - a.of.squares)
      .find(({ of }) => isCorridor || trade({ of: claim.of, squares: patch.length }, { of, squares: 0 }, patch.length));
    if (taker) give(patch, taker);
    else if (isCorridor && !beside.some(({ of }) => of.room === "lock")) give(patch, { of: claim.of, use: "washroom" });
  }
}

export function layOut(deck: Deck, pieces: Piece[], manner: Manner): Floor {
  const floor = new Floor(
    deck,
    pieces.some(({ of }) => !["hold", "supplies", "engines", "bombs"].includes(of.room)),
  );
  const { cells } = floor;
  const starts = new Map(pieces.map((piece, at) => [piece, squaresIn(pieces.slice(0, at))]));
  const xAt = (piece: Piece, share: number) => {
    const at = Math.min(cells.length - 0.01, starts.get(piece)! + piece.squares * share);
    const { x } = cells[Math.floor(at)]!;
    return x + (at - cells.indexOf(floor.column(x)[0]!)) / floor.column(x).length;
  };
  const isCentral = ({ of }: Piece) => ON_THE_CENTRE_LINE.includes(of.room);
  const others = pieces.filter((piece) => !isCentral(piece));
  const small = alongTheHull(others, floor, manner);
  const wide = others.filter((piece) => !small.includes(piece));
  const bank = largestOf(wide);

  const inner = (piece: Piece) => !isCentral(piece) || piece.of.room === "engines";
  const bow = pieces.slice(pieces.findLastIndex(inner) + 1);
  const stern = pieces.slice(0, Math.max(0, pieces.findIndex(inner)));
  const amidships = pieces.filter((piece) => isCentral(piece) && !bow.includes(piece) && !stern.includes(piece));
  const { middle, length } = floor.extent();
  const leeway = length * OUT_OF_BALANCE;
  const places = amidships.map((piece) => {
    const x = xAt(piece, 0.5) + manner.trim;
    return piece.of.room === "engines" ? Math.max(middle - leeway, Math.min(middle + leeway, x)) : x;
  });
  // Each kind of room has its usual side, so that a new room does not move the others.
  const sideOf = ({ of }: Piece, turn: number) => {
    const kind = keysOf(ROOMS).indexOf(of.room) + (of.room === "extra" ? turn : 0);
    return [kind, kind >> 1, turn, turn >> 1][manner.sides]!;
  };
  const rooms = small.flatMap((piece, turn) => {
    const count = roomsIn(piece);
    const pairs = Math.ceil(count / 2);
    return upTo(count).map((index): SideRoom => ({
      of: piece.of,
      squares: shareOf(piece.squares, count, index),
      x: xAt(piece, (Math.floor(index / 2) + 0.5) / pairs) + manner.shift,
      isPaired: count > 1,
      side: SIDES[(index + sideOf(piece, turn)) % 2]!,
    }));
  });

  for (const piece of bow.toReversed()) placeOnCentreLine(floor, piece, "bow", manner.isBroad, bank);
  for (const piece of stern) placeOnCentreLine(floor, piece, "stern", manner.isBroad, bank);
  amidships.forEach((piece, at) => placeOnCentreLine(floor, piece, places[at]!, manner.isBroad, bank));
  const turnOf = ({ of }: Piece) => (FIRST_CHOICE.includes(of.room) ? FIRST_CHOICE.indexOf(of.room) : 9);
  for (const room of rooms.sort((a, b) => turnOf(a) - turnOf(b)))
    give(siteFor(floor, room, bank!) ?? squeezeIn(floor, room), claimFor(room, false));
  fill(floor, wide, manner);
  tidy(floor);
  return floor;
}
