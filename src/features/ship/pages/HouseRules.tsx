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
      {outcome}
    </>
  );
}
