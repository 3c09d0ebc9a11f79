/** A session's play as prose: the journal between two dates, with the rolls that led to each row. */
import { shownDate, type Day } from "../../../lib/dates/dates";
import type { Entry } from "../../../lib/dice/session";
import { oneLine, type Dialect } from "../../../lib/text/dialects";
import { listOf, sentence } from "../../../lib/text/words";
import { appliedFrom } from "./applied";
import type { Dated } from "./journal";
import { forPlayers } from "./plainWords";

export interface ExportedLog {
  /** Its defined name. */
  name: string;
  title: string;
  entries: Entry[];
}

export interface SessionExport {
  journal: Dated[];
  logs: ExportedLog[];
  from: Day;
  to: Day;
  /** Steps after a log's last row in the journal have no date. They are exported only for the logs that are named here. */
  undated: string[];
  /** The log's steps are exported in place of the rows that came from them. */
  withRolls: boolean;
  /** Whether its turns are those of a battle, and worth naming. */
  showsTurns(log: ExportedLog): boolean;
  /** Steps that players may not see. */
  isSecret(entry: Entry, log: ExportedLog): boolean;
}

const rowsFrom = (journal: Dated[], { name, entries }: ExportedLog) =>
  appliedFrom(journal, { name, session: { entries } }).standing.toSorted((a, b) => a.step - b.step);

/** The last step that has a date. */
export const datedTo = (journal: Dated[], log: ExportedLog) => rowsFrom(journal, log).at(-1)?.step ?? 0;

export function describeStep(step: Entry, last?: Entry, next?: Entry): string {
  const { who, dice } = step;
  const [what, outcome] = [forPlayers(step.what), forPlayers(step.outcome)];
  const isAnyone = who === "Referee" || what.includes(who);
  const faces = dice.split(" ");
  if (dice)
    return `${isAnyone ? what : `${what} (${who})`}: ${faces.length > 1 ? "the dice show" : "the die shows"} ${listOf(faces, "and")}. ${outcome}`.trim();
  // The referee's answer means nothing without its question. An order, which is logged as JSON, explains itself.
  if (who === "Referee" && !step.move.includes("{") && !/^(Which|How many) /.test(what))
    return `${sentence(what)} ${outcome}`;
  if (outcome) return isAnyone || who === last?.who ? outcome : `${who}: ${outcome}`;
  // An order that only announces its roll is omitted.
  return next && step.what.endsWith(next.what) ? "" : sentence(what);
}

/** A paragraph for each turn. The first step is only the setup. */
function paragraphs(
  log: ExportedLog,
  [after, last]: [number, number],
  { isSecret, showsTurns }: SessionExport,
): string[] {
  const turns = new Map<number, string[]>();
  log.entries.slice(after + 1, last + 1).forEach((entry, index, steps) => {
    if (isSecret(entry, log)) return;
    const begun = turns.get(entry.turn);
    const opening = showsTurns(log) ? [`${log.title}, turn ${entry.turn}.`] : [];
    turns.set(entry.turn, [...(begun ?? opening), describeStep(entry, begun && steps[index - 1], steps[index + 1])]);
  });
  return [...turns.values()].map((sentences) => sentences.join(" "));
}

function named({ who = "", event = "" }: Dated): string {
  const isNamed = event.toLowerCase().includes(who.trim().toLowerCase());
  return event.trim() && sentence(isNamed ? event : `${who}: ${event}`);
}

/** A step has the date of the next row that was applied from its log. */
export function sessionLogText(session: SessionExport, { words, heading }: Pick<Dialect, "words" | "heading">): string {
  const { journal, logs, from, to, undated, withRolls } = session;
  const safe = (text: string) => words(oneLine(text));
  const steps = new Map(
    (withRolls ? logs : []).flatMap((log) =>
      rowsFrom(journal, log).map(
        ({ row, step }, index, rows) => [row, paragraphs(log, [rows[index - 1]?.step ?? 0, step], session)] as const,
      ),
    ),
  );
  const dated = journal
    .filter(({ day }) => day >= from && day <= to)
    .flatMap((row, index, rows) => [
      row.day !== rows[index - 1]?.day && heading(shownDate(row.day)),
      ...(steps.get(row.row) ?? [named(row)]).map(safe),
    ]);
  const others = logs
    .filter(({ name }) => undated.includes(name))
    .flatMap((log) => [
      heading(safe(log.title)),
      ...paragraphs(log, [datedTo(journal, log), Infinity], session).map(safe),
    ]);
  return `${[...dated, ...others].filter(Boolean).join("\n\n")}\n`;
}
