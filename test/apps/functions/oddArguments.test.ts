/** Unusual values that Excel may pass, tested on every argument of every function in the metadata. */
import { DESIGN_FIELDS } from "../../../src/features/ship/rules/design";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { CALLS } from "../../../src/features/template/allGames";
import { fill } from "../../../src/lib/fields/kinds";
import { Calculator } from "../../../src/workbook/formula/calculator";
import { treeOf } from "../../../src/workbook/formula/syntax";
import { toPlainFormula } from "../../../src/workbook/functions/plainFormulas";
import { addressOf, rangeOf } from "../../../src/workbook/model/address";
import { call, METADATA } from "../../support/functions";
import { EXAMPLES } from "./examples";

const VALID_CALLS = [...EXAMPLES.filter(([, , answer]) => !answer.error), ["TRAVELTABLE", [1, 90]]];

/** Each argument of each function, with ways to put a value there in each of the function's examples. SHIP has tests of its own. */
const ARGUMENTS = METADATA.filter(({ id }) => id !== "SHIP").flatMap(({ id, parameters }) =>
  parameters.map(({ name, optional, dimensionality }, index) => ({
    id,
    name,
    optional,
    examples: VALID_CALLS.filter(([each]) => each === id).map(([, given]) => {
      const having = (value) => Object.assign([...given], { [index]: dimensionality === "matrix" ? [[value]] : value });
      return { having, answerWith: (value) => call(id, ...having(value)), own: given[index] };
    }),
  })),
);
const OPTIONAL = ARGUMENTS.filter(({ optional }) => optional);

/** The result of the plain formula, with each argument in cells. */
function plainFormulaGives(id, given) {
  const cells = {};
  const references = Array.from(given, (argument, row) => {
    const values = [argument].flat(2);
    values.forEach((value, column) => (cells[addressOf(row, column)] = { value: value ?? undefined }));
    return rangeOf({ top: row, bottom: row, left: 0, right: values.length - 1 });
  });
  const formula = toPlainFormula(CALLS, `ASTRO.${id}(${references.join(",")})`);
  return new Calculator({ sheets: [{ name: "Twin", cells }], names: [] }, CALLS).evaluate(treeOf(formula), "Twin");
}

describe("a blank cell", () => {
  test.each(OPTIONAL)(
    "for $id's $name gives the default as null, and the default or an error as 0",
    ({ name, examples }) => {
      for (const { answerWith } of examples) {
        const [omitted, asZero] = [answerWith(undefined), answerWith(0)];
        expect([answerWith(null), answerWith("")]).toEqual([omitted, omitted]);
        const refused = { error: "#VALUE!", message: expect.stringMatching(`^${name} must be`) };
        expect([omitted, refused]).toContainEqual(asZero);
      }
    },
  );

  test.each(ARGUMENTS.filter(({ optional }) => !optional))(
    "for $id's $name, which is required, gives the same result as 0 and as null",
    ({ examples }) => {
      for (const { answerWith } of examples)
        expect(answerWith(0).error ?? answerWith(0)).toEqual(answerWith(null).error ?? answerWith(null));
    },
  );

  test.each(OPTIONAL.filter(({ id }) => CALLS.get(id).plainFormula))(
    "for $id's $name gives the default in the plain formula too",
    ({ id, examples }) => {
      for (const { having, answerWith } of examples) {
        // A plain formula does not check its arguments, so it only has to agree where the function gives an answer.
        for (const blank of [null, 0].filter((each) => !answerWith(each).error)) {
          const answer = answerWith(blank);
          expect(plainFormulaGives(id, having(blank))).toEqual(
            typeof answer === "number" ? expect.closeTo(answer, 9) : answer,
          );
        }
      }
    },
  );
});

