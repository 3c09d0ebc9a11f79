/** Putting contents in cells. This only queues work for the next sync. */
import { cellsWritten, NewCell, type Edit } from "../../workbook/edits/change";
import { areasAlike, blockOf } from "../../workbook/edits/parts";
import { visibleSpelling } from "../../workbook/formula/syntax";
import { rangeOf } from "../../workbook/model/address";
import { isError, type Cell } from "../../workbook/model/book";

export const TEXT_FORMAT = "@";

/** Excel reads what it is given as if it were typed, so text goes behind an apostrophe. */
function entryFor(cell: Cell | null) {
  if (!cell) return null;
  const { value = "", formula } = cell;
  if (formula !== undefined) return `=${visibleSpelling(formula)}`;
  if (isError(value)) return `=${value.error}`;
  return typeof value === "string" && value !== "" ? `'${value}` : value;
}

/** A cell that is to be given a style loses the one it had. The new one is applied later, with the formatting. */
export function writeEdit(worksheet: Excel.Worksheet, edit: Edit, mayBeFiltered = false): void {
  // A cell that is formatted as Text would keep a formula as text, so that format goes on last.
  const isTextAfter = ({ format, formula }: NewCell) => format === TEXT_FORMAT && formula !== undefined;
  for (const { address, cell } of cellsWritten({ edits: [edit] })) {
    if (cell.format) worksheet.getRange(address).numberFormat = [[isTextAfter(cell) ? "General" : cell.format]];

    if (cell.wrap !== undefined) worksheet.getRange(address).format.wrapText = cell.wrap;
  }
  for (const [, area] of areasAlike([edit], ({ style }) => !!style)) worksheet.getRange(rangeOf(area)).clear("Formats");
  const [block, rows] = [blockOf(edit), edit.cells.map((row) => row.map(entryFor))];
  if (!mayBeFiltered) worksheet.getRange(rangeOf(block)).formulas = rows;
  // On the desktop, a block that crosses a filter's hidden rows lands in the wrong cells.
  else
    rows.forEach((row, index) => {
      const top = block.top + index;
      if (row.some((entry) => entry !== null))
        worksheet.getRange(rangeOf({ ...block, top, bottom: top })).formulas = [row];
    });
  for (const [, area] of areasAlike([edit], isTextAfter))
    worksheet.getRange(rangeOf(area)).numberFormat = [[TEXT_FORMAT]];
}
