import fc from "fast-check";
import { rulesWith, USUAL_RULES } from "../../../src/features/catalogue/constants";
import { replaceShip } from "../../../src/features/fleet/sheets/fleet";
import { lifted, LIMIT_FIELDS, startingLimits } from "../../../src/features/optimiser/rules/limits";
import { optimise } from "../../../src/features/optimiser/rules/optimise";
import { savings } from "../../../src/features/optimiser/rules/savings";
import { USUALLY_VARIED, VARIABLES } from "../../../src/features/optimiser/rules/space";
import { marginalCosts, sweep } from "../../../src/features/optimiser/rules/whatIf";
import { componentLines } from "../../../src/features/ship/rules/components";
import { designOf } from "../../../src/features/ship/rules/design";
import { shipResult } from "../../../src/features/ship/rules/result";
import { ASTRONEF, SAMPLES } from "../../../src/features/ship/rules/samples";
import { warningsFor } from "../../../src/features/ship/rules/warnings";
import { heldSpeedOf, holdingSpeed } from "../../../src/features/ship/sheets/heldSpeed";
import { workbookFor } from "../../../src/features/template/template";
import { fill } from "../../../src/lib/fields/kinds";
import { finish } from "../../../src/lib/longWork";
import { after } from "../../support/copies";
import { anyDesign, anyHouseRules } from "../../support/designs";

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const MAKES = {
  "Redgrave Superlative": 1903,
  "Redgrave Standard": 1900,
  "Rolls Royce": 1905,
  "Tesla-Westinghouse": 1907,
};

/** How far a ship breaks each limit, from the ruling and the book's values: the shortfall, or 1 for yes. */
function faults(design) {
  const { mass, battleStations } = shipResult(design);
  const inExtras = (key) => design.extras.reduce((all, extra) => all + extra.count * extra[key], 0);
  const berths = design.firstClass + design.secondClass + design.thirdClass + design.fourthClass + inExtras("berths");
  const people = design.people ?? berths;
  const warship = design.controlRoom === "military" || design.hull === "brick";
  const years = [
    ...componentLines(design, USUAL_RULES).flatMap(({ part }) => (part ? [[part, USUAL_RULES.parts[part].year]] : [])),
    [design.engineMake, MAKES[design.engineMake]],
  ];
  return {
    period: Object.fromEntries(years.map(([name, year]) => [name, Number(year > design.year)])),
    crew: {
      engineers: design.enginePairs - people,
      stations: warship ? battleStations - people : 0,
      extras: !warship && inExtras("crew") > 0 ? design.enginePairs + inExtras("crew") - people : 0,
      berths: people - berths,
    },
    airEngines: { pairs: Math.ceil(mass / 250) - design.atmosphericPairs },
    otherWarnings: {
      lifeboats: !warship && design.year >= 1904 ? Math.ceil(people / 20) - design.lifeboats : 0,
      navalGuns: Number(design.eightInchGuns > 0 && design.hull !== "brick"),
      cores: Number(design.enduranceWeeks < design.supplyWeeks),
      liftOff: Number(design.maxAcceleration <= 1),
    },
  };
}

function isNoWorse(design, original, search) {
  return Object.entries(faults(design)).every(
    ([limit, each]) =>
      search[limit] === false ||
      Object.entries(each).every(([key, by]) => by <= Math.max(0, original[limit][key] ?? 0)),
  );
}

/** Every design in the search space, each calculated in full without the optimiser's code. */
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
  const original = faults(start);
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
        isNoWorse(ship.design, original, search),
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
  ...Object.fromEntries(
    ["period", "crew", "airEngines", "otherWarnings"].map((key) => [key, fc.constantFrom(undefined, true, false)]),
  ),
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
      expect(run).toThrow(/cannot .*be met/);
      continue;
    }
    answered++;
    const { best, tradeOff } = run();
    const cost = (ship) => ship.totalCost + search.years * 12 * ship.monthlyCost;
    expect(cost(shipResult(best.design, rules))).toBe(Math.min(...all.map(cost)));
    const nonDominated = all
      .sort((a, b) => a.totalCost - b.totalCost || a.monthlyCost - b.monthlyCost)
      .filter((ship, index) => all.slice(0, index).every((other) => other.monthlyCost > ship.monthlyCost));
    expect(tradeOff.map(({ totalCost }) => totalCost)).toEqual(nonDominated.map(({ totalCost }) => totalCost));
  }
  expect(answered).toBeGreaterThan(100);
});

test.each(SAMPLES.map(({ design }) => design))("far wider bounds find nothing cheaper for $name", (design) => {
  const search = { ...startingLimits(design, USUAL_RULES), vary: USUALLY_VARIED, engineers: true };
  const wide = { ...search, mostEnginePairs: 600, mostAtmosphericPairs: 200 };
  expect(finish(optimise(design, search, USUAL_RULES)).best).toEqual(finish(optimise(design, wide, USUAL_RULES)).best);
});

