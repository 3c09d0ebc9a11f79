/** A helper's calculations, separate from the pane that shows them. Each answer includes its formula. */
import type { Odds } from "../dice/odds";
import type { Field, Filled, Option } from "../fields/kinds";
import type { Note } from "./working";

export interface Answer extends LiveCall {
  value: number | string;
}

export interface CalculationResult<Task = never> {
  answers: Answer[];
  /** What the source restricts, or leaves to the referee. */
  remarks?: (string | false | undefined)[];
  odds?: { title: string; of: Odds[] }[];
  /** The task to roll dice for, if any. */
  task?: Task;
}

export interface Calculation<Fields extends Record<string, Field> = Record<string, Field>, Task = never> {
  title: string;
  fields: Fields;
  initial: Partial<Filled<Fields>>;
  calculate(values: Filled<Fields>, note: Note): CalculationResult<Task>;
}

export const calculation = <const Fields extends Record<string, Field>, const Task = never>(
  described: Calculation<Fields, Task>,
) => described;

/** These fields' labels and values, as the arguments of a call. */
export function argumentsFrom<Fields extends Record<string, Field>>(fields: Fields, values: Filled<Fields>) {
  return (...keys: (keyof Fields & string)[]): LiveCall["given"] =>
    keys.map((key) => [fields[key]!.label, (values as Record<string, number>)[key] ?? ""]);
}

export function answer(
  label: string,
  value: number | string,
  unit: string,
  id: string,
  given: LiveCall["given"],
): Answer {
  return { label, value, unit, id, given };
}

/** A value that is a constant of the rules. Insert refers to its cell. */
export interface FromRules {
  constant: string;
  value: number;
}

/** A list goes across its row, and is passed as a range. Null leaves the argument out. */
export type Argument = Option | FromRules | (Option | FromRules)[] | null;

export interface LiveCall {
  id: string;
  /** What the answer is called. */
  label: string;
  /** With the value, if it is known, this decides the answer's number format. */
  unit?: string;
  value?: number | string;
  /** Insert adds `houseRules`, if the function takes it. */
  given: [label: string, argument: Argument][];
}
