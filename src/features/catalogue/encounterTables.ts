/** The printed values of voyages and ship combat. */
import { MODIFIER, number, whole } from "../../lib/fields/kinds";
import type { Band } from "../../lib/maths/bands";
import { keysOf, mapValues, recordOf } from "../../lib/records";
import {
  constantValues,
  table,
  tableValues,
  type Authority,
  type HouseRules,
  type Measure,
} from "../../lib/rules/constants";
import { ADJUSTMENTS, CONTEST_TABLE } from "./contestTables";
import { inPart } from "./fittings";
import { COMPONENTS, ENGINES, worldbook } from "./source";

export const PROBLEMS = worldbook("3.8.1");

type Column = Measure & { value: number };

/** A table of one row. */
function across<Row extends string, Key extends string>(
  title: string,
  source: string,
  [row, label]: [Row, string],
  columns: Record<Key, Column>,
  note?: string,
  authority?: Authority,
) {
  const values = Object.values<Column>(columns).map(({ value }) => value);
  return table({ title, source, columns, rows: recordOf([[row, { label, values, note, authority, since: 2 }]]) });
}

const column = (label: string, value: number, unit: string, kind: Measure["kind"] = whole(1, 1000)) => ({
  label,
  value,
  unit,
  kind,
});
const modifier = (label: string, value: number) => column(label, value, "modifier", MODIFIER);
const difficulty = (label: string, value: number) => column(label, value, "Difficulty", whole(0, 100));
const effect = (label: string, value: number) => column(label, value, "Effect");

const ofPart = (column: Column, row: string, heading: string) => ({ ...column, ...inPart(row, heading) });

export const NAVIGATION = across(
  "Navigating",
  PROBLEMS,
  ["navigating", "Navigation"],
  {
    basic: difficulty("Basic", 6),
    least: difficulty("Least", 2),
    most: difficulty("Most", 10),
    spell: column("+1 for each", 12, "hours"),
    aWeek: modifier("A week", 2),
  },
  "The hours are those since the last check.",
);

export const COURSE = across("Navigating: the course", PROBLEMS, ["course", "The course"], {
  familiar: modifier("Familiar", -1),
  lunar: modifier("Earth-Moon run", -2),
  jupiter: modifier("By Jupiter", 2),
  rings: modifier("In the rings", 2),
  failed: modifier("Last failed", 2),
});

export const ABOARD = across("Navigating: the ship", PROBLEMS, ["aboard", "The ship"], {
  damaged: modifier("Damaged", 2),
  failedBabbage: modifier("Babbage failed", 2),
  unserviced: modifier("Unserviced", 2),
  noTelescope: modifier("No telescope", 2),
});

export const SERVICING = across("Servicing the engines", PROBLEMS, ["servicing", "Servicing"], {
  basic: difficulty("Basic", 8),
  anHourPushed: modifier("An hour pushed", 2),
  overloaded: modifier("Overloaded", 1),
  overworked: modifier("Overworked", 2),
  neglected: modifier("Neglected", 2),
});

export const HAZARDS = across("Meteors and lifeboats", worldbook("3.8.2, 3.3.1"), ["hazard", "Hazards"], {
  meteorDice: column("A meteor", 6, "dice", whole(1, 30)),
  partition: column("Partition", 10, "BODY"),
  bulkhead: column("Bulkhead", 15, "BODY"),
  machinery: column("Machinery", 15, "BODY"),
  lifeboatDays: column("Lifeboat", 20, "days for one", number({ min: 0, max: 1e6 })),
});

export const SHELLS = across(
  "Shells",
  COMPONENTS,
  ["shell", "Shells"],
  {
    cannon: ofPart(effect("Cannon", 25), "Pneumatic cannon", "Effect"),
    cannonIncendiary: ofPart(effect("Cannon, fire", 15), "Pneumatic cannon", "Incendiary"),
    eightInch: ofPart(effect("8-inch", 40), "8-inch gun", "Effect"),
    eightInchIncendiary: ofPart(effect("8-inch, fire", 30), "8-inch gun", "Incendiary"),
  },
  "Explosive, and then incendiary.",
);

export const FIGHTING = across("Bombs and speed", worldbook("3.3.1, 3.9"), ["fighting", "Ship combat"], {
  bomb: ofPart(effect("Bomb", 30), "1000 lb bomb", "Effect"),
  torpedo: effect("Torpedo", 25),
  advantage: column("+1 for each", 0.5, "g of lead", number({ min: 0.01, max: 1000 })),
});

const amount = (label: string, value: number, unit: string) => column(label, value, unit, number({ min: 0, max: 1e6 }));

export const ORDNANCE = across("Other weapons", worldbook("3.3.1, 3.7"), ["ordnance", "Other weapons"], {
  elephantGun: effect("Elephant gun", 9),
  elephantShell: effect("If explosive", 15),
  gatlingLuck: difficulty("Gatling's luck", 4),
  bombPrice: amount("New bomb", 300, "£"),
  torpedoPrice: amount("Torpedo", 1000, "£"),
});

export const REFITS = across("Crystals and cores", ENGINES, ["refit", "A refit"], {
  replacing: difficulty("Replacing", 8),
  replacingHours: amount("It takes", 6, "hours"),
  adjusting: difficulty("Adjusting", 7),
  adjustingHours: amount("That takes", 1, "hours"),
  coreLoss: amount("Cores lose", 0.5, "weeks a pip"),
});

