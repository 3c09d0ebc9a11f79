import fc from "fast-check";
import { SaxesParser } from "saxes";
import { USUAL_RULES } from "../../../src/features/catalogue/constants";
import { compartmentsOf } from "../../../src/features/ship/drawing/compartments";
import { dimensionsOf, outlineOf } from "../../../src/features/ship/drawing/hullForm";
import { plateOf, platesOf } from "../../../src/features/ship/drawing/plate";
import { spanAt } from "../../../src/features/ship/drawing/polygon";
import { designOf } from "../../../src/features/ship/rules/design";
import { shipResult } from "../../../src/features/ship/rules/result";
import { ASTRONEF, BLANK_SHIP, sampleNamed } from "../../../src/features/ship/rules/samples";
import { sum } from "../../../src/lib/maths/numbers";
import { anyDesign } from "../../support/designs";

const partsOf = (design, part) => plateOf(design).text.split(`data-part="${part}"`).length - 1;

/** Measures an outline in thin vertical strips. */
function overStrips(outline, measure) {
  const xs = outline.map(([x]) => x);
  const [left, step] = [Math.min(...xs), (Math.max(...xs) - Math.min(...xs)) / 400];
  return sum(
    Array.from({ length: 400 }, (_, at) => spanAt(outline, 0, left + (at + 0.5) * step)).map(
      ([top, bottom]) => measure(bottom - top) * step,
    ),
  );
}

test.each([
  ["cigar", 5.5, (depth) => (Math.PI * depth ** 2) / 4],
  ["cylinder", 6, (depth) => (Math.PI * depth ** 2) / 4],
  ["brick", 5, (depth, height) => depth * height * 1.25],
])("a %s hull, as drawn, has the ship's volume", (hull, proportion, section) => {
  const { length, height } = dimensionsOf(hull, 1000);
  expect(length / height).toBeCloseTo(proportion, 9);
  expect(overStrips(outlineOf(hull, length), (depth) => section(depth, height)) / 27_000).toBeCloseTo(1, 2);
});

test("each compartment's share of the side view equals its share of the volume", () => {
  fc.assert(
    fc.property(anyDesign, (design) => {
      const [side, { volume }] = [outlineOf(design.hull, 800), shipResult(design)];
      const [rooms, whole] = [compartmentsOf(design, USUAL_RULES, side), overStrips(side, Number)];
      expect(sum(rooms.map((room) => room.volume)) / volume).toBeCloseTo(1, 3);
      for (const room of rooms) expect(overStrips(room.outline, Number) / whole).toBeCloseTo(room.volume / volume, 3);
    }),
    { numRuns: 10 },
  );
});

test.each([
  ["propeller", { atmosphericPairs: 2 }, 4],
  ["ram", { rams: 2 }, 2],
  ["maxim", { maximGuns: 3 }, 3],
  ["gatling", { gatlingGuns: 2 }, 2],
  ["cannon", { pneumaticCannon: 1 }, 1],
  ["naval-gun", { eightInchGuns: 2 }, 2],
  ["bomb", { bombs: 4 }, 4],
  ["lifeboat", { lifeboats: 5 }, 5],
  ["searchlight", { searchlights: 3 }, 3],
  ["portholes", { firstClass: 2, fourthClass: 9 }, 2],
  ["armour", { armoured: true }, 1],
])("the %s is drawn only if the ship has it", (part, changes, count) => {
  const bare = designOf({ enginePairs: 1, maxAcceleration: 2, enduranceWeeks: 9 });
  expect([partsOf(bare, part), partsOf({ ...bare, ...changes }, part)]).toEqual([0, count]);
});

test("any ship gives valid XML with a person, a scale and a disclaimer, the same each time", () => {
  const extremes = [
    { cargoTons: 1e6, cargoYardsPerTon: 1000, lifeboats: 1e5, fourthClass: 1e5 },
    {
      houseRules: { EnginePairVolume: 1e-6, CivilianControlRoomVolume: 0 },
      thirdClass: 0,
      airLocks: 0,
      telescopes: 0,
      atmosphericPairs: 0,
    },
  ];
  for (const design of [
    ...fc.sample(anyDesign, { numRuns: 8, seed: 1 }),
    ...extremes.map((each) => ({ ...BLANK_SHIP, ...each })),
  ])
    for (const width of ["wide", "narrow"]) {
      const { text } = plateOf(design, { width, isTitled: true });
      new SaxesParser().write(text).close();
      expect(text).not.toMatch(/NaN|Infinity|undefined/);
      expect(text).toMatch(/data-part="person".*data-part="scale".*An illustration only, not a game rule/);
      expect(plateOf({ ...design }, { width, isTitled: true }).text).toBe(text);
    }
});

test("compared ships are drawn to one scale", () => {
  const scales = [
    ...platesOf([ASTRONEF, sampleNamed("Orion")], "wide").text.matchAll(/<g transform="[^"]*scale\(([\d.]+)/g),
  ];
  // By hand: 245.4 cubic yards as a cigar is 73.5 feet, and 2,444 as a cylinder is 147.4.
  expect(scales[0][1] / scales[1][1]).toBeCloseTo(73.5 / 147.4, 2);
});
