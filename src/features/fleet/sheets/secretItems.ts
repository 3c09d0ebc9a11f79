/** A new hull, make or part would give away the secret ship that it was made for. */
import { tidy } from "../../../lib/fields/kinds";
import { mapValues } from "../../../lib/records";
import { inBook } from "../../catalogue/rowChecks";
import { namesUsed } from "../../ship/rules/catalogued";
import type { Design } from "../../ship/rules/design";
import { BLANK_SHIP } from "../../ship/rules/samples";

/** By the catalogue's Table, the names that only the secret designs use. */
export function secretItems(designs: Design[], isSecret: (design: Design) => boolean) {
  const [secret, open] = [true, false].map((wanted) =>
    designs.filter((each) => isSecret(each) === wanted).map(namesUsed),
  );
  return mapValues(namesUsed(BLANK_SHIP), (_, table) => {
    const known = new Set(open!.flatMap((used) => used[table].map(tidy)));
    return secret!.flatMap((used) => used[table]).filter((name) => !inBook(table, name) && !known.has(tidy(name)));
  });
}
