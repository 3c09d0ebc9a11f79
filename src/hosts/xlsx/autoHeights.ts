/** Rows that have no height of their own grow with their words. LibreOffice 7.4 does not measure them as it opens a file. */

import { linesOf } from "../../workbook/layout/planner";
import { addressOf } from "../../workbook/model/address";
import type { Sheet } from "../../workbook/model/book";
import { eachCell } from "../../workbook/model/cellAccess";

const LINE_HEIGHT = 13;
const TALLEST_ROW = 409;

/** An estimate for each, by row number, to store as Excel stores what it measured. They remain automatic. */
export function autoHeights({ cells, widths = [], heights = {}, merges = [] }: Sheet): Map<number, number> {
  const merged = new Set(merges.map((range) => range.split(":")[0]));
  const lines = new Map<number, number>();
  eachCell(cells, ({ value, style }, top, left) => {
    if (!style?.wrap || typeof value !== "string" || merged.has(addressOf(top, left))) return;
    const needed = linesOf(value, Math.ceil((widths[left] ?? 9) * 1.1) || 1);
    if (!heights[top + 1] && needed > (lines.get(top + 1) ?? 1)) lines.set(top + 1, needed);
  });
  return new Map([...lines].map(([row, count]) => [row, Math.min(TALLEST_ROW, count * LINE_HEIGHT)]));
}
