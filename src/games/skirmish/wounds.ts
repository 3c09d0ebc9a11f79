/** Copies a fight's wounds from its log to the journal. */
import { appliedFrom, isFrom, sourceAt } from "../../features/campaign/rules/applied";
import type { JournalRow } from "../../features/campaign/rules/journal";
import { readJournal } from "../../features/campaign/sheets/journalRows";
import { InputError, NAME } from "../../lib/fields/kinds";
import { sum } from "../../lib/maths/numbers";
import { counted, listOf } from "../../lib/text/words";
import { readLog, type Log } from "../../workbook/logs/log";
import type { Book } from "../../workbook/model/book";
import { FIGHT, type Fight, type FightSetup } from "./rules/fight";
import { isDown } from "./rules/sides";
import { GAME } from "./rules/source";

export type FightLog = Log<FightSetup, Fight>;

/** Based on the last wound, so the journal stays correct if a later step that hurt no one is taken back. */
export function sourceOfWounds(log: FightLog): string | undefined {
  const last = log.session.state.hurts.at(-1);
  return last && sourceAt(log, last.step);
}

/** A row for each person hurt since the last Apply. Rows are matched by step, so the referee's corrections are kept. */
export function unappliedWounds(journal: JournalRow[], log: FightLog) {
  const { people, hurts } = log.session.state;
  const applied = hurts.findLastIndex(({ step }) => {
    const source = sourceAt(log, step);
    return journal.some((row) => isFrom(row, source));
  });
  const unapplied = hurts.slice(applied + 1);
  return people.flatMap((person, index) => {
    const wounds = sum(unapplied.filter(({ target }) => target === index).map((hurt) => hurt.wounds));
    const who = NAME.read(person.name.trim());
    const event = `${who} takes ${counted(wounds, "wound")} in ${log.sheet}${isDown(person) ? ", and is down" : ""}.`;
    return wounds > 0 ? { who, kind: "Result" as const, event, wounds, game: GAME } : [];
  });
}

export const describeWounds = (rows: ReturnType<typeof unappliedWounds>) =>
  listOf(
    rows.map(({ who, wounds }) => `${counted(wounds, "wound")} to ${who}`),
    "and",
  );

/** Rows from steps that were taken back may hold wounds that the fight still has, which would then count twice. */
export const hasStaleRows = (journal: JournalRow[], log: FightLog) => appliedFrom(journal, log).takenBack.length > 0;

/** Reads the unapplied wounds again when Apply is pressed. Throws if the log no longer matches what was shown. */
export function woundsToApply(book: Book, name: string, source: string) {
  const [journal, log] = [readJournal(book), readLog(book, FIGHT, name)];
  if (sourceOfWounds(log) !== source || hasStaleRows(journal, log))
    throw new InputError("The fight has changed meanwhile. Check it, then apply it again.");
  return unappliedWounds(journal, log);
}
