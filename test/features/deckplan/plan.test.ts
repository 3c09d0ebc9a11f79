import fc from "fast-check";
import { USUAL_RULES } from "../../../src/features/catalogue/constants";
import { planData, planOf } from "../../../src/features/deckplan/rules/plan";
import { compartmentsOf } from "../../../src/features/ship/drawing/compartments";
import { dimensionsOf, halfBreadthAt, outlineOf } from "../../../src/features/ship/drawing/hullForm";
import { middleOf } from "../../../src/features/ship/drawing/polygon";
import { designOf } from "../../../src/features/ship/rules/design";
import { shipResult } from "../../../src/features/ship/rules/result";
import { ASTRONEF, BLANK_SHIP, sampleNamed, SAMPLES } from "../../../src/features/ship/rules/samples";
import { InputError } from "../../../src/lib/fields/kinds";
import { sum } from "../../../src/lib/maths/numbers";
import { grouped } from "../../../src/lib/records";
import { anyDesign } from "../../support/designs";
import { randomShips } from "../../support/shipyard";

const PUBLISHED = SAMPLES.map(({ design }) => design);
const USUAL = [...PUBLISHED, ...randomShips(Number(process.env.PLAN_SHIPS ?? 12))];
const BARE = designOf({ name: "Bare", enginePairs: 1, maxAcceleration: 1, enduranceWeeks: 9 });
const VAST = { ...sampleNamed("Orion"), name: "Vast", firstClass: 200, thirdClass: 400, lifeboats: 30, airLocks: 8 };
const ODD = fc.sample(anyDesign, { numRuns: 5 * Number(process.env.PLAN_SHIPS ?? 12), seed: 3 }).map((design, at) => ({
  ...design,
  name: `Odd ${at}`,
  extras: design.extras.map((each, index) => ({ ...each, name: `Extra ${index}` })),
}));
const ALL = [...USUAL, BLANK_SHIP, BARE, VAST, ...ODD];

/** Every complaint that `check` has about these ships, with the ship's name. */
const complaints = (ships, check) =>
  ships.flatMap((design) =>
    check(planData(design), design)
      .filter(Boolean)
      .map((words) => `${design.name}: ${words}`),
  );

const named = (rooms, pattern) => rooms.filter(({ name }) => pattern.test(name));
const squaresOf = (rooms) => rooms.flatMap(({ deck, squares }) => squares.map(([x, y]) => ({ x, y, deck })));
const mean = (rooms, axis) => sum(squaresOf(rooms).map((square) => square[axis])) / squaresOf(rooms).length;
const apart = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) + Math.abs(a.deck - b.deck);
const keyOf = ({ x, y, deck }) => `${deck} ${x} ${y}`;

function reachedFrom(first, neighboursOf) {
  const reached = new Set([first]);
  for (const each of reached) for (const next of neighboursOf(each)) reached.add(next);
  return reached;
}

const BERTHS = /class|Corridor|Royal suite/;

/** In cubic yards, from the worldbook's table in section 3.3.1. */
function volumesOf(ship) {
  const rowOf = (extra) => ({
    berths: 0,
    ...ship.catalogue?.parts.find(({ name }) => name === extra.name),
    ...JSON.parse(JSON.stringify(extra)),
  });
  const extras = ship.extras.map(rowOf);
  const volumeOf = (name) =>
    sum(extras.filter((each) => each.name === name).map(({ count, volume }) => count * volume));
  const berths = ship.firstClass + ship.secondClass + ship.thirdClass + ship.fourthClass;
  const people =
    ship.people ??
    berths + sum(extras.map((each) => each.count * (each.like === "First-class berth" ? 1 : each.berths)));
  const instruments = (ship.navigationEngine ? 2 : 0) + { none: 0, short: 2, long: 4 }[ship.radio] + ship.telescopes;
  return [
    [
      BERTHS,
      25 * ship.firstClass +
        12 * ship.secondClass +
        8 * ship.thirdClass +
        6 * ship.fourthClass +
        volumeOf("Royal suite"),
    ],
    [/Control room/, (ship.controlRoom === "military" ? 16 : 8) + instruments],
    [/Galley/, people && 3 + 3 * Math.ceil(people / 10)],
    [/Supplies/, people * ship.supplyWeeks],
    [/Hold/, ship.cargoTons * (ship.cargoYardsPerTon ?? 3)],
    [/Air lock|Hatch/, 3 * ship.airLocks],
    [/Strong room/, 16 * ship.strongRooms],
    [
      /Guns|Hotchkiss/,
      0.1 * ship.maximGuns +
        0.2 * ship.gatlingGuns +
        2 * ship.pneumaticCannon +
        20 * ship.eightInchGuns +
        volumeOf("Hotchkiss gun"),
    ],
    [/Bomb bay/, 2 * ship.bombs],
    [/Ram/, 5 * ship.rams],
    [/Lifeboat/, 24 * ship.lifeboats],
    [/Air engines/, 4 * ship.atmosphericPairs],
    [/Developing engines/, 24 * ship.enginePairs],
    ...extras.filter(({ like }) => !like).map(({ name }) => [new RegExp(name), volumeOf(name)]),
  ];
}

