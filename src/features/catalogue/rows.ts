/** The catalogue's rows as they are typed, in a workbook's Tables and in a design file. */
import { COUNT, MODIFIER, NAME, TEXT, whole, type Field, type Filled } from "../../lib/fields/kinds";
import { keysOf } from "../../lib/records";
import { AMOUNT, FACTOR, type HouseRules } from "../../lib/rules/constants";
import { YEAR } from "./shipTables";

/** In each Table, the book's included. */
export const MOST_ROWS = 1000;

const cell = <Kind extends Field["kind"]>(label: string, kind: Kind, unit?: string) =>
  ({ label, kind, unit, optional: true }) as const;

const NAMING = { name: { label: "Name", kind: NAME }, like: cell("Like", NAME) } as const;
const note = cell("Note", TEXT);

/** A label is also its column's heading. The numbers stand together, with those that a row must have first. */
export const CATALOGUE_FIELDS = {
  hulls: {
    ...NAMING,
    structureShare: cell("Structure", FACTOR),
    platingRate: cell("Plating", FACTOR),
    armourFactor: cell("Armour", FACTOR),
    speedFactor: cell("Speed", FACTOR),
    price: cell("Price", AMOUNT, "£"),
    body: cell("Body", MODIFIER),
    handling: cell("Handling", MODIFIER),
    reinforcedBody: cell("Reinforced", MODIFIER),
    note,
  },
  makes: {
    ...NAMING,
    base: cell("Base", AMOUNT, "£"),
    share: cell("Share", AMOUNT),
    repair: cell("Repair", MODIFIER),
    year: cell("Year", YEAR, "year"),
    navigation: cell("Navigation", MODIFIER),
    note,
  },
  parts: {
    ...NAMING,
    volume: cell("Volume", AMOUNT, "cubic yards"),
    mass: cell("Mass", AMOUNT, "tons"),
    cost: cell("Cost", AMOUNT, "£"),
    year: cell("Year", YEAR, "year"),
    berths: cell("Berths", COUNT),
    crew: cell("Crew", COUNT),
    effect: cell("Effect", whole(1, 1000)),
    rounds: cell("Rounds", COUNT),
    incendiary: cell("Incendiary", whole(1, 1000)),
    navigation: cell("Navigation", MODIFIER),
    seals: cell("Seals", YEAR, "year"),
    range: cell("Range", NAME),
    rate: cell("Rate", NAME),
    burst: cell("Burst", NAME),
    wounds: cell("Wounds", NAME),
    hull: cell("Hull", NAME),
    note,
  },
} as const satisfies Record<string, Record<string, Field>>;

export type TableKey = keyof typeof CATALOGUE_FIELDS;
export const TABLE_KEYS = ["hulls", "makes", "parts"] as const;

export const NOUNS = { hulls: "hull", makes: "engine make", parts: "part" };

/** What a row must have, unless it is like another. */
export const REQUIRED = {
  hulls: ["structureShare", "platingRate", "armourFactor", "speedFactor"],
  makes: ["base", "share"],
  parts: ["volume", "mass", "cost"],
} as const;

export type RowOf<Table extends TableKey> = Filled<(typeof CATALOGUE_FIELDS)[Table]>;

/** A row of any of the Tables. */
export type Row = { name: string; like?: string } & Record<string, string | number | undefined>;

/**
 * The rows that the book lacks. One of the book's is here only if a cell that no constant holds has been changed, and
 * then with all such cells. Its constants are house rules.
 */
export type Catalogue = { [Table in TableKey]: RowOf<Table>[] };

/** All that a club can change about the game. It is never altered in place. */
export interface ClubRules {
  houseRules: HouseRules;
  catalogue?: Catalogue;
  /** What the club calls these rules. */
  club?: { name?: string; version?: string };
}

/** Undefined if there are no rows at all. */
export function catalogueOf(rowsIn: (table: TableKey) => Row[]): Catalogue | undefined {
  const [hulls = [], makes = [], parts = []] = TABLE_KEYS.map(rowsIn);
  return hulls.length + makes.length + parts.length > 0 ? { hulls, makes, parts } : undefined;
}

export const rowsIn = (catalogue: Catalogue | undefined, table: TableKey): Row[] => catalogue?.[table] ?? [];

/** Spaces around a name count for nothing, as on the sheets. */
export function tidiedRow({ name, like, ...cells }: Row): Row {
  const trimmed = (text: string) => text.trim().replace(/ +/g, " ");
  return { name: trimmed(name), ...(like?.trim() && { like: trimmed(like) }), ...cells };
}

export const CLUB_FIELDS = { name: cell("Name of these rules", NAME), version: cell("Version", NAME) };

export const clubNamed = (club: NonNullable<ClubRules["club"]>) => (keysOf(club).length > 0 ? club : undefined);
