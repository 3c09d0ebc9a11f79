/** What goes on each deck, from stern to bow. The cutaway shows this from the side, and the deck plan from above. */
import { sum } from "../../../lib/maths/numbers";
import type { Rules } from "../../catalogue/constants";
import { shapeOf } from "../rules/catalogued";
import { componentLines } from "../rules/components";
import type { Design } from "../rules/design";
import { decksOf, LEAST_HEADROOM, mainDeckOf, squaresOn, type Deck } from "./decks";
import { rationed, trade, type Piece, type Ration } from "./ration";
import { FROM_THE_KEEL, ROOMS, spacesOf, type Space } from "./rooms";

/** In cubic yards. A larger ship is stowed as a model of this size, which is enough for its cutaway. */
export const LARGEST = 20_000;

/** That of a control room and a pair of engines. Only house rules make a ship smaller. */
const SMALLEST = 32;

/** The way into a ship with no air lock. The book gives it no volume. */
export const HATCH: Space = { room: "lock", label: "Hatch", volume: 0, count: 1, lines: [] };

/** Fewer squares than this, cut off from the rest of their space, make a poor room. */
const SCRAP = 6;

export interface Stowage {
  /** In yards. */
  deckHeight: number;
  /** Lowest first. */
  decks: (Deck & { pieces: Piece[] })[];
}

export const squaresIn = (pieces: Piece[]) => sum(pieces.map(({ squares }) => squares));

export const largestOf = (pieces: Piece[]): Piece | undefined => pieces.toSorted((a, b) => b.squares - a.squares)[0];

/** Each space goes on its own deck if it has one. The rest fill the ship from the keel up. */
function poured(rations: Ration[], decks: Deck[]): Piece[][] {
  const levels = { lowest: 0, main: mainDeckOf(decks), top: decks.length - 1 };
  const pieces = decks.map((): Piece[] => []);
  const freeOn = (level: number) => decks[level]!.squares.length - squaresIn(pieces[level]!);
  const homeOf = ({ room, squares }: Ration) => (room === "extra" && squares < 2 * SCRAP ? "main" : ROOMS[room].level);
  const turnOf = (each: Ration) =>
    each.room === "control" ? -3 : each.room === "engines" ? -2 : homeOf(each) ? -1 : FROM_THE_KEEL.indexOf(each.room);
  for (const of of rations.toSorted((a, b) => turnOf(a) - turnOf(b))) {
    const home = levels[homeOf(of) ?? "lowest"];
    let left = of.squares;
    for (const level of [...decks.keys()].sort((a, b) => Math.abs(a - home) - Math.abs(b - home))) {
      const squares = Math.min(left, freeOn(level));
      if (squares > 0) pieces[level]!.push({ of, squares });
      left -= squares;
    }
  }
  return pieces;
}

/** A scrap goes to its neighbour, or else joins the rest of its space in exchange for something larger. */
function tidyScraps(decks: Piece[][], widths: number[]): void {
  for (const [level, pieces] of decks.entries())
    for (const scrap of [...pieces]) {
      const { of, squares } = scrap;
      const other = decks.find(
        (deck) => deck !== pieces && deck.some((each) => each.of === of && each.squares >= squares),
      );
      if (!other || squares === 0 || squares >= Math.max(SCRAP, 2 * widths[level]!)) continue;
      const neighbour = largestOf(pieces.filter((each) => each !== scrap));
      if (neighbour && trade(scrap, neighbour, squares)) continue;
      const giver = largestOf(other.filter((each) => each.of !== of && !ROOMS[each.of.room].level));
      if (!giver || giver.squares < squares + SCRAP || ["hold", "supplies"].includes(of.room)) continue;
      giver.squares -= squares;
      other.find((each) => each.of === of)!.squares += squares;
      scrap.of = giver.of;
    }
}

/** The engines go in the middle, and divide whatever is there if it is large enough. */
function balanced(pieces: Piece[], width: number): Piece[] {
  const engines = pieces.filter(({ of }) => of.room === "engines");
  const others = pieces.filter((piece) => !engines.includes(piece));
  if (engines.length === 0) return others;
  let aft = Math.round(squaresIn(others) / 2);
  const [before, after]: [Piece[], Piece[]] = [[], []];
  for (const { of, squares } of others) {
    const canDivide = !ROOMS[of.room].level && Math.min(aft, squares - aft) >= Math.max(SCRAP, 2.4 * width);
    if (canDivide) {
      before.push({ of, squares: aft });
      after.push({ of, squares: squares - aft });
    } else (aft > squares / 2 && of.room !== "control" && after.length === 0 ? before : after).push({ of, squares });
    aft -= squares;
  }
  return [...before, ...engines, ...after];
}

function inOrder(pieces: Piece[], rations: Ration[], width: number): Piece[] {
  const ordered = rations
    .map((of) => ({ of, squares: squaresIn(pieces.filter((piece) => piece.of === of)) }))
    .filter(({ squares }) => squares > 0);
  const rams = ordered.find(({ of, squares }) => of.room === "ram" && of.count > 1 && squares > 1);
  if (rams) {
    ordered.unshift({ of: rams.of, squares: Math.floor(rams.squares / 2) });
    rams.squares = Math.ceil(rams.squares / 2);
  }
  return balanced(ordered, width);
}

export function stowageOf(design: Design, rules: Rules): Stowage {
  const spaces = spacesOf(componentLines(design, rules)).filter(({ volume }) => volume > 0);
  if (!spaces.some(({ room }) => room === "lock")) {
    const order = Object.keys(ROOMS);
    spaces.splice(spaces.filter(({ room }) => order.indexOf(room) < order.indexOf("lock")).length, 0, HATCH);
  }
  const volume = sum(spaces.map((space) => space.volume));
  const scale = Math.min(1, LARGEST / volume);
  const neededAt = (height: number) => sum(spaces.map((space) => Math.max(space.volume * scale, height)));
  const needed = neededAt(LEAST_HEADROOM);
  // A crowd of tiny parts, at a square each, needs a longer hull than their volume gives.
  const rams = sum(spaces.map(({ room, count }) => (room === "ram" ? count : 0)));
  const decks = decksOf(shapeOf(design), Math.max(volume * scale, needed * 0.8, SMALLEST), needed, rams);
  const squares = squaresOn(decks);
  const deckHeight = Math.max(1, Math.round((20 * neededAt(needed / squares)) / squares)) / 20;
  const rations = rationed(spaces, deckHeight / scale, squares);
  const pieces = poured(rations, decks);
  tidyScraps(
    pieces,
    decks.map(({ width }) => width),
  );
  return {
    deckHeight,
    decks: decks.map((deck, level) => ({ ...deck, pieces: inOrder(pieces[level]!, rations, deck.width) })),
  };
}