describe("under the starting limits", () => {
  const searchFor = (design, more = {}) => ({ ...startingLimits(design, USUAL_RULES), vary: USUALLY_VARIED, ...more });
  const bestFor = (design, more) => finish(optimise(design, searchFor(design, more), USUAL_RULES)).best;
  const sample = (name) => SAMPLES.find(({ design }) => design.name === name).design;

  test("the Astronef's limits are its printed values, and nine tenths of 138.1 mph", () =>
    expect(startingLimits(ASTRONEF, USUAL_RULES)).toEqual({
      airSpeed: 124.3,
      handling: -1,
      body: 75,
      plating: 15,
      navigation: 0,
      period: true,
      crew: true,
      airEngines: true,
      otherWarnings: true,
    }));

  test("the Astronef comes to £111,159, and HMS Nova needs no change", () => {
    expect(bestFor(ASTRONEF).totalCost).toBeCloseTo(111_159, 0);
    expect(bestFor(sample("HMS Nova")).design).toEqual(sample("HMS Nova"));
  });

  test.each(SAMPLES.map(({ design }) => design))(
    "$name gets the cheapest design with the same performance",
    (start) => {
      const original = shipResult(start);
      const ruling = {
        vary: USUALLY_VARIED,
        mostEnginePairs: 30,
        mostAtmosphericPairs: 8,
        airSpeed: 0.9 * original.airSpeed,
        handling: original.airDifficulty,
        body: original.body,
        navigation: original.navigationModifier + original.navigationEngineModifier,
      };
      expect(bestFor(start).totalCost).toBe(
        Math.min(...exhaustive(start, ruling, USUAL_RULES).map(({ totalCost }) => totalCost)),
      );
    },
  );

  test("any ship meets its own limits, as a form would read them, so there is always an answer", () => {
    const vast = designOf({
      cargoTons: 1e6,
      atmosphericPairs: 1,
      enginePairs: 1,
      maxAcceleration: 1,
      enduranceWeeks: 1,
    });
    const ships = fc.sample(fc.tuple(anyDesign, anyHouseRules), { numRuns: 300, seed: 1905 });
    for (const [design, house] of [...ships, [vast, {}]]) {
      const rules = rulesWith(house);
      const starting = startingLimits(design, rules);
      const limits = fill(LIMIT_FIELDS, (key) => String(starting[key] ?? ""));
      const original = shipResult(design, rules);
      expect(limits.airSpeed ?? 0).toBeGreaterThanOrEqual(0.9 * original.airSpeed * (1 - 1e-9));
      for (const vary of [[], ["enginePairs", "hull", "engineMake"]])
        expect(finish(optimise(design, { ...limits, vary }, rules)).best.totalCost).toBeLessThanOrEqual(
          original.totalCost,
        );
    }
  });

  test("one part from a later year does not allow another", () => {
    const makeFor = (more) => bestFor(sample("HMS Nova"), { navigation: undefined, ...more }).design.engineMake;
    expect([makeFor({}), makeFor({ period: false })]).toEqual(["Rolls Royce", "Tesla-Westinghouse"]);
  });

  test("a ship just over 50 tons takes no ballast to stay there", () => {
    const start = designOf({
      thirdClass: 2,
      cargoTons: 10,
      atmosphericPairs: 12,
      enginePairs: 1,
      maxAcceleration: 2,
      enduranceWeeks: 1,
    });
    expect(shipResult(start).mass).toBeGreaterThan(50);
    const { design } = bestFor(start, { vary: ["atmosphericPairs"], airSpeed: undefined });
    expect(design.atmosphericPairs).toBe(1);
    expect(shipResult(design).mass).toBeLessThan(50);
  });

  test("acceleration and endurance vary only within the given bounds", () => {
    expect(() => bestFor(ASTRONEF, { vary: ["maxAcceleration"] })).toThrow("give the least acceleration");
    expect(() => bestFor(ASTRONEF, { vary: ["enduranceWeeks"] })).toThrow("give the least endurance");
    const bounds = { leastAcceleration: 3, leastEndurance: 30 };
    expect(bestFor(ASTRONEF, bounds).design).toMatchObject({ maxAcceleration: 5, enduranceWeeks: 52 });
    expect(bestFor(ASTRONEF, { vary: VARIABLES, ...bounds }).design).toMatchObject({
      maxAcceleration: 3,
      enduranceWeeks: 30,
    });
    expect(bestFor(ASTRONEF, { vary: ["enduranceWeeks"], mostEndurance: 80 }).design.enduranceWeeks).toBe(52);
  });

  test.each(SAMPLES.flatMap(({ design }) => [0, 10].map((years) => ({ design, years }))))(
    "the saving from removing each limit for $design.name over $years years matches exhaustive search",
    ({ design, years }) => {
      const search = searchFor(design, { years, mostEnginePairs: 12, mostAtmosphericPairs: 4 });
      const least = (limits) =>
        Math.min(
          ...exhaustive(design, limits, USUAL_RULES).map((ship) => ship.totalCost + years * 12 * ship.monthlyCost),
        );
      const found = finish(savings(design, search, USUAL_RULES, finish(optimise(design, search, USUAL_RULES)).best));
      const expected = Object.entries(startingLimits(design, USUAL_RULES)).map(([key, limit]) => [
        key,
        least(search) - least({ ...search, [key]: limit === true ? false : undefined }),
      ]);
      expect(found.map(({ key, saves }) => [key, saves])).toEqual(expected);
    },
  );

  test("no saving is given for a removed limit, or for one whose removal leaves too many designs", () => {
    const search = lifted(searchFor(ASTRONEF, { mostEnginePairs: 100_000, mostAtmosphericPairs: 100 }), [
      "body",
      "period",
    ]);
    const work = savings(ASTRONEF, search, USUAL_RULES, finish(optimise(ASTRONEF, search, USUAL_RULES)).best);
    const found = finish(work);
    expect(found.map(({ key }) => key)).toEqual([
      "airSpeed",
      "handling",
      "plating",
      "navigation",
      "crew",
      "airEngines",
      "otherWarnings",
    ]);
    expect(found[4]).toEqual({ key: "crew", limit: "No worse shortage of crew or berths" });
  });

  test("a limit on warnings is named when it blocks every design", () =>
    // Only the Superlative navigates better, and it came in 1903.
    expect(() => bestFor(ASTRONEF, { navigation: -2 })).toThrow(/Navigation cannot be met.* Or Period cannot be met/));
});

