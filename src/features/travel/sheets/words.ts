import type { Words } from "../../../workbook/layout/words";
import { SHIP_WORDS } from "../../ship/sheets/words";
import { ALIGNMENT } from "../rules/journey";
import { PLACE } from "../rules/places";

/** All that the Rules sheet lists. */
export const WORDS: Words = {
  ...SHIP_WORDS,
  lists: [
    ...SHIP_WORDS.lists,
    { name: "place", kind: PLACE },
    { name: "alignment", kind: ALIGNMENT, blank: "conjunction" },
  ],
};
