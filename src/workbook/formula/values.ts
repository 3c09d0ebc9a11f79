/** How Excel turns one kind of value into another. */
import type { Area } from "../address";
import { isError, type Scalar, type Value } from "../book";

/** Null is a blank cell. */
export type Single = Value | null;

/** A range or an array. A range knows where it is. */
export interface Grid {
  rows: Single[][];
  area?: Area;
}

export type Result = Single | Grid;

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

export function isGrid(result: Result): result is Grid {
  return typeof result === "object" && result !== null && "rows" in result;
}

export function rowsOf(result: Result): Single[][] {
  return isGrid(result) ? result.rows : [[result]];
}

export function single(result: Result): Single {
  return rowsOf(result)[0]![0]!;
}

export function scalar(result: Result): Scalar | null {
  const value = single(result);
  return isError(value) ? fail(value.error) : value;
}

export function toNumber(result: Result): number {
  const value = scalar(result);
  const number = value === "" ? NaN : Number(value);
  return Number.isNaN(number) ? fail("#VALUE!") : number;
}

/** Excel works to 15 significant digits. */
export function shown(value: number): number {
  return Number(value.toPrecision(15));
}

export function toText(result: Result): string {
  const value = scalar(result) ?? "";
  if (typeof value === "string") return value;
  return String(typeof value === "number" ? shown(value) : value).toUpperCase();
}

export function toBoolean(result: Result): boolean {
  return typeof scalar(result) === "string" ? fail("#VALUE!") : toNumber(result) !== 0;
}

const BLANK_AS = { string: "", number: 0, boolean: false } as const;
const TYPE_ORDER = ["number", "string", "boolean"];

/** Negative, zero or positive. Text ignores case, and a blank is the nothing of the other side's type. */
export function compare(left: Result, right: Result): number {
  const [x, y] = [scalar(left), scalar(right)];
  const blankLike = (other: Scalar | null) => BLANK_AS[typeof (other ?? 0) as keyof typeof BLANK_AS];
  const [a, b] = [x ?? blankLike(y), y ?? blankLike(x)];
  if (typeof a !== typeof b) return TYPE_ORDER.indexOf(typeof a) - TYPE_ORDER.indexOf(typeof b);
  if (typeof a === "string") return a.localeCompare(b as string, "en", { sensitivity: "accent" });
  return shown(Number(a)) - shown(Number(b));
}
