/** What logs of format 1 need in order to be read. */
import { type Band } from "../../../lib/maths/bands";

/** Orders logged in format 1 did not carry these. */
export const FORMAT_ONE: { bands: Band[]; dice: number } = {
  bands: [
    [2, 1],
    [4, 0.5],
    [9, 0],
    [11, -0.5],
    [12, -1],
  ],
  dice: 6,
};
