/** Positions in the Battle of Ascension, in inches from the planet's centre. Headings are degrees clockwise from north. */
import { oneOf } from "../../../lib/fields/kinds";
import { inBand } from "../../../lib/maths/bands";
import { atEdge } from "../../../lib/maths/numbers";
import { keysOf } from "../../../lib/records";
import type { Rules } from "./constants";

export interface Point {
  x: number;
  y: number;
}

export const STANDARD_G = 9.80665;
export const SCALE_MEASURE = oneOf(["inches", "turns", "speed", "thrust"]);

/** The real size of each game unit: km, minutes, km a second and g. */
export function realUnits({ kilometresAnInch, minutesATurn }: Rules) {
  const seconds = minutesATurn * 60;
  return {
    inches: kilometresAnInch,
    turns: minutesATurn,
    speed: kilometresAnInch / seconds,
    thrust: (kilometresAnInch * 1000) / seconds ** 2 / STANDARD_G,
  };
}

const CENTRE: Point = { x: 0, y: 0 };

export const added = (a: Point, b: Point, times = 1): Point => ({ x: a.x + b.x * times, y: a.y + b.y * times });
export const lengthOf = ({ x, y }: Point) => Math.hypot(x, y);
export const headingOf = ({ x, y }: Point) => ((Math.atan2(x, y) * 180) / Math.PI + 360) % 360;

export function along(heading: number, inches: number): Point {
  return { x: inches * Math.sin((heading * Math.PI) / 180), y: inches * Math.cos((heading * Math.PI) / 180) };
}

export function gravityAt(height: number, rules: Rules): number {
  return inBand(rules.gravityBands, atEdge(height)) ?? 0;
}

/** A ship's velocity once the Gravity Phase has pulled it towards the centre. */
export function pulled(at: Point, velocity: Point, rules: Rules): Point {
  return added(velocity, at, -gravityAt(lengthOf(at) - rules.planetRadius, rules) / lengthOf(at));
}

/** The station's position after this many drifts. It starts due north. */
export function stationAfter(drifts: number, { stationSpeed, stationOrbit }: Rules): Point {
  return along((((drifts * stationSpeed) / stationOrbit) * 180) / Math.PI, stationOrbit);
}

function nearestOnLine(point: Point, from: Point, to: Point): Point {
  const [line, offset] = [added(to, from, -1), added(point, from, -1)];
  const share = Math.min(1, Math.max(0, (offset.x * line.x + offset.y * line.y) / (lengthOf(line) ** 2 || 1)));
  return added(from, line, share);
}

const distanceToLine = (point: Point, from: Point, to: Point) =>
  lengthOf(added(point, nearestOnLine(point, from, to), -1));

/** Checks the whole drift, so that a fast ship cannot pass through the planet. */
export function strikesPlanet(from: Point, to: Point, rules: Rules): boolean {
  return atEdge(distanceToLine(CENTRE, from, to)) <= rules.planetRadius;
}

/** Where on such a drift to mark the impact, since its end may lie beyond the planet. */
export const impactOf = (from: Point, to: Point) => nearestOnLine(CENTRE, from, to);

export function touchesCable(at: Point, drifts: number, rules: Rules): boolean {
  return atEdge(distanceToLine(at, CENTRE, stationAfter(drifts, rules))) <= rules.baseWidth / 2;
}

/** Where a coasting ship will be after each of the coming drifts. This turn's gravity is already in its velocity. */
export function comingPath(
  at: Point,
  velocity: Point,
  turns: number,
  rules: Rules,
): { points: Point[]; impact: boolean } {
  const next = added(at, velocity);
  const impact = strikesPlanet(at, next, rules);
  if (impact || turns <= 1) return { points: [next], impact };
  const rest = comingPath(next, pulled(next, velocity, rules), turns - 1, rules);
  return { ...rest, points: [next, ...rest.points] };
}

/** The middle of each quarter, clockwise from the bow. */
export const QUARTERS = { fore: 0, starboard: 90, aft: 180, port: 270 };
export const QUARTER = oneOf(keysOf(QUARTERS));
const HALF_A_QUARTER = 45;

/** Degrees to turn, negative to port, to put an enemy in a quarter: anywhere in it, or at its centre. */
export function markTurn(facing: number, bearing: number, quarter: keyof typeof QUARTERS, centred: boolean): number {
  const turn = ((((bearing - QUARTERS[quarter] - facing + 180) % 360) + 360) % 360) - 180;
  return centred ? turn : Math.sign(turn) * Math.max(0, Math.abs(turn) - HALF_A_QUARTER) + 0;
}

/** A strike group's modifier to hit. There is none if any friendly carrier has a line of fire to the target. */
export function dronePenalty(carrierHasLineOfFire: boolean, rules: Rules): number {
  return carrierHasLineOfFire ? 0 : rules.dronesOutOfSight;
}
