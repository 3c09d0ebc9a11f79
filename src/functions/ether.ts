import { BOOK } from "../rules/book";
import * as flyer from "../rules/ether/flyer";
import { rangeBetween } from "../rules/ether/hex";
import { NOT_NEGATIVE, number, POSITIVE, whole, YES_OR_NO } from "../rules/kinds";
import { optional, read } from "./arguments";

const NONE = optional(NOT_NEGATIVE, 0);

/**
 * Agility of an ether flyer in Space: 1889. The more Agile ship decides whether there is a fight.
 * @customfunction ETHERAGILITY
 * @param etherSpeed The flyer's Ether Speed.
 * @param pilotSkill The helmsman's Pilot Ether Flyer skill.
 * @param engineReliability Reliability of an analytical engine aboard. Default 0.
 * @param propellorDamage Damage value of all hits on the ether propellor. Default 0.
 * @param disabled TRUE if spinning, or without boiler or propellor. Default FALSE.
 */
export function etherAgility(
  etherSpeed: unknown,
  pilotSkill: unknown,
  engineReliability?: unknown,
  propellorDamage?: unknown,
  disabled?: unknown,
): number {
  return flyer.agility(
    ...read(
      { etherSpeed, pilotSkill, engineReliability, propellorDamage, disabled },
      NOT_NEGATIVE,
      NOT_NEGATIVE,
      NONE,
      NONE,
      optional(YES_OR_NO, false),
    ),
  );
}

/**
 * TRUE if an ether flyer is fast enough for a trip.
 * @customfunction ETHERREACH
 * @param etherSpeed The flyer's Ether Speed.
 * @param to "Mercury", "Venus", "Earth", "Mars" or "Earth orbit".
 * @param from Where the trip begins. Default "Earth".
 */
export function etherReach(etherSpeed: unknown, to: unknown, from?: unknown): boolean {
  const [speed, end, start] = read(
    { etherSpeed, to, from },
    NOT_NEGATIVE,
    flyer.ETHER_PORT,
    optional(flyer.ETHER_PORT, "Earth"),
  );
  return speed >= flyer.etherSpeedNeeded(start, end, BOOK);
}

/**
 * Minutes for an ether flyer to reach an Ether Speed from rest.
 * @customfunction ETHERMINUTES
 * @param etherSpeed The Ether Speed to reach.
 * @param acceleration Acceleration, in g. Default 1; warships manage 2.
 */
export function etherMinutes(etherSpeed: unknown, acceleration?: unknown): number {
  return flyer.minutesToReach(...read({ etherSpeed, acceleration }, NOT_NEGATIVE, optional(POSITIVE, 1)), BOOK);
}

/**
 * Days for an ether flyer to cross a distance.
 * @customfunction ETHERDAYS
 * @param millionMiles The distance, in millions of miles.
 * @param etherSpeed The flyer's Ether Speed.
 */
export function etherDays(millionMiles: unknown, etherSpeed: unknown): number {
  return flyer.etherDays(...read({ millionMiles, etherSpeed }, NOT_NEGATIVE, POSITIVE));
}

/**
 * Range between two hexes of the duel's map, each given as its two coordinates.
 * @customfunction HEXRANGE
 * @param fromQ First hex: steps from the origin in direction 3.
 * @param fromR First hex: steps from there in direction 4.
 * @param toQ Second hex: steps from the origin in direction 3.
 * @param toR Second hex: steps from there in direction 4.
 */
export function hexRange(fromQ: unknown, fromR: unknown, toQ: unknown, toR: unknown): number {
  const steps = number({ whole: true });
  const [q, r, otherQ, otherR] = read({ fromQ, fromR, toQ, toR }, steps, steps, steps, steps);
  return rangeBetween({ q, r }, { q: otherQ, r: otherR });
}

/**
 * Chance that one ether flyer rams another in the same hex.
 * @customfunction RAMODDS
 * @param evasion Movement Points that the target spends on evading. Default 0.
 */
export function ramOdds(evasion?: unknown): number {
  return flyer.ramOdds(...read({ evasion }, optional(whole(0), 0)));
}

/**
 * Hull hits that an ether flyer takes in a collision: on average, or for the die rolled.
 * @customfunction COLLISIONDAMAGE
 * @param otherHullSize Hull Size of the other ship.
 * @param die The die rolled. Leave it out for the average.
 */
export function collisionDamage(otherHullSize: unknown, die?: unknown): number {
  const [size, rolled] = read({ otherHullSize, die }, whole(1), optional<number | null>(whole(1, 6), null));
  return rolled === null ? flyer.averageCollisionHits(size) : flyer.collisionHits(size, rolled);
}

/**
 * Chance that an ether flyer is damaged by the wake of another.
 * @customfunction WAKEODDS
 * @param range Hexes dead astern of the flyer that thrusts.
 */
export function wakeOdds(range: unknown): number {
  return flyer.wakeOdds(...read({ range }, whole(1)));
}
