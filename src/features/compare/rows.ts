/** The rows of a workbook's lists, as items. */
import { attempt } from "../../lib/attempt";
import { tidy } from "../../lib/fields/kinds";
import { upTo } from "../../lib/maths/numbers";
import { keysOf } from "../../lib/records";
import { nameOf } from "../../lib/rules/constants";
import { headingOf } from "../../workbook/layout/columns";
import type { List } from "../../workbook/lists/definition";
import { ListInBook } from "../../workbook/lists/listInBook";
import type { Book } from "../../workbook/model/book";
import { Names } from "../../workbook/model/names";
import { showsNothing } from "../../workbook/model/readCells";
import { EXTRAS } from "../fleet/sheets/extrasSheet";
import { checkFleetRow } from "../fleet/sheets/fleet";
import { FleetInBook } from "../fleet/sheets/fleetInBook";
import { FLEET } from "../fleet/sheets/fleetTable";
import type { Design } from "../ship/rules/design";
import { type Row } from "../ship/rules/row";
import { usualExtraIn } from "../ship/sheets/clubRules";
import { LEGS } from "../travel/sheets/tour";
import { alteredIn, hasAlterations, shownCell } from "./alterations";
import {
  BY_HAND,
  found,
  inputsIn,
  inputsOf,
  named,
  together,
  type Entries,
  type Found,
  type Item,
  type Source,
} from "./item";
import { type Meaning } from "./meaning";
import { shipFrom, withMismatch } from "./ships";

/** Legs are flown in order, so a new one goes last. */
const LEGS_IN_ORDER: List = { ...LEGS, inOrder: true };

/** A row is identified by its fields up to its name or, with no name, by its first two. A leg has only its number. */
export function rowItem(list: List, sourceOf: Source, index: number, ...more: Entries[]): Item {
  const keys = keysOf(list.fields);
  const naming = keys.slice(0, keys.indexOf("name") + 1 || 2);
  const read = inputsOf(inputsIn(list.fields), sourceOf);
  return {
    ...together(read, ...more),
    among: list.name,
    name: naming.map((key) => read.entry(key)?.shown).join(", "),
    naming,
    where: list.title,
    spot: sourceOf(naming[0] ?? "")?.spot,
    list,
    record: read.faults.size === 0 ? read.record : undefined,
    ...(list === LEGS && { name: `Leg ${index + 1}`, naming: [], list: LEGS_IN_ORDER }),
  };
}

const exampleSource =
  (example: Row): Source =>
  (key) => ({ cell: { value: example[key] } });

/** The rows of a missing list: from its named cells, if an older format had those, or else the list's examples. */
export function rowsWithout(names: Names, list: List): Item[] {
  const { formerly, examples, fields } = list;
  const keys = keysOf(fields);
  const prefixes = formerly ? upTo(MOST_NAMED_ROWS).map((index) => `${formerly}${index + 1}`) : [];
  const held = prefixes.filter((prefix) => names.definition(nameOf(prefix, keys[0]!)));
  const sources = held
    .map((prefix) => named(names, (key) => nameOf(prefix, key)))
    .filter((sourceOf) => keys.some((key) => !showsNothing(sourceOf(key)?.cell)));
  // Before there was an Extras table, a ship's extras were on its own row.
  const usual = list === EXTRAS ? [] : examples.map(exampleSource);
  return (held.length > 0 ? sources : usual).map((sourceOf, index) => rowItem(list, sourceOf, index));
}

/** Format 1's ledger had the most. */
const MOST_NAMED_ROWS = 15;

type Table = ListInBook<List["fields"]>;

/** A row's altered formulas, and what it has in columns that the user added. `of` tells one row of an item from another. */
export function departuresOn(names: Names, table: Table, row: number, meaning: Meaning, of = ""): Entries {
  const notes = table.ownCellsOn(row).map(({ heading, spot, cell }): Found => {
    const [label, shown] = [`${of}Your column "${heading}"`, shownCell(cell)];
    return [
      `note.${of}${heading}`,
      meaning(cell, spot.sheet, undefined, () => ({ row: () => 0, column: (column) => column })),
      { kind: "note", label, shown, value: shown, spot, bar: BY_HAND },
    ];
  });
  return together(
    alteredIn(names, () => table.formulasOn(row), meaning, of),
    found(notes),
  );
}

