/** Reading and writing the rows of the Inventions sheet. */
import { isNamed } from "../../../features/campaign/rules/journal";
import type { Day } from "../../../lib/dates/dates";
import { InputError, NAME, type Field, type Filled } from "../../../lib/fields/kinds";
import { sum } from "../../../lib/maths/numbers";
import { keysOf } from "../../../lib/records";
import { nameOf } from "../../../lib/rules/constants";
import { editOf, entriesEdits, joined, type Change, type Writes } from "../../../workbook/edits/change";
import type { List } from "../../../workbook/lists/definition";
import { ListInBook } from "../../../workbook/lists/listInBook";
import { sameName, type Book } from "../../../workbook/model/book";
import { readHouseRules } from "../../../workbook/model/identity";
import { Names } from "../../../workbook/model/names";
import { readFields, readNamed, tryRead, type OnBadCell } from "../../../workbook/model/readCells";
import { CONSTANTS, rulesWith, type Rules } from "../rules/constants";
import { appraise, combinationSkill, INVENTION_FIELDS, limitsOf, patentIncome } from "../rules/invention";
import { readyOn } from "../rules/payments";
import {
  COMPONENT_FIELDS,
  DEVICES,
  EXAMPLE_INVENTOR,
  INVENTIONS,
  INVENTOR_FIELDS,
  INVENTORS,
  NAMED_TWICE,
  NAMELESS,
  NOT_AN_INVENTOR,
  type WHOSE_FIELDS,
} from "./ledgerLists";

export type LedgerRow = Filled<typeof INVENTIONS.fields>;

/** The one at the top of the sheet has no `row`. */
export interface Inventor {
  name: string;
  skill: number;
  row?: number;
  /** A new workbook's example inventor, who has only the example inventions. */
  isExample?: boolean;
}

/** An invention or a device. It has `weeks` only if it works, and `ready` only if it also has a start date. */
export interface Work {
  name: string;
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
  name.trim() ? inventors.find((each) => isNamed(each.name, name)) : inventors[0];

function readInventors(book: Book, mark?: OnBadCell): [Inventor, ...Inventor[]] {
  const [names, table] = [new Names(book), new ListInBook(book, INVENTORS)];
  const { name = "", skill } = readFields(INVENTOR_FIELDS, (key, field) =>
    readNamed(names, nameOf("inventor", key), field),
  ) as Filled<typeof INVENTOR_FIELDS>;
  const inventors: [Inventor, ...Inventor[]] = [{ name: NAME.read(name.trim()) || NAMELESS, skill }];
  for (const row of table.filledRows)
    tryRead(() => {
      const other = table.read(row);
      if (!other.name.trim()) throw table.rowError(row, "name", "must be a name");
      if (inventorCalled(inventors, other.name)) throw table.rowError(row, "name", NAMED_TWICE);
      inventors.push({ ...other, name: other.name.trim(), row });
    }, mark);
  return inventors;
}

/** The rows of either table, each with its inventor. */
function readOwned<Fields extends typeof WHOSE_FIELDS & Record<string, Field>>(
  table: ListInBook<Fields>,
  inventors: Inventor[],
  mark?: OnBadCell,
) {
  const read = (row: number) => {
    const record = table.read(row) as Filled<Fields> & Filled<typeof WHOSE_FIELDS>;
    const inventor = inventorCalled(inventors, record.inventor);
    if (!inventor) throw table.rowError(row, "inventor", NOT_AN_INVENTOR);
    const began = table.dateOn(row, "began");
    return { row, inventor, record: began ? { ...record, began } : record };
  };
  return table.filledRows.flatMap((row) => tryRead(() => read(row), mark) ?? []);
}

function inventionAsWork(row: LedgerRow, inventor: Inventor, rules: Rules): Omit<Work, "name"> {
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

function deviceAsWork(device: Filled<typeof DEVICES.fields>, inventor: Inventor, rules: Rules): Omit<Work, "name"> {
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
  const table = new ListInBook(book, INVENTIONS);
  const rules = rulesWith(readHouseRules(book, CONSTANTS));
  const inventors = readInventors(book, mark);
  const inventions = readOwned(table, inventors, mark);
  const devices = readOwned(new ListInBook(book, DEVICES), inventors, mark);
  const works: Work[] = [
    ...inventions.map(({ record, inventor }, index) => ({
      name: record.name ?? `Invention ${index + 1}`,
      ...inventionAsWork(record, inventor, rules),
      isExample: isExampleOf(INVENTIONS, record.base === FORMER_EXAMPLE_BASE ? { ...record, base: undefined } : record),
    })),
    ...devices.map(({ record, inventor }, index) => ({
      name: record.name ?? `Device ${index + 1}`,
      ...deviceAsWork(record, inventor, rules),
      isExample: isExampleOf(DEVICES, record),
    })),
  ];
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

/** Sets an inventor's Experimentation, if it is given, and adds a row for a new inventor. */
function inventorWrites(book: Book, { inventors }: Ledger, name?: string, skill?: number): Writes {
  const [table, known] = [new ListInBook(book, INVENTORS), inventorCalled(inventors, name)];
  if (!known) {
    // An inventor whose row is invalid is not new. Reading that row throws its error.
    const invalidRow = table.filledRows.find((row) => isNamed(String(table.find(row, "name")?.cell?.value), name));
    if (invalidRow !== undefined) table.read(invalidRow);
    return table.add([{ name: name?.trim(), skill }]);
  }
  if (skill === undefined) return {};
  if (known.row === undefined) return { edits: entriesEdits(new Names(book), { InventorSkill: skill }) };
  return { edits: [editOf(table.spotOf(known.row, "skill"), { value: skill })] };
}

/** The rows that `enterInLedger` will fill. */
export function roomToEnter(book: Book, { inventor }: Partial<LedgerRow>, over?: number): [List, number][] {
  const isKnown = inventorCalled(
    readInventors(book, () => undefined),
    inventor,
  );
  // The lower table goes first, so that its new row is not moved by the other's.
  return [
    [INVENTORS, isKnown ? 0 : 1],
    [INVENTIONS, over === undefined ? 1 : 0],
  ];
}

/** Writes over the row `over`, or into the first empty one. Its inventor's skill is written only if it is given. */
export function enterInLedger(
  book: Book,
  invention: Partial<LedgerRow>,
  skill?: number,
  over?: number,
): Change & { row: number } {
  const table = new ListInBook(book, INVENTIONS);
  const ledger = readLedger(book, () => undefined);
  const { inventions, rows } = ledger;
  const existing = inventions[rows.indexOf(over ?? -1)];
  if (over !== undefined && !existing) throw new InputError("That invention is no longer in the ledger.");
  if (!existing && !invention.inventor?.trim() && ledger.inventor.isExample)
    throw new InputError(`${ledger.inventor.name} is only an example. Give the name of your own inventor.`);
  const duplicate =
    over === undefined && rows[inventions.findIndex((other) => isSameInvention(ledger, other, invention))];
  const row = over ?? table.nextRow;
  const own = existing ? { edits: table.amend(row, invention) } : table.add([invention]);
  return {
    title: ledgerTitle(invention),
    row,
    ...joined([own, inventorWrites(book, ledger, invention.inventor, skill)]),
    dependsOn: table.inputsOn(row),
    question: duplicate
      ? {
          message: `${invention.name ?? "This"} is already in row ${duplicate + 1} of the ledger. Add it a second time?`,
          yes: "Add another",
        }
      : undefined,
  };
}
