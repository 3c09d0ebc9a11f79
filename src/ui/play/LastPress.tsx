import { useEffect, useRef } from "react";
import { lastPressIn } from "../../lib/dice/press";
import type { Entry } from "../../lib/dice/session";
import type { AnyPlay } from "./usePlay";

/** Every roll is worth showing. A shot is named again by its roll, and a course is described by its last two moves. */
function isWorthShowing([step, next, afterNext]: Entry[]): boolean {
  if (!step || step.dice || !next) return true;
  if (next.dice) return !step.outcome.includes(next.what);
  return ![next, afterNext].every((later) => later?.who === step.who && later.what === step.what);
}

/** The result of the last button press, and a button to undo it. */
export function LastPress({ play }: { play: AnyPlay }) {
  const { entries } = play.log!.session;
  const first = lastPressIn(entries);
  const steps = entries.slice(first);
  const isOne = steps.length === 1;
  const box = useRef<HTMLDivElement>(null);
  // If there are more steps than fit, the latest matter most.
  useEffect(() => void box.current?.scrollTo(0, box.current.scrollHeight), [entries.length]);
  return (
    <div className="last" ref={box}>
      {play.button("Take back", play.backTo(first), { appearance: "subtle", disabledFocusable: first === 0 })}
      <small role="status">
        {steps.map(
          (step, index) =>
            isWorthShowing(steps.slice(index)) && (
              <div key={first + index}>
                {first > 0 && isOne && (step.dice || step.outcome) && "Last step: "}
                {step.dice && !isOne && `${step.what}: `}
                {step.dice && (
                  <strong>
                    {step.who} rolled {step.dice}.{" "}
                  </strong>
                )}
                {step.outcome || (first === 0 && `${step.what}.`)}
              </div>
            ),
        )}
      </small>
    </div>
  );
}
