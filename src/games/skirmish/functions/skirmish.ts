import { chanceOfAtMost, DICE, meanOf } from "../../../lib/dice/odds";
import { MODIFIER, NOT_NEGATIVE, POSITIVE, whole, YES_OR_NO } from "../../../lib/fields/kinds";
import { sum } from "../../../lib/maths/numbers";
import { nameOf } from "../../../lib/rules/constants";
import { notAvailable, optional, range, replacing, required } from "../../../workbook/functions/arguments";
import { customFunction, type CallGroup } from "../../../workbook/functions/call";
import { byWord, oneIf } from "../../../workbook/functions/given";
import * as attack from "../rules/attack";
import { USUAL_RULES } from "../rules/constants";
import * as odds from "../rules/odds";
import { SKIRMISH } from "../rules/source";
import { ruledFunction } from "./ruled";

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
    COMBATACTIONS: ruledFunction({
      description: "Actions a turn in Space: 1889 personal combat.",
      parameters: {
        agility: required(whole(1), "The character's Agility."),
        closeCombat: required(WHOLE, "The character's Close Combat skill."),
        yards: required(NOT_NEGATIVE, "Yards to the enemy. Ten or fewer is close combat."),
      },
      example: "3,5,8",
      work: ({ agility, closeCombat, yards }, rules) => attack.actionsATurn(agility, closeCombat, yards, rules),
      plainFormula: (given) =>
        `IF(yards<=${given.rule("CloseCombatYards")},MAX(agility,closeCombat),${given.rule("RangedActions")})`,
    }),

    SHOTDIFFICULTY: ruledFunction({
      description: "Difficulty of a shot or a throw. #N/A beyond four times the weapon's range.",
      parameters: {
        yards: required(NOT_NEGATIVE, "Yards to the target."),
        weaponRange: required(POSITIVE, "The weapon's range, in yards."),
        modifiers: optional(range(MODIFIER), [], "Any modifiers, such as for cover and movement."),
      },
      example: "40,15,{1,2}",
      work({ yards, weaponRange, modifiers }, rules) {
        const base = attack.shotDifficulty(yards, weaponRange, rules);
        if (base === undefined) throw notAvailable("The target is beyond four times the weapon's range.");
        return Math.max(0, base + sum(modifiers));
      },
      plainFormula(given) {
        const constant = (key: string) => given.rule(nameOf(key));
        return `IF(yards>${attack.RANGE_BANDS.length}*weaponRange,NA(),MAX(0,IF(yards<=${constant("closeCombatYards")},${constant("closeCombatDifficulty")},CHOOSE(ROUNDUP(yards/weaponRange,0),${attack.RANGE_BANDS.map(constant).join(",")}))+SUM(modifiers)))`;
      },
    }),

    MELEEDIFFICULTY: ruledFunction({
      description: "Difficulty of a blow, before any dodge or block.",
      parameters: {
        modifiers: required(range(MODIFIER), "The modifiers, such as for less reach and for movement, or 0."),
      },
      example: "{2,-1}",
      work: ({ modifiers }, rules) => Math.max(0, rules.closeCombatDifficulty + sum(modifiers)),
      plainFormula: (given) => `MAX(0,${given.rule("CloseCombatDifficulty")}+SUM(modifiers))`,
    }),

    BLOCKDICE: ruledFunction({
      description: "Dice to block a blow. Their total is added to its difficulty.",
      parameters: {
        skill: required(WHOLE, "Close Combat, or Fisticuffs if unarmed."),
        weaponDice: optional(MODIFIER, 0, "The weapon's hit dice with its blocking modifier. Default 0."),
        shield: optional(attack.SHIELD, "none", '"none" (the default), "with a weapon" or "alone".'),
      },
      example: '3,3,"with a weapon"',
      work: ({ skill, weaponDice, shield }, rules) => attack.blockDice([skill, weaponDice, shield], rules),
      plainFormula(given) {
        const added = {
          none: "weaponDice",
          "with a weapon": `(weaponDice+${given.rule("ShieldWithWeapon")})`,
          alone: given.rule("ShieldAlone"),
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

    HITWOUNDS: ruledFunction({
      description: "Wounds that an attack roll does, before saves. 0 for a miss.",
      parameters: {
        total: required(WHOLE, "The total of the attacker's dice."),
        difficulty: DIFFICULTY,
        weaponWounds: WOUNDS,
      },
      example: "18,8,1",
      work: ({ total, difficulty, weaponWounds }, rules) =>
        attack.woundsDone(total, difficulty, weaponWounds, rules.pointsAWound),
      plainFormula: (given) =>
        `IF(total<difficulty,0,weaponWounds+INT((total-difficulty)/${given.rule("PointsAWound")}))`,
    }),

    SAVENUMBER: ruledFunction({
      description: "The number to save against each wound.",
      parameters: {
        base: required(
          MODIFIER,
          "The weapon's save; 1 in armed melee; the defender's End + Str less the attacker's Str if unarmed.",
        ),
        close: optional(YES_OR_NO, false, "TRUE in close combat. Default FALSE."),
        armour: optional(WHOLE, 0, "The armour value, or 0 against a modern rifle. Default 0."),
      },
      example: "2,TRUE,3",
      work: ({ base, close, armour }, rules) => attack.saveNumber(base, close, armour, rules),
      plainFormula: (given) => `base-${oneIf(given, "close")}*${given.rule("CloseSavePenalty")}+armour`,
    }),

    SAVEODDS: ruledFunction({
      description: "Chance of saving one wound.",
      parameters: {
        save: required(MODIFIER, "The save number."),
        strictlyUnder: replacing(
          "SaveStrictlyUnder",
          optional(
            YES_OR_NO,
            STRICTLY_UNDER,
            "TRUE (the default) if the die must be under the number, FALSE if it may equal it.",
          ),
        ),
      },
      example: "2",
      work: ({ save, strictlyUnder }) => chanceOfAtMost(attack.highestSave(save, strictlyUnder)),
      plainFormula: (given) => `MIN(6,MAX(0,save-${oneIf(given, "strictlyUnder")}))/6`,
    }),

    AVERAGEWOUNDS: ruledFunction({
      description: "Wounds that an attack does on average, after misses and saves.",
      parameters: {
        dice: ATTACK_DICE,
        difficulty: DIFFICULTY,
        weaponWounds: WOUNDS,
        save: required(MODIFIER, "The target's save number."),
        defenceDice: DEFENCE_DICE,
        dodgeDifficulty: DODGE_DIFFICULTY,
        strictlyUnder: replacing(
          "SaveStrictlyUnder",
          optional(YES_OR_NO, STRICTLY_UNDER, "TRUE (the default) if a save must be under its number."),
        ),
      },
      example: "6,8,1,2",
      work: ({ weaponWounds, save, strictlyUnder, ...roll }, rules) =>
        meanOf(
          odds.woundOdds({
            ...roll,
            wounds: weaponWounds,
            pointsAWound: rules.pointsAWound,
            highestSave: attack.highestSave(save, strictlyUnder),
          }),
        ),
    }),

    FIGHTSECONDS: ruledFunction({
      description: "Seconds that a number of turns of personal combat take.",
      parameters: { turns: required(WHOLE, "The turns fought.") },
      example: "4",
      work: ({ turns }, rules) => turns * rules.secondsATurn,
      plainFormula: (given) => `turns*${given.rule("SecondsATurn")}`,
    }),

    RECOVERYDAYS: ruledFunction({
      description: "Days for a combatant's wounds to heal, by our house default.",
      parameters: {
        wounds: required(WHOLE, "The wounds to heal."),
        daysAWound: replacing(
          "FighterHealingDays",
          optional(whole(1, 1000), USUAL_RULES.fighterHealingDays, "Days for each wound. The house default is 7."),
        ),
      },
      example: "3",
      work: ({ wounds, daysAWound }) => wounds * daysAWound,
      plainFormula: "wounds*daysAWound",
    }),
  },
};
