import type { RuleSet } from "../../workbook/model/ruleSet";
import { ETHER_CALLS } from "./functions/ether";
import { GAME_TABLES } from "./rules/constants";
import { DUEL_RULINGS, ETHER_RULINGS } from "./rules/rulings";
import { NOTES_ON_THE_ETHER } from "./rules/source";
import { duelSheet } from "./sheets/duel";
import { ETHER_WORDS, etherSheet } from "./sheets/flyers";
import { PILOTS } from "./sheets/pilots";

export const ETHER_FLYERS: RuleSet = {
  source: NOTES_ON_THE_ETHER,
  constants: GAME_TABLES,
  calls: [ETHER_CALLS],
  rulings: { "Ether flyers": [...Object.values(ETHER_RULINGS), ...DUEL_RULINGS] },
  sheets: () => [etherSheet(), duelSheet()],
  people: { "Ether flyers": PILOTS },
  rules: { name: "Ether rules", prefix: "EtherRules", words: ETHER_WORDS },
};
