import type { RuleSet } from "../../workbook/model/ruleSet";
import { INVENTION_CALLS } from "./functions/invention";
import { PRISM_CALLS } from "./functions/prism";
import { GAME_TABLES } from "./rules/constants";
import { INVENTION_RULINGS, PRISM_RULINGS } from "./rules/rulings";
import { EDISONS_OPTICS } from "./rules/source";
import { BACKGROUNDS } from "./sheets/backgrounds";
import { catalogueSheet } from "./sheets/catalogue";
import { inventionsSheet } from "./sheets/inventions";
import { INVENTOR_SKILLS } from "./sheets/ledgerLists";

export const PRISM: RuleSet = {
  source: EDISONS_OPTICS,
  constants: GAME_TABLES,
  calls: [INVENTION_CALLS, PRISM_CALLS],
  rulings: { "Inventions and characters": [...Object.values(INVENTION_RULINGS), ...PRISM_RULINGS] },
  sheets: () => [inventionsSheet(), catalogueSheet()],
  people: { "Prism inventor": INVENTOR_SKILLS, "Prism background": BACKGROUNDS },
  rules: { name: "Prism rules", prefix: "PrismRules" },
};
