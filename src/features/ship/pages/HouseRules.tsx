import type { HouseRules as Changed } from "../../../lib/rules/constants";
import { capitalised } from "../../../lib/text/words";
import { useAction } from "../../../ui/Action";
import { TableLink } from "../../../ui/TableLink";
import { putBack, putBackLabel } from "../../../workbook/edits/putBack";
import { CONSTANTS } from "../../catalogue/constants";
import { RowChange, shownRow } from "../../catalogue/rowChanges";
import { putBackRow } from "../sheets/catalogueEdits";

export default function HouseRules({ of, rows }: { of: Changed; rows: RowChange[] }) {
  const { button, outcome } = useAction();
  return (
    <>
      {[...CONSTANTS.values()]
        .filter(({ name }) => name in of)
        .map((constant) => (
          <div key={constant.name} className="entry">
            <TableLink name={constant.name}>{constant.label}</TableLink> is {of[constant.name]}, in place of{" "}
            {constant.value}.
            <div className="buttons">
              {button(
                putBackLabel(constant),
                async ({ write }) => void (await write((book) => putBack(book, constant))),
                {
                  "aria-label": `${putBackLabel(constant)} for ${constant.label}`,
                },
              )}
            </div>
          </div>
        ))}
      {rows.map((change) => (
        <div key={change.label} className="entry">
          <TableLink name={capitalised(change.table)}>{change.to!.name}</TableLink> has{" "}
          {shownRow(change.table, change.to)}, in place of {shownRow(change.table, undefined, change.to)}.
          <div className="buttons">
            {button(putBackLabel({}), async ({ write }) => void (await write((book) => putBackRow(book, change), {})), {
              "aria-label": `${putBackLabel({})} for ${change.to!.name}`,
            })}
          </div>
        </div>
      ))}
      {outcome}
    </>
  );
}
