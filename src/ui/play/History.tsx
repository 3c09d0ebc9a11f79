import { useState } from "react";
import { counted } from "../../lib/text/words";
import { useAction } from "../Action";
import { CellLink } from "../Message";
import { Section } from "../Section";
import type { AnyPlay } from "./usePlay";

const FIRST_SHOWN = 30;

/** The entries of the log, latest first, with a way back to any of them. */
export function History({ play }: { play: AnyPlay }) {
  const { sheet, session } = play.log!;
  const { entries } = session;
  const { button, outcome } = useAction(sheet);
  const [shown, setShown] = useState(FIRST_SHOWN);
  const backTo = (step: number) =>
    play.backTo(step + 1, `Take back the last ${counted(entries.length - step - 1, "step")}?`);
  return (
    <Section title="Log">
      <p className="aside">
        Every step is on the sheet <CellLink spot={{ sheet, address: "A1" }}>{sheet}</CellLink>. Going back and rolling
        again gives the same dice.
      </p>
      {outcome}
      {[...entries.entries()]
        .slice(-shown)
        .reverse()
        .map(([step, { turn, who, what, dice, outcome }]) => (
          <div key={step} className="entry">
            {step < entries.length - 1 && (
              <div className="undo">
                {button("Back to here", backTo(step), {
                  appearance: "subtle",
                  "aria-label": `Back to here: step ${step}`,
                })}
              </div>
            )}
            <small>
              Turn {turn} · {who} · {what}
            </small>
            {dice && <strong>{dice} </strong>}
            {outcome}
          </div>
        ))}
      {entries.length > FIRST_SHOWN && (
        <div className="buttons">
          {button("Show earlier steps", () => setShown(3 * shown), { disabledFocusable: shown >= entries.length })}
        </div>
      )}
    </Section>
  );
}
