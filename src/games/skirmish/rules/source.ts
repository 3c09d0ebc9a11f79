import type { Source } from "../../../lib/rules/sources";

export const HOUSE_COMBAT_RULES: Source = {
  cite: "Westermeyer and Hanna",
  title: "House combat rules for Space: 1889",
  author: "Paul Westermeyer and Lee Hanna",
};

/** What the journal calls this game. */
export const GAME = "Space: 1889";

export const SKIRMISH = HOUSE_COMBAT_RULES.cite;
