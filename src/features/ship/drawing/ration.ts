/** Shares a ship's squares among its spaces, so that each stays true to its volume. */
import { sum } from "../../../lib/maths/numbers";
import { grouped } from "../../../lib/records";
import { BERTHS, type Space } from "./rooms";

export interface Ration extends Space {
  /** The squares that its volume comes to, and the whole number that it has. */
  wanted: number;
  squares: number;
  /** Those that add up to one kind of room, including itself. */
  kin: Ration[];
}

/** A room may be out by a tenth, or by one square. This leaves a little to spare. */
const MOST_STRAIN = 0.95;

/** How much of that allowance it would use with `more` squares. */
function strainOf(ration: Ration, more: number): number {
  const strain = (all: Ration[]) => {
    const wanted = sum(all.map((each) => each.wanted));
    return Math.abs(sum(all.map(({ squares }) => squares)) + more - wanted) / Math.max(1, wanted / 10);
  };
  return ration.squares + more < 1 ? Infinity : Math.max(strain([ration]), strain(ration.kin));
}

/** Some of a space's squares, on one deck. */
export interface Piece {
  of: Ration;
  squares: number;
}

export const canTrade = (from: Piece, to: Piece, squares: number) =>
  squares === 0 ||
  (Math.min(from.squares - squares, to.squares + squares) >= 0 &&
    (from.of === to.of || Math.max(strainOf(from.of, -squares), strainOf(to.of, squares)) <= MOST_STRAIN));

/** Moves squares from one piece to another, if both can bear it. */
export function trade(from: Piece, to: Piece, squares: number): boolean {
  if (!canTrade(from, to, squares)) return false;
  for (const each of [from, from.of]) each.squares -= squares;
  for (const each of [to, to.of]) each.squares += squares;
  return true;
}

/** Takes squares from a piece and gives them to nothing, if it can bear that. */
export function forgo(piece: Piece, squares: number): boolean {
  if (piece.squares <= squares || strainOf(piece.of, -squares) > MOST_STRAIN / 2) return false;
  for (const each of [piece, piece.of]) each.squares -= squares;
  return true;
}

/** Every space gets at least one square, and together they get exactly `squares`. */
export function rationed(spaces: Space[], yardsInASquare: number, squares: number): Ration[] {
  const rations = spaces.map((space): Ration => {
    const wanted = space.volume / yardsInASquare;
    return { ...space, wanted, squares: Math.max(1, Math.floor(wanted)), kin: [] };
  });
  const kindOf = (each: Ration) => (each.room === "extra" ? each : BERTHS.includes(each.room) ? "berths" : each.room);
  for (const kin of grouped(rations, kindOf).values()) for (const each of kin) each.kin = kin;
  // Rounding down may leave several spaces of one kind too short between them.
  for (const each of rations.toSorted((a, b) => b.wanted - b.squares - (a.wanted - a.squares)))
    if (strainOf(each, 0) > MOST_STRAIN && strainOf(each, 1) < strainOf(each, 0)) each.squares++;
  for (let left = squares - sum(rations.map((each) => each.squares)); left !== 0; left -= Math.sign(left)) {
    const step = Math.sign(left);
    // Whichever is furthest short comes first, so long as the step leaves it within its allowance.
    const costs = rations.map((each) => {
      const strain = strainOf(each, step);
      return strain > MOST_STRAIN ? 9 + strain : strain - strainOf(each, 0) + strain / 2;
    });
    rations[costs.indexOf(Math.min(...costs))]!.squares += step;
  }
  return rations;
}
