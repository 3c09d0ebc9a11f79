import { FIGURES } from "../rules/book";
import { InputError } from "../rules/kinds";
import type { Design } from "../rules/ship/design";
import { differences } from "../rules/ship/insight";
import type { Book } from "./book";
import { entriesEdits, type Change } from "./change";
import { Names } from "./names";
import { readDesign } from "./readDesign";
import { shipEntries } from "./template";

/** Puts a design, and its house rules, in place of the one that the user was shown. Only cells that differ are written. */
export function replacement(book: Book, sheet: string, shown: Design, design: Design): Change {
  if (differences(readDesign(book, sheet), shown).length > 0) {
    throw new InputError(
      "The ship has been edited since this was worked out, so nothing was changed. Look it over and try again.",
    );
  }
  const figures = Object.fromEntries(
    [...FIGURES.values()].map(({ name, value }) => [name, design.houseRules[name] ?? value]),
  );
  return { edits: entriesEdits(new Names(book), { ...shipEntries(design), ...figures }, sheet) };
}
