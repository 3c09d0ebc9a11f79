/** What every Forgotten Futures calculator shares: a contest's answers and odds, and the task that rolls it. */
import { number, whole, YES_OR_NO } from "../../rules/kinds";
import { entriesOf, mapValues } from "../../rules/records";
import {
  columnOdds,
  divisorFor,
  scaled,
  successOdds,
  targetOf,
  type Column,
  type Contest,
} from "../../rules/voyage/contest";
import type { Task, Trial } from "../../rules/voyage/game";
import type { Note } from "../../rules/working";
import type { ResultWords } from "../lists/combat";
import { answer, calculator, type Answer } from "./calculator";

export const skill = (label: string) => ({ label, kind: whole(1, 100) }) as const;
export const divisor = (label = "Divisor, if your own") =>
  ({ label, kind: whole(1, 100_000), optional: true }) as const;
export const tick = (label: string) => ({ label, kind: YES_OR_NO, blank: false }) as const;

export const UNNAMED_COLUMNS = { A: "", B: "", C: "" };

/** What the referee's table says of each column. */
export function columnWords(words: ResultWords, table: ResultWords[number]["table"]): Record<Column, string> {
  return mapValues(
    UNNAMED_COLUMNS,
    (_, column) => words.find((row) => row.table === table && row.result === column)?.words ?? "",
  );
}

export function reckonContest(figures: Contest, note: Note, chosen = divisorFor(figures), modifier = 0) {
  const contest = scaled(figures, chosen, modifier, note);
  const given: Answer["given"] = [
    ["Attack", figures.attack],
    ["Defence", figures.defence],
    ["Divisor", chosen],
    ["Modifier", modifier],
  ];
  const columns = entriesOf(columnOdds(contest)).map(([column, chance]) =>
    answer(`Column ${column}`, chance, "chance", "COLUMNODDS", [["Column", column], ...given]),
  );
  return {
    contest,
    given,
    answers: [
      answer("Roll this or less", targetOf(contest), "", "CONTESTTARGET", given),
      answer("Chance of success", successOdds(contest), "chance", "CONTESTODDS", given),
    ],
    columns,
    task: (trial: Omit<Trial, keyof Contest>): Task => ({ task: "contests", trials: [{ ...trial, ...contest }] }),
  };
}

export const CONTEST = calculator({
  title: "Any contest",
  fields: {
    attack: { label: "Attack", kind: number({ min: 1, max: 1e6 }) },
    defence: { label: "Defence", kind: number({ min: 0, max: 1e6 }) },
    divisor: divisor(),
    split: tick("Column C is split"),
  },
  initial: { attack: 5, defence: 5 },
  reckon({ attack, defence, divisor, split }, _, note) {
    const { answers, columns, task } = reckonContest({ attack, defence }, note, divisor);
    return {
      answers: [...answers, ...columns],
      task: task({
        who: "Referee",
        what: "A contest",
        columns: UNNAMED_COLUMNS,
        worst: split ? "The second result" : undefined,
      }),
    };
  },
});
