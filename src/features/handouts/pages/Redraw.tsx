import { listOf } from "../../../lib/text/words";
import { useAction, type Work } from "../../../ui/Action";
import { useWorkbook } from "../../../ui/workbook";
import { Names } from "../../../workbook/model/names";
import { CARD_FRAME, SHIP_FRAME } from "../../ship/sheets/drawingFrame";
import { redraw } from "../sheets/drawings";

/** Typing does not redraw, which would fill the Undo and send co-authors a picture for every edit. */
export default function Redraw({ sheet }: { sheet: string }) {
  const names = new Names(useWorkbook().book);
  const { button, outcome } = useAction();
  const stale = [SHIP_FRAME, CARD_FRAME].flatMap(({ name }) =>
    names.cell(`${name}Note`, sheet)?.value ? names.target(`${name}Note`, sheet)!.sheet.name : [],
  );
  const work: Work = async ({ write }) => void (await write((book) => redraw(book, sheet), {}));
  if (!names.target(SHIP_FRAME.name, sheet)) return null;
  return (
    <>
      <div className="buttons">
        {button("Redraw on the sheets", work)}
        <small role="status">{stale.length > 0 && `Out of date on ${listOf(stale, "and")}.`}</small>
      </div>
      {outcome}
    </>
  );
}
