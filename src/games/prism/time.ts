/** As time passes in Prism, inventions become ready, and royalties and Income are paid. */
import { lastDay, together, totalOf, type Dated, type Due } from "../../features/campaign/rules/journal";
import { readJournal, type AsTimePasses } from "../../features/campaign/sheets/journalRows";
import { isoDate, shownDate, type Day } from "../../lib/dates/dates";
import { leastOf, sum } from "../../lib/maths/numbers";
import { counted, formatNumber, someOf } from "../../lib/text/words";
import type { Book } from "../../workbook/model/book";
import { hasTemplate } from "../../workbook/model/identity";
import { Names } from "../../workbook/model/names";
import { monthlyIncome } from "./rules/background";
import { payDayAfter, payDays } from "./rules/payments";
import { GAME } from "./rules/source";
import { readCharacters } from "./sheets/backgrounds";
import { readLedger, type Ledger } from "./sheets/ledger";
import { INVENTIONS } from "./sheets/ledgerLists";
import { INCOME, isReceipt, receiptsOf, ROYALTIES, sourceOfStartingMoney } from "./sheets/receipts";

/** Pays `pounds` a month, from the month after it is `ready`. With no date, it counts from the campaign's start. */
interface Earner {
  name: string;
  pounds: number;
  ready?: Day;
}

/** Back pay may be older than any other row, so it does not count towards the campaign's start date. */
const campaignBegan = (journal: Dated[]) =>
  journal.find((row) => !isReceipt(ROYALTIES, row) && !isReceipt(INCOME, row))?.day;

/** A row for each first of the month since someone was last paid, so that no month is paid twice. */
function monthly(journal: Dated[], until: Day, who: string, what: "Royalties" | "Income", earners: Earner[]): Due {
  const paidTo = lastDay(receiptsOf(journal, what, who));
  const undated = campaignBegan(journal) ?? paidTo ?? until;
  const paying = earners.filter(({ pounds }) => pounds > 0).map((each) => ({ ...each, from: each.ready ?? undated }));
  if (paying.length === 0) return together([]);
  const days = payDays(Math.max(leastOf(paying.map(({ from }) => from)), paidTo ?? -Infinity), until);
  const rows = days.map((day) => {
    const due = paying.filter(({ from }) => from < day);
    const event = `${what} from ${someOf(due.map(({ name }) => name))}.`;
    return { date: isoDate(day), who, event, money: sum(due.map(({ pounds }) => pounds)), game: GAME, kind: what };
  });
  const notice = `${who} receives £${formatNumber(totalOf(rows, "money"))} in ${what.toLowerCase()}, for ${counted(rows.length, "month")}.`;
  return { rows, notices: rows.length > 0 ? [notice] : [] };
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
    const ready = journal.find(({ source }) => source === sourceOfStartingMoney(name))?.day;
    const pounds = monthlyIncome(income, 0, rules);
    return monthly(journal, until, name.trim(), INCOME, [{ name: "land, holdings and investments", pounds, ready }]);
  });
  return together([...paid, { rows: [], notices }]);
}

export const asTimePasses: AsTimePasses = (book, until) => {
  if (!hasTemplate(book) || !new Names(book).definition(INVENTIONS.name)) return together([]);
  // An invalid ledger row stops all payments. Otherwise that patent's months would count as paid.
  const [ledger, journal] = [readLedger(book), readJournal(book)];
  const royalties = ledger.inventors.map((inventor) => {
    const own = ledger.works.filter((work) => work.inventor === inventor && !work.isExample);
    const earners = own.map(({ name, royalty, ready }) => ({ name, pounds: royalty, ready }));
    return monthly(journal, until, inventor.name, ROYALTIES, earners);
  });
  const { rows, notices } = together([...royalties, incomes(book, ledger, journal, until)]);
  return {
    rows: rows.toSorted((a, b) => a.date.localeCompare(b.date)),
    notices: [...readyNotices(ledger, journal, until), ...notices],
  };
};
