/** Exact odds for six-sided dice, by counting the ways they can fall. */
import { accept, whole } from "../fields/kinds";
import { sum } from "../maths/numbers";

export const FACES = 6;
export const MOST_DICE = 200;
export const DICE = whole(0, MOST_DICE);

/** Chances, by value from 0 up. */
export type Spread = readonly number[];

/** The chance of each total. The ways are whole numbers, held exactly up to 20 dice and to 15 digits beyond. */
export function totalsOf(dice: number): Spread {
  accept("The number of dice", DICE, dice);
  // With room below 0, each die adds in place, from the top down.
  const ways = new Float64Array(FACES + dice * FACES + 1);
  ways[FACES] = 1;
  for (let thrown = 1; thrown <= dice; thrown++) {
    for (let at = FACES + thrown * FACES; at >= FACES + thrown - 1; at--) {
      ways[at] = ways[at - 1]! + ways[at - 2]! + ways[at - 3]! + ways[at - 4]! + ways[at - 5]! + ways[at - 6]!;
    }
  }
  const all = FACES ** dice;
  const chances: number[] = [];
  for (let at = FACES; at < ways.length; at++) chances.push(ways[at]! / all);
  return chances;
}

/** A chance that is known not to be 1, though its sum may have been rounded to that. */
export const uncertain = (chance: number) => Math.min(chance, 1 - Number.EPSILON);

export function chanceOfAtLeast(dice: number, target: number): number {
  const totals = totalsOf(dice);
  return target <= dice ? 1 : uncertain(sum(totals.slice(Math.ceil(target))));
}

/** The chance that one die shows this or less. */
export function chanceOfAtMost(face: number): number {
  return Math.min(FACES, Math.max(0, face)) / FACES;
}

/** The chance of each number of successes, when the number of tries is itself a matter of chance. */
export function successesAmong(tries: Spread, chance: number): Spread {
  // Horner's rule: add one try to the total so far, then add the term for one try fewer.
  const spread = new Float64Array(tries.length);
  for (let left = tries.length - 1; left >= 0; left--) {
    for (let count = tries.length - 1 - left; count > 0; count--)
      spread[count] = spread[count]! * (1 - chance) + spread[count - 1]! * chance;
    spread[0] = spread[0]! * (1 - chance) + tries[left]!;
  }
  return [...spread];
}

/** The same, for a fixed number of tries. */
export function successesIn(tries: number, chance: number): Spread {
  return successesAmong([...Array<number>(tries).fill(0), 1], chance);
}

export function meanOf(spread: Spread): number {
  return sum(spread.map((chance, value) => chance * value));
}

export interface Odds {
  label: string;
  value: number;
}

/** Groups a spread's values by their meaning. The only possible meaning is certain, whatever its chances sum to. */
export function oddsOf(spread: Spread, meaning: (value: number) => string): Odds[] {
  const odds = new Map<string, number>();
  spread.forEach((chance, value) => chance > 0 && odds.set(meaning(value), (odds.get(meaning(value)) ?? 0) + chance));
  return [...odds].map(([label, value]) => ({ label, value: odds.size === 1 ? 1 : uncertain(value) }));
}
