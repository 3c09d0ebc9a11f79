import { seededDice, typedDice } from "../../src/lib/dice/generator";
import { chanceOfAtLeast, successesIn, totalsOf } from "../../src/lib/dice/odds";
import { everyRoll, shareOf, total } from "../support/play";

test.each([0, 1, 2, 3, 4, 5])("the odds for %i dice match plain enumeration", (dice) => {
  const rolls = everyRoll(dice);
  for (let target = -1; target <= 32; target++) {
    expect(totalsOf(dice)[target] ?? 0).toBe(shareOf(rolls, (roll) => total(roll) === target));
    expect(chanceOfAtLeast(dice, target)).toBeCloseTo(
      shareOf(rolls, (roll) => total(roll) >= target),
      12,
    );
  }
  successesIn(dice, 1 / 3).forEach((chance, count) =>
    expect(chance).toBeCloseTo(
      shareOf(rolls, (roll) => roll.filter((die) => die <= 2).length === count),
      12,
    ),
  );
});

test("200 dice keep their smallest probabilities, and more dice are refused", () => {
  expect(chanceOfAtLeast(200, 1199) * 6 ** 200).toBeCloseTo(201, 9);
  expect(total(totalsOf(200))).toBeCloseTo(1, 12);
  expect(() => totalsOf(1e9)).toThrow("from 0 to 200");
});

test("a seed always gives the same dice, and neighbouring seeds give fair first rolls", () => {
  expect(seededDice(7)(20)).toEqual(seededDice(7)(20));
  const firsts = Array.from({ length: 3000 }, (_, seed) => seededDice(seed)(1)[0]);
  // 500 of each are expected, plus or minus 20.
  for (const face of [1, 2, 3, 4, 5, 6])
    expect(Math.abs(firsts.filter((die) => die === face).length - 500)).toBeLessThan(80);
});

test.each(["3 5", "3,5", " 3 + 5 ", "35"])("real dice may be typed as %j", (text) =>
  expect(typedDice(text, 2)).toEqual([3, 5]),
);
test.each(["8", "3 7", "3 5 1", "", "a b"])("%j is not two dice", (text) =>
  expect(() => typedDice(text, 2)).toThrow("Type 2 dice"),
);
