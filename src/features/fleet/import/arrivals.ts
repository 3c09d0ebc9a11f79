/** What a list of ships would bring to a workbook's catalogue. */

import { tidy } from "../../../lib/fields/kinds";
import { grouped } from "../../../lib/records";
import { pounds } from "../../../lib/text/words";
import { Question } from "../../../workbook/edits/change";
import { rulesOf } from "../../catalogue/constants";
import { overlaid, RowChange, rowsAfter } from "../../catalogue/rowChanges";
import { checked } from "../../catalogue/rowChecks";
import { ClubRules } from "../../catalogue/rows";
import { rowsBrought, withRowsFound } from "../../ship/rules/catalogued";
import { Design, under } from "../../ship/rules/design";
import { shownChange } from "../../ship/rules/insight";
import { shipName } from "../../ship/rules/record";
import { shipWorkings } from "../../ship/rules/ship";

const MOST_POINTS = 12;

const priceOf = (design: Design) => pounds(shipWorkings(design, rulesOf(design)).totalCost);

/** The rows to add, and the ships under the workbook's rules. Where both have a row of one name, the workbook's stays. */
export function arrivalsAmong(designs: Design[], ours: ClubRules) {
  const brought = designs.map((design) =>
    design.catalogue === ours.catalogue ? undefined : rowsBrought(design, ours.catalogue),
  );
  const once = (changes: RowChange[]) =>
    [...grouped(changes, ({ label }) => tidy(label)).values()].map(([first]) => first!);
  const added = once(brought.flatMap((each) => each?.added ?? []));
  const clashing = once(brought.flatMap((each) => each?.clashing ?? []));
  const rows = rowsAfter(added);
  const rules = { ...ours, catalogue: checked(overlaid(ours.catalogue, rows)) };
  const ships = designs.map((design) => withRowsFound(under(design, rules)));
  const prices = designs.flatMap((design, index) =>
    Object.values(brought[index] ?? {}).flat().length > 0
      ? `${shipName(design)} costs ${priceOf(ships[index]!)} here, and ${priceOf(design)} under the file's rules.`
      : [],
  );
  const points = [
    ...added.map(shownChange).map(({ label, to }) => `New. ${label}: ${to}.`),
    ...clashing.map(shownChange).map(({ label, from, to }) => `Yours is kept. ${label}: ${from}. The file has ${to}.`),
  ];
  const few = (lines: string[]) =>
    lines.length > MOST_POINTS ? [...lines.slice(0, MOST_POINTS), `And ${lines.length - MOST_POINTS} more.`] : lines;
  const question: Question = {
    message: "These ships use rows that this workbook's catalogue does not have, or has with other figures.",
    points: [...few(points), ...few(prices)],
    yes: added.length > 0 ? "Add the rows and the ships" : "Add the ships",
  };
  return { rows, ships, question: points.length > 0 ? question : undefined };
}
