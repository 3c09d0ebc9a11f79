/** Work that pauses often, saying what share of it is done, so that the pane can stay alive and cancel it. */
export type LongWork<T> = Generator<number, T, void>;

/** One of `parts` equal parts of a longer work, counted from 0. */
export function* asPart<T>(work: LongWork<T>, part: number, parts: number): LongWork<T> {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
    yield (part + next.value) / parts;
  }
}

export function finish<T>(work: LongWork<T>): T {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}
