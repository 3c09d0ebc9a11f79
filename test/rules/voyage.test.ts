import { BOOK } from "../../src/rules/book";
import { Session } from "../../src/rules/dice/session";
import { fill } from "../../src/rules/kinds";
import { ASTRONEF, SAMPLES } from "../../src/rules/ship/samples";
import { blowsOf } from "../../src/rules/voyage/combat";
import {
  columnFor,
  columnOdds,
  divisorFor,
  scaled,
  successOdds,
  targetOf,
  worstOdds,
} from "../../src/rules/voyage/contest";
import { craftOf } from "../../src/rules/voyage/craft";
import { inSecret, VOYAGE } from "../../src/rules/voyage/game";
import { unnoted } from "../../src/rules/working";
import { combatCalculators } from "../../src/workbook/calculators/shipCombat";
import { voyageCalculators } from "../../src/workbook/calculators/voyage";
import { call } from "../support/functions";
import { everyRoll, feed, shareOf, total } from "../support/play";

const [astronef, nova, orion] = [ASTRONEF, SAMPLES[3].design, SAMPLES[4].design].map((design) => craftOf(design, BOOK));
const opponent = (name, mass, body) => ({
  name,
  mass,
  body,
  maxAcceleration: 3,
  armoured: false,
  rams: 0,
  platingStops: 15,
});

function reckon(title, values, { ship = astronef, other = nova, words = [] } = {}) {
  const { fields, initial, reckon } = [
    ...voyageCalculators(ship, words),
    ...combatCalculators(ship, other, words),
  ].find((each) => each.title.startsWith(title));
  const reckoning = reckon(
    fill(fields, (key) => ({ ...initial, ...values })[key]),
    BOOK,
    unnoted,
  );
  return { ...reckoning, values: reckoning.answers.map(({ value }) => value) };
}

/** The log's outcomes when a task meets these dice. */
function rolled(task, ...dice) {
  const session = feed(new Session(VOYAGE, { houseRules: {} }, 0), task, ...dice);
  expect(session.ask.type).toBe("order");
  return session.entries.slice(2).map(({ outcome }) => outcome);
}

test("the odds match the table's rule, by enumeration, in all 180 cells", () => {
  const rolls = everyRoll(2).map(total);
  for (let attack = 1; attack <= 12; attack++) {
    for (let defence = 1; defence <= 15; defence++) {
      const target = defence - attack >= 8 ? 0 : [2, 7 + attack - defence, 11].sort((a, b) => a - b)[1];
      const [success, C] = [shareOf(rolls, (roll) => roll <= target), shareOf(rolls, (roll) => roll * 2 <= target)];
      const near = (chance) => expect.closeTo(chance, 12);
      expect([
        successOdds({ attack, defence }),
        call("CONTESTODDS", attack, defence),
        worstOdds({ attack, defence }),
      ]).toEqual([success, success, C * success].map(near));
      expect(columnOdds({ attack, defence })).toEqual({ A: near(1 - success), B: near(success - C), C: near(C) });
    }
  }
});

test.each([
  [12, 12, 1],
  [13, 2, 2],
  [22, 5, 2],
  [23, 5, 3],
  [250, 80, 23],
])("%i against %i is divided by %i", (attack, defence, divisor) => {
  expect(divisorFor({ attack, defence })).toBe(divisor);
  if (divisor > 1) expect(scaled({ attack, defence }).attack).toBeLessThan(12);
});

describe("the book's rammings, with its own divisors, which are not the ones our ruling would choose", () => {
  test("the Astronef and the pirate freighter destroy each other", () => {
    const { task } = reckon(
      "Ramming",
      { speed: 1500, angle: "overtaking", ours: 40, theirs: 50 },
      { other: opponent("Freighter", 500, 80) },
    );
    expect(task.trials).toMatchObject([
      { attack: 10, defence: 2 },
      { attack: 9, defence: 2 },
    ]);
    expect(rolled(task, [2, 2], [4, 5], [1, 2], [1, 1])).toEqual([
      "Column C.",
      "Freighter is destroyed.",
      "Column C.",
      "Astronef is destroyed.",
    ]);
  });

  test("the Martian ship is cut in two, and cannot harm her", () => {
    const { task, values } = reckon(
      "Ramming",
      { speed: 100, angle: "side-on", ours: 20, theirs: 5 },
      { other: opponent("Martian", 10, 20), words: [{ table: "Ramming", result: "C", words: "sliced" }] },
    );
    expect(task.trials).toMatchObject([
      { attack: 11, defence: 1 },
      { attack: 1, defence: 15 },
    ]);
    expect([2, 5, 6, 11, 12].map((roll) => columnFor(roll, targetOf(task.trials[0])))).toEqual([..."CCBBA"]);
    expect(values).toEqual([110, expect.closeTo((10 / 36) * (35 / 36), 9), 20, 0]);
    // The book stops at the first roll. Our ruling splits column C here too.
    expect(rolled(task, [2, 2], [3, 3])).toEqual([
      "Column C: sliced.",
      expect.stringMatching(/^Martian is destroyed\..*1 against 15 is impossible/),
    ]);
  });

  test("the switch applies the angle to the return blow", () => {
    const returned = (both) =>
      blowsOf(
        astronef,
        opponent("Freighter", 500, 80),
        { speed: 1500, angle: "head-on", evading: false, divisors: [40, 50] },
        both,
      )[1].contest.attack;
    expect([returned(false), returned(true)]).toEqual([13, 15]);
  });
});

