/** A ship's facts, as its own sheet would list them, read from its row of the Fleet. */

import { upTo } from "../../../lib/maths/numbers";
import { stepsFrom } from "../../../lib/rules/steps";
import { derived } from "../../../workbook/formula/derive";
import { literal } from "../../../workbook/formula/syntax";
import { text, working } from "../../../workbook/layout/cells";
import { headingCells, wholeColumn } from "../../../workbook/layout/columns";
import type { Planner } from "../../../workbook/layout/planner";
import { STYLES } from "../../../workbook/layout/styles";
import { absolute } from "../../../workbook/model/address";
import { PARTS } from "../../catalogue/shipTables";
import { COMPONENTS } from "../../catalogue/source";
import { MOST_EXTRAS } from "../../ship/rules/design";
import { SHIP_STEPS } from "../../ship/rules/steps";
import { FACT_NAMES, TEXT_FACTS } from "../../ship/sheets/facts";
import { ofPart, scopeOf } from "../../ship/sheets/scope";
import { ofExtras } from "./extrasSheet";
import { FLEET, headingFor } from "./fleetTable";

const ENDS = ["name", "otherFaults"];

const areNamed = (name: string) => `(TRIM(Fleet[Name])=TRIM(${name}))`;

/** How many ships have a name. COUNTIF would take a ? or a * for any letter. */
export const countInFleet = (name: string) => `SUMPRODUCT(--${areNamed(name)})`;

/** Right only if one ship has it. */
export const rowInFleet = (name: string) =>
  `SUMPRODUCT(${areNamed(name)}*ROW(Fleet[Name]))-ROW(${headingCells(FLEET, "name")})`;

/** `heading` is a cell that holds one. */
export const cellInFleet = (row: string, heading: string) =>
  `INDEX(${wholeColumn(FLEET, ...ENDS)},${row},MATCH(${heading},${headingCells(FLEET, ...ENDS)},0))`;

const step = (formula: string) => stepsFrom(COMPONENTS)("", "", formula, "");

const STEPS = {
  ...SHIP_STEPS,
  berths: step(`SUM(FirstClass,SecondClass,ThirdClass,FourthClass,${ofExtras("ExtrasList", "berths")})`),
  extrasCrew: step(ofExtras("ExtrasList", "crew")),
  navigationEngineModifier: step(ofPart("NavigationPart", "Navigation")),
  extrasAboard: step('TEXTJOIN(", ",TRUE,ExtrasFound)'),
};

/** The steps, for a sheet on which `cellOf` gives the cell of each fact, and of `ExtrasList` and `ExtrasFound`. */
export const amongFacts = (cellOf: (name: string) => string) =>
  scopeOf((name) => {
    if (name === "ControlRoomChosen")
      return `IF(${cellOf("ControlPart")}=${literal(PARTS.rows.militaryControlRoom.label)},"military","")`;
    return FACT_NAMES.includes(name) || (name.startsWith("Extras") && !name.includes("[")) ? cellOf(name) : undefined;
  }, STEPS);

/** It is read from the Fleet's `row`, under the heading in the cell `heading`. One that has no column follows from those that do. */
export function factInFleet(name: string, row: string, heading: string, cellOf: (name: string) => string): string {
  if (headingFor(name)) return `${cellInFleet(row, heading)}${TEXT_FACTS.includes(name) ? '&""' : ""}`;
  const scope = amongFacts(cellOf);
  return derived(scope.stepOf(name)!.formula, scope);
}

/** Finds the extras of a list, from the last to the first, and gives the range of their words. */
export function layOutExtras(sheet: Planner, list: string): string {
  const first = sheet.row + 1;
  for (const index of upTo(MOST_EXTRAS)) {
    sheet.line({ A: text("An extra in the Fleet", STYLES.working) });
    const [row, below] = [sheet.at("B"), sheet.at("B").replace(/\d+/, String(sheet.row + 1))];
    const earlier = index < MOST_EXTRAS - 1 ? `*(Extras[Row]<${below})` : "";
    sheet.put(
      "B",
      working(
        `Extra ${index + 1}: its row`,
        `IF(${list}="",0,SUMPRODUCT(MAX((Extras[List]=${list})${earlier}*Extras[Row])))`,
      ),
    );
    sheet.put("C", working(`Extra ${index + 1}, in words`, `IF(${row}>0,INDEX(Extras[In words],${row}),"")`));
  }
  return absolute(`C${first}:C${sheet.row}`);
}
