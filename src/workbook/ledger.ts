/** Reading and writing the rows of the Inventions sheet. */
import { rulesWith } from "../rules/book";
import { nameOf } from "../rules/figures";
import {
  appraise,
  combinationSkill,
  INVENTION_FIELDS,
  patentIncome,
  SKILL,
  type Invention,
} from "../rules/invention/invention";
import { InputError, TEXT, type Field, type Filled } from "../rules/kinds";
import { sum, upTo } from "../rules/numbers";
import { keysOf } from "../rules/records";
import type { Book } from "./book";
import { entriesEdits, type Change } from "./change";
import { Names } from "./names";
import { hasTemplate, NoTemplateError, readFields, readHouseRules, readNamed } from "./readDesign";

export const INVENTION_ROWS = 15;
export const DEVICE_ROWS = 4;

export const INVENTOR_FIELDS = {
  name: { label: "Inventor", kind: TEXT, optional: true },
  skill: { label: "Experimentation", kind: SKILL, blank: 0 },
} as const satisfies Record<string, Field>;

const component = (label: string) => ({ label, kind: SKILL, optional: true }) as const;

export const COMPONENT_FIELDS = {
  first: component("First component"),
  second: component("Second component"),
  third: component("Third component"),
  fourth: component("Fourth component"),
};

export const DEVICE_FIELDS = {
  name: { label: "Device", kind: TEXT, optional: true },
  ...COMPONENT_FIELDS,
  base: INVENTION_FIELDS.base,
  adjustment: INVENTION_FIELDS.adjustment,
} as const satisfies Record<string, Field>;

export type LedgerRow = Filled<typeof INVENTION_FIELDS>;

export const componentsOf = (device: Filled<typeof COMPONENT_FIELDS>) =>
  keysOf(COMPONENT_FIELDS).flatMap((key) => device[key] ?? []);

/** `Invention1Research`, for index 0. */
export const ledgerNameOf = (table: "invention" | "device", index: number, key: string) =>
  nameOf(`${table}${index + 1}`, key);

export function readLedger(book: Book) {
  if (!hasTemplate(book)) throw new NoTemplateError();
  const names = new Names(book);
  const halve = rulesWith(readHouseRules(names)).halveResearch === 1;
  const row = <Fields extends Record<string, Field>>(fields: Fields, name: (key: string) => string) =>
    readFields(fields, (key, field) => readNamed(names, name(key), field)) as Filled<Fields>;
  const inventor = row(INVENTOR_FIELDS, (key) => nameOf("inventor", key));
  const inventions = upTo(INVENTION_ROWS).map((index) =>
    row(INVENTION_FIELDS, (key) => ledgerNameOf("invention", index, key)),
  );
  const devices = upTo(DEVICE_ROWS).map((index) => row(DEVICE_FIELDS, (key) => ledgerNameOf("device", index, key)));

  const royalties = [
    ...inventions.map((each) =>
      each.research === undefined ? 0 : appraise(each as Invention, inventor.skill, halve).royalty,
    ),
    ...devices.map((device) => {
      const skill = componentsOf(device).length > 0 ? combinationSkill(componentsOf(device)) : 0;
      return skill > 0 && device.base !== undefined ? patentIncome(device.base, skill, device.adjustment) : 0;
    }),
  ];
  return { inventor, inventions, devices, halve, royalties: sum(royalties) };
}

export type Ledger = ReturnType<typeof readLedger>;

export const isUnused = (row: object) => !Object.values(row).some(Boolean);

/** Writes over the row that the user was shown, or into the first unused one. */
export function ledgerEntry(
  book: Book,
  invention: Partial<LedgerRow>,
  skill: number,
  shown?: { index: number; row: LedgerRow },
): Change & { index: number } {
  const { inventions } = readLedger(book);
  const index = shown?.index ?? inventions.findIndex(isUnused);
  if (index < 0)
    throw new InputError(`The ledger is full: it has ${INVENTION_ROWS} rows. Clear one on the Inventions sheet.`);
  if (shown && JSON.stringify(inventions[index]) !== JSON.stringify(shown.row)) {
    throw new InputError(
      "That row has been edited on the sheet since you chose it, so nothing was changed. Choose it again.",
    );
  }
  const entries = keysOf(INVENTION_FIELDS).map((key) => [ledgerNameOf("invention", index, key), invention[key]]);
  return { index, edits: entriesEdits(new Names(book), { ...Object.fromEntries(entries), InventorSkill: skill }) };
}
