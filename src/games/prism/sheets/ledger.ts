/** Reading and writing the rows of the Inventions sheet. */
import { isNamed } from "../../../features/campaign/rules/journal";
import { answersTo, called, Named } from "../../../features/campaign/rules/roster";
import { enrolling, notOnePerson, OnRoster, peopleIn } from "../../../features/campaign/sheets/people";
import { attempt } from "../../../lib/attempt";
import type { Day } from "../../../lib/dates/dates";
import { InputError, tidy, type Field, type Filled } from "../../../lib/fields/kinds";
import { checksumOf } from "../../../lib/maths/checksum";
import { sum } from "../../../lib/maths/numbers";
import { keysOf } from "../../../lib/records";
import type { Edit } from "../../../workbook/edits/change";
import {
  CellError,
  describeSpot,
  editOf,
  entriesEdits,
  joined,
  spotNamed,
  type Change,
  type Writes,
} from "../../../workbook/edits/change";
import type { List } from "../../../workbook/lists/definition";
import { ListInBook } from "../../../workbook/lists/listInBook";
import { sameName, type Book } from "../../../workbook/model/book";
import { readHouseRules } from "../../../workbook/model/identity";
import { Names } from "../../../workbook/model/names";
import { readNamed, tryRead, type OnBadCell } from "../../../workbook/model/readCells";
import { CONSTANTS, rulesWith, type Rules } from "../rules/constants";
import { appraise, combinationSkill, INVENTION_FIELDS, limitsOf, patentIncome } from "../rules/invention";
import { readyOn } from "../rules/payments";
import {
  COMPONENT_FIELDS,
  DEVICES,
  EXAMPLE_INVENTOR,
  INVENTIONS,
  INVENTOR_FIELDS,
  INVENTOR_SKILLS,
  INVENTORS,
  NAMELESS,
  TOP_SKILL,
  type WHOSE_FIELDS,
} from "./ledgerLists";

export type LedgerRow = Filled<typeof INVENTIONS.fields>;

/** Only the one at the top of the sheet can lack a `row` of the Roster. */
export interface Inventor extends Named {
  skill: number;
  row?: number;
  /** A new workbook's example inventor, who has only the example inventions. */
  isExample?: boolean;
}

/** An invention or a device. It has `weeks` only if it works, and `ready` only if it also has a start date. */
export interface Work {
  name: string;
  /** What the journal knows it by. Until that is written in its row, it follows from its name and its inventor's. */
  id: string;
  list: List;
  row: number;
  inventor: Inventor;
  stage: string;
  royalty: number;
  weeks?: number;
  ready?: Day;
  /** An unchanged example from a new workbook, so it earns nothing in a campaign. */
  isExample?: boolean;
}

export const componentsOf = (device: Filled<typeof COMPONENT_FIELDS>) =>
  keysOf(COMPONENT_FIELDS).flatMap((key) => device[key] ?? []);

/** A blank name means the first inventor. */
export const inventorCalled = (inventors: Inventor[], name = "") =>
  name.trim() ? called(inventors, name) : inventors[0];

/** Whether InventorSkill still comes from the Roster. */
const followsRoster = (names: Names) => sameName(names.cell("InventorSkill")?.formula, TOP_SKILL);

/** Everyone on the Roster may invent. `inventors` has the one at the top first, and nobody whose skill is invalid. */
function readInventors(book: Book) {
  const [names, people] = [new Names(book), peopleIn(book, INVENTOR_SKILLS)];
  const skillOf = ({ row }: OnRoster) => new ListInBook(book, INVENTOR_SKILLS).read(row).skill;
  const typed = String(readNamed(names, "InventorName", INVENTOR_FIELDS.name) ?? "").trim();
  const person = called(people, typed || NAMELESS);
  const isLinked = followsRoster(names);
  if (isLinked && typed && !person) {
    const spot = spotNamed(names, "InventorName");
    throw new CellError(
      `Inventor, in cell ${describeSpot(spot)}, ${notOnePerson(people, typed)}. Add or rename the person there.`,
      spot,
    );
  }
  const skill = isLinked
    ? person
      ? skillOf(person)
      : 0
    : Number(readNamed(names, "InventorSkill", INVENTOR_FIELDS.skill));
  const others = people.flatMap(
    (each) => (each !== person && attempt(() => ({ ...each, skill: skillOf(each) })).value) || [],
  );
  const inventors: [Inventor, ...Inventor[]] = [{ name: typed || NAMELESS, ...person, skill }, ...others];
  /** Throws for someone whose skill is invalid. */
  const find = (name = "") => {
    const listed = called(people, name);
    if (listed && listed !== person) skillOf(listed);
    return listed || !people.some((each) => answersTo(each, name)) ? inventorCalled(inventors, name) : undefined;
  };
  return { inventors, people, find };
}

