/** What Excel would report of each of Univer's commands. */
import { ObjectMatrix, type ICommandInfo, type IExecutionOptions } from "@univerjs/core";
import {
  SetFormulaCalculationResultMutation,
  type ISetFormulaCalculationResultMutation,
} from "@univerjs/engine-formula";
import * as sheets from "@univerjs/sheets";
import { rangeOf } from "../../../src/workbook/model/address";
import { toArea } from "./cells";

export interface GridEvent {
  kind: "changed" | "calculated" | "sorted" | "selected" | "activated" | "added" | "deleted";
  worksheetId: string;
  changeType?: string;
  address?: string;
}

const moved = (changeType: string) => ({ kind: "changed", changeType }) as const;

const EVENTS: Record<string, Omit<GridEvent, "worksheetId">> = {
  [sheets.InsertRowMutation.id]: moved("RowInserted"),
  [sheets.InsertColMutation.id]: moved("ColumnInserted"),
  [sheets.RemoveRowMutation.id]: moved("RowDeleted"),
  [sheets.RemoveColMutation.id]: moved("ColumnDeleted"),
  [sheets.MoveRowsMutation.id]: moved("Unknown"),
  [sheets.MoveColsMutation.id]: moved("Unknown"),
  [sheets.MoveRangeMutation.id]: moved("Unknown"),
  [sheets.ReorderRangeMutation.id]: { kind: "sorted" },
  [sheets.SetSelectionsOperation.id]: { kind: "selected" },
  [sheets.SetWorksheetActiveOperation.id]: { kind: "activated" },
  [sheets.InsertSheetMutation.id]: { kind: "added" },
  [sheets.RemoveSheetMutation.id]: { kind: "deleted" },
};

export function eventsOf({ id, params = {} }: ICommandInfo, options: IExecutionOptions = {}): GridEvent[] {
  if (id === SetFormulaCalculationResultMutation.id) {
    const { unitData } = params as ISetFormulaCalculationResultMutation;
    const calculated = Object.values(unitData).flatMap((unit) => Object.keys(unit ?? {}));
    return calculated.map((worksheetId) => ({ kind: "calculated", worksheetId }));
  }
  // As in Excel, a recalculated result is not a change.
  if (options.fromFormula || options.onlyLocal) return [];
  const { subUnitId: worksheetId = "", cellValue } = params as Partial<sheets.ISetRangeValuesMutationParams>;
  if (id !== sheets.SetRangeValuesMutation.id) return EVENTS[id] ? [{ ...EVENTS[id], worksheetId }] : [];
  const area = toArea(new ObjectMatrix(cellValue).getStartEndScope());
  return area.bottom < area.top
    ? []
    : [{ kind: "changed", changeType: "RangeEdited", worksheetId, address: rangeOf(area) }];
}
