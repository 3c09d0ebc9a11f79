/** Reading the journal, and who it is about. */
import { Day } from "../../../lib/dates/dates";
import { InputError, type Filled } from "../../../lib/fields/kinds";
import { memoised } from "../../../lib/records";
import { CellError, Edit } from "../../../workbook/edits/change";
import { hasList, ListInBook } from "../../../workbook/lists/listInBook";
import { checkNoStrays, readList } from "../../../workbook/lists/readList";
import { Book } from "../../../workbook/model/book";
import { hasTemplate, isOlder } from "../../../workbook/model/identity";
import { tryRead } from "../../../workbook/model/readCells";
import { isFrom } from "../rules/applied";
import { ShipRow } from "../rules/condition";
import { CREW_FIELDS } from "../rules/crew";
import { inOrder, lastDay, type Dated, type Due } from "../rules/journal";
import { called } from "../rules/roster";
import { CAMPAIGN_SHIPS, PEOPLE } from "./campaignSheet";
import { oldJournal } from "./format2";
import { orderErrors, whoErrors } from "./journalChecks";
import { dated, JOURNAL } from "./journalTable";

export type Entered = Filled<typeof CAMPAIGN_SHIPS.fields>;

export interface Kept {
  /** In order of time. */
  journal: Dated<ShipRow>[];
  ships: Entered[];
  people: Filled<typeof CREW_FIELDS>[];
}

export const readRoster = (book: Book) => ({ ships: readList(book, CAMPAIGN_SHIPS), people: readList(book, PEOPLE) });

/** Its rows, and whatever makes one of them count for the wrong ship or person, or for none. */
export function checkedJournal(book: Book, skipsInvalid = false): Kept & { errors: CellError[] } {
  if (!hasTemplate(book) || (isOlder(book) && !hasList(book, JOURNAL)))
    return { journal: [], ships: [], people: [], errors: [] };
  const roster = readRoster(book);
  const {
    table,
    rows,
    ships,
    people,
    others = [],
  } = isOlder(book) ? oldJournal(book, roster) : { ...roster, ...todays(book, skipsInvalid), others: [] };
  const everyone = [...ships, ...people, ...others];
  const whose = memoised((who) => called(everyone, who)?.name);
  const journal = rows.map((row) => ({ ...row, whose: whose(row.who ?? "") })).sort(inOrder);
  const spotOf = (row: number, key: string) => table.spotOf(row, key);
  return {
    journal,
    ships,
    people,
    errors: [...whoErrors(journal, everyone, spotOf), ...orderErrors(journal, ships, spotOf)],
  };
}

/** The same, of the rows whose cells can be read. */
export const readableJournal = (book: Book) => checkedJournal(book, true);

function todays(book: Book, skipsInvalid: boolean) {
  const table = new ListInBook(book, JOURNAL);
  if (!skipsInvalid) checkNoStrays(table);
  const rows = table.filledRows.flatMap(
    (row) => tryRead(() => dated(table, row, table.read(row)), skipsInvalid ? () => {} : undefined) ?? [],
  );
  return { table, rows };
}

/** One bad row would make a sum wrong, so it stops the reading. */
export function readKept(book: Book): Kept {
  const {
    errors: [error],
    ...kept
  } = checkedJournal(book);
  if (error) throw error;
  return kept;
}

export const readJournal = (book: Book) => readKept(book).journal;

/** The date of a result that is about to be applied. `firstDay` is the campaign's date while the journal is empty. */
export function dayToApply(journal: Dated[], source: string, firstDay: Day | undefined): Day {
  if (journal.some((row) => isFrom(row, source))) throw new InputError("That has been applied already.");
  const day = lastDay(journal) ?? firstDay;
  if (day === undefined) throw new InputError("First give the campaign's date.");
  return day;
}

/** What a game does as the campaign's date moves on to a day. It returns nothing if the workbook lacks that game. */
export type AsTimePasses = (book: Book, until: Day) => Due & Marking;

/** What a game writes on its own sheets, to go with its rows. */
export type Marking = { edits?: Edit[] };
