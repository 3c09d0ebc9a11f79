import { BOOK } from "../rules/book";
import { chanceOfAtMost, DICE, meanOf } from "../rules/dice/odds";
import { MODIFIER, NOT_NEGATIVE, POSITIVE, whole, YES_OR_NO } from "../rules/kinds";
import { sum } from "../rules/numbers";
import * as rule from "../rules/skirmish/attack";
import * as odds from "../rules/skirmish/odds";
import { notAvailable, optional, range, read } from "./arguments";

const WHOLE = whole(0, 10_000);
const WOUNDS = whole(0, 100);
const STRICT = optional(YES_OR_NO, BOOK.saveStrictlyUnder === 1);

/**
 * Actions a turn in Space: 1889 personal combat.
 * @customfunction COMBATACTIONS
 * @param agility The character's Agility.
 * @param closeCombat The character's Close Combat skill.
 * @param yards Yards to the enemy. Ten or fewer is close combat.
 */
export function combatActions(agility: unknown, closeCombat: unknown, yards: unknown): number {
  return rule.actionsATurn(...read({ agility, closeCombat, yards }, whole(1), WHOLE, NOT_NEGATIVE));
}

/**
 * Difficulty of a shot or a throw. #N/A beyond four times the weapon's range.
 * @customfunction SHOTDIFFICULTY
 * @param yards Yards to the target.
 * @param weaponRange The weapon's range, in yards.
 * @param modifiers Any modifiers, such as for cover and movement.
 */
export function shotDifficulty(yards: unknown, weaponRange: unknown, modifiers?: unknown[][]): number {
  const [distance, reach, others] = read(
    { yards, weaponRange, modifiers },
    NOT_NEGATIVE,
    POSITIVE,
    optional(range(MODIFIER), []),
  );
  const base = rule.shotDifficulty(distance, reach);
  if (base === undefined) throw notAvailable("The target is beyond four times the weapon's range.");
  return base + sum(others);
}

/**
 * What a dodge adds to the attacker's difficulty.
 * @customfunction DODGEBONUS
 * @param total The total of the dodger's Agility dice.
 * @param difficulty The dodge's difficulty, from 4 (easy) to 20 (impossible).
 */
export function dodgeBonus(total: unknown, difficulty: unknown): number {
  return rule.defenceBonus(...read({ total, difficulty }, WHOLE, WHOLE));
}

/**
 * Exact chance that an attack hits, against a dodge or a block if there is one.
 * @customfunction HITODDS
 * @param dice The attacker's dice, up to 200.
 * @param difficulty The difficulty, with its modifiers.
 * @param defenceDice The dice of the dodge or block. Default 0.
 * @param dodgeDifficulty The dodge's difficulty. Default 0, which is a block.
 */
export function hitOdds(dice: unknown, difficulty: unknown, defenceDice?: unknown, dodgeDifficulty?: unknown): number {
  const [attack, against, defence, dodge] = read(
    { dice, difficulty, defenceDice, dodgeDifficulty },
    DICE,
    WHOLE,
    optional(DICE, 0),
    optional(WHOLE, 0),
  );
  return odds.hitOdds({ dice: attack, difficulty: against, defenceDice: defence, dodgeDifficulty: dodge });
}

/**
 * Wounds that an attack roll does, before saves. 0 for a miss.
 * @customfunction HITWOUNDS
 * @param total The total of the attacker's dice.
 * @param difficulty The difficulty, with its modifiers.
 * @param weaponWounds The weapon's wound value.
 */
export function hitWounds(total: unknown, difficulty: unknown, weaponWounds: unknown): number {
  return rule.woundsDone(...read({ total, difficulty, weaponWounds }, WHOLE, WHOLE, WOUNDS));
}

/**
 * The number to save against each wound.
 * @customfunction SAVENUMBER
 * @param base The weapon's save; 1 in armed melee; the defender's End + Str less the attacker's Str if unarmed.
 * @param close TRUE in close combat. Default FALSE.
 * @param armour The armour value, or 0 against a modern rifle. Default 0.
 */
export function saveNumber(base: unknown, close?: unknown, armour?: unknown): number {
  return rule.saveNumber(...read({ base, close, armour }, MODIFIER, optional(YES_OR_NO, false), optional(WHOLE, 0)));
}

/**
 * Chance of saving one wound.
 * @customfunction SAVEODDS
 * @param save The save number.
 * @param strictlyUnder TRUE (the default) if the die must be under the number, FALSE if it may equal it.
 */
export function saveOdds(save: unknown, strictlyUnder?: unknown): number {
  return chanceOfAtMost(rule.highestSave(...read({ save, strictlyUnder }, MODIFIER, STRICT)));
}

/**
 * Wounds that an attack does on average, after misses and saves.
 * @customfunction AVERAGEWOUNDS
 * @param dice The attacker's dice, up to 200.
 * @param difficulty The difficulty, with its modifiers.
 * @param weaponWounds The weapon's wound value.
 * @param save The target's save number.
 * @param defenceDice The dice of the dodge or block. Default 0.
 * @param dodgeDifficulty The dodge's difficulty. Default 0, which is a block.
 * @param strictlyUnder TRUE (the default) if a save must be under its number.
 */
export function averageWounds(
  dice: unknown,
  difficulty: unknown,
  weaponWounds: unknown,
  save: unknown,
  defenceDice?: unknown,
  dodgeDifficulty?: unknown,
  strictlyUnder?: unknown,
): number {
  const [attack, against, wounds, number, defence, dodge, strict] = read(
    { dice, difficulty, weaponWounds, save, defenceDice, dodgeDifficulty, strictlyUnder },
    DICE,
    WHOLE,
    WOUNDS,
    MODIFIER,
    optional(DICE, 0),
    optional(WHOLE, 0),
    STRICT,
  );
  return meanOf(
    odds.woundOdds({
      dice: attack,
      difficulty: against,
      wounds,
      defenceDice: defence,
      dodgeDifficulty: dodge,
      highestSave: rule.highestSave(number, strict),
    }),
  );
}
