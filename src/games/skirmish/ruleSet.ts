import type { RuleSet } from "../../workbook/model/ruleSet";
import { SKIRMISH_CALLS } from "./functions/skirmish";
import { GAME_TABLES } from "./rules/constants";
import { SKIRMISH_RULINGS } from "./rules/rulings";
import { HOUSE_COMBAT_RULES } from "./rules/source";
import { FIGHTERS, fightersSheet } from "./sheets";

export const PERSONAL_COMBAT: RuleSet = {
  source: HOUSE_COMBAT_RULES,
  constants: GAME_TABLES,
  calls: [SKIRMISH_CALLS],
  rulings: { "Personal combat": SKIRMISH_RULINGS },
  sheets: () => [fightersSheet()],
  people: { "Space: 1889 personal combat": FIGHTERS },
  rules: { name: "Combat rules", prefix: "CombatRules" },
};
