/** A flyer's journey between two ports, at its Ether Speed. */
import { amountOf, type Damage } from "../../../features/campaign/rules/damage";
import type { Rules } from "./constants";
import { etherSpeedNeeded } from "./flyer";
import type { FlyerRow } from "./forces";
import { hasNoCrew, ITEMS } from "./lasting";
import type { EtherPort } from "./tables";

/** Why the rules do not allow it. A hit on the propellor costs Agility, and not Ether Speed. */
export function objectionsTo(flyer: FlyerRow, damage: Damage, from: EtherPort, to: EtherPort, rules: Rules): string[] {
  const { name, etherSpeed, crew } = flyer;
  const needed = etherSpeedNeeded(from, to, rules);
  const has = (key: keyof typeof ITEMS) => amountOf(damage, ITEMS[key]) > 0;
  return [
    etherSpeed < needed && `From ${from} to ${to} needs Ether Speed ${needed}, and ${name} has ${etherSpeed}.`,
    has("propellorDestroyed") && "Its propellor is destroyed.",
    has("boilerDestroyed") && "Its boiler is destroyed.",
    has("jetsOut") && "Its steering jets are out.",
    has("greenhouseLost") && "Its greenhouse is destroyed, so its air will not last.",
    hasNoCrew(crew, damage) && "It has no crew left.",
  ].filter((each) => each !== false);
}
