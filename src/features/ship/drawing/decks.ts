/** A hull's decks, as squares of one yard. x runs from stern to bow, and y from port to starboard. */
import { greatestOf, sum, upTo } from "../../../lib/maths/numbers";
import type { Hull } from "../../catalogue/shipTables";
import { dimensionsOf, halfBreadthAt } from "./hullForm";
import type { Point } from "./polygon";

export const FEET_IN_A_YARD = 3;

/** In yards. */
export const LEAST_HEADROOM = 2;

/** The widths of the decks, lowest first, for ever larger ships. Odd widths leave a row for a central corridor. */
const SECTIONS = [
  [2],
  [3],
  [5],
  [3, 5],
  [5, 5],
  [7, 7],
  [5, 7, 7],
  [7, 9, 7],
  [7, 9, 9, 7],
  [9, 11, 11, 9],
  [9, 11, 13, 11, 9],
  [11, 13, 15, 15, 13, 11],
  [11, 15, 17, 17, 17, 15, 11],
];

/** The yards from the outermost squares to the plating, and the share of the length that the lowest deck loses. */
const FIT: Record<Hull, { margin: number; shorter: number }> = {
  cigar: { margin: 0.5, shorter: 0.28 },
  cylinder: { margin: 0.2, shorter: 0.13 },
  brick: { margin: 0.2, shorter: 0.06 },
};

export interface Deck {
  /** In squares, at its widest. */
  width: number;
  /** Its outline: see `halfBreadthAt`. */
  stern: number;
  bow: number;
  half: number;
  /** The y of the centre line. */
  centre: number;
  /** Column by column. */
  squares: Point[];
}

/** The one deck that runs the ship's whole length. */
export const mainDeckOf = ({ length }: readonly unknown[]) => Math.floor(length / 2);

/** Ends the columns with two squares on the centre line, for a ram. They run on into the point if there is room. */
function pointed(used: Point[][], step: number, columns: number): Point[][] {
  const middleOf = (column: Point[]) => column[Math.floor(column.length / 2)]!;
  const [x, y] = middleOf(used.at(-1)!);
  const hasRoom = x + step >= 0 && x + step < columns;
  const root = hasRoom ? x : x - step;
  return [...used.slice(0, hasRoom ? -1 : -2), [[root, y]], [[root + step, y]]];
}

function decksFor(hull: Hull, length: number, widths: number[], rams: number): Deck[] {
  const [main, beam, columns] = [mainDeckOf(widths), greatestOf(widths), Math.ceil(length)];
  const { margin, shorter } = FIT[hull];
  return widths.map((width, level) => {
    const stern = (columns - length * (1 - shorter * (Math.abs(level - main) / (main || 1)) ** 2)) / 2;
    const deck = { width, stern, bow: columns - stern, half: width / 2 + margin, centre: beam / 2 };
    const all = upTo(columns).map((x) => {
      const reach = Math.min(width / 2, halfBreadthAt(hull, deck, x), halfBreadthAt(hull, deck, x + 1));
      return upTo(beam).flatMap((y): Point[] => (Math.abs(y + 0.5 - deck.centre) + 0.5 <= reach ? [[x, y]] : []));
    });
    // A point that is one square wide is no use as a room, beyond its first square.
    const isWide = (x: number) => (all[x]?.length ?? 0) > 1;
    const isUsed = (x: number) => isWide(x) || (level === main && (isWide(x - 1) || isWide(x + 1)));
    let used = all.filter(({ length }, x) => length > 0 && isUsed(x));
    const points = level === main && width > 2 && used.length > 4 ? rams : 0;
    if (points > 0) used = pointed(used, 1, columns);
    if (points > 1) used = pointed(used.toReversed(), -1, columns).reverse();
    return { ...deck, squares: used.flat() };
  });
}

export const squaresOn = (decks: Deck[]) => sum(decks.map(({ squares }) => squares.length));

/** The most decks that leave headroom, when a hull of one `volume` must hold `needed` cubic yards. */
export function decksOf(hull: Hull, volume: number, needed: number, rams: number): Deck[] {
  const length = dimensionsOf(hull, volume).length / FEET_IN_A_YARD;
  const fits = (decks: Deck[]) => squaresOn(decks) * LEAST_HEADROOM <= needed;
  let decks = decksFor(hull, length, SECTIONS[0]!, rams);
  for (const widths of SECTIONS.slice(1)) {
    const larger = decksFor(hull, length, widths, rams);
    if (!fits(larger)) break;
    decks = larger;
  }
  // The smallest ships do not fill even the narrowest deck to its ends.
  const { squares, width } = decks[0]!;
  for (let end = 0; !fits(decks) && squares.length > 2 * width; end++) squares.splice(end % 2 ? -width : 0, width);
  return decks;
}
