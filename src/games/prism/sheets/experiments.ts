/** Applying an invention's experiments: a row in the journal, and a date in the ledger. */
import { adding } from "../../../features/campaign/sheets/journalEdits";
import { dayToApply, readJournal } from "../../../features/campaign/sheets/journalRows";
import { JOURNAL } from "../../../features/campaign/sheets/journalTable";
import { dayOf, isoDate, shownDate, type Day } from "../../../lib/dates/dates";
import { InputError, tidy } from "../../../lib/fields/kinds";
import { DAYS_IN_A_WEEK } from "../../../lib/text/units";
import { counted } from "../../../lib/text/words";
import { editOf, joined, type Change } from "../../../workbook/edits/change";
import { ListInBook } from "../../../workbook/lists/listInBook";
import type { Book } from "../../../workbook/model/book";
import { GAME } from "../rules/source";
import { keepingIds, readLedger, type Work } from "./ledger";
import { INVENTIONS } from "./ledgerLists";

/** Refining or renaming an invention needs no new experiments. */
export const sourceOfExperiments = ({ id }: Work) => `Experiments, ${id}`;

export const experimentsTitle = ({ name }: Work) => `the experiments on ${name}`;

/** For the invention that was `shown` on a row. `firstDay` is the campaign's date while the journal is empty. */
export function applyExperiments(book: Book, row: number, shown: Work, cost = 0, firstDay?: Day): Change {
  const [journal, ledger, source] = [readJournal(book), readLedger(book, () => undefined), sourceOfExperiments(shown)];
  const index = ledger.rows.indexOf(row);
  const [work, given] = [ledger.works[index], dayOf(ledger.inventions[index]?.began ?? "")];
  const today = dayToApply(journal, source, firstDay);
  if (!work?.weeks || work.weeks !== shown.weeks || work.ready !== shown.ready || sourceOfExperiments(work) !== source)
    throw new InputError("That invention has changed meanwhile. Check it, then apply it again.");

  const { name, inventor, weeks } = work;
  const began = given ?? today;
  const entry = {
    // A future date would advance the campaign's date.
    date: isoDate(today),
    who: inventor.name,
    kind: "Experiments",
    event: `Experiments on ${name} take ${counted(weeks, "week")}, from ${shownDate(began)} to ${shownDate(began + weeks * DAYS_IN_A_WEEK)}.`,
    money: cost > 0 ? -cost : undefined,
    game: GAME,
    source,
  };
  const table = new ListInBook(book, INVENTIONS);
  // They may have been typed, or applied to a row that has since been deleted.
  const earlier = journal.find(
    ({ kind, event = "" }) => kind === entry.kind && `${tidy(event)} `.includes(` ${tidy(name)} `),
  );
  const dating = given === undefined ? [editOf(table.spotOf(row, "began"), { value: isoDate(began) })] : [];
  return {
    title: `applying ${experimentsTitle(work)}`,
    ...joined([adding(book, [[JOURNAL, [entry]]]), { edits: [...dating, ...keepingIds(book, [work])] }]),
    dependsOn: table.inputsOn(row),
    question: earlier && {
      message: `Row ${earlier.row + 1} of the journal has ${earlier.who}'s experiments on ${name}. If they are the same, correct that row instead.`,
      yes: "Apply these too",
    },
  };
}
