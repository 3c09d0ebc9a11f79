/** Shown above every tab while the workbook is of an older format. */
import { Checkbox } from "@fluentui/react-components";
import { Fragment, useState } from "react";
import { audit } from "../../features/audit/audit";
import { shownValue, type Finding } from "../../features/audit/findings";
import { openWorkbook, type Opened } from "../../features/template/open";
import { template, templateFor } from "../../features/template/template";
import { ownNotes } from "../../features/template/upgrade/format1";
import { changedRulings } from "../../features/template/upgrade/news";
import { changedResults, Upgrade, type Shift } from "../../features/template/upgrade/upgrade";
import { counted, someOf } from "../../lib/text/words";
import { useAction, type Work } from "../../ui/Action";
import { CellLink, Message } from "../../ui/Message";
import { useRead, writer } from "../../ui/workbook";
import { describeSpot, type Question } from "../../workbook/edits/change";
import { describeLines, pushedOn, type Line } from "../../workbook/edits/lines";
import { EVERYTHING } from "../../workbook/edits/reading";
import type { Spot } from "../../workbook/model/address";
import type { Book } from "../../workbook/model/book";
import { formatOf, isOlder } from "../../workbook/model/identity";
import { Names } from "../../workbook/model/names";

const MOST_NAMED = 6;

const isAltered = ({ kind }: Finding) => ["overtyped formula", "changed formula", "changed constant"].includes(kind);

function questionFor({ template: made }: Opened, insert: Line[], altered: Spot[], hidesNotes: boolean): Question {
  return {
    message:
      "The upgrade works in place. It keeps every input, house rule, ship, table row, log and sheet of yours, and Undo reverses it while the pane is open. Others who open the workbook will need this release too.",
    points: [
      made.format === 1 &&
        `Notes now appear on cards and in links, which players see. ${hidesNotes ? "Yours move to the new Referee's notes, which are secret." : "Put anything secret in the new Referee's notes."}`,
      insert.length > 0 &&
        `It inserts ${someOf(describeLines(insert), MOST_NAMED)}, and updates the template's own formulas.`,
      altered.length > 0 &&
        `It leaves alone ${counted(altered.length, "cell")} of the template that you have typed over: ${someOf(altered.map(describeSpot))}.`,
      ...changedRulings(made, template()),
    ].filter((point) => point !== false),
    yes: "Upgrade now",
  };
}

function Report({ altered, shifts }: { altered: Spot[]; shifts: Shift[] }) {
  const link = (spot: Spot) => <CellLink spot={spot}>{describeSpot(spot)}</CellLink>;
  return (
    <>
      Upgraded. {shifts.length === 0 ? "No result has changed." : `${counted(shifts.length, "result")} changed:`}
      {shifts.length > 0 && (
        <ul>
          {shifts.slice(0, MOST_NAMED).map((shift) => (
            <li key={describeSpot(shift)}>
              {link(shift)} was {shownValue(shift.was)} and is {shownValue(shift.is)}.
            </li>
          ))}
        </ul>
      )}
      {altered.length > 0 && (
        <p>
          Still as you typed:{" "}
          {altered.slice(0, MOST_NAMED).map((spot) => (
            <Fragment key={describeSpot(spot)}>{link(spot)}. </Fragment>
          ))}
          The audit lists {counted(altered.length, "such cell")}, and can restore the template's contents.
        </p>
      )}
    </>
  );
}

const upgrade =
  (hidesNotes: boolean): Work =>
  async ({ write, ask }) => {
    const opened = await openWorkbook(await writer.read(EVERYTHING));
    if (!isOlder(opened.book)) return "This workbook has been upgraded already.";
    const steps = new Upgrade(opened.template, templateFor(opened.book), { title: "the upgrade", hidesNotes });
    const altered = audit(opened.book, opened.template)
      .filter(isAltered)
      .map(({ sheet, address = "A1" }) => ({ sheet, address }));
    await ask(questionFor(opened, steps.makeRoom(opened.book).insert ?? [], altered, hidesNotes));

    const { before, inserted } = await steps.carryOut(write);
    const shifts = changedResults(before, inserted, await writer.read(EVERYTHING), opened.template);
    return <Report altered={altered.map((spot) => pushedOn(spot, inserted))} shifts={shifts} />;
  };

const hasOldNotes = (book: Book) => formatOf(new Names(book)) === 1 && ownNotes(book).length > 0;

export default function UpgradeOffer({ isDue }: { isDue: boolean }) {
  const { button, busy, isAsking, outcome } = useAction();
  const { value: hasNotes = false } = useRead(hasOldNotes);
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
