/** Reading a workbook, or a design, into what can be compared. */
import { attempt } from "../../lib/attempt";
import type { Field, Option } from "../../lib/fields/kinds";
import { upTo } from "../../lib/maths/numbers";
import { keysOf } from "../../lib/records";
import { nameOf, type HouseRules } from "../../lib/rules/constants";
import { uncountedIn } from "../../workbook/formats/format1";
import type { SheetPlan } from "../../workbook/layout/plan";
import type { List } from "../../workbook/lists/definition";
import { ListInBook } from "../../workbook/lists/listInBook";
import type { Book, Sheet } from "../../workbook/model/book";
import { editionOf, readHouseRules, type Edition } from "../../workbook/model/identity";
import { Names } from "../../workbook/model/names";
import { showsNothing } from "../../workbook/model/readCells";
import { SHIP_CONSTANTS } from "../catalogue/constants";
import { checkFleetRow } from "../fleet/sheets/fleet";
import { FLEET } from "../fleet/sheets/fleetTable";
import type { Design } from "../ship/rules/design";
import { checkShipSheet } from "../ship/sheets/readDesign";
import { shipNameOf } from "../ship/sheets/shipNames";
import { ALL_CONSTANTS } from "../template/allGames";
import { GAMES } from "../template/games";
import type { Opened } from "../template/open";
import { placements, type Placement } from "../template/placement";
import { REVISIONS } from "../template/sheets/revisionsSheet";
import { sheetsOf } from "../template/template";
import { alteredIn, alteredOn, notesOn, shownCell, strayNames } from "./alterations";
import {
  BY_HAND,
  found,
  inputsIn,
  inputsOf,
  RULES,
  SHIP_SHEETS,
  together,
  type Entries,
  type Input,
  type Item,
  type Source,
} from "./item";
import { heldLogs, type HeldLog } from "./logs";
import { meaningAmong, type Meaning } from "./meaning";
import { ownSheetsOf } from "./ownSheets";
import { readRevisions, type Revision } from "./revisions";
import { shipFrom, shipOfDesign } from "./ships";

export interface Contents {
  items: Item[];
  /** Sets of items that could not be read. */
  unread: Set<string>;
  /** Why something is left out. */
  remarks: string[];
  /** Only a workbook has this. */
  whole?: { book: Book; edition: Edition; meaning: Meaning; logs: HeldLog[]; own: Sheet[]; revisions: Revision[] };
}

const CONSTANTS = new Map(
  [...ALL_CONSTANTS].map(([name, field]): [string, Input] => [
    name,
    { field, usual: field.value, kind: field.authority === "ruling" ? "ruling" : "house rule" },
  ]),
);

function rulesFrom(sourceOf: Source, ...more: Entries[]): Item {
  const constants = inputsOf(CONSTANTS, sourceOf);
  const changed = [...constants.values.keys()].filter((name) => !constants.faults.has(name));
  const houseRules = Object.fromEntries(changed.map((name) => [name, constants.record[name]])) as HouseRules;
  const isValid = [...constants.faults.keys()].every((name) => !SHIP_CONSTANTS.has(name));
  return { ...together(constants, ...more), among: RULES, name: RULES, where: RULES, ...(isValid && { houseRules }) };
}

const named =
  (names: Names, nameFor: (key: string) => string, from = ""): Source =>
  (key) => {
    const target = names.target(nameFor(key), from);
    if (!target) return undefined;
    return { cell: target.sheet.cells[target.address], spot: { sheet: target.sheet.name, address: target.address } };
  };

/** A sheet that the workbook lacks is read as if it had just been added. */
function sheetItem(plan: SheetPlan, names: Names, placement: Placement | undefined, more: Entries[]): Item {
  const sourceOf: Source = placement ? named(names, (key) => key, placement.sheet.name) : () => undefined;
  const cells = Object.values(plan.cells).flatMap(({ name, field, ...cell }) =>
    name && field ? { name, field, ...cell } : [],
  );
  const usualOf = (field: Field, value: unknown) => field.kind.read(value) ?? field.blank;
  const inputs = new Map(
    cells.map(({ name, field, label, value }) => [
      name,
      { field, label, usual: value === undefined ? field.blank : usualOf(field, value) },
    ]),
  );
  const isLinked = (name: string) => (sourceOf(name) ?? { cell: { formula: "" } }).cell?.formula !== undefined;
  return {
    ...together(inputsOf(inputs, sourceOf), ...more),
    among: plan.name,
    name: placement?.scope ?? plan.name,
    where: placement?.sheet.name ?? plan.name,
    sheet: placement?.sheet.name,
    follows: new Set(cells.flatMap(({ name, link }) => (link && isLinked(name) ? name : []))),
  };
}

