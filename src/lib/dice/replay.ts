/** Playing a log again, and checking each step against what the log says happened. */
import { InputError } from "../fields/kinds";
import { sum } from "../maths/numbers";
import { quoted } from "../text/words";
import { checkFormat, LOG_FORMAT } from "../versions";
import { namesIn } from "./format1";
import type { Ask, Game, Setup } from "./game";
import { typedDice } from "./generator";
import { type Entry, type Reply, Session } from "./session";

/** An intact log that this release cannot follow beyond a step. */
export class ReplayError extends InputError {
  constructor(
    message: string,
    readonly step: number,
  ) {
    super(message);
  }
}

function dataIn<T>(text: string): T {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(`Its replay data, ${quoted(text)}, cannot be read.`);
  }
}

function replyTo(ask: Ask, entry: Entry): Reply {
  const { topic, answer } = namesIn(entry);
  if (ask.who !== entry.who || (topic ? topic !== ask.topic : entry.what !== (ask.formerly ?? ask.what)))
    throw new InputError(`It has "${entry.who}: ${entry.what}" where the rules ask "${ask.who}: ${ask.what}".`);
  if (ask.type === "roll")
    return { dice: entry.source === "generator" ? entry.source : typedDice(entry.dice, ask.dice) };
  if (ask.type === "order") return { order: dataIn(answer) };
  const move = ask.moves().find(({ id, name = id }) => (topic ? name : id) === answer);
  if (!move) throw new InputError(`Its move, ${quoted(answer)}, is not one that the rules offer.`);
  return { move: move.id };
}

/** A later release may reword a step or add to it, but may not change or omit a number. */
function hasNumbersOf(logged: string, replayed: string): boolean {
  const numbersIn = (words: string): string[] => words.match(/\d+(\.\d+)?/g) ?? [];
  const found = numbersIn(replayed);
  let next = 0;
  return numbersIn(logged).every((number) => (next = found.indexOf(number, next) + 1) > 0);
}

function checkStep(logged: Entry, replayed: Entry, meaning = ""): void {
  if (replayed.dice !== logged.dice) throw new InputError("Its dice are not the ones that its seed gives.");
  const describe = ({ turn, modifiers, outcome }: Entry) =>
    [`Turn ${turn}`, modifiers, outcome].filter(Boolean).join(". ");
  if (!logged.outcome.startsWith(meaning) || !hasNumbersOf(describe(logged), describe(replayed)))
    throw new InputError(`It has "${describe(logged)}" where the rules give "${describe(replayed)}".`);
}

/** The entries keep the words that they were logged in. Throws a `ReplayError` at the first that cannot be followed. */
export function replay<S extends Setup, State extends { turn: number }>(
  game: Game<S, State>,
  entries: Entry[],
): Session<S, State> {
  let step = 0;
  try {
    const { format, seed, setup }: { format: number; seed: number; setup: S } = dataIn(entries[0]?.move ?? "");
    checkFormat("this log", format, LOG_FORMAT);
    const houseRules = { ...(format === 1 && game.format1Constants), ...setup.houseRules };
    const session = new Session(game, { ...setup, houseRules }, seed);
    for (const [index, logged] of entries.entries()) {
      const { ask } = session;
      let meaning;
      if ((step = index) > 0) {
        if (!ask) throw new InputError("It continues after the end of the game.");
        session.answer(replyTo(ask, logged));
        if (ask.type === "roll") meaning = ask.meaning?.(sum(typedDice(logged.dice, ask.dice)));
      }
      checkStep(logged, session.entries[step] ?? logged, meaning);
      session.entries[step] = logged;
    }
    return session;
  } catch (error) {
    throw error instanceof InputError ? new ReplayError(error.message, step) : error;
  }
}
