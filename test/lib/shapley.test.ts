import fc from "fast-check";
import { sum, upTo } from "../../src/lib/maths/numbers";
import { roundedShares, shapleyShares } from "../../src/lib/maths/shapley";

function sharesOf(count, worth) {
  const made = upTo(count).map(() => 0);
  const changes = made.map((_, index) => (isMade) => (made[index] = +isMade));
  const { shares, isExact } = shapleyShares({ changes, measure: () => [worth(made)] });
  return { shares: shares.flat(), isExact };
}

const near = (values) => values.map((value) => expect.closeTo(value, 9));

test("one left glove and two right ones: the left has two thirds of the pair", () => {
  expect(sharesOf(3, ([left, a, b]) => left * Math.max(a, b)).shares).toEqual(near([2 / 3, 1 / 6, 1 / 6]));
});

test("no changes have no shares", () => {
  expect(sharesOf(0, () => 5)).toEqual({ shares: [], isExact: true });
});

test.each([
  [14, true],
  [15, false],
])("%i changes that act in pairs each get half of every pair", (count, isExact) => {
  const whole = sum(upTo(count));
  const square = (made) => sum(made.map((each, index) => each * index)) ** 2;
  expect(sharesOf(count, square)).toEqual({ shares: near(upTo(count).map((index) => index * whole)), isExact });
});

test("estimated shares add up, are near the truth, and are the same each time", () => {
  const cube = (made) => sum(made) ** 3;
  const { shares } = sharesOf(20, cube);
  expect(sum(shares)).toBeCloseTo(8000, 6);
  for (const share of shares) expect(Math.abs(share - 400)).toBeLessThan(20);
  expect(sharesOf(20, cube).shares).toEqual(shares);
});

test("rounded shares add up, and a zero share never gets the leftover pound", () => {
  expect(roundedShares([0, 0.4, 0.35, 0.25], 1, 0)).toEqual([0, 1, 0, 0]);
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -1e6, max: 1e6 }), { maxLength: 20 }), (hundredths) => {
      const shares = hundredths.map((each) => each / 100);
      const rounded = roundedShares(shares, Math.round(sum(shares)), 0);
      expect(sum(rounded)).toBe(Math.round(sum(shares)) + 0);
      rounded.forEach((each, index) => expect(Math.abs(each - shares[index])).toBeLessThan(1));
    }),
  );
});
