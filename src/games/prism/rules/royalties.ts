/** Which months each patent has been paid for, and which it is owed. */
import { lastDay, rowsAbout, type Dated } from "../../../features/campaign/rules/journal";
import { dayOf, isoDate, shownDate, type Day } from "../../../lib/dates/dates";
import { tidy } from "../../../lib/fields/kinds";
import { greatestOf } from "../../../lib/maths/numbers";
import { payDays } from "./payments";

export interface Patent {
  id: string;
  name: string;
  /** Pounds a month. */
  royalty: number;
  ready?: Day;
}

const monthOf = (day: Day) => isoDate(day).slice(0, 7);

/** The mark on a row that pays these patents for a month. */
export const sourceOfRoyalties = (day: Day, patents: Patent[]) =>
  `Royalties for ${monthOf(day)}: ${patents.map(({ id }) => id).join("; ")}`;

const markOn = ({ source = "" }: Dated) => /^Royalties for (\d+-\d\d): (.+)$/.exec(source.trim());

/** By a patent's ID, the pay days of the rows that are marked with it, whoever they were paid to. */
function daysPaid(journal: Dated[]): Map<string, Set<Day>> {
  const paid = new Map<string, Set<Day>>();
  for (const row of journal) {
    const [, month, ids] = markOn(row) ?? [];
    const day = dayOf(`${month}-01`);
    if (day !== undefined)
      for (const id of ids!.split(";").map(tidy)) paid.set(id, (paid.get(id) ?? new Set()).add(day));
  }
  return paid;
}

/** The patents that a typed row names, if its words are no more than "Royalties from" and their names. */
function namedIn({ event = "" }: Dated, patents: Patent[]): Patent[] | undefined {
  let rest = tidy(event).replace(/^royalties (from|for|on) /, "");
  const named = patents
    .toSorted((a, b) => b.name.length - a.name.length)
    .filter(({ name }) => rest !== (rest = rest.replaceAll(tidy(name), "")));
  return named.length > 0 && /^([ ,.]|and)*$/.test(rest) ? named : undefined;
}

/**
 * The pay days that each of an inventor's patents is owed, up to `until`. A row with no mark settles the patents that it
 * names, or else all of them, as far as its date. A patent with no date has no back pay.
 */
export function royaltiesOwed<Own extends Patent>(journal: Dated[], who: string, patents: Own[], until: Day) {
  const paid = daysPaid(journal);
  const typed = rowsAbout(journal, who)
    .filter((row) => row.kind === "Royalties" && !markOn(row))
    .map((row) => ({ ...row, named: namedIn(row, patents) }));
  const general = typed.findLast(({ named }) => !named);
  return patents
    .filter(({ royalty }) => royalty > 0)
    .map((patent) => {
      const { id, name, ready } = patent;
      const own = paid.get(id) ?? new Set<Day>();
      const settled = lastDay(typed.filter(({ named }) => named?.includes(patent)));
      const from = ready ?? (own.size > 0 ? greatestOf([...own]) : (settled ?? lastDay(journal) ?? until));
      const unnamed = payDays(Math.max(from, settled ?? from), until).filter((day) => !own.has(day));
      const days = unnamed.filter((day) => !general || day > general.day);
      const notice =
        general && own.size === 0 && days.length > 0 && days.length < unnamed.length
          ? `Row ${general.row + 1} of the journal names no patent of the ledger, so it counts as paying ${name} up to ${shownDate(general.day)}. If it did not, write "Royalties from" and its patents there.`
          : undefined;
      return { patent, days, notice };
    });
}
