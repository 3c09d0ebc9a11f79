/** The side view divided into compartments, whose areas are in proportion to their volumes. */
import { sum } from "../../../lib/maths/numbers";
import type { Rules } from "../../catalogue/constants";
import type { Design } from "../rules/design";
import { mainDeckOf } from "./decks";
import { slices, type Polygon } from "./polygon";
import type { Piece } from "./ration";
import { ROOMS, type Room, type Space } from "./rooms";
import { squaresIn, stowageOf } from "./stowage";

export interface Compartment extends Omit<Space, "lines"> {
  outline: Polygon;
}

/** Less than this share of the ship is too small to draw. */
const LEAST = 1e-5;

/** At either end of the main deck, these take the hull's whole depth. */
const AT_THE_ENDS: Room[] = ["ram", "airEngines", "control"];

const volumeOf = ({ of, squares }: Piece) => (of.volume * squares) / of.squares;
const volumeIn = (pieces: Piece[]) => sum(pieces.map(volumeOf));

/** A piece's share of its space's parts, such that the shares add up. */
function countIn(piece: Piece, all: Piece[]): number {
  const before = squaresIn(all.slice(0, all.indexOf(piece)).filter(({ of }) => of === piece.of));
  const countTo = (squares: number) => Math.round((piece.of.count * squares) / piece.of.squares);
  return countTo(before + piece.squares) - countTo(before);
}

export function compartmentsOf(design: Design, rules: Rules, side: Polygon): Compartment[] {
  const stowed = stowageOf(design, rules).decks.map(({ pieces }) => pieces);
  const all = stowed.flat();
  const decks = stowed.map((pieces) => pieces.filter((piece) => volumeOf(piece) > volumeIn(all) * LEAST));
  const main = decks[mainDeckOf(decks)]!;
  const isInside = ({ of }: Piece) => !AT_THE_ENDS.includes(of.room);
  const bow = main.splice(main.findLastIndex(isInside) + 1);
  const stern = main.splice(0, main.findIndex(isInside));
  // From stern to bow, each bay from top to bottom, and each of its rows from stern to bow.
  const bays = [[stern], decks.toReversed(), [bow]]
    .map((rows) => rows.filter(({ length }) => length > 0))
    .filter(({ length }) => length > 0);
  return slices(
    side,
    0,
    bays.map((rows) => volumeIn(rows.flat())),
  ).flatMap((bay, at) =>
    slices(bay, 1, bays[at]!.map(volumeIn)).flatMap((row, level) => {
      const pieces = bays[at]![level]!;
      return slices(row, 0, pieces.map(volumeOf)).map((outline, index) => {
        const piece = pieces[index]!;
        const { room } = piece.of;
        const { label } = room === "extra" ? piece.of : ROOMS[room];
        return { room, label, volume: volumeOf(piece), count: countIn(piece, all), outline };
      });
    }),
  );
}
