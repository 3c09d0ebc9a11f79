import { CALLS } from "../../src/features/template/allGames";
import { storeResults } from "../../src/features/template/template";
import { printed, storedSpelling, treeOf, visibleSpelling } from "../../src/workbook/formula/syntax";
import { toPlainFormula } from "../../src/workbook/functions/plainFormulas";
import { expectation } from "../apps/functions/examples";
import { plainFormulasBook } from "../support/plainFormulas";

describe("a plain formula gives the same answer as its function", () => {
  const { book, cases } = plainFormulasBook();
  const { cells } = storeResults(book).sheets[0];
  test.each(cases)("$formula", ({ address, answer }) => expect(cells[address].value).toEqual(expectation(answer)));
});

test("a plain formula has brackets only where it needs them", () => {
  expect(toPlainFormula(CALLS, "1/ASTRO.CRYSTALWIDTH(A1+1,B1*2,C1/2)")).toBe("1/((A1+1)*(B1*2)/(C1/2)/150)");
  expect(toPlainFormula(CALLS, "ASTRO.CRYSTALMASS(ASTRO.CRYSTALWIDTH(5,M,,D))")).toBe(
    '(5*M/1/IF(TRIM(D)="",150,D))^3*0.6',
  );
  expect(toPlainFormula(CALLS, "ASTRO.CRYSTALMASS(ASTRO.CRYSTALWIDTH(5,M,,D))", true)).toBe("(5*M/1/D)^3*0.6");
});

test("a function with no plain formula is named", () =>
  expect(() => toPlainFormula(CALLS, "ASTRO.TRAVELTABLE(1)")).toThrow("ASTRO.TRAVELTABLE"));

test.each([
  "-A1^2",
  "-(A1^2)",
  "(1+2)%",
  "1-(2-3)",
  "SUM((A1,B2),C:C)",
  'IF(A1="x""y",{1,2;3,4},)',
  "LET(x,1,x+1)",
  "LAMBDA(x,x*2)(3)",
  "'My sheet'!$A$1:B2&T[a]",
])("%s is written as it was read", (formula) => {
  expect(printed(treeOf(formula))).toBe(formula);
});

test.each([
  "ASTRO.COREMASS(1,2)",
  "_xldudf_astro_coremass(1,2)",
  "@ASTRO.COREMASS(1,2)",
  "_xludf.ASTRO.COREMASS(1,2)",
  "[2]!_xldudf_ASTRO_COREMASS(1,2)",
  "'C:\\Add ins\\Other.xla'!_xldudf_ASTRO_COREMASS(1,2)",
])("%s is our function", (formula) => {
  expect(visibleSpelling(formula)).toBe("ASTRO.COREMASS(1,2)");
  expect(storedSpelling(formula)).toBe("_xldudf_ASTRO_COREMASS(1,2)");
});

test("text and other add-ins' functions are left alone", () => {
  const formula = "\"ASTRO.COREMASS(1)\"&GASTRO.PUB(1)&'ASTRO.X('!A1";
  expect(storedSpelling(formula)).toBe(formula);
});
