/** How a ship's steps are written on any sheet: the Ship sheet, a row of the Fleet, or a card's workings. */

import type { Ruling } from "../../../lib/rules/rulings";
import type { RuleStep, Steps } from "../../../lib/rules/steps";
import { capitalised } from "../../../lib/text/words";
import type { Scope } from "../../../workbook/formula/derive";
import { literal } from "../../../workbook/formula/syntax";
import { wholeColumn } from "../../../workbook/layout/columns";
import type { Meaning } from "../../../workbook/layout/plan";
import { CAUTION } from "../../../workbook/layout/styles";
import type { Highlight } from "../../../workbook/model/book";
import { columnOf } from "../../../workbook/model/tables";
import { CONSTANTS } from "../../catalogue/constants";
import { SHIP_RULINGS, TRAVEL_RULINGS } from "../../catalogue/rulings";
import { CHOSEN_ROWS, ChosenKey } from "../rules/catalogued";
import { keyOfName } from "../rules/names";
import { SHIP_STEPS } from "../rules/steps";
import { rowCalled } from "./catalogueColumns";
import { HULLS, MAKES } from "./catalogueSheet";

/** The value under a heading for the part of that name, or 0 for "none". */
export const ofPart = (name: string, heading: string) => `SUMIF(Parts[Name],${name},${columnOf("Parts", heading)})`;

/** `cellOf` gives the cell that holds a name there. Hulls, makes and parts are looked up, so their Tables may be sorted. */
export function scopeOf(cellOf: (name: string) => string | undefined, steps: Steps = SHIP_STEPS): Scope {
  return {
    stepOf: (name) => (Object.hasOwn(steps, keyOfName(name)) ? steps[keyOfName(name)] : undefined),
    own(name) {
      const [owner, column] = name.split(".");
      if (column) {
        const key = { name: "key", kind: "kind" }[column] ?? `its${column}`;
        return `INDEX(${wholeColumn(owner === "Hull" ? HULLS : MAKES, key)},${cellOf(`${owner}Row`) ?? `${owner}Row`})`;
      }
      const cell = CONSTANTS.get(name)?.cell;
      return cell ? ofPart(literal(cell.row), cell.heading) : cellOf(name);
    },
  };
}

const RULINGS: Record<string, Ruling> = { ...SHIP_RULINGS, ...TRAVEL_RULINGS };

export const meaningOfStep = ({ label, unit, source, ruling }: RuleStep): Meaning => ({
  label,
  unit,
  source,
  rulings: ruling ? [RULINGS[ruling]!] : undefined,
});

/** Shows a mass at more places wherever rounding would carry it into another band. */
export function bandEdgeHighlight(mass: string): Omit<Highlight, "range"> {
  const bandsBelow = (places: number) => `COUNTIF(BandTons,"<="&ROUND(${mass},${places}))`;
  return { formula: `${bandsBelow(1)}<>${bandsBelow(6)}`, format: "#,##0.00####", ...CAUTION };
}

/** A formula for the row of a hull or a make: the one of that very name, or else `spelt`, for another spelling. */
export const chosenRow = (key: ChosenKey, typed: string, spelt: (table: string) => string) =>
  `IFERROR(${rowCalled(capitalised(CHOSEN_ROWS[key]), typed)},${spelt(capitalised(CHOSEN_ROWS[key]))})`;
