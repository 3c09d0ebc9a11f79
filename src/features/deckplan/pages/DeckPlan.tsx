/** A ship's deck plan, and the buttons that save it. Its markup escapes all of the user's text. */
import { useDeferredValue, useMemo, type ReactNode } from "react";
import { canDownload } from "../../../hosts/excel/platform";
import { pngOf } from "../../../hosts/png/canvas";
import { attempt } from "../../../lib/attempt";
import { useAction } from "../../../ui/Action";
import { Problem } from "../../../ui/Message";
import { download } from "../../../ui/Text";
import { useWhileShown } from "../../../ui/navigation";
import type { Design } from "../../ship/rules/design";
import { exportsOf } from "../drawing/exports";
import { narrowPlan } from "../drawing/narrow";
import { hitsOn, type Strike } from "../rules/hits";
import "./plan.css";

interface Props {
  design: Design;
  strikes?: Strike[];
  /** Another way to print or save it, which goes before the buttons. */
  children?: ReactNode;
}

export default function DeckPlan({ design, strikes, children }: Props) {
  const drawn = useDeferredValue(useWhileShown(design));
  const { button, outcome } = useAction(design);
  const { value: plan, error } = useMemo(
    () => attempt(() => narrowPlan(drawn, hitsOn(drawn, strikes))),
    [drawn, strikes],
  );
  if (error) return <Problem error={error} />;
  return (
    <>
      <div className="buttons">
        {children}
        {canDownload() &&
          exportsOf(pngOf).map(({ label, make }) => (
            <span key={label}>
              {button(label, async () => {
                const { name, contents, report } = await make(design, hitsOn(design, strikes));
                download(name, contents);
                return report;
              })}
            </span>
          ))}
      </div>
      {outcome}
      {!canDownload() && !children && <small>To print or save it on a Mac, go to Play &gt; Deck plan.</small>}
      <div dangerouslySetInnerHTML={{ __html: plan.text }} />
    </>
  );
}
