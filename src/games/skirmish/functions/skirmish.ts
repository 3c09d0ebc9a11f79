import { chanceOfAtMost, DICE, meanOf } from "../../../lib/dice/odds";
import { MODIFIER, NOT_NEGATIVE, POSITIVE, whole, YES_OR_NO } from "../../../lib/fields/kinds";
import { sum } from "../../../lib/maths/numbers";
import { nameOf } from "../../../lib/rules/constants";
import { notAvailable, optional, range, required } from "../../../workbook/functions/arguments";
import { customFunction, type CallGroup } from "../../../workbook/functions/call";
import { byWord, oneIf } from "../../../workbook/functions/given";
import { takingHouseRules } from "../../../workbook/functions/houseRules";
import * as attack from "../rules/attack";
import { rulesWith, USUAL_RULES } from "../rules/constants";
import * as odds from "../rules/odds";
import { SKIRMISH } from "../rules/source";
import * as tables from "../rules/tables";

const ranges = takingHouseRules(rulesWith, tables.RANGES);
const defences = takingHouseRules(rulesWith, tables.DEFENCES);
const wounds = takingHouseRules(rulesWith, tables.WOUNDS);

const WHOLE = whole(0, 10_000);
const STRICTLY_UNDER = USUAL_RULES.saveStrictlyUnder === 1;

const ATTACK_DICE = required(DICE, "The attacker's dice, up to 200.");
const DIFFICULTY = required(WHOLE, "The difficulty, with its modifiers.");
const DEFENCE_DICE = optional(DICE, 0, "The dice of the dodge or block. Default 0.");
const DODGE_DIFFICULTY = optional(WHOLE, 0, "The dodge's difficulty. Default 0, which is a block.");
const WOUNDS = required(whole(0, 100), "The weapon's wound value.");

