/** Long sums done in slices, with progress and a way out, so that the pane never freezes. */
import { Button, ProgressBar } from "@fluentui/react-components";
import { useEffect, useRef, useState } from "react";
import { attempt, type Attempt } from "../../rules/attempt";
import type { LongWork } from "../../rules/longWork";
import { Problem } from "./Message";

/** Milliseconds. */
const SLICE = 20;

export function useLongWork<T>() {
  const [progress, setProgress] = useState<number>();
  const [result, setResult] = useState<Attempt<T>>();
  const timer = useRef<ReturnType<typeof setTimeout>>();
  useEffect(() => () => clearTimeout(timer.current), []);

  function stop(outcome?: Attempt<T>) {
    clearTimeout(timer.current);
    setProgress(undefined);
    setResult(outcome);
  }

  function slice(work: LongWork<T>) {
    const until = performance.now() + SLICE;
    const { value: next, error } = attempt(() => {
      let step = work.next();
      while (!step.done && performance.now() < until) step = work.next();
      return step;
    });
    if (error || next.done) return stop(error ? { error } : { value: next.value as T });
    setProgress(next.value);
    timer.current = setTimeout(slice, 0, work);
  }

  const view =
    progress === undefined ? (
      result?.error && <Problem error={result.error} />
    ) : (
      <div className="progress">
        <ProgressBar value={progress} thickness="large" aria-label="Progress" />
        <Button size="small" onClick={() => stop()}>
          Cancel
        </Button>
      </div>
    );
  return { start: (work: LongWork<T>) => (stop(), slice(work)), result: result?.value, view };
}
