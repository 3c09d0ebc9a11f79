/** What a design's inputs and results are called in the workbook. Users' formulas hold these, so they are fixed. */
import { nameOf } from "../rules/figures";

/** Keys that would be vague alone, or would clash with a function. */
const TAKES_SHIP = new Set(["name", "type", "base", "year", "notes", "mass", "volume"]);

export function shipNameOf(key: string): string {
  return TAKES_SHIP.has(key) ? nameOf("ship", key) : nameOf(key);
}

/** `Extra1Count`, for index 0. */
export function extraNameOf(index: number, key: string): string {
  return nameOf(`extra${index + 1}`, key);
}
