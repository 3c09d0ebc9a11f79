/** One ship has one price: the rules' results are given only where the ship's own cells agree with them. */
import { keysOf } from "../../../lib/records";
import { inUnit } from "../../../lib/text/units";
import { pounds } from "../../../lib/text/words";
import { CellError, describeSpot } from "../../../workbook/edits/change";
import { Calculator, ifKnown } from "../../../workbook/formula/calculator";
import { sameResult } from "../../../workbook/formula/values";
import { callsIn } from "../../../workbook/functions/call";
import type { Spot } from "../../../workbook/model/address";
import { cellAt, isBusy, isEmpty, isError, sheetNamed, type Book, type Value } from "../../../workbook/model/book";
import { rulesOf } from "../../catalogue/constants";
import { COREMASS, CRYSTALWIDTH, HULLWEIGHT } from "../functions/onSheet";
import type { Design } from "../rules/design";
import { PRICE_TRAIL, RESULTS, shipNumbers, type ResultKey } from "../rules/result";

const SHIP_SHEET_CALLS = callsIn([{ title: "", source: "", calls: { CRYSTALWIDTH, COREMASS, HULLWEIGHT } }]);

/** In this order, the first result that differs is the nearest to the cause. */
const KEYS = [...new Set<ResultKey>(["peopleAboard", ...PRICE_TRAIL, ...keysOf(RESULTS)])];

/** Where a ship is: on its own sheet, or in a row of the Fleet. */
export interface ShipCells {
  result(key: ResultKey): Spot | undefined;
  inputs(): Spot[];
}

/** Works out the ship's own formulas. Its inputs, and other sheets, may hold any formula, so they are taken as stored. */
function calculatorFor(book: Book, own: string, inputs: Spot[]): Calculator {
  const typed = new Set(inputs.map(({ address }) => address));
  return new Calculator(book, SHIP_SHEET_CALLS, ({ name, cells }, address) =>
    (name === own && !typed.has(address)) || cells[address]?.value === undefined ? "calculate" : "stored",
  );
}

/** Throws, naming the cell, if the ship's formulas do not give what the rules give. */
export function checkAgainstCells(book: Book, design: Design, cells: ShipCells): void {
  const byRules = shipNumbers(design, rulesOf(design));
  const results = KEYS.flatMap((key) => {
    const spot = cells.result(key);
    return spot ? { key, spot, cell: cellAt(book, spot) } : [];
  });
  const agrees = (key: ResultKey, value?: Value) => value !== undefined && sameResult(value, byRules[key] ?? "n/a");
  // A row that was inserted by hand has no formulas yet, and shows no price.
  if (results.every(({ cell }) => isEmpty(cell)) || results.every(({ key, cell }) => agrees(key, cell?.value))) return;

  // A stored result may only be old, missing or waiting for the add-in.
  const calculator = calculatorFor(book, results[0]!.spot.sheet, cells.inputs());
  for (const { key, spot, cell } of results) {
    const value = ifKnown(() => calculator.valueAt(sheetNamed(book, spot.sheet)!, spot.address)) ?? cell?.value;
    if (agrees(key, value)) continue;
    const { label, unit } = RESULTS[key];
    const shown = typeof value === "number" ? `is ${inUnit(value, unit)}` : "gives no number";
    const wanted = inUnit(byRules[key], unit);
    const difference =
      shown === `is ${wanted}` ? "differs slightly from the rules" : `${shown}, but the rules give ${wanted}`;
    throw new CellError(
      `${label}, in cell ${describeSpot(spot)}, ${difference}. That cell, or one that it depends on, has been changed. The audit finds the change, and the pane can restore it.`,
      spot,
    );
  }
}

/** What to tell the user while a sheet with the template's formulas does not show the price. */
export function totalWarning(onSheet: Value | undefined, byRules: number, isManual = false): string | undefined {
  if (onSheet === undefined || isBusy(onSheet) || sameResult(onSheet, byRules)) return undefined;
  if (isError(onSheet) && onSheet.error === "#NAME?")
    return "The sheet shows #NAME?, so Excel has not loaded the add-in's functions. The results here are correct. Try Repair under Tools > Audit.";
  const shown = typeof onSheet === "number" ? pounds(onSheet) : isError(onSheet) ? onSheet.error : "no price";
  const difference =
    shown === pounds(byRules)
      ? "The sheet's total differs slightly from what the rules give."
      : `The sheet's total shows ${shown}, but the rules give ${pounds(byRules)}.`;
  const cause = isManual
    ? "It has not been calculated since the last edit."
    : "A formula may have been changed: Tools > Audit can find it.";
  return `${difference} ${cause}`;
}
