/** A session's play as prose: its public rows of the journal, with the rolls that led to those that are still as applied. */
import { Day, shownDate } from "../../../lib/dates/dates";
import type { Entry } from "../../../lib/dice/session";
import { greatestOf } from "../../../lib/maths/numbers";
import { oneLine, type Dialect } from "../../../lib/text/dialects";
import { listOf, sentence, signed } from "../../../lib/text/words";
import { placeInSentence } from "../../travel/rules/places";
import { appliedFrom } from "./applied";
import { ShipRow } from "./condition";
import { changesInWords } from "./conditionInWords";
import { VOYAGE_LOG } from "./events";
import { isSecret, type Dated } from "./journal";
import { forPlayers } from "./plainWords";
import { asWritten, isUnedited } from "./seals";
import { spareHealing } from "./wounds";

export interface ExportedLog {
  /** Its defined name. */
  name: string;
  title: string;
  entries: Entry[];
}

export interface SessionExport {
  journal: Dated<ShipRow>[];
  logs: ExportedLog[];
  /** Its number. With none, it is the whole campaign. */
  session?: number;
  /** A log's steps are told in place of the rows that came from them. */
  withRolls: boolean;
  /** The ships and people that are marked Secret. */
  secrets?: { covers(name: unknown): boolean; masked(text: string): string };
}

/** The number of each session, in order, and of the one that rows with no number belong to. */
export function sessionsIn(journal: Dated[]): { all: number[]; open: number } {
  const open =
    greatestOf(
      journal.flatMap(({ session }) => session ?? []),
      0,
    ) + 1;
  return { all: [...new Set(journal.map(({ session = open }) => session))].sort((a, b) => a - b), open };
}

export function describeStep(step: Entry, last?: Entry, next?: Entry): string {
  const { who, dice } = step;
  const [what, outcome] = [forPlayers(step.what), forPlayers(step.outcome)];
  const isAnyone = who === "Referee" || what.includes(who);
  const faces = dice.split(" ");
  if (dice)
    return `${isAnyone ? what : `${what} (${who})`}: ${faces.length > 1 ? "the dice show" : "the die shows"} ${listOf(faces, "and")}. ${outcome}`.trim();
  // The referee's answer means nothing without its question, nor a task's first outcome without the task.
  const isTask = step.move.includes('"task":');
  if (who === "Referee" && (isTask ? outcome : !step.move.includes("{")) && !/^(Which|How many) /.test(what))
    return `${sentence(what)} ${outcome}`;
  if (outcome) return isAnyone || who === last?.who ? outcome : `${who}: ${outcome}`;
  // An order that only announces its roll is omitted.
  return next && step.what.endsWith(next.what) ? "" : sentence(what);
}

/** A paragraph for each turn. */
function paragraphs(log: ExportedLog, steps: Entry[], namesTurns: boolean): string[] {
  const turns = new Map<number, string[]>();
  steps.forEach((entry, index) => {
    const begun = turns.get(entry.turn);
    const opening = namesTurns ? [`${log.title}, turn ${entry.turn}.`] : [];
    turns.set(entry.turn, [...(begun ?? opening), describeStep(entry, begun && steps[index - 1], steps[index + 1])]);
  });
  return [...turns.values()].map((sentences) => sentences.join(" "));
}

/** For each result that was applied: its own task, or its battle since the result before. The first step is only the setup. */
function storiesIn(log: ExportedLog, journal: Dated[]): [source: string, string[]][] {
  const { name, entries } = log;
  const applied = appliedFrom(journal, { name, session: { entries } }).standing.toSorted((a, b) => a.step - b.step);
  const isBattle = !name.startsWith(VOYAGE_LOG);
  return applied.flatMap(({ source = "", step }, index) => {
    const after = applied[index - 1]?.step ?? 0;
    const steps = entries.slice(after + 1, step + 1).filter(({ turn }) => isBattle || turn === entries[step]!.turn);
    return step > after ? [[source, paragraphs(log, steps, isBattle)]] : [];
  });
}

/** A row that was typed or corrected may have numbers that its words do not give. */
function told(row: Dated<ShipRow>): string {
  const { who = "", event = "", place, weapon = "", rounds } = row;
  const amounts = changesInWords({ change: row, isWrecked: row.kind === "Wreck" });
  const count = rounds && `${weapon.trim()} ${signed(rounds)}`;
  const more = isUnedited(row)
    ? ""
    : [place && `At ${placeInSentence(place)}`, amounts, count].filter(Boolean).join(" · ");
  const words = [sentence(row.source ? forPlayers(event).trim() : event.trim()), more && `(${more})`]
    .filter((each) => each && each !== ".")
    .join(" ");
  return !words || event.toLowerCase().includes(who.trim().toLowerCase()) ? words : `${who}: ${words}`;
}

/** Its paragraphs, each with its day. */
export function sessionLog({
  journal,
  logs,
  session,
  withRolls,
  secrets,
}: SessionExport): { day: Day; text: string }[] {
  const [intact, spare, { open }] = [asWritten(journal), spareHealing(journal), sessionsIn(journal)];
  const isTold = (row: Dated) =>
    !isSecret(row) &&
    !secrets?.covers(row.who) &&
    spare.get(row.row) !== 0 &&
    (session ?? row.session ?? open) === (row.session ?? open);
  const stories = new Map(withRolls ? logs.flatMap((log) => storiesIn(log, journal)) : []);
  for (const row of journal) if (!intact.has(row) || !isTold(row)) stories.delete(row.source ?? "");
  return journal.filter(isTold).flatMap((row) => {
    // A ship may have joined, or waited, for the result. The rolls do not tell that.
    const story = ["Start", "Wait", "Flight"].includes(row.kind ?? "") ? undefined : stories.get(row.source ?? "");
    if (story) stories.set(row.source!, []);
    return (story ?? [told(row)])
      .filter(Boolean)
      .map((text) => ({ day: row.day, text: oneLine(secrets?.masked(text) ?? text) }));
  });
}

export function sessionLogText(
  exported: SessionExport,
  { words, heading }: Pick<Dialect, "words" | "heading">,
): string {
  const lines = sessionLog(exported);
  const all = lines.flatMap(({ day, text }, index) => [
    ...(day === lines[index - 1]?.day ? [] : [heading(shownDate(day))]),
    words(text),
  ]);
  return `${all.join("\n\n")}\n`;
}
