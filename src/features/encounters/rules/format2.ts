/** What logs of formats 1 and 2 need in order to be read. */
import type { ContestTable } from "../../catalogue/contestTables";

/** Their orders did not carry these, which could not be changed. */
export const FORMAT_TWO: { table: ContestTable; percent: number } = {
  table: { even: 7, least: 2, most: 11, hopeless: 8, best: 2, edge: 18, scaled: 11 },
  percent: 10,
};
