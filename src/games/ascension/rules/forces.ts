/** The ships of the Battle of Ascension, and their points. */
import { number, oneOf, TEXT, whole, YES_OR_NO, type Field, type Filled } from "../../../lib/fields/kinds";
import { sum, upTo } from "../../../lib/maths/numbers";
import { keysOf } from "../../../lib/records";
import type { Rules } from "./constants";
import { QUARTER } from "./space";
import { POINTS } from "./tables";

/** Their points are in the base game, which we do not have. */
export const UNPRICED = ["Freighter", "Cruiser", "Behemoth"] as const;
export const CLASSES = [...keysOf(POINTS.rows), ...UNPRICED];

export type ShipClass = (typeof CLASSES)[number];
export type Counts = Partial<Record<ShipClass, number>>;

export const HISTORICAL = {
  Moultrie: { "Missile Destroyer": 3, "Laser Escort": 6 },
  "Old Earth": { "Light Carrier": 5, Freighter: 3 },
} satisfies Record<string, Counts>;

/** A class with no price is listed in `unpriced`, so that it is not mistaken for free. */
export function fleetPoints(
  counts: Counts,
  rules: Rules,
  prices: Counts = {},
): { points: number; unpriced: ShipClass[] } {
  const priceOf = (name: ShipClass) => ({ ...prices, ...rules.points })[name];
  const present = CLASSES.filter((name) => counts[name]);
  return {
    points: sum(present.map((name) => counts[name]! * (priceOf(name) ?? 0))),
    unpriced: present.filter((name) => priceOf(name) === undefined),
  };
}

const inches = (label: string) => ({ label, kind: number({ min: -200, max: 200 }), blank: 0 }) as const;
const guns = (label: string) => ({ label, kind: whole(0, 100), blank: 0 }) as const;

export const STARSHIP_FIELDS = {
  name: { label: "Ship", kind: TEXT },
  side: { label: "Side", kind: oneOf(keysOf(HISTORICAL), { "Old Earth": ["earth"] }) },
  docked: { label: "Docked", kind: YES_OR_NO, blank: false },
  x: inches("Inches east"),
  y: inches("Inches north"),
  facing: { label: "Heading", kind: number({ min: 0, max: 360 }), blank: 0 },
  speed: { label: "Speed", kind: number({ min: 0, max: 100 }), blank: 0 },
  fore: guns("Beams fore"),
  starboard: guns("Beams starboard"),
  aft: guns("Beams aft"),
  port: guns("Beams port"),
  armour: { label: "Best armour arc", kind: QUARTER, optional: true },
} as const satisfies Record<string, Field>;

export type StarshipRow = Filled<typeof STARSHIP_FIELDS>;

const squadron = (count: number, name: string, place: (index: number) => Partial<StarshipRow>) =>
  upTo(count).map((index) => ({ name: `${name} ${index + 1}`, ...place(index) }));
const { Moultrie, "Old Earth": Earth } = HISTORICAL;

/** The historical forces. Where they start and how they are armed are house defaults. */
export const EXAMPLE_STARSHIPS: Partial<StarshipRow>[] = [
  ...squadron(Moultrie["Missile Destroyer"], "Destroyer", (index) => ({
    side: "Moultrie",
    x: -16,
    y: -2 - 3 * index,
    facing: 75,
    speed: 3,
    fore: 2,
    armour: "fore",
  })),
  ...squadron(Moultrie["Laser Escort"], "Escort", (index) => ({
    side: "Moultrie",
    x: -13,
    y: 1 - 2.5 * index,
    facing: 75,
    speed: 3,
    fore: 1,
  })),
  ...squadron(Earth["Light Carrier"], "Carrier", (index) => ({
    side: "Old Earth",
    x: 4 + 2 * index,
    y: 11 - 4 * index,
    facing: 60,
    speed: 1,
    port: 1,
    starboard: 1,
  })),
  ...squadron(Earth.Freighter, "Freighter", () => ({ side: "Old Earth", docked: true, facing: 90 })),
];
