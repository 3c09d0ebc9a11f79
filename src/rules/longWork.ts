/** Work that pauses often, saying what share of it is done, so that the pane can stay alive and cancel it. */
export type LongWork<T> = Generator<number, T, void>;

export function finish<T>(work: LongWork<T>): T {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}
