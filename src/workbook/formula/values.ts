/** How Excel turns one kind of value into another. */
import type { Area } from "../model/address";
import { isError, type Scalar, type Value } from "../model/book";

/** Null is a blank cell. */
export type Single = Value | null;

/** A range or an array. A range knows where it is. */
export interface Matrix {
  rows: Single[][];
  area?: Area;
}

export type Operand = Single | Matrix;

/** Carries an error value out through the formula, as far as an IFERROR. */
export class Failure {
  constructor(readonly error: string) {}
}

export function fail(error: string): never {
  throw new Failure(error);
}

export function caught<T>(work: () => T): T | { error: string } {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof Failure) return { error: thrown.error };
    throw thrown;
  }
}

export function isMatrix(result: Operand): result is Matrix {
  return typeof result === "object" && result !== null && "rows" in result;
}

export function rowsIn(result: Operand): Single[][] {
  return isMatrix(result) ? result.rows : [[result]];
}

export function single(result: Operand): Single {
  return isMatrix(result) ? result.rows[0]![0]! : result;
}

const isMany = (result: Operand) => isMatrix(result) && (result.rows.length > 1 || result.rows[0]!.length > 1);

/** Over ranges it works cell by cell, as inside SUMPRODUCT. A single row or column is repeated to fit. */
export function cellByCell(operands: Operand[], work: (...values: Single[]) => Single): Operand {
  if (!operands.some(isMany)) return work(...operands.map(single));
  const tables = operands.map(rowsIn);
  const height = Math.max(...tables.map(({ length }) => length));
  const width = Math.max(...tables.map(([first]) => first!.length));
  const at = <T>(line: T[] | undefined, index: number) => line?.[line.length > 1 ? index : 0];
  const valueOf = (rows: Single[][], row: number, column: number) => {
    const value = at(at(rows, row), column);
    return value === undefined ? fail("#N/A") : value;
  };
  const rows: Single[][] = [];
  for (let row = 0; row < height; row++) {
    const cells: Single[] = (rows[row] = []);
    for (let column = 0; column < width; column++)
      cells.push(caught(() => work(...tables.map((table) => valueOf(table, row, column)))));
  }
  return { rows };
}

export function scalar(result: Operand): Scalar | null {
  const value = single(result);
  return isError(value) ? fail(value.error) : value;
}

export function toNumber(result: Operand): number {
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
  const [x, y] = [scalar(left), scalar(right)];
  const [a, b] = [x ?? blankLike(y), y ?? blankLike(x)];
  if (typeof a !== typeof b) return TYPE_ORDER.indexOf(typeof a) - TYPE_ORDER.indexOf(typeof b);
  if (typeof a === "string" && typeof b === "string") return a === b ? 0 : ALPHABET.compare(a, b);
  const [m, n] = [Number(a), Number(b)];
  // Rounding is slow, and matters only to numbers that nearly agree.
  return m === n || Math.abs(m - n) > 1e-13 * Math.abs(m) ? m - n : shown(m) - shown(n);
}

/** LibreOffice saves 15 digits, saves TRUE as 1, and trims stored text. A number in a text has the user's decimal mark. */
export function sameResult(stored: Value, worked: Value): boolean {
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
