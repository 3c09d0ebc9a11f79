/** A game in progress, as the entries of its log. */
import { InputError } from "../fields/kinds";
import { sum } from "../maths/numbers";
import { LOG_FORMAT } from "../versions";
import type { Ask, Game, Procedure, Setup } from "./game";
import { seededDice, typedDice, type Dice } from "./generator";

/** One line of a log. The first holds the setup, the constants and the seed. */
export interface Entry {
  turn: number;
  who: string;
  what: string;
  dice: string;
  modifiers: string;
  outcome: string;
  source: "" | "generator" | "real dice";
  /** The question's name and, after a colon, the move's or the order. */
  move: string;
}

/** Begins the `move` of a step made by the same button press as the previous step. */
export const FOLLOWS = "then ";

/** `"generator"` or real dice for a roll, a move's id for a decision, or the order itself. */
export type Reply = { dice: "generator" | number[] } | { move: string } | { order: object };

export class Session<S extends Setup = Setup, State extends { turn: number } = { turn: number }> {
  readonly entries: Entry[] = [];
  readonly state: State;
  /** Undefined once the game is over. */
  ask: Ask | undefined;
  private readonly procedure: Procedure;
  private readonly dice: Dice;
  private narration: string[] = [];

  constructor(
    game: Game<S, State>,
    readonly setup: S,
    readonly seed: number,
  ) {
    const defaults = [...game.constants.values()].map(({ name, value }) => [name, value]);
    const played = { ...setup, houseRules: { ...Object.fromEntries(defaults), ...setup.houseRules } };
    this.state = game.begin(played);
    this.dice = seededDice(seed);
    this.procedure = game.play(this.state, (words) => this.narration.push(words));
    this.advance(undefined, {
      who: "Referee",
      what: `${game.title} begins`,
      modifiers: `Seed ${seed}`,
      move: JSON.stringify({ format: LOG_FORMAT, seed, setup: played }),
    });
  }

  /** Throws if the answer is not to the question asked, or is not allowed. */
  answer(answer: Reply, follows = false): void {
    const { ask } = this;
    const topic = `${follows ? FOLLOWS : ""}${ask?.topic}`;
    if (ask?.type === "roll" && "dice" in answer) {
      const dice = answer.dice === "generator" ? this.dice(ask.dice) : typedDice(answer.dice.join(" "), ask.dice);
      const source = answer.dice === "generator" ? "generator" : "real dice";
      this.advance(dice, { ...ask, dice: dice.join(" "), source, move: `${topic}:` }, ask.meaning?.(sum(dice)));
    } else if (ask?.type === "decision" && "move" in answer) {
      const move = ask.moves().find(({ id }) => id === answer.move);
      if (!move || move.withheld)
        throw new InputError(`That move is not allowed now${move ? `: ${move.withheld}` : ""}.`);
      this.advance(move.id, { ...ask, move: `${topic}: ${move.name ?? move.id}` }, move.label);
    } else if (ask?.type === "order" && "order" in answer) {
      const move = JSON.stringify(answer.order);
      const what = ask.titleOf?.(answer.order as never) ?? ask.what;
      this.advance(JSON.parse(move), { ...ask, what, move: `${topic}: ${move}` });
    } else {
      throw new InputError(ask ? `First finish this step: ${ask.what}.` : "This game is over.");
    }
  }

  private advance(
    reply: unknown,
    { who, what, dice = "", modifiers = "", source = "", move = "" }: Pick<Entry, "who" | "what"> & Partial<Entry>,
    first?: string,
  ): void {
    const { turn } = this.state;
    this.narration = first ? [`${first}.`] : [];
    const next = this.procedure.next(reply);
    this.ask = next.done ? undefined : next.value;
    this.entries.push({ turn, who, what, dice, modifiers, outcome: this.narration.join(" "), source, move });
  }
}
