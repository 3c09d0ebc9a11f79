/** The Roster with every game's columns, which it has whichever games the workbook has. */
import { toCol } from "@borgar/fx";
import { entryFor, type Field } from "../../lib/fields/kinds";
import { entriesOf, keysOf, recordOf } from "../../lib/records";
import { Writes } from "../../workbook/edits/change";
import { columnsOf, headingOf } from "../../workbook/layout/columns";
import { SheetPlan } from "../../workbook/layout/plan";
import type { List } from "../../workbook/lists/definition";
import { addressOf, areaOf } from "../../workbook/model/address";
import type { Book } from "../../workbook/model/book";
import { RuleSet } from "../../workbook/model/ruleSet";
import type { Named } from "../campaign/rules/roster";
import { PEOPLE, campaignSheet } from "../campaign/sheets/campaignSheet";
import { bearerOf, enrolling, ownKeys } from "../campaign/sheets/people";
import { OTHER_GAMES } from "./otherGames";

export const attributesOf = (games: readonly RuleSet[]) => games.flatMap(({ people = {} }) => Object.values(people));

/** Two games may use one key, but not one heading. */
export const rosterKey = (list: List, key: string) => headingOf(list, key).replace(/\W/g, "");

// Those with the shortest headings come first, under the narrow columns of the ships' table.
const longestHeading = (list: List) => Math.max(...ownKeys(list).map((key) => headingOf(list, key).length));
const GROUPS = Object.values(OTHER_GAMES)
  .flatMap(({ people = {} }) => entriesOf(people))
  .sort(([, a], [, b]) => longestHeading(a) - longestHeading(b));

const gathered = <T>(valueOf: (list: List, key: string) => T) =>
  recordOf(
    GROUPS.flatMap(([, list]) => ownKeys(list).map((key) => [rosterKey(list, key), valueOf(list, key)] as const)),
  );

/** Anyone may be in one game and not in another. */
const optional = ({ blank: _, ...field }: Field): Field => ({ ...field, optional: true, since: 3 });

export const ROSTER: List = {
  ...PEOPLE,
  fields: { ...PEOPLE.fields, ...gathered((list, key) => optional(list.fields[key]!)) },
  headings: gathered(headingOf),
  styles: { ...PEOPLE.styles, ...gathered((list, key) => list.styles?.[key] ?? {}) },
};

function titles(): Record<string, string> {
  const letterOf = (key: string) => toCol(columnsOf(ROSTER).findIndex((column) => column.key === key));
  const over = (keys: string[]) => [...new Set([keys[0]!, keys.at(-1)!].map(letterOf))].join(":");
  return recordOf([
    [over(keysOf(PEOPLE.fields)), PEOPLE.title],
    ...GROUPS.map(([title, list]) => [over(ownKeys(list).map((key) => rosterKey(list, key))), `<${title}`] as const),
  ]);
}

export const campaignWithRoster = () => campaignSheet(ROSTER, titles());

/** A game's examples, as rows of the Roster. */
export const examplesOf = (list: List) =>
  list.examples.map(({ name, ...own }) => ({
    name: String(name),
    names: String(name),
    ...recordOf(entriesOf(own).map(([key, value]) => [rosterKey(list, key), value] as const)),
  }));

/** The plan with these games' example people, if it has the Roster. */
export function withExamplePeople(plan: SheetPlan, games: readonly RuleSet[]): SheetPlan {
  const [range, people] = [plan.tables[ROSTER.name], attributesOf(games).flatMap(examplesOf)];
  if (!range || people.length === 0) return plan;
  const cells = { ...plan.cells };
  people.forEach((person: List["examples"][number], row) =>
    columnsOf(ROSTER).forEach(({ key, field }, column) => {
      const address = addressOf(areaOf(range).top + 1 + row, column);
      if (field) cells[address] = { ...cells[address], value: entryFor(field, person[key]) };
    }),
  );
  return { ...plan, cells };
}

/** The same for a workbook that gains these games. Anyone who has such a name already is left as they are. */
export function addingExamplePeople(book: Book, games: readonly RuleSet[]): Writes {
  const people: Named[] = attributesOf(games)
    .flatMap(examplesOf)
    .filter(({ name }) => !bearerOf(book, name));
  return people.length > 0 ? enrolling(book, ROSTER, people) : {};
}
