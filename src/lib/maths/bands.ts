/** One row of a table that looks up a value by range: a height, a distance or a roll. */
export type Band<T = number> = readonly [upTo: number, gives: T];

/** The value of the first band whose upper limit is at least `reach`. */
export const inBand = <T>(bands: readonly Band<T>[], reach: number): T | undefined =>
  bands.find(([upTo]) => reach <= upTo)?.[1];
