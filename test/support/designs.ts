import fc from "fast-check";
import { DESIGN_FIELDS, designOf } from "../../src/features/ship/rules/design";
import { ALL_CONSTANTS } from "../../src/features/template/allGames";
import ships from "../data/ships.json";

const count = (max) => fc.integer({ min: 0, max });
const decimal = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((hundredths) => hundredths / 100);
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 3 });
const option = (key) => fc.constantFrom(...DESIGN_FIELDS[key].kind.options.map(({ value }) => value));

export const AWKWARD_NAMES = [
  "=1+1",
  "-Fury",
  "+44",
  "@Home",
  "Étoile d'Or",
  'The "Q" Ship',
  "<b>&amp;</b>",
  "1-2",
  "007",
  "TRUE",
  "#N/A",
  "'Tis",
  " Padded ",
  "_x0041_",
  "星の船",
];
const text = maybe(fc.constantFrom(...AWKWARD_NAMES));

const extra = fc.record({
  name: fc.constantFrom(...AWKWARD_NAMES),
  count: count(3),
  volume: decimal(0, 40),
  mass: decimal(0, 30),
  cost: count(90_000),
  berths: count(2),
  crew: count(4),
});

export const anyDesign = fc
  .record({
    ...Object.fromEntries(
      Object.entries(DESIGN_FIELDS).map(([key, { kind }]) => [
        key,
        { text, choice: kind.type === "choice" && option(key), number: fc.oneof(fc.constant(0), count(6)) }[kind.type],
      ]),
    ),
    year: maybe(fc.integer({ min: 1899, max: 1920 })),
    people: maybe(count(60)),
    fourthClass: count(40),
    supplyWeeks: decimal(0, 30),
    cargoTons: fc.oneof(fc.constant(0), decimal(0, 400)),
    cargoYardsPerTon: maybe(decimal(1, 5)),
    enginePairs: fc.integer({ min: 1, max: 14 }),
    maxAcceleration: decimal(0.5, 6),
    enduranceWeeks: decimal(1, 104),
    extras: fc.array(extra, { maxLength: 10 }),
  })
  .map(designOf);

/** A different value that the rule still accepts. */
export function nudged({ value, kind }) {
  return kind.whole ? (kind.read(value + 1) ?? value - 1) : Number((value * 1.25 + 0.001).toFixed(6));
}

export const anyHouseRules = fc
  .subarray([...ALL_CONSTANTS.values()], { maxLength: 40 })
  .map((constants) => Object.fromEntries(constants.map((constant) => [constant.name, nudged(constant)])));

/** The 68 published values, each good to half its last printed digit. */
export const PUBLISHED = ships.ships.flatMap(({ design, printed, corrected }) =>
  Object.entries({ ...printed, ...corrected }).map(([key, value]) => {
    const tenths = ["volume", "mass", "crystalLifeMonths"].includes(key) && !Number.isInteger(value);
    return { ship: design.name, design, key, value, places: tenths ? 1 : 0 };
  }),
);
