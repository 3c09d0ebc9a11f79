/** Reading the journal, and adding to it. A game describes it with the columns that it has a use for. */
import { dayOf, type Day } from "../../../lib/dates/dates";
import type { Filled } from "../../../lib/fields/kinds";
import { InputError } from "../../../lib/fields/kinds";
import { editOf, joined, type Change, type Writes } from "../../../workbook/edits/change";
import type { Write } from "../../../workbook/edits/write";
import { heightOf } from "../../../workbook/layout/planner";
import type { List } from "../../../workbook/lists/definition";
import { hasList, ListInBook } from "../../../workbook/lists/listInBook";
import { checkNoStrays } from "../../../workbook/lists/readList";
import { withRoomIn } from "../../../workbook/lists/room";
import type { Book } from "../../../workbook/model/book";
import { hasTemplate, isOlder } from "../../../workbook/model/identity";
import { isFrom } from "../rules/applied";
import { ENTRY_FIELDS, healingWithout, lastDay, type Dated, type Due, type JournalRow } from "../rules/journal";
import { EVENT_WIDTH, JOURNAL, WHO_WIDTH } from "./journalTable";

type Fields = typeof ENTRY_FIELDS;

/** In order of date. One invalid row would make every sum wrong, so it stops the reading. */
export function readRowsOf<Own extends Fields>(book: Book, list: List<Own>): Dated<Filled<Own>>[] {
  if (!hasTemplate(book) || (isOlder(book) && !hasList(book, list))) return [];
  const table = new ListInBook(book, list);
  checkNoStrays(table);
  return datedRows(table);
}

export function datedRows<Own extends Fields>(table: ListInBook<Own>): Dated<Filled<Own>>[] {
  const rows = table.filledRows.map((row) => {
    const record = table.read(row);
    return {
      ...record,
      row,
      day: dayOf(table.dateOn(row, "date") ?? "") ?? dayOf((record as Filled<Fields>).date) ?? 0,
    };
  });
  return rows.sort((a, b) => a.day - b.day);
}

/** The date of a result that is about to be applied. `firstDay` is the campaign's date while the journal is empty. */
export function dayToApply(journal: Dated[], source: string, firstDay: Day | undefined): Day {
  if (journal.some((row) => isFrom(row, source))) throw new InputError("That has been applied already.");
  const day = lastDay(journal) ?? firstDay;
  if (day === undefined) throw new InputError("First give the campaign's date.");
  return day;
}

export const readJournal = (book: Book): Dated[] => readRowsOf(book, JOURNAL);

/** What a game does as the campaign's date moves on to a day. It returns nothing if the workbook lacks that game. */
export type AsTimePasses = (book: Book, until: Day) => Due;

/** Rows for a list: the journal, or another that goes with it. */
export type Addition = [list: List, rows: object[]];

/** One for each list, as the first of them describes it. */
export function gathered(additions: Addition[]): Addition[] {
  const lists = new Map(additions.toReversed().map(([list]) => [list.name, list]));
  return [...lists].map(([name, list]) => [
    list,
    additions.flatMap(([each, rows]) => (each.name === name ? rows : [])),
  ]);
}

/** A row of the journal is made as tall as its words. */
export function adding(book: Book, list: List, rows: Partial<JournalRow>[]): Writes {
  const table = new ListInBook(book, list);
  const heights = rows.map(({ event = "", who = "" }, index) => [
    table.nextRow + index + 1,
    Math.max(heightOf(event || " ", EVENT_WIDTH), heightOf(who, WHO_WIDTH)),
  ]);
  const layouts = list.name === JOURNAL.name ? [{ sheet: table.sheet.name, heights: Object.fromEntries(heights) }] : [];
  return joined([table.add(rows), { layouts }]);
}

/** `decide` is given the workbook as it is when the button is pressed. */
export function addRows(write: Write, title: string, decide: (book: Book) => Addition[]): Promise<Change> {
  const additions = (book: Book) => gathered(decide(book));
  return withRoomIn(
    write,
    (book) => additions(book).map(([list, rows]) => [list, rows.length]),
    (book) => ({ title, ...joined(additions(book).map(([list, rows]) => adding(book, list, rows))) }),
    title,
  );
}

/** Empties these rows, whatever columns the journal has. The healing of their wounds goes with them. */
export function clearRows(book: Book, rows: number[]): Change {
  const table = new ListInBook(book, JOURNAL);
  const healing = [...healingWithout(readJournal(book), rows)].map(([row, wounds]) =>
    wounds === 0 ? table.emptying(row) : editOf(table.spotOf(row, "wounds"), { value: wounds }),
  );
  return { title: "removing rows from the journal", edits: [...rows.map((row) => table.emptying(row)), ...healing] };
}
