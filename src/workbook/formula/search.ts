/** How Excel's lookups and conditional sums find cells. */

import { upTo } from "../../lib/maths/numbers";
import { grouped, memoised, memoisedFor } from "../../lib/records";
import { isError } from "../model/book";
import { cellsOf, compare, heightOf, scalar, shown, widthOf, type Matrix, type Operand, type Single } from "./values";

export const firstColumn = memoisedFor(({ cells, width }: Matrix): Matrix => ({
  cells: cells.filter((_, at) => at % width === 0),
  width: 1,
}));

/** Those of one row, or else of the first column. */
const lineOf = (range: Operand) =>
  cellsOf(widthOf(range) > 1 && heightOf(range) > 1 ? firstColumn(range as Matrix) : range);

/** The same for values that a lookup takes to be the same. */
const keyOf = (value: Single) =>
  typeof value === "string" ? value.toLowerCase() : typeof value === "number" ? shown(value) : value;

const placesWhere = (cells: Single[], test: (value: Single) => boolean) =>
  upTo(cells.length).filter((at) => test(cells[at]!));

/** A long Table searches the same column once for each row. */
const indexOf = memoisedFor((cells: Single[]) => ({
  exact: grouped(upTo(cells.length), (at) => keyOf(cells[at]!)),
  matching: memoised((text) => {
    const pattern = patternOf(text);
    return placesWhere(cells, (value) => typeof value === "string" && pattern.test(value));
  }, 1000),
}));

/** `?` is any letter and `*` any letters, unless a `~` comes first. */
function patternOf(text: string): RegExp {
  const piece = (token: string) =>
    token === "?" ? "." : token.startsWith("*") ? ".*" : token.slice(-1).replace(/[\\^$.*+?()[\]{}|]/, "\\$&");
  return new RegExp(`^${text.replace(/~[?*~]|\*+|./gs, piece)}$`, "is");
}

/** The positions, from 0, of the cells that an exact MATCH would take. */
export function placesOf(wanted: Operand, range: Operand): number[] {
  const [sought, cells] = [scalar(wanted), lineOf(range)];
  if (sought === null)
    return placesWhere(cells, (value) => value !== null && !isError(value) && compare(value, null) === 0);
  if (typeof sought === "string" && /[?*~]/.test(sought)) return indexOf(cells).matching(sought);
  return indexOf(cells).exact.get(keyOf(sought)) ?? [];
}

/** The same for the criterion of a COUNTIF, where an empty cell means 0 and "7" also finds 7. */
export function placesMeeting(criterion: Operand, range: Operand): number[] {
  const sought = scalar(criterion) ?? 0;
  if (typeof sought === "boolean" || (typeof sought === "string" && !/^\d+$/.test(sought)))
    return placesOf(sought, range);
  return [...placesOf(Number(sought), range), ...placesOf(String(sought), range)];
}

export const cellOf = (range: Operand, at: number) => lineOf(range)[at] ?? null;

/** The position of the last number that is no greater, in a rising list. */
export const lastUpTo = (wanted: number, range: Operand) =>
  lineOf(range).findLastIndex((value) => typeof value === "number" && compare(value, wanted) <= 0);