export const SKIRMISH_CALLS: CallGroup = {
  title: "Personal combat (Space: 1889)",
  source: SKIRMISH,
  calls: {
    COMBATACTIONS: customFunction({
      description: "Actions a turn in Space: 1889 personal combat.",
      parameters: {
        agility: required(whole(1), "The character's Agility."),
        closeCombat: required(WHOLE, "The character's Close Combat skill."),
        yards: required(NOT_NEGATIVE, "Yards to the enemy. Ten or fewer is close combat."),
        houseRules: ranges.parameter,
      },
      example: "3,5,8",
      work: ({ agility, closeCombat, yards, houseRules }) =>
        attack.actionsATurn(agility, closeCombat, yards, ranges.rules(houseRules)),
      plainFormula: (given) =>
        `IF(yards<=${ranges.constant(given, "CloseCombatYards")},MAX(agility,closeCombat),${ranges.constant(given, "RangedActions")})`,
    }),

    SHOTDIFFICULTY: customFunction({
      description: "Difficulty of a shot or a throw. #N/A beyond four times the weapon's range.",
      parameters: {
        yards: required(NOT_NEGATIVE, "Yards to the target."),
        weaponRange: required(POSITIVE, "The weapon's range, in yards."),
        modifiers: optional(range(MODIFIER), [], "Any modifiers, such as for cover and movement."),
        houseRules: ranges.parameter,
      },
      example: "40,15,{1,2}",
      work({ yards, weaponRange, modifiers, houseRules }) {
        const base = attack.shotDifficulty(yards, weaponRange, ranges.rules(houseRules));
        if (base === undefined) throw notAvailable("The target is beyond four times the weapon's range.");
        return base + sum(modifiers);
      },
      plainFormula(given) {
        const constant = (key: string) => ranges.constant(given, nameOf(key));
        return `IF(yards>${attack.RANGE_BANDS.length}*weaponRange,NA(),IF(yards<=${constant("closeCombatYards")},${constant("closeCombatDifficulty")},CHOOSE(ROUNDUP(yards/weaponRange,0),${attack.RANGE_BANDS.map(constant).join(",")}))+SUM(modifiers))`;
      },
    }),

    MELEEDIFFICULTY: customFunction({
      description: "Difficulty of a blow, before any dodge or block.",
      parameters: {
        modifiers: required(range(MODIFIER), "The modifiers, such as for less reach and for movement, or 0."),
        houseRules: ranges.parameter,
      },
      example: "{2,-1}",
      work: ({ modifiers, houseRules }) => Math.max(0, ranges.rules(houseRules).closeCombatDifficulty + sum(modifiers)),
      plainFormula: (given) => `MAX(0,${ranges.constant(given, "CloseCombatDifficulty")}+SUM(modifiers))`,
    }),

    BLOCKDICE: customFunction({
      description: "Dice to block a blow. Their total is added to its difficulty.",
      parameters: {
        skill: required(WHOLE, "Close Combat, or Fisticuffs if unarmed."),
        weaponDice: optional(MODIFIER, 0, "The weapon's hit dice with its blocking modifier. Default 0."),
        shield: optional(attack.SHIELD, "none", '"none" (the default), "with a weapon" or "alone".'),
        houseRules: defences.parameter,
      },
      example: '3,3,"with a weapon"',
      work: ({ skill, weaponDice, shield, houseRules }) =>
        attack.blockDice([skill, weaponDice, shield], defences.rules(houseRules)),
      plainFormula(given) {
        const added = {
          none: "weaponDice",
          "with a weapon": `(weaponDice+${defences.constant(given, "ShieldWithWeapon")})`,
          alone: defences.constant(given, "ShieldAlone"),
        };
        return `MAX(0,skill+${byWord(given, "shield", attack.SHIELD, (shield) => added[shield])})`;
      },
    }),

    DODGEBONUS: customFunction({
      description: "What a dodge adds to the attacker's difficulty.",
      parameters: {
        total: required(WHOLE, "The total of the dodger's Agility dice."),
        difficulty: required(WHOLE, "The dodge's difficulty, from 4 (easy) to 20 (impossible)."),
      },
      example: "10,4",
      work: ({ total, difficulty }) => attack.defenceBonus(total, difficulty),
      plainFormula: "MAX(0,total-difficulty)",
    }),

    HITODDS: customFunction({
      description: "Exact chance that an attack hits, against a dodge or a block if there is one.",
      parameters: {
        dice: ATTACK_DICE,
        difficulty: DIFFICULTY,
        defenceDice: DEFENCE_DICE,
        dodgeDifficulty: DODGE_DIFFICULTY,
      },
      example: "3,8,3,4",
      work: odds.hitOdds,
    }),

    HITWOUNDS: customFunction({
      description: "Wounds that an attack roll does, before saves. 0 for a miss.",
      parameters: {
        total: required(WHOLE, "The total of the attacker's dice."),
        difficulty: DIFFICULTY,
        weaponWounds: WOUNDS,
        houseRules: wounds.parameter,
      },
      example: "18,8,1",
      work: ({ total, difficulty, weaponWounds, houseRules }) =>
        attack.woundsDone(total, difficulty, weaponWounds, wounds.rules(houseRules).pointsAWound),
      plainFormula: (given) =>
        `IF(total<difficulty,0,weaponWounds+INT((total-difficulty)/${wounds.constant(given, "PointsAWound")}))`,
    }),

    SAVENUMBER: customFunction({
      description: "The number to save against each wound.",
      parameters: {
        base: required(
          MODIFIER,
          "The weapon's save; 1 in armed melee; the defender's End + Str less the attacker's Str if unarmed.",
        ),
        close: optional(YES_OR_NO, false, "TRUE in close combat. Default FALSE."),
        armour: optional(WHOLE, 0, "The armour value, or 0 against a modern rifle. Default 0."),
        houseRules: wounds.parameter,
      },
      example: "2,TRUE,3",
      work: ({ base, close, armour, houseRules }) => attack.saveNumber(base, close, armour, wounds.rules(houseRules)),
      plainFormula: (given) => `base-${oneIf(given, "close")}*${wounds.constant(given, "CloseSavePenalty")}+armour`,
    }),

    SAVEODDS: customFunction({
      description: "Chance of saving one wound.",
      parameters: {
        save: required(MODIFIER, "The save number."),
        strictlyUnder: optional(
          YES_OR_NO,
          STRICTLY_UNDER,
          "TRUE (the default) if the die must be under the number, FALSE if it may equal it.",
        ),
      },
      example: "2",
      work: ({ save, strictlyUnder }) => chanceOfAtMost(attack.highestSave(save, strictlyUnder)),
      plainFormula: (given) => `MIN(6,MAX(0,save-${oneIf(given, "strictlyUnder")}))/6`,
    }),

    AVERAGEWOUNDS: customFunction({
      description: "Wounds that an attack does on average, after misses and saves.",
      parameters: {
        dice: ATTACK_DICE,
        difficulty: DIFFICULTY,
        weaponWounds: WOUNDS,
        save: required(MODIFIER, "The target's save number."),
        defenceDice: DEFENCE_DICE,
        dodgeDifficulty: DODGE_DIFFICULTY,
        strictlyUnder: optional(YES_OR_NO, STRICTLY_UNDER, "TRUE (the default) if a save must be under its number."),
        houseRules: wounds.parameter,
      },
      example: "6,8,1,2",
      work: ({ weaponWounds, save, strictlyUnder, houseRules, ...roll }) =>
        meanOf(
          odds.woundOdds({
            ...roll,
            wounds: weaponWounds,
            pointsAWound: wounds.rules(houseRules).pointsAWound,
            highestSave: attack.highestSave(save, strictlyUnder),
          }),
        ),
    }),

    FIGHTSECONDS: customFunction({
      description: "Seconds that a number of turns of personal combat take.",
      parameters: { turns: required(WHOLE, "The turns fought.") },
      example: "4",
      work: ({ turns }) => turns * attack.SECONDS_A_TURN,
      plainFormula: `turns*${attack.SECONDS_A_TURN}`,
    }),

    RECOVERYDAYS: customFunction({
      description: "Days for a combatant's wounds to heal, by our house default.",
      parameters: {
        wounds: required(WHOLE, "The wounds to heal."),
        daysAWound: optional(
          whole(1, 1000),
          USUAL_RULES.fighterHealingDays,
          "Days for each wound. The house default is 7.",
        ),
      },
      example: "3",
      work: ({ wounds, daysAWound }) => wounds * daysAWound,
      plainFormula: "wounds*daysAWound",
    }),
  },
};
