import type { HouseRules as Changed } from "../../../lib/rules/constants";
import { useAction } from "../../../ui/Action";
import { TableLink } from "../../../ui/TableLink";
import { putBack, putBackLabel } from "../../../workbook/edits/putBack";
import { CONSTANTS } from "../../catalogue/constants";

export default function HouseRules({ of }: { of: Changed }) {
  const { button, outcome } = useAction();
  return (
    <>
      {[...CONSTANTS.values()]
        .filter(({ name }) => name in of)
        .map((figure) => (
          <div key={figure.name} className="entry">
            <TableLink name={figure.name}>{figure.label}</TableLink> is {of[figure.name]}, in place of {figure.value}.
            <div className="buttons">
              {button(putBackLabel(figure), async ({ write }) => void (await write((book) => putBack(book, figure))), {
                "aria-label": `${putBackLabel(figure)} for ${figure.label}`,
              })}
            </div>
          </div>
        ))}
      {outcome}
    </>
  );
}
