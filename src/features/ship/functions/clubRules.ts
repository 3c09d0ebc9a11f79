/** The rules of Forgotten Futures, from the constants and the Tables that `houseRules` holds. */
import { InputError, tidy, type Field } from "../../../lib/fields/kinds";
import { entriesOf, mapValues } from "../../../lib/records";
import type { HouseRules } from "../../../lib/rules/constants";
import { quoted } from "../../../lib/text/words";
import type { TableGiven } from "../../../workbook/functions/houseRules";
import { readJoined, type JoinedRows } from "../../../workbook/functions/joinedTables";
import { rulesOf, type Rules } from "../../catalogue/constants";
import { inBook, rowFaults } from "../../catalogue/rowChecks";
import {
  CATALOGUE_FIELDS,
  catalogueOf,
  tidiedRow,
  type ClubRules,
  type Row,
  type TableKey,
} from "../../catalogue/rows";
import { PLACE_FIELDS, PLACE_HEADINGS, type PlaceRow } from "../../catalogue/travelTables";
import { beyondTheBook } from "../sheets/clubRules";

const without = <Fields extends Record<string, Field>>(fields: Fields, ...keys: (keyof Fields)[]) =>
  Object.fromEntries(Object.entries(fields).filter(([key]) => !keys.includes(key)));

/** The columns that functions need, each headed with its label. */
export const JOINED_FIELDS = {
  Hulls: without(CATALOGUE_FIELDS.hulls, "note"),
  Makes: without(CATALOGUE_FIELDS.makes, "note"),
  Parts: without(CATALOGUE_FIELDS.parts, "note", "range", "rate", "burst", "wounds"),
  Places: mapValues(without(PLACE_FIELDS, "note", "needs"), (field, key): Field => ({
    ...field,
    label: PLACE_HEADINGS[key as "name"] ?? field.label,
  })),
};

export type TableName = keyof typeof JOINED_FIELDS;
const TABLE_NAMES = { hulls: "Hulls", makes: "Makes", parts: "Parts" } as const;

/** What cannot be had from the rules while a Table is at fault. */
const DEPENDENTS = {
  Hulls: ["hulls", "club"],
  Makes: ["makes", "club"],
  Parts: ["parts", "items", "club"],
  Places: ["places"],
};

export type GivenRules = Rules & {
  club: ClubRules;
  /** Throws if a Table has a row of this name that cannot be used, and says why. */
  checkRow(table: TableName, name: string): void;
};

const unusable = (table: string, name: string, why: string) =>
  new InputError(`${quoted(name)}, in the table ${table}, cannot be used. ${why}`);

/** One of the book's rows is kept only if a cell that no constant holds has changed. */
function catalogueRows(table: TableKey, { rows: typed, faults }: JoinedRows<Row>): Row[] {
  const fields = JOINED_FIELDS[TABLE_NAMES[table]];
  const rows = typed.map(tidiedRow);
  rowFaults(table, rows, [...faults.keys()]).forEach((fault, at) => {
    if (fault) faults.set(tidy(rows[at]!.name), `${fields[fault[0]]?.label} ${fault[1]}.`);
  });
  for (const [name, why] of faults) if (inBook(table, name)) throw unusable(TABLE_NAMES[table], name, why);
  const blanks = mapValues(fields, () => undefined);
  return rows.flatMap((row) =>
    faults.has(tidy(row.name)) ? [] : (beyondTheBook(table, { ...inBook(table, row.name), ...blanks, ...row }) ?? []),
  );
}

/** The sheet's verdict covers a name used twice, and a moon of nothing. A moon also needs its planet to be usable. */
function placeRows({ rows, faults }: JoinedRows<PlaceRow>): PlaceRow[] {
  const names = new Set(rows.map(({ name }) => tidy(name)));
  return rows.filter(({ name, moonOf = name }) => {
    if (!names.has(tidy(moonOf))) faults.set(tidy(name), `Correct its planet, ${moonOf}.`);
    return !faults.has(tidy(name));
  });
}

export function rulesGiven(houseRules: HouseRules, tables: Record<string, TableGiven>): GivenRules {
  const faults = mapValues(JOINED_FIELDS, (_, table) => tables[table]?.fault);
  const rowFaults: Partial<Record<TableName, Map<string, string>>> = {};
  function read<Typed extends { name: string }>(table: TableName, usable: (joined: JoinedRows<Typed>) => Typed[]) {
    const { columns } = tables[table] ?? {};
    try {
      const joined = columns && readJoined<Typed>(table, columns, JOINED_FIELDS[table]);
      rowFaults[table] = joined?.faults;
      return joined && usable(joined);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return void (faults[table] = error);
    }
  }

  const catalogue = catalogueOf((table) => read<Row>(TABLE_NAMES[table], (rows) => catalogueRows(table, rows)) ?? []);
  const places = read("Places", placeRows);
  // A club may delete a planet, which leaves its constant blank.
  if (places) faults.Places = undefined;
  const club = { houseRules, catalogue };
  const rules: GivenRules = {
    ...rulesOf(club),
    places,
    club,
    checkRow(table, name) {
      const why = rowFaults[table]?.get(tidy(name));
      if (why) throw unusable(table, name, why);
    },
  };
  for (const [table, fault] of entriesOf(faults))
    for (const key of fault ? DEPENDENTS[table] : [])
      Object.defineProperty(rules, key, {
        get() {
          throw fault;
        },
      });
  return rules;
}
