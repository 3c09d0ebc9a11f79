/** What an ether flyer can do: Some Notes on the Ether. */
import { chanceOfAtMost, FACES } from "../../../lib/dice/odds";
import { oneOf } from "../../../lib/fields/kinds";
import { atEdge, sum, upTo } from "../../../lib/maths/numbers";
import { keysOf } from "../../../lib/records";
import { FEET_IN_A_MILE, ONE_G, SECONDS_IN_A_DAY } from "../../../lib/text/units";
import type { Rules } from "./constants";
import { ETHER_PORTS, type EtherPort } from "./tables";

export const ETHER_PORT = oneOf(keysOf(ETHER_PORTS.rows), { Earth: ["the earth"], "Earth orbit": ["orbit"] });

/** `reliability` is an analytical engine's. A flyer is `disabled` while spinning, or without boiler or propellor. */
export function agility(
  etherSpeed: number,
  pilotSkill: number,
  reliability: number,
  propellorDamage: number,
  disabled: boolean,
): number {
  return disabled ? 0 : Math.max(0, etherSpeed + pilotSkill + reliability - propellorDamage);
}

/** Positive if the first is the more Agile, 0 on a tie. */
export function agilityLead(first: number, second: number): number {
  return atEdge(first - second);
}

/** A trip must match the speed of both its ends. Between Earth and its own orbit, escaping is enough. */
export function portsToMatch(from: EtherPort, to: EtherPort): EtherPort[] {
  const planet = (port: EtherPort) => (port === "Earth orbit" ? "Earth" : port);
  if (from === to) return [];
  return planet(from) === planet(to) ? ["Earth orbit"] : [planet(from), planet(to)];
}

export const etherSpeedNeeded = (from: EtherPort, to: EtherPort, rules: Rules) =>
  Math.max(0, ...portsToMatch(from, to).map((port) => rules.etherPorts[port].etherSpeed));

/** Ether Speed 1 is a million miles a day, judging by the planets' speeds. */
export function etherDays(millionMiles: number, etherSpeed: number): number {
  return millionMiles / etherSpeed;
}

export function minutesToReach(etherSpeed: number, acceleration: number): number {
  const feetASecond = (etherSpeed * 1e6 * FEET_IN_A_MILE) / SECONDS_IN_A_DAY;
  return feetASecond / (acceleration * ONE_G) / 60;
}

export function ramOdds(evasion: number, rules: Rules): number {
  return chanceOfAtMost(rules.ramRoll - evasion);
}

/** One hull hit on a roll under the other ship's Hull Size. Each 6 that the size exceeds is a sure hit, and the roll is against the rest. */
export function collisionHits(otherHullSize: number, die: number): number {
  const sureHits = Math.floor((otherHullSize - 1) / FACES);
  return sureHits + Number(die < otherHullSize - sureHits * FACES);
}

export function averageCollisionHits(otherHullSize: number): number {
  return sum(upTo(FACES).map((face) => collisionHits(otherHullSize, face + 1))) / FACES;
}

/** The lowest roll on which a wake does damage, 1 and 2 hexes directly behind. */
export const wakeRolls = (rules: Rules) => [rules.nearWakeRoll, rules.farWakeRoll];

export function wakeOdds(range: number, rules: Rules): number {
  const roll = wakeRolls(rules)[range - 1];
  return roll === undefined ? 0 : 1 - chanceOfAtMost(roll - 1);
}
