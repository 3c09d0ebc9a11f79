/** Random ships of the kinds that people build. */
import fc from "fast-check";
import { designOf } from "../../src/features/ship/rules/design";

const upTo = (max, min = 0) => fc.integer({ min, max });
const oneOf = fc.constantFrom;

const COMMON = {
  hull: oneOf("cigar", "cylinder", "brick"),
  radio: oneOf("none", "short", "long"),
  navigationEngine: upTo(1),
  telescopes: upTo(2),
  airLocks: upTo(2, 1),
  atmosphericPairs: upTo(2, 1),
  enginePairs: upTo(3, 1),
  supplyWeeks: upTo(12, 1),
};

const PARTS = [
  { name: "Hotchkiss gun", volume: 1, mass: 0.4, cost: 600, year: 1902, like: "Maxim gun" },
  { name: "Laboratory", volume: 30, mass: 3, cost: 2000, year: 1900 },
  { name: "Sick bay", volume: 14, mass: 1, cost: 500, year: 1900 },
  { name: "Royal suite", volume: 40, mass: 5, cost: 3000, year: 1900, like: "First-class berth" },
  { name: "Darkroom", volume: 4, mass: 0.5, cost: 100, year: 1900 },
];

const KINDS = {
  launch: {
    thirdClass: upTo(2),
    secondClass: upTo(2),
    airLocks: upTo(1),
    enginePairs: upTo(1, 1),
    supplyWeeks: upTo(4),
    cargoTons: upTo(6),
  },
  freighter: {
    secondClass: upTo(2),
    thirdClass: upTo(4, 1),
    fourthClass: upTo(10),
    cargoTons: upTo(500, 40),
    cargoYardsPerTon: upTo(3, 1),
    lifeboats: upTo(2),
    strongRooms: upTo(1),
  },
  liner: {
    firstClass: upTo(40, 4),
    secondClass: upTo(50),
    thirdClass: upTo(60),
    fourthClass: upTo(80),
    cargoTons: upTo(150),
    lifeboats: upTo(8, 1),
    strongRooms: upTo(1),
    enginePairs: upTo(12, 3),
    airLocks: upTo(4, 1),
  },
  warship: {
    hull: oneOf("brick"),
    controlRoom: oneOf("military"),
    secondClass: upTo(4, 1),
    thirdClass: upTo(8),
    fourthClass: upTo(50, 8),
    maximGuns: upTo(6),
    pneumaticCannon: upTo(8),
    eightInchGuns: upTo(4),
    bombs: upTo(12),
    rams: upTo(2),
    lifeboats: upTo(2),
    enginePairs: upTo(6, 2),
  },
  explorer: {
    firstClass: upTo(4),
    secondClass: upTo(6, 1),
    fourthClass: upTo(6),
    rams: upTo(1),
    cargoTons: upTo(30),
    catalogue: oneOf({ parts: PARTS }),
    extras: fc.tuple(...PARTS.map(({ name }) => fc.record({ name: oneOf(name), count: upTo(2) }))),
  },
};

/** So many of each kind, the same every time. */
export const randomShips = (each, seed = 1) =>
  Object.entries(KINDS).flatMap(([type, inputs]) =>
    fc
      .sample(fc.record({ ...COMMON, ...inputs }), { numRuns: each, seed: seed + type.charCodeAt(1), unbiased: true })
      .map((sketch, at) => designOf({ name: `${type} ${at + 1}`, maxAcceleration: 2, enduranceWeeks: 26, ...sketch })),
  );
