/** Cell addresses. Rows and columns count from 0 here, as in Office.js. */
import { addA1RangeBounds, parseA1Range, parseA1Ref, stringifyA1Ref, toCol, type RangeA1 } from "@borgar/fx";
import { upTo } from "../../lib/maths/numbers";
import { memoised } from "../../lib/records";

export interface Area {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

/** A cell of a workbook. */
export interface Spot {
  sheet: string;
  address: string;
}

const LETTERS: string[] = [];

export function addressOf(row: number, column: number): string {
  return (LETTERS[column] ??= toCol(column)) + (row + 1);
}

/** `A:A` runs to the sheet's edges. The library fills them in, though its type does not say so. */
function bounded(range: RangeA1): Area {
  const { top, left, bottom, right } = addA1RangeBounds(range) as Area;
  return { top, left, bottom, right };
}

export const LAST_ROW = 1_048_575;
export const LAST_COLUMN = 16_383;

const ONE_CELL = /^[A-Z]{1,3}\d{1,7}$/;

const [ZERO, NINE, A] = [48, 57, 65];

export const isOneCell = (text: string) => ONE_CELL.test(text);
export const isRange = (text: string) => isOneCell(text) || !!parseA1Range(text);

export function areaOf(range: string): Area {
  // Nearly every range is one cell, and a workbook has thousands.
  if (ONE_CELL.test(range)) {
    let [row, column] = [0, 0];
    for (let at = 0; at < range.length; at++) {
      const code = range.charCodeAt(at);
      if (code > NINE) column = 26 * column + code - A + 1;
      else row = 10 * row + code - ZERO;
    }
    return { top: row - 1, left: column - 1, bottom: row - 1, right: column - 1 };
  }
  const parsed = parseA1Range(range);
  if (!parsed) throw new Error(`Not a range: ${range}`);
  return bounded(parsed);
}

export function rangeOf({ top, left, bottom, right }: Area): string {
  const first = addressOf(top, left);
  return top === bottom && left === right ? first : `${first}:${addressOf(bottom, right)}`;
}

export function absolute(range: string): string {
  return range.replace(/([A-Z]+)(\d+)/g, "$$$1$$$2");
}

export function sizeOf({ top, left, bottom, right }: Area): number {
  return (bottom - top + 1) * (right - left + 1);
}

export function contains(area: Area, row: number, column: number): boolean {
  return row >= area.top && row <= area.bottom && column >= area.left && column <= area.right;
}

/** The addresses of an area, a list for each row. */
export function gridOf({ top, left, bottom, right }: Area): string[][] {
  const columns = upTo(right - left + 1).map((column) => toCol(left + column));
  return upTo(bottom - top + 1).map((row) => columns.map((column) => column + (top + row + 1)));
}

/** The smallest area that holds them all. */
export function boundsOf(ranges: readonly string[]): Area {
  return ranges.map(areaOf).reduce((a, b) => ({
    top: Math.min(a.top, b.top),
    left: Math.min(a.left, b.left),
    bottom: Math.max(a.bottom, b.bottom),
    right: Math.max(a.right, b.right),
  }));
}

const prefixOf = memoised((sheet) => stringifyA1Ref({ context: [sheet], name: "_" }).slice(0, -1), 1000);

/** `'Ether flyer'!$B$4`, with quotes only where the sheet's name needs them. */
export function qualified(sheet: string, range: string): string {
  return prefixOf(sheet) + range;
}

export type Reference = { sheet?: string } & ({ area: Area } | { name: string });

/** Takes apart `B4`, `Ship!$B$4:$C$5`, `Hull` or `Ship!Hull`. A reference to another workbook gives undefined. */
export const referenceOf = memoised((text): Reference | undefined => {
  // The parser would take a Table's column for the Table's name.
  const parsed = text.endsWith("]") ? undefined : parseA1Ref(text);
  if (!parsed || (parsed.context?.length ?? 0) > 1) return undefined;
  const sheet = parsed.context?.[0];
  if ("name" in parsed) return { sheet, name: parsed.name };
  return { sheet, area: bounded(parsed.range) };
});

/** `Ship!$B$4:$C$5` as a sheet and a range. */
export function spotIn(text: string): Spot {
  const reference = referenceOf(text);
  if (!reference?.sheet || !("area" in reference)) throw new Error(`Not a range of a sheet: ${text}`);
  return { sheet: reference.sheet, address: rangeOf(reference.area) };
}

export function pointsAt(reference: string, sheet: string): boolean {
  return referenceOf(reference)?.sheet?.toLowerCase() === sheet.toLowerCase();
}

/** The same range, of another sheet. */
export function onSheet(sheet: string, reference: string): string {
  return qualified(sheet, reference.slice(reference.lastIndexOf("!") + 1));
}

export function overlap(a: Area, b: Area): boolean {
  return a.top <= b.bottom && b.top <= a.bottom && a.left <= b.right && b.left <= a.right;
}

/** `A1:K1048576` as Excel spells it: `$A:$K`. Any other range is made absolute. */
export const asExcelSpells = (range: string) =>
  absolute(range.replace(new RegExp(`^([A-Z]+)1:([A-Z]+)${LAST_ROW + 1}$`), "$$$1:$$$2"));