/** What a row of an older format follows the Rules sheet for: by key, the number of the example that it was. */
function linksOn(table: Table, { links = [] }: List, row: number): Map<string, number> {
  return new Map(
    links.flatMap((own, index) =>
      keysOf(own).flatMap((key) => (table.find(row, key)?.cell?.formula === own[key] ? [[key, index] as const] : [])),
    ),
  );
}

/**
 * `made` is the list as the workbook's own format has it. A cell that holds a constant is compared as a house rule, and
 * not here. An older format's would override the Rules sheet if it was typed over, and is then put in `overrides`.
 */
export function rowsOf(names: Names, list: List, made: List, meaning: Meaning, overrides: Overrides): Item[] {
  const table = new ListInBook(names.book, list);
  const worked = made === list ? table : new ListInBook(names.book, made);
  const constants = new Map(list.constants?.map((each) => [`${tidy(each.cell!.row)}!${each.cell!.heading}`, each]));
  const carried = list === EXTRAS ? carriedLists(names.book) : undefined;
  return table.filledRows.map((row, index) => {
    const links = linksOn(table, made, row);
    // An upgrade gives an unedited example the fields of the current one.
    const typed = made === list ? undefined : attempt(() => worked.read(row)).value;
    const isTyped = (example: Row) =>
      keysOf(made.fields).every((key) => links.has(key) || typed?.[key] === (example[key] ?? made.fields[key]!.blank));
    const number = typed ? made.examples.findIndex(isTyped) : -1;
    const example = list.examples[number] && { ...made.examples[number], ...list.examples[number] };
    const name = tidy(String(table.find(row, "name")?.cell?.value));
    const sourceOf: Source = (key) => {
      const found = table.find(row, key);
      const constant = constants.get(`${name}!${headingOf(list, key)}`);
      if (constant && found && !table.isTable && !links.has(key)) overrides.set(constant.name, found);
      const usual = constant ? { [key]: constant.value } : (example ?? list.examples[links.get(key) ?? -1]);
      return usual ? { ...found, ...exampleSource(usual)(key) } : found;
    };
    const item = { ...rowItem(list, sourceOf, index, departuresOn(names, worked, row, meaning)), row };
    const own = String(table.find(row, "list")?.cell?.value).toLowerCase();
    return carried ? { ...item, extrasList: { name: own, isCarried: carried.has(own) } } : item;
  });
}

export type Overrides = Map<string, ReturnType<Source>>;

function carriedLists(book: Book): Set<string> {
  const fleet = new FleetInBook(book);
  return new Set(fleet.table.filledRows.map(fleet.listOn));
}

/** Each ship has its extras, whatever their list is called. `sheet` is what differs on the Fleet sheet, outside its table. */
export function shipsOfFleet(names: Names, made: List, meaning: Meaning, sheet?: Entries): Item[] {
  const { book } = names;
  const fleet = new FleetInBook(book);
  const { table, extras } = fleet;
  const worked = made === FLEET ? table : new ListInBook(book, made);
  const [usual, isSuspect] = [usualExtraIn(names), !!sheet && hasAlterations(sheet)];
  return table.filledRows.map((row) => {
    const ofExtras = fleet.extraRows(row).map((own) => {
      const name = extras!.find(own, "name")?.cell?.value ?? "unnamed";
      return departuresOn(names, extras!, own, meaning, `Extra: ${name}. `);
    });
    const { message: bar, spot } = fleet.listError(row) ?? {};
    const shown = `${shownCell(table.find(row, "extras")?.cell)}, which cannot be read`;
    const unread: Found[] = bar
      ? [["note.extras", shown, { kind: "note", label: "List of extras", shown, value: shown, spot, bar }]]
      : [];
    const more = together(departuresOn(names, worked, row, meaning), ...ofExtras, found(unread));
    const read = shipFrom((key) => fleet.find(row, key), usual, more);
    const item: Item = { ...read, among: FLEET.name, where: "Fleet", list: FLEET, row };
    if (bar) return { ...item, ship: { slots: () => [] } };
    const check = (design: Design) => checkFleetRow(book, fleet, row, design);
    return isSuspect || hasAlterations(item) ? withMismatch(item, book, check) : item;
  });
}
