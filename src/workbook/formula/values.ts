/** How Excel turns one kind of value into another. */
import { upTo } from "../../lib/maths/numbers";
import type { Area } from "../model/address";
import { isError, type Scalar, type Value } from "../model/book";

/** Null is a blank cell. */
export type Single = Value | null;

/** A range or an array. A range knows where it is. */
export interface Matrix {
  /** Row by row. */
  cells: Single[];
  width: number;
  area?: Area;
}

export type Operand = Single | Matrix;

/** Carries an error value out through the formula, as far as an IFERROR. That is slow, so a common error is returned. */
export class Failure {
  constructor(readonly error: string) {}
}

export function fail(error: string): never {
  throw new Failure(error);
}

function errorOf(thrown: unknown): { error: string } {
  if (thrown instanceof Failure) return { error: thrown.error };
  throw thrown;
}

export function caught<T>(work: () => T): T | { error: string } {
  try {
    return work();
  } catch (thrown) {
    return errorOf(thrown);
  }
}

export function isMatrix(result: Operand): result is Matrix {
  return typeof result === "object" && result !== null && "cells" in result;
}

export const cellsOf = (result: Operand): Single[] => (isMatrix(result) ? result.cells : [result]);
export const widthOf = (result: Operand) => (isMatrix(result) ? result.width : 1);
export const heightOf = (result: Operand) => (isMatrix(result) ? result.cells.length / result.width : 1);
export const single = (result: Operand): Single => (isMatrix(result) ? result.cells[0]! : result);

export const isMany = (result: Operand): result is Matrix & { cells: { 1: Single } } =>
  isMatrix(result) && result.cells.length > 1;

/** The cells of a range of this size. A single row or column is repeated to fit. */
function stretched(result: Operand, height: number, width: number): Single[] {
  const [cells, rows, columns] = [cellsOf(result), heightOf(result), widthOf(result)];
  if (rows === height && columns === width) return cells;
  return upTo(height * width).map((at) => {
    const [row, column] = [rows > 1 ? Math.floor(at / width) : 0, columns > 1 ? at % width : 0];
    return row < rows && column < columns ? cells[row * columns + column]! : { error: "#N/A" };
  });
}

/** Over ranges it works cell by cell, as inside SUMPRODUCT. */
export function pairByPair(left: Operand, right: Operand, work: (a: Single, b: Single) => Single): Operand {
  const a = single(left);
  const b = single(right);
  if (!isMany(left) && !isMany(right)) return work(a, b);
  const [height, width] = [Math.max(heightOf(left), heightOf(right)), Math.max(widthOf(left), widthOf(right))];
  const lefts = isMany(left) && stretched(left, height, width);
  const rights = isMany(right) && stretched(right, height, width);
  const cells: Single[] = [];
  for (let at = 0; at < height * width; at++) {
    // As `caught` does, without a function for each cell.
    try {
      cells.push(work(lefts ? lefts[at]! : a, rights ? rights[at]! : b));
    } catch (thrown) {
      cells.push(errorOf(thrown));
    }
  }
  return { cells, width };
}

export const cellByCell = (operand: Operand, work: (value: Single) => Single) => pairByPair(operand, null, work);

export function scalar(result: Operand): Scalar | null {
  if (typeof result !== "object") return result;
  const value = single(result);
  return isError(value) ? fail(value.error) : value;
}

export function toNumber(result: Operand): number {
  if (typeof result === "number") return result;
  const value = scalar(result);
  const number = value === "" ? NaN : Number(value);
  return Number.isNaN(number) ? fail("#VALUE!") : number;
}

/** Excel works to 15 significant digits. */
export function shown(value: number): number {
  return Number.isInteger(value) && Math.abs(value) < 1e15 ? value + 0 : Number(value.toPrecision(15));
}

export function toText(result: Operand): string {
  const value = scalar(result) ?? "";
  if (typeof value === "string") return value;
  return String(typeof value === "number" ? shown(value) : value).toUpperCase();
}

export function toBoolean(result: Operand): boolean {
  return typeof scalar(result) === "string" ? fail("#VALUE!") : toNumber(result) !== 0;
}

const blankLike = (other: Scalar | null) => (typeof other === "string" ? "" : typeof other === "boolean" ? false : 0);
const TYPE_ORDER = ["number", "string", "boolean"];
const ALPHABET = new Intl.Collator("en", { sensitivity: "accent" });

/** Negative, zero or positive. Text ignores case, and a blank is 0, "" or FALSE, to match the other side. */
export function compare(left: Operand, right: Operand): number {
  const x = scalar(left);
  const y = scalar(right);
  const a = x ?? blankLike(y);
  const b = y ?? blankLike(x);
  if (typeof a !== typeof b) return TYPE_ORDER.indexOf(typeof a) - TYPE_ORDER.indexOf(typeof b);
  if (typeof a === "string" && typeof b === "string")
    return a === b ? 0 : a && b ? ALPHABET.compare(a, b) : a.length - b.length;
  const m = Number(a);
  const n = Number(b);
  // Rounding is slow, and matters only to numbers that nearly agree.
  return m === n || Math.abs(m - n) > 1e-13 * Math.abs(m) ? m - n : shown(m) - shown(n);
}

/** LibreOffice saves 15 digits, saves TRUE as 1, and trims stored text. A number in a text has the user's decimal mark. */
export function sameResult(stored: Value, worked: Value): boolean {
  if (stored === worked) return true;
  const [a, b] = [stored, worked].map((value) =>
    typeof value === "boolean"
      ? Number(value)
      : isError(value)
        ? "#"
        : typeof value === "string"
          ? value.trim().replace(/(\d),(?=\d)/g, "$1.")
          : value,
  );
  return typeof a === "number" && typeof b === "number"
    ? Math.abs(a - b) <= 1e-9 * Math.max(Math.abs(a), Math.abs(b), 1e-3)
    : a === b;
}