/** A row is identified by its fields up to its name or, with no name, by its first two. */
function rowItem(list: List, sourceOf: Source, ...more: Entries[]): Item {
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
  };
}

const exampleSource =
  (example: Record<string, Option | undefined>): Source =>
  (key) => ({ cell: { value: example[key] } });

/** The rows of a missing list: from its named cells, if an older format had those, or else the list's examples. */
function rowsWithout(names: Names, list: List): Item[] {
  const { formerly = "", rows, examples, fields } = list;
  if (!formerly || !names.definition(nameOf(`${formerly}1`, "name")))
    return examples.map((example) => rowItem(list, exampleSource(example)));
  return upTo(rows)
    .map((index) => named(names, (key) => nameOf(`${formerly}${index + 1}`, key)))
    .filter((sourceOf) => keysOf(fields).some((key) => !showsNothing(sourceOf(key)?.cell)))
    .map((sourceOf) => rowItem(list, sourceOf));
}

const fleetItem = (...given: Parameters<typeof shipFrom>): Item => ({
  ...shipFrom(...given),
  among: FLEET.name,
  where: "Fleet",
  list: FLEET,
});

/** Only a ship with a changed formula or name can differ from the rules, so the rest are not checked. */
function withMismatch(item: Item, book: Book, check: (design: Design) => void): Item {
  const { ship, values } = item;
  const design = ship?.design;
  if (!design || ![...values.keys()].some((key) => /^(formula|name)\./.test(key))) return item;
  const houseRules = attempt(() => readHouseRules(book, SHIP_CONSTANTS)).value;
  return {
    ...item,
    ship: { ...ship, mismatch: houseRules && attempt(() => check({ ...design, houseRules })).error?.message },
  };
}

/** What a row has in columns that the user added. */
const ownColumns = (table: ListInBook<List["fields"]>, row: number, meaning: Meaning): Entries =>
  found(
    table.ownCellsOn(row).map(({ heading, spot, cell }) => {
      const shown = shownCell(cell);
      const entry = {
        kind: "note",
        label: `Your column "${heading}"`,
        shown,
        value: shown,
        spot,
        bar: BY_HAND,
      } as const;
      return [
        `note.${heading}`,
        meaning(cell, spot.sheet, undefined, () => ({ row: () => 0, column: (column) => column })),
        entry,
      ];
    }),
  );

/** `made` is the list as the workbook's own format has it. */
function rowsOf(names: Names, list: List, made: List, meaning: Meaning): Item[] {
  const table = new ListInBook(names.book, list);
  const worked = made === list ? table : new ListInBook(names.book, made);
  const uncounted = uncountedIn(names);
  return table.filledRows.map((row) => {
    // An upgrade gives an unedited example the extra fields of the current one.
    const typed = made === list || list === FLEET ? undefined : JSON.stringify(attempt(() => worked.read(row)).value);
    const index = made.examples.findIndex((each) => JSON.stringify(each) === typed);
    const example = list.examples[index] && { ...made.examples[index], ...list.examples[index] };
    const sourceOf: Source = (key) => {
      const found = table.find(row, key);
      // A cell that follows the Rules sheet differs only when the Rules sheet does.
      const formula = found?.cell?.formula;
      const usual = example ?? list.examples[list.links?.findIndex((links) => formula && links[key] === formula) ?? -1];
      return usual ? { ...found, ...exampleSource(usual)(key) } : found;
    };
    const formulas = alteredIn(table.sheet, () => worked.formulasOn(row), meaning);
    const more = together(formulas, ownColumns(worked, row, meaning));
    if (list !== FLEET) return { ...rowItem(list, sourceOf, more), row };
    const item = { ...fleetItem(sourceOf, uncounted, more), row };
    return withMismatch(item, names.book, (design) => checkFleetRow(names.book, table, row, design));
  });
}

