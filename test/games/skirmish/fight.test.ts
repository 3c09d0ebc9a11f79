import { defencesOf } from "../../../src/games/skirmish/calculations";
import { defenceBonus, planAttack, SITUATION_FIELDS, woundsDone } from "../../../src/games/skirmish/rules/attack";
import { rulesWith, USUAL_RULES } from "../../../src/games/skirmish/rules/constants";
import { FIGHT } from "../../../src/games/skirmish/rules/fight";
import { hitOdds, woundOdds } from "../../../src/games/skirmish/rules/odds";
import { enemiesOf } from "../../../src/games/skirmish/rules/sides";
import { meanOf, totalsOf } from "../../../src/lib/dice/odds";
import { replay } from "../../../src/lib/dice/replay";
import { Session } from "../../../src/lib/dice/session";
import { fill } from "../../../src/lib/fields/kinds";
import { exampleFight, fightSetup } from "../../support/fight";
import { everyRoll, feed, shareOf, total } from "../../support/play";

const {
  people: [mccoy, martian, verne, lizard],
  weapons: [, rifle, , spear],
} = exampleFight();
const situation = (given) => fill(SITUATION_FIELDS, (key) => ({ yards: 15, ...given })[key]);
const fight = (houseRules) => new Session(FIGHT, fightSetup(houseRules), 0);
const SHOT = { attacker: 0, target: 1, weapon: 0, situation: situation({}) };
const EIGHTEEN = [3, 3, 3, 3, 3, 3];

test("Verne's dodge: 10 against Easy adds 6", () => {
  const session = feed(
    fight(),
    { attacker: 3, target: 2, weapon: 2, situation: situation({ defence: "dodge", dodgeDifficulty: "easy" }) },
    [3, 3, 4],
  );
  expect([session.entries.at(-1).outcome, session.ask.modifiers]).toEqual(["Adds 6.", "Difficulty 14"]);
});

test("McCoy's shot does 3 wounds, the Martian saves one, and may then only defend", () => {
  const session = feed(fight(), SHOT, EIGHTEEN);
  expect([session.entries.at(-1).outcome, session.ask.dice]).toEqual(["A hit, for 3 wounds.", 3]);
  expect(feed(session, [1, 3, 5]).state.people[1].wounds).toBe(2);
  const reply = { attacker: 1, target: 0, weapon: 4, situation: situation({ yards: 1 }) };
  expect(() => feed(replay(FIGHT, session.entries), reply)).toThrow("may only dodge or block");
  expect(feed(session, { nextTurn: true }, reply).ask.what).toBe("Attack");
});

test.each([
  [1, true],
  [0, false],
])("with the switch at %i, a hit with every wound saved pins: %s", (SavedHitPins, pinned) => {
  expect(feed(fight({ SavedHitPins }), SHOT, EIGHTEEN, [1, 1, 1]).state.people[1]).toMatchObject({ wounds: 0, pinned });
});

test("wounds add up to the limit, and a turn has four shots", () => {
  const session = fight();
  for (let shot = 0; shot < 4; shot++) feed(session, SHOT, [1, 1, 1, 1, 2, 2], 6);
  expect(session.entries.at(-1).outcome).toContain("is down");
  expect(() => feed(session, SHOT)).toThrow("all 4 actions");
});

test("a failed dodge adds nothing and costs an action", () => {
  const session = feed(fight(), { ...SHOT, situation: situation({ defence: "dodge" }) }, [1, 1, 1, 1]);
  expect([session.ask.modifiers, session.state.people[1].actionsUsed]).toEqual(["Difficulty 8", 1]);
});

test.each([
  [{ yards: 15 }, 8],
  [{ yards: 16 }, 12],
  [{ yards: 45 }, 16],
  [{ yards: 60 }, 20],
  [{ yards: 10, multiple: true, cover: "light" }, 5],
  [{ targetPace: "charging" }, 7],
  [{ airborne: true, mounted: true }, 10],
  [{ cover: "medium" }, 10],
  [{ cover: "heavy" }, 11],
  [{ multiple: true }, 9],
  [{ pace: "walking" }, 9],
  [{ pace: "running", targetPace: "running" }, 12],
  [{ targetPace: "walking" }, 9],
  [{ targetPace: "running", defence: "dodge" }, 8],
])("a revolver shot with %j has difficulty %i", (given, difficulty) =>
  expect(planAttack(mccoy, martian, situation(given), USUAL_RULES).difficulty).toBe(difficulty),
);

