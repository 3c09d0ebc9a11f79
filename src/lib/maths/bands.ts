/** A table that gives a figure by how far something reaches: a height, a distance or a roll. */
export type Band<T = number> = readonly [upTo: number, gives: T];

/** What the first band that reaches this far gives. */
export const inBand = <T>(bands: readonly Band<T>[], reach: number): T | undefined =>
  bands.find(([upTo]) => reach <= upTo)?.[1];