export const MISHAPS = across("Upkeep, burns and landings", worldbook("3.3.1, 3.8.1"), ["mishap", "Mishaps"], {
  upkeep: difficulty("Upkeep", 5),
  cannonBurn: amount("Cannon burns", 0.5, "a pip"),
  eightInchBurn: amount("8-inch burns", 1, "a pip"),
  landingHits: column("Landing hits", 1, "dice", whole(0, 3)),
  landingEffect: column("Their Effect", 2, "dice", whole(1, 10)),
});

export const HARM = across(
  "Harm to a ship",
  worldbook("3.3.1, 3.8.1"),
  ["harm", "In play"],
  {
    hoursAstray: amount("Astray", 8, "hours a point"),
    plateInches: amount("Plate", 1, "inches"),
    armourInches: amount("Armour", 4, "inches"),
    usualBody: column("A person", 4, "BODY"),
  },
  "Time lost by a failed navigation, and what an incendiary must burn through.",
  "house default",
);

const wounds = (label: string, value: number) => column(label, value, "wounds", whole(0, 1000));

export const HURTS = across(
  "Harm to the crew",
  worldbook("3.9"),
  ["hurt", "Wounds"],
  {
    flesh: wounds("Flesh wound", 1),
    injury: wounds("Injury", 2),
    critical: column("Critical", 4, "wounds"),
    killed: column("Killed", 12, "wounds"),
    days: column("One heals in", 7, "days"),
  },
  "Wounds equal to a critical wound stop work.",
  "house default",
);

const year = (label: string, value: number) => column(label, value, "year", whole(1, 9999));

export const SEALS = across(
  "Firing in a vacuum",
  COMPONENTS,
  ["seals", "Seals"],
  {
    maxim: ofPart(year("Maxim, from", 1911), "Maxim gun", "Seals"),
    cannon: ofPart(year("Cannon, from", 1909), "Pneumatic cannon", "Seals"),
    eightInch: ofPart(year("8-inch, from", 1908), "8-inch gun", "Seals"),
    upkeep: difficulty("Upkeep", 8),
  },
  'For a Maxim the book says "after 1910".',
);

export const RAMMING = across("Ramming", worldbook("3.9.1"), ["ramming", "Ramming"], {
  "head-on": modifier("Head-on", 2),
  "side-on": modifier("Side-on", 1),
  overtaking: modifier("Overtaking", -1),
  evading: modifier("Evading", -4),
  equipped: modifier("Has a ram", 4),
});

const BANDS = { first: "First", second: "Second", third: "Third", fourth: "Fourth", fifth: "Fifth" };
export const BAND_KEYS = keysOf(BANDS);

const bandRow = (label: string, values: number[], kind: Measure["kind"], note?: string) => ({
  label,
  values,
  note,
  kinds: mapValues(BANDS, () => kind),
  since: 2,
});

export const RAY_AND_CRYSTALS = table({
  title: "The ray, and crystal life",
  source: worldbook("3.9, 3.3.3"),
  columns: mapValues(BANDS, (label) => ({ label, unit: "band", kind: MODIFIER })),
  rows: {
    rayMiles: bandRow("Magnetic ray, up to miles", [3, 6, 10, 15, 20], number({ min: 0, max: 1000 })),
    rayEffect: bandRow("Its Effect", [100, 75, 50, 25, 10], whole(0, 10_000)),
    crystalRoll: bandRow("Crystal life, 2D6 up to", [2, 4, 9, 11, 12], whole(1, 12), "Any higher roll is on schedule."),
    crystalLuck: bandRow("Months gained, in D6", [1, 0.5, 0, -0.5, -1], number({ min: -10, max: 10 })),
  },
});

export const VOYAGE_TABLES = [
  NAVIGATION,
  COURSE,
  ABOARD,
  SERVICING,
  HAZARDS,
  SHELLS,
  FIGHTING,
  RAMMING,
  RAY_AND_CRYSTALS,
  ORDNANCE,
  REFITS,
  MISHAPS,
  HARM,
  HURTS,
  CONTEST_TABLE,
  ADJUSTMENTS,
];

export function voyageConstants(house: HouseRules) {
  const { rayMiles, rayEffect, crystalRoll, crystalLuck } = tableValues(RAY_AND_CRYSTALS, house);
  return {
    house,
    contest: tableValues(CONTEST_TABLE, house).contest,
    ...constantValues(ADJUSTMENTS, house),
    navigating: {
      ...tableValues(NAVIGATION, house).navigating,
      ...tableValues(COURSE, house).course,
      ...tableValues(ABOARD, house).aboard,
    },
    servicing: tableValues(SERVICING, house).servicing,
    hazards: tableValues(HAZARDS, house).hazard,
    fighting: {
      ...tableValues(SHELLS, house).shell,
      ...tableValues(FIGHTING, house).fighting,
      ...tableValues(ORDNANCE, house).ordnance,
    },
    refits: tableValues(REFITS, house).refit,
    mishaps: tableValues(MISHAPS, house).mishap,
    harm: tableValues(HARM, house).harm,
    hurts: tableValues(HURTS, house).hurt,
    seals: tableValues(SEALS, house).seals,
    ramming: tableValues(RAMMING, house).ramming,
    rayBands: BAND_KEYS.map((band): Band => [rayMiles[band], rayEffect[band]]),
    crystalBands: BAND_KEYS.map((band): Band => [crystalRoll[band], crystalLuck[band]]),
  };
}

/** Each task checks its own table, so that a mistake in one stops neither the others nor the designing of ships. */
export type VoyageRules = ReturnType<typeof voyageConstants>;
