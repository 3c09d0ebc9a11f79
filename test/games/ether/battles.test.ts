import fc from "fast-check";
import { agilityOf, movementPoints, openingPosition } from "../../../src/games/ether/rules/battle";
import { DUEL } from "../../../src/games/ether/rules/duel";
import { ARCS, EXAMPLE_FLYERS, EXAMPLE_GUNS, armFlyers } from "../../../src/games/ether/rules/forces";
import { plus, stepIn } from "../../../src/games/ether/rules/hex";
import { pilot } from "../../../src/games/ether/rules/pilot";
import { forecast, playOut } from "../../../src/games/ether/rules/simulation";
import { DUEL_CONSTANTS } from "../../../src/games/ether/rules/tables";
import { seededDice } from "../../../src/lib/dice/generator";
import { replay } from "../../../src/lib/dice/replay";
import { Session } from "../../../src/lib/dice/session";
import { finish } from "../../../src/lib/longWork";
import { rowsOf } from "../../../src/lib/rules/constants";
import { legal, picker } from "../../support/play";

const between = (min, max) => fc.integer({ min, max });
const anyGun = fc.record({
  name: fc.constant("Gun"),
  kind: fc.constantFrom("cannon", "rocket", "shrapnel"),
  arc: fc.constantFrom(...Object.keys(ARCS)),
  close: between(0, 4),
  long: between(4, 9),
  penetration: between(0, 3),
  damage: between(1, 3),
});
const anyFlyer = fc.record({
  etherSpeed: between(1, 3),
  pilotSkill: between(0, 5),
  reliability: between(0, 2),
  hullSize: between(1, 14),
  hullBoxes: between(1, 8),
  armour: between(0, 2),
  crew: between(1, 8),
  batteries: fc.boolean(),
  guns: fc.array(anyGun, { maxLength: 3 }),
});
const anySetup = fc.record({
  flyers: fc
    .array(anyFlyer, { minLength: 2, maxLength: 4 })
    .map((flyers) =>
      flyers.map((flyer, index) => ({ ...flyer, name: `Flyer ${index}`, side: index % 2 ? "Blue" : "Red" })),
    ),
  houseRules: fc.record({
    OpeningRange: between(1, 4),
    ThrustMovesAtOnce: between(0, 1),
    SpinEndsWithTurn: between(0, 1),
    BoardingNeedsBoth: between(0, 1),
  }),
});

/** Half the moves are the pilot's and half are at random, though seldom ones that end the battle. */
function nextAnswer(session, pick) {
  if (session.ask.type === "roll")
    return { dice: pick(["generator", "generator", Array(session.ask.dice).fill(pick([1, 5, 6]))]) };
  const moves = legal(session);
  if (moves.length === 0) throw new Error("No legal move.");
  const staying = moves.filter((id) => !["leave", "strike"].includes(id));
  return { move: pick([pilot(session.state, session.ask), pick(pick([...Array(30).fill(staying), moves]))]) };
}

const picture = ({ state: { rules: _, ...state } }) => JSON.stringify(state);

test("over 2,000 random battles: a legal move always exists, velocity changes only by thrust, and nothing goes negative", () => {
  const seen = new Set();
  fc.assert(
    fc.property(anySetup, fc.nat(), (setup, seed) => {
      const session = new Session(DUEL, setup, seed);
      const { flyers } = session.state;
      const pick = picker(seed);
      const thrusts = flyers.map(() => ({ q: 0, r: 0 }));
      for (let step = 0; session.ask && step < 150; step++) {
        const answer = nextAnswer(session, pick);
        const flyer = session.state.moving?.flyer;
        if (answer.move === "thrust")
          thrusts[flyers.indexOf(flyer)] = plus(thrusts[flyers.indexOf(flyer)], stepIn(flyer.facing));
        seen.add(answer.move?.split(" ")[0]);
        session.answer(answer);
        // A thrust is not complete until its wake has been rolled for.
        const isSettled = session.ask?.topic === "move" || !session.state.moving;
        if (
          isSettled &&
          flyers.some(({ velocity }, index) => velocity.q !== thrusts[index].q || velocity.r !== thrusts[index].r)
        )
          return false;
        if (
          flyers.some(
            (each) =>
              Math.min(
                each.hullLeft,
                each.crewLeft,
                agilityOf(each),
                movementPoints(each),
                session.state.moving?.points ?? 0,
              ) < 0,
          )
        )
          return false;
      }
      return !session.ask === !!session.state.end;
    }),
    { numRuns: 2000 },
  );
  expect([...seen]).toEqual(expect.arrayContaining(["ram", "board", "minor", "blast", "out", "strike"]));
});

test("over 1,000 random battles: replaying the log gives the same battle, and undo restores the state", () => {
  fc.assert(
    fc.property(anySetup, fc.nat(), between(1, 60), (setup, seed, kept) => {
      const session = new Session(DUEL, setup, seed);
      const pick = picker(seed);
      const pictures = [picture(session)];
      while (session.ask && pictures.length <= 60) {
        session.answer(nextAnswer(session, pick));
        pictures.push(pictures.length === kept - 1 ? picture(session) : undefined);
      }
      const replayed = replay(DUEL, session.entries);
      const same =
        picture(replayed) === picture(session) && JSON.stringify(replayed.entries) === JSON.stringify(session.entries);
      return (
        same && (kept > pictures.length || picture(replay(DUEL, session.entries.slice(0, kept))) === pictures[kept - 1])
      );
    }),
    { numRuns: 1000 },
  );
});

describe("who would win", () => {
  const example = { flyers: armFlyers(EXAMPLE_FLYERS, EXAMPLE_GUNS), houseRules: {} };
  const [kestrel] = example.flyers;
  const shares = (flyers) =>
    Object.fromEntries(
      finish(forecast({ flyers, houseRules: {} }, 1000, 1)).outcomes.map(({ label, value }) => [label, value]),
    );

  test("an armed flyer never loses to an unarmed, slower one", () => {
    const result = shares([
      kestrel,
      { ...kestrel, name: "Hulk", side: "Blue", guns: [], etherSpeed: 0, pilotSkill: 0, reliability: 0 },
    ]);
    expect(result["Red wins"]).toBeGreaterThan(0.95);
    expect(result["Blue wins"]).toBe(0);
  });

  test("the shares add up, with the standard margin of error", () => {
    const { outcomes, turns } = finish(forecast(example, 1000, 1));
    expect(outcomes.reduce((all, { value }) => all + value, 0)).toBeCloseTo(1, 9);
    for (const { value, margin } of outcomes.filter((each) => each.value > 0.1))
      expect(margin).toBeCloseTo(1.96 * Math.sqrt((value * (1 - value)) / 1000), 3);
    expect(turns).toEqual(turns.toSorted((a, b) => a - b));
    expect(outcomes.at(-1).value).toBeLessThan(0.1);
  });

  test.each([...rowsOf(DUEL_CONSTANTS).flat(), { name: "SpinEndsWithTurn", value: -1 }])(
    "$name changes how battles go",
    ({ name, value }) => {
      const played = (houseRules) =>
        Array.from({ length: 150 }, (_, seed) =>
          JSON.stringify(playOut(openingPosition({ ...example, houseRules }), seededDice(seed)).flyers),
        ).join();
      expect(played({ [name]: value + 1 }) === played({})).toBe(false);
    },
  );
});