test.each([
  ["a close shot uses Close Combat", mccoy, martian, { yards: 10 }, { dice: 2, difficulty: 4, save: 1 }],
  ["a weak hand adds what it lacks", { ...mccoy, strength: 1 }, martian, {}, { difficulty: 10 }],
  ["a spear uses Throwing", { ...martian, weapon: spear }, lizard, {}, { dice: 2, difficulty: 12, save: 4 }],
  ["armour is no use against a modern rifle", { ...mccoy, weapon: rifle }, lizard, {}, { save: 2 }],
  [
    "a sword adds its hit dice, ignores cover, and cannot be saved without armour",
    martian,
    verne,
    { yards: 1, cover: "heavy", defence: "block" },
    { dice: 5, difficulty: 4, highestSave: -1, defenceDice: 2 },
  ],
  [
    "a fist lacks reach, and is saved by End and Str",
    verne,
    martian,
    { yards: 1, defence: "block" },
    { dice: 2, difficulty: 6, save: 2, defenceDice: 3 + 2 + 1 + 2 },
  ],
  ["a shield alone is skill and six dice", verne, martian, { yards: 1, defence: "shield alone" }, { defenceDice: 9 }],
])("%s", (_, attacker, target, given, expected) =>
  expect(planAttack(attacker, target, situation(given), USUAL_RULES)).toMatchObject(expected),
);

test("the switches and the house default are followed", () => {
  const rules = rulesWith({ ShieldAddsSkill: 0, SaveStrictlyUnder: 0, UnarmedWounds: 2 });
  expect(planAttack(verne, martian, situation({ yards: 1, defence: "shield alone" }), rules)).toMatchObject({
    defenceDice: 6,
    highestSave: 2,
    wounds: 2,
  });
});

test.each([
  [mccoy, { yards: 61 }, "cannot reach"],
  [martian, {}, "within 10 yards"],
  [mccoy, { defence: "block" }, "not blocked"],
  [martian, { yards: 1, defence: "shield alone" }, "no shield"],
])("an impossible attack says why (%#)", (attacker, given, words) => {
  expect(() => planAttack(attacker, verne, situation(given), USUAL_RULES)).toThrow(words);
});

test.each([
  [0, 0],
  [1, 0],
  [2, 8],
])("the odds against %i defence dice at difficulty %i match plain enumeration", (defenceDice, dodgeDifficulty) => {
  const attack = { dice: 2, difficulty: 4, wounds: 1, pointsAWound: 4, highestSave: 2, defenceDice, dodgeDifficulty };
  // Two dice do at most 3 wounds here, so three more cover the saves.
  const cases = everyRoll(2 + defenceDice + 3).map((dice) => {
    const margin = total(dice.slice(0, 2)) - 4 - Math.max(0, total(dice.slice(2, -3)) - dodgeDifficulty);
    return {
      hit: margin >= 0,
      taken:
        margin < 0
          ? 0
          : dice
              .slice(-3)
              .slice(0, 1 + (margin >> 2))
              .filter((die) => die > 2).length,
    };
  });
  expect(hitOdds(attack)).toBeCloseTo(
    shareOf(cases, ({ hit }) => hit),
    12,
  );
  for (const wounds of [0, 1, 2, 3])
    expect(woundOdds(attack)[wounds] ?? 0).toBeCloseTo(
      shareOf(cases, ({ taken }) => taken === wounds),
      12,
    );
});

test.each([
  { dice: 200, difficulty: 1, wounds: 1, highestSave: 3, defenceDice: 200, dodgeDifficulty: 1 },
  { dice: 40, difficulty: 150, wounds: 100, highestSave: 5, defenceDice: 9, dodgeDifficulty: 30 },
  { dice: 2, difficulty: 10_000, wounds: 0, highestSave: 0, defenceDice: 0, dodgeDifficulty: 0 },
  { dice: 0, difficulty: 0, wounds: 2, highestSave: 1, defenceDice: 1, dodgeDifficulty: 3 },
])("the odds of $dice dice against $defenceDice match a count of every pair of totals", (params) => {
  const attack = { ...params, pointsAWound: 4 };
  let [hits, wounds] = [0, 0];
  const totals = totalsOf(attack.dice);
  totalsOf(attack.defenceDice).forEach((defenceChance, defence) => {
    const against = attack.difficulty + defenceBonus(defence, attack.dodgeDifficulty);
    totals.forEach((chance, total) => {
      hits += total >= against ? chance * defenceChance : 0;
      wounds += woundsDone(total, against, attack.wounds, 4) * chance * defenceChance;
    });
  });
  expect([hitOdds(attack), total(woundOdds(attack)), meanOf(woundOdds(attack))]).toEqual(
    [hits, 1, wounds * (1 - attack.highestSave / 6)].map((number) => expect.closeTo(number, 9)),
  );
});

test("a swordsman does better to block, and a clumsy runner not to dodge", () => {
  expect(
    defencesOf(martian, { ...martian, shield: false }, situation({ yards: 1 }), USUAL_RULES).map(
      ({ defence }) => defence,
    ),
  ).toEqual(["block", "dodge", "none"]);
  expect(
    defencesOf(mccoy, { ...verne, agility: 1 }, situation({ targetPace: "running" }), USUAL_RULES)[0].defence,
  ).toBe("none");
});

test("an attacker's enemies are never allies, and those who are standing come first", () => {
  const people = [
    ["Us", 0],
    ["Them", 9],
    ["us", 0],
    ["Them", 0],
    [undefined, 9],
  ].map(([side, wounds]) => ({ side, wounds, woundLimit: 4 }));
  expect(enemiesOf(people, 0)).toEqual([3, 1, 4]);
  expect(enemiesOf(people.slice(0, 3), 2)).toEqual([1]);
});
