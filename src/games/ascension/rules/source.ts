import type { Source } from "../../../lib/rules/sources";

export const BATTLE_OF_ASCENSION: Source = {
  cite: "Battle of Ascension",
  title: "The Battle of Ascension",
  author: "Purple Fuzzy Monster",
};

export const ASCENSION_SOURCE = BATTLE_OF_ASCENSION.cite;
