import { USUAL_RULES } from "../../../src/games/ascension/rules/constants";
import { fleetPoints, HISTORICAL, STARSHIP_FIELDS } from "../../../src/games/ascension/rules/forces";
import { ASCENSION, describeEnd, whyNotOrder } from "../../../src/games/ascension/rules/scenario";
import { comingPath, gravityAt, impactOf, stationAfter } from "../../../src/games/ascension/rules/space";
import { give } from "../../../src/lib/dice/press";
import { replay } from "../../../src/lib/dice/replay";
import { Session } from "../../../src/lib/dice/session";
import { fill } from "../../../src/lib/fields/kinds";
import { feed } from "../../support/play";

const NEXT = { order: "next" };
const near = (x, y) => ({ x: expect.closeTo(x, 3), y: expect.closeTo(y, 3) });
const battleOf = (ships, houseRules = {}) =>
  new Session(
    ASCENSION,
    {
      houseRules,
      ships: ships.map((ship, index) =>
        fill(
          STARSHIP_FIELDS,
          (key) => ({ name: `Ship ${index}`, side: index ? "Old Earth" : "Moultrie", ...ship })[key],
        ),
      ),
    },
    0,
  );

test("the historical fleets are 1,314 against 1,470 and three unpriced freighters", () => {
  expect(Object.values(HISTORICAL).map((fleet) => fleetPoints(fleet, USUAL_RULES))).toEqual([
    { points: 1314, unpriced: [] },
    { points: 1470, unpriced: ["Freighter"] },
  ]);
  expect(fleetPoints(HISTORICAL["Old Earth"], USUAL_RULES, { Freighter: 10 })).toEqual({ points: 1500, unpriced: [] });
});

test.each([
  [0, 2],
  [0.5, 2],
  [0.51, 1],
  [1.5, 1],
  [3, 0.5],
  [4.5, 0.25],
  [4.51, 0],
])("%d inches up, gravity is %d", (height, pull) => expect(gravityAt(height, USUAL_RULES)).toBe(pull));

test("the station moves 0.75 inch clockwise along its arc", () =>
  expect(stationAfter(1, USUAL_RULES)).toEqual(near(14 * Math.sin(0.75 / 14), 14 * Math.cos(0.75 / 14))));

test("a ship at rest falls as the plot predicted, and hits the planet", () => {
  const session = battleOf([{ x: -5 }]);
  const [ship] = session.state.ships;
  // 3.5 up pulls 0.25; 3.25 up, 0.25; 2.75 up, 0.5; 1.75 up, 0.5; 0.25 up, 2.
  const fall = [-4.75, -4.25, -3.25, -1.75, 1.75];
  expect(impactOf({ x: -1.75, y: 1 }, { x: 1.75, y: 1 })).toEqual(near(0, 1));
  expect(comingPath(ship.at, ship.velocity, 9, USUAL_RULES)).toEqual({
    points: fall.map((x) => near(x, 0)),
    impact: true,
  });
  for (const x of fall) {
    expect(ship.lost).toBe(false);
    expect(feed(session, NEXT, NEXT).state.ships[0].at).toEqual(near(x, 0));
  }
  expect(ship.lost).toBe(true);
});

test("thrust is kept from turn to turn, within the scenario's limits", () => {
  const session = battleOf([{ x: -20 }]);
  const thrust = (inches) => ({ order: "thrust", ship: 0, heading: 0, inches });
  expect(whyNotOrder(session.state, thrust(4.1))).toContain("limited to 4");
  expect(feed(session, thrust(2)).state.ships[0].overthrust).toBe(false);
  expect(whyNotOrder(session.state, thrust(1))).toContain("has moved");
  expect(feed(session, NEXT, NEXT, thrust(4), NEXT).state.ships[0]).toMatchObject({
    at: near(-20, 8),
    overthrust: true,
  });
});

test.each([
  [0.5, 0, {}, { overthrust: true, cannotFire: false }],
  [0.5, 3, {}, { overthrust: true, cannotFire: true }],
  [1.1, 0, {}, { overthrust: false, cannotFire: false }],
  [1.1, 0, { BaseWidth: 2 }, { overthrust: true, cannotFire: false }],
])("ending at %d east after thrusting %d, by the cable (%#)", (x, inches, houseRules, expected) => {
  const session = feed(
    battleOf([{ x, y: 10 - inches }], houseRules),
    { order: "thrust", ship: 0, heading: 0, inches },
    NEXT,
  );
  expect(session.state.ships[0]).toMatchObject(expected);
});

