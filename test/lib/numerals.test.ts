import fc from "fast-check";
import { searchIn } from "../../src/apps/cli/search";
import { readFleetFile } from "../../src/features/fleet/import/readFile";
import { readBrief } from "../../src/features/optimiser/rules/brief/brief";
import { ALL_CONSTANTS } from "../../src/features/template/allGames";
import { attempt } from "../../src/lib/attempt";
import { ANY_NUMBER, COUNT, InputError } from "../../src/lib/fields/kinds";
import { numberInText, readTyped } from "../../src/lib/fields/numerals";

const box = (label, unit) => ({ label, unit, kind: ANY_NUMBER });
const BOXES = {
  cost: box("Cost, at most (£)"),
  cargo: box("Cargo", "tons"),
  thrust: box("Acceleration, g"),
  far: box("Distance, million miles"),
  away: box("Miles away"),
  angle: box("Degrees apart"),
  boats: { label: "Lifeboats", kind: COUNT },
};
const read = (key, text) => readTyped("It", BOXES[key], text);

test.each([
  ["cost", "£120,000", 120_000],
  ["cost", "120,000", 120_000],
  ["cost", "120.000 £", 120_000],
  ["cost", "120 000 pounds", 120_000],
  ["cost", "-£1,234.50", -1234.5],
  ["cost", "1.234,50", 1234.5],
  ["thrust", "1/2", 0.5],
  ["thrust", "½", 0.5],
  ["thrust", "1½ g", 1.5],
  ["thrust", "−2 3/4g", -2.75],
  ["thrust", "0,5 G", 0.5],
  ["thrust", "0,125", 0.125],
  ["thrust", "1.125", 1.125],
  ["thrust", "1e-3", 0.001],
  ["cargo", "1 125/250", 1.5],
  ["cargo", "120,000 tons", 120_000],
  ["cargo", "1 ton", 1],
  ["away", "3 miles", 3],
  ["angle", "45°", 45],
  ["boats", "1,500", 1500],
  ["boats", "2 lifeboats", 2],
])("%s accepts %s", (key, text, value) => expect(read(key, text)).toBe(value));

test.each([
  ["cost", "$500"],
  ["cargo", "£5"],
  ["cargo", "5 kg"],
  ["cargo", "5 tonnes"],
  ["far", "3 miles"],
  ["thrust", "1/0"],
  ["thrust", "1/2/1905"],
  ["thrust", "1.5½"],
  ["thrust", "1 2"],
  ["thrust", "1,2,3"],
  ["thrust", "1e999"],
  ["thrust", "g"],
  ["boats", "1/2"],
  ["boats", "1 March 1905"],
  ["boats", `${"1".repeat(1_000_000)}x`],
])("%s refuses entry %#", (key, text) => expect(() => read(key, text)).toThrow("It must be a"));

test("an ambiguous number is refused, and the message gives both meanings", () => {
  expect(() => read("cargo", "1,500")).toThrow('It: "1,500" could be 1500 or 1.5. Write it as one of those.');
});

test("the command's options and a brief accept the same numbers", () => {
  const options = { budget: "£120,000", leastAcceleration: "1½ g", mostEndurance: "26,5 weeks" };
  expect(searchIn(options, {})).toMatchObject({ budget: 120_000, leastAcceleration: 1.5, mostEndurance: 26.5 });
  expect(() => searchIn({ mostEndurance: "1,250" }, {})).toThrow('--most-endurance: "1,250" could be 1250 or 1.25');
  expect(readBrief("1,500 tons to Mars, staying 1 1/2 weeks")).toMatchObject({ cargoTons: 1500, stayWeeks: 1.5 });
  expect(readBrief("2,5 tons to Mars, staying ½ week")).toMatchObject({ cargoTons: 2.5, stayWeeks: 0.5 });
});

const PIECES = [..."0123456789.,/⁄½⅞ \u00a0'£$+-−eg°\0\uffff\ud800", "000", " tons", "1e308"];
const anyNumberText = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 8 });

test("any text gives a finite number, the same text or an InputError", () => {
  const marks = fc.constantFrom(undefined, ".", ",");
  fc.assert(
    fc.property(anyNumberText, fc.constantFrom(...Object.values(BOXES)), marks, (text, field, mark) => {
      const { value = text } = attempt(() => numberInText(text, field, mark));
      return value === text || Number.isFinite(value);
    }),
    { numRuns: 5000 },
  );
});

test("a sum of money reads back as each country prints it", () => {
  fc.assert(
    fc.property(fc.integer(), fc.constantFrom("en-GB", "de-DE", "fr-FR", "de-CH", "sv-SE"), (pence, locale) => {
      expect(read("cost", (pence / 100).toLocaleString(locale))).toBe(pence / 100);
    }),
  );
});

test("any list gives ships or an InputError", async () => {
  const required = ["Engine pairs", "Acceleration", "Endurance"];
  const others = ["Name", "Hull", "Cargo", "Year", "extra1Name", "extra1Count", "extras", "houseRules", "format", ""];
  const words = ["", "-", "Total", "Average", "brick", "g", "weeks", '"', "[]", "null", '"{""__proto__"":1}"', "[1]"];
  const numberText = fc.integer({ min: 1, max: 4 }).map(String);
  const cell = fc.oneof({ arbitrary: numberText, weight: 8 }, anyNumberText, fc.constantFrom(...words, ...required));
  const anyList = fc.shuffledSubarray(others, { maxLength: 3 }).chain((more) => {
    const row = fc.array(cell, { minLength: 3, maxLength: 3 + more.length });
    return fc
      .array(fc.oneof({ arbitrary: row, weight: 6 }, fc.array(cell)), { maxLength: 4 })
      .map((rows) => [[...required, ...more], ...rows]);
  });
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(anyList, fc.constantFrom(",", ";", "\t"), async (rows, separator) => {
      const bytes = new TextEncoder().encode(rows.map((row) => row.join(separator)).join("\r\n"));
      try {
        expect((await readFleetFile(bytes, ALL_CONSTANTS)).designs.length).toBeGreaterThan(0);
        outcomes.add("read");
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        outcomes.add("refused");
      }
    }),
    { numRuns: 500 },
  );
  expect(outcomes.size).toBe(2);
});
