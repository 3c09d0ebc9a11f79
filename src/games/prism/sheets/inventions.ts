/** The Inventions sheet: a ledger with a row for each invention, each combination device, and what each inventor earns. */
import { fromRoster, NOT_LISTED, personTag, rowOfTag } from "../../../features/campaign/sheets/people";
import { entriesOf } from "../../../lib/records";
import { literal } from "../../../workbook/formula/syntax";
import { fixed, gated, result, text } from "../../../workbook/layout/cells";
import { banner, input, Inputs, linked, verdict, workingLine } from "../../../workbook/layout/inputs";
import { layOutList } from "../../../workbook/layout/lists";
import { type SheetPlan } from "../../../workbook/layout/plan";
import { Planner } from "../../../workbook/layout/planner";
import { firstProblem } from "../../../workbook/layout/rowChecks";
import { LEFT, RIGHT, STYLES } from "../../../workbook/layout/styles";
import { OPTICS } from "../rules/source";
import {
  DEVICES,
  earningsOf,
  EXAMPLE_INVENTOR,
  INVENTIONS,
  INVENTOR_FIELDS,
  INVENTOR_SKILLS,
  INVENTORS,
  MONEY,
  NAMELESS,
  TOP_SKILL,
} from "./ledgerLists";

const WIDTHS = [16, 10, 16, 8.5, 8.5, 6.5, 7.5, 7, 5.5, 6.5, 6.5, 7, 7.5, 6.5, 16, 10.5, 10.5, 7.5];
const LAST = "R";

const HALVED = "Experimentation follows the source's rule, which halves the research requirement.";
const UNHALVED = "Note. Experimentation follows the source's example, which does not halve the research requirement.";

const UNLISTED = "Note. The inventor at the top is not on the Campaign sheet, and so cannot be paid.";
const NO_SKILL = "Inventor must be one person of the Campaign sheet.";

export function inventionsSheet(): SheetPlan {
  const sheet = new Planner("Inventions", WIDTHS);
  const inputs = new Inputs(sheet, "Inventor");
  sheet.title("A:H", "The Inventor's Ledger", `I:${LAST}`, "Prism: Edison's Optics");
  banner(
    sheet,
    `A:${LAST}`,
    "LedgerStatus",
    'IF(LedgerOK,IFS(TopPerson=0,UnlistedNote,HalveResearch=1,HalvedNote,TRUE,UnhalvedNote),"Problem: "&LedgerProblem)',
  );
  sheet.plan.frozenRows = sheet.row;

  const { royalties, received } = earningsOf("TopTag");
  const earned = (name: string, label: string, formula: string) => ({
    "L:O": text(label, RIGHT),
    "P:Q": result(name, formula, { label, unit: "£", source: OPTICS }, MONEY),
  });
  const beside = {
    name: earned("InventorRoyalties", "Royalties a month", royalties),
    skill: earned("InventorReceived", "Received so far", received),
  };
  const cells = {
    name: input("InventorName", INVENTOR_FIELDS.name, EXAMPLE_INVENTOR.name, LEFT),
    skill: linked(input("InventorSkill", INVENTOR_FIELDS.skill), TOP_SKILL),
  };
  for (const [key, field] of entriesOf(INVENTOR_FIELDS))
    inputs.line({
      A: text(field.label),
      "B:D": { ...cells[key], style: { ...cells[key].style, ...LEFT } },
      ...beside[key],
    });
  sheet.line(
    earned(
      "TotalRoyalties",
      "All inventors' royalties, a month",
      gated("LedgerOK", "SUM(Inventions[Royalty],Devices[Royalty])"),
    ),
  );
  sheet.calm(`P${sheet.row - 2}:Q${sheet.row}`);
  for (const list of [INVENTIONS, DEVICES, INVENTORS]) layOutList(sheet, list, LAST);
  sheet.printColumns(LAST);

  // A table's rows may be deleted, so the workings keep to the rows above the first.
  sheet.beside("T", 0);
  inputs.checks(["PrismRulesProblem"]);
  sheet.beside("AG", 0);
  workingLine(
    sheet,
    "TopName",
    "The inventor at the top",
    `IF(TRIM(InventorName)="",${literal(NAMELESS)},TRIM(InventorName))`,
  );
  for (const [name, words] of entriesOf({ HalvedNote: HALVED, UnhalvedNote: UNHALVED, UnlistedNote: UNLISTED }))
    sheet.line({ A: text(name, STYLES.working), B: fixed(`The banner's ${name}`, words, name) });
  sheet.beside("AN", 0);
  workingLine(sheet, "TopTag", "Their tag, or 1 if they have none", `MAX(1,${personTag("TopName")})`);
  workingLine(sheet, "TopPerson", "Their row of the Roster", rowOfTag("TopTag"));
  const unlisted = `IF(TRIM(InventorName)="","","${NOT_LISTED}")`;
  workingLine(
    sheet,
    TOP_SKILL,
    "Their skill there",
    `IF(TopPerson,${fromRoster(INVENTOR_SKILLS, "skill", "TopPerson")},${unlisted})`,
  );
  sheet.beside("AJ", 0);
  const bare = `IF(COUNT(Inventions[Research])>COUNT(Inventions[Royalty]),"A row has no formulas. Copy another over it.","")`;
  verdict(sheet, "Ledger", "B", 1, [
    `IF(IFERROR(InventorSkill="${NOT_LISTED}",FALSE),"${NO_SKILL}","")`,
    "InventorProblem",
    ...[INVENTIONS, DEVICES].map(({ name }) => firstProblem(name)),
    bare,
  ]);
  return sheet.plan;
}
