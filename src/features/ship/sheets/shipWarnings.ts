/** The Ship sheet's warnings and its banner. Each is a column of short phrases, joined. */

import { entriesOf } from "../../../lib/records";
import type { Scope } from "../../../workbook/formula/derive";
import { derived } from "../../../workbook/formula/derive";
import { literal } from "../../../workbook/formula/syntax";
import { result, text, working } from "../../../workbook/layout/cells";
import { workingLine } from "../../../workbook/layout/inputs";
import type { PlannedCell } from "../../../workbook/layout/plan";
import type { Planner } from "../../../workbook/layout/planner";
import { CAUTION, LEFT, STYLES } from "../../../workbook/layout/styles";
import { SHIP_RULINGS } from "../../catalogue/rulings";
import { TEMPLATE } from "../../catalogue/source";
import { LIGHT_NOTE } from "../rules/bands";
import { shipNameOf } from "../rules/names";
import { WARNING_STEPS } from "../rules/steps";
import { WARNINGS } from "../rules/warnings";
import { ON_SHIP } from "./workingPage";

const MEANING = { source: TEMPLATE, rulings: [SHIP_RULINGS.warnings] };

/** "Needs {count}." becomes `"Needs "&Count&"."`. */
const sentence = (message: string) =>
  message
    .split(/\{(\w+)\}/)
    .map((piece, index) => (index % 2 ? shipNameOf(piece) : literal(piece)))
    .join("&");

export const warningsCell = (): PlannedCell =>
  result(
    "Warnings",
    'IF(ShipOK,IF(WarningCount=0,"None.",TEXTJOIN(" ",TRUE,WarningList)),ShipProblem)',
    { label: "Warnings", ...MEANING },
    LEFT,
    {
      wrap: true,
      valign: "top",
      colour: CAUTION.colour,
    },
  );

/** A row for each warning: whether it applies, and its words if it does. Their column is named `list`. */
export function layOutWarnings(sheet: Planner, scope: Scope, list: string): void {
  sheet.gap();
  sheet.heading({ A: "Warnings", B: "<Applies", C: "<Words" });
  const first = sheet.row + 1;
  for (const [, { test, message }] of entriesOf(WARNINGS)) {
    const { label, formula } = WARNING_STEPS[test];
    sheet.line({
      A: text(label, STYLES.working),
      B: working(`Warning: ${label.toLowerCase()}`, derived(formula, scope), undefined, MEANING),
    });
    const words = derived(sentence(message), scope);
    sheet.put("C", working(`Words for: ${label.toLowerCase()}`, `IF(IFERROR(${sheet.at("B")},FALSE),${words},"")`));
  }
  sheet.nameRows(list, "C", first);
}

export function warningWorkings(sheet: Planner): void {
  layOutWarnings(sheet, ON_SHIP, "WarningList");
  const late = 'IF(Make.year>N(ShipYear),EngineMakeChosen,"")';
  workingLine(sheet, "LateParts", "Not yet made", derived(`TEXTJOIN("; ",TRUE,LineLateParts,${late})`, ON_SHIP));
  workingLine(sheet, "WarningCount", "Warnings", 'COUNTIF(WarningList,"?*")');
  workingLine(sheet, "LightWarning", "Note on BODY", `IF(ROUND(ShipMass,9)<Band1Tons,${literal(LIGHT_NOTE)},"")`);
  workingLine(sheet, "StepsTypedOver", "Steps with no formula", "SUMPRODUCT(--ISERROR(WorkingFormulas))");
  const first = sheet.row + 1;
  for (const [label, formula] of [
    ["Typed over", 'IF(StepsTypedOver>0,"Problem: a step of the working, on page 2, has been typed over.","")'],
    ["Note", 'IF(AND(StepsTypedOver=0,WarningCount+HouseRuleCount>0),"Note.","")'],
    ["Warnings", 'IF(WarningCount=0,"No warnings.","Warnings: "&WarningCount&", listed at the foot of this page.")'],
    ["House rules", 'IF(HouseRuleCount>0,"House rules in use.","")'],
  ] as const)
    workingLine(sheet, undefined, `Banner: ${label.toLowerCase()}`, formula);
  sheet.nameRows("Phrases", "B", first);
}
