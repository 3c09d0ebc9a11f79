/** A ship's facts, as its own sheet would list them, read from its row of the Fleet. */

import { stepsFrom } from "../../../lib/rules/steps";
import { derived } from "../../../workbook/formula/derive";
import { literal } from "../../../workbook/formula/syntax";
import { fixed, text, working } from "../../../workbook/layout/cells";
import type { Planner } from "../../../workbook/layout/planner";
import { STYLES } from "../../../workbook/layout/styles";
import { LAST_ROW } from "../../../workbook/model/address";
import { cellUnder } from "../../../workbook/model/tables";
import { PARTS } from "../../catalogue/shipTables";
import { COMPONENTS } from "../../catalogue/source";
import { SHIP_STEPS } from "../../ship/rules/steps";
import { ABOARD_STEPS, LINE_RANGES, extraLabel, layOutAboard } from "../../ship/sheets/aboard";
import { FACT_NAMES, TEXT_FACTS } from "../../ship/sheets/facts";
import { scopeOf } from "../../ship/sheets/scope";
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
  berths: step(
    `SUMPRODUCT(INDEX(Fleet[[Year]:[People]],MAX(1,FleetRow),0),EachBerth)+${ofExtras("ExtrasList", "berths")}`,
  ),
  extrasCrew: step(ofExtras("ExtrasList", "crew")),
  ...ABOARD_STEPS,
  isWarship: step(
    SHIP_STEPS.isWarship.formula.replace(
      'ControlRoomChosen="military"',
      `ControlPart=${literal(PARTS.rows.militaryControlRoom.label)}`,
    ),
  ),
  extrasAboard: step('TEXTJOIN(", ",TRUE,ExtrasFound)'),
};

/** What such a sheet has of its own, besides the facts. */
export const OWN_CELLS = ["FleetRow", "ExtrasList", "ExtrasFound", ...LINE_RANGES];

/** The steps, for a sheet on which `cellOf` gives the cell of each fact, and of each of those. */
export const amongFacts = (cellOf: (name: string) => string) =>
  scopeOf((name) => (FACT_NAMES.includes(name) || OWN_CELLS.includes(name) ? cellOf(name) : undefined), STEPS);

/** It is read from the Fleet's `row`, under the heading in the cell `heading`. One that has no column follows from those that do. */
export function factInFleet(name: string, row: string, heading: string, cellOf: (name: string) => string): string {
  if (headingFor(name)) return `${cellInFleet(heading, row)}${TEXT_FACTS.includes(name) ? '&""' : ""}`;
  const scope = amongFacts(cellOf);
  return derived(scope.stepOf(name)!.formula, scope);
}

/**
 * The lines of what is aboard, with the extras of a list found from the last to the first. `ofSheet` gives the formula
 * for an extra's cell if the ship may be on a sheet instead. Gives the range of each column, and of the extras' words.
 */
export function layOutExtras(
  sheet: Planner,
  cellOf: (name: string) => string,
  ofSheet = (inFleet: string, _key: string, _heading: string) => inFleet,
  isWhole = true,
): Record<string, string> {
  const list = cellOf("ExtrasList");
  const { ranges, firstExtra, from } = layOutAboard(
    sheet,
    (formula) => derived(formula, amongFacts(cellOf)),
    (index, headings) => {
      const [label, row] = [extraLabel(index), `$${sheet.at("N")}`];
      const last = `SUMPRODUCT(MAX((Extras[List]=${list})*(Extras[Row]<N${sheet.row + 1})*Extras[Row]))`;
      const under = (letter: string) =>
        ofSheet(
          `IF(${row}>0,${cellUnder("Extras", ["List", "Row"], `${letter}$${headings}`, row)},0)`,
          `$${sheet.at("A")}`,
          `${letter}$${headings}`,
        );
      return {
        B: working(`${label}: number aboard`, under("B")),
        C: working(`${label}: its part's row`, under("C")),
        N: working(`${label}: its row on the Extras sheet`, `IF(${list}="",0,${last})`),
        ...(isWhole && { O: working(`${label}, in words`, `IF(${row}>0,INDEX(Extras[In words],${row}),"")`) }),
      };
    },
    isWhole,
  );
  sheet.line({ A: text("Past the last row", STYLES.working), N: fixed("Past the last extra", LAST_ROW) });
  return { ...ranges, ...(isWhole && { ExtrasFound: from(firstExtra, "O") }) };
}
