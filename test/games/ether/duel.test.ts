import { agilityOf, movementPoints, openingPosition, whyNotFire } from "../../../src/games/ether/rules/battle";
import { normalHit } from "../../../src/games/ether/rules/damage";
import { DUEL } from "../../../src/games/ether/rules/duel";
import { EXAMPLE_FLYERS, EXAMPLE_GUNS, armFlyers } from "../../../src/games/ether/rules/forces";
import { exchangeFire } from "../../../src/games/ether/rules/gunnery";
import { describeVelocity, plus, stepIn } from "../../../src/games/ether/rules/hex";
import { move } from "../../../src/games/ether/rules/movement";
import { oddsBefore } from "../../../src/lib/dice/game";
import { Session } from "../../../src/lib/dice/session";
import { feed, legal, run, withheld } from "../../support/play";

const setupWith = (houseRules = {}) => ({ flyers: armFlyers(EXAMPLE_FLYERS, EXAMPLE_GUNS), houseRules });

/** Kestrel: Agility 8.6, pilot 4, size 3, hull 8, crew 12, batteries. Bulwark: 4.8, pilot 3, size 5, hull 10, armour 2, crew 20. */
function arranged(kestrel = {}, bulwark = {}, houseRules = {}) {
  const battle = openingPosition(setupWith(houseRules));
  Object.assign(battle.flyers[0], kestrel);
  Object.assign(battle.flyers[1], bulwark);
  return { battle, kestrel: battle.flyers[0], bulwark: battle.flyers[1] };
}

const moving = (battle, flyer, ...answers) => run(battle, (_, say) => move(battle, flyer, say), ...answers);
const resumed = (battle, ...answers) => run(battle, DUEL.play, ...answers);
const ORIGIN = { q: 0, r: 0 };

describe("the opening", () => {
  test("the more Agile ship is 10 hexes in front, at rest, and decides whether to fight", () => {
    const session = new Session(DUEL, setupWith(), 1);
    expect(session.state.flyers).toMatchObject([
      { at: { q: 0, r: -10 }, facing: 1, velocity: ORIGIN },
      { at: ORIGIN, facing: 1, velocity: ORIGIN },
    ]);
    expect(session.ask.who).toBe("Kestrel");
    expect(feed(session, "leave")).toMatchObject({
      ask: undefined,
      state: { end: { winner: "Blue", by: "broke off" } },
    });
  });

  test("on a tie both must agree", () => {
    const session = resumed(arranged({ etherSpeed: 0.1 + 0.7, reliability: 0 }).battle);
    expect(session.ask.who).toBe("Both sides");
    expect(feed(session, "leave").state.end.by).toBe("agreement");
  });

  test("the turn has six steps, a tie for Initiative is rolled again, and the winner chooses", () => {
    const session = resumed(arranged().battle, "fight");
    const seen = [3, 3, 2, 5, "first", "end", "end", "end", "end"].map(
      (answer) => `${session.state.step} ${session.ask.who}${(feed(session, answer), "")}`,
    );
    expect(seen).toEqual([
      "2 Red side",
      "2 Blue side",
      "2 Red side",
      "2 Blue side",
      "2 Blue side",
      "3 Bulwark",
      "4 Blue side",
      "5 Kestrel",
      "6 Red side",
    ]);
    expect(session.state).toMatchObject({ turn: 2, step: 1 });
  });

  test.each([
    [[{ ...EXAMPLE_FLYERS[0] }], [], "No flyer that can fight is on the Blue side"],
    [[...EXAMPLE_FLYERS, { ...EXAMPLE_FLYERS[0], name: " kestrel" }], [], "Two flyers are called"],
    [EXAMPLE_FLYERS, [{ ...EXAMPLE_GUNS[0], flyer: "Kestral" }], 'aboard "Kestral"'],
  ])("invalid forces are refused (%#)", (flyers, guns, message) =>
    expect(() => armFlyers(flyers, guns)).toThrow(message),
  );
});

