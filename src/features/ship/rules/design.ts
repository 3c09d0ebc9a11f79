/** A design: what the designer chooses, and what each choice accepts. */
import {
  choice,
  ChoiceKind,
  COUNT,
  fill,
  NAME,
  number,
  TEXT,
  whole,
  type Field,
  type Filled,
} from "../../../lib/fields/kinds";
import { SECRET_MARK } from "../../../lib/fields/secret";
import { keysOf, mapValues } from "../../../lib/records";
import { AMOUNT } from "../../../lib/rules/constants";
import { count, FITTING_FIELDS } from "../../catalogue/fittings";
import { ClubRules } from "../../catalogue/rows";
import { ENGINE_MAKE, HULL, YEAR } from "../../catalogue/shipTables";

export { ENGINE_MAKE, HULL } from "../../catalogue/shipTables";

/** One of the book's, in any spelling, or any other name. Only the catalogue can say whether that is known. */
const fromCatalogue = (label: string, book: ChoiceKind<string>, blank: string, offers: string) => ({
  label,
  // Desktop Excel sends a blank as 0.
  kind: { ...book, read: (given: unknown) => book.read(given) ?? (given ? NAME.read(given)?.trim() : undefined) },
  blank,
  offers,
  known: "in the Catalogue once, with all its figures",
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
  hull: fromCatalogue("Hull", HULL, "cigar", "HullNames"),
  armoured: { label: "Armoured", kind: ARMOURED, blank: false },
  engineMake: fromCatalogue("Engine make", ENGINE_MAKE, "Redgrave Standard", "MakeNames"),
  maxAcceleration: { label: "Maximum acceleration", kind: ACCELERATION, unit: "g" },
  enduranceWeeks: { label: "Core endurance", kind: number({ min: 0.01, max: 10_000 }), unit: "weeks" },
  spareCrystals: count("Spare crystals"),
  notes: text("Notes"),
  refereeNotes: { ...text("Referee's notes"), since: 2 },
  secret: SECRET_MARK,
} as const satisfies Record<string, Field>;

/** How many a sheet has room for. */
export const MOST_EXTRAS = 30;

/** How many are on its printed page. Formats 1 and 2 had no more. */
export const FIRST_EXTRAS = 10;

const each = <Kind extends Field["kind"]>(label: string, kind: Kind, unit?: string) =>
  ({ label, kind, unit, optional: true }) as const;

/** A one-off's figures, for one item. */
export const EXTRA_FIGURES = {
  volume: each("Volume", AMOUNT, "cubic yards"),
  mass: each("Mass", AMOUNT, "tons"),
  cost: each("Cost", AMOUNT, "£"),
  berths: each("Berths", COUNT),
  crew: each("Crew", COUNT),
};

/** As they are typed, where a blank is not the same as 0. */
export const EXTRA_FIELDS = {
  name: { ...text("Name"), offers: "PartNames" },
  count: each("Number", COUNT),
  ...EXTRA_FIGURES,
} as const satisfies Record<string, Field>;

export type DesignKey = keyof typeof DESIGN_FIELDS;
export type ExtraFigures = Record<keyof typeof EXTRA_FIGURES, number>;

/** A part of the catalogue, with no figures, or a one-off, with all of them. */
export type Extra = { name?: string; count: number } & Partial<ExtraFigures>;
export type Design = Filled<typeof DESIGN_FIELDS> & ClubRules & { extras: Extra[] };

export type Sketch = Partial<Omit<Design, "extras">> & { extras?: Partial<Extra>[] };

export const isOneOff = (extra: Extra): extra is Extra & ExtraFigures => extra.cost !== undefined;

/** With only a name and a number, it is the part of that name. With any figure above 0, a blank Number is one item. */
export function extraOf(given: Partial<Extra>): Extra {
  const { name, count, ...typed } = fill(EXTRA_FIELDS, (key) => given[key]);
  if (name?.trim() && keysOf(typed).length === 0) return { name, count: count ?? 1 };
  return {
    ...(name !== undefined && { name }),
    count: count ?? Number(Object.values(typed).some(Boolean)),
    ...mapValues(EXTRA_FIGURES, (_, key) => typed[key] ?? 0),
  };
}

/** Before there was a catalogue, every extra was a one-off, and a blank was 0. */
export const AS_ONE_OFF = { volume: 0, mass: 0, cost: 0 };

/** A whole design from the choices that matter; the rest take their defaults. */
export function designOf(sketch: Sketch): Design {
  return {
    ...fill(DESIGN_FIELDS, (key) => sketch[key]),
    extras: (sketch.extras ?? []).map(extraOf),
    ...clubRulesOf(sketch),
  };
}

export const clubRulesOf = ({ houseRules = {}, catalogue, club }: Partial<ClubRules>): ClubRules => ({
  houseRules,
  ...(catalogue && { catalogue }),
  ...(club && { club }),
});

/** The same ship under other rules. Use `withRowsFound` if their catalogue may lack one of its rows. */
export const under = ({ houseRules: _, catalogue: __, club: ___, ...ship }: Design, rules: ClubRules): Design => ({
  ...ship,
  ...clubRulesOf(rules),
});

/** It stands beside a design in a workbook, and never leaves with it. */
export const CAMPAIGN_ID = { label: "Campaign ID", kind: whole(1, 999_999_999), optional: true, since: 3 } as const;
