/** The games besides Forgotten Futures, by the names of their folders. */
import { STARSHIPS_AT_ASCENSION } from "../../games/ascension/ruleSet";
import { ETHER_FLYERS } from "../../games/ether/ruleSet";
import { PRISM } from "../../games/prism/ruleSet";
import { PERSONAL_COMBAT } from "../../games/skirmish/ruleSet";

export const OTHER_GAMES = {
  ether: ETHER_FLYERS,
  prism: PRISM,
  skirmish: PERSONAL_COMBAT,
  ascension: STARSHIPS_AT_ASCENSION,
};
