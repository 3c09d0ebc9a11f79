import { readFileSync } from "node:fs";
import { FLEET } from "../../../src/features/fleet/sheets/fleetTable";
import { namesOn, planOf } from "../../../src/features/template/template";
import { nodesOf, treeOf } from "../../../src/workbook/formula/syntax";
import { COMPILED } from "../../../tools/steps/modules";

test.each(Object.keys(COMPILED))("%s is what its steps give: if not, run node tools/steps/write.js", (path) =>
  expect(readFileSync(path, "utf8")).toBe(COMPILED[path]),
);

test("no formula of the Fleet looks at the Ship sheet", () => {
  const onShip = new Set(namesOn(planOf("Ship", [])).map(({ name }) => name));
  const formulas = [...FLEET.worked.results, ...FLEET.worked.workings].flatMap(({ formula, plain = [] }) =>
    [formula, plain].flat(),
  );
  expect(
    formulas
      .flatMap((formula) => nodesOf(treeOf(formula)))
      .filter(({ type, value }) => type === "ReferenceIdentifier" && onShip.has(value)),
  ).toEqual([]);
});

test("the Ship sheet and the Fleet both follow a change to a step", () => {
  const [onShip, inFleet] = shared.loadAfresh((load) => {
    load("features/ship/rules/steps").BUILD_STEPS.crystalCost.formula = "CrystalMass*CrystalPrice+EnginePairs";
    const { cells } = load("features/ship/sheets/shipSheet").shipSheet(() => {});
    return [
      Object.values(cells).find(({ name }) => name === "CrystalCost"),
      load("features/fleet/sheets/fleetTable").FLEET.worked.workings.find(({ key }) => key === "crystalCost"),
    ];
  });
  expect([onShip.formula, inFleet.formula]).toEqual([
    "CrystalMass*CrystalPrice+EnginePairs",
    "[@Width]^3*CrystalDensity*CrystalPrice+[@EnginePairs]",
  ]);
});