describe("movement", () => {
  test("the source's example: 2 in direction 1, turn, 1 in direction 2, and the same drift afterwards at any facing", () => {
    const { battle, kestrel } = arranged({ at: { q: 20, r: 0 } });
    const session = moving(battle, kestrel, "thrust", "thrust", "starboard", "thrust");
    expect(legal(session)).toEqual(["end", "strike"]);
    expect(describeVelocity(kestrel.velocity)).toBe("2 in direction 1 and 1 in direction 2");
    expect(kestrel.at).toEqual({ q: 21, r: -3 });
    moving(battle, kestrel, "port", "port", "port", "end");
    expect(kestrel.at).toEqual({ q: 22, r: -6 });
  });

  test("directions 3 and 5 together cancel direction 1", () =>
    expect(describeVelocity(plus(plus(stepIn(3), stepIn(5)), stepIn(1)))).toBe("at rest"));

  test("with the switch off, thrust changes only the next drift", () => {
    const { battle, kestrel } = arranged({}, {}, { ThrustMovesAtOnce: 0 });
    moving(battle, kestrel, "thrust");
    expect(kestrel).toMatchObject({ at: { r: -10 }, velocity: { r: -1 } });
  });

  test.each([
    [1, 2, false],
    [1, 3, true],
    [2, 4, false],
    [2, 5, true],
  ])("a wake at range %i on a %i: %s", (range, die, shaken) => {
    const { battle, kestrel } = arranged({ at: { q: 0, r: -range } });
    expect(moving(battle, kestrel, "thrust", die).ask.who).toBe(shaken ? "Referee" : "Kestrel");
  });

  test("a wake follows the facing, does 1 damage, and comes once a move", () => {
    const { battle, kestrel, bulwark } = arranged({ at: { q: -2, r: 0 }, velocity: { q: 1, r: 0 }, facing: 6 });
    expect(moving(battle, kestrel, "thrust", 6, "minor", 1, "thrust").ask.topic).toBe("move");
    expect(bulwark.hullLeft).toBe(9);
  });

  test("a major wake is a critical", () => {
    const { battle, kestrel } = arranged({ at: { q: 0, r: -1 } });
    expect(moving(battle, kestrel, "thrust", 6, "major").ask.what).toBe("Critical hit, from Kestrel's wake");
  });
});

describe("ramming and boarding", () => {
  test("evasion lowers the roll and is paid for next move", () => {
    const { battle, kestrel, bulwark } = arranged({ at: ORIGIN });
    const session = moving(battle, kestrel, "ram 1");
    expect(legal(session)).toEqual(["0", "1"]);
    expect(oddsBefore(feed(session, "1").ask)[0]).toEqual({ label: "They collide", value: 0.5 });
    expect(feed(session, 4).ask).toBeUndefined();
    expect(movementPoints(bulwark)).toBe(2);
  });

  test.each([
    [5, 4, 1],
    [5, 5, 0],
    [6, 5, 1],
    [7, 1, 1],
    [9, 2, 2],
    [12, 5, 2],
    [13, 6, 2],
  ])("against Hull Size %i, a %i does %i; both spin and keep their velocity", (hullSize, die, hits) => {
    const { battle, kestrel, bulwark } = arranged({ at: { q: 0, r: 1 }, velocity: stepIn(1) }, { hullSize });
    moving(battle, kestrel, "ram 1", "0", 4, die, 2);
    expect(kestrel).toMatchObject({ hullLeft: 8 - hits, velocity: stepIn(1) });
    expect([bulwark.hullLeft, agilityOf(kestrel), agilityOf(bulwark)]).toEqual([9, 0, 0]);
  });

  test.each([
    [{ at: { q: 1, r: 0 }, propellorDestroyed: true, jetsOut: true }, 1, "they are not in the same hex"],
    [{ velocity: stepIn(2), propellorDestroyed: true, jetsOut: true }, 1, "they are not on the same vector"],
    [{ propellorDestroyed: true }, 1, "the target's steering jets work"],
    [{ jetsOut: true }, 1, "the target's propellor works"],
    [{ jetsOut: true }, 0, undefined],
    [{ propellorDestroyed: true, jetsOut: true }, 1, undefined],
  ])("boarding a flyer with %j, the switch at %i", (state, BoardingNeedsBoth, reason) => {
    const { battle, kestrel } = arranged({ at: ORIGIN }, state, { BoardingNeedsBoth });
    expect(withheld(moving(battle, kestrel), "board 1")).toBe(reason);
  });

  test("a crew with life support resists, and one without cannot", () => {
    for (const greenhouseLost of [false, true]) {
      const { battle, kestrel, bulwark } = arranged(
        { at: ORIGIN },
        { propellorDestroyed: true, jetsOut: true, greenhouseLost },
      );
      moving(battle, kestrel, "board 1", ...(greenhouseLost ? [] : ["repelled"]));
      expect(bulwark.fate).toBe(greenhouseLost ? "boarded" : undefined);
    }
  });
});