/** The rows of either table, each with its inventor. `ids` are those of both. */
function readOwned<Fields extends typeof WHOSE_FIELDS & Record<string, Field>>(
  table: ListInBook<Fields>,
  { people, find }: ReturnType<typeof readInventors>,
  ids: string[],
  mark?: OnBadCell,
) {
  const read = (row: number) => {
    const record = table.read(row) as Filled<Fields> & Filled<typeof WHOSE_FIELDS>;
    const inventor = find(record.inventor);
    if (!inventor) throw table.rowError(row, "inventor", notOnePerson(people, record.inventor ?? ""));
    if (ids.filter((id) => id === tidy(record.id ?? "")).length > 1)
      throw table.rowError(row, "id", "is the same as another row's. Clear it in the row that is a copy");
    const began = table.dateOn(row, "began");
    return { row, inventor, record: began ? { ...record, began } : record };
  };
  return table.filledRows.flatMap((row) => tryRead(() => read(row), mark) ?? []);
}

const idsIn = (table: ListInBook<List["fields"]>) =>
  table.rows.flatMap((row) => tidy(String(table.find(row, "id")?.cell?.value ?? "")) || []);

/** Format 2 knew an invention's experiments by the same checksum. */
function freeId(taken: Set<string>, name: string, inventor: Inventor): string {
  const first = checksumOf([name, inventor.name].map(tidy));
  let id = first;
  for (let copy = 2; taken.has(id); copy++) id = `${first}-${copy}`;
  return (taken.add(id), id);
}

/** Writes these works' IDs, so that the journal still knows them after a rename or a sort. */
export const keepingIds = (book: Book, works: Work[]): Edit[] =>
  works.flatMap(({ list, row, id }) => {
    const { spot, cell } = new ListInBook(book, list).find(row, "id") ?? {};
    return spot && !tidy(String(cell?.value ?? "")) ? editOf(spot, { value: id }) : [];
  });

type Outcome = Omit<Work, "name" | "id" | "list" | "row">;

function inventionAsWork(row: LedgerRow, inventor: Inventor, rules: Rules): Outcome {
  const { research } = row;
  if (research === undefined) return { inventor, stage: "An idea", royalty: 0 };
  const {
    stuckAt,
    royalty,
    weeks = 0,
  } = appraise({ ...row, research }, inventor.skill, rules.halveResearch === 1, rules);
  if (stuckAt) return { inventor, stage: stuckAt, royalty };
  return { inventor, stage: "Working", royalty, weeks, ready: readyOn(row.began, weeks) };
}

function deviceAsWork(device: Filled<typeof DEVICES.fields>, inventor: Inventor, rules: Rules): Outcome {
  const { base, adjustment, began } = device;
  const skill = componentsOf(device).length > 0 ? combinationSkill(componentsOf(device), limitsOf(rules)) : 0;
  if (skill <= 0) return { inventor, stage: "Does not work yet", royalty: 0 };
  const royalty = base === undefined ? 0 : patentIncome(base, skill, adjustment, rules.pointsAPound);
  return { inventor, stage: "Working", royalty, weeks: 0, ready: readyOn(began, 0) };
}

/** Workbooks of formats 1 and 2 began with a patent on the example engine. */
const FORMER_EXAMPLE_BASE = 6;

const isExampleOf = ({ examples, fields }: List, record: Record<string, unknown>) =>
  examples.some((example) => keysOf(fields).every((key) => record[key] === (example[key] ?? fields[key]?.blank)));

/**
 * A row that is marked as invalid is left out. `rows` has the row of each invention on the sheet, and `works` has the
 * inventions in the same order, and then the devices.
 */
export function readLedger(book: Book, mark?: OnBadCell) {
  const [table, deviceTable] = [new ListInBook(book, INVENTIONS), new ListInBook(book, DEVICES)];
  const rules = rulesWith(readHouseRules(book, CONSTANTS));
  const [roster, ids] = [readInventors(book), [...idsIn(table), ...idsIn(deviceTable)]];
  const { inventors } = roster;
  const inventions = readOwned(table, roster, ids, mark);
  const devices = readOwned(deviceTable, roster, ids, mark);
  const found = [
    ...inventions.map(({ record, inventor, row }, index) => ({
      ...{ name: record.name ?? `Invention ${index + 1}`, id: record.id, list: INVENTIONS, row },
      ...inventionAsWork(record, inventor, rules),
      isExample: isExampleOf(INVENTIONS, record.base === FORMER_EXAMPLE_BASE ? { ...record, base: undefined } : record),
    })),
    ...devices.map(({ record, inventor, row }, index) => ({
      ...{ name: record.name ?? `Device ${index + 1}`, id: record.id, list: DEVICES, row },
      ...deviceAsWork(record, inventor, rules),
      isExample: isExampleOf(DEVICES, record),
    })),
  ];
  const taken = new Set(ids);
  const works = found.map((work): Work => ({
    ...work,
    id: tidy(work.id ?? "") || freeId(taken, work.name, work.inventor),
  }));
  const [first] = inventors;
  if (isNamed(first.name, EXAMPLE_INVENTOR.name) && works.every((work) => work.inventor !== first || work.isExample))
    first.isExample = true;
  return {
    inventor: inventors[0],
    inventors,
    inventions: inventions.map(({ record }) => record),
    rows: inventions.map(({ row }) => row),
    devices: devices.map(({ record }) => record),
    works,
    halve: rules.halveResearch === 1,
    rules,
    royalties: sum(works.map(({ royalty }) => royalty)),
  };
}