test("the book's meteor: Effect 28, 13 through the hull, 3 through the door, and stopped by the machinery", () => {
  const { values, task, odds } = reckon("A meteor", {});
  expect(values).toEqual([13, 3, 0]);
  expect(rolled(task, [6, 6, 6, 4, 4, 2])[0]).toMatch(/^Stopped by the machinery.*leaving 13.*leaving 3.*leaving 0/);
  expect(odds[0].of[0]).toEqual({
    label: "Stopped by the hull",
    value: expect.closeTo(
      shareOf(everyRoll(6), (dice) => total(dice) <= 15),
      12,
    ),
  });
});

test("the book's overloaded ship makes 2 g, and one with half its engines 1.5", () => {
  const ship = { ...astronef, mass: 100, maxAcceleration: 3, enginePairs: 2 };
  expect(
    [{ extra: 50 }, { extra: 0, lost: 1 }].map((values) => reckon("Overload", values, { ship }).values[0]),
  ).toEqual([2, 1.5]);
});

test("the Astronef has +4 on a 3 g pirate", () =>
  expect(reckon("Speed", {}, { other: opponent("Pirate", 500, 80) }).values.slice(0, 2)).toEqual([4, 11]));

test.each([
  [{}, 3],
  [{ babbage: "failed" }, 6],
  [{ babbage: "not tried" }, 4],
  [{ familiar: true }, 2],
  [{ familiar: true, lunar: true }, 2],
  [{ hours: 23 }, 4],
  [{ weeks: 1.9 }, 5],
  [{ emergency: 3 }, 6],
  ...["failed", "jupiter", "rings", "damaged", "unserviced", "unaided"].map((key) => [{ [key]: true }, 5]),
  [{ weeks: 9 }, 10],
])("the Orion, with Superlatives and a Mk I, navigating with %j: Difficulty %i", (values, difficulty) => {
  expect(reckon("Navigation", values, { ship: orion }).values[0]).toBe(difficulty);
});

test("a failed navigation gives its margin, and the referee's words for it", () => {
  const words = [
    { table: "Navigation", result: "3", words: "Lost." },
    { table: "Navigation", result: "1", words: "Late." },
  ];
  const { task } = reckon("Navigation", { skill: 6 }, { words });
  expect(
    [
      [4, 5],
      [5, 5],
    ].map((dice) => rolled(task, dice)[0]),
  ).toEqual(["Fails. The margin is 2. Late.", "Fails. The margin is 3. Lost."]);
});

test.each([
  [{}, 6],
  [{ acceleration: 2 }, 7],
  [{ hours: 4, overworked: true, overloaded: true, neglected: true }, 19],
])("the Nova's servicing with %j: Difficulty %i", (values, difficulty) => {
  expect(reckon("Servicing", values, { ship: nova }).values[0]).toBe(difficulty);
});

test("pushing runs from a failure to 90% more", () => {
  const { task } = reckon("Pushing", {});
  expect(
    [
      [1, 1],
      [1, 2],
      [6, 6],
    ].map((dice) => rolled(task, dice)[0]),
  ).toEqual(["4.5 g: a failure, until serviced.", "5 g.", "9.5 g."]);
});

test.each([
  [[[1, 1], 5], 21.6],
  [[[2, 2], 5], 19.1],
  [[[2, 3]], 16.6],
  [[[4, 5]], 16.6],
  [[[5, 5], 5], 14.1],
  [[[6, 6], 5], 11.6],
])("on %j her crystals last %d months", (dice, months) => {
  expect(rolled(reckon("Crystal", {}).task, ...dice).at(-1)).toContain(`last ${months} months`);
});

test("the secret roll needs no log", () =>
  expect(inSecret(reckon("Crystal", {}).task, 1)).toMatch(/^Rolled \d \d\..*The crystals will last/));

test("the Orion's lifeboats overheat", () => {
  expect(reckon("Lifeboats", {}, { ship: orion })).toMatchObject({
    values: [20 / 18],
    remarks: [false, expect.stringContaining("overheats")],
  });
});

test.each([
  ["Pneumatic cannon, explosive", orion, 10, "It penetrates."],
  ["Pneumatic cannon, explosive", nova, 0, "It does not get through."],
  ["8-inch gun, explosive", nova, 15, "Against armour it penetrates only on a success."],
  ["Torpedo", orion, 10, "It penetrates."],
])("%s (%#)", (weapon, other, left, remark) => {
  const { values, remarks } = reckon("Guns", { weapon }, { other });
  expect([values[0], remarks.at(-1)]).toEqual([left, remark]);
});

test("rocks that hit are counted by column, half a die rounding up", () => {
  const { task } = reckon("Dropping", {}, { other: astronef });
  expect(rolled(task, [6, 6])).toEqual(["Fails."]);
  expect(rolled(task, [3, 4], [6, 6])[1]).toContain("one rock");
  expect([rolled(task, [3, 4], [3, 4], 5)[2], rolled(task, [3, 4], [1, 2], 5)[2]]).toEqual([
    "3 rocks. Each strikes as a meteor.",
    "5 rocks. Each strikes as a meteor.",
  ]);
});

test.each([
  [3, astronef, 100],
  [3.1, astronef, 75],
  [20, astronef, 10],
  [20.1, astronef, 0],
  [8, nova, 25],
])("the ray at %d miles (%#)", (miles, ship, effect) => {
  expect(reckon("The Ganymedan", { miles }, { ship }).values[0]).toBe(effect);
});