describe("the cost of a boarding", () => {
  function boarding(...answers) {
    const { battle, kestrel, bulwark } = arranged({ at: ORIGIN }, { propellorDestroyed: true, jetsOut: true });
    return { session: moving(battle, kestrel, "board 1", ...answers), kestrel, bulwark };
  }

  test("by default 12 are repelled by 20, and each side loses a quarter of 12", () => {
    const { session, kestrel, bulwark } = boarding();
    while (session.ask) feed(session, session.ask.usual);
    expect([kestrel.crewLeft, bulwark.crewLeft, bulwark.fate]).toEqual([9, 17, undefined]);
    expect(session.entries.at(-1).outcome).toBe("3 (house default). Kestrel loses 3 of its crew, and has 9.");
  });

  test("is set by the referee, but one boarder must survive to take the ship", () => {
    const { session, kestrel, bulwark } = boarding("taken with losses");
    expect(() => feed(session, "12")).toThrow("not allowed");
    expect(feed(session, "11", "20").ask).toBeUndefined();
    expect([kestrel.crewLeft, bulwark.crewLeft, bulwark.fate]).toEqual([1, 0, "boarded"]);
  });

  test("can be the boarders' whole crew", () =>
    expect(boarding("repelled with losses", "0", "12", "out").kestrel.fate).toBe("crew"));
});

describe("fire", () => {
  const firing = (battle, ...answers) => run(battle, (_, say) => exchangeFire(battle, "Red", say), ...answers);

  test("each gun that cannot fire says why", () => {
    const reasons = (kestrel) =>
      firing(arranged(kestrel).battle)
        .ask.moves()
        .map((each) => each.withheld);
    expect(reasons({ at: { q: 0, r: -6 } })).toEqual([
      "the target is outside its arc",
      undefined,
      "it cannot harm an enclosed flyer",
      undefined,
    ]);
    expect(reasons({ at: { q: 0, r: -7 }, facing: 4 }).slice(0, 2)).toEqual([undefined, "the target is out of range"]);
  });

  test.each([
    [3, 2, 10],
    [3, 3, 8],
    [4, 4, 10],
    [4, 5, 8],
  ])("at range %i a %i leaves %i hull", (range, die, hull) => {
    const { battle, bulwark } = arranged({ at: { q: 0, r: -range } }, { facing: 4 });
    expect(firing(battle, "1", die, ...(hull < 10 ? [1] : [])).ask).toBeUndefined();
    expect(bulwark.hullLeft).toBe(hull);
  });

  test("each hit's location names the ship and the gun", () => {
    const session = firing(arranged({ at: { q: 0, r: -3 } }).battle, "1", 6, "0", 6, 6, [4, 5], 1);
    expect(session.entries.slice(-3).map(({ who, what }) => `${who}: ${what}`)).toEqual([
      "Bulwark: Hit location, from Kestrel's Stern chaser",
      "Bulwark: Critical hit, from Kestrel's Stern chaser",
      "Kestrel: Hit location, from Bulwark's Heavy gun",
    ]);
  });

  test("the reply is simultaneous, and a gun fires once a turn", () => {
    const { battle, kestrel, bulwark } = arranged({ at: { q: 0, r: -3 }, hullLeft: 3 }, { hullLeft: 2 });
    firing(battle, "1", 6, "0", 6, 1, "out", 1, "out");
    expect([kestrel.fate, bulwark.fate]).toEqual(["hull", "hull"]);
    expect(whyNotFire(battle, kestrel, kestrel.guns[1], bulwark)).toBe("it has fired this turn");
  });
});

