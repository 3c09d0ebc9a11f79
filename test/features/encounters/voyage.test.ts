import { USUAL_RULES } from "../../../src/features/catalogue/constants";
import { armourContest, blowsOf } from "../../../src/features/encounters/rules/combat";
import {
  columnFor,
  columnOdds,
  divisorFor,
  scaled,
  successOdds,
  targetOf,
  worstOdds,
} from "../../../src/features/encounters/rules/contest";
import { inSecret, VOYAGE } from "../../../src/features/encounters/rules/game";
import { replay } from "../../../src/lib/dice/replay";
import SAVED_LOG from "../../fixtures/format-1/voyage-log.json";
import { call } from "../../support/functions";
import { everyRoll, shareOf, total } from "../../support/play";
import { astronef, calculate, calculator, nova, opponent, orion, rolled } from "../../support/voyage";

const TABLE = USUAL_RULES.voyage.contest;

test("the odds match the table's rule, by enumeration, in every cell up to 18", () => {
  const rolls = everyRoll(2).map(total);
  for (let attack = 1; attack <= 18; attack++) {
    for (let defence = 1; defence <= 18; defence++) {
      const target = defence - attack >= 8 ? 0 : [2, 7 + attack - defence, 11].sort((a, b) => a - b)[1];
      const [success, C] = [shareOf(rolls, (roll) => roll <= target), shareOf(rolls, (roll) => roll * 2 <= target)];
      const near = (chance) => expect.closeTo(chance, 12);
      expect([
        successOdds({ attack, defence }, TABLE),
        call("CONTESTODDS", attack, defence),
        worstOdds({ attack, defence }, TABLE),
      ]).toEqual([success, success, C * success].map(near));
      expect(columnOdds({ attack, defence }, TABLE)).toEqual({
        A: near(1 - success),
        B: near(success - C),
        C: near(C),
      });
    }
  }
});

test.each([
  [12, 12, 1],
  [18, 2, 1],
  [2, 18, 1],
  [19, 2, 2],
  [2, 19, 2],
  [22, 5, 2],
  [23, 5, 3],
  [250, 80, 23],
])("%i against %i is divided by %i", (attack, defence, divisor) => {
  expect(divisorFor({ attack, defence }, TABLE)).toBe(divisor);
  if (divisor > 1) expect(scaled({ attack, defence }, TABLE).attack).toBeLessThan(12);
});

describe("a contest of skills", () => {
  /** Out of 36, for a lead of -7 to 4: the target is 2 at -5 and below, and 11 at 4 and above. */
  const WAYS = [1, 1, 1, 3, 6, 10, 15, 21, 26, 30, 33, 35];
  const unscaled = (lead) => (lead <= -8 ? 0 : WAYS[Math.min(4, lead) + 7] / 36);

  // The Astronef has +4 on the pirate. It is serviced at 8 and navigated at 6.
  test.each([
    ["Any contest", (skill, n) => [{ attack: skill, defence: n, skills: true }, skill - n]],
    ["Speed", (skill, n) => [{ skill, theirs: n }, skill + 4 - n]],
    ["Dropping", (skill, n) => [{ skill, theirs: n, bombs: 1 }, skill + 4 - n - 6]],
    ["Dropping", (skill, n) => [{ skill, theirs: n, coursesDiffer: true }, Math.ceil((skill + 4) / 2) - n]],
    ["Servicing", (skill, n) => [{ skill, hours: n }, skill - 8 - 2 * n]],
    ["Navigation", (skill, n) => [{ skill, hours: 12 * n }, skill - Math.min(10, 6 + n)]],
  ])("is never scaled, and more skill never does worse: %s", (title, ask) => {
    const againstPirate = calculator(title, { other: opponent("Pirate", 500, 80) });
    for (let against = 1; against <= 30; against++) {
      let before = 0;
      for (let skill = 1; skill <= 100; skill++) {
        const [values, lead] = ask(skill, against);
        const now = againstPirate(values).answers.find(({ id }) => id === "CONTESTODDS").value;
        if (Math.abs(now - unscaled(lead)) > 1e-12 || now < before)
          throw new Error(`${JSON.stringify(values)}: ${now}`);
        before = now;
      }
    }
  });

  test("takes a divisor of 1 in a function, and Any contest says when it has scaled", () => {
    // 19 against 14 leads by 5. Halved, 10 against 7 leads by 3.
    const asked = { attack: 19, defence: 14 };
    expect([call("CONTESTTARGET", 19, 14, 1), call("CONTESTTARGET", 19, 14)]).toEqual([11, 10]);
    expect([{ ...asked, skills: true }, asked].map((values) => calculate("Any", values).values[0])).toEqual([11, 10]);
    expect(calculate("Any", asked).remarks).toContainEqual(expect.stringContaining("treated as an Effect or a BODY"));
  });
});

