/** What every Forgotten Futures calculator shares: a contest's answers and odds, and the task that rolls it. */
import { answer, calculation, type Answer, type Calculation } from "../../../core/calculation";
import { number, tick, whole, type Field } from "../../../core/kinds";
import { entriesOf, mapValues } from "../../../core/records";
import type { Note } from "../../../core/working";
import {
  columnOdds,
  divisorFor,
  scaled,
  successOdds,
  TABLE_EDGE,
  targetOf,
  UNSCALED,
  type Column,
  type Contest,
} from "../rules/voyage/contest";
import type { Task, Trial } from "../rules/voyage/game";
import type { ResultWords } from "../sheets/results";

export const skill = (label: string) => ({ label, kind: whole(1, 100) }) as const;
export const divisor = (label = "Divisor, if your own") =>
  ({ label, kind: whole(1, 100_000), optional: true }) as const;

export const UNNAMED_COLUMNS = { A: "", B: "", C: "" };

/** What the referee's table says of each column. */
export function columnWords(words: ResultWords, table: ResultWords[number]["table"]): Record<Column, string> {
  return mapValues(
    UNNAMED_COLUMNS,
    (_, column) => words.find((row) => row.table === table && row.result === column)?.words ?? "",
  );
}

/** What an inserted formula calls the two figures. */
type Sides = [attack: string, defence: string];

export function reckonContest(
  figures: Contest,
  note: Note,
  chosen = divisorFor(figures),
  modifier = 0,
  [attack, defence]: Sides = ["Attack", "Defence"],
) {
  const contest = scaled(figures, chosen, modifier, note);
  const given: Answer["given"] = [
    [attack, figures.attack],
    [defence, figures.defence],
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

/** Skill against skill or Difficulty, which is never scaled. */
export function reckonSkills(figures: Contest, note: Note, sides: Sides = ["Skill", "Their skill"]) {
  return reckonContest(figures, note, UNSCALED, 0, sides);
}

export const CONTEST = calculation({
  title: "Any contest",
  fields: {
    attack: { label: "Attack", kind: number({ min: 1, max: 1e6 }) },
    defence: { label: "Defence", kind: number({ min: 0, max: 1e6 }) },
    divisor: divisor(),
    skills: tick("A contest of skills"),
    split: tick("Column C is split"),
  },
  initial: { attack: 5, defence: 5 },
  reckon({ attack, defence, divisor, skills, split }, note) {
    const { answers, columns, task } = reckonContest({ attack, defence }, note, skills ? UNSCALED : divisor);
    const isLarge = divisorFor({ attack, defence }) !== UNSCALED;
    return {
      answers: [...answers, ...columns],
      remarks: [
        skills && divisor !== undefined && "Skills are never scaled, so the divisor does not count.",
        !skills &&
          divisor === undefined &&
          isLarge &&
          `A figure over ${TABLE_EDGE} is taken for an Effect or a BODY, and scaled. Tick the box if these are skills.`,
      ],
      task: task({
        who: "Referee",
        what: "A contest",
        columns: UNNAMED_COLUMNS,
        worst: split ? "The second result" : undefined,
      }),
    };
  },
});

/** One that may end in a task for the dice. */
export type VoyageCalculation = Calculation<Record<string, Field>, Task>;
