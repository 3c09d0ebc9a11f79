import { VOYAGE } from "../../../src/features/encounters/rules/game";
import { woundColumns } from "../../../src/features/encounters/rules/wounds";
import { replay } from "../../../src/lib/dice/replay";
import { Session } from "../../../src/lib/dice/session";
import { everyRoll, feed, total } from "../../support/play";
import { astronef, calculate, happened, nova, opponent, orion, played, rolled } from "../../support/voyage";

const pirate = { ...opponent("Pirate", 500, 80), crew: [{ name: "Black Jack", body: 5, wounds: 0 }] };
const shot = (weapon, values, ships) => calculate("Guns", { weapon, ...values }, { other: pirate, ...ships });
const [HIT, MISS] = [
  [1, 1],
  [6, 6],
];

/** The chance of each ending, by playing the task with every total that each roll can have. */
function byEveryRoll(task, endingOf, dice = [], chance = 1, odds = {}) {
  const { ask, state } = feed(new Session(VOYAGE, { houseRules: {} }, 0), task, ...dice);
  if (ask.type !== "roll") {
    const ending = endingOf(state.results[0].events.map(({ event }) => event).join(" "));
    odds[ending] = (odds[ending] ?? 0) + chance;
    return odds;
  }
  const rolls = everyRoll(ask.dice);
  for (const sum of new Set(rolls.map(total))) {
    const ways = rolls.filter((roll) => total(roll) === sum);
    byEveryRoll(task, endingOf, [...dice, ways[0]], (chance * ways.length) / rolls.length, odds);
  }
  return odds;
}

const asRecord = (bars) => Object.fromEntries(bars.map(({ label, value }) => [label, expect.closeTo(value, 12)]));

test.each([
  ["Pneumatic cannon, explosive", astronef, orion, 10],
  ["Pneumatic cannon, explosive", astronef, nova, 0],
  ["8-inch gun, explosive", nova, nova, 15],
  ["Torpedo", nova, orion, 10],
  ["Elephant gun, explosive", astronef, orion, 0],
])("%s has the right Effect left after the plating (%#)", (weapon, ship, other, left) =>
  expect(shot(weapon, {}, { ship, other }).answers.find(({ id }) => id === "EFFECTLEFT").value).toBe(left),
);

test("an attack rolls to hit, to penetrate and to wound in one task, and uses the round", () => {
  // Gunnery 6, and 4 for the ship's speed, against 6. Then 25 less 15 against BODY 5: 11 or less, and 6 is column B.
  const { task } = shot("Pneumatic cannon, explosive", { victim: "Black Jack" });
  const { entries, state } = played(task, [5, 6], [3, 3]);
  expect(entries.slice(1).map(({ what, modifiers, outcome }) => [what, modifiers, outcome])).toEqual([
    ["Astronef attacks Pirate with a cannon shell", "", ""],
    [
      "To hit Pirate",
      "10 against 6: 11 or less",
      "Succeeds: it strikes. It tears through the plating, and reaches the inside with Effect 10.",
    ],
    ["Effect 10 against BODY 5", "10 against 5: 11 or less", "Column B: Black Jack is critically hurt."],
  ]);
  expect(state.results[0].events).toMatchObject([
    { who: "Astronef", change: { pneumaticCannon: -1 } },
    { who: "Pirate", change: { hullDamage: 1 } },
    { who: "Black Jack", isPerson: true, change: { wounds: 4 } },
  ]);
  expect(replay(VOYAGE, entries).state).toEqual(state);
  expect(happened(task, MISS)).toEqual([
    {
      who: "Astronef",
      event: "Astronef aims a cannon shell at Pirate, and misses.",
      change: { pneumaticCannon: -1 },
    },
  ]);
});

test("an incendiary that the plating stops either burns through or burns out, and never both", () => {
  const { task } = shot("Pneumatic cannon, incendiary");
  const struck = (depth, rounds) => happened(task, HIT, depth, rounds)[1];
  expect(struck(1, 3)).toEqual({
    who: "Pirate",
    event: expect.stringMatching(/the fire clings\. It burns out, with 0\.25 inches of plating still intact\.$/),
  });
  expect(struck(2, 2)).toMatchObject({ event: expect.stringContaining("burns through"), change: { hullDamage: 1 } });
  expect(rolled(task, HIT, 5, 3).slice(1)).toEqual([
    "2.5 inches of steel a round.",
    "For 1.5 rounds, so 3.75 inches in all. It burns through 1 inch of plating, and starts a fire inside.",
  ]);
});

test("a Gatling jams on a failed luck roll, and otherwise has the wounds that are typed", () => {
  const { task } = shot("Powered Gatling gun", { effect: 20, wounds: "A:F B:I C:C/K", isSure: true }, { ship: nova });
  expect(happened(task, [4, 4])).toEqual([{ who: "HMS Nova", event: expect.stringContaining("jams") }]);
  // 5 against 4 is 8 or less, so 4 is column C.
  expect(rolled(task, [3, 4], [2, 2], [4, 5]).slice(1)).toEqual([
    "Column C: Someone is critically hurt, or killed.",
    "Someone is critically hurt.",
  ]);
  expect(["f i c/k", "F I", "X I C"].map(woundColumns)).toEqual([
    { A: ["F"], B: ["I"], C: ["C", "K"] },
    undefined,
    undefined,
  ]);
});

