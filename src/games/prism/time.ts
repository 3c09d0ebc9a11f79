/** As time passes in Prism, inventions become ready, and royalties and Income are paid. */
import { JournalRow, lastDay, together, totalOf, type Dated, type Due } from "../../features/campaign/rules/journal";
import { readJournal, type AsTimePasses } from "../../features/campaign/sheets/journalRows";
import { isoDate, shownDate, type Day } from "../../lib/dates/dates";
import { counted, formatNumber, someOf } from "../../lib/text/words";
import type { Book } from "../../workbook/model/book";
import { hasTemplate } from "../../workbook/model/identity";
import { Names } from "../../workbook/model/names";
import { monthlyIncome } from "./rules/background";
import { payDayAfter, payDays } from "./rules/payments";
import { royaltiesOwed, sourceOfRoyalties } from "./rules/royalties";
import { GAME } from "./rules/source";
import { readCharacters } from "./sheets/backgrounds";
import { keepingIds, readLedger, type Ledger, type Work } from "./sheets/ledger";
import { INVENTIONS } from "./sheets/ledgerLists";
import { INCOME, isReceipt, receiptsOf, ROYALTIES, STARTING_MONEY } from "./sheets/receipts";

/** Back pay may be older than any other row, so it does not count towards the campaign's start date. */
const campaignBegan = (journal: Dated[]) =>
  journal.find((row) => !isReceipt(ROYALTIES, row) && !isReceipt(INCOME, row))?.day;

/** One person's rows of one kind, and a sentence about them. */
function paying(who: string, kind: typeof ROYALTIES | typeof INCOME, months: Omit<JournalRow, "who" | "kind">[]): Due {
  const rows = months.map((month) => ({ ...month, who, kind, game: GAME }));
  const notice = `${who} receives £${formatNumber(totalOf(rows, "money"))} in ${kind.toLowerCase()}, for ${counted(rows.length, "month")}.`;
  return { rows, notices: rows.length > 0 ? [notice] : [] };
}

/** A row for each month, marked with the patents that it pays. */
function royalties(journal: Dated[], who: string, works: Work[], until: Day): Due & { paid: Work[] } {
  const owed = royaltiesOwed(journal, who, works, until);
  const months = [...new Set(owed.flatMap(({ days }) => days))].map((day) => {
    const due = owed.flatMap(({ patent, days }) => (days.includes(day) ? patent : []));
    const event = `${ROYALTIES} from ${someOf(due.map(({ name }) => name))}.`;
    return { date: isoDate(day), event, money: totalOf(due, "royalty"), source: sourceOfRoyalties(day, due) };
  });
  return {
    ...together([paying(who, ROYALTIES, months), { rows: [], notices: owed.flatMap(({ notice }) => notice ?? []) }]),
    paid: owed.flatMap(({ patent, days }) => (days.length > 0 ? patent : [])),
  };
}

function readyNotices({ works }: Ledger, journal: Dated[], until: Day): string[] {
  const today = lastDay(journal) ?? -Infinity;
  return works.flatMap(({ name, inventor, royalty, ready }) => {
    if (ready === undefined || ready <= today || ready > until) return [];
    const paid = royalty > 0 ? ` Its first royalty is due on ${shownDate(payDayAfter(ready))}.` : "";
    return `${inventor.name}'s ${name} is ready on ${shownDate(ready)}.${paid}`;
  });
}

/** A character whose row is invalid is paid once the row is fixed. */
function incomes(book: Book, { rules }: Ledger, journal: Dated[], until: Day): Due {
  const notices: string[] = [];
  const characters = readCharacters(book, ({ message }) => notices.push(`An Income is not paid yet. ${message}`));
  const paid = characters.map(({ name, income }) => {
    // A character who joins the campaign late has no back pay.
    const [start, paidTo] = [
      receiptsOf(journal, STARTING_MONEY, name)[0]?.day,
      lastDay(receiptsOf(journal, INCOME, name)),
    ];
    const from = Math.max(start ?? campaignBegan(journal) ?? paidTo ?? until, paidTo ?? -Infinity);
    const [money, event] = [monthlyIncome(income, 0, rules), `${INCOME} from land, holdings and investments.`];
    const days = money > 0 ? payDays(from, until) : [];
    return paying(
      name.trim(),
      INCOME,
      days.map((day) => ({ date: isoDate(day), event, money })),
    );
  });
  return together([...paid, { rows: [], notices }]);
}

export const asTimePasses: AsTimePasses = (book, until) => {
  if (!hasTemplate(book) || !new Names(book).definition(INVENTIONS.name)) return together([]);
  // An invalid ledger row stops all payments, so that nobody is underpaid unnoticed.
  const [ledger, journal] = [readLedger(book), readJournal(book)];
  const earned = ledger.inventors.map((inventor) => {
    const own = ledger.works.filter((work) => work.inventor === inventor && !work.isExample);
    return royalties(journal, inventor.name.trim(), own, until);
  });
  const { rows, notices } = together([...earned, incomes(book, ledger, journal, until)]);
  const edits = keepingIds(
    book,
    earned.flatMap(({ paid }) => paid),
  );
  return {
    rows: rows.toSorted((a, b) => a.date.localeCompare(b.date)),
    notices: [...readyNotices(ledger, journal, until), ...notices],
    ...(edits.length > 0 && { edits }),
  };
};
