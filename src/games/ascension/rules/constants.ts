/** The constants of the Battle of Ascension, with any house rules applied. */
import type { Band } from "../../../lib/maths/bands";
import { mapValues } from "../../../lib/records";
import {
  constantsIn,
  constantValues,
  FACTOR,
  tableValues,
  type GameConstants,
  type HouseRules,
} from "../../../lib/rules/constants";
import { checkRising } from "../../../lib/rules/houseRules";
import { ASCENSION_SOURCE } from "./source";
import { GRAVITY, POINTS, SCENARIO } from "./tables";

const houseDefaults = {
  baseWidth: {
    label: "A starship's base",
    value: 1,
    unit: "inches across",
    kind: FACTOR,
    source: ASCENSION_SOURCE,
    authority: "house default",
  },
} as const;

export const GAME_TABLES: GameConstants = { helperTables: [GRAVITY, SCENARIO, POINTS], houseDefaults };

export const CONSTANTS = constantsIn(GAME_TABLES);

export function rulesWith(house: HouseRules = {}) {
  checkRising(house, GRAVITY, ({ name }) => name.endsWith("Height"));
  checkRising(house, SCENARIO, ({ name }) => name === "PlanetRadius" || name === "StationOrbit");
  checkRising(house, SCENARIO, ({ name }) => name.endsWith("Limit"));
  return {
    house,
    gravityBands: Object.values(tableValues(GRAVITY, house)).map((band): Band => [
      band.gravityHeight,
      band.gravityPull,
    ]),
    points: mapValues(tableValues(POINTS, house), ({ points }) => points),
    ...constantValues(SCENARIO, house),
    ...constantValues({ constants: houseDefaults }, house),
  };
}

export type Rules = ReturnType<typeof rulesWith>;

export const USUAL_RULES = rulesWith();
