/** The exact odds of an attack, over the defender's dice, the attacker's and the saves. */
import { chanceOfAtMost, successesIn, totalsOf, type Spread } from "../../../core/dice/odds";
import { defenceBonus, woundsDone, type Attack } from "./attack";

type Throw = Pick<Attack, "dice" | "difficulty" | "defenceDice" | "dodgeDifficulty">;

/** Visits every total of the attack against every difficulty that the defence can make. */
function everyThrow(
  { dice, difficulty, defenceDice, dodgeDifficulty }: Throw,
  visit: (total: number, against: number, chance: number) => void,
): void {
  const totals = totalsOf(dice);
  totalsOf(defenceDice).forEach((defenceChance, defence) => {
    if (defenceChance > 0)
      totals.forEach((chance, total) =>
        visit(total, difficulty + defenceBonus(defence, dodgeDifficulty), chance * defenceChance),
      );
  });
}

export function hitOdds(attack: Throw): number {
  let odds = 0;
  everyThrow(attack, (total, against, chance) => (odds += total >= against ? chance : 0));
  return Math.min(1, odds);
}

/** The chance of each number of wounds, after saves. A miss counts as none. */
export function woundOdds(attack: Throw & Pick<Attack, "wounds" | "highestSave">): Spread {
  const before = new Map<number, number>();
  everyThrow(attack, (total, against, chance) => {
    const wounds = woundsDone(total, against, attack.wounds);
    if (chance > 0) before.set(wounds, (before.get(wounds) ?? 0) + chance);
  });
  const after = Array<number>(Math.max(...before.keys()) + 1).fill(0);
  for (const [wounds, chance] of before)
    successesIn(wounds, 1 - chanceOfAtMost(attack.highestSave)).forEach(
      (share, unsaved) => (after[unsaved]! += chance * share),
    );
  return after;
}
