import { Explainer } from "../../../src/features/audit/explain";

// Office.js supplies these to the pane.
shared.global.CustomFunctions = {
  ErrorCode: { invalidValue: "#VALUE!", notAvailable: "#N/A" },
  Error: class extends Error {
    constructor(code, message) {
      super(message);
      this.code = code;
    }
  },
};
afterAll(() => delete shared.global.CustomFunctions);

function refusals(formula, value = { error: "#VALUE!" }) {
  const cells = { A1: { value: -5 }, A2: { value: "many" }, A3: { value: { error: "#REF!" } }, B1: { formula, value } };
  const explainer = new Explainer({ sheets: [{ name: "Mine", cells }], names: [] });
  return explainer.explain({ sheet: "Mine", address: "B1" }).calls.flatMap(({ refusal }) => refusal ?? []);
}

test.each([
  ['ASTRO.TRAVELDAYS("Earth","Vulcan",0.5)', /^to must be Mercury, .* but is "Vulcan"\.$/],
  ["ASTRO.CRYSTALWIDTH(5,A1)", /^shipMass must be a number .* but is -5\.$/],
  ["1+ASTRO.CRYSTALWIDTH(5,100,A9)", /^enginePairs must be a whole number/],
  ["ASTRO.COMBINATIONSKILL(A1:A2)", /^skills must be a range/],
  ["ASTRO.CRYSTALMASS(A3)", /^width contains an error/],
  ["ASTRO.CRYSTALMASS(1,,2)", /at most 2 arguments\./],
  ["ASTRO.INVENTIONWEEKS(10,-1,1)", /Experimentation/],
])("=%s is explained", (formula, why) => expect(refusals(formula)).toEqual([expect.stringMatching(why)]));

test("a call is not blamed for an error beside it, nor for one that the formula catches", () => {
  expect(refusals("ASTRO.CRYSTALMASS(3)+A2")).toEqual([]);
  expect(refusals("IFERROR(ASTRO.CRYSTALMASS(A1),0)", 0)).toEqual([]);
});
