/** Shown above every tab while the workbook is of an older format. */
import { Checkbox } from "@fluentui/react-components";
import { useState } from "react";
import { redraw } from "../../features/handouts/sheets/drawings";
import { openWorkbook } from "../../features/template/open";
import { template } from "../../features/template/template";
import { mayChangeResults, pointsOf } from "../../features/template/upgrade/effects";
import { hasOwnNotes } from "../../features/template/upgrade/format1";
import { carryOut, planInPlace, withoutUnfinished } from "../../features/template/upgrade/inPlace";
import { aboutNotes, changedRulings } from "../../features/template/upgrade/news";
import type { Upgrade } from "../../features/template/upgrade/upgrade";
import type { SheetExtras } from "../../hosts/excel/extras";
import { extrasOn } from "../../hosts/excel/extras";
import { canEnterCalls } from "../../hosts/excel/platform";
import { someOf } from "../../lib/text/words";
import { useAction, type Work } from "../../ui/Action";
import { Message } from "../../ui/Message";
import { useRead, writer } from "../../ui/workbook";
import { EVERYTHING } from "../../workbook/edits/reading";
import type { Book } from "../../workbook/model/book";
import { isOlder } from "../../workbook/model/identity";

const MOST_NAMED = 30;

/** The pane cannot read what a chart or a validation refers to, so it names each sheet that has one. */
async function extrasAtRisk({ sheets }: Book, { replaced }: Upgrade): Promise<string[]> {
  const extras = await extrasOn(sheets.map(({ name }) => name));
  const isReplaced = ({ sheet }: SheetExtras) => replaced.some(({ name }) => name === sheet);
  const lost = extras.filter((each) => isReplaced(each) && each.charts + each.pictures > 0);
  const own = extras.filter((each) => !isReplaced(each) && (each.charts > 0 || each.hasValidation));
  const named = (found: SheetExtras[]) =>
    someOf(
      found.map(({ sheet }) => sheet),
      MOST_NAMED,
    );
  return [
    lost.length > 0 &&
      `The charts and pictures on ${named(lost)} will be deleted. To keep one, first move it to a sheet of your own.`,
    own.length > 0 &&
      `There are charts or validation on ${named(own)}. Any that refers to one of Astrowright's sheets by address must be pointed at it again.`,
  ].filter((point) => point !== false);
}

const upgrade =
  (hidesNotes: boolean): Work =>
  async ({ write, ask }) => {
    const opened = await openWorkbook(withoutUnfinished(await writer.read(EVERYTHING)));
    if (!isOlder(opened.book)) return "This workbook has been upgraded already.";
    const planned = planInPlace(opened, hidesNotes, canEnterCalls() ? undefined : "plain");
    const points = pointsOf(planned.effects, MOST_NAMED);
    await ask({
      message:
        "The upgrade replaces Astrowright's sheets with new ones. It keeps every input, house rule, ship, table row, log and sheet of yours, but not formatting or comments that you added to our sheets. It cannot be undone, so save a copy first. Others who open the workbook will need this release too.",
      points: [
        ...points,
        ...(canEnterCalls()
          ? []
          : ["It will be the plain edition, since this Excel cannot take ASTRO functions from the pane."]),

        ...(await extrasAtRisk(opened.book, planned)),
        ...(opened.format === 1 ? [aboutNotes(hidesNotes)] : []),
        ...changedRulings(opened.template, template()),
      ],
      yes: "Upgrade now",
    });
    await carryOut(write, opened.book, planned);
    await write((book) => ({ ...redraw(book), isFinal: true }), {});
    return (
      <>
        Upgraded. {!mayChangeResults(planned.effects) && "No result has changed."}
        {points.map((point) => (
          <p key={point}>{point}</p>
        ))}
      </>
    );
  };

export default function UpgradeOffer({ isDue }: { isDue: boolean }) {
  const { button, busy, isAsking, outcome } = useAction();
  const { value: hasNotes = false } = useRead(hasOwnNotes);
  const [hidesNotes, setHidesNotes] = useState(true);
  return (
    <>
      {isDue && !isAsking && (
        <Message>
          An earlier version of Astrowright saved this workbook. The pane can read it, but you must upgrade it before
          the pane can change it.
          {hasNotes && (
            <>
              <p>A ship's Notes now appear on its card and in its link, which players see.</p>
              <Checkbox
                label="Move my notes to the referee's notes, which are secret"
                checked={hidesNotes}
                onChange={(_, { checked }) => setHidesNotes(!!checked)}
              />
            </>
          )}
          <div className="buttons">
            {button(busy ? "Working…" : "Upgrade", upgrade(hasNotes && hidesNotes), { appearance: "primary" })}
          </div>
        </Message>
      )}
      {outcome}
    </>
  );
}