test("a docked ship moves with the station, clear of the cable", () => {
  expect(feed(battleOf([{ docked: true }]), NEXT, NEXT, NEXT).state.ships[0]).toMatchObject({
    at: near(stationAfter(2, USUAL_RULES).x, stationAfter(2, USUAL_RULES).y),
    overthrust: false,
  });
});

test("each row of the log names its order, and the log says once that a side is gone", () => {
  const session = battleOf([{ x: -20, fore: 1 }, { x: -10 }, { x: 20 }]);
  const destroy = (ship) => ({ order: "destroy", ship });
  feed(session, { order: "mark", ship: 0, enemy: 1, offensive: true });
  feed(session, { order: "thrust", ship: 1, heading: 0, inches: 3 }, NEXT, destroy(1));
  expect(describeEnd(session.state)).toBeUndefined();
  feed(session, destroy(2), NEXT, destroy(0));
  expect(session.entries.map(({ what }) => what)).toEqual([
    "Battle begins",
    "Ship 0: Offensive mark",
    "Ship 1: Overthrust",
    "Drift Phase",
    "Ship 1: Out of the battle",
    "Ship 2: Out of the battle",
    "Gravity Phase",
    "Ship 0: Out of the battle",
  ]);
  expect([0, 5, 6, 7].map((step) => session.entries[step].outcome)).toEqual([
    "Moultrie has 1 ship. Old Earth has 2 ships.",
    "Ship 2 is out of the battle. Old Earth has no ship left, and Moultrie holds the field.",
    "Turn 2 begins, and gravity pulls.",
    "Ship 0 is out of the battle. No ship is left in the battle.",
  ]);
});

describe("the Mark order", () => {
  const mark = (offensive) => ({ order: "mark", ship: 0, enemy: 1, offensive });
  const facingAfter = (ship, offensive) =>
    feed(
      battleOf([
        { x: -20, ...ship },
        { x: -10, y: -2 },
      ]),
      mark(offensive),
      { order: "thrust", ship: 1, heading: 0, inches: 2 },
      NEXT,
    ).state.ships[0].facing;

  test("makes the smallest turn that aims the most beams at the enemy, once the enemy has moved", () => {
    expect(
      [{ fore: 2, starboard: 1 }, { fore: 2, starboard: 2 }, { port: 1 }].map((beams) =>
        Math.round(facingAfter({ facing: 350, ...beams }, true)),
      ),
    ).toEqual([45, 350, 225]);
  });

  test("puts the enemy in the middle of the best armour", () =>
    expect(facingAfter({ armour: "fore" }, false)).toBeCloseTo(90, 9));

  test("needs armour to defend, and an enemy that has not moved", () => {
    const session = battleOf([{ x: -20, fore: 1 }, { x: -10 }]);
    expect(whyNotOrder(session.state, mark(false))).toContain("no improved armour arc");
    expect(whyNotOrder(feed(session, { order: "thrust", ship: 1, heading: 0, inches: 0 }).state, mark(true))).toContain(
      "cannot be marked",
    );
  });

  test("needs a beam to attack, but a log that already has such a mark is replayed", () => {
    const session = battleOf([{ x: -20, armour: "aft" }, { x: -10 }]);
    expect(() => give(session, { order: mark(true) })).toThrow("Ship 0 has no beams for an offensive mark.");
    expect([session.entries.length, whyNotOrder(session.state, mark(false))]).toEqual([1, undefined]);
    expect(replay(ASCENSION, feed(session, mark(true)).entries).state.ships[0].mark.offensive).toBe(true);
  });

  test("is kept by a ship that the cable catches", () => {
    expect(feed(battleOf([{ x: 0.5, y: 10 }, { x: -10 }]), mark(true), NEXT).state.ships[0]).toMatchObject({
      overthrust: true,
      mark: { enemy: 1 },
      cannotFire: false,
    });
  });
});