export type Ledger = ReturnType<typeof readLedger>;

/** Pounds a month, once all of this inventor's patents are ready. Examples earn nothing. */
export const royaltiesOf = ({ works }: Ledger, inventor: Inventor) =>
  sum(works.filter((work) => work.inventor === inventor && !work.isExample).map(({ royalty }) => royalty));

/** An inventor's invention is identified by its name or, if it has none, by its inputs. */
export function isSameInvention({ inventors }: Ledger, a: Partial<LedgerRow>, b: Partial<LedgerRow>): boolean {
  if (inventorCalled(inventors, a.inventor) !== inventorCalled(inventors, b.inventor)) return false;
  if (a.name || b.name) return sameName(a.name?.trim(), b.name?.trim());
  return keysOf(INVENTION_FIELDS).every((key) => (a[key] || 0) === (b[key] || 0));
}

export const ledgerTitle = ({ name = "an invention" }: Partial<LedgerRow>) => `entering ${name} in the ledger`;

/** Whether the table of earnings lacks someone other than the inventor at the top. */
function lacksEarnings(book: Book, { inventors }: Ledger, name = ""): boolean {
  const [table, known] = [new ListInBook(book, INVENTORS), inventorCalled(inventors, name)];
  const isTheirs = (row: number) => answersTo(known ?? { name }, String(table.find(row, "name")?.cell?.value));
  return known !== inventors[0] && !table.filledRows.some(isTheirs);
}

/** Sets an inventor's Experimentation, if it is given. A new inventor joins the Roster. */
function skillWrites(book: Book, name = "", skill?: number): Writes {
  const [names, { inventors, find }] = [new Names(book), readInventors(book)];
  const known = find(name);
  const newcomer = { name: name.trim(), skill };
  if (!known) return enrolling(book, INVENTOR_SKILLS, [newcomer]);
  if (skill === undefined) return {};
  if (known.row === undefined || (known === inventors[0] && !followsRoster(names)))
    return { edits: entriesEdits(names, { InventorSkill: skill }) };
  return { edits: [editOf(new ListInBook(book, INVENTOR_SKILLS).spotOf(known.row, "skill"), { value: skill })] };
}

const rowOfSame = (ledger: Ledger, invention: Partial<LedgerRow>): number | undefined =>
  ledger.rows[ledger.inventions.findIndex((other) => isSameInvention(ledger, other, invention))];

/** The rows that `enterInLedger` will fill. The Roster has nothing under it, and so always has room. */
export function roomToEnter(book: Book, invention: Partial<LedgerRow>, over?: number): [List, number][] {
  const ledger = readLedger(book, () => undefined);
  const isNew = over === undefined && !(invention.name && rowOfSame(ledger, invention));
  // The lower table goes first, so that its new row is not moved by the other's.
  return [
    [INVENTORS, Number(lacksEarnings(book, ledger, invention.inventor))],
    [INVENTIONS, Number(isNew)],
  ];
}

/**
 * Writes over the row `over`, or offers to update the inventor's row of the same name, or else fills the first empty
 * one. Its inventor's skill is written only if it is given.
 */
export function enterInLedger(
  book: Book,
  invention: Partial<LedgerRow>,
  skill?: number,
  over?: number,
): Change & { row: number } {
  const table = new ListInBook(book, INVENTIONS);
  const ledger = readLedger(book, () => undefined);
  const { name, inventor } = invention;
  const same = over === undefined ? rowOfSame(ledger, invention) : undefined;
  const row = over ?? (name ? same : undefined) ?? table.nextRow;
  const existing = ledger.inventions[ledger.rows.indexOf(row)];
  if (over !== undefined && !existing) throw new InputError("That invention is no longer in the ledger.");
  if (over === undefined && !inventor?.trim() && ledger.inventor.isExample)
    throw new InputError(`${ledger.inventor.name} is only an example. Give the name of your own inventor.`);
  // A form that was not loaded from the row does not show its date.
  const began = invention.began ?? (over === undefined ? existing?.began : undefined);
  const record = { ...invention, began, id: existing?.id };
  const offer = name
    ? { message: `${name} is already in row ${row + 1} of the ledger. Update that row?`, yes: "Update" }
    : { message: `This is already in row ${(same ?? 0) + 1} of the ledger. Add it a second time?`, yes: "Add another" };
  return {
    title: ledgerTitle(invention),
    row,
    ...joined([
      existing ? { edits: table.amend(row, record) } : table.add([record]),
      skillWrites(book, inventor, skill),
      lacksEarnings(book, ledger, inventor) ? new ListInBook(book, INVENTORS).add([{ name: inventor?.trim() }]) : {},
    ]),
    dependsOn: table.inputsOn(row),
    question: same === undefined ? undefined : offer,
  };
}
