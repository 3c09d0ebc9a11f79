import { FIGURES } from "../../../src/features/catalogue/constants";
import { FLEET } from "../../../src/features/fleet/sheets/fleetSheet";
import { callsOurs, nodesOf, treeOf } from "../../../src/workbook/formula/syntax";
import { formulaFor } from "../../../src/workbook/layout/columns";

const FEATURES = "../../../src/features";
const SHIP_FORMULAS = `${FEATURES}/ship/sheets/shipFormulas`;

/** Loads a module as it would be if the Ship sheet's formulas were otherwise. */
function loadedWith(formulas, path) {
  let loaded;
  jest.isolateModules(() => {
    jest.doMock(SHIP_FORMULAS, formulas);
    try {
      loaded = jest.requireActual(`${FEATURES}/${path}`);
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
  const { worked } = loadedWith(withCrystalCost("CrystalMass*CrystalPrice+Engines"), "fleet/sheets/fleetSheet").FLEET;
  expect(worked.workings.find(({ key }) => key === "crystalCost").formula).toContain("{enginePairs}");
});

test("the Fleet refuses a name that only the Ship sheet has", () => {
  expect(() => loadedWith(withCrystalCost("WarningCount"), "fleet/sheets/fleetSheet")).toThrow(
    "nothing to put for WarningCount",
  );
});

test.each(["ship/rules/result", "ship/sheets/crossChecks"])(
  "%s borrows nothing from the formulas that it proves",
  (path) => {
    const borrowed = () => {
      throw new Error("Borrowed");
    };
    expect(() => loadedWith(borrowed, "ship/sheets/shipSheet")).toThrow("Borrowed");
    expect(() => loadedWith(borrowed, path)).not.toThrow();
  },
);
