/** Formulas as long, as deep and as wide as Excel allows, and beyond. */
import { readFileSync } from "node:fs";
import { audit } from "../../../src/features/audit/audit";
import { Explainer } from "../../../src/features/audit/explain";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { CALLS } from "../../../src/features/template/allGames";
import { sameFormula } from "../../../src/features/template/compareFormulas";
import { convertEdition } from "../../../src/features/template/convert";
import { openWorkbook } from "../../../src/features/template/open";
import { workbookFor } from "../../../src/features/template/template";
import { planUpgrade } from "../../../src/features/template/upgrade/upgrade";
import { readXlsx } from "../../../src/hosts/xlsx/read";
import { upTo } from "../../../src/lib/maths/numbers";
import { spotNamed } from "../../../src/workbook/edits/change";
import { Calculator, ifKnown } from "../../../src/workbook/formula/calculator";
import { printed, rewritten, treeOf, visibleSpelling } from "../../../src/workbook/formula/syntax";
import { Names } from "../../../src/workbook/model/names";
import { located, overlaid, where } from "../../support/edits";

const astronef = workbookFor(ASTRONEF, "add-in", []);
const ones = (terms) => Array(terms).fill(1).join("+");
const nested = (levels, open, core, close) => open.repeat(levels) + core + close.repeat(levels);
const column = (count, cellAt) => Object.fromEntries(upTo(count).map((row) => [`A${row + 1}`, cellAt(row + 1)]));

function evaluated(formula, cells = {}, names = []) {
  const calculator = new Calculator({ sheets: [{ name: "Mine", cells }], names }, CALLS);
  return ifKnown(() => calculator.evaluate(treeOf(formula), "Mine"));
}

describe("the calculator", () => {
  test.each([
    ["4,096 terms", ones(4096), 4096],
    ["64 levels", nested(32, "IF(TRUE,1+1*-SUM(-", "0", "))"), 32],
    // The plain formula uses the skills six times, so 64 nested calls would be 6^64 sums.
    ["64 calls of ours", nested(64, "ASTRO.COMBINATIONSKILL(", "7", ")"), 7],
    ["the greatest of 200,000 cells", "MAX(A1:A100000,A1:A100000)", 100_000, column(100_000, (value) => ({ value }))],
  ])("calculates %s", (...[, formula, answer, cells]) => expect(evaluated(formula, cells)).toBe(answer));

  const chain = (first) => column(20_000, (row) => (row === 1 ? first : { formula: `A${row - 1}+1` }));

  test("follows a chain of 20,000 cells", () => expect(evaluated("A20000", chain({ value: 1 }))).toBe(20_000));

  test("stops on a circular reference between cells or names", () => {
    expect(evaluated("A20000", chain({ formula: "A20000" }))).toBeUndefined();
    const names = [
      { name: "Hen", refersTo: "Egg" },
      { name: "Egg", refersTo: "Hen" },
    ];
    expect(evaluated("Hen+1", {}, names)).toBeUndefined();
  });

  test("stops text that keeps doubling at the size limit of a cell", () => {
    const cells = column(40, (row) => (row === 1 ? { value: "x" } : { formula: `A${row - 1}&A${row - 1}` }));
    expect([evaluated("LEN(A15)", cells), evaluated("A40", cells)]).toEqual([2 ** 14, { error: "#VALUE!" }]);
  });

  test("stops on too many large ranges", () => expect(evaluated(`A1:A2000+${ones(4000)}`)).toBeUndefined());
});

test("a long sum is copied and printed as it was, brackets and all", () => {
  const formula = `((${ones(2000)})*2-(3-4)&"x")^2`;
  expect(printed(rewritten(treeOf(formula), (node) => node))).toBe(formula);
});

test("two unreadable formulas are not treated as equal", () =>
  expect(sameFormula(ones(20_000), ones(20_001), "Mine")).toBe(false));

test("a text of ten million characters is left as it is", () => {
  const text = `"${"x".repeat(1e7)}"&`;
  expect(visibleSpelling(`${text}_xldudf_ASTRO_X()`) === `${text}ASTRO.X()`).toBe(true);
});

describe.each([
  ["4,000 terms", ones(4000), true],
  ["64 levels", nested(64, "IF(A1,1+", "1", ")"), true],
  ["390 levels", nested(390, "SUM(", "1", ")"), true],
  ["64 calls of ours", nested(64, "ASTRO.COMBINATIONSKILL(", "7", ")"), true],
  ["a whole sheet", "SUM(A:XFD)+SUM(1:1048576)", true],
  ["8,000 signs", `${"-".repeat(8000)}1`, false],
  ["8,000 per cents", `1${"%".repeat(8000)}`, false],
  ["5,000 levels", nested(5000, "N(", "1", ")"), false],
  ["200,000 terms", ones(200_000), false],
])("a formula of %s", (_, formula, isRead) => {
  const book = overlaid(astronef, { CoreCost: { formula, value: 1 } });

  test("is one finding of the audit", () =>
    expect(located(audit(book))).toEqual([`${where(book, "CoreCost")} changed formula`]));

  test("is explained", () => {
    const { role, reading } = new Explainer(book).explain(spotNamed(new Names(book), "CoreCost"));
    expect([role, reading?.formula === formula]).toEqual(["changed formula", isRead]);
  });

  test("is converted, or left with a reason", () => {
    const mine = { name: "Mine", cells: { B1: { formula: `ASTRO.CORECOST(1)+${formula}` } } };
    const { own, left } = convertEdition({ ...astronef, sheets: [...astronef.sheets, mine] }, "plain");
    const reasons = left.map(({ why }) => why);
    expect(reasons).toEqual(own ? [] : [expect.stringMatching(isRead ? /too long for a cell/ : /could not be read/)]);
  });
});

test("an audit lists 150,000 cells that show #NAME?", () => {
  const cell = { formula: "ASTRO.CORECOST(1)", value: { error: "#NAME?" } };
  const mine = { name: "Mine", cells: column(150_000, () => cell) };
  expect(audit({ ...astronef, sheets: [...astronef.sheets, mine] }).length).toBe(150_000);
});

test("the upgrade handles long formulas in our cells", async () => {
  const file = await readXlsx(readFileSync("test/fixtures/format-1/overtyped.xlsx"));
  const old = overlaid(file, { CoreCost: { formula: ones(4000) }, CoreMass: { formula: ones(200_000) } });
  const { effects } = planUpgrade(await openWorkbook(old));
  expect(effects.altered.map((each) => each.split(" ")[0]).sort()).toEqual(
    ["CoreMass", "CoreCost", "HullCost", "MonthlyCost"].map((name) => where(old, name)).sort(),
  );
});
