/** Long calculations run in slices, with progress and a Cancel button, so that the pane never freezes. */
import { Button, ProgressBar } from "@fluentui/react-components";
import { useEffect, useRef, useState } from "react";
import type { Attempt } from "../lib/attempt";
import type { LongWork } from "../lib/longWork";
import { Problem } from "./Message";
import { useResult } from "./Result";

/** Milliseconds. */
const SLICE = 20;

/** `basis` is all that the work depends on. When it changes, an error is cleared and a result becomes stale. */
export function useLongWork<T>(basis: unknown) {
  const [progress, setProgress] = useState<number>();
  const { value: ended, isStale, keep } = useResult<Attempt<T>>(basis);
  const timer = useRef<ReturnType<typeof setTimeout>>();
  useEffect(() => () => clearTimeout(timer.current), []);

  function stop(outcome?: Attempt<T>) {
    clearTimeout(timer.current);
    setProgress(undefined);
    keep(outcome);
  }

  function slice(work: LongWork<T>) {
    const until = performance.now() + SLICE;
    try {
      let step = work.next();
      while (!step.done && performance.now() < until) step = work.next();
      if (step.done) return stop({ value: step.value });
      setProgress(step.value);
      timer.current = setTimeout(slice, 0, work);
    } catch (error) {
      stop({ error: error as Error });
    }
  }

  const view =
    progress === undefined ? (
      !isStale && ended?.error && <Problem error={ended.error} />
    ) : (
      <div className="progress">
        <ProgressBar value={progress} thickness="large" aria-label="Progress" />
        <Button size="small" onClick={() => stop()}>
          Cancel
        </Button>
      </div>
    );
  const start = (work: () => LongWork<T>) => {
    stop();
    // The first slice waits, so that what was shown before is gone, and any error takes its place.
    setProgress(0);
    timer.current = setTimeout(slice, 0, lazily(work));
  };
  return { start, clear: () => stop(), result: ended?.value, isStale, view };
}

function* lazily<T>(work: () => LongWork<T>): LongWork<T> {
  return yield* work();
}
