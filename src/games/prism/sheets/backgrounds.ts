/** Characters' backgrounds: Prism's columns of the Roster, which the pane loads and saves. */
import { allNames, called } from "../../../features/campaign/rules/roster";
import {
  attributes,
  checkNameFree,
  enrolling,
  OnRoster,
  ownKeys,
  peopleIn,
  personAt,
} from "../../../features/campaign/sheets/people";
import { NAME, TEXT, tick, type Filled } from "../../../lib/fields/kinds";
import type { Change } from "../../../workbook/edits/change";
import { hasList, ListInBook } from "../../../workbook/lists/listInBook";
import type { Book } from "../../../workbook/model/book";
import { checkUpgraded } from "../../../workbook/model/identity";
import { showsNothing, tryRead, type OnBadCell } from "../../../workbook/model/readCells";
import { BACKGROUND_FIELDS } from "../rules/background";

export const CHARACTER_NAME = { label: "Character", kind: NAME } as const;

export const BACKGROUNDS = attributes(
  {
    formerName: "BackgroundTable",
    fields: {
      ...BACKGROUND_FIELDS,
      isInventor: tick("Has the royalties"),
      traits: { label: "Traits", kind: TEXT, optional: true },
    },
    headings: { traits: "Traits (with semicolons between)" },
    styles: { traits: { wrap: true } },
  },
  CHARACTER_NAME.label,
);

export type Character = Filled<typeof BACKGROUNDS.fields>;

/** A trait as written in the Traits column, where semicolons separate traits. */
export const asListed = (trait: string) => trait.replaceAll(";", ",").trim();

export const traitsOf = ({ traits = "" }: Partial<Character>) => traits.split(/[;\n]/).map(asListed).filter(Boolean);

export const traitsCell = (traits: string[]) => traits.map(asListed).join("; ") || undefined;

const hasBackground = (table: ListInBook<typeof BACKGROUNDS.fields>, row: number) =>
  !table.isTable || ownKeys(BACKGROUNDS).some((key) => !showsNothing(table.find(row, key)?.cell));

/** Those who have a background. */
export function readCharacters(book: Book, mark?: OnBadCell): Character[] {
  if (!hasList(book, BACKGROUNDS)) return [];
  const [table, people] = [new ListInBook(book, BACKGROUNDS), peopleIn(book, BACKGROUNDS)];
  const read = (row: number) => {
    const character = table.read(row);
    personAt(people, table, row, "name", character.name);
    return character;
  };
  return table.filledRows.flatMap((row) => (hasBackground(table, row) ? (tryRead(() => read(row), mark) ?? []) : []));
}

/** Characters are found by name, so sorting the table or deleting a row never sends a change to the wrong row. */
function tableIn(book: Book) {
  checkUpgraded(book);
  const table = new ListInBook(book, BACKGROUNDS);
  const writing = ({ row, ...person }: OnRoster, background: Partial<Character> = {}) =>
    table.edit(row, { ...background, name: person.name, names: allNames(person) });
  return { table, writing, people: peopleIn(book) };
}

export const savingTitle = ({ name }: Character) => `saving ${name}'s background`;

/** It goes to whoever has its name. If nobody has, it renames `loaded`, or else adds a person. */
export function saveCharacter(book: Book, character: Character, loaded?: string): Change {
  const { table, writing, people } = tableIn(book);
  const [shown, named] = [called(people, loaded), called(people, character.name)];
  const [title, person] = [savingTitle(character), named ?? shown];
  if (!person) return { title, ...enrolling(book, BACKGROUNDS, [character]) };
  if (!named) checkNameFree(book, character.name);
  if (person === shown)
    return { title, edits: [writing({ ...person, name: character.name, names: allNames(person) }, character)] };
  const message = `${person.name} already has a background. Replace it?`;
  return {
    title,
    edits: [writing(person, character), ...(shown ? [writing(shown)] : [])],
    question: hasBackground(table, person.row) ? { message, yes: "Replace" } : undefined,
  };
}

/** The person stays on the Roster. */
export function removeCharacter(book: Book, name: string): Change {
  const { writing, people } = tableIn(book);
  const person = called(people, name);
  return { title: `removing ${name}'s background`, edits: person ? [writing(person)] : [] };
}
