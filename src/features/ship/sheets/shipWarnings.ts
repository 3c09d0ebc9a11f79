/** The Ship sheet's warnings and its banner. Each is a column of short phrases, joined. */

import type { Scope } from "../../../workbook/formula/derive";
import { derived } from "../../../workbook/formula/derive";
import { result } from "../../../workbook/layout/cells";
import { workingLine } from "../../../workbook/layout/inputs";
import { layOutPhrases } from "../../../workbook/layout/phrases";
import type { PlannedCell } from "../../../workbook/layout/plan";
import type { Planner } from "../../../workbook/layout/planner";
import { CAUTION, LEFT } from "../../../workbook/layout/styles";
import { SHIP_RULINGS } from "../../catalogue/rulings";
import { TEMPLATE } from "../../catalogue/source";
import { LIGHT_NOTE } from "../rules/bands";
import { shipNameOf } from "../rules/names";
import { WARNING_STEPS } from "../rules/steps";
import { WARNINGS } from "../rules/warnings";
import { ABOARD_STEPS } from "./aboard";
import { ON_SHIP } from "./workingPage";

const MEANING = { source: TEMPLATE, rulings: [SHIP_RULINGS.warnings] };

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

/** A row for each warning. Their column is named `list`. */
export function layOutWarnings(sheet: Planner, scope: Scope, list: string): void {
  const phrases = Object.values(WARNINGS).map(({ test, message }) => ({
    ...MEANING,
    label: WARNING_STEPS[test].label,
    when: WARNING_STEPS[test].formula,
    words: message.replace(/\{(\w+)\}/g, (_, fact: string) => `{${shipNameOf(fact)}}`),
  }));
  layOutPhrases(sheet, list, phrases, (formula) => derived(formula, scope));
}

export function warningWorkings(sheet: Planner): void {
  layOutWarnings(sheet, ON_SHIP, "WarningList");
  for (const key of ["lateParts", "misfits"] as const)
    workingLine(sheet, shipNameOf(key), ABOARD_STEPS[key].label, derived(ABOARD_STEPS[key].formula, ON_SHIP));
  workingLine(sheet, "WarningCount", "Warnings", 'COUNTIF(WarningList,"?*")');
  layOutPhrases(sheet, "Phrases", [
    {
      label: "A step has no formula",
      when: "SUMPRODUCT(--ISERROR(WorkingFormulas))>0",
      words: "Problem: a step of the working, on page 2, has been typed over.",
    },
    { label: "There is a note", when: "WarningCount+HouseRuleCount>0", words: "Note." },
    { label: "There is no warning", when: "WarningCount=0", words: "No warnings." },
    {
      label: "There are warnings",
      when: "WarningCount>0",
      words: "Warnings: {WarningCount}, listed at the foot of this page.",
    },
    { label: "There are house rules", when: "HouseRuleCount>0", words: "House rules in use." },
  ]);
  layOutPhrases(sheet, "BodyNotes", [
    { name: "LightWarning", label: "Too light for the table", when: "ROUND(ShipMass,9)<Band1Tons", words: LIGHT_NOTE },
  ]);
}
