/** Every figure of Edison's Optics that a table may change: as usual, or patched with house rules. */
import { constantValues, figuresIn, rulingSwitch, type GameFigures, type HouseRules } from "../../../core/figures";
import { OPTICS } from "./source";

const switches = {
  halveResearch: rulingSwitch("Experimentation halves research", 1, OPTICS, "As the rule says. Its example does not."),
};

export const GAME_TABLES: GameFigures = { switches };

export const FIGURES = figuresIn(GAME_TABLES);

export const rulesWith = (house: HouseRules = {}) => constantValues({ constants: switches }, house);

export type Rules = ReturnType<typeof rulesWith>;

export const USUAL_RULES = rulesWith();
