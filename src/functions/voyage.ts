import { BOOK } from "../rules/book";
import { COUNT, either, MODIFIER, NOT_NEGATIVE, POSITIVE, whole, YES_OR_NO } from "../rules/kinds";
import { ENGINE_MAKE } from "../rules/ship/design";
import * as combat from "../rules/voyage/combat";
import * as contest from "../rules/voyage/contest";
import * as voyage from "../rules/voyage/voyage";
import { invalid, optional, range, read } from "./arguments";

const NONE = optional(NOT_NEGATIVE, 0);
const MAKE = either(ENGINE_MAKE, { ...MODIFIER, accepts: "the make's modifier" });
const MODIFIERS = optional(range(MODIFIER), []);

/** Figures that the printed table covers are taken as they stand. */
function contestOf(given: Record<"attack" | "defence" | "divisor" | "modifier", unknown>): contest.Contest {
  const [attack, defence, divisor, modifier] = read(
    given,
    POSITIVE,
    NOT_NEGATIVE,
    optional<number | null>(whole(1), null),
    optional(MODIFIER, 0),
  );
  return contest.scaled(
    { attack, defence },
    divisor ?? (Math.max(attack, defence) <= contest.TABLE_EDGE ? 1 : undefined),
    modifier,
  );
}

/**
 * Chance of success in a Forgotten Futures contest.
 * @customfunction CONTESTODDS
 * @param attack The attacking skill, characteristic or Effect.
 * @param defence The defending skill, Difficulty or BODY.
 * @param divisor What to divide both by. By default 1 if both are 15 or less, and otherwise the least that brings both under 12.
 * @param modifier Added to the attack after dividing. Default 0.
 */
export function contestOdds(attack: unknown, defence: unknown, divisor?: unknown, modifier?: unknown): number {
  return contest.successOdds(contestOf({ attack, defence, divisor, modifier }));
}

/**
 * The roll to make or go under, on two dice, in a contest. 0 if it is impossible.
 * @customfunction CONTESTTARGET
 * @param attack The attacking skill, characteristic or Effect.
 * @param defence The defending skill, Difficulty or BODY.
 * @param divisor What to divide both by. The default is as for CONTESTODDS.
 * @param modifier Added to the attack after dividing. Default 0.
 */
export function contestTarget(attack: unknown, defence: unknown, divisor?: unknown, modifier?: unknown): number {
  return contest.targetOf(contestOf({ attack, defence, divisor, modifier }));
}

/**
 * Chance of one column of a contest's results.
 * @customfunction COLUMNODDS
 * @param column "A" (failure), "B" or "C", or "worst" for the second half of a split column C, as when a ram destroys a ship.
 * @param attack The attacking skill, characteristic or Effect.
 * @param defence The defending skill, Difficulty or BODY.
 * @param divisor What to divide both by. The default is as for CONTESTODDS.
 * @param modifier Added to the attack after dividing. Default 0.
 */
export function columnOdds(
  column: unknown,
  attack: unknown,
  defence: unknown,
  divisor?: unknown,
  modifier?: unknown,
): number {
  const [wanted] = read({ column }, contest.COLUMN);
  const figures = contestOf({ attack, defence, divisor, modifier });
  return wanted === "worst" ? contest.worstOdds(figures) : contest.columnOdds(figures)[wanted];
}

/**
 * Difficulty of a navigation check, held within 2 to 10.
 * @customfunction NAVDIFFICULTY
 * @param make The engines' make, or its navigation modifier.
 * @param hoursUnchecked Hours since the last check. Default 0.
 * @param weeks Weeks in flight since the last tack. Default 0.
 * @param modifiers Any others, such as the navigation engine's.
 */
export function navDifficulty(
  make: unknown,
  hoursUnchecked?: unknown,
  weeks?: unknown,
  modifiers?: unknown[][],
): number {
  const [maker, ...rest] = read({ make, hoursUnchecked, weeks, modifiers }, MAKE, NONE, NONE, MODIFIERS);
  return voyage.navigationDifficulty(typeof maker === "number" ? maker : BOOK.makes[maker].navigation, ...rest);
}

/**
 * Difficulty of servicing developing engines.
 * @customfunction SERVICEDIFFICULTY
 * @param make The engines' make, or its repair modifier.
 * @param acceleration The ship's present acceleration, in g. Default 0.
 * @param hoursPushed Hours run above their rating. Default 0.
 * @param modifiers Any others: 2 if overworked, 1 if overloaded, 2 if neglected.
 */
export function serviceDifficulty(
  make: unknown,
  acceleration?: unknown,
  hoursPushed?: unknown,
  modifiers?: unknown[][],
): number {
  const [maker, ...rest] = read({ make, acceleration, hoursPushed, modifiers }, MAKE, NONE, NONE, MODIFIERS);
  return voyage.servicingDifficulty(typeof maker === "number" ? maker : BOOK.makes[maker].repair, ...rest);
}

