/** A game in progress, as the entries of its log. */
import { checkFormat, LOG_FORMAT } from "../formats";
import { InputError } from "../kinds";
import { sum } from "../numbers";
import type { Ask, Game, Procedure, Setup } from "./game";
import { seededDice, typedDice, type Dice } from "./generator";

/** One line of a log. The first holds the setup and the seed. */
export interface Entry {
  turn: number;
  who: string;
  what: string;
  dice: string;
  modifiers: string;
  outcome: string;
  source: "" | "generator" | "real dice";
  /** What a replay needs besides the dice. */
  move: string;
}

/** `"generator"` or real dice for a roll, a move's id for a decision, or the order itself. */
export type Answer = { dice: "generator" | number[] } | { move: string } | { order: object };

export class Session<S extends Setup = Setup, State extends { turn: number } = { turn: number }> {
  readonly entries: Entry[] = [];
  readonly state: State;
  /** Undefined once the game is over. */
  ask: Ask | undefined;
  private readonly procedure: Procedure;
  private readonly dice: Dice;
  private told: string[] = [];

  constructor(
    game: Game<S, State>,
    readonly setup: S,
    readonly seed: number,
  ) {
    this.state = game.begin(setup);
    this.dice = seededDice(seed);
    this.procedure = game.play(this.state, (words) => this.told.push(words));
    this.advance(undefined, {
      who: "Referee",
      what: `${game.title} begins`,
      modifiers: `Seed ${seed}`,
      move: JSON.stringify({ format: LOG_FORMAT, seed, setup }),
    });
  }

  /** Plays a log's entries again. */
  static replay<S extends Setup, State extends { turn: number }>(
    game: Game<S, State>,
    [first, ...rest]: Entry[],
  ): Session<S, State> {
    const { format, seed, setup } = JSON.parse(first!.move) as { format: number; seed: number; setup: S };
    checkFormat("this log", format, LOG_FORMAT);
    const session = new Session(game, setup, seed);
    for (const { dice, source, move } of rest) {
      const { ask } = session;
      if (ask?.type === "roll") session.answer({ dice: source === "generator" ? source : typedDice(dice, ask.dice) });
      else session.answer(ask?.type === "order" ? { order: JSON.parse(move) } : { move });
      if (session.entries.at(-1)!.dice !== dice) throw new InputError("Its dice are not the ones that its seed gives.");
    }
    return session;
  }

  /** Throws if the answer is not to the question asked, or is not allowed. */
  answer(answer: Answer): void {
    const { ask } = this;
    if (ask?.type === "roll" && "dice" in answer) {
      const dice = answer.dice === "generator" ? this.dice(ask.dice) : typedDice(answer.dice.join(" "), ask.dice);
      const source = answer.dice === "generator" ? "generator" : "real dice";
      this.advance(dice, { ...ask, dice: dice.join(" "), source }, ask.meaning?.(sum(dice)));
    } else if (ask?.type === "decision" && "move" in answer) {
      const move = ask.moves().find(({ id }) => id === answer.move);
      if (!move || move.withheld)
        throw new InputError(`That move is not allowed now${move ? `: ${move.withheld}` : ""}.`);
      this.advance(move.id, { ...ask, move: move.id }, move.label);
    } else if (ask?.type === "order" && "order" in answer) {
      const move = JSON.stringify(answer.order);
      this.advance(JSON.parse(move), { ...ask, move });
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
    this.told = first ? [`${first}.`] : [];
    const next = this.procedure.next(reply);
    this.ask = next.done ? undefined : next.value;
    this.entries.push({ turn, who, what, dice, modifiers, outcome: this.told.join(" "), source, move });
  }
}
