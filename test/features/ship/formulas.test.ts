import { CONSTANTS } from "../../../src/features/catalogue/constants";
import { FLEET } from "../../../src/features/fleet/sheets/fleetTable";
import { callsOurs, nodesOf, treeOf } from "../../../src/workbook/formula/syntax";
import { formulaFor } from "../../../src/workbook/layout/columns";

/** The Fleet as it would be if the Ship sheet had this formula. */
const fleetWith = (crystalCost) =>
  shared.loadAfresh((load) => {
    load("features/ship/sheets/shipFormulas").RESULT_FORMULAS.crystalCost = crystalCost;
    return load("features/fleet/sheets/fleetSheet").FLEET;
  });

const usesSheetFormulas = (path) =>
  shared.loadAfresh((load) => {
    load(`features/${path}`);
    return require.resolve("../../../src/features/ship/sheets/shipFormulas") in shared.require.cache;
  });

test("no formula of the Fleet looks at the Ship sheet, or needs the add-in", () => {
  for (const { key, formula } of [...FLEET.worked.results, ...FLEET.worked.workings]) {
    const written = formulaFor(formula, () => "A1");
    const unknownNames = nodesOf(treeOf(written))
      .flatMap((node) => (node.type === "ReferenceIdentifier" ? node.value : []))
      .filter((name) => !CONSTANTS.has(name) && !/^(A1(:A1)?|RulesProblem|\w+Spellings|\w+Positions)$/.test(name));
    expect([key, unknownNames, callsOurs(written)]).toEqual([key, [], false]);
  }
});

test("the Fleet follows a change to the Ship sheet's formula", () => {
  const { worked } = fleetWith("CrystalMass*CrystalPrice+Engines");
  expect(worked.workings.find(({ key }) => key === "crystalCost").formula).toContain("{enginePairs}");
});

test("the Fleet refuses a name that only the Ship sheet has", () =>
  expect(() => fleetWith("WarningCount")).toThrow("nothing to put for WarningCount"));

test.each(["ship/rules/result", "ship/sheets/crossChecks"])("%s does not import the formulas that it checks", (path) =>
  expect([path, "ship/sheets/shipSheet"].map(usesSheetFormulas)).toEqual([false, true]),
);
