/** What Univer leaves behind, or misplaces, when rows or columns are inserted or deleted. */
import type { IRange } from "@univerjs/core";
import * as sheets from "@univerjs/sheets";
import { addressOf, areaOf, LAST_ROW, rangeOf, type Area } from "../../../src/workbook/model/address";
import type { DataBar, Highlight } from "../../../src/workbook/model/book";
import type { GridSheet } from "./sheet";

/** `step` rows or columns are inserted at `index`, or deleted if it is negative. */
export interface Shift {
  isRows: boolean;
  index: number;
  step: number;
}

export interface Colouring {
  highlights: Highlight[];
  bars: DataBar[];
}

/** For each kind, Univer's command and the mutation within it. */
const KINDS = [
  { command: sheets.InsertRowByRangeCommand, mutation: sheets.InsertRowMutation, isRows: true, sign: 1 },
  { command: sheets.InsertColByRangeCommand, mutation: sheets.InsertColMutation, isRows: false, sign: 1 },
  { command: sheets.RemoveRowByRangeCommand, mutation: sheets.RemoveRowMutation, isRows: true, sign: -1 },
  { command: sheets.RemoveColByRangeCommand, mutation: sheets.RemoveColMutation, isRows: false, sign: -1 },
];

export function shiftBy(level: "command" | "mutation", id: string, range?: IRange): Shift | undefined {
  const kind = KINDS.find((each) => each[level].id === id);
  if (!kind || !range) return undefined;
  const [index, last] = kind.isRows ? [range.startRow, range.endRow] : [range.startColumn, range.endColumn];
  return { isRows: kind.isRows, index, step: kind.sign * (last - index + 1) };
}

/** It is inside out if all of it has been deleted. */
export function moved(range: string, { isRows, index, step }: Shift): Area {
  const area = areaOf(range);
  const [near, far] = isRows ? (["top", "bottom"] as const) : (["left", "right"] as const);
  if (area[near] >= index) area[near] = Math.max(index, area[near] + step);
  // Whole columns stay whole.
  if (area[far] >= index && area[far] !== LAST_ROW) area[far] = Math.max(index - 1, area[far] + step);
  return area;
}

export const isLeft = ({ top, left, bottom, right }: Area) => top <= bottom && left <= right;

/** An address of the formula's own sheet. Text, and another sheet's addresses, match with no groups. */
const OWN_ADDRESS = /"[^"]*"|![$A-Z\d:]+|(\$?)\b[A-Z]{1,3}(\$?)\d+\b(?![(!])/g;

/** Gives the sheet the conditional formats that it had before the shift, in their new places. */
export function recolour({ rules }: GridSheet, { highlights, bars }: Colouring, shift: Shift): void {
  rules.take();
  for (const { range, formula, ...colours } of highlights) {
    const area = moved(range, shift);
    const shifted = formula.replace(OWN_ADDRESS, (whole, lockColumn?: string, lockRow?: string) => {
      if (lockColumn === undefined) return whole;
      const { top, left } = moved(whole.replaceAll("$", ""), shift);
      return addressOf(top, left).replace(/([A-Z]+)(\d+)/, (_, column, row) => lockColumn + column + lockRow + row);
    });
    if (isLeft(area)) rules.highlight({ ...colours, range: rangeOf(area), formula: shifted });
  }
  for (const bar of bars) {
    const area = moved(bar.range, shift);
    if (isLeft(area)) rules.bar({ ...bar, range: rangeOf(area) });
  }
}

export function moveExtras(sheet: GridSheet, shift: Shift): void {
  const { print, filter, pictures } = sheet.extras;
  const corner = ({ top, left }: Area) => addressOf(top, left);
  if (pictures)
    sheet.extras = { pictures: pictures.map((each) => ({ ...each, address: corner(moved(each.address, shift)) })) };
  if (filter) sheet.extras = { filter: rangeOf(moved(filter, shift)) };
  if (!print) return;
  const breaks = print.breaks.map((row) => (shift.isRows && row > shift.index ? row + shift.step : row));
  sheet.extras = { print: { ...print, area: rangeOf(moved(print.area, shift)), breaks } };
}