test("each kind of room has its volume, within a tenth or one square", () => {
  const check = ({ deckHeight }, design) =>
    volumesOf(design).map(([kind, volume]) => {
      const drawn = squaresOf(named(planOf(design).rooms, kind)).length * deckHeight;
      const isRight = Math.abs(drawn - volume) <= Math.max(deckHeight, volume / 10) && (drawn > 0 || volume === 0);
      return !isRight && `${kind} has ${drawn}, not ${volume}`;
    });
  expect(complaints(ALL, check)).toEqual([]);
});

test("each class has cabins, and no more than its own volume", () => {
  const classes = { First: 25, Second: 12, Third: 8, Fourth: 6 };
  const check = ({ rooms, deckHeight }, design) =>
    Object.entries(classes).map(([name, each]) => {
      const volume = each * design[`${name.toLowerCase()}Class`];
      const drawn = squaresOf(named(rooms, new RegExp(name))).length * deckHeight;
      if (volume > 0 && named(rooms, new RegExp(`${name}-class cabin`)).length === 0) return `${name} has no cabin`;
      return drawn - volume > Math.max(deckHeight, volume / 10) && `${name} has ${drawn} of ${volume}`;
    });
  expect(complaints(USUAL, check)).toEqual([]);
});

test("no id or square is used twice, each room is in one piece, and there is headroom", () => {
  const check = ({ rooms, deckHeight }) => [
    new Set(rooms.map(({ id }) => id)).size < rooms.length && "an id is repeated",
    new Set(squaresOf(rooms).map(keyOf)).size < squaresOf(rooms).length && "a square is repeated",
    (deckHeight < 2 || deckHeight > 3.5) && `decks are ${deckHeight} high`,
    ...rooms.map((room) => {
      const own = squaresOf([room]);
      const reached = reachedFrom(own[0], (square) => own.filter((other) => apart(square, other) === 1));
      return reached.size < own.length && `${room.id} is in pieces`;
    }),
  ];
  expect(complaints(ALL, check)).toEqual([]);
});

test("doors and ladders join rooms that touch, and lead everywhere from an air lock", () => {
  const check = ({ rooms, doors }, { airLocks }) => {
    const squares = new Map(rooms.map((room) => [room.id, squaresOf([room])]));
    const touch = ([a, b]) => squares.get(a).some((one) => squares.get(b).some((other) => apart(one, other) === 1));
    const [lock] = named(rooms, airLocks ? /Air lock/ : /Hatch/);
    const reached = reachedFrom(lock.id, (id) => doors.filter((pair) => pair.includes(id)).flat());
    return [
      ...doors.map((pair) => !touch(pair) && `${pair} do not touch`),
      ...rooms.map(({ id }) => !reached.has(id) && `${id} is cut off`),
    ];
  };
  expect(complaints(ALL, check)).toEqual([]);
});

test("a ram is solid: nothing leads into it, and it is not listed as a room", () => {
  const check = ({ rooms }, design) => [
    planOf(design).ways.some((way) => named(way.rooms, /^Ram/).length > 0) && "there is a way into the ram",
    named(rooms, /^Ram/).length > 0 && "the ram is a room",
  ];
  expect(named(planOf(ASTRONEF).rooms, /^Ram/)).toHaveLength(1);
  expect(complaints(ALL, check)).toEqual([]);
});

test("nobody walks through a lifeboat, a strong room or a washroom to get elsewhere", () => {
  const check = ({ rooms, doors }) =>
    named(rooms, /Lifeboat|Strong room|washroom/).map(
      ({ id }) => doors.filter((pair) => pair.includes(id)).length > 1 && id,
    );
  expect(complaints(USUAL, check)).toEqual([]);
});

test("air locks and lifeboats are on the hull, and each is a room", () => {
  const check = ({ rooms }, design) => {
    const all = new Set(squaresOf(rooms).map(keyOf));
    const isOutermost = ({ x, y, deck }) => [-1, 1].some((side) => !all.has(keyOf({ x, y: y + side, deck })));
    return [
      ...named(rooms, /Air lock|Hatch|Lifeboat/).map(
        (room) => !squaresOf([room]).some(isOutermost) && `${room.id} is inboard`,
      ),
      USUAL.includes(design) && named(rooms, /Lifeboat/).length !== design.lifeboats && "the lifeboats are miscounted",
      USUAL.includes(design) && named(rooms, /Air lock/).length !== design.airLocks && "the air locks are miscounted",
    ];
  };
  expect(complaints(ALL, check)).toEqual([]);
});

