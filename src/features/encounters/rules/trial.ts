/** Rolling one contest, and what comes of each of its columns. */
import { rollTotal, type Procedure, type Say } from "../../../lib/dice/game";
import { counted, sentence } from "../../../lib/text/words";
import type { CampaignEvent, Consequence } from "../../campaign/rules/events";
import type { ContestTable } from "../../catalogue/contestTables";
import { columnFor, targetOf, unclampedTarget, type Column, type Contest } from "./contest";

export interface Trial extends Contest {
  who: string;
  what: string;
  /** What each column means. Without it, the roll only succeeds or fails. */
  columns?: Record<Column, string>;
  /** What that means, to be read aloud. */
  means?: [fails: string, succeeds: string];
  /** Column C is split, and a second success gives this. */
  worst?: string;
  /** What failing by at least so much means, from the referee's table. */
  margins?: [margin: number, words: string][];
  hoursAPoint?: number;
  /** Even if impossible it is rolled, for the margin. An order without this takes no dice then, as saved logs expect. */
  alwaysRolled?: true;
  /** Who is affected, if not whoever rolls. */
  on?: string;
  after?: Partial<Record<Column | "success" | "worst", Consequence>>;
  /** If it fails, the trials after it are not made. */
  isNeeded?: true;
}

function meaningOf({ columns, means }: Trial, column: Column): string {
  const parts = columns
    ? [`Column ${column}`, columns[column]]
    : [column === "A" ? "Fails" : "Succeeds", means?.[Number(column !== "A")]];
  return parts.filter(Boolean).join(": ").replace(/\.$/, "");
}

export const needs = ({ attack, defence }: Contest, table: ContestTable) => {
  const target = targetOf({ attack, defence }, table);
  return `${attack} against ${defence}: ${target ? `${target} or less` : "impossible, so the roll gives only the margin"}`;
};

export function* contest(
  trial: Trial,
  say: Say,
  table: ContestTable,
): Procedure<{ column: Column; event: CampaignEvent }> {
  const { who, what, columns, worst, margins, hoursAPoint, after = {} } = trial;
  const target = targetOf(trial, table);
  const sentences: string[] = [];
  const report = (words: string) => (sentences.push(words), say?.(words));
  const ending = (column: Column, consequence = after[column] ?? (column === "A" ? {} : after.success)) => ({
    column,
    event: { who: trial.on ?? who, event: `${what}: ${sentences.join(" ")}`, ...consequence },
  });
  if (target === 0 && !trial.alwaysRolled) {
    say?.(`${who}: ${what}. ${trial.attack} against ${trial.defence} is impossible.`);
    const means = columns?.A || trial.means?.[0];
    if (means) say?.(sentence(`So ${means}`));
    sentences.push(sentence(means || "it is impossible"));
    return ending("A");
  }

  const meaning = (roll: number) => meaningOf(trial, columnFor(roll, target, table));
  const roll = yield* rollTotal("contest", who, what, 2, meaning, needs(trial, table));
  const column = columnFor(roll, target, table);
  sentences.push(
    sentence(
      meaning(roll)
        .replace(/^.+?: /, "")
        .replace(/^(Fails|Succeeds)$/, (word) => `it ${word.toLowerCase()}`),
    ),
  );
  const margin = roll - (target || unclampedTarget(trial, table));
  if (margins && margin > 0) {
    report(`The margin is ${margin}. ${margins.findLast(([least]) => margin >= least)?.[1] ?? ""}`.trim());
    if (hoursAPoint) report(`It costs the ship ${counted(margin * hoursAPoint, "hour")}.`);
    return ending(column, { hours: margin * (hoursAPoint ?? 0), isAloft: true });
  }
  if (!worst || column !== "C") return ending(column);

  const split = (second: number) => (second <= target ? worst : "The lesser result");
  if ((yield* rollTotal("split result", who, `${what}: the split result`, 2, split, needs(trial, table))) > target)
    return ending(column);
  sentences.splice(0, sentences.length, sentence(worst));
  return ending(column, after.worst);
}

export function* contests(trials: Trial[], say: Say, table: ContestTable): Procedure<CampaignEvent[]> {
  const events: CampaignEvent[] = [];
  for (const trial of trials) {
    const { column, event } = yield* contest(trial, say, table);
    events.push(event);
    if (trial.isNeeded && column === "A") break;
  }
  return events;
}
