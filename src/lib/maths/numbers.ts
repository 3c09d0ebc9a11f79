export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** For a list of any length. `Math.min(...values)` overflows the stack on a long one. */
export function leastOf(values: readonly number[], start = Infinity): number {
  return values.reduce((least, value) => Math.min(least, value), start);
}

export function greatestOf(values: readonly number[], start = -Infinity): number {
  return values.reduce((greatest, value) => Math.max(greatest, value), start);
}

/** 0, 1, ... up to one less than `count`. */
export function upTo(count: number): number[] {
  // `Array.from` takes ten times as long.
  const numbers = [];
  for (let index = 0; index + 1 <= count; index++) numbers.push(index);
  return numbers;
}

/** Decimal places kept when comparing with a boundary, so that 0.1 + 0.2 equals 0.3. */
export const EDGE_PLACES = 9;
const EDGE = 10 ** -EDGE_PLACES;

/** Removes floating-point error from a nearly whole number, such as 100 * 1.1. Other values are unchanged. */
export function nearWhole(value: number): number {
  const nearest = Math.round(value) + 0;
  return Math.abs(value - nearest) < Math.max(EDGE, 2 * Number.EPSILON * Math.abs(value)) ? nearest : value;
}

export function atEdge(value: number): number {
  return Math.round(value * 10 ** EDGE_PLACES) / 10 ** EDGE_PLACES;
}