describe("military armour", () => {
  // 40 against 25 is 10 against 7 by fours, and 30 against 25 is 10 against 9 by threes.
  test.each([
    ["8-inch gun, explosive", 10, 33],
    ["8-inch gun, incendiary", 8, 26],
  ])("is pierced by the %s on %i or less", (weapon, target, ways) => {
    const { answers, task } = calculate("Guns", { weapon }, { ship: nova });
    const chance = answers.find(({ label }) => label.includes("pierce")).value;
    expect([targetOf(task.piercing, TABLE), chance]).toEqual([target, expect.closeTo(ways / 36, 12)]);
  });

  test("under the other ruling, the remaining Effect is rolled against the ship's BODY, and cannot succeed", () => {
    expect(armourContest(40, nova, true)).toEqual({ attack: 15, defence: 105 });
    expect(targetOf(scaled(armourContest(40, nova, true), TABLE), TABLE)).toBe(0);
  });
});

test("an impossible navigation measures its margin from the unclamped target", () => {
  const words = [{ table: "Navigation", result: "3", words: "Lost." }];
  // 7 + 2 - 10 is -1.
  const { task } = calculate("Navigation", { skill: 2, weeks: 3 }, { words });
  expect([rolled(task, [1, 1]), rolled(task, [6, 6])]).toEqual([
    ["Fails: the course is wrong. The margin is 3. Lost. It costs the ship 24 hours."],
    ["Fails: the course is wrong. The margin is 13. Lost. It costs the ship 104 hours."],
  ]);
});

test("a log saved by the first release, which rolled no dice for impossible navigations, replays as it was played", () => {
  expect(SAVED_LOG.filter(({ outcome }) => /Navigation.*impossible/.test(outcome))).toHaveLength(2);
  expect(replay(VOYAGE, SAVED_LOG).entries).toEqual(SAVED_LOG);
});

