/** Where a brief may send a ship: the places of the travel tables, and two that the book's own ships serve. */
import { choice } from "../../../../core/kinds";
import { PLACE, type Place } from "../travel/journey";

/** Millions of miles from the Sun. A house default. */
const CERES_ORBIT = 257;

export type Port = Place | "Ceres" | "Ganymede";

const BEYOND: Partial<Record<Place, [Port, string, ...string[]][]>> = {
  Mars: [["Ceres", "Ceres", "the asteroids", "asteroids", "the asteroid belt", "asteroid belt"]],
  Jupiter: [["Ganymede", "Ganymede"]],
};

export const PORT = choice<Port>(
  ...PLACE.options.flatMap(({ value, word, spellings }) => [
    [value, word, ...spellings] as const,
    ...(BEYOND[value] ?? []),
  ]),
);

/** A place of the tables, or an orbit. A moon is where its planet is. */
export function placeOf(port: Port): Place | number {
  return port === "Ceres" ? CERES_ORBIT : port === "Ganymede" ? "Jupiter" : port;
}
