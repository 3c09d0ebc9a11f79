/** A design as the named cells of a Ship sheet. */
import { InputError, entryFor } from "../../../lib/fields/kinds";
import { upTo } from "../../../lib/maths/numbers";
import { entriesOf, keysOf } from "../../../lib/records";
import { nameOf } from "../../../lib/rules/constants";
import type { Entries } from "../../../workbook/edits/change";
import { DESIGN_FIELDS, EXTRA_FIELDS, MOST_EXTRAS, type Design } from "../rules/design";
import { shipNameOf } from "../rules/names";

export { shipNameOf };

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
