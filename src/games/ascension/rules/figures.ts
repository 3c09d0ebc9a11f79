/** Every figure of the Battle of Ascension that a table may change: as usual, or patched with house rules. */
import { FACTOR, type GameFigures, type HouseRules, constantValues, figuresIn } from "../../../core/figures";
import { ASCENSION_SOURCE } from "./source";

const houseDefaults = {
  baseWidth: {
    label: "A starship's base",
    value: 1,
    unit: "inches across",
    kind: FACTOR,
    source: ASCENSION_SOURCE,
    standing: "house default",
  },
} as const;

export const GAME_TABLES: GameFigures = { houseDefaults };

export const FIGURES = figuresIn(GAME_TABLES);

export const rulesWith = (house: HouseRules = {}) => constantValues({ constants: houseDefaults }, house);
