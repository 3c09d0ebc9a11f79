/** A ship's facts, as its own sheet would list them, read from its row of the Fleet. */

import { upTo } from "../../../lib/maths/numbers";
import { stepsFrom } from "../../../lib/rules/steps";
import { derived } from "../../../workbook/formula/derive";
import { literal } from "../../../workbook/formula/syntax";
import { fixed, text, working } from "../../../workbook/layout/cells";
import type { Planner } from "../../../workbook/layout/planner";
import { STYLES } from "../../../workbook/layout/styles";
import { absolute, LAST_ROW } from "../../../workbook/model/address";
import { cellUnder } from "../../../workbook/model/tables";
import { PARTS } from "../../catalogue/shipTables";
import { COMPONENTS } from "../../catalogue/source";
import { MOST_EXTRAS } from "../../ship/rules/design";
import { SHIP_STEPS } from "../../ship/rules/steps";
import { FACT_NAMES, TEXT_FACTS } from "../../ship/sheets/facts";
import { ofPart, scopeOf } from "../../ship/sheets/scope";
import { ofExtras } from "./extrasSheet";
import { FLEET, headingFor } from "./fleetTable";

/** How many ships have a name. If a ? or a * makes it fit another too, neither is taken. */
export const countInFleet = (name: string) => `COUNTIF(Fleet[Name],TRIM(${name}))`;

/** Right only if one ship has it. */
export const rowInFleet = (name: string) => `MATCH(TRIM(${name}),Fleet[Name],0)`;

/** `heading` is a cell that holds one. */
export const cellInFleet = (heading: string, row: string) => cellUnder(FLEET.name, ["Name", "Wear"], heading, row);

const step = (formula: string) => stepsFrom(COMPONENTS)("", "", formula, "");

const STEPS = {
  ...SHIP_STEPS,
  berths: step(`SUM(FirstClass,SecondClass,ThirdClass,FourthClass,${ofExtras("ExtrasList", "berths")})`),
  extrasCrew: step(ofExtras("ExtrasList", "crew")),
  navigationEngineModifier: step(ofPart("NavigationPart", "Navigation")),
  isWarship: step(
    SHIP_STEPS.isWarship.formula.replace(
      'ControlRoomChosen="military"',
      `ControlPart=${literal(PARTS.rows.militaryControlRoom.label)}`,
    ),
  ),
  extrasAboard: step('TEXTJOIN(", ",TRUE,ExtrasFound)'),
};

/** The steps, for a sheet on which `cellOf` gives the cell of each fact, and of `ExtrasList` and `ExtrasFound`. */
export const amongFacts = (cellOf: (name: string) => string) =>
  scopeOf((name) => (FACT_NAMES.includes(name) || /^Extras(List|Found)$/.test(name) ? cellOf(name) : undefined), STEPS);

/** It is read from the Fleet's `row`, under the heading in the cell `heading`. One that has no column follows from those that do. */
export function factInFleet(name: string, row: string, heading: string, cellOf: (name: string) => string): string {
  if (headingFor(name)) return `${cellInFleet(heading, row)}${TEXT_FACTS.includes(name) ? '&""' : ""}`;
  const scope = amongFacts(cellOf);
  return derived(scope.stepOf(name)!.formula, scope);
}

/** Finds the extras of a list, from the last to the first, and gives the range of their words. */
export function layOutExtras(sheet: Planner, list: string): string {
  const first = sheet.row + 1;
  for (const index of upTo(MOST_EXTRAS)) {
    sheet.line({ A: text("An extra in the Fleet", STYLES.working) });
    const row = sheet.at("B");
    const last = `SUMPRODUCT(MAX((Extras[List]=${list})*(Extras[Row]<B${sheet.row + 1})*Extras[Row]))`;
    sheet.put("B", working(`Extra ${index + 1}: its row`, `IF(${list}="",0,${last})`));
    sheet.put("C", working(`Extra ${index + 1}, in words`, `IF(${row}>0,INDEX(Extras[In words],${row}),"")`));
  }
  sheet.line({ A: text("Past the last row", STYLES.working), B: fixed("Past the last extra", LAST_ROW) });
  return absolute(`C${first}:C${sheet.row - 1}`);
}
