import fc from "fast-check";
import { backgroundWarnings, startingMoney, TRAITS } from "../../../src/games/prism/rules/background";
import { USUAL_RULES } from "../../../src/games/prism/rules/constants";
import {
  CHARACTER_STATS,
  characterStat,
  creatureStat,
  prismAttacks,
  taskModifier,
} from "../../../src/games/prism/rules/conversion";
import {
  appraise,
  bestImprovement,
  combinationSkill,
  experimentationNeeded,
  nextRoyaltyStep,
  patentIncome,
} from "../../../src/games/prism/rules/invention";
import { pounds } from "../../../src/lib/text/words";

const ENGINE = { research: 10, success: -1, theory: 11, effort: 19, base: 6, adjustment: 0 };
const shortfalls = (...given) => appraise(...given).stages.map(({ shortfall }) => shortfall);

describe("Otto's engine", () => {
  test("by the rule he needs 4 and takes 2 weeks", () => {
    expect(appraise(ENGINE, 12, true)).toMatchObject({
      misc: -14,
      quality: 5,
      needed: 4,
      weeks: 2,
      stuckAt: undefined,
      royalty: 6,
    });
  });

  test("by the source's example, which differs from the ruling, he needs 9 and takes 7", () => {
    expect(appraise(ENGINE, 12, false)).toMatchObject({ needed: 9, weeks: 7 });
  });

  test("each stage says how far short he falls, and there is no royalty until all pass", () => {
    expect(shortfalls({ ...ENGINE, theory: 7, effort: 14 }, 2, true)).toEqual([3, 1, 2]);
    expect(shortfalls({ ...ENGINE, theory: 10, effort: 15 }, 4, true)).toEqual([0, 0, 0]);
    expect(appraise(ENGINE, 3, true)).toMatchObject({ stuckAt: "Experimentation", weeks: undefined, royalty: 0 });
  });

  test("a collaborator makes up the shortfall", () =>
    expect(appraise({ ...ENGINE, collaborator: 5 }, 3, true)).toMatchObject({ stuckAt: undefined, weeks: 9 }));
});

test.each([
  [3, 2],
  [5, 3],
  [6, 3],
])("half a research requirement of %i is %i", (research, needed) =>
  expect(experimentationNeeded(research, 0, true)).toBe(needed),
);

test.each([
  [1, 6, 6],
  [5, 6, 6],
  [6, 7, 11],
  [10, 7, 11],
  [11, 8, 16],
  [20, 9, 21],
  [21, 10, 26],
])("at skill %i his royalty is £%i, and next rises at %i", (skill, royalty, next) => {
  expect([patentIncome(6, skill), nextRoyaltyStep(skill)]).toEqual([royalty, next]);
});

test.each([
  [[5, 13], 4],
  [[5, 5], 3],
  [[5, 6], 3],
  [[5, 10], 3],
  [[5, 11], 4],
  [[5, 20], 4],
  [[5, 21], 5],
  [[21, 21], 21],
  [[2, 2, 2], -2],
])("components %j combine at %i", (skills, effective) => {
  expect(combinationSkill(skills)).toBe(effective);
});

test("the best improvement raises the combination, and no fewer points could", () => {
  const spendings = (count, points) =>
    count === 1
      ? [[points]]
      : [...Array(points + 1).keys()].flatMap((first) =>
          spendings(count - 1, points - first).map((rest) => [first, ...rest]),
        );
  fc.assert(
    fc.property(fc.array(fc.constantFrom(1, 5, 9, 10, 11, 19, 20, 21), { minLength: 2, maxLength: 4 }), (skills) => {
      const { components, to, points } = bestImprovement(skills);
      const raises = (better) => combinationSkill(better) > combinationSkill(skills);
      expect(raises(skills.map((skill, index) => (components.includes(index) ? to : skill)))).toBe(true);
      expect(
        spendings(skills.length, points - 1).some((spent) =>
          raises(skills.map((skill, index) => skill + spent[index])),
        ),
      ).toBe(false);
    }),
  );
});

test("starting money doubles with every 5 points of wealth", () => {
  expect([-20, -15, -10, -5, 0, 5, 10, 15, 20].map((points) => startingMoney(points, USUAL_RULES)).map(pounds)).toEqual(
    ["£22", "£44", "£88", "£175", "£350", "£700", "£1,400", "£2,800", "£5,600"],
  );
});

test.each([
  [{}, [], []],
  [{ socialLevel: "Gentry", order: "Companion", income: 5, wealth: 20 }, [TRAITS[0]], []],
  [{ socialLevel: "Gentry" }, [TRAITS[2]], ["above Middle Class"]],
  [{ socialLevel: "Royal Family", wealth: 25 }, [], ["Royal Family", "referee's consent"]],
  [
    { order: "Companion", income: 1, authority: 60, criminal: -40 },
    [],
    ["orders", "Unearned", "brigadier", "criminal"],
  ],
])("a background of %j warns about the source's restrictions", (changes, traits, words) => {
  const background = {
    socialLevel: "Middle Class",
    order: "none",
    wealth: 0,
    income: 0,
    authority: 0,
    criminal: 0,
    ...changes,
  };
  expect(backgroundWarnings(background, traits)).toEqual(words.map((word) => expect.stringContaining(word)));
});

test("every stat of a character is converted", () => {
  const attributes = { Strength: 1, Agility: 2, Endurance: 3, Intellect: 5, Charisma: 6 };
  const stats = Object.fromEntries(
    Object.entries(CHARACTER_STATS).map(([stat, { from }]) => [
      stat,
      characterStat(stat, attributes[from], USUAL_RULES),
    ]),
  );
  expect(stats).toEqual({
    S: -5,
    E: -1,
    D: -3,
    Q: -3,
    I: 3,
    R: 3,
    W: 5,
    Hp: 50,
    LC: -60,
    CC: -20,
    MV: 85,
    DB: -3,
    Delay: 36,
  });
});

// The source prints only the result. These are the Space: 1889 stats that it implies.
test("the steppe tiger", () => {
  expect([
    creatureStat("MV", 50, USUAL_RULES),
    creatureStat("Hp", 10, USUAL_RULES),
    prismAttacks("Teeth (2, 4, 0, 1) and claws(3,3,0,2)"),
  ]).toEqual([250, 150, "80SBite(x2)/60SClaw(x3)"]);
});

test("an attack's type is mapped once, and its size follows its wound dice", () => {
  expect(prismAttacks("Coils (1,2,0,3); Crush (1,1,-,4); Tail (1,3,1,6)")).toBe(
    "40MCrush(x1)/20LTrample(x1)/60HBash(x1)",
  );
});

test.each(["Teeth (2,4,1)", "Teeth (2,4,0,1) and a nasty look", "Teeth (2,4,0,7)"])("%s is not guessed", (attacks) =>
  expect(() => prismAttacks(attacks)).toThrow("attacks"),
);

test.each([
  ["easy", 4],
  ["moderate", 0],
  ["difficult", -4],
  ["formidable", -8],
  ["impossible", -12],
  [12, -4],
  [5, 3],
])("a task of %s gives %i", (task, modifier) => {
  expect(taskModifier(task, USUAL_RULES)).toBe(modifier);
});