describe("the book's ramming examples, with the book's divisors, which differ from our ruling", () => {
  test("the Astronef and the pirate freighter destroy each other", () => {
    const { task } = calculate(
      "Ramming",
      { speed: 1500, angle: "overtaking", evading: true, ours: 40, theirs: 50 },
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

  test("the Martian ship is cut in two, and cannot harm the other ship", () => {
    const { task, values } = calculate(
      "Ramming",
      { speed: 100, angle: "side-on", evading: true, ours: 20, theirs: 5 },
      { other: opponent("Martian", 10, 20), words: [{ table: "Ramming", result: "C", words: "sliced" }] },
    );
    expect(task.trials).toMatchObject([
      { attack: 11, defence: 1 },
      { attack: 1, defence: 15 },
    ]);
    expect([2, 5, 6, 11, 12].map((roll) => columnFor(roll, targetOf(task.trials[0], TABLE), TABLE))).toEqual([
      ..."CCBBA",
    ]);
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
        USUAL_RULES.voyage,
      )[1].contest.attack;
    expect([returned(false), returned(true)]).toEqual([13, 15]);
  });
});

test("the book's meteor: Effect 28, 13 through the hull, 3 through the door, and stopped by the machinery", () => {
  const { values, task, odds } = calculate("A meteor", { first: "partition", second: "machinery" });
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
  expect([{ extra: 50 }, { lost: 1 }].map((values) => calculate("Overload", values, { ship }).values[0])).toEqual([
    2, 1.5,
  ]);
});

test("the Astronef has +4 on a 3 g pirate", () =>
  expect(calculate("Speed", {}, { other: opponent("Pirate", 500, 80) }).values.slice(0, 2)).toEqual([4, 11]));

test.each([
  [{}, 3],
  [{ babbage: "failed" }, 6],
  [{ babbage: "not tried" }, 4],
  [{ babbage: undefined }, 4],
  [{ familiar: true }, 2],
  [{ familiar: true, lunar: true }, 2],
  [{ hours: 23 }, 4],
  [{ weeks: 1.9 }, 5],
  [{ emergency: 3 }, 6],
  ...["failed", "jupiter", "rings", "damaged", "unserviced", "unaided"].map((key) => [{ [key]: true }, 5]),
  [{ weeks: 9 }, 10],
])("the Orion, with Superlatives and a Mk I, navigating with %j: Difficulty %i", (values, difficulty) => {
  expect(calculate("Navigation", { babbage: "made", ...values }, { ship: orion }).values[0]).toBe(difficulty);
});

test("a failed navigation gives its margin, and the referee's words for it", () => {
  const words = [
    { table: "Navigation", result: "3", words: "Lost." },
    { table: "Navigation", result: "1", words: "Late." },
  ];
  const { task } = calculate("Navigation", { skill: 6 }, { words });
  expect(
    [
      [4, 5],
      [5, 5],
    ].map((dice) => rolled(task, dice)[0]),
  ).toEqual([
    "Fails: the course is wrong. The margin is 2. Late. It costs the ship 16 hours.",
    "Fails: the course is wrong. The margin is 3. Lost. It costs the ship 24 hours.",
  ]);
});

test.each([
  [{}, 6],
  [{ acceleration: 2 }, 7],
  [{ hours: 4, overworked: true, overloaded: true, neglected: true }, 19],
])("the Nova's servicing with %j: Difficulty %i", (values, difficulty) => {
  expect(calculate("Servicing", values, { ship: nova }).values[0]).toBe(difficulty);
});

test("pushing ranges from a failure to 90% more", () => {
  const { task } = calculate("Pushing", {});
  expect(
    [
      [1, 1],
      [1, 2],
      [6, 6],
    ].map((dice) => rolled(task, dice)[0]),
  ).toEqual([
    "4.5 g: a failure, until serviced. Something gives way in the engines.",
    "5 g. The engines shriek, and will need servicing.",
    "9.5 g. The engines shriek, and will need servicing.",
  ]);
});

test.each([
  [[[1, 1], 5], 21.6],
  [[[2, 2], 5], 19.1],
  [[[2, 3]], 16.6],
  [[[4, 5]], 16.6],
  [[[5, 5], 5], 14.1],
  [[[6, 6], 5], 11.6],
])("on %j the crystals last %d months", (dice, months) => {
  expect(rolled(calculate("Crystal", {}).task, ...dice).at(-1)).toContain(`last ${months} months`);
});

test("the secret roll needs no log", () =>
  expect(inSecret(calculate("Crystal", {}).task, 1).text).toMatch(/^Rolled \d \d\..*The crystals will last/));

test("the Orion's lifeboats overheat", () => {
  expect(calculate("Lifeboats", {}, { ship: orion })).toMatchObject({
    values: [20 / 18],
    remarks: [false, expect.stringContaining("overheats")],
  });
});

test("rocks that hit are counted by column, half a die rounding up", () => {
  const { task } = calculate("Dropping", {}, { other: astronef });
  expect(rolled(task, [6, 6])).toEqual(["Fails: they fall wide."]);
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
  expect(calculate("The Ganymedan", { miles }, { ship }).values[0]).toBe(effect);
});