test("an elephant gun has Effect 9 against someone in the open", () => {
  const { task } = shot("Elephant gun", { isOutside: true, isSure: true });
  expect(played(task, [1, 2]).entries.at(-1)).toMatchObject({
    what: "Effect 9 against BODY 4",
    outcome: "Column C: Someone is killed.",
  });
});

test.each([
  ["Pneumatic cannon, incendiary", astronef, pirate, {}],
  ["8-inch gun, incendiary", nova, nova, {}],
  ["Powered Gatling gun", nova, pirate, { effect: 11 }],
])("the odds of the whole attack with the %s match a count of every roll", (weapon, ship, other, values) => {
  const { task, odds } = shot(weapon, { victim: "nobody", ...values }, { ship, other });
  const ENDINGS = [
    [/jams/, "It jams"],
    [/misses/, "It misses"],
    [/tears/, "It penetrates"],
    [/burns through/, "It burns through"],
    [/./, "The plating holds"],
  ];
  expect(byEveryRoll(task, (message) => ENDINGS.find(([words]) => words.test(message))[1])).toEqual(
    asRecord(odds[0].of),
  );
});

test("the odds of a wound match a count of every roll", () => {
  const { task, odds } = shot("Maxim gun", { effect: 6, wounds: "B/KO KO/I C/K", isOutside: true, isSure: true });
  const wound = (message) => /Someone is (.*) by/.exec(message)[1].replace(/^./, (first) => first.toUpperCase());
  expect(byEveryRoll(task, wound)).toEqual(asRecord(odds[1].of));
});

test.each([
  ["8-inch gun, explosive", {}, astronef, "Astronef has no 8-inch gun."],
  [
    "Pneumatic cannon, explosive",
    { isVacuum: true },
    astronef,
    "The ship dates from 1900, and this gun has no vacuum seal until 1909.",
  ],
  ["Powered Gatling gun", { isVacuum: true }, nova, "It can never fire through a vacuum seal."],
  ["Maxim gun", {}, { ...astronef, condition: { workingPairs: 1, maximGuns: 0 } }, "Astronef has no Maxim bursts."],
])("the %s is not fired when firing is impossible (%#)", (weapon, values, ship, why) => {
  const { task, refusal } = shot(weapon, values, { ship });
  expect([task, refusal]).toEqual([undefined, why]);
});

test("dropped bombs are used up, and a hit then rolls for damage", () => {
  const { task } = calculate("Dropping", { bombs: 3, victim: "nobody", skill: 12 }, { ship: nova, other: pirate });
  expect(happened(task, HIT)).toMatchObject([{ change: { bombs: -3 } }, { change: { hullDamage: 1 } }]);
});

test("a ram's rows have its speed and angle, and its worst result wrecks the ship", () => {
  const { task } = calculate("Ramming", { speed: 1500, angle: "overtaking", ours: 40, theirs: 50 }, { other: pirate });
  const { entries, state } = played(task, [2, 2], [4, 5], [4, 4]);
  for (const { what } of entries.slice(1)) expect(what).toContain("overtaking at 1,500 mph");
  expect(state.results[0].events).toMatchObject([
    { who: "Pirate", isWrecked: true },
    { who: "Astronef", change: { hullDamage: 1 } },
  ]);
});

test("a landing is 1D6 hits of Effect 2D6, each with its own split wound", () => {
  const ship = { ...orion, crew: [{ name: "Zaidie", body: 3, wounds: 0 }] };
  const { task, odds } = calculate("Landing", { victim: "Zaidie" }, { ship });
  // Effect 4 needs 8: B, and then its second. Effect 2 needs 6: A, and then its first.
  expect(happened(task, 2, [2, 2], [3, 3], [1, 1], [1, 1], [4, 4], [6, 6])).toEqual([
    {
      who: "Zaidie",
      isPerson: true,
      event: "Zaidie is injured in the lifeboat's landing, after 2 hits.",
      change: { wounds: 2 },
    },
  ]);
  // A hit kills on half the target or less, and then on the target or less.
  const share = (most) => everyRoll(2).filter((roll) => total(roll) <= most).length / 36;
  const targets = everyRoll(2).map((roll) => Math.min(11, 7 + total(roll) - 3));
  const kills = total(targets.map((target) => share(target / 2) * share(target))) / 36;
  const lives = total([1, 2, 3, 4, 5, 6].map((hits) => (1 - kills) ** hits)) / 6;
  expect(odds[0].of.at(-1)).toEqual({ label: "Killed", value: expect.closeTo(1 - lives, 12) });
  expect(total(odds[0].of.map(({ value }) => value))).toBeCloseTo(1, 12);
});
