import fc from "fast-check";
import { designFromData, designFromJson, designToJson } from "../../../src/features/ship/rules/designFile";
import { ALL_CONSTANTS } from "../../../src/features/template/allGames";
import { anyDesign, anyHouseRules } from "../../support/designs";

const LEAST = { format: 1, enginePairs: 1, maxAcceleration: 2, enduranceWeeks: 10 };

test("what is left out takes its default", () => {
  expect(designFromData(LEAST)).toMatchObject({
    firstClass: 0,
    radio: "none",
    hull: "cigar",
    armoured: false,
    extras: [],
    houseRules: {},
  });
});

test("the words people type are understood", () => {
  const typed = {
    engineMake: " rolls-royce ",
    hull: "Flying Brick",
    navigationEngine: "Mk IV",
    armoured: "armored",
    bombs: "2",
  };
  expect(designFromData({ ...LEAST, ...typed })).toMatchObject({
    engineMake: "Rolls Royce",
    hull: "brick",
    navigationEngine: 4,
    armoured: true,
    bombs: 2,
  });
});

test.each([
  [{ firstClass: -5 }, "firstClass must be a whole number from 0 to 100,000, but is -5."],
  [{ firstClass: 1.5 }, "firstClass must be a whole number"],
  [{ bombs: true }, "bombs must be a whole number"],
  [{ rams: -1 }, "rams must be none, bow or bow and stern"],
  [{ enginePairs: undefined }, "enginePairs must be a whole number from 1 to 100,000, but is blank."],
  [{ hull: "sphere" }, 'hull must be cigar, cylinder or brick, but is "sphere".'],
  [{ enginePair: 2 }, 'The design has an unknown key: "enginePair".'],
  [{ extras: [{ count: 1, weight: 2 }] }, 'Extra 1 has an unknown key: "weight".'],
  [{ extras: [{ name: "Piano", count: 1.5 }] }, "count of extra 1 must be"],
  [{ houseRules: { Band2Tons: 300 } }, "Band3Tons must be no less than the band above it"],
  [{ extras: "piano" }, "extras must be a list"],
  [{ houseRules: { CrystalPrize: 1 } }, 'unknown key: "CrystalPrize"'],
  [{ houseRules: { CrystalDivisor: 0 } }, "House rule CrystalDivisor must be"],
  [{ format: 3, warpDrives: 1 }, "A newer Astrowright saved this design in format 3"],
  [{ format: "one" }, "format version"],
])("%j is refused", (changes, message) => expect(() => designFromData({ ...LEAST, ...changes })).toThrow(message));

test.each([
  ["[]", "must be an object"],
  ["{", "not valid JSON"],
  [" ".repeat(1_000_001), "the limit is 1 MB"],
])("text that is not a design is refused (%#)", (text, message) => {
  expect(() => designFromJson(text)).toThrow(message);
});

test("any design can be read back from its file", () => {
  fc.assert(
    fc.property(anyDesign, anyHouseRules, (design, houseRules) => {
      expect(designFromJson(designToJson({ ...design, houseRules }), ALL_CONSTANTS)).toEqual({ ...design, houseRules });
    }),
  );
});
