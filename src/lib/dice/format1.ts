import { type Entry, FOLLOWS } from "./session";

/** Format 1 named no question, and gave a move by its id. */
export function namesIn({ move }: Entry): { topic?: string; answer: string } {
  const named = move.startsWith(FOLLOWS) ? move.slice(FOLLOWS.length) : move;
  const [, topic, answer = move] = /^([a-z ]+): ?(.*)$/s.exec(named) ?? [];
  return { topic, answer };
}
