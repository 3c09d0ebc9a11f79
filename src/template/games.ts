import { STARSHIPS_AT_ASCENSION } from "../games/ascension/ruleSet";
import { ETHER_FLYERS } from "../games/ether/ruleSet";
import { FORGOTTEN_FUTURES } from "../games/futures/ruleSet";
import { PRISM } from "../games/prism/ruleSet";
import { PERSONAL_COMBAT } from "../games/skirmish/ruleSet";
import type { RuleSet } from "../spreadsheet/ruleSet";

export const GAMES: RuleSet[] = [FORGOTTEN_FUTURES, ETHER_FLYERS, PRISM, PERSONAL_COMBAT, STARSHIPS_AT_ASCENSION];
