import { counted } from "../../rules/words";
import { Question } from "../../workbook/change";
import { CellLink } from "../parts/Message";
import { Section } from "../parts/Section";
import type { AnyPlay } from "./usePlay";

const MOST_SHOWN = 30;

/** The latest entries of the log, with a way back to any of them. */
export function History({ play }: { play: AnyPlay }) {
  const { sheet, session } = play.log!;
  const { entries } = session;
  const backTo = (step: number) => (agreed: boolean) => {
    if (!agreed) throw new Question(`Take back the last ${counted(entries.length - step - 1, "step")}?`, "Undo them");
    return play.undoTo(step + 1);
  };
  return (
    <Section title="Log">
      <p className="aside">
        Every step is on the sheet <CellLink spot={{ sheet, address: "A1" }}>{sheet}</CellLink>. Undoing and rolling
        again gives the same dice.
      </p>
      {[...entries.entries()]
        .slice(-MOST_SHOWN)
        .reverse()
        .map(([step, { turn, who, what, dice, outcome }]) => (
          <div key={step} className="entry">
            {step < entries.length - 1 && (
              <div className="undo">
                {play.button("Back to here", backTo(step), {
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
