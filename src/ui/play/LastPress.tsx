import { lastPressIn } from "../../core/dice/press";
import type { Entry } from "../../core/dice/session";
import type { AnyPlay } from "./usePlay";

/** Of a run of moves by one ship, the last two say where she ended. Every roll is shown. */
function isPassing({ who, what, dice }: Entry, later: Entry | undefined): boolean {
  return !dice && !later?.dice && later?.who === who && later.what === what;
}

/** What came of the last press, and the way to take it all back. */
export function LastPress({ play }: { play: AnyPlay }) {
  const { entries } = play.log!.session;
  const first = lastPressIn(entries);
  const steps = entries.slice(first);
  const isOne = steps.length === 1;
  return (
    <div className="last">
      <small role="status">
        {steps.map(
          (step, index) =>
            !(isPassing(step, steps[index + 1]) && isPassing(step, steps[index + 2])) && (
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
      {play.button("Take back", play.backTo(first), { appearance: "subtle", disabledFocusable: first === 0 })}
    </div>
  );
}
