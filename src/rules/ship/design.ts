/** A design: what the designer chooses, and what each choice accepts. */
import { AMOUNT, type HouseRules } from "../figures";
import { choice, COUNT, fill, number, oneOf, TEXT, whole, type Field, type Filled } from "../kinds";
import { keysOf } from "../records";
import { ENGINE_MAKES, HULL_WEIGHTS, YEAR } from "./tables";

export const HULL = oneOf(keysOf(HULL_WEIGHTS.rows), {
  cigar: ["cigar-shaped", "cigar shaped"],
  cylinder: ["cylindrical"],
  brick: ["flying brick", "brick-shaped", "brick shaped", "military", "prism"],
});

export const ENGINE_MAKE = oneOf(keysOf(ENGINE_MAKES.rows), {
  "Redgrave Superlative": ["superlative"],
  "Redgrave Standard": ["standard"],
  "Rolls Royce": ["rolls-royce", "rolls"],
  "Tesla-Westinghouse": ["tesla westinghouse", "westinghouse-tesla", "tesla", "westinghouse"],
});

export const ARMOURED = choice(
  [false, "no", "n", "0", "none", "unarmoured", "unarmored", "standard", "standard plate"],
  [true, "yes", "y", "1", "armoured", "armored", "armour", "armor", "military"],
);

const mark = <const N extends number>(value: N, numeral: string) =>
  [value, `Mk ${numeral}`, numeral, `mk ${value}`, `mk. ${numeral}`, `mark ${numeral}`, `mark ${value}`] as const;

export const NAVIGATION_ENGINE = choice(
  [0, "none", "no"],
  mark(1, "I"),
  mark(2, "II"),
  mark(3, "III"),
  mark(4, "IV"),
  mark(5, "V"),
);

const RADIO = oneOf(["none", "short", "long"], {
  none: ["no"],
  short: ["short range", "short-range", "earth-moon"],
  long: ["long range", "long-range", "interplanetary"],
});

const RAMS = choice([0, "none", "no"], [1, "bow", "forward"], [2, "bow and stern", "both"]);

export const ACCELERATION = number({ min: 0.001, max: 1000 });

const text = (label: string) => ({ label, kind: TEXT, optional: true }) as const;
const count = (label: string) => ({ label, kind: COUNT, blank: 0 }) as const;

/** In the order of the design record. The keys are those of a design file. */
export const DESIGN_FIELDS = {
  name: text("Name"),
  type: text("Type"),
  owner: text("Owner"),
  flag: text("Flag"),
  base: text("Base"),
  year: { label: "Year", kind: YEAR, optional: true, unit: "year" },
  controlRoom: {
    label: "Control room",
    kind: oneOf(["civilian", "military"], { civilian: ["civil"] }),
    blank: "civilian",
  },
  firstClass: count("First-class berths"),
  secondClass: count("Second-class berths"),
  thirdClass: count("Third-class berths"),
  fourthClass: count("Fourth-class berths"),
  people: { label: "People aboard", kind: COUNT, optional: true },
  supplyWeeks: { label: "Weeks of supplies", kind: number({ min: 0, max: 10_000 }), blank: 0, unit: "weeks" },
  cargoTons: { label: "Tons of cargo", kind: number({ min: 0, max: 1e6 }), blank: 0, unit: "tons" },
  cargoYardsPerTon: { label: "Cubic yards a ton", kind: number({ min: 0.001, max: 1000 }), optional: true },
  airLocks: count("Air locks"),
  strongRooms: count("Strong rooms"),
  maximGuns: count("Maxim guns"),
  gatlingGuns: count("Powered Gatling guns"),
  pneumaticCannon: count("Pneumatic cannon"),
  eightInchGuns: count("8-inch guns"),
  bombs: count("1000 lb bombs"),
  rams: { label: "Steel rams", kind: RAMS, blank: 0 },
  lifeboats: count("Lifeboats"),
  navigationEngine: { label: "Navigation engine", kind: NAVIGATION_ENGINE, blank: 0 },
  radio: { label: "Radio", kind: RADIO, blank: "none" },
  searchlights: count("Searchlights"),
  telescopes: count("Telescopes"),
  breathingDresses: count("Breathing dresses"),
  atmosphericPairs: count("Atmospheric engine pairs"),
  enginePairs: { label: "Developing engine pairs", kind: whole(1, 100_000) },
  hull: { label: "Hull", kind: HULL, blank: "cigar" },
  armoured: { label: "Armoured", kind: ARMOURED, blank: false },
  engineMake: { label: "Engine make", kind: ENGINE_MAKE, blank: "Redgrave Standard" },
  maxAcceleration: { label: "Maximum acceleration", kind: ACCELERATION, unit: "g" },
  enduranceWeeks: { label: "Core endurance", kind: number({ min: 0.01, max: 10_000 }), unit: "weeks" },
  spareCrystals: count("Spare crystals"),
  notes: text("Notes"),
} as const satisfies Record<string, Field>;

/** How many a sheet has room for. */
export const MOST_EXTRAS = 10;

/** An item the book does not list. Each figure is for one of them. */
export const EXTRA_FIELDS = {
  name: text("Name"),
  count: count("Number"),
  volume: { label: "Volume", kind: AMOUNT, blank: 0, unit: "cubic yards" },
  mass: { label: "Mass", kind: AMOUNT, blank: 0, unit: "tons" },
  cost: { label: "Cost", kind: AMOUNT, blank: 0, unit: "£" },
  berths: count("Berths"),
  crew: count("Crew"),
} as const satisfies Record<string, Field>;

export type DesignKey = keyof typeof DESIGN_FIELDS;
export type Extra = Filled<typeof EXTRA_FIELDS>;
export type Design = Filled<typeof DESIGN_FIELDS> & { extras: Extra[]; houseRules: HouseRules };

type Sketch = Partial<Omit<Design, "extras">> & { extras?: Partial<Extra>[] };

/** A whole design from the choices that matter; the rest take their defaults. */
export function designOf(sketch: Sketch): Design {
  return {
    ...fill(DESIGN_FIELDS, (key) => sketch[key]),
    extras: (sketch.extras ?? []).map((extra) => fill(EXTRA_FIELDS, (key) => extra[key])),
    houseRules: sketch.houseRules ?? {},
  };
}
