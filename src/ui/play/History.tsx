import { counted } from "../../core/words";
import { useAction } from "../Action";
import { CellLink } from "../Message";
import { Section } from "../Section";
import type { AnyPlay } from "./usePlay";

const MOST_SHOWN = 30;

/** The latest entries of the log, with a way back to any of them. */
export function History({ play }: { play: AnyPlay }) {
  const { sheet, session } = play.log!;
  const { entries } = session;
  const { button, outcome } = useAction(sheet);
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
        .slice(-MOST_SHOWN)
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
    </Section>
  );
}
