import { POINTS, fleetPoints as pointsOf } from "../rules/ascension/forces";
import * as space from "../rules/ascension/space";
import { ANY_NUMBER, COUNT, NOT_NEGATIVE, YES_OR_NO } from "../rules/kinds";
import { keysOf } from "../rules/records";
import { optional, read } from "./arguments";

/**
 * Inches that Ascension's gravity pulls a ship in a turn.
 * @customfunction ASCENSIONGRAVITY
 * @param height Inches above the planet's surface.
 */
export function ascensionGravity(height: unknown): number {
  return space.gravityAt(...read({ height }, NOT_NEGATIVE));
}

/**
 * A figure of the Battle of Ascension in real units.
 * @customfunction ASCENSIONSCALE
 * @param value The figure on the table.
 * @param measure "inches" gives km, "turns" minutes, "speed" km a second, and "thrust" g.
 */
export function ascensionScale(value: unknown, measure: unknown): number {
  const [amount, unit] = read({ value, measure }, NOT_NEGATIVE, space.SCALE_MEASURE);
  return amount * space.REAL_UNITS[unit];
}

/**
 * Least turn for the Mark order, in degrees. Negative is to port.
 * @customfunction MARKTURN
 * @param facing The marking ship's heading, in degrees clockwise from north.
 * @param bearing The enemy's bearing, in the same way.
 * @param quarter The quarter to present: "fore", "starboard", "aft" or "port".
 * @param defensive TRUE to put the enemy in the very middle of it. Default FALSE.
 */
export function markTurn(facing: unknown, bearing: unknown, quarter: unknown, defensive?: unknown): number {
  return space.markTurn(
    ...read({ facing, bearing, quarter, defensive }, ANY_NUMBER, ANY_NUMBER, space.QUARTER, optional(YES_OR_NO, false)),
  );
}

/**
 * Modifier to a drone strike group's attempts to hit.
 * @customfunction DRONEPENALTY
 * @param lineOfFire TRUE if any friendly carrier has a line of fire to the target.
 */
export function dronePenalty(lineOfFire: unknown): number {
  return space.dronePenalty(...read({ lineOfFire }, YES_OR_NO));
}

/**
 * Points of a fleet for the Battle of Ascension.
 * @customfunction FLEETPOINTS
 * @param laserEscorts Laser escorts.
 * @param mineEscorts Mine escorts.
 * @param spineEscorts Spine escorts.
 * @param missileDestroyers Missile destroyers.
 * @param spineDestroyers Spine destroyers.
 * @param multiRoleDestroyers Multi-role destroyers.
 * @param lightCarriers Light carriers.
 * @param otherPoints Points of any freighters, cruisers and behemoths, from the base game.
 */
export function fleetPoints(
  laserEscorts?: unknown,
  mineEscorts?: unknown,
  spineEscorts?: unknown,
  missileDestroyers?: unknown,
  spineDestroyers?: unknown,
  multiRoleDestroyers?: unknown,
  lightCarriers?: unknown,
  otherPoints?: unknown,
): number {
  const classes = keysOf(POINTS);
  const figures = read<number[]>(
    {
      laserEscorts,
      mineEscorts,
      spineEscorts,
      missileDestroyers,
      spineDestroyers,
      multiRoleDestroyers,
      lightCarriers,
      otherPoints,
    },
    ...classes.map(() => optional(COUNT, 0)),
    optional(NOT_NEGATIVE, 0),
  );
  return pointsOf(Object.fromEntries(classes.map((name, index) => [name, figures[index]]))).points + figures.at(-1)!;
}
