/** What an ether flyer can do: Some Notes on the Ether. */
import type { Rules } from "../book";
import { oneOf } from "../kinds";
import { atEdge } from "../numbers";
import { keysOf } from "../records";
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
export function etherSpeedNeeded(from: EtherPort, to: EtherPort, rules: Rules): number {
  const speed = (port: EtherPort) => rules.etherPorts[port].etherSpeed;
  const planet = (port: EtherPort) => (port === "Earth orbit" ? "Earth" : port);
  if (from === to) return 0;
  if (planet(from) === planet(to)) return speed("Earth orbit");
  return Math.max(speed(planet(from)), speed(planet(to)));
}
