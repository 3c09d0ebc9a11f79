import type { RuleSet } from "../../workbook/model/ruleSet";
import { ASCENSION_CALLS } from "./functions/ascension";
import { GAME_TABLES } from "./rules/constants";
import { ASCENSION_RULINGS } from "./rules/rulings";
import { BATTLE_OF_ASCENSION } from "./rules/source";
import { ascensionSheet } from "./sheets";

export const STARSHIPS_AT_ASCENSION: RuleSet = {
  source: BATTLE_OF_ASCENSION,
  constants: GAME_TABLES,
  calls: [ASCENSION_CALLS],
  rulings: { "The Battle of Ascension": ASCENSION_RULINGS },
  sheets: () => [ascensionSheet()],
  rules: { name: "Ascension rules", prefix: "AscensionRules" },
};
