/** Where the moving flyer can end its move, and the thrusts and turns that take it there. */
import { wakeOf, whyNotThrust, whyNotTurn, type Battle, type Flyer } from "./battle";
import { AT_REST, isSame, plus, rangeBetween, stepIn, turned, type Hex } from "./hex";

export interface Course {
  /** What it adds to the flyer's velocity. No two courses have the same `thrust` and `facing`. */
  thrust: Hex;
  facing: number;
  /** A Movement Point each. */
  moves: ("thrust" | "port" | "starboard")[];
  /** The flyers that its wake crosses. */
  shaken: Flyer[];
}

/** In hexes. With more, the hexes would be too small to click, so a longer move begins with the Thrust button. */
export const LONGEST_COURSE = 4;

/** Each takes the fewest points and, among equals, shakes the fewest flyers. The first is to make no change. */
export function coursesOf({ moving, flyers, rules }: Battle): Course[] {
  if (!moving) return [];
  const { flyer, points } = moving;

  function extend(course: Course): Course[] {
    const { thrust, facing, moves, shaken } = course;
    const left = points - moves.length;
    const wake = wakeOf({ at: rules.thrustMovesAtOnce ? plus(flyer.at, thrust) : flyer.at, facing });
    const astern = flyers.filter(
      (other) => other !== flyer && !other.fate && wake.some((hex) => isSame(hex, other.at)),
    );
    const ahead: Course = {
      thrust: plus(thrust, stepIn(facing)),
      facing,
      moves: [...moves, "thrust"],
      shaken: [...new Set([...shaken, ...astern])],
    };
    const turns: Course[] = [
      { ...course, facing: turned(facing, -1), moves: [...moves, "port"] },
      { ...course, facing: turned(facing, 1), moves: [...moves, "starboard"] },
    ];
    const mayThrust = !whyNotThrust(flyer, left) && rangeBetween(ahead.thrust, AT_REST) <= LONGEST_COURSE;
    return [...(mayThrust ? [ahead] : []), ...(whyNotTurn(flyer, left) ? [] : turns)];
  }

  const found = new Map<string, Course>();
  const keyOf = ({ thrust, facing }: Course) => `${thrust.q} ${thrust.r} ${facing}`;
  let latest: Course[] = [{ thrust: AT_REST, facing: flyer.facing, moves: [], shaken: [] }];
  while (latest.length > 0) {
    latest = latest
      .toSorted((a, b) => a.shaken.length - b.shaken.length)
      .filter((course) => !found.has(keyOf(course)) && found.set(keyOf(course), course))
      .flatMap(extend);
  }
  return [...found.values()];
}