/**
 * Acceleration, in g, of a ship that is overloaded, towing or short of engines.
 * @customfunction LOADEDACCELERATION
 * @param maxAcceleration Her rated acceleration, in g.
 * @param shipMass The mass she was designed for, in tons.
 * @param extraMass Tons of excess cargo, or in tow.
 * @param lostPairs Pairs of engines out of action. Default 0.
 * @param enginePairs Pairs of engines fitted. Default 1.
 */
export function loadedAcceleration(
  maxAcceleration: unknown,
  shipMass: unknown,
  extraMass: unknown,
  lostPairs?: unknown,
  enginePairs?: unknown,
): number {
  const [rated, mass, extra, lost, fitted] = read(
    { maxAcceleration, shipMass, extraMass, lostPairs, enginePairs },
    POSITIVE,
    POSITIVE,
    NOT_NEGATIVE,
    optional(COUNT, 0),
    optional(whole(1), 1),
  );
  if (lost > fitted) throw invalid(`lostPairs must be at most enginePairs, which is ${fitted}, but is ${lost}.`);
  return voyage.loadedAcceleration(rated, mass, extra, fitted - lost, fitted);
}

/**
 * Acceleration, in g, from pushing the engines. A total of 2 is a failure.
 * @customfunction PUSHEDACCELERATION
 * @param maxAcceleration The rated acceleration, in g.
 * @param total The total of two dice.
 */
export function pushedAcceleration(maxAcceleration: unknown, total: unknown): number {
  return voyage.pushedAcceleration(...read({ maxAcceleration, total }, POSITIVE, whole(2, 12)));
}

/**
 * Months added to or taken from a crystal's life, by the referee's secret roll.
 * @customfunction CRYSTALLUCK
 * @param total The total of two dice.
 * @param die One more die, for the size of the change.
 */
export function crystalLuck(total: unknown, die: unknown): number {
  const [rolled, size] = read({ total, die }, whole(2, 12), whole(1, 6));
  return voyage.crystalLuck(rolled) * size;
}

/**
 * Days that a lifeboat's supplies last. With more than five aboard it overheats sooner.
 * @customfunction LIFEBOATDAYS
 * @param occupants People in the lifeboat.
 */
export function lifeboatDays(occupants: unknown): number {
  return voyage.lifeboatDays(...read({ occupants }, whole(1)));
}

/**
 * Effect that a meteor or a shot has left after passing barriers.
 * @customfunction EFFECTLEFT
 * @param effect Its Effect.
 * @param barriers What each takes: 15 for plate, 25 for armour, 10 for a partition, 15 for a bulkhead or machinery.
 */
export function effectLeft(effect: unknown, barriers: unknown[][]): number {
  return voyage.effectAfter(...read({ effect, barriers }, NOT_NEGATIVE, range(POSITIVE)));
}

/**
 * Bonus to skills aboard the faster ship in a fight.
 * @customfunction SPEEDADVANTAGE
 * @param acceleration This ship's greatest acceleration, in g.
 * @param otherAcceleration The other ship's, in g.
 */
export function speedAdvantage(acceleration: unknown, otherAcceleration: unknown): number {
  return combat.speedAdvantage(...read({ acceleration, otherAcceleration }, NOT_NEGATIVE, NOT_NEGATIVE));
}

/**
 * Effect of one ship's blow in a collision, before scaling and modifiers.
 * @customfunction RAMEFFECT
 * @param shipMass That ship's mass, in tons.
 * @param speedDifference The difference in speed, in miles an hour.
 */
export function ramEffect(shipMass: unknown, speedDifference: unknown): number {
  return combat.ramEffect(...read({ shipMass, speedDifference }, POSITIVE, NOT_NEGATIVE));
}

/**
 * Bonus to the skill of a pilot who is being bombed.
 * @customfunction BOMBMODIFIER
 * @param bombs How many bombs are dropped.
 */
export function bombModifier(bombs: unknown): number {
  return combat.bombModifier(...read({ bombs }, whole(1)));
}

/**
 * A pilot's skill for dropping rocks or bombs in another ship's path.
 * @customfunction ROCKSKILL
 * @param skill The pilot's skill.
 * @param advantage The ship's speed advantage. Default 0.
 * @param sameCourse FALSE if the courses differ at all. Default TRUE.
 */
export function rockSkill(skill: unknown, advantage?: unknown, sameCourse?: unknown): number {
  return combat.rockSkill(...read({ skill, advantage, sameCourse }, NOT_NEGATIVE, NONE, optional(YES_OR_NO, true)));
}

/**
 * Effect of the Ganymedan magnetic ray.
 * @customfunction RAYEFFECT
 * @param miles Distance from the projectors, in miles.
 * @param screened TRUE for Rolls Royce engines. Default FALSE.
 */
export function rayEffect(miles: unknown, screened?: unknown): number {
  return combat.rayEffect(...read({ miles, screened }, NOT_NEGATIVE, optional(YES_OR_NO, false)));
}
