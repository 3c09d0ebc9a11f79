import { FIGURES } from "../../../src/features/catalogue/constants";
import { rowFormula } from "../../../src/features/fleet/sheets/fleetFormulas";
import { FLEET } from "../../../src/features/fleet/sheets/fleetSheet";
import { RESULT_FORMULAS } from "../../../src/features/ship/sheets/shipFormulas";
import { callsOurs, nodesOf, treeOf } from "../../../src/workbook/formula/syntax";
import { formulaFor } from "../../../src/workbook/layout/columns";

const FUTURES = "../../../src/games/futures";
const SHIP_FORMULAS = `${FUTURES}/sheets/shipFormulas`;

/** Loads a module as it would be if the Ship sheet's formulas were otherwise. */
function loadedWith(formulas, path) {
  let loaded;
  jest.isolateModules(() => {
    jest.doMock(SHIP_FORMULAS, formulas);
    try {
      loaded = jest.requireActual(`${FUTURES}/${path}`);
    } finally {
      jest.dontMock(SHIP_FORMULAS);
    }
  });
  return loaded;
}

const withCrystalCost = (crystalCost) => () => {
  const real = jest.requireActual(SHIP_FORMULAS);
  return { ...real, RESULT_FORMULAS: { ...real.RESULT_FORMULAS, crystalCost } };
};

test("a row uses its own columns, writes out the steps that have none, and calls no add-in", () => {
  expect(rowFormula(RESULT_FORMULAS.coreCost, ["coreMass"])).toBe("{coreMass}*CorePrice");
  expect(rowFormula(RESULT_FORMULAS.coreCost, ["crystalMass"])).toBe(
    "SQRT({enduranceWeeks}*{crystalMass}*CoreFactor)*CorePrice",
  );
  expect(rowFormula(RESULT_FORMULAS.hullCost, ["structureWeight", "platingWeight"])).toBe(
    "({structureWeight}+{platingWeight})*HullPrice",
  );
});

test("no formula of the Fleet looks at the Ship sheet, or needs the add-in", () => {
  for (const { key, formula } of [...FLEET.worked.results, ...FLEET.worked.workings]) {
    const written = formulaFor(formula, () => "A1");
    const strangers = nodesOf(treeOf(written))
      .flatMap((node) => (node.type === "ReferenceIdentifier" ? node.value : []))
      .filter((name) => !FIGURES.has(name) && !/^(A1(:A1)?|RulesProblem|\w+Spellings|\w+Positions)$/.test(name));
    expect([key, strangers, callsOurs(written)]).toEqual([key, [], false]);
  }
});

test("the Fleet follows a change to the Ship sheet's formula", () => {
  const { worked } = loadedWith(withCrystalCost("CrystalMass*CrystalPrice+Engines"), "sheets/fleetTable").FLEET;
  expect(worked.workings.find(({ key }) => key === "crystalCost").formula).toBe(
    'IF({status}="ok",{crystalMass}*CrystalPrice+{enginePairs}*2,"")',
  );
});

test("the Fleet refuses a name that only the Ship sheet has", () => {
  expect(() => loadedWith(withCrystalCost("WarningCount"), "sheets/fleetTable")).toThrow(
    "nothing to put for WarningCount",
  );
});

test.each(["rules/ship/result", "sheets/crossChecks"])(
  "%s borrows nothing from the formulas that it proves",
  (path) => {
    const borrowed = () => {
      throw new Error("Borrowed");
    };
    expect(() => loadedWith(borrowed, "sheets/ship")).toThrow("Borrowed");
    expect(() => loadedWith(borrowed, path)).not.toThrow();
  },
);
