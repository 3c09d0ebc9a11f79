/** The catalogue's rows as the rules use them, with every blank filled from the row that each is like. */
import { Field, tidy } from "../../lib/fields/kinds";
import { keysOf, memoisedFor, recordOf } from "../../lib/records";
import type { Table } from "../../lib/rules/constants";
import { Constant, ConstantMap, HouseRules } from "../../lib/rules/constants";
import { FITTINGS, Part, partsOf } from "./fittings";
import { CATALOGUE_FIELDS, ClubRules, REQUIRED, Row, RowOf, rowsIn, TableKey } from "./rows";
import { ENGINE_MAKES, HULL_WEIGHTS } from "./shipTables";

type Resolved<Table extends TableKey, Given extends keyof RowOf<Table>> = RowOf<Table> &
  Record<Given, number> & {
    /** The name of the row that it is like, or else its own. Shapes and special rules go by this. */
    kind: string;
  };

export type HullEntry = Resolved<"hulls", (typeof REQUIRED.hulls)[number] | "handling" | "body" | "reinforcedBody">;
export type MakeEntry = Resolved<"makes", "base" | "share" | "repair" | "navigation" | "year">;
export type Item = Resolved<"parts", "volume" | "mass" | "cost" | "year" | "berths" | "navigation">;

export interface CatalogueEntries {
  /** By name. */
  hulls: Record<string, HullEntry>;
  makes: Record<string, MakeEntry>;
  /** The book's parts, by key. */
  parts: Record<Part, Item>;
  /** Every part, by its name in lower case. */
  items: Map<string, Item>;
}

export const isWeapon = ({ effect, rounds }: Item) => (effect ?? rounds) !== undefined;

/** A weapon with no Crew of its own takes the rule's. */
export const crewOf = (item: Item, { lightGunCrew }: { lightGunCrew: number }) =>
  item.crew ?? (isWeapon(item) ? lightGunCrew : 0);

const ZEROS = {
  hulls: { handling: 0, body: 0, reinforcedBody: 0 },
  makes: { repair: 0, navigation: 0, year: 0 },
  parts: { year: 0, berths: 0, navigation: 0 },
};

const PART_ROWS = keysOf(FITTINGS).flatMap(partsOf);

const named = ({ rows }: Table): Row[] => Object.values(rows).map(({ label, name = label, note }) => ({ name, note }));

/** The cells of the book's rows that no constant holds. */
export const BOOK_CELLS: Record<TableKey, Row[]> = {
  hulls: named(HULL_WEIGHTS),
  makes: named(ENGINE_MAKES),
  parts: PART_ROWS.map(({ label, has, note }) => ({ name: label, ...has, note })),
};

/** For each of the book's rows, by name: the constants that its cells hold, by key. */
export const constantsInRows = memoisedFor((constants: ConstantMap) => {
  const rows = new Map<string, [key: string, Constant][]>();
  for (const constant of constants.values()) {
    const { list = "", row = "", heading } = constant.cell ?? {};
    const fields: Record<string, Field> = CATALOGUE_FIELDS[list.toLowerCase() as TableKey] ?? {};
    const key = keysOf(fields).find((each) => fields[each]!.label === heading);
    if (key) rows.set(row, [...(rows.get(row) ?? []), [key, constant]]);
  }
  return rows;
});

/** One of the book's rows, with the numbers that its constants have under these house rules. */
export function withConstants(row: Row, constants: ConstantMap, house: HouseRules = {}): Row {
  const whole = { ...row };
  for (const [key, { name, value }] of constantsInRows(constants).get(row.name) ?? [])
    whole[key] = house[name] ?? value;
  return whole;
}

const filled = (row: Row) => Object.fromEntries(Object.entries(row).filter(([, value]) => value !== undefined));

/** The rows must have been checked. */
export function entriesUnder({ houseRules, catalogue }: ClubRules, constants: ConstantMap): CatalogueEntries {
  const resolved = <Entry extends { name: string }>(table: TableKey) => {
    const own = new Map(rowsIn(catalogue, table).map((row) => [tidy(row.name), row]));
    const typed = new Map([
      ...own,
      ...BOOK_CELLS[table].map(({ name, ...cells }) => {
        const row = withConstants({ ...(own.get(tidy(name)) ?? cells), name }, constants, houseRules);
        return [tidy(name), row] as const;
      }),
    ]);
    const inOrder = new Set([...BOOK_CELLS[table].map(({ name }) => tidy(name)), ...own.keys()]);
    return [...inOrder].map((key) => {
      const row = typed.get(key)!;
      // A hull's price is its own, or else the workbook's.
      const { price: _, ...model } = typed.get(tidy(row.like ?? key))!;
      return { ...ZEROS[table], ...filled(model), ...filled(row), kind: model.name } as object as Entry;
    });
  };
  // With no prototype, since a row may be called "constructor".
  const byName = <Entry extends { name: string }>(entries: Entry[]): Record<string, Entry> =>
    Object.setPrototypeOf(recordOf(entries.map((entry) => [entry.name, entry])), null);
  const items = resolved<Item>("parts");
  return {
    hulls: byName(resolved("hulls")),
    makes: byName(resolved("makes")),
    parts: recordOf(PART_ROWS.map(({ key }, index) => [key, items[index]!])),
    items: new Map(items.map((item) => [tidy(item.name), item])),
  };
}
