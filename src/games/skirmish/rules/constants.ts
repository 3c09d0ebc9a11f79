/** The constants of personal combat, with any house rules applied. */
import { whole } from "../../../lib/fields/kinds";
import {
  constantValues,
  constantsIn,
  rulingSwitch,
  type GameConstants,
  type HouseRules,
} from "../../../lib/rules/constants";
import { SKIRMISH } from "./source";
import { DEFENCES, MODIFIERS, RANGES, WOUNDS } from "./tables";

const switches = {
  saveStrictlyUnder: rulingSwitch(
    "A save must be under its number",
    1,
    SKIRMISH,
    "Then armed melee has no save without armour.",
  ),
  savedHitPins: rulingSwitch("A saved hit limits one to defence", 1, SKIRMISH, "For the rest of the turn."),
  shieldAddsSkill: rulingSwitch(
    "A shield alone adds skill",
    1,
    SKIRMISH,
    "Close Combat and six dice. If not, six dice.",
  ),
};

const houseDefaults = {
  unarmedWounds: {
    label: "An unarmed blow does",
    value: 1,
    unit: "wounds",
    kind: whole(0, 20),
    source: SKIRMISH,
    authority: "house default",
  },
  fighterHealingDays: {
    label: "A combatant's wound heals in",
    value: 7,
    unit: "days",
    kind: whole(1, 1000),
    source: SKIRMISH,
    authority: "house default",
    since: 2,
  },
} as const;

export const GAME_TABLES: GameConstants = {
  helperTables: [RANGES, MODIFIERS, DEFENCES, WOUNDS],
  switches,
  houseDefaults,
};

export const CONSTANTS = constantsIn(GAME_TABLES);

export const rulesWith = (house: HouseRules = {}) => ({
  house,
  ...constantValues(RANGES, house),
  ...constantValues(MODIFIERS, house),
  ...constantValues(DEFENCES, house),
  ...constantValues(WOUNDS, house),
  ...constantValues({ constants: { ...switches, ...houseDefaults } }, house),
});

export type Rules = ReturnType<typeof rulesWith>;

export const USUAL_RULES = rulesWith();
