/** Sorting a Table's rows, as its filter button does in Excel. */
import { ReorderRangeCommand } from "@univerjs/sheets";
import { InputError } from "../../../src/lib/fields/kinds";
import type { Value } from "../../../src/workbook/model/book";
import type { LiveTable } from "./addressing";
import { toRange } from "./cells";
import type { GridSheet } from "./sheet";

const KINDS = ["number", "string", "boolean", "object"];

/** Numbers come before text, whose case does not count. */
function compared(a: Value, b: Value): number {
  if (typeof a === "string" && typeof b === "string") return a.localeCompare(b, "en", { sensitivity: "accent" });
  return KINDS.indexOf(typeof a) - KINDS.indexOf(typeof b) || Number(a) - Number(b) || 0;
}

/** `column` is the sheet's. Blanks go last in either direction. */
export function sortTable(sheet: GridSheet, { body }: LiveTable, column: number, direction: 1 | -1): void {
  if (sheet.extras.protected) throw new InputError("This sheet is protected, so it cannot be sorted.");
  const keys = sheet.cellsIn({ ...body, left: column, right: column }).map(([cell]) => cell?.value ?? "");
  const before = (a: Value, b: Value) =>
    a === "" || b === "" ? Number(a === "") - Number(b === "") : direction * compared(a, b);
  const rows = [...keys.keys()].sort((a, b) => before(keys[a]!, keys[b]!));
  const order = Object.fromEntries(rows.map((from, to) => [body.top + to, body.top + from]));
  sheet.run(ReorderRangeCommand, { range: toRange(body), order });
}
