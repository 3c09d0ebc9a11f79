/** Giving a workbook the sheets and rules of one more game. */
import { InputError } from "../../lib/fields/kinds";
import { constantsIn } from "../../lib/rules/constants";
import { fittedInto } from "../../workbook/edits/fitting";
import type { Write } from "../../workbook/edits/write";
import { type SheetPlan } from "../../workbook/layout/plan";
import type { Book } from "../../workbook/model/book";
import { type DefinedName } from "../../workbook/model/book";
import { checkUpgraded, editionOf, type MissingGameError } from "../../workbook/model/identity";
import { Names } from "../../workbook/model/names";
import { tableNamed } from "../../workbook/model/tables";
import { BLANK_SHIP } from "../ship/rules/samples";
import { GAMES, gamesIn } from "./games";
import { addingExamplePeople } from "./roster";
import { designEntries, filledSheet, namesOn, POINTERS, sheetsOf, templateOf } from "./template";

/** Adds the game that is missing from `book`, as one Undo step. */
export async function addGame(write: Write, book: Book, { needs }: Pick<MissingGameError, "needs">): Promise<void> {
  checkUpgraded(book);
  const games = gamesIn(new Names(book));
  const game = GAMES.find(
    (each) =>
      constantsIn(each.constants).has(needs) ||
      sheetsOf(each).some((plan) => namesOn(plan).some(({ name }) => name === needs)),
  );
  if (!game || games.includes(game))
    throw new InputError(
      `The name ${needs} is missing from this workbook. The audit can restore it, or rebuild its sheet.`,
    );
  await write(
    (now) => ({
      title: `adding the sheets for ${game.source.title}`,
      ...addingExamplePeople(now, [game]),
      add: sheetsFor(now, sheetsOf(game)),
    }),
    {},
  );
}

/** These sheets' names, less a pointer that already follows another ship. */
export function namesToAdd(names: Names, sheets: SheetPlan[]): DefinedName[] {
  return templateOf({ format: 0, sheets }).names.filter(({ name }) => !POINTERS.includes(name) || !names.target(name));
}

/** These sheets of the template, and any of `others` that has a missing Table which they use. Excel would refuse their formulas. */
export function withTablesUsed(book: Book, plans: SheetPlan[], others: SheetPlan[]): SheetPlan[] {
  const isUsed = (table: string) =>
    !tableNamed(book, table) &&
    plans.some(({ cells }) => Object.values(cells).some(({ formula }) => formula?.includes(`${table}[`)));
  const more = others.filter((plan) => !plans.includes(plan) && Object.keys(plan.tables).some(isUsed));
  return more.length > 0 ? withTablesUsed(book, [...plans, ...more], others) : plans;
}

/** These sheets of the template as a new workbook has them, fitted in beside what is there. */
export function sheetsFor(book: Book, plans: SheetPlan[]): Book {
  const names = new Names(book);
  const edition = editionOf(names);
  const entries = { ...designEntries(BLANK_SHIP), WorkbookEdition: edition };
  return fittedInto(book, {
    sheets: plans.map((plan) => filledSheet(plan, edition, entries)),
    names: namesToAdd(names, plans),
  });
}
