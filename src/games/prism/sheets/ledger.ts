/** Reading and writing the rows of the Inventions sheet. */
import { nameOf } from "../../../core/figures";
import { InputError, TEXT, type Field, type Filled } from "../../../core/kinds";
import { sum } from "../../../core/numbers";
import { keysOf } from "../../../core/records";
import { sameName, type Book } from "../../../spreadsheet/book";
import { entriesEdits, type Change } from "../../../spreadsheet/changes/change";
import { ListInBook, readList } from "../../../spreadsheet/list";
import { Names } from "../../../spreadsheet/names";
import { readHouseRules } from "../../../spreadsheet/ours";
import { readFields, readNamed, unlessOdd, type Mark } from "../../../spreadsheet/readCells";
import { FIGURES, rulesWith } from "../rules/figures";
import {
  appraise,
  combinationSkill,
  INVENTION_FIELDS,
  limitsOf,
  patentIncome,
  SKILL,
  type Invention,
} from "../rules/invention";
import { COMPONENT_FIELDS, DEVICES, INVENTIONS } from "./ledgerLists";

export const INVENTOR_FIELDS = {
  name: { label: "Inventor", kind: TEXT, optional: true },
  skill: { label: "Experimentation", kind: SKILL, blank: 0 },
} as const satisfies Record<string, Field>;

export type LedgerRow = Filled<typeof INVENTION_FIELDS>;

export const componentsOf = (device: Filled<typeof COMPONENT_FIELDS>) =>
  keysOf(COMPONENT_FIELDS).flatMap((key) => device[key] ?? []);

/** A row that is marked as odd is left out. `rows` has the place of each invention on the sheet. */
export function readLedger(book: Book, mark?: Mark) {
  const table = new ListInBook(book, INVENTIONS);
  const names = new Names(book);
  const rules = rulesWith(readHouseRules(book, FIGURES));
  const halve = rules.halveResearch === 1;
  const inventor = readFields(INVENTOR_FIELDS, (key, field) =>
    readNamed(names, nameOf("inventor", key), field),
  ) as Filled<typeof INVENTOR_FIELDS>;
  const read = table.filledRows.flatMap((row) => unlessOdd(() => ({ row, invention: table.read(row) }), mark) ?? []);
  const inventions = read.map(({ invention }) => invention);
  const devices = readList(book, DEVICES, mark);

  const royalties = [
    ...inventions.map((each) =>
      each.research === undefined ? 0 : appraise(each as Invention, inventor.skill, halve, rules).royalty,
    ),
    ...devices.map((device) => {
      const skill = componentsOf(device).length > 0 ? combinationSkill(componentsOf(device), limitsOf(rules)) : 0;
      return skill > 0 && device.base !== undefined
        ? patentIncome(device.base, skill, device.adjustment, rules.pointsAPound)
        : 0;
    }),
  ];
  return { inventor, inventions, rows: read.map(({ row }) => row), devices, halve, rules, royalties: sum(royalties) };
}

export type Ledger = ReturnType<typeof readLedger>;

/** An invention goes by its name or, if it has none, by its figures. */
export function isSameInvention(a: Partial<LedgerRow>, b: Partial<LedgerRow>): boolean {
  if (a.name || b.name) return sameName(a.name?.trim(), b.name?.trim());
  return keysOf(INVENTION_FIELDS).every((key) => (a[key] || 0) === (b[key] || 0));
}

export const ledgerTitle = ({ name = "an invention" }: Partial<LedgerRow>) => `entering ${name} in the ledger`;

/** Writes over the row `over`, or into the first empty one. The inventor's skill is written only if it is given. */
export function enterInLedger(
  book: Book,
  invention: Partial<LedgerRow>,
  skill?: number,
  over?: number,
): Change & { row: number } {
  const table = new ListInBook(book, INVENTIONS);
  const { inventions, rows } = readLedger(book, () => undefined);
  const held = inventions[rows.indexOf(over ?? -1)];
  if (over !== undefined && !held) throw new InputError("That invention is no longer in the ledger.");
  const twin = over === undefined && rows[inventions.findIndex((other) => isSameInvention(other, invention))];
  const row = over ?? table.nextRow;
  const own = held ? table.amend(row, invention) : (table.add([invention]).edits ?? []);
  return {
    title: ledgerTitle(invention),
    row,
    edits: [...own, ...(skill === undefined ? [] : entriesEdits(new Names(book), { InventorSkill: skill }))],
    restsOn: table.inputsOn(row),
    question: twin
      ? {
          message: `${invention.name ?? "This"} is already in row ${twin + 1} of the ledger. Add it a second time?`,
          yes: "Add another",
        }
      : undefined,
  };
}
