/** How the games' tables and constants are written down, so that each value can be shown, named and house-ruled. */
import { number, type NumberKind, whole } from "../fields/kinds";
import { entriesOf, mapValues, memoised } from "../records";
import { capitalised } from "../text/words";

/** Whether a constant is printed in the book, is our interpretation, or is a default for a book we do not have. */
export type Authority = "printed" | "ruling" | "house default";

export interface Measure {
  label: string;
  unit: string;
  kind: NumberKind;
  /** A column of bands, each of which begins no lower than the one above. */
  ascending?: true;
  /** Its column in a list, if that is not headed with the label. */
  heading?: string;
  /** Where it is kept, if a list holds it and not the Rules sheet. */
  cell?: ListCell;
}

/** A constant's cell in one of the workbook's lists. The row is found by its name, so the list may be sorted. */
export interface ListCell {
  list: string;
  row: string;
  heading: string;
}

export interface Provenance {
  /** Printed, unless it says otherwise. */
  authority?: Authority;
  note?: string;
  /** The workbook format that first had it, if not the first. */
  since?: number;
}

export interface ConstantGroup<Key extends string = string> {
  title: string;
  source: string;
  constants: Record<Key, Measure & Provenance & { value: number; source?: string }>;
}

export interface Table<Row extends string = string, Column extends string = string> {
  title: string;
  source: string;
  /** The list that holds it, if the Rules sheet does not. A row is named there by its label, unless it has a `name`. */
  list?: string;
  columns: Record<Column, Measure>;
  /** Values are in the columns' order. `kinds` narrows what one row accepts. */
  rows: Record<
    Row,
    Provenance & { label: string; name?: string; values: number[]; kinds?: Partial<Record<string, NumberKind>> }
  >;
}

export type Group = ConstantGroup | Table;

/** One constant, under the name that the workbook and a design's house rules give it. */
export interface Constant extends Measure, Provenance {
  name: string;
  value: number;
  source: string;
  /** The name of the band above it. */
  notBelow?: string;
  /** All its game's constants. Their names show whether a workbook has that game. */
  siblings?: readonly Constant[];
}

/** Changed constants, by name. */
export type HouseRules = Record<string, number>;

export const constants = <Key extends string>(group: ConstantGroup<Key>) => group;
export const table = <Row extends string, Column extends string>(group: Table<Row, Column>) => group;

const capitalisedWords = memoised(
  (key) =>
    key
      .split(/[^A-Za-z0-9]+/)
      .map(capitalised)
      .join(""),
  10_000,
);

/** `nameOf("Rolls Royce", "share")` is `RollsRoyceShare`. */
export function nameOf(...keys: string[]): string {
  return keys.map(capitalisedWords).join("");
}

/** A group's constants, a list for each row. A constant is a row of one. */
export function rowsOf(group: Group): Constant[][] {
  if ("constants" in group) {
    return entriesOf(group.constants).map(([key, each]) => [{ source: group.source, ...each, name: nameOf(key) }]);
  }
  const rowKeys = Object.keys(group.rows);
  return entriesOf(group.rows).map(([rowKey, { label, name = label, values, kinds, authority, note, since }], row) =>
    entriesOf(group.columns).map(([columnKey, column], index) => ({
      name: nameOf(rowKey, columnKey),
      label: `${label}: ${column.label.toLowerCase()}`,
      unit: column.unit,
      kind: kinds?.[columnKey] ?? column.kind,
      value: values[index]!,
      source: group.source,
      authority,
      note,
      since,
      ...(column.cell && { cell: column.cell }),
      ...(group.list && { cell: { list: group.list, row: name, heading: column.heading ?? column.label } }),
      ...(column.ascending && row > 0 && { notBelow: nameOf(rowKeys[row - 1]!, columnKey) }),
    })),
  );
}

export function constantValues<Key extends string>(
  group: Pick<ConstantGroup<Key>, "constants">,
  house: HouseRules,
): Record<Key, number> {
  return mapValues(group.constants, ({ value }, key) => house[nameOf(key)] ?? value);
}

export function tableValues<Row extends string, Column extends string>(
  group: Table<Row, Column>,
  house: HouseRules,
): Record<Row, Record<Column, number>> {
  const order = Object.keys(group.columns);
  return mapValues(group.rows, ({ values }, row) =>
    mapValues(group.columns, (_, column) => house[nameOf(row, column)] ?? values[order.indexOf(column)]!),
  );
}

/** What house rules may set a constant to. The bounds keep every result finite. */
export const AMOUNT = number({ min: 0, max: 1e9 });
export const FACTOR = number({ min: 1e-6, max: 1e9 });

/** All of one game's constants. */
export interface GameConstants {
  /** Those that the sheets' own formulas use. */
  tables?: Group[];
  /** Those that only the pane's helpers use. */
  helperTables?: Group[];
  switches?: ConstantGroup["constants"];
  houseDefaults?: ConstantGroup["constants"];
}

/** By name. */
export type ConstantMap = ReadonlyMap<string, Constant>;

export function constantsIn({ tables = [], helperTables = [], switches, houseDefaults }: GameConstants): ConstantMap {
  const loose = { title: "", source: "", constants: { ...switches, ...houseDefaults } };
  const siblings = [...tables, ...helperTables, loose].flatMap(rowsOf).flat();
  return new Map(siblings.map((constant) => [constant.name, { ...constant, siblings }]));
}

export const OUT_OF_ORDER = "must be no less than the band above it";

/** The first band that these house rules have put out of order. */
export function outOfOrder(byName: ConstantMap, house: HouseRules): Constant | undefined {
  const valueOf = (name: string) => house[name] ?? byName.get(name)?.value ?? 0;
  return [...byName.values()].find(({ name, notBelow }) => notBelow && valueOf(name) < valueOf(notBelow));
}

/** A ruling that a group of players can switch on or off. */
export const rulingSwitch = (label: string, value: 0 | 1, source: string, note: string) =>
  ({ label, value, source, note, unit: "1 for yes, 0 for no", kind: whole(0, 1), authority: "ruling" }) as const;
