import fc from "fast-check";
import { rulesWith, USUAL_RULES } from "../../../src/features/catalogue/constants";
import { compare } from "../../../src/features/compare/compare";
import { comparisonData, comparisonReport } from "../../../src/features/compare/comparisonReport";
import { contentsOfDesign } from "../../../src/features/compare/contents";
import { altered, breakdownsFor, roundedBreakdown } from "../../../src/features/compare/priceShares";
import { extraOf } from "../../../src/features/ship/rules/design";
import { shipResult } from "../../../src/features/ship/rules/result";
import { ASTRONEF, sampleNamed } from "../../../src/features/ship/rules/samples";
import { sum, upTo } from "../../../src/lib/maths/numbers";
import { memoised } from "../../../src/lib/records";
import { anyDesign } from "../../support/designs";

const MEASURES = ["totalCost", "monthlyCost", "mass"];
const alterationsTo = (from, to) => compare(contentsOfDesign(from), contentsOfDesign(to)).ships[0];

function bridged(from, to) {
  const { designs, alterations } = alterationsTo(from, to);
  return breakdownsFor(designs[0], alterations);
}

const ordersOf = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item) => ordersOf(items.filter((other) => other !== item)).map((rest) => [item, ...rest]));

test("each share is the change's effect averaged over all 720 orders of six", () => {
  const orion = sampleNamed("Orion");
  const changes = {
    firstClass: { firstClass: 30 },
    enginePairs: { enginePairs: 5 },
    hull: { hull: "brick" },
    maxAcceleration: { maxAcceleration: 2 },
    "extras.ballroom": { extras: [extraOf({ name: "Ballroom", volume: 90, mass: 12, cost: 4000, berths: 3 })] },
    CrystalDivisor: { houseRules: { CrystalDivisor: 120 } },
  };
  const bridges = bridged(orion, Object.assign({ ...orion }, ...Object.values(changes)));
  // The 720 orders pass through only 64 ships.
  const resultWith = memoised((keys) =>
    shipResult(Object.assign({ ...orion }, ...keys.split(",").map((key) => changes[key]))),
  );
  for (const measure of MEASURES) {
    const valueWith = (keys) => resultWith(keys.toSorted().join())[measure];
    const slow = {};
    for (const order of ordersOf(Object.keys(changes)))
      order.forEach((key, index) => {
        slow[key] = (slow[key] ?? 0) + (valueWith(order.slice(0, index + 1)) - valueWith(order.slice(0, index))) / 720;
      });
    const shares = Object.fromEntries(bridges[measure].spans.map(({ alteration, share }) => [alteration.key, share]));
    expect(shares).toEqual(
      Object.fromEntries(Object.entries(slow).map(([key, each]) => [key, expect.closeTo(each, 5)])),
    );
  }
  expect(USUAL_RULES).toEqual({ ...rulesWith({ CrystalDivisor: 150 }), voyage: expect.anything() });
});

test("a lifeboat's £18,786 is split between the boat, the hull and the engines", () => {
  const { from, to, spans } = roundedBreakdown(
    bridged(ASTRONEF, { ...ASTRONEF, lifeboats: 1, owner: "Another" }),
    "totalCost",
  );
  const [before, boat] = [shipResult(ASTRONEF), shipResult({ ...ASTRONEF, lifeboats: 1 })];
  const parts = ["componentCost", "hullCost", "allCrystalsCost", "allCoresCost", "allMachineryCost"];
  expect([from, to, Object.fromEntries(spans.map(({ alteration, share }) => [alteration.key, share]))]).toEqual([
    177_082,
    195_868,
    { owner: 0, lifeboats: 18_786 },
  ]);
  spans
    .find(({ share }) => share)
    .parts.forEach((part, at) => expect(Math.abs(part - boat[parts[at]] + before[parts[at]])).toBeLessThan(1));
});

test("between any two ships the changes lead from one to the other, and the numbers shown add up", () => {
  fc.assert(
    fc.property(anyDesign, anyDesign, (first, second) => {
      const { designs, alterations } = alterationsTo(first, second);
      expect(shipResult(altered(designs[0], alterations)).totalCost / shipResult(second).totalCost).toBeCloseTo(1, 10);
      const { from, to, spans } = roundedBreakdown(breakdownsFor(designs[0], alterations), "totalCost");
      fc.pre(from + to < 1e12);
      expect(from + sum(spans.map(({ share }) => share))).toBe(to);
      for (const { share, parts } of spans) expect(sum(parts)).toBe(share);
    }),
    { numRuns: 8 },
  );
});

test("text changes do not count towards the limit of 14 changes for exact shares", () => {
  const keys =
    "firstClass secondClass thirdClass fourthClass supplyWeeks cargoTons airLocks lifeboats searchlights enginePairs spareCrystals maxAcceleration enduranceWeeks bombs".split(
      " ",
    );
  const to = { ...ASTRONEF, ...Object.fromEntries(keys.map((key) => [key, ASTRONEF[key] + 1])), name: "B", notes: "C" };
  expect([bridged(ASTRONEF, to).isExact, bridged(ASTRONEF, { ...to, rams: 2 }).isExact]).toEqual([true, false]);
});

test.each([
  [50, undefined],
  [51, true],
])(
  "a report of %i ships with ten changes each says whether their shares are estimates, and they add up",
  (count, estimated) => {
    const keys =
      "firstClass secondClass thirdClass fourthClass supplyWeeks cargoTons airLocks lifeboats enginePairs bombs";
    const to = { ...ASTRONEF, ...Object.fromEntries(keys.split(" ").map((key) => [key, ASTRONEF[key] + 1])) };
    const { ships, ...rest } = compare(contentsOfDesign(ASTRONEF), contentsOfDesign(to));
    const comparison = { ...rest, ships: upTo(count).map(() => ({ ...ships[0] })) };
    const last = comparisonData(comparison).ships.at(-1);
    expect(last.estimated).toBe(estimated);
    expect(sum(last.changes.map(({ price }) => price))).toBeCloseTo(
      shipResult(to).totalCost - shipResult(ASTRONEF).totalCost,
      4,
    );
    expect(comparisonReport(comparison, ["mine", "theirs"]).footnotes[0].includes("from 50 orders")).toBe(!!estimated);
  },
);
