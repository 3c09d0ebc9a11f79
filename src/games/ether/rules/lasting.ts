/** The damage that outlasts a duel. The source says what each hit does. That it lasts until repaired is a house default. */
import { amountOf, HULL, type Damage } from "../../../features/campaign/rules/damage";
import { tidy } from "../../../lib/fields/kinds";
import { entriesOf } from "../../../lib/records";
import type { Flyer } from "./battle";
import type { DuelSetup, GunRow } from "./forces";

/** What the journal calls each, under Item. */
export const ITEMS = {
  crewLost: "Crew lost",
  officersHit: "Officers hit",
  propellorDamage: "Propellor damage",
  airscrewDamage: "Airscrew damage",
  propellorDestroyed: "Propellor destroyed",
  boilerDestroyed: "Boiler destroyed",
  jetsOut: "Jets out",
  greenhouseLost: "Greenhouse destroyed",
};

type Mounted = Pick<GunRow, "name" | "arc">;

/** It gives the gun's arc only if the flyer has a gun of that name with another. */
export function gunItem(guns: Mounted[], { name, arc }: Mounted): string {
  const namesakes = guns.filter((gun) => tidy(gun.name) === tidy(name));
  return `${namesakes[0]!.name.trim()}${namesakes.some((gun) => gun.arc !== arc) ? `, ${arc}` : ""} wrecked`;
}

/** What a flyer's damage changes as a duel begins. */
export function damaged({ damage, guns, hullBoxes, crew }: DuelSetup["flyers"][number]) {
  const amount = (key: keyof typeof ITEMS) => amountOf(damage, ITEMS[key]);
  const items = damage ? guns.map((gun) => gunItem(guns, gun)) : [];
  const isWrecked = (item: string, index: number) =>
    items.slice(0, index).filter((each) => each === item).length < amountOf(damage, item);
  return {
    wrecked: items.map(isWrecked),
    hullLeft: Math.max(0, hullBoxes - amountOf(damage, HULL)),
    crewLeft: Math.max(0, crew - amount("crewLost")),
    officersHit: amount("officersHit"),
    propellorDamage: amount("propellorDamage"),
    airscrewDamage: amount("airscrewDamage"),
    propellorDestroyed: amount("propellorDestroyed") > 0,
    boilerDestroyed: amount("boilerDestroyed") > 0,
    jetsOut: amount("jetsOut") > 0,
    greenhouseLost: amount("greenhouseLost") > 0,
  };
}

export function damageOf(flyer: Flyer): Damage {
  const counts = { ...flyer, crewLost: flyer.fate === "air" ? flyer.crew : flyer.crew - flyer.crewLeft };
  const damage: Damage = { [HULL]: flyer.hullBoxes - flyer.hullLeft };
  for (const [key, item] of entriesOf(ITEMS)) damage[item] = Number(counts[key]);
  for (const gun of flyer.guns) {
    const item = gunItem(flyer.guns, gun);
    damage[item] = (damage[item] ?? 0) + Number(gun.wrecked);
  }
  return damage;
}

export const hasNoCrew = (crew: number, damage: Damage) => amountOf(damage, ITEMS.crewLost) >= crew;