test("the control room is forward, the engines are in balance, and the holds are low", () => {
  const check = ({ rooms }) => {
    const xs = squaresOf(rooms).map(({ x }) => x);
    const along = (own) => (mean(own, "x") - Math.min(...xs)) / (Math.max(...xs) - Math.min(...xs));
    const [engines, holds, cabins] = [/Developing/, /Hold/, /cabin/].map((kind) => named(rooms, kind));
    return [
      along(named(rooms, /Control/)) < 0.75 && "the control room is aft",
      Math.abs(along(engines) - 0.5) > 0.13 && `the engines are at ${along(engines)}`,
      Math.abs(mean(engines, "y") - mean(rooms, "y")) > 0.35 && "the engines are to one side",
      !engines.some(({ deck }) => deck === 1) && "the engines are high",
      mean(holds, "deck") > mean(cabins, "deck") && "the holds are above the cabins",
    ];
  };
  expect(complaints(USUAL, check)).toEqual([]);
});

test("the rooms are inside the hull, which is as long as the cutaway's", () => {
  const check = (_, design) => {
    const { decks, hull } = planOf(design);
    const length = Math.max(...decks.map(({ stern, bow }) => bow - stern));
    const rams = new Set(squaresOf(named(planOf(design).rooms, /Ram/)).map(keyOf));
    const isOutside =
      (deck, level) =>
      ([x, y]) =>
        !rams.has(keyOf({ x, y, deck: level + 1 })) &&
        [x, x + 1].some((at) => Math.abs(y + 0.5 - deck.centre) + 0.5 > halfBreadthAt(hull, deck, at));
    return [
      Math.abs(3 * length - dimensionsOf(design.hull, shipResult(design).volume).length) > 0.01 && "the length differs",
      decks.some((deck, level) => deck.squares.some(isOutside(deck, level))) && "a square is outside",
    ];
  };
  expect(complaints(USUAL, check)).toEqual([]);
});

test.each(PUBLISHED.map((design) => [design.name, design]))(
  "%s has its rooms where the cutaway has them",
  (_, design) => {
    const { rooms, decks } = planOf(design);
    const length = Math.max(...decks.map(({ bow }) => bow));
    const cutaway = grouped(compartmentsOf(design, USUAL_RULES, outlineOf(design.hull, length)), ({ room }) => room);
    const plan = grouped(
      rooms.filter(({ use }) => use !== "corridor"),
      ({ room }) => room,
    );
    expect([...plan.keys()].sort()).toEqual([...cutaway.keys()].sort());
    const middle = (kind, axis) =>
      sum(cutaway.get(kind).map(({ outline, volume }) => middleOf(outline)[axis] * volume)) /
      sum(cutaway.get(kind).map(({ volume }) => volume));
    for (const [kind, own] of plan)
      expect([kind, Math.abs(middle(kind, 0) - mean(own, "x") - 0.5) < length * 0.15]).toEqual([kind, true]);
    expect(middle("engines", 1)).toBeGreaterThan(0);
    expect(middle(design.firstClass ? "first" : "lock", 1)).toBeLessThan(middle("engines", 1));
  },
);

test("the same design gives the same plan, whatever it is called", () => {
  for (const design of PUBLISHED)
    expect(planData({ ...design, name: "Other", maxAcceleration: 1 })).toEqual(planData(design));
});

test("a small change leaves most squares as they were", () => {
  const kindsOf = (design) =>
    new Map(
      planData(design).rooms.flatMap((room) =>
        squaresOf([room]).map((square) => [keyOf(square), BERTHS.test(room.name) ? "berths" : room.name]),
      ),
    );
  const kept = PUBLISHED.flatMap((design) =>
    ["cargoTons", "fourthClass", "secondClass", "telescopes", "maximGuns"].map((key) => {
      const people = design.people ?? design.firstClass + design.secondClass + design.thirdClass + design.fourthClass;
      const [before, after] = [kindsOf(design), kindsOf({ ...design, people, [key]: design[key] + 1 })];
      const share = [...before].filter(([square, kind]) => after.get(square) === kind).length / before.size;
      return share;
    }),
  );
  expect(Math.min(...kept)).toBeGreaterThan(0.6);
  expect(sum(kept) / kept.length).toBeGreaterThan(0.85);
});

test("the Astronef has a cabin for each berth, off a corridor or the saloon", () => {
  const { rooms, doors } = planData(ASTRONEF);
  const cabins = named(rooms, /cabin/);
  expect(cabins.map(({ name }) => name).sort()).toEqual([...Array(4).fill("First-class cabin"), "Third-class cabin"]);
  for (const { id } of cabins) expect(doors.filter((pair) => pair.includes(id)).join()).toMatch(/corridor|saloon/);
});

test("a ship too large to draw is refused, with its size and the limit", () => {
  const design = { ...BARE, cargoTons: 7000 };
  expect(() => planOf(design)).toThrow(InputError);
  expect(() => planOf(design)).toThrow(
    "Bare is too large for a deck plan. Its volume is 21,032 cubic yards, and the limit is 20,000.",
  );
});
