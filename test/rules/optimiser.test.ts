import fc from "fast-check";
import { BOOK, rulesWith } from "../../src/rules/book";
import { finish } from "../../src/rules/longWork";
import { readBrief, shipFor } from "../../src/rules/optimiser/brief";
import { optimise } from "../../src/rules/optimiser/optimise";
import { USUALLY_VARIED, VARIABLES } from "../../src/rules/optimiser/space";
import { marginalCosts, sweep } from "../../src/rules/optimiser/whatIf";
import { shipResult } from "../../src/rules/ship/result";
import { ASTRONEF, SAMPLES } from "../../src/rules/ship/samples";
import { warningsFor } from "../../src/rules/ship/warnings";
import { anyDesign } from "../support/designs";

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const MAKES = {
  "Redgrave Superlative": 1903,
  "Redgrave Standard": 1900,
  "Rolls Royce": 1905,
  "Tesla-Westinghouse": 1907,
};

/** Every design of the space, each worked out whole, with none of the optimiser's parts. */
function exhaustive(start, search, rules) {
  const values = {
    enginePairs: range(1, search.mostEnginePairs),
    atmosphericPairs: range(0, search.mostAtmosphericPairs),
    hull: ["cigar", "cylinder", "brick"],
    engineMake: Object.keys(MAKES),
    armoured: [false, true],
    maxAcceleration: [1, 1.25, 1.5],
    enduranceWeeks: [25, 26, 27],
  };
  const kinds = (design) => warningsFor(design, shipResult(design, rules).mass, rules).map(({ kind }) => kind);
  const tolerated = kinds(start);
  return search.vary
    .reduce(
      (designs, key) => designs.flatMap((design) => values[key].map((value) => ({ ...design, [key]: value }))),
      [start],
    )
    .map((design) => {
      const added = search.engineers ? Math.max(0, design.enginePairs - start.enginePairs) : 0;
      return {
        ...design,
        thirdClass: design.thirdClass + added,
        people: design.people === undefined ? undefined : design.people + added,
      };
    })
    .map((design) => ({ design, ...shipResult(design, rules) }))
    .filter(
      (ship) =>
        !(ship.totalCost > search.budget) &&
        !(ship.airSpeed < search.airSpeed) &&
        !((ship.airDifficulty ?? Infinity) > search.handling) &&
        !(ship.body < search.body) &&
        !(ship.navigationModifier + ship.navigationEngineModifier > search.navigation) &&
        !(ship.crystalLifeMonths < search.crystalLife) &&
        !(ship.crystalGrowthMonths > search.growingTime) &&
        !warningsFor({ ...ship.design, year: search.year }, ship.mass, rules).some(({ kind }) => kind === "tooLate") &&
        kinds(ship.design).every((kind) => tolerated.includes(kind)),
    );
}

const sometimes = (min, max) => fc.oneof({ weight: 4, arbitrary: fc.constant(undefined) }, fc.integer({ min, max }));
const anySearch = fc.record({
  vary: fc.subarray([...VARIABLES], { minLength: 2, maxLength: 5 }),
  years: fc.constantFrom(0, 0, 3, 30),
  engineers: fc.boolean(),
  mostEnginePairs: fc.integer({ min: 3, max: 9 }),
  mostAtmosphericPairs: fc.integer({ min: 2, max: 6 }),
  budget: sometimes(1e5, 5e6),
  airSpeed: sometimes(5, 60),
  handling: sometimes(-1, 4),
  body: sometimes(70, 110),
  navigation: sometimes(-2, 2),
  crystalLife: sometimes(5, 40),
  growingTime: sometimes(2, 100),
  year: sometimes(1903, 1920),
});