describe("an answer that is not finite", () => {
  test.each(ARGUMENTS)("is never returned for an extreme $name in $id", ({ examples }) => {
    for (const { answerWith } of examples)
      for (const extreme of [1e308, -1e308, 1e200, 5e-324, 1e-300, Infinity, NaN])
        expect(
          [answerWith(extreme)].flat(2).filter((each) => typeof each === "number" && !Number.isFinite(each)),
        ).toEqual([]);
  });

  test.each([
    ["CRYSTALMASS", [1e200]],
    ["HULLWEIGHT", [1e308, 1e308]],
    ["LOADEDACCELERATION", [1e308, 1e308, 1e308]],
    ["TRAVELTABLE", [5e-324]],
  ])("is refused: %s%j", (id, given) =>
    expect(call(id, ...given)).toEqual({
      error: "#VALUE!",
      message: expect.stringContaining("too large or too small"),
    }),
  );
});

describe("a value with a tiny rounding error from a whole number", () => {
  test.each(ARGUMENTS)("counts as the whole number for $id's $name", ({ examples }) => {
    for (const { answerWith, own } of examples.filter(({ own }) => Number.isInteger(own) && own !== 0))
      for (const nudge of [1 + Number.EPSILON, 1 - Number.EPSILON])
        expect(answerWith(own * nudge)).toEqual(answerWith(own));
  });

  test("counts as 110 people for 100*1.1, in a function and in a design", () => {
    expect(call("LIFEBOATSNEEDED", 100 * 1.1)).toBe(6);
    const given = { ...ASTRONEF, people: 100 * 1.1, navigationEngine: 0.1 * 3 * 10, lifeboats: 0.1 + 0.2 - 0.3 };
    expect(fill(DESIGN_FIELDS, (key) => given[key])).toMatchObject({ people: 110, navigationEngine: 3, lifeboats: 0 });
    expect(call("LIFEBOATSNEEDED", 110.001).error).toBe("#VALUE!");
  });
});

// The shapes are those of Excel.CellValue in @types/office-js, and of CustomFunctions.Error.
describe("a cell that arrives as an object", () => {
  const TYPES = { number: ["Double", "FormattedNumber"], string: ["String"], boolean: ["Boolean"] };

  test.each(ARGUMENTS)("is unwrapped, or passed on if an error, for $id's $name", ({ examples }) => {
    for (const { answerWith, own } of examples) {
      const [value] = [own].flat(2);
      for (const type of TYPES[typeof value] ?? [])
        expect(answerWith({ type, basicValue: value, numberFormat: "0.0" })).toEqual(answerWith(value));
      expect(answerWith({ type: "Empty", basicValue: "" })).toEqual(answerWith(null));
      expect(answerWith({ type: "Error", basicValue: "#DIV/0!", errorType: "Div0" }).error).toBe("#DIV/0!");
    }
  });

  test.each([
    [
      { code: "#N/A", message: "Too little skill." },
      { error: "#N/A", message: "Too little skill." },
    ],
    [{ type: "Error", errorType: "Num" }, { error: "#NUM!" }],
    [{ type: "Error", basicValue: "#REF!" }, { error: "#REF!" }],
    [
      { type: "Error", basicValue: "#SPILL!", errorType: "Spill" },
      { error: "#VALUE!", message: "An argument is #SPILL!." },
    ],
  ])("%j is returned, even after an argument that would be refused", (error, expected) =>
    expect(call("CRYSTALWIDTH", -1, error)).toEqual(expected),
  );

  test("an array is read as its elements", () => {
    const elements = [[5, 13].map((basicValue) => ({ type: "Double", basicValue }))];
    expect(call("COMBINATIONSKILL", [[{ type: "Array", elements }]])).toBe(4);
  });
});

test("a range of 200,000 cells is read in full", () => {
  const column = (...values) => Array.from({ length: 200_000 }, (_, row) => [values[row] ?? 25]);
  // The 5 is set aside, the 10 takes 2 and the 20 takes 1.
  expect(call("COMBINATIONSKILL", column(20, 5, 10))).toBe(2);
  expect(call("SHOTDIFFICULTY", 5, 15, column()) - call("SHOTDIFFICULTY", 5, 15)).toBe(25 * 200_000);
});
