/** One press of a button may answer several questions. Each answer is still a step of its own in the log. */
import { InputError } from "../fields/kinds";
import type { Ask } from "./game";
import { FOLLOWS, type Entry, type Reply, type Session } from "./session";

/** Called with each question in turn and the number answered so far, until it returns undefined. */
export type Press = (ask: Ask, answered: number) => Reply | undefined;

/** A press that a game offers beside a question's own moves. */
export interface Shortcut {
  label: string;
  about: string;
  press: Press;
}

/** Every roll until there is a choice to make. */
export const rollAll: Press = (ask) => (ask.type === "roll" ? { dice: "generator" } : undefined);

function onlyAnswerTo(ask: Ask): Reply | undefined {
  const [only, another] = ask.type === "decision" ? ask.moves().filter(({ withheld }) => !withheld) : [];
  return only && !another ? { move: only.id } : undefined;
}

/** Gives a press's answers, and answers any question that has only one legal move. */
export function give(session: Pick<Session, "ask" | "answer">, given: Reply | Press): void {
  const press = typeof given === "function" ? given : undefined;
  const answer = (reply: Reply, follows: boolean) => {
    const { ask } = session;
    const refusal = ask?.type === "order" && "order" in reply && ask.whyNot?.(reply.order as never);
    if (refusal) throw new InputError(refusal);
    session.answer(reply, follows);
  };
  const first = typeof given === "function" ? session.ask && given(session.ask, 0) : given;
  if (!first) throw new InputError("That is not allowed now.");
  answer(first, false);
  for (let answered = 1; session.ask;) {
    const next = onlyAnswerTo(session.ask) ?? press?.(session.ask, answered++);
    if (!next) return;
    answer(next, true);
  }
}

/** The step at which the last press began. */
export const lastPressIn = (entries: Entry[]) => entries.findLastIndex(({ move }) => !move.startsWith(FOLLOWS));
