import { BOOK } from "../rules/book";
import * as flyer from "../rules/ether/flyer";
import { NOT_NEGATIVE, YES_OR_NO } from "../rules/kinds";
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