/** `unnoted` runs work that visits every cell but depends on no result. */
export function contentsOf({ book, template }: Opened, unrecorded = <T>(work: () => T) => work()): Contents {
  const names = new Names(book);
  // The Fleet is read by its headings alone, and may be long.
  const sheets = template.sheets.filter(({ lists }) => lists.every(({ name }) => name !== FLEET.name));
  const placed = unrecorded(() => placements(names, { ...template, sheets }));
  const meaning = meaningAmong(placed);
  const departures = (placement?: Placement): [Entries, ...Entries[]] | [] =>
    placement
      ? unrecorded(() => [
          together(alteredOn(placement, names, meaning), strayNames(placement, names)),
          notesOn(placement, names, meaning),
        ])
      : [];
  const placedAs = (name: string) =>
    placed.filter(({ plan, scope }) => plan.name === name && !(scope && plan.lists.length > 0));

  const plans = GAMES.flatMap(sheetsOf);
  const ships = placedAs(SHIP_SHEETS).map((placement): Item => {
    const { name: sheet } = placement.sheet;
    const ship = shipFrom(named(names, shipNameOf, sheet), uncountedIn(names), together(...departures(placement)));
    const item = { ...ship, among: SHIP_SHEETS, where: `Sheet: ${sheet}`, sheet, isFirst: !placement.scope };
    return withMismatch(item, book, (design) => checkShipSheet(book, sheet, design));
  });
  const others = [...plans, ...template.sheets.filter(({ name }) => name === "About" || name === "Audit")]
    .filter(({ name, lists }) => name !== SHIP_SHEETS && !lists.includes(FLEET))
    .flatMap((plan) => {
      const own = placedAs(plan.name);
      return [...(own.some(({ scope }) => !scope) ? [] : [undefined]), ...own].map((placement) =>
        sheetItem(plan, names, placement, departures(placement)),
      );
    });
  const rules = rulesFrom(
    named(names, (key) => key),
    ...departures(placedAs(RULES)[0]),
  );

  const contents: Contents = { items: [], unread: new Set(), remarks: [] };
  const madeLists = template.sheets.flatMap(({ lists }) => lists);
  const rows = plans
    .flatMap(({ lists }) => lists)
    .flatMap((list) => {
      const made = madeLists.find(({ name }) => name === list.name);
      const { value = [], error } = attempt(() =>
        made ? rowsOf(names, list, made, meaning) : rowsWithout(names, list),
      );
      if (error) contents.remarks.push(error.message);
      if (error) contents.unread.add(list.name);
      return value;
    });

  const logs = heldLogs(book, (error) => contents.remarks.push(error.message));
  const ours = [
    ...placed.filter(({ plan, scope }) => !(scope && plan.lists.length > 0)).map(({ sheet }) => sheet),
    ...[FLEET, REVISIONS, ...logs].flatMap(({ name }) => names.target(name)?.sheet ?? []),
  ];
  const revisions = attempt(() => readRevisions(book, ALL_CONSTANTS).revisions).value ?? [];
  const isShip = ({ ship }: Item) => !!ship;
  return {
    ...contents,
    items: [...ships, ...rows.filter(isShip), rules, ...others, ...rows.filter((row) => !isShip(row))],
    whole: { book, edition: editionOf(names), meaning, logs, own: ownSheetsOf(names, ours), revisions },
  };
}

const ofShip = (ship: Item, rules: Item): Contents => ({
  items: [ship, rules],
  unread: new Set(),

  remarks: [],
});

export const LINK = "Link";

export function contentsOfDesign(design: Design, where = "Design file"): Contents {
  const { houseRules } = design;
  const rules = rulesFrom((name) => (name in houseRules ? { cell: { value: houseRules[name] } } : undefined));
  return ofShip({ ...shipOfDesign(design, where), silentOn: where === LINK ? "refereeNotes" : undefined }, rules);
}

export const rulesIn = ({ items }: Contents) => items.find(({ among }) => among === RULES)!;

/** One ship of a workbook and its rules, to compare with a design, which has no notes in its margins. */
export function only(contents: Contents, ship: Item): Contents {
  const bare = (item: Item) => ({ ...item, values: new Map([...item.values].filter(([key]) => !/^note\./.test(key))) });
  return ofShip({ ...bare(ship), among: SHIP_SHEETS, isFirst: true }, bare(rulesIn(contents)));
}