describe("the damage tables", () => {
  const AHEAD = { q: 0, r: -3 };
  function struck(answers, { penetrates = true, from = AHEAD, houseRules, ...state } = {}) {
    const { battle, bulwark } = arranged({}, state, houseRules);
    const before = structuredClone(bulwark);
    expect(
      run(battle, (_, say) => normalHit(battle, { target: bulwark, from, damage: 2, penetrates }, say), ...answers).ask,
    ).toBeUndefined();
    const changed = Object.fromEntries(
      Object.entries(bulwark).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key])),
    );
    return { battle, bulwark, changed };
  }

  test.each([
    ["1: hull", [1], { hullLeft: 8 }, true],
    ["2: hull", [2], { hullLeft: 8 }, true],
    ["3: cabin", [3, 5], { crewLeft: 18 }, true],
    ["4: cabin, officers", [4, 6], { crewLeft: 18, officersHit: 2 }, true],
    [
      "5: gun",
      [5],
      {
        guns: [
          expect.objectContaining({ wrecked: true }),
          expect.objectContaining({ wrecked: false }),
          expect.objectContaining({ wrecked: false }),
        ],
      },
      false,
    ],
    ["critical 2: spinning", [6, [1, 1]], { spinsUntil: 1 }, false],
    ["critical 3: boiler destroyed", [6, [1, 2]], { boilerDestroyed: true, airUntil: 4 }, false],
    ["critical 4: magazine", [6, [2, 2], "blast"], { hullLeft: 6 }, false],
    ["critical 4: magazine, lost", [6, [2, 2], "lost"], { fate: "magazine" }, false],
    ["critical 5: bridge", [6, [2, 3], "helm"], { helmOut: true }, false],
    ["critical 6: greenhouse", [6, [3, 3]], { greenhouseLost: true, airUntil: 61 }, false],
    ["critical 7: solar boiler", [6, [3, 4]], { powerBackIn: 2 }, false],
    ["critical 8: propellor", [6, [4, 4]], { propellorDamage: 2 }, true],
    ["critical 9: airscrew", [6, [4, 5]], { airscrewDamage: 2 }, false],
    ["critical 10: jets", [6, [5, 5]], { jetsOut: true }, true],
    ["critical 11: propellor destroyed", [6, [5, 6]], { propellorDestroyed: true }, true],
    ["critical 12: spinning", [6, [6, 6]], { spinsUntil: 1 }, false],
  ])("%s", (_, answers, effect, armourProtects) => {
    expect(struck(answers).changed).toEqual(effect);
    const unpierced = armourProtects ? answers.slice(0, answers[0] === 6 ? 2 : 1) : answers;
    expect(struck(unpierced, { penetrates: false }).changed).toEqual(armourProtects ? {} : effect);
  });

  test("a gun hit with no gun facing is a hull hit", () =>
    expect(struck([5], { from: { q: 0, r: 3 } }).changed).toEqual({ hullLeft: 8 }));

  test("propellor hits add up, and Agility and points stop at 0", () => {
    const { bulwark } = struck([6, [4, 4]], { propellorDamage: 3 });
    expect([agilityOf(bulwark), movementPoints(bulwark)]).toEqual([0, 0]);
  });

  const QUIET_TURN = [6, 1, "first", "end", "end", "end", "end"];

  test("after a boiler hit a flyer can turn but not thrust, and has no Agility until it moves next turn", () => {
    const { battle, bulwark } = struck([6, [3, 4]]);
    const session = resumed(battle, "fight", ...QUIET_TURN.slice(0, 5));
    expect(legal(session)).toEqual(["port", "starboard", "end", "strike"]);
    expect(agilityOf((feed(session, "end", "end"), bulwark))).toBe(0);
    expect(legal(feed(session, "fight", ...QUIET_TURN.slice(0, 5)))).toContain("thrust");
    expect(agilityOf(bulwark)).toBe(4.8);
  });

  test("without a boiler a flyer turns once, fires each gun once, and is lost without batteries", () => {
    const { battle, bulwark } = struck([6, [1, 2]], { at: { q: 0, r: -3 }, facing: 2 });
    const session = resumed(battle, "fight", ...QUIET_TURN.slice(0, 5), "port", "end", "0", 1);
    feed(session, "fight", ...QUIET_TURN.slice(0, 5));
    expect(legal(session)).toEqual(["end", "strike"]);
    expect(withheld(feed(session, "end"), "0")).toBe("it cannot reload without power");
    feed(session, "end", "fight", ...QUIET_TURN, "fight", ...QUIET_TURN);
    expect([bulwark.fate, battle.turn]).toEqual(["air", 4]);
  });

  test("a spin ends with the turn at a rolled facing", () => {
    const { battle, bulwark } = struck([6, [1, 1]]);
    resumed(battle, "fight", ...QUIET_TURN, 5);
    expect([bulwark.facing, agilityOf(bulwark), battle.turn]).toEqual([5, 4.8, 2]);
  });

  test("with the jets out a flyer spins until a 1 or 2 repairs them", () => {
    const { battle, bulwark } = struck([6, [1, 1]], { jetsOut: true });
    const session = resumed(battle, 3, "fight", ...QUIET_TURN);
    expect(agilityOf(bulwark)).toBe(0);
    feed(session, 2, 4);
    expect(bulwark).toMatchObject({ jetsOut: false, facing: 4, spinsUntil: undefined });
  });

  test("the air lasts an hour", () => {
    const { battle, bulwark } = struck([6, [3, 3]]);
    const session = resumed(battle);
    while (session.ask) feed(session, "fight", ...QUIET_TURN);
    expect([bulwark.fate, battle.turn]).toEqual(["air", 61]);
  });
});
