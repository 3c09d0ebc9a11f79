/** What every Forgotten Futures calculator shares: a contest's answers and odds, and the task that rolls it. */
import { number, tick, whole, type Field, type Filled } from "../../../lib/fields/kinds";
import { entriesOf, mapValues } from "../../../lib/records";
import { answer, type Answer, type Calculation } from "../../../lib/rules/calculation";
import type { Note } from "../../../lib/rules/working";
import type { Opponent } from "../../campaign/rules/craft";
import type { Skill } from "../../campaign/rules/crew";
import type { ContestTable } from "../../catalogue/contestTables";
import {
  columnOdds,
  divisorFor,
  scaled,
  successOdds,
  targetOf,
  UNSCALED,
  type Column,
  type Contest,
} from "../rules/contest";
import type { Task } from "../rules/game";
import type { Trial } from "../rules/trial";
import type { ResultWords } from "../sheets/resultsSheet";

export const skill = (label: string) => ({ label, kind: whole(1, 100) }) as const;
export const divisor = (label = "Divisor (optional)") => ({ label, kind: whole(1, 100_000), optional: true }) as const;

const UNNAMED_COLUMNS = { A: "", B: "", C: "" };

/** What the referee's table says of each column. */
export function columnWords(words: ResultWords, table: ResultWords[number]["table"]): Record<Column, string> {
  return mapValues(
    UNNAMED_COLUMNS,
    (_, column) => words.find((row) => row.table === table && row.result === column)?.words ?? "",
  );
}

/** What an inserted formula calls the two numbers, and the defence's name if it is a constant of the rules. */
type Sides = [attack: string, defence: string, constant?: string];

const defenceOf = ({ defence: value }: Contest, constant?: string) => (constant ? { constant, value } : value);

export function calculateContest(
  unscaled: Contest,
  table: ContestTable,
  note: Note,
  chosen?: number,
  modifier = 0,
  [attack, defence, constant]: Sides = ["Attack", "Defence"],
) {
  const contest = scaled(unscaled, table, chosen, modifier, note);
  const given: Answer["given"] = [
    [attack, unscaled.attack],
    [defence, defenceOf(unscaled, constant)],
    ["Divisor", chosen ?? null],
    ["Modifier", modifier],
  ];
  const columns = entriesOf(columnOdds(contest, table)).map(([column, chance]) =>
    answer(`Column ${column}`, chance, "chance", "COLUMNODDS", [["Column", column], ...given]),
  );
  return {
    contest,
    given,
    answers: [
      answer("Roll this or less", targetOf(contest, table), "", "CONTESTTARGET", given),
      answer("Chance of success", successOdds(contest, table), "chance", "CONTESTODDS", given),
    ],
    columns,
    task: (trial: Omit<Trial, keyof Contest>): Task => ({
      task: "contests",
      title: `${trial.who}: ${trial.what}`,
      trials: [{ ...trial, ...contest }],
    }),
  };
}

/** The chance alone, of a contest that is on the table already. */
export const chanceOf = (label: string, contest: Contest, table: ContestTable, constant?: string) =>
  answer(label, successOdds(contest, table), "chance", "CONTESTODDS", [
    ["Attack", contest.attack],
    ["Defence", defenceOf(contest, constant)],
    ["Divisor", UNSCALED],
  ]);

/** Skill against skill or Difficulty, which is never scaled. */
export function calculateSkills(
  unscaled: Contest,
  table: ContestTable,
  note: Note,
  sides: Sides = ["Skill", "Their skill"],
) {
  return calculateContest(unscaled, table, note, UNSCALED, 0, sides);
}

/** What a campaign fills in on a form. */
interface Facts<Fields extends Record<string, Field>> {
  /** From the ship's condition. */
  known?: Partial<Filled<Fields>>;
  /** Whose crew each skill is taken from. */
  skills?: Partial<Record<keyof Fields, [ship: Opponent, skill: Skill]>>;
  /** Entries that have no effect, given the others. */
  idle?(values: Filled<Fields>): (keyof Fields | false)[];
}

/** One that may end in a task for the dice. */
export type VoyageCalculation<Fields extends Record<string, Field> = Record<string, Field>> = Calculation<
  Fields,
  Task
> &
  Facts<Fields>;

export const voyageCalculation = <const Fields extends Record<string, Field>>(described: VoyageCalculation<Fields>) =>
  described as unknown as VoyageCalculation;

/** A task is logged with the contest table, so that a later house rule never changes how it went. */
export const rolledOn =
  (table: ContestTable) =>
  (described: VoyageCalculation): VoyageCalculation => ({
    ...described,
    calculate(values, note) {
      const result = described.calculate(values, note);
      return { ...result, task: result.task && { ...result.task, table } };
    },
  });

const contestOn = (table: ContestTable) =>
  voyageCalculation({
    title: "Any contest",
    fields: {
      attack: { label: "Attack", kind: number({ min: 1, max: 1e6 }) },
      defence: { label: "Defence", kind: number({ min: 0, max: 1e6 }) },
      divisor: divisor(),
      skills: tick("A contest of skills"),
      split: tick("Column C is split"),
    },
    initial: { attack: 5, defence: 5 },
    calculate({ attack, defence, divisor, skills, split }, note) {
      const { answers, columns, task } = calculateContest(
        { attack, defence },
        table,
        note,
        skills ? UNSCALED : divisor,
      );
      const isLarge = divisorFor({ attack, defence }, table) !== UNSCALED;
      return {
        answers: [...answers, ...columns],
        remarks: [
          skills && divisor !== undefined && "Skills are never scaled, so the divisor does not count.",
          !skills &&
            divisor === undefined &&
            isLarge &&
            `A number over ${table.edge} is treated as an Effect or a BODY, and scaled. Tick the box if these are skills.`,
        ],
        task: task({
          who: "Referee",
          what: "A contest",
          columns: { A: "the attempt fails", B: "it succeeds", C: "it succeeds handsomely" },
          worst: split ? "It has the second, and greater, of the two results" : undefined,
        }),
      };
    },
  });

export const anyContest = (table: ContestTable) => rolledOn(table)(contestOn(table));
