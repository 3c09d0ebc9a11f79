/** The Inventions sheet: a ledger with a row for each invention, each combination device and each other inventor. */
import { entriesOf } from "../../../lib/records";
import { nameOf } from "../../../lib/rules/constants";
import { guardedBy, remarkCell, result, text } from "../../../workbook/layout/cells";
import { input, Inputs } from "../../../workbook/layout/inputs";
import { layOutList, layOutRows } from "../../../workbook/layout/lists";
import { type SheetPlan } from "../../../workbook/layout/plan";
import { Planner } from "../../../workbook/layout/planner";
import { LEFT, STYLES } from "../../../workbook/layout/styles";
import { areaOf } from "../../../workbook/model/address";
import { OPTICS } from "../rules/source";
import {
  CHECKS,
  DEVICES,
  earningsOf,
  EXAMPLE_INVENTOR,
  FIRST_INVENTOR,
  INVENTIONS,
  INVENTOR_FIELDS,
  INVENTORS,
  LAST,
  MONEY,
  WORKINGS,
} from "./ledgerLists";

const PRINTED_WIDTHS = [24, 15, 12, 11, 11, 15, 11, 11, 7, 8, 15, 7, 16, 17, 12, 12, 24, 11];
const ACROSS = `A:${LAST}`;
const HEADING_HEIGHT = 38;

const HOW_IT_EARNS =
  "Give a base to patent an invention. It earns only once it is working and, if it has a date, from its first royalty. A row that names no inventor belongs to the one at the top.";

const NO_FORMULAS = "A row has no formulas. Copy another row over it, or have the add-in's audit restore them.";

export function inventionsSheet(): SheetPlan {
  const sheet = new Planner("Inventions", [...PRINTED_WIDTHS, ...WORKINGS.map(() => 10), 2, 80, 3, 3, 3, 3, 3, 3]);
  const inputs = new Inputs(sheet, "Ledger", CHECKS);
  sheet.title("A:H", "The Inventor's Ledger", `I:${LAST}`, "Prism: Edison's Optics");
  inputs.banner(
    ACROSS,
    `IF(HalveResearch=1,"Experimentation follows the source's rule, which halves the research requirement.","Note. Experimentation follows the source's example, which does not halve the research requirement.")`,
  );
  sheet.plan.frozenRows = sheet.row;
  sheet.gap();
  const { royalties, received } = earningsOf(FIRST_INVENTOR, true);
  const earned = (name: string, label: string, formula: string) => ({
    M: text(label),
    N: result(name, formula, { label, unit: "£", source: OPTICS }, MONEY),
  });
  const beside = {
    name: earned("InventorRoyalties", "Royalties a month", royalties),
    skill: earned("InventorReceived", "Received so far", received),
  };
  for (const [key, field] of entriesOf(INVENTOR_FIELDS))
    inputs.line({
      A: text(field.label),
      "B:C": input(nameOf("inventor", key), field, EXAMPLE_INVENTOR[key], LEFT),
      ...beside[key],
    });
  sheet.plan.ranges.InventorProblem = sheet.at(CHECKS);

  const first = sheet.row + 2;
  for (const list of [INVENTIONS, DEVICES]) {
    sheet.gap();
    layOutRows(sheet, list, LAST, HEADING_HEIGHT);
  }
  sheet.nameRows("Royalties", LAST, first);
  sheet.nameRows("LedgerInventors", "M", first);
  sheet.nameRows("LedgerFigures", "B", first);
  sheet.line({
    "A:Q": text("All royalties, a month", STYLES.total, LEFT),
    [LAST]: result(
      "TotalRoyalties",
      guardedBy("LedgerOK")("SUM(Royalties)"),
      { label: "All royalties", unit: "£", source: OPTICS },
      STYLES.total,
      MONEY,
    ),
  });
  sheet.line({ [ACROSS]: remarkCell(HOW_IT_EARNS) });

  layOutList(sheet, INVENTORS, LAST);
  const heading = areaOf(sheet.plan.ranges[INVENTORS.name] ?? "").top + 1;
  for (const [name, column] of entriesOf({ InventorNames: "A", InventorSkills: "B", InventorChecks: CHECKS }))
    sheet.nameRows(name, column, heading);
  inputs.close();
  sheet.printTo(LAST, { landscape: true });
  // A row that was inserted by hand would otherwise be left out of the total.
  const missingFormulas = `IF(AND(RulesProblem="",COUNT(LedgerFigures)>COUNT(Royalties)),"${NO_FORMULAS}",RulesProblem)`;
  inputs.workings(["A", "B:C", "D:E", `F:${LAST}`], missingFormulas);
  return sheet.plan;
}
