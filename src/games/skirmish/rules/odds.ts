/** The exact odds of an attack, over the defender's dice, the attacker's and the saves. */
import { chanceOfAtMost, successesAmong, totalsOf, uncertain, type Spread } from "../../../lib/dice/odds";
import { sum } from "../../../lib/maths/numbers";
import { defenceBonus, woundsDone, type Attack } from "./attack";

type Throw = Pick<Attack, "dice" | "difficulty" | "defenceDice" | "dodgeDifficulty">;

/** The chance of a miss, and of a hit by each margin from 0 up. The difficulty includes the defence roll. */
function margins({ dice, difficulty, defenceDice, dodgeDifficulty }: Throw) {
  const totals = Float64Array.from(totalsOf(dice));
  const under = [0];
  for (const chance of totals) under.push(under.at(-1)! + chance);

  const hits = new Float64Array(Math.max(0, totals.length - difficulty));
  let miss = 0;
  totalsOf(defenceDice).forEach((chance, defence) => {
    const against = difficulty + defenceBonus(defence, dodgeDifficulty);
    const least = Math.min(Math.max(against, dice), totals.length);
    miss += chance * under[least]!;
    for (let total = least; total < totals.length; total++) hits[total - against]! += chance * totals[total]!;
  });
  return { miss, hits: [...hits] };
}

export function hitOdds(attack: Throw): number {
  const { miss, hits } = margins(attack);
  return miss === 0 ? 1 : uncertain(sum(hits));
}

/** The chance of each number of wounds, after saves. A miss counts as none. */
export function woundOdds(attack: Throw & Pick<Attack, "wounds" | "pointsAWound" | "highestSave">): Spread {
  const { miss, hits } = margins(attack);
  const before = [miss];
  hits.forEach((chance, margin) => {
    const wounds = woundsDone(margin, 0, attack.wounds, attack.pointsAWound);
    if (chance > 0) before[wounds] = (before[wounds] ?? 0) + chance;
  });
  return successesAmong(
    Array.from(before, (chance = 0) => chance),
    1 - chanceOfAtMost(attack.highestSave),
  );
}
