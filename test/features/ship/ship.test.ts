import fc from "fast-check";
import { rulesWith, USUAL_RULES } from "../../../src/features/catalogue/constants";
import * as step from "../../../src/features/ship/rules/compiled";
import { COUNTED_PARTS, galley } from "../../../src/features/ship/rules/components";
import { designOf } from "../../../src/features/ship/rules/design";
import { designFromData } from "../../../src/features/ship/rules/designFile";
import { shipResult } from "../../../src/features/ship/rules/result";
import { ASTRONEF, BLANK_SHIP, sampleNamed, SAMPLES } from "../../../src/features/ship/rules/samples";
import { noteWorkings, shipWorkings } from "../../../src/features/ship/rules/ship";
import { warningsFor } from "../../../src/features/ship/rules/warnings";
import { withWorking } from "../../../src/lib/rules/working";
import ships from "../../data/ships.json";
import { anyDesign, anyHouseRules, PUBLISHED } from "../../support/designs";

const astronefWith = (changes) => designOf({ ...ASTRONEF, ...changes });

describe("the published ships", () => {
  test("there are 68 published values", () => expect(PUBLISHED).toHaveLength(68));

  test.each(PUBLISHED)("$ship: $key is $value", ({ design, key, value, places }) => {
    expect(shipResult(designFromData(design))[key]).toBeCloseTo(value, places);
  });

  test("the samples are those ships", () => {
    expect(SAMPLES.map(({ design, printed }) => ({ design, printed }))).toEqual(
      ships.ships.map(({ design, printed }) => ({ design: designFromData(design), printed })),
    );
  });

  test.each([
    ["the astronef", "Astronef"],
    ["nova", "HMS Nova"],
    ["steel-baron", "Steel Baron"],
  ])("%s finds %s", (typed, name) => {
    expect(sampleNamed(typed).name).toBe(name);
  });

  test("the calculation steps follow the book's example of the Astronef", () => {
    const { value, working } = withWorking((note) => {
      const ship = shipWorkings(ASTRONEF, USUAL_RULES);
      noteWorkings(ship, note);
      return ship;
    });
    const noted = (label) => working.find((each) => each.label === label).value;
    expect(noted("Structure weight")).toBeCloseTo(7.4, 9);
    expect(noted("Plating weight")).toBeCloseTo(18.1596, 9);
    expect(noted("Machinery of one engine")).toBeCloseTo(15_961, 0);
    expect(noted("Total cost")).toBe(value.totalCost);
  });
});

describe("rulings", () => {
  const body = (mass, hull, isArmoured, rules) =>
    step.body({ baseBody: step.baseBody({ mass }, rules), hull, isArmoured, rams: 0 }, rules);
  const airDifficulty = (mass, atmosphericPairs, hull, rules) =>
    step.airDifficulty(
      { atmosphericPairs, atmosphericPairsNeeded: step.atmosphericPairsNeeded({ mass }, rules), hull },
      rules,
    );

  test.each([
    [0, 0],
    [1, 200],
    [10, 200],
    [11, 300],
    [20, 300],
    [21, 400],
  ])("a galley for %i costs £%i", (people, cost) => {
    expect(galley(people, USUAL_RULES).cost).toBe(cost);
  });

  test.each([
    [10, 60],
    [99.99, 60],
    [100, 70],
    [99.9 + 0.1 - 1e-13, 70],
    [200, 80],
    [400, 90],
    [600, 100],
  ])("%d tons is BODY %i", (mass, expected) => {
    expect(body(mass, "cylinder", false, USUAL_RULES)).toBe(expected);
  });

  test("armour and a ram give +5 once, and nothing to a brick", () => {
    expect(body(150, "cigar", true, USUAL_RULES)).toBe(85);
    expect(body(150, "brick", true, USUAL_RULES)).toBe(85);
    expect(shipResult(astronefWith({ armoured: true })).body).toBe(70 + 10 + 5);
  });

  test("armour doubles the plating alone, and does nothing to a brick", () => {
    expect(shipResult(astronefWith({ armoured: true })).hullWeight).toBeCloseTo(7.4 + 2 * 18.1596, 9);
    for (const armoured of [true, false]) {
      expect(shipResult(astronefWith({ hull: "brick", armoured }))).toMatchObject({
        hullWeight: expect.closeTo(14.8 * 3.454, 9),
        platingStops: 25,
      });
    }
  });

  test.each([
    [250, 1, 0],
    [250.1, 1, 1],
    [500, 1, 1],
    [501, 1, 2],
    [501, 2, 1],
    [100, 0, null],
  ])("%d tons on %i pairs handles at %p", (mass, pairs, modifier) => {
    expect(airDifficulty(mass, pairs, "brick", USUAL_RULES)).toBe(modifier);
  });

  test("an extra's berths add galley and supplies, and its crew count as battle stations", () => {
    const suite = { name: "Suite", count: 2, berths: 6, crew: 1 };
    const [before, after] = [[], [suite]].map((extras) =>
      shipResult(designOf({ ...BLANK_SHIP, supplyWeeks: 2, extras })),
    );
    expect(after.peopleAboard).toBe(13);
    expect(after.componentCost - before.componentCost).toBe(100 + 12 * 2 * 10);
    expect(after.battleStations).toBe(2 + 1 + 2);
  });

  test("a house rule restores the table's lifeboat", () => {
    const results = shipWorkings(astronefWith({ lifeboats: 1 }), rulesWith({ LifeboatVolume: 16, LifeboatMass: 2 }));
    expect([results.volume, results.componentMass]).toEqual([expect.closeTo(261.4, 9), expect.closeTo(76, 9)]);
  });
});

