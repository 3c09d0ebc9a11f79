/** How Excel's lookups and conditional sums find cells. */

import { upTo } from "../../lib/maths/numbers";
import { grouped, memoisedFor } from "../../lib/records";
import { isError } from "../model/book";
import { compare, rowsIn, scalar, type Operand, type Single } from "./values";

/** Those of one row, or else of the first column. */
const lineOf = memoisedFor((rows: Single[][]) => (rows.length === 1 ? rows[0]! : rows.map(([first]) => first ?? null)));

/** A long Fleet searches the same column once for each ship. */
const indexOf = memoisedFor((cells: Single[]) =>
  grouped(upTo(cells.length), (at) => (typeof cells[at] === "string" ? cells[at].toLowerCase() : undefined)),
);

const placesWhere = (cells: Single[], test: (value: Single) => boolean) =>
  upTo(cells.length).filter((at) => test(cells[at] ?? null));

/** `?` is any letter and `*` any letters, unless a `~` comes first. */
function patternOf(text: string): RegExp {
  const piece = (token: string) =>
    token === "?" ? "." : token.startsWith("*") ? ".*" : token.slice(-1).replace(/[\\^$.*+?()[\]{}|]/, "\\$&");
  return new RegExp(`^${text.replace(/~[?*~]|\*+|./gs, piece)}$`, "is");
}

/** The positions, from 0, of the cells that an exact MATCH would take. */
export function placesOf(wanted: Operand, range: Operand): number[] {
  const [sought, cells] = [scalar(wanted), lineOf(rowsIn(range))];
  if (typeof sought !== "string")
    return placesWhere(cells, (value) => value !== null && !isError(value) && compare(value, sought) === 0);
  if (!/[?*~]/.test(sought)) return indexOf(cells).get(sought.toLowerCase()) ?? [];
  const pattern = patternOf(sought);
  return placesWhere(cells, (value) => typeof value === "string" && pattern.test(value));
}

/** The same for the criterion of a COUNTIF, where an empty cell means 0 and "7" also finds 7. */
export function placesMeeting(criterion: Operand, range: Operand): number[] {
  const sought = scalar(criterion) ?? 0;
  if (typeof sought === "boolean" || (typeof sought === "string" && !/^\d+$/.test(sought)))
    return placesOf(sought, range);
  return [...placesOf(Number(sought), range), ...placesOf(String(sought), range)];
}

export const cellOf = (range: Operand, at: number) => lineOf(rowsIn(range))[at] ?? null;

/** The position of the last number that is no greater, in a rising list. */
export const lastUpTo = (wanted: number, range: Operand) =>
  lineOf(rowsIn(range)).findLastIndex((value) => typeof value === "number" && compare(value, wanted) <= 0);
