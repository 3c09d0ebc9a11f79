/** A small deck has little room for error, so a few other ways to lay it out are tried. */
import type { Deck } from "../../ship/drawing/decks";
import type { Piece } from "../../ship/drawing/ration";
import { faultsOf } from "./faults";
import type { Floor } from "./floor";
import { layOut, USUAL, type Manner } from "./layout";

/** Each is tried in turn, on top of those that helped. */
const CHANGES: Partial<Manner>[] = [
  { isBroad: true },
  { shift: 1 },
  { shift: -1 },
  { sides: 1 },
  { sides: 2 },
  { sides: 3 },
  { fewCabins: 4 },
  { trim: 1 },
  { trim: -1 },
  { isSpacious: true },
  { berths: "corridor", fewCabins: 0 },
  { berths: "side" },
  { berths: "across" },
  { shift: 2 },
  { shift: -2 },
];

/** A change must cure this much, so that a ship keeps its layout while its design is adjusted. */
const WORTHWHILE = 2.5;

/** Decks with fewer squares than each of these go through the changes once more. */
const ROUNDS = [260, 135, 60];

export function bestLayout(deck: Deck, pieces: Piece[]): Floor {
  // A layout trades squares between spaces, and the other decks must see only the trades of the one that is kept.
  const tallies = () => pieces.map(({ of }) => of.squares);
  const restore = (kept: number[]) => pieces.forEach(({ of }, at) => (of.squares = kept[at]!));
  const before = tallies();
  const tried = (manner: Manner) => {
    restore(before);
    const floor = layOut(
      deck,
      pieces.map((piece) => ({ ...piece })),
      manner,
    );
    return { manner, floor, after: tallies(), faults: faultsOf(floor, pieces) };
  };
  let best = tried(USUAL);
  const seen = new Set([JSON.stringify(USUAL)]);
  for (const change of ROUNDS.flatMap((most) => (deck.squares.length < most ? CHANGES : []))) {
    const manner = { ...best.manner, ...change };
    if (best.faults < WORTHWHILE || seen.has(JSON.stringify(manner))) continue;
    seen.add(JSON.stringify(manner));
    const next = tried(manner);
    if (next.faults <= best.faults - WORTHWHILE) best = next;
  }
  restore(best.after);
  return best.floor;
}
