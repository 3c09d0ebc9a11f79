/** Rows that have no height of their own grow with their words. LibreOffice 7.4 does not measure them as it opens a file. */

import { linesOf } from "../../workbook/layout/planner";
import { areaOf } from "../../workbook/model/address";
import type { Sheet } from "../../workbook/model/book";

const LINE_HEIGHT = 13;
const TALLEST_ROW = 409;

/** Stores an estimate for each, as Excel stores what it measured. They remain automatic. */
export function withAutoHeights(xml: string, { cells, widths = [], heights = {}, merges = [] }: Sheet): string {
  const merged = new Set(merges.map((range) => range.split(":")[0]));
  const lines = new Map<number, number>();
  for (const [address, { value, style }] of Object.entries(cells)) {
    if (!style?.wrap || typeof value !== "string" || merged.has(address)) continue;
    const { top, left } = areaOf(address);
    const needed = linesOf(value, Math.ceil((widths[left] ?? 9) * 1.1) || 1);
    if (!heights[top + 1] && needed > (lines.get(top + 1) ?? 1)) lines.set(top + 1, needed);
  }
  return xml.replace(/<row r="(\d+)"/g, (start, row: string) =>
    lines.has(Number(row)) ? `${start} ht="${Math.min(TALLEST_ROW, lines.get(Number(row))! * LINE_HEIGHT)}"` : start,
  );
}
