import type { WordList } from "../../../workbook/layout/words";
import { ALIGNMENT } from "../rules/journey";
import { PLACE } from "../rules/places";

export const TRAVEL_WORDS: WordList[] = [
  ["Place", "Place", PLACE],
  ["Alignment", "Alignment", ALIGNMENT],
];
