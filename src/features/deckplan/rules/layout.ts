/**
 * Lays out one deck. The rooms on the centre line come first, then the small rooms along the hull. The large rooms
 * and the berths share what is left, from stern to bow.
 */
import { upTo } from "../../../lib/maths/numbers";
import type { Deck } from "../../ship/drawing/decks";
import { trade, type Piece } from "../../ship/drawing/ration";
import { BERTHS, ROOMS, type Room } from "../../ship/drawing/rooms";
import { largestOf, squaresIn } from "../../ship/drawing/stowage";
import { cheapest, Floor, give, isFree, shareOf, SIDES, type Cell, type Claim } from "./floor";
import { cabinsFor, fitQuarters } from "./quarters";
import { siteFor, squeezeIn, type SideRoom } from "./sideRooms";

const ON_THE_CENTRE_LINE: Room[] = ["ram", "airEngines", "control", "engines"];

/** Each of these is a room of its own. */
const ONE_BY_ONE: Room[] = ["lock", "boats", "strongRoom"];

/** These must touch the hull, so they choose first. */
const FIRST_CHOICE: Room[] = ["lock", "boats", "guns"];

/** The most of the berths' squares that their corridor may take. With more, cabins open off another room. */
const MOST_CORRIDOR = 0.45;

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
  return ONE_BY_ONE.includes(of.room) ? Math.min(count, squares) : 1;
}

/** Which pieces go along the hull. The others take the deck's whole width. */
function alongTheHull(pieces: Piece[], { depth, deck: { width } }: Floor): Piece[] {
  const isSmall = (piece: Piece) => {
    const each = piece.squares / roomsIn(piece);
    if (piece.of.room === "lock" || depth < 2) return piece.of.room === "lock" || each <= 2;
    if (isBerths(piece)) return piece.squares < 2.5 * depth;
    return ROOMS[piece.of.room].level && piece.of.room !== "bombs" ? each <= 7 * depth : each < 2 * width;
  };
  const small = new Set(pieces.filter(isSmall));
  const wide = () => pieces.filter((piece) => !small.has(piece));
  const berths = wide().filter(isBerths);
  const corridor = (squaresIn(berths) + squaresIn([...small])) / width;
  if (depth > 1 && corridor > MOST_CORRIDOR * squaresIn(berths) && berths.length < wide().length)
    for (const piece of berths) small.add(piece);
  // Something must be left to make the way between them.
  while (squaresIn(wide()) < (1.6 * squaresIn([...small])) / (width - 1)) {
    const others = [...small].filter(({ of }) => of.room !== "lock");
    if (others.length === 0 && wide().length > 0) break;
    small.delete(largestOf(others.filter(isBerths)) ?? largestOf(others) ?? largestOf([...small])!);
  }
  return [...small];
}

/** Takes squares column by column, and ends on a straight bulkhead if `bank` can make up the difference. */
function take(floor: Floor, free: Cell[], piece: Piece, bank: Piece | undefined, isCentred = false): Cell[] {
  const isStraight = (count: number) => count > 0 && count <= free.length && free[count]?.x !== free[count - 1]!.x;
  const steps = upTo(floor.deck.width).flatMap((step) => [step, -step]);
  steps.some((more) => isStraight(piece.squares + more) && bank && bank.squares > more && trade(bank, piece, more));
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
function placeOnCentreLine(floor: Floor, piece: Piece, from: "stern" | "bow" | number, bank?: Piece): void {
  const across = Math.max(3, piece.squares / (typeof from === "number" ? 2.6 : 1.7));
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
  give(take(floor, cells, piece, bank, true), claimFor(piece, piece.of.room !== "ram"));
}

/** The large rooms, working in from both ends. The largest has what is left between them. */
function fill(floor: Floor, wide: Piece[]): void {
  const runs: Piece[][] = [];
  const hasCorridor = (piece: Piece) => isBerths(piece) && floor.depth > 1;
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
    const cells = at === middle ? free : take(floor, at < middle ? free : free.reverse(), whole, bank);
    if (hasCorridor(whole)) fitQuarters(floor, runs[at]!, cells);
    else give(cells, claimFor(whole, true));
  }
}

/** A stray square or two joins the room beside it, if both can bear that. */
function tidy(floor: Floor): void {
  const patches = floor.patches();
  for (const patch of patches) {
    const claim = patch[0]!.claim!;
    const isStray = (other: Cell[]) => other !== patch && other[0]!.claim === claim && other.length >= patch.length;
    if (patch.length > 3 || !patches.some(isStray)) continue;
    const beside = patch
      .flatMap((cell) => floor.around(cell))
      .flatMap((cell) => (cell.claim === claim ? [] : cell.claim!));
    const taker = beside
      .filter(({ use, of }) => (use !== "room" || claim.use === "room" || !ROOMS[of.room].level) && of.room !== "lock")
      .sort((a, b) => b.of.squares - a.of.squares)
      .find(({ of, use }) => {
        if (use !== "room" && claim.use !== "room") return true;
        return trade({ of: claim.of, squares: patch.length }, { of, squares: 0 }, patch.length);
      });
    if (taker) give(patch, taker);
  }
}

export function layOut(deck: Deck, pieces: Piece[]): Floor {
  const floor = new Floor(deck);
  const { cells } = floor;
  const starts = new Map(pieces.map((piece, at) => [piece, squaresIn(pieces.slice(0, at))]));
  const xAt = (piece: Piece, share: number) => {
    const at = Math.min(cells.length - 0.01, starts.get(piece)! + piece.squares * share);
    const { x } = cells[Math.floor(at)]!;
    return x + (at - cells.indexOf(floor.column(x)[0]!)) / floor.column(x).length;
  };
  const isCentral = ({ of }: Piece) => ON_THE_CENTRE_LINE.includes(of.room);
  const others = pieces.filter((piece) => !isCentral(piece));
  const small = alongTheHull(others, floor);
  const wide = others.filter((piece) => !small.includes(piece));
  const bank = largestOf(wide);

  const inner = (piece: Piece) => !isCentral(piece) || piece.of.room === "engines";
  const bow = pieces.slice(pieces.findLastIndex(inner) + 1);
  const stern = pieces.slice(0, Math.max(0, pieces.findIndex(inner)));
  const amidships = pieces.filter((piece) => isCentral(piece) && !bow.includes(piece) && !stern.includes(piece));
  const places = amidships.map((piece) => xAt(piece, 0.5));
  const rooms = small.flatMap((piece, turn) => {
    const count = roomsIn(piece);
    const pairs = Math.ceil(count / 2);
    return upTo(count).map((index): SideRoom => ({
      of: piece.of,
      squares: shareOf(piece.squares, count, index),
      x: xAt(piece, (Math.floor(index / 2) + 0.5) / pairs),
      side: SIDES[(index + Object.keys(ROOMS).indexOf(piece.of.room) + (piece.of.room === "extra" ? turn : 0)) % 2]!,
    }));
  });

  for (const piece of bow.toReversed()) placeOnCentreLine(floor, piece, "bow", bank);
  for (const piece of stern) placeOnCentreLine(floor, piece, "stern", bank);
  amidships.forEach((piece, at) => placeOnCentreLine(floor, piece, places[at]!, bank));
  const turnOf = ({ of }: Piece) => (FIRST_CHOICE.includes(of.room) ? FIRST_CHOICE.indexOf(of.room) : 9);
  for (const room of rooms.sort((a, b) => turnOf(a) - turnOf(b)))
    give(siteFor(floor, room, bank!) ?? squeezeIn(floor, room), claimFor(room, false));
  fill(floor, wide);
  tidy(floor);
  return floor;
}
