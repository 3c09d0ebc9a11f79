/** Work that often yields its progress, so that the pane stays responsive and can cancel it. */
export type LongWork<T> = Generator<number, T, void>;

/** One of `parts` equal parts of a longer task, counted from 0. */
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