test("it matches exhaustive search on 200 random briefs, in its answer and its whole trade-off", () => {
  const starts = fc.oneof(anyDesign, fc.constantFrom(...SAMPLES.map(({ design }) => design)));
  let answered = 0;
  for (const [sketch, random] of fc.sample(fc.tuple(starts, anySearch), { numRuns: 200, seed: 1910 })) {
    const start = { ...sketch, maxAcceleration: 1.5, enduranceWeeks: 26 };
    const search = { ...random, leastAcceleration: 1, leastEndurance: 25, mostEndurance: 27 };
    const rules = rulesWith(start.houseRules);
    const all = exhaustive(start, search, rules);
    const run = () => finish(optimise(start, search, rules));
    if (all.length === 0) {
      expect(run).toThrow(/in the way|new warning/);
      continue;
    }
    answered++;
    const { best, tradeOff } = run();
    const cost = (ship) => ship.totalCost + search.years * 12 * ship.monthlyCost;
    expect(cost(shipResult(best.design, rules))).toBe(Math.min(...all.map(cost)));
    const unbeaten = all
      .sort((a, b) => a.totalCost - b.totalCost || a.monthlyCost - b.monthlyCost)
      .filter((ship, index) => all.slice(0, index).every((other) => other.monthlyCost > ship.monthlyCost));
    expect(tradeOff.map(({ totalCost }) => totalCost)).toEqual(unbeaten.map(({ totalCost }) => totalCost));
  }
  expect(answered).toBeGreaterThan(100);
});

test.each(SAMPLES.map(({ design }) => design))("far wider bounds find nothing cheaper for $name", (design) => {
  const search = { vary: USUALLY_VARIED, engineers: true };
  const wide = { ...search, mostEnginePairs: 600, mostAtmosphericPairs: 200 };
  expect(finish(optimise(design, search, BOOK)).best).toEqual(finish(optimise(design, wide, BOOK)).best);
});

test("it names the limit in the way, with a figure that can be met", () => {
  // Unarmed, so that three people can man her as a brick.
  const start = { ...ASTRONEF, maximGuns: 0, pneumaticCannon: 0, rams: 0, cargoTons: 20 };
  const run = (limits) => () => finish(optimise(start, { vary: ["hull"], ...limits }, BOOK));
  // A brick over 100 tons: 70 and 15.
  expect(run({ body: 200, budget: 1e7 })).toThrow("BODY is in the way: the best that meets the rest is 85.");
  expect(run({ body: 85 })().best.design.hull).toBe("brick");
  expect(run({ body: 200, airSpeed: 900 })).toThrow("Air speed and BODY are in the way together.");
});

test("too large a space is refused before any of it is searched", () => {
  const search = { vary: VARIABLES, engineers: true, mostEnginePairs: 100_000 };
  expect(() => optimise(ASTRONEF, search, BOOK).next()).toThrow("the limit is 100,000,000");
});

describe("a brief", () => {
  test("to Jupiter and back gives a complete, legal ship", () => {
    const { design } = finish(
      shipFor(readBrief("20 first-class passengers and 50 tons to Jupiter and back, in 1910"), BOOK),
    );
    // 576.6 million miles at 0.5 g is 10.07 days. Twice that, and a quarter more, is 3.6 weeks.
    expect(design).toMatchObject({
      firstClass: 20,
      cargoTons: 50,
      year: 1910,
      supplyWeeks: 4,
      enduranceWeeks: 4,
      fourthClass: 2,
      lifeboats: 2,
    });
    expect(design.thirdClass).toBe(2 + design.enginePairs);
    expect(shipResult(design).warnings).toEqual([]);
  });

  test.each([1900, 1903, 1904, 1907, 1920])("of %i raises no warning", (year) => {
    const { design } = finish(
      shipFor(readBrief(`Carry 45 passengers and 1,200 tons of cargo from the Moon to Saturn in ${year}`), BOOK),
    );
    expect(design).toMatchObject({ secondClass: 45, cargoTons: 1200 });
    expect(shipResult(design).warnings).toEqual([]);
  });

  test.each([
    ["twenty passengers to Mars", '"twenty passengers"'],
    ["5 passengers and 2 cannon to Mars", '"2 cannon"'],
    ["5 passengers to Vulcan", 'but is "vulcan"'],
    ["5 passengers", "The destination"],
    ["-5 tons to Mars", '"-5 tons"'],
    ["5 tons to Mars in 1850", "before 1900"],
  ])("%s is refused", (text, why) => expect(() => finish(shipFor(readBrief(text), BOOK))).toThrow(why));
});

test("one more lifeboat costs the Astronef £18,786, in the list and in a sweep", () => {
  expect(marginalCosts(ASTRONEF, BOOK).find(({ key }) => key === "lifeboats")).toMatchObject({
    parts: 1500,
    total: expect.closeTo(18_786, 0),
  });
  expect(sweep(ASTRONEF, "lifeboats", "totalCost", [-3, 1], BOOK)).toEqual([
    { value: 0, result: expect.closeTo(177_082, 0) },
    { value: 1, result: expect.closeTo(195_868, 0) },
  ]);
});
