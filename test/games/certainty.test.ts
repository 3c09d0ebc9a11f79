import { hitOdds } from "../../src/games/skirmish/rules/odds";
import { chanceOfAtLeast, oddsOf, totalsOf } from "../../src/lib/dice/odds";
import { upTo } from "../../src/lib/maths/numbers";
import { percent } from "../../src/lib/text/units";
import { calculate } from "../support/voyage";

const DICE = upTo(40).map((index) => index + 1);
/** 100% if the lowest total is enough, 0% if the highest is not, and otherwise neither. */
const expected = (least, most, needed) => (least >= needed ? /^100%$/ : most < needed ? /^0%$/ : /^(?!100%|0%)/);

test("a roll shows 100% only if it is certain, and 0% only if it is impossible", () => {
  for (const dice of DICE) {
    for (const needed of [dice, dice + 1, 6 * dice, 6 * dice + 1]) {
      const odds = oddsOf(totalsOf(dice), (total) => (total >= needed ? "hit" : "miss"));
      for (const chance of [
        chanceOfAtLeast(dice, needed),
        hitOdds({ dice, difficulty: needed, defenceDice: 0, dodgeDifficulty: 0 }),
        odds.find(({ label }) => label === "hit")?.value ?? 0,
      ])
        expect(percent(chance)).toMatch(expected(dice, 6 * dice, needed));
    }
  }
});

test("a hit that no block can stop is certain", () => {
  for (const dice of DICE.slice(12))
    expect(percent(hitOdds({ dice, difficulty: 1, defenceDice: 2, dodgeDifficulty: 0 }))).toBe("100%");
});

test("a wound that every column gives is certain", () => {
  for (const effect of DICE) {
    const shot = { weapon: "Maxim gun", effect, wounds: "K K K", isOutside: true, isSure: true };
    const bars = calculate("Guns", shot).odds.map(({ of }) => of.map(({ value }) => percent(value)));
    expect(bars).toEqual([["100%"], ["100%"]]);
  }
});

test("a chance that would round to 100% or 0% does not", () =>
  expect([0.9995, 0.9994, 0.0005, 0.0004].map(percent)).toEqual(["over 99.9%", "99.9%", "0.1%", "under 0.1%"]));
