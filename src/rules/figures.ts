/** How the games' tables and constants are written down, so that each figure can be shown, named and house-ruled. */
import { number, type NumberKind } from "./kinds";
import { entriesOf, mapValues } from "./records";
import { capitalised } from "./words";

/** Whether a figure is in the book, our reading of it, or a stand-in for a book we lack. */
export type Standing = "printed" | "ruling" | "house default";

export interface Measure {
  label: string;
  unit: string;
  kind: NumberKind;
}

export interface Provenance {
  /** Printed, unless it says otherwise. */
  standing?: Standing;
  note?: string;
}

export interface Constants<Key extends string = string> {
  title: string;
  source: string;
  constants: Record<Key, Measure & Provenance & { value: number; source?: string }>;
}

export interface Table<Row extends string = string, Column extends string = string> {
  title: string;
  source: string;
  columns: Record<Column, Measure>;
  /** Figures are in the columns' order. `kinds` narrows what one row accepts. */
  rows: Record<Row, Provenance & { label: string; figures: number[]; kinds?: Partial<Record<string, NumberKind>> }>;
}

export type Group = Constants | Table;

/** One figure, under the name that the workbook and a design's house rules give it. */
export interface Figure extends Measure, Provenance {
  name: string;
  value: number;
  source: string;
}

/** Changed figures, by name. */
export type HouseRules = Record<string, number>;

export const constants = <Key extends string>(group: Constants<Key>) => group;
export const table = <Row extends string, Column extends string>(group: Table<Row, Column>) => group;

/** `nameOf("Rolls Royce", "share")` is `RollsRoyceShare`. */
export function nameOf(...keys: string[]): string {
  return keys
    .flatMap((key) => key.split(/[^A-Za-z0-9]+/))
    .map(capitalised)
    .join("");
}

/** A group's figures, a list for each row. A constant is a row of one. */
export function rowsOf(group: Group): Figure[][] {
  if ("constants" in group) {
    return entriesOf(group.constants).map(([key, each]) => [{ source: group.source, ...each, name: nameOf(key) }]);
  }
  return entriesOf(group.rows).map(([rowKey, { label, figures, kinds, standing, note }]) =>
    entriesOf(group.columns).map(([columnKey, column], index) => ({
      name: nameOf(rowKey, columnKey),
      label: `${label}: ${column.label.toLowerCase()}`,
      unit: column.unit,
      kind: kinds?.[columnKey] ?? column.kind,
      value: figures[index]!,
      source: group.source,
      standing,
      note,
    })),
  );
}

export function constantValues<Key extends string>(group: Constants<Key>, house: HouseRules): Record<Key, number> {
  return mapValues(group.constants, ({ value }, key) => house[nameOf(key)] ?? value);
}

export function tableValues<Row extends string, Column extends string>(
  group: Table<Row, Column>,
  house: HouseRules,
): Record<Row, Record<Column, number>> {
  const order = Object.keys(group.columns);
  return mapValues(group.rows, ({ figures }, row) =>
    mapValues(group.columns, (_, column) => house[nameOf(row, column)] ?? figures[order.indexOf(column)]!),
  );
}

/** What house rules may set a figure to. The bounds keep every result finite. */
export const AMOUNT = number({ min: 0, max: 1e9 });
export const FACTOR = number({ min: 1e-6, max: 1e9 });