test("it names the limit that blocks every design, with a value that can be met", () => {
  // Unarmed, so that three people can operate the ship as a brick.
  const start = { ...ASTRONEF, maximGuns: 0, pneumaticCannon: 0, rams: 0, cargoTons: 20 };
  const run = (limits) => () => finish(optimise(start, { vary: ["hull"], ...limits }, USUAL_RULES));
  // A brick over 100 tons: 70 and 15.
  expect(run({ body: 200, budget: 1e7 })).toThrow(
    "BODY cannot be met: the best possible within the other limits is 85.",
  );
  expect(run({ body: 85 })().best.design.hull).toBe("brick");
  expect(run({ body: 200, airSpeed: 900 })).toThrow("Air speed and BODY cannot be met together.");
});

test("a search space that is too large is refused before the search starts", () => {
  const search = {
    vary: VARIABLES,
    engineers: true,
    mostEnginePairs: 100_000,
    leastAcceleration: 0.25,
    leastEndurance: 1,
  };
  expect(() => optimise(ASTRONEF, search, USUAL_RULES).next()).toThrow("the limit is 100,000,000");
});

test("one more lifeboat costs the Astronef £18,786, in the list and in a sweep", () => {
  expect(marginalCosts(ASTRONEF, USUAL_RULES).find(({ key }) => key === "lifeboats")).toMatchObject({
    parts: 1500,
    total: expect.closeTo(18_786, 0),
  });
  expect(sweep(ASTRONEF, "lifeboats", "totalCost", [-3, 1], USUAL_RULES)).toEqual([
    { value: 0, result: expect.closeTo(177_082, 0) },
    { value: 1, result: expect.closeTo(195_868, 0) },
  ]);
});

test("the starting limits keep a ship's plating, even where its ram would keep its BODY", () => {
  const design = { ...ASTRONEF, armoured: true, rams: 1 };
  const search = { ...startingLimits(design, USUAL_RULES), vary: ["armoured"] };
  const isArmoured = (limits) => finish(optimise(design, limits, USUAL_RULES)).best.design.armoured;
  expect([isArmoured(lifted(search, ["body"])), isArmoured(lifted(search, ["body", "plating"]))]).toEqual([
    true,
    false,
  ]);
});

test("an answer that was applied keeps the air speed limit that it was found under", () => {
  const limits = startingLimits(ASTRONEF, USUAL_RULES);
  const { design } = finish(optimise(ASTRONEF, { ...limits, vary: USUALLY_VARIED }, USUAL_RULES)).best;
  const book = after(workbookFor(design, "plain", []), (now) => holdingSpeed(now, "Ship", limits.airSpeed));
  expect(startingLimits(design, USUAL_RULES).airSpeed).not.toBe(limits.airSpeed);
  expect(startingLimits(design, USUAL_RULES, heldSpeedOf(book)).airSpeed).toBe(limits.airSpeed);
  expect(heldSpeedOf(after(book, (now) => replaceShip(now, "Ship", ASTRONEF)))).toBeUndefined();
});
