/** The constants of Edison's Optics, with any house rules applied. */
import {
  constantValues,
  constantsIn,
  rulingSwitch,
  tableValues,
  type GameConstants,
  type HouseRules,
} from "../../../lib/rules/constants";
import { OPTICS } from "./source";
import { CHARACTERS, FACTORS, INVENTING, MEANS, ORDERS, SOCIAL_LEVELS, TASKS } from "./tables";

const switches = {
  halveResearch: rulingSwitch("Experimentation halves research", 1, OPTICS, "As the rule says. Its example does not."),
};

export const GAME_TABLES: GameConstants = {
  helperTables: [INVENTING, SOCIAL_LEVELS, ORDERS, MEANS, CHARACTERS, FACTORS, TASKS],
  switches,
};

export const CONSTANTS = constantsIn(GAME_TABLES);

export const rulesWith = (house: HouseRules = {}) => ({
  house,
  socialLevels: tableValues(SOCIAL_LEVELS, house),
  orders: { none: { points: 0 }, ...tableValues(ORDERS, house) },
  characters: tableValues(CHARACTERS, house),
  tasks: tableValues(TASKS, house),
  ...constantValues(INVENTING, house),
  ...constantValues(MEANS, house),
  ...constantValues(FACTORS, house),
  ...constantValues({ constants: switches }, house),
});

export type Rules = ReturnType<typeof rulesWith>;

export const USUAL_RULES = rulesWith();
