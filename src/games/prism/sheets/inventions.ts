/** The Inventions sheet: an inventor's ledger, a row for each invention and each combination device. */
import { nameOf } from "../../../core/figures";
import { entriesOf } from "../../../core/records";
import { input, Inputs } from "../../../spreadsheet/layout/inputs";
import { layOutRows } from "../../../spreadsheet/layout/lists";
import { guardedBy, Planner, remarkCell, result, text, type SheetPlan } from "../../../spreadsheet/layout/plan";
import { LEFT, STYLES } from "../../../spreadsheet/layout/styles";
import { OPTICS } from "../rules/source";
import { INVENTOR_FIELDS } from "./ledger";
import { DEVICES, INVENTIONS, MONEY } from "./ledgerLists";

const CHECKS = "P";
const HEADING_HEIGHT = 38;

/** The source's own example. */
const OTTO = { name: "Otto Stark", skill: 12 };

const NO_FORMULAS = "A row has no formulas. Copy another row over it, or have the add-in's audit restore them.";

export function inventionsSheet(): SheetPlan {
  const sheet = new Planner(
    "Inventions",
    [24, 12, 12, 11, 11, 15, 11, 11, 7, 9, 15, 7, 24, 11, 2, 80, 3, 3, 3, 3, 3, 3],
  );
  const inputs = new Inputs(sheet, "Ledger", CHECKS);
  sheet.title("A:H", "The Inventor's Ledger", "I:N", "Prism: Edison's Optics");
  inputs.banner(
    "A:N",
    `IF(HalveResearch=1,"Experimentation follows the source's rule, which halves the research requirement.","Note. Experimentation follows the source's example, which does not halve the research requirement.")`,
  );
  sheet.plan.frozenRows = sheet.row;
  sheet.gap();
  for (const [key, field] of entriesOf(INVENTOR_FIELDS))
    inputs.line({ A: text(field.label), "B:C": input(nameOf("inventor", key), field, OTTO[key], LEFT) });
  sheet.plan.ranges.InventorProblem = sheet.at(CHECKS);

  const first = sheet.row + 2;
  for (const list of [INVENTIONS, DEVICES]) {
    sheet.gap();
    layOutRows(sheet, list, "N", HEADING_HEIGHT);
  }
  inputs.close();
  sheet.nameRows("Royalties", "N", first);
  sheet.nameRows("LedgerFigures", "B", first);
  sheet.line({
    "A:M": text("All royalties, a month", STYLES.total, LEFT),
    N: result(
      "TotalRoyalties",
      guardedBy("LedgerOK")("SUM(Royalties)"),
      { label: "All royalties", unit: "£", source: OPTICS },
      STYLES.total,
      MONEY,
    ),
  });
  sheet.line({ "A:N": remarkCell("Give a base to patent an invention. It earns only once it is working.") });
  sheet.printTo("N", { landscape: true });
  // A row that was inserted by hand would otherwise be left out of the total.
  const unworked = `IF(AND(RulesProblem="",COUNT(LedgerFigures)>COUNT(Royalties)),"${NO_FORMULAS}",RulesProblem)`;
  inputs.workings(["A", "B:C", "D:E", "F:N"], unworked);
  return sheet.plan;
}
