/** A helper's small sums, described apart from the pane that draws them. Each answer knows the formula that gives it. */
import type { Rules } from "../../rules/book";
import type { Odds } from "../../rules/dice/odds";
import type { Field, Filled } from "../../rules/kinds";
import type { Task } from "../../rules/voyage/game";
import type { Note } from "../../rules/working";
import type { LiveCall } from "../insert";

export interface Answer extends LiveCall {
  value: number | string;
  unit?: string;
}

export interface Reckoning {
  answers: Answer[];
  /** What the source restricts, or leaves to the referee. */
  remarks?: (string | false | undefined)[];
  odds?: { title: string; of: Odds[] }[];
  /** What to give the dice, if anything. */
  task?: Task;
}

export interface Calculator<Fields extends Record<string, Field> = Record<string, Field>> {
  title: string;
  fields: Fields;
  initial: Partial<Filled<Fields>>;
  reckon(values: Filled<Fields>, rules: Rules, note: Note): Reckoning;
}

export const calculator = <const Fields extends Record<string, Field>>(described: Calculator<Fields>) => described;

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