describe("warnings", () => {
  const kinds = (changes) => {
    const design = astronefWith(changes);
    return warningsFor(design, shipWorkings(design, USUAL_RULES).mass, USUAL_RULES).map(({ kind }) => kind);
  };

  test.each([
    [{}, []],
    [{ enginePairs: 3 }, []],
    [{ enginePairs: 4 }, ["engineers"]],
    [{ hull: "brick" }, ["battleStations"]],
    [{ hull: "brick", maximGuns: 0, pneumaticCannon: 0 }, []],
    [{ eightInchGuns: 1, year: undefined }, ["wrongHull"]],
    [{ extras: [{ count: 1, crew: 3 }] }, ["extrasCrew"]],
    [{ people: 6, supplyWeeks: 10 }, ["crowded"]],
    [{ radio: "short", year: 1901 }, ["tooLate"]],
    [{ radio: "short", year: 1902 }, []],
    [{ engineMake: "Rolls Royce" }, ["tooLate"]],
    [{ airLocks: 0 }, ["airLock"]],
    [{ year: 1904 }, ["lifeboats"]],
    [{ year: 1904, lifeboats: 1 }, []],
    [{ atmosphericPairs: 0 }, ["atmosphericEngines"]],
    [{ telescopes: 0 }, ["telescope"]],
    [{ enduranceWeeks: 25 }, ["cores"]],
    [{ maxAcceleration: 1 }, ["liftOff"]],
    [{ supplyWeeks: 0 }, []],
  ])("the Astronef with %j: %j", (changes, expected) => expect(kinds(changes)).toEqual(expected));

  test("they include the numbers", () => {
    expect(shipResult(astronefWith({ enginePairs: 4, lifeboats: 1, engineMake: "Rolls Royce" })).warnings).toEqual([
      "More engine pairs (4) than people aboard (3).",
      "Not yet made in 1900: Rolls Royce; Lifeboat.",
    ]);
  });
});

describe("for any design", () => {
  test("adding a part never lowers the mass", () => {
    const parts = fc.constantFrom(...Object.keys(COUNTED_PARTS), "cargoTons", "supplyWeeks");
    fc.assert(
      fc.property(
        anyDesign,
        parts,
        (design, key) =>
          shipWorkings({ ...design, [key]: design[key] + 1 }, USUAL_RULES).mass >=
          shipWorkings(design, USUAL_RULES).mass,
      ),
    );
  });

  test("every result is finite, under any house rules", () => {
    fc.assert(
      fc.property(anyDesign, anyHouseRules, (design, houseRules) => {
        const { warnings, airDifficulty, ...results } = shipResult({ ...design, houseRules });
        expect(Object.entries(results).filter(([, value]) => !Number.isFinite(value))).toEqual([]);
        expect(Number.isInteger(airDifficulty)).toBe(design.atmosphericPairs > 0);
        expect(warnings.join()).not.toMatch(/NaN|undefined/);
      }),
    );
  });
});
