/** What a ship's inputs and results are called in formulas. Users' formulas hold these, so they are fixed. */

import { nameOf } from "../../../lib/rules/constants";

/** Keys that would be vague alone, or would clash with a function. */
const TAKES_SHIP = new Set(["name", "type", "base", "year", "notes", "secret", "mass", "volume"]);

export function shipNameOf(key: string): string {
  return TAKES_SHIP.has(key) ? nameOf("ship", key) : nameOf(key);
}

/** The reverse. `HullChosen`, which is what the word typed in `Hull` means, also gives `hull`. */
export function keyOfName(name: string): string {
  const key = name.replace(/Chosen$/, "").replace(/^./, (first) => first.toLowerCase());
  const rest = key.replace(/^ship/, "").toLowerCase();
  return TAKES_SHIP.has(rest) ? rest : key;
}
