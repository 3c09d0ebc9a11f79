import { chanceOfAtLeast, DICE } from "../rules/dice/odds";
import { ANY_NUMBER } from "../rules/kinds";
import { read } from "./arguments";

/**
 * Chance that so many six-sided dice total the target or more.
 * @customfunction DICEODDS
 * @param dice How many dice, up to 200.
 * @param target The total to reach.
 */
export function diceOdds(dice: unknown, target: unknown): number {
  return chanceOfAtLeast(...read({ dice, target }, DICE, ANY_NUMBER));
}
