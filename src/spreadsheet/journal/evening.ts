/** An evening's play as prose: the journal between two dates, with the rolls that led to each row. */
import { attempt } from "../../core/attempt";
import { shownDate, type Day } from "../../core/dates";
import { oneLine, type Dialect } from "../../core/dialects";
import type { Entry } from "../../core/dice/session";
import type { Dated } from "../../core/journal";
import { listOf, sentence } from "../../core/words";
import type { Book } from "../book";
import { LOG_NAME, readRows } from "../logSheet";
import { Names } from "../names";
import { appliedFrom } from "./applied";

export interface ToldLog {
  /** Its defined name. */
  name: string;
  title: string;
  entries: Entry[];
}

export interface Evening {
  journal: Dated[];
  logs: ToldLog[];
  from: Day;
  to: Day;
  /** Logs with no row in the journal have no date, so only those that are named here are told. */
  undated: string[];
  /** Steps that players may not see. */
  isSecret(entry: Entry, log: ToldLog): boolean;
}

/** Every log that is whole, and what is wrong with any other. */
export function readLogsToTell(book: Book): { logs: ToldLog[]; faults: Error[] } {
  const names = new Names(book);
  const read = book.names
    .filter(({ name, scope }) => !scope && LOG_NAME.test(name) && names.cell(name)?.value === "Step")
    .map(({ name }) =>
      attempt(() => {
        const { sheet, rows } = readRows(book, name);
        return { name, title: sheet.name, entries: rows.map(({ entry }) => entry) };
      }),
    );
  return { logs: read.flatMap(({ value }) => value ?? []), faults: read.flatMap(({ error }) => error ?? []) };
}

export const rowsFrom = (journal: Dated[], { name, entries }: ToldLog) =>
  appliedFrom(journal, { name, session: { entries } }).standing.toSorted((a, b) => a.step - b.step);

function told({ who, what, dice, outcome }: Entry): string {
  const heading = what.includes(who) || who === "Referee" ? what : `${what} (${who})`;
  if (dice) return `${heading}: the dice show ${listOf(dice.split(" "), "and")}. ${outcome}`;
  return outcome || sentence(what);
}

/** A paragraph for each turn. The first step is only the setup. */
function paragraphs(log: ToldLog, [after, last]: [number, number], { isSecret }: Evening): string[] {
  const turns = new Map<number, string[]>();
  for (const entry of log.entries.slice(after + 1, last + 1))
    if (!isSecret(entry, log)) turns.set(entry.turn, [...(turns.get(entry.turn) ?? []), told(entry)]);
  return [...turns.values()].map((sentences) => sentences.join(" "));
}

/** A step goes before the next row that was applied from its log or, with none, after the last. */
export function eveningOf(evening: Evening, { words, heading, italic }: Pick<Dialect, "words" | "heading" | "italic">) {
  const { journal, logs, from, to, undated } = evening;
  const safe = (text: string) => words(oneLine(text));
  const [before, behind] = [new Map<number, string[]>(), new Map<number, string[]>()];
  for (const log of logs) {
    const rows = rowsFrom(journal, log);
    rows.forEach(({ row, step }, index) =>
      before.set(row, paragraphs(log, [rows[index - 1]?.step ?? 0, step], evening)),
    );
    const last = rows.at(-1);
    if (last) behind.set(last.row, paragraphs(log, [last.step, Infinity], evening));
  }
  const rolls = (all: string[] = []) => all.map((each) => italic(safe(each)));
  const dated = journal
    .filter(({ day }) => day >= from && day <= to)
    .flatMap(({ day, row, who = "", event = "" }, index, rows) => [
      day !== rows[index - 1]?.day && heading(shownDate(day)),
      ...rolls(before.get(row)),
      event.trim() &&
        safe(sentence(event.toLowerCase().includes(who.trim().toLowerCase()) ? event : `${who}: ${event}`)),
      ...rolls(behind.get(row)),
    ]);
  const others = logs
    .filter(({ name }) => undated.includes(name))
    .flatMap((log) => [heading(safe(log.title)), ...paragraphs(log, [0, Infinity], evening).map(safe)]);
  return `${[...dated, ...others].filter(Boolean).join("\n\n")}\n`;
}
