/** Whether a Ship sheet's total is the one that the rules give. */
import { pounds } from "../../../core/words";
import { isBusy, isError, type Value } from "../../../spreadsheet/book";
import { sameResult } from "../../../spreadsheet/formula/values";

/** What to tell the user about the total `onSheet`, if it is not the rules'. */
export function totalWarning(onSheet: Value | undefined, byRules: number, isManual = false): string | undefined {
  if (onSheet === undefined || isBusy(onSheet) || sameResult(onSheet, byRules)) return undefined;
  if (isError(onSheet) && onSheet.error === "#NAME?")
    return "The sheet shows #NAME?, so Excel has not bound the add-in's functions. The figures here are right. Try Repair under Tools > Audit.";
  const shown = typeof onSheet === "number" ? pounds(onSheet) : isError(onSheet) ? onSheet.error : "no price";
  const difference =
    shown === pounds(byRules)
      ? "The sheet's total is a little off the rules'."
      : `The sheet's total shows ${shown}, but the rules give ${pounds(byRules)}.`;
  const cause = isManual
    ? "It has not been calculated since the last edit."
    : "A formula may have been changed: Tools > Audit can find it.";
  return `${difference} ${cause}`;
}
