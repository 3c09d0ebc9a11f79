/** What a copy of a workbook holds, identified by meaning and not by address. */
import { attempt } from "../../lib/attempt";
import { entryFor, type Field, type Option } from "../../lib/fields/kinds";
import type { NewCell } from "../../workbook/edits/change";
import type { List } from "../../workbook/lists/definition";
import type { Spot } from "../../workbook/model/address";
import type { Cell } from "../../workbook/model/book";
import { type Names } from "../../workbook/model/names";
import { readCell } from "../../workbook/model/readCells";
import { shownValue } from "../audit/findings";
import type { ClubRules, Row } from "../catalogue/rows";
import type { Design, Extra } from "../ship/rules/design";
import { shownEntry } from "../ship/rules/insight";

export interface Entry {
  kind: "input" | "id" | "extra" | "row" | "house rule" | "ruling" | "formula" | "note";
  label: string;
  shown: string;
  value?: Option | Extra | Row;
  spot?: Spot;
  /** What another copy writes, to take it. */
  cell?: NewCell;
  /** For an altered formula: what puts the template's back. */
  fix?: NewCell;
  /** Why it cannot be taken. */
  bar?: string;
}

/** Some entries. Only those that differ from their default need a value. */
export interface Entries {
  /** Equal where two entries mean the same. */
  values: Map<string, Option>;
  entry(key: string): Entry | undefined;
}

/** A ship, the rules, a row of a table, or the inputs of a sheet. */
export interface Item extends Entries {
  /** Only items of one set can be each other's counterparts. */
  among: string;
  name: string;
  /** "Fleet", or "Sheet: Ship" */
  where: string;
  spot?: Spot;
  /** The keys that make up its name. */
  naming?: string[];
  /** What it is known by, the surest first. Two items that share one are counterparts, whatever else differs. */
  aliases?: string[];
  /** Failing that, two items whose marks differ are not. */
  mark?: string;
  /** For a row of the journal: its ship or person. */
  whose?: Item;
  isSecret?: boolean;
  /** Its entries that name a secret ship or person. */
  secretKeys?: string[];
  /** Its own, if it has one. */
  sheet?: string;
  /** That sheet is the template's original, not a copy. */
  isFirst?: boolean;
  list?: List;
  row?: number;
  /** Its inputs, if every one can be read. */
  record?: Record<string, Option | undefined>;
  /** Inputs that follow a formula where the template expects one. Nobody typed their values. */
  follows?: Set<string>;
  /** Whether its copy could not have carried an entry, and so says nothing about it. */
  isSilentOn?(key: string): boolean;
  /** For a row of the Extras table: its list, in lower case, and whether a ship names that. */
  extrasList?: { name: string; isCarried: boolean };
  ship?: {
    /** Without house rules or a catalogue. Missing if an input cannot be read. */
    design?: Design;
    /** Why the rules' results are not those that its own cells give. */
    mismatch?: string;
    /** On a Ship sheet, the cells of each row that an extra may have, and the key of the one that is there. */
    slots(): { key?: string; spots: [field: keyof Extra, Spot][] }[];
  };
  /** For the rules, if they can be read. */
  clubRules?: ClubRules;
}

export const SHIP_SHEETS = "Ship";
export const RULES = "Rules";

/** Some programs save only 15 digits. */
export const comparable = (value: Option): Option =>
  typeof value === "number" && !Number.isInteger(value) ? Number(value.toPrecision(14)) : value;

export interface Input {
  field: Field;
  label?: string;
  kind?: Entry["kind"];
  /** Its default, if that differs from the value of a blank. */
  usual?: Option;
}

export type Source = (key: string) => { cell?: Cell; spot?: Spot } | undefined;

export const named =
  (names: Names, nameFor: (key: string) => string, from = ""): Source =>
  (key) => {
    const target = names.target(nameFor(key), from);
    if (!target) return undefined;
    return { cell: target.sheet.cells[target.address], spot: { sheet: target.sheet.name, address: target.address } };
  };

/** Reads each input. One that `sourceOf` lacks has its default, and one that cannot be read is listed as it was typed. */
export function inputsOf(inputs: ReadonlyMap<string, Input>, sourceOf: Source) {
  const values = new Map<string, Option>();
  const record: Record<string, Option | undefined> = {};
  const faults = new Map<string, string>();
  for (const [key, { field, label = field.label, usual = field.blank }] of inputs) {
    const source = sourceOf(key);
    const { value, error } = source ? attempt(() => readCell(label, field, source.cell)) : { value: usual };
    if (error) faults.set(key, error.message);
    else if (value !== undefined) record[key] = value;
    if (error) values.set(key, `?${shownValue(source?.cell?.value)}`);
    else if (value !== usual) values.set(key, comparable(value ?? ""));
  }

  function entry(key: string): Entry | undefined {
    const input = inputs.get(key);
    if (!input) return undefined;
    const { field, label = field.label, kind = "input" } = input;
    const [value, bar, source] = [record[key], faults.get(key), sourceOf(key)];
    const shown = bar ? shownValue(source?.cell?.value) : shownEntry(field, value);
    return { kind, label, value, shown, bar, spot: source?.spot, cell: { value: entryFor(field, value) } };
  }
  return { values, entry, record, faults };
}

export const inputsIn = (fields: Record<string, Field>) =>
  new Map(Object.entries(fields).map(([key, field]) => [key, { field }]));

export type Found = [key: string, value: Option, Entry];

/** Entries that are described as they are found, each with its value. */
export function found(entries: Found[]): Entries {
  const described = new Map(entries.map(([key, , entry]) => [key, entry]));
  return { values: new Map(entries.map(([key, value]) => [key, value])), entry: (key) => described.get(key) };
}

export const together = (...parts: Entries[]): Entries => ({
  values: new Map(parts.flatMap(({ values }) => [...values])),
  entry: (key) => parts.reduce<Entry | undefined>((entry, part) => entry ?? part.entry(key), undefined),
});

/** Numbers repeated keys, so that each is unique. */
export function numbering(): (key: string) => string {
  const seen = new Map<string, number>();
  return (key) => {
    const count = (seen.get(key) ?? 0) + 1;
    seen.set(key, count);
    return count > 1 ? `${key} (${count})` : key;
  };
}

export function isSameEntry(a: Item, b: Item, key: string): boolean {
  if (a.isSilentOn?.(key) || b.isSilentOn?.(key)) return true;
  return a.values.get(key) === b.values.get(key) || !!(a.follows?.has(key) && b.follows?.has(key));
}

export function differingKeys(a: Item, b: Item): string[] {
  return [...new Set([...a.values.keys(), ...b.values.keys()])].filter((key) => !isSameEntry(a, b, key));
}

export const BY_HAND = "Copy it by hand, if you want it.";
