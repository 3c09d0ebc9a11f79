/** The Backgrounds sheet: a row for each character, which the pane loads and saves. */
import { NAME, TEXT, tick, tidy, type Filled } from "../../../lib/fields/kinds";
import { quoted } from "../../../lib/text/words";
import type { Change } from "../../../workbook/edits/change";
import { listsSheet } from "../../../workbook/layout/lists";
import { list } from "../../../workbook/lists/definition";
import { hasList, ListInBook } from "../../../workbook/lists/listInBook";
import { readList } from "../../../workbook/lists/readList";
import type { Book } from "../../../workbook/model/book";
import { checkUpgraded } from "../../../workbook/model/identity";
import { Names } from "../../../workbook/model/names";
import type { OnBadCell } from "../../../workbook/model/readCells";
import { BACKGROUND_FIELDS } from "../rules/background";

export const CHARACTER_NAME = { label: "Character", kind: NAME } as const;

export const BACKGROUNDS = list({
  name: "Backgrounds",
  formerName: "BackgroundTable",
  title: "Backgrounds",
  about:
    "The pane saves each character here, and shows what you type. Name traits as the Inventions list sheet does, with a semicolon between them.",
  fields: {
    name: CHARACTER_NAME,
    ...BACKGROUND_FIELDS,
    isInventor: tick("Has the royalties"),
    traits: { label: "Traits", kind: TEXT, optional: true },
  },
  styles: { traits: { wrap: true } },
  examples: [],
  rows: 12,
});

export type Character = Filled<typeof BACKGROUNDS.fields>;

export const backgroundsSheet = () =>
  listsSheet("Backgrounds", "Characters", "Prism", [22, 15, 22, 9, 9, 11, 10, 9, 11, 10, 35], [BACKGROUNDS]);

/** A trait as written in the Traits column, where semicolons separate traits. */
export const asListed = (trait: string) => trait.replaceAll(";", ",").trim();

export const traitsOf = ({ traits = "" }: Partial<Character>) => traits.split(/[;\n]/).map(asListed).filter(Boolean);

export const traitsCell = (traits: string[]) => traits.map(asListed).join("; ") || undefined;

/** Empty if the workbook does not have the table. */
export function readCharacters(book: Book, mark?: OnBadCell): Character[] {
  if (!hasList(book, BACKGROUNDS)) return [];
  const seen = new Set<string>();
  return readList(
    book,
    BACKGROUNDS,
    mark,
    ({ name }) => seen.size === seen.add(tidy(name)).size && ["name", `is ${quoted(name)}, the same as a row above it`],
  );
}

/** Characters are found by name, so sorting the table or deleting a row never sends a change to the wrong row. */
function tableIn(book: Book) {
  checkUpgraded(book);
  const table = new ListInBook(book, BACKGROUNDS);
  const names = new Names(book);
  const nameOn = (row: number) => {
    const { sheet, address } = table.spotOf(row);
    return tidy(String(names.cell(address, sheet)?.value ?? ""));
  };
  return {
    table,
    rowOf: (name?: string) => (name === undefined ? undefined : table.rows.find((row) => nameOn(row) === tidy(name))),
  };
}

export const savingTitle = ({ name }: Character) => `saving ${name}'s background`;

/** Writes over the row of `loaded`, which may rename the character, or else adds a row. Another with the same name is replaced if the user agrees. */
export function saveCharacter(book: Book, character: Character, loaded?: string): Change {
  const { table, rowOf } = tableIn(book);
  const [loadedRow, sameNameRow] = [rowOf(loaded), rowOf(character.name)];
  const title = savingTitle(character);
  const row = sameNameRow ?? loadedRow;
  if (row === undefined) return { title, ...table.add([character]) };
  const edits = [table.edit(row, character)];
  if (row === loadedRow) return { title, edits };
  return {
    title,
    edits: loadedRow === undefined ? edits : [...edits, table.edit(loadedRow, {})],
    question: { message: `${character.name} already has a background. Replace it?`, yes: "Replace" },
  };
}

export function removeCharacter(book: Book, name: string): Change {
  const { table, rowOf } = tableIn(book);
  const row = rowOf(name);
  return { title: `removing ${name}'s background`, edits: row === undefined ? [] : [table.edit(row, {})] };
}
