import { openingPosition } from "../../../src/games/ether/rules/battle";
import { coursesOf } from "../../../src/games/ether/rules/courses";
import { DUEL } from "../../../src/games/ether/rules/duel";
import { EXAMPLE_FLYERS, EXAMPLE_GUNS, armFlyers } from "../../../src/games/ether/rules/forces";
import { move } from "../../../src/games/ether/rules/movement";
import { flying, shortcutsFor } from "../../../src/games/ether/rules/shortcuts";
import { give, lastPressIn, rollAll } from "../../../src/lib/dice/press";
import { replay } from "../../../src/lib/dice/replay";
import { Session } from "../../../src/lib/dice/session";
import { feed, legal, run } from "../../support/play";
import { courseOfEvents, nextClick, nextStep } from "../../support/quickPlay";

const flyers = armFlyers(EXAMPLE_FLYERS, EXAMPLE_GUNS);
const duel = (seed, houseRules = {}, fighting = flyers) => new Session(DUEL, { flyers: fighting, houseRules }, seed);
const pressing = (session, label) =>
  give(session, shortcutsFor(session.state, session.ask).find((each) => each.label === label).press);
const lastPress = ({ entries }) => entries.slice(lastPressIn(entries)).map(({ move }) => move);
const RED_FIRST = ["fight", 6, 1, "first"];

describe("the simple pilot's duels", () => {
  const played = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((seed) => {
    const [slow, quick] = [duel(seed), duel(seed)];
    while (slow.ask) slow.answer(nextStep(slow));
    const turnOfEachClick = [];
    while (quick.ask) {
      turnOfEachClick.push(quick.state.turn);
      give(quick, nextClick(quick).given);
    }
    return { seed, slow, quick, turnOfEachClick };
  });

  test.each(played)("seed $seed: the same duel takes at most half as many clicks as it has steps", (duel) => {
    expect(courseOfEvents(duel.quick)).toEqual(courseOfEvents(duel.slow));
    expect(duel.turnOfEachClick.length).toBeLessThanOrEqual((duel.slow.entries.length - 1) / 2);
  });

  test("a turn in which only Initiative is rolled takes at most 4 clicks", () => {
    const clicks = played.flatMap(({ quick, turnOfEachClick }) => {
      const eventful = quick.entries.filter(({ dice, what }) => dice && what !== "Initiative").map(({ turn }) => turn);
      const quiet = turnOfEachClick.filter((turn) => !eventful.includes(turn));
      return [...new Set(quiet)].map((turn) => quiet.filter((each) => each === turn).length);
    });
    expect(Math.max(...clicks)).toBe(4);
  });

  test.each(played)("seed $seed: the log replays, and no row is empty", ({ quick }) => {
    expect(courseOfEvents(replay(DUEL, quick.entries))).toEqual(courseOfEvents(quick));
    expect(quick.entries.filter(({ outcome }) => !outcome)).toEqual([]);
  });
});

test("a side with nothing to fire is not asked, and its row says why", () => {
  const session = feed(duel(1), ...RED_FIRST);
  give(session, { move: "end" });
  expect(lastPress(session)).toEqual(["move: end", "then fire: end"]);
  expect(session.entries.at(-1).outcome).toBe("Cease fire. No Red gun can fire: the target is out of range.");
  expect(session.ask.who).toBe("Bulwark");
});

test("a flyer with no points left is still asked, because it may surrender", () => {
  const session = feed(duel(1), ...RED_FIRST, "port", "port", "port");
  give(session, { move: "port" });
  expect(legal(session)).toEqual(["end", "strike"]);
});

test("Initiative is not rolled until each flyer that may break off has been asked", () => {
  const session = duel(1, {}, [...flyers, { ...flyers[0], name: "Merlin" }]);
  expect(shortcutsFor(session.state, session.ask)).toEqual([]);
  expect(feed(session, "fight").ask.who).toBe("Merlin");
  pressing(session, "Give battle and roll");
  expect(session.ask.what).toBe("Has the Initiative");
});

test("a volley fires every gun that can aim at the target, and leaves the reply to the other side", () => {
  // Side-on, both of Kestrel's guns can aim at the target.
  const session = feed(duel(1, { OpeningRange: 3 }), ...RED_FIRST, "port", "end");
  pressing(session, "Volley at Bulwark");
  expect(lastPress(session)).toEqual([
    "fire: Kestrel's Long gun at Bulwark",
    "then to hit:",
    "then fire: Kestrel's Stern chaser at Bulwark",
    "then to hit:",
  ]);
  expect(session.ask).toMatchObject({ who: "Blue side", what: "Fire at the same time" });
});

test("Roll all does not make a choice for the player", () =>
  expect(() => give(duel(1), rollAll)).toThrow("not allowed now"));

describe("a course", () => {
  function moving(kestrel = {}, houseRules = {}) {
    const battle = openingPosition({ flyers, houseRules });
    Object.assign(battle.flyers[0], kestrel);
    return run(battle, (_, say) => move(battle, battle.flyers[0], say));
  }
  const to = (session, q, r, facing) =>
    coursesOf(session.state).find((each) => each.thrust.q === q && each.thrust.r === r && each.facing === facing);

  test("is found for the source's example: 2 in direction 1, a turn, and 1 in direction 2", () => {
    const session = moving();
    give(session, flying(to(session, 1, -3, 2)));
    expect(lastPress(session).map((each) => each.split(" ").at(-1))).toEqual([
      "thrust",
      "thrust",
      "starboard",
      "thrust",
      "end",
    ]);
  });

  test.each([
    [{}, {}],
    [{}, { ThrustMovesAtOnce: 0 }],
    [{ jetsOut: true }, {}],
    [{ propellorDestroyed: true }, {}],
    [{ propellorDamage: 2, facing: 5 }, {}],
    [{ helmOut: true }, {}],
  ])("uses the fewest points to reach every position that single steps can, for %j under %j", (kestrel, houseRules) => {
    const fewest = {};
    (function tryAll(steps) {
      const session = feed(moving(kestrel, houseRules), ...steps);
      const { velocity, facing } = session.state.flyers[0];
      const key = [velocity.q, velocity.r, facing];
      fewest[key] = Math.min(fewest[key] ?? Infinity, steps.length);
      for (const step of legal(session)) if (!["end", "strike"].includes(step)) tryAll([...steps, step]);
    })([]);
    const courses = coursesOf(moving(kestrel, houseRules).state);
    expect(
      courses.map(({ thrust, facing, moves }) => [`${[thrust.q, thrust.r, facing]}`, moves.length]).sort(),
    ).toEqual(Object.entries(fewest).sort());
  });

  test("into the enemy's hex lets the flyer ram", () => {
    const session = moving({ at: { q: 0, r: 2 } });
    give(session, flying(to(session, 0, -2, 1)));
    expect(legal(session)).toContain("ram 1");
    give(session, flying(to(session, 0, 0, 1)));
    expect(session.ask).toBeUndefined();
  });

  test("warns of its wake, and stops for that roll", () => {
    const session = moving({ at: { q: 0, r: -1 } });
    const course = to(session, 0, -3, 1);
    expect(course.shaken.map(({ name }) => name)).toEqual(["Bulwark"]);
    give(session, flying(course));
    expect([lastPress(session), session.ask.topic]).toEqual([["move: thrust"], "wake"]);
  });
});
