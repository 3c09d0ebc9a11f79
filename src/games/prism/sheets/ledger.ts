/** Reading and writing the rows of the Inventions sheet. */
import { nameOf } from "../../../core/figures";
import { fill, InputError, TEXT, type Field, type Filled } from "../../../core/kinds";
import { sum, upTo } from "../../../core/numbers";
import { keysOf } from "../../../core/records";
import { sameName, type Book } from "../../../spreadsheet/book";
import { entriesEdits, spotsNamed, type Change } from "../../../spreadsheet/changes/change";
import { Names } from "../../../spreadsheet/names";
import { hasTemplate, NoTemplateError, readHouseRules } from "../../../spreadsheet/ours";
import { readFields, readNamed, unlessOdd, type Mark } from "../../../spreadsheet/readCells";
import { FIGURES, rulesWith } from "../rules/figures";
import { appraise, combinationSkill, INVENTION_FIELDS, patentIncome, SKILL, type Invention } from "../rules/invention";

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

/** A row that is marked as odd reads as an unused one, and `odd` has its index if it is an invention's. */
export function readLedger(book: Book, mark?: Mark) {
  if (!hasTemplate(book)) throw new NoTemplateError();
  const names = new Names(book);
  const halve = rulesWith(readHouseRules(book, FIGURES)).halveResearch === 1;
  const row = <Fields extends Record<string, Field>>(fields: Fields, name: (key: string) => string) =>
    readFields(fields, (key, field) => readNamed(names, name(key), field)) as Filled<Fields>;
  const inventor = row(INVENTOR_FIELDS, (key) => nameOf("inventor", key));
  const read = upTo(INVENTION_ROWS).map((index) =>
    unlessOdd(() => row(INVENTION_FIELDS, (key) => ledgerNameOf("invention", index, key)), mark),
  );
  const inventions = read.map((each) => each ?? fill(INVENTION_FIELDS, () => undefined));
  const odd = upTo(INVENTION_ROWS).filter((index) => !read[index]);
  const devices = upTo(DEVICE_ROWS).map(
    (index) =>
      unlessOdd(() => row(DEVICE_FIELDS, (key) => ledgerNameOf("device", index, key)), mark) ??
      fill(DEVICE_FIELDS, () => undefined),
  );

  const royalties = [
    ...inventions.map((each) =>
      each.research === undefined ? 0 : appraise(each as Invention, inventor.skill, halve).royalty,
    ),
    ...devices.map((device) => {
      const skill = componentsOf(device).length > 0 ? combinationSkill(componentsOf(device)) : 0;
      return skill > 0 && device.base !== undefined ? patentIncome(device.base, skill, device.adjustment) : 0;
    }),
  ];
  return { inventor, inventions, odd, devices, halve, royalties: sum(royalties) };
}

export type Ledger = ReturnType<typeof readLedger>;

export const isUnused = (row: object) => !Object.values(row).some(Boolean);

/** An invention goes by its name or, if it has none, by its figures. */
function isSameInvention(a: Partial<LedgerRow>, b: Partial<LedgerRow>): boolean {
  if (a.name || b.name) return sameName(a.name?.trim(), b.name?.trim());
  return keysOf(INVENTION_FIELDS).every((key) => (a[key] || 0) === (b[key] || 0));
}

/** Writes over a row, or into the first unused one. The inventor's skill is written only if it is given. */
export function enterInLedger(
  book: Book,
  invention: Partial<LedgerRow>,
  skill?: number,
  over?: number,
): Change & { index: number } {
  const { inventions: others = [], odd = [] } = over === undefined ? readLedger(book, () => undefined) : {};
  const index = over ?? others.findIndex((row, index) => isUnused(row) && !odd.includes(index));
  const twin = others.findIndex((row) => !isUnused(row) && isSameInvention(row, invention));
  if (index < 0)
    throw new InputError(`The ledger is full: it has ${INVENTION_ROWS} rows. Clear one on the Inventions sheet.`);
  const names = new Names(book);
  const row = Object.fromEntries(
    keysOf(INVENTION_FIELDS).map((key) => [ledgerNameOf("invention", index, key), invention[key]]),
  );
  return {
    title: `entering ${invention.name ?? "an invention"} in the ledger`,
    index,
    edits: entriesEdits(names, skill === undefined ? row : { ...row, InventorSkill: skill }),
    restsOn: spotsNamed(names, Object.keys(row)),
    question:
      twin < 0
        ? undefined
        : {
            message: `${invention.name ?? "This"} is already invention ${twin + 1} of the ledger. Add it a second time?`,
            yes: "Add another",
          },
  };
}
