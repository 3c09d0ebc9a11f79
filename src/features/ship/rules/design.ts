/** A design: what the designer chooses, and what each choice accepts. */
import { choice, fill, NAME, number, oneOf, TEXT, type Field, type Filled } from "../../../lib/fields/kinds";
import { keysOf } from "../../../lib/records";
import { AMOUNT, type HouseRules } from "../../../lib/rules/constants";
import { count, FITTING_FIELDS } from "../../catalogue/fittings";
import { ENGINE_MAKES, HULL_WEIGHTS, YEAR } from "../../catalogue/shipTables";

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

export const ACCELERATION = number({ min: 0.001, max: 1000 });

const text = (label: string) => ({ label, kind: TEXT, optional: true }) as const;

/** In the order of the design record. The keys are those of a design file. */
export const DESIGN_FIELDS = {
  name: { ...text("Name"), kind: NAME },
  type: text("Type"),
  owner: text("Owner"),
  flag: text("Flag"),
  base: text("Base"),
  year: { label: "Year", kind: YEAR, optional: true, unit: "year" },
  ...FITTING_FIELDS,
  hull: { label: "Hull", kind: HULL, blank: "cigar" },
  armoured: { label: "Armoured", kind: ARMOURED, blank: false },
  engineMake: { label: "Engine make", kind: ENGINE_MAKE, blank: "Redgrave Standard" },
  maxAcceleration: { label: "Maximum acceleration", kind: ACCELERATION, unit: "g" },
  enduranceWeeks: { label: "Core endurance", kind: number({ min: 0.01, max: 10_000 }), unit: "weeks" },
  spareCrystals: count("Spare crystals"),
  notes: text("Notes"),
  refereeNotes: { ...text("Referee's notes"), since: 2 },
} as const satisfies Record<string, Field>;

/** How many a sheet has room for. */
export const MOST_EXTRAS = 10;

/** An item the book does not list. Each value is for one item. */
export const EXTRA_FIELDS = {
  name: text("Name"),
  count: count("Number"),
  volume: { label: "Volume", kind: AMOUNT, blank: 0, unit: "cubic yards" },
  mass: { label: "Mass", kind: AMOUNT, blank: 0, unit: "tons" },
  cost: { label: "Cost", kind: AMOUNT, blank: 0, unit: "£" },
  berths: count("Berths"),
  crew: count("Crew"),
} as const satisfies Record<string, Field>;

/** As they are typed, where a blank Number is not the same as 0. */
export const EXTRA_ENTRIES = {
  ...EXTRA_FIELDS,
  count: { label: "Number", kind: EXTRA_FIELDS.count.kind, optional: true },
} as const;

export type DesignKey = keyof typeof DESIGN_FIELDS;
export type Extra = Filled<typeof EXTRA_FIELDS>;
export type Design = Filled<typeof DESIGN_FIELDS> & { extras: Extra[]; houseRules: HouseRules };

export type Sketch = Partial<Omit<Design, "extras">> & { extras?: Partial<Extra>[] };

/** An extra with any value and a blank Number is one item. */
export function extraOf(given: Partial<Extra>): Extra {
  const { volume, mass, cost, berths, crew, count = volume || mass || cost || berths || crew ? 1 : 0 } = given;
  return fill(EXTRA_FIELDS, (key) => (key === "count" ? count : given[key]));
}

/** A whole design from the choices that matter; the rest take their defaults. */
export function designOf(sketch: Sketch): Design {
  return {
    ...fill(DESIGN_FIELDS, (key) => sketch[key]),
    extras: (sketch.extras ?? []).map(extraOf),
    houseRules: sketch.houseRules ?? {},
  };
}
