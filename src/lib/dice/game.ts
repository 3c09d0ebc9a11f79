/**
 * A game is a procedure that stops whenever it needs dice or a decision. Given the same answers it always does the
 * same, so a battle is just its setup and its answers: to resume is to replay them, and to undo is to replay fewer.
 */
import { sum, upTo } from "../maths/numbers";
import type { ConstantMap, HouseRules } from "../rules/constants";
import { oddsOf, totalsOf, type Odds } from "./odds";

interface Asking {
  /** The question's name. Logs hold it, so it must not change, even if the question is reworded. */
  topic: string;
  who: string;
  what: string;
  /** Its words in format 1, if different. Those logs identify a question only by its words. */
  formerly?: string;
}

export interface Roll extends Asking {
  type: "roll";
  dice: number;
  modifiers?: string;
  /** What a total means. The odds shown before the roll come from this, and a replay checks its exact words. */
  meaning?(total: number): string;
  /** For dice that count one by one, and not by their total. */
  odds?(): Odds[];
}

export interface Move {
  id: string;
  /** What a log calls it, where its id is only its place in a list. */
  name?: string;
  label: string;
  /** Why it is not allowed just now. */
  withheld?: string;
}

export interface Decision extends Asking {
  type: "decision";
  moves(): Move[];
  /** The house default, where the referee stands in for a book we lack. */
  usual?: string;
  /** Its moves are the numbers from 0 up, which are typed and not listed. */
  isCount?: true;
}

/** An order with its own inputs, such as a range or a skill. The game decides what is valid. */
export interface Order extends Asking {
  type: "order";
  /** What the log calls the order that is given. */
  titleOf?(order: never): string;
  /** Refuses a new order. One that is already in a log is not checked. */
  whyNot?(order: never): string | undefined;
}

export type Ask = Roll | Decision | Order;

export type Procedure<T = void> = Generator<Ask, T, unknown>;

/** Reports what happened. It is undefined in a simulation, so write `say?.(...)` to skip building the text. */
export type Say = ((words: string) => void) | undefined;

export interface Setup {
  houseRules: HouseRules;
}

export interface Game<S extends Setup = Setup, State extends { turn: number } = { turn: number }> {
  /** Part of the names of its logs, so it is fixed. */
  id: string;
  title: string;
  /** Its switches and house defaults. A log stores the value of each. */
  constants: ConstantMap;
  /** What they were in format 1, whose logs kept only those that had been changed. */
  format1Constants: HouseRules;
  begin(setup: S): State;
  play(state: State, say: Say): Procedure;
}

export function* rollEach(roll: Omit<Roll, "type">): Procedure<number[]> {
  return roll.dice === 0 ? [] : ((yield { type: "roll", ...roll }) as number[]);
}

export function* rollTotal(
  topic: string,
  who: string,
  what: string,
  dice: number,
  meaning?: Roll["meaning"],
  modifiers?: string,
): Procedure<number> {
  return dice === 0 ? 0 : sum((yield { type: "roll", topic, who, what, dice, meaning, modifiers }) as number[]);
}

export function* decide(
  topic: string,
  who: string,
  what: string,
  moves: () => Move[],
  usual?: string,
): Procedure<string> {
  return (yield { type: "decision", topic, who, what, moves, usual }) as string;
}

/** Asks the referee to rule on what our sources leave to another book. */
export function askReferee<Id extends string>(
  topic: string,
  what: string,
  answers: Record<Id, string>,
  usual: NoInfer<Id>,
): Procedure<Id> {
  const moves = () =>
    Object.entries<string>(answers).map(([id, label]) => ({
      id,
      label: id === usual ? `${label} (house default)` : label,
    }));
  return decide(topic, "Referee", what, moves, usual) as Procedure<Id>;
}

/** Asks the referee how many, from none to `most`. */
export function* askHowMany(topic: string, what: string, most: number, usual: number): Procedure<number> {
  if (most <= 0) return 0;
  const offered = Math.min(usual, most);
  const moves = () =>
    upTo(most + 1).map((count) => ({
      id: `${count}`,
      label: `${count}${count === offered ? " (house default)" : ""}`,
    }));
  return Number(yield { type: "decision", topic, who: "Referee", what, moves, usual: `${offered}`, isCount: true });
}

export function* takeOrder<T>(
  topic: string,
  who: string,
  what: string,
  titleOf?: (order: T) => string,
  whyNot?: (order: T) => string | undefined,
): Procedure<T> {
  return (yield { type: "order", topic, who, what, titleOf, whyNot }) as T;
}

export function oddsBefore(roll: Roll): Odds[] {
  return roll.odds?.() ?? (roll.meaning ? oddsOf(totalsOf(roll.dice), roll.meaning) : []);
}

/** What Enter should press. Each question lists its harmless moves first, so Enter never gives anything up by accident. */
export function likeliestMove({ moves, usual }: Decision): string | undefined {
  const allowed = moves().filter(({ withheld }) => !withheld);
  return (allowed.find(({ id }) => id === usual) ?? allowed[0])?.id;
}
