/** The Roster as each game sees it: everyone's names, and that game's own columns. */

import { attempt } from "../../../lib/attempt";
import { InputError, NAME, type Field } from "../../../lib/fields/kinds";
import { entriesOf, keysOf } from "../../../lib/records";
import { quoted } from "../../../lib/text/words";
import { Writes } from "../../../workbook/edits/change";
import { wholeColumn } from "../../../workbook/layout/columns";
import type { List, Worked } from "../../../workbook/lists/definition";
import { hasList, ListInBook } from "../../../workbook/lists/listInBook";
import { checkNoStrays } from "../../../workbook/lists/readList";
import type { Book } from "../../../workbook/model/book";
import { checkUpgraded, isOlder } from "../../../workbook/model/identity";
import { readAt } from "../../../workbook/model/readCells";
import { allNames, answersTo, called, NAME_FIELDS, type Named } from "../rules/roster";
import { CAMPAIGN_SHIPS, PEOPLE, ROSTER_NAMES } from "./campaignSheet";

type Own<Fields extends Record<string, Field>> = Pick<List<Fields>, "fields" | "headings" | "styles" | "formerName">;

/** Before there was one Roster, the game had these in its list `formerName`, with its names under `formerHeading`. */
export function attributes<Fields extends Record<string, Field>>(
  { fields, headings, ...rest }: Own<Fields>,
  formerHeading: string = NAME_FIELDS.name.label,
  examples: List<typeof NAME_FIELDS & Fields>["examples"] = [],
) {
  const name = { label: formerHeading, kind: NAME };
  return {
    ...PEOPLE,
    formerName: undefined,
    ...rest,
    fields: { name, names: NAME_FIELDS.names, ...fields },
    headings: { name: NAME_FIELDS.name.label, ...headings },
    examples,
  } as List<{ name: typeof name; names: typeof NAME_FIELDS.names } & Fields>;
}

/** The keys of a game's own columns. */
export const ownKeys = ({ fields }: List) => keysOf(fields).filter((key) => !(key in NAME_FIELDS));

export type OnRoster = Named & { row: number };

/** Everyone who has a name. No other cell is read, so one person's bad number stops nobody else. */
export function peopleIn(book: Book, list: List = PEOPLE): OnRoster[] {
  if (isOlder(book) && !hasList(book, list)) return [];
  const table = new ListInBook(book, list);
  checkNoStrays(table);
  return table.filledRows.flatMap((row) => {
    const [name, names] = entriesOf(NAME_FIELDS).map(([key, field]) => {
      const found = table.find(row, key);
      return found && (attempt(() => readAt(found.spot, field, found.cell)).value as string | undefined);
    });
    return name?.trim() ? { name, names, row } : [];
  });
}

/** Follows the address of a cell that does not name just one of these. */
export const notOnePerson = (people: Named[], name: string) =>
  `is ${quoted(name)}, but ${people.some((each) => answersTo(each, name)) ? "more than one person" : "nobody"} on the Campaign sheet has that name`;

/** The person who is named under `key`, on a row of a game's own list. */
export function personAt(
  people: OnRoster[],
  table: ListInBook<List["fields"]>,
  row: number,
  key: string,
  name: string,
) {
  const person = called(people, name);
  if (!person) throw table.rowError(row, key, notOnePerson(people, name));
  return person;
}

/** The ship or person that answers to a name. */
export const bearerOf = (book: Book, name: string) =>
  [...peopleIn(book, CAMPAIGN_SHIPS), ...peopleIn(book)].find((each) => answersTo(each, name));

export function checkNameFree(book: Book, name: string): void {
  const other = bearerOf(book, name);
  if (other) throw new InputError(`${other.name} already has the name ${name}, on the Campaign sheet.`);
}

/** Adds people, with one game's columns. */
export function enrolling(book: Book, list: List, people: Named[]): Writes {
  checkUpgraded(book);
  for (const { name } of people) checkNameFree(book, name);
  return new ListInBook(book, list).add(people.map((person) => ({ ...person, names: allNames(person) })));
}

/** A cell that names a person, with a drop-down. */
export const personField = (label: string) => ({ label, kind: NAME, offers: ROSTER_NAMES }) as const;

export const NOT_LISTED = "Not on the Roster";

/** A formula for the tag of the person who answers to a name, or else 0. */
export const personTag = (name: string) =>
  `SUMPRODUCT(ISNUMBER(FIND("; "&LOWER(TRIM(${name}))&";",Roster[Names]))*Roster[Tag])`;

/** Their row of the Roster. It is 0 for the tag of nobody, or of two people. */
export const rowOfTag = (tag: string) => `IFERROR(MATCH(${tag},Roster[Tag],0),0)`;

/** The workings `tag` and `person`, which find whoever is named under a key. */
export const personColumns = (key: string): Worked[] =>
  [
    {
      key: "tag",
      label: "That person's tag",
      heading: "Tag",
      formula: `IF(TRIM({${key}})="",-1,${personTag(`{${key}}`)})`,
    },
    { key: "person", label: "Their row of the Roster", heading: "Person", formula: rowOfTag("{tag}") },
  ].map((column) => ({ ...column, style: { format: "0" } }));

/** What the Roster has for that person. */
export const fromRoster = (list: List, key: string, person = "{person}") =>
  `INDEX(${wholeColumn(list, key)},${person})`;
