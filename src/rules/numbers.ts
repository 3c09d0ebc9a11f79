export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** 0, 1, ... up to one less than `count`. */
export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/** Places kept before a figure is set against an edge, so that 0.1 + 0.2 does not fall beside 0.3. */
export const EDGE_PLACES = 9;

export function atEdge(value: number): number {
  return Math.round(value * 10 ** EDGE_PLACES) / 10 ** EDGE_PLACES;
}
