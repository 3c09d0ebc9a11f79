/** What a design's inputs and results are called in the workbook. Users' formulas hold these, so they are fixed. */
import { InputError, entryFor } from "../../../lib/fields/kinds";
import { upTo } from "../../../lib/maths/numbers";
import { entriesOf, keysOf } from "../../../lib/records";
import { nameOf } from "../../../lib/rules/constants";
import type { Entries } from "../../../workbook/edits/change";
import { DESIGN_FIELDS, EXTRA_FIELDS, MOST_EXTRAS, type Design } from "../rules/design";

/** Keys that would be vague alone, or would clash with a function. */
const TAKES_SHIP = new Set(["name", "type", "base", "year", "notes", "mass", "volume"]);

export function shipNameOf(key: string): string {
  return TAKES_SHIP.has(key) ? nameOf("ship", key) : nameOf(key);
}

/** `Extra1Count`, for index 0. */
export function extraNameOf(index: number, key: string): string {
  return nameOf(`extra${index + 1}`, key);
}

export const SHIP_INPUTS = [
  ...keysOf(DESIGN_FIELDS).map(shipNameOf),
  ...upTo(MOST_EXTRAS).flatMap((index) => keysOf(EXTRA_FIELDS).map((key) => extraNameOf(index, key))),
];

/** A design as the Ship sheet's inputs, every one of them, so that writing these leaves nothing of an earlier ship. */
export function shipEntries(design: Design): Entries {
  if (design.extras.length > MOST_EXTRAS) {
    throw new InputError(
      `The Ship sheet has room for ${MOST_EXTRAS} extras, and this design has ${design.extras.length}.`,
    );
  }
  const entries: Entries = {};
  for (const [key, field] of entriesOf(DESIGN_FIELDS)) entries[shipNameOf(key)] = entryFor(field, design[key]);
  for (let index = 0; index < MOST_EXTRAS; index++) {
    for (const [key] of entriesOf(EXTRA_FIELDS)) entries[extraNameOf(index, key)] = design.extras[index]?.[key];
  }
  return entries;
}
