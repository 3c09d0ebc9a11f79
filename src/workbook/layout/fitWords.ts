/** The words among a sheet's workings must be readable too. */
import { addressOf, areaOf } from "../model/address";
import { isEmpty } from "../model/book";
import type { SheetPlan } from "./plan";
import { linesOf } from "./planner";

/** A longer message is read in the formula bar. */
const WIDEST = 64;
const LINE_HEIGHT = 12;

/** Words that the next cell would cut off get a wider column or, under the printed page, a taller row. */
export function fitWords(plan: SheetPlan): SheetPlan {
  const { cells, widths, heights, merges, print } = plan;
  const page = print && areaOf(print.area);
  const merged = new Set(merges.map((range) => range.split(":")[0]));
  for (const address of page ? Object.keys(cells) : []) {
    const cell = cells[address]!;
    const { value, style = {} } = cell;
    if (typeof value !== "string" || value.length < 8 || style.wrap || merged.has(address)) continue;
    const { top, left } = areaOf(address);
    const lettersToAUnit = 11 / (style.size ?? 10);
    let room = 0;
    for (let at = left; at === left || (isEmpty(cells[addressOf(top, at)]) && room < value.length); at++)
      room += widths[at] ?? WIDEST;
    const short = value.length / lettersToAUnit - room;
    if (short <= 0) continue;
    if (left > page!.right) widths[left] = Math.max(widths[left]!, Math.min(WIDEST, Math.ceil(widths[left]! + short)));
    else if (top > page!.bottom) {
      cells[address] = { ...cell, style: { ...style, wrap: true } };
      const lines = linesOf(value, Math.floor(widths[left]! * lettersToAUnit));
      heights[top + 1] = Math.max(heights[top + 1] ?? 0, lines * LINE_HEIGHT + 1);
    }
  }
  return plan;
}
