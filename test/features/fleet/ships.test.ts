import { IN_VIEW, matching, pickSample, shipsIn } from "../../../src/features/fleet/pages/ships";
import { FleetInBook } from "../../../src/features/fleet/sheets/fleetInBook";
import { ASTRONEF, sampleNamed } from "../../../src/features/ship/rules/samples";
import { buildShip } from "../../../src/features/template/build";
import { designEntries, filledTemplate } from "../../../src/features/template/template";
import { withChange } from "../../support/writer";

const one = filledTemplate("plain", { ...designEntries(ASTRONEF), HullPrice: 600 });
const two = withChange(one, buildShip(one, sampleNamed("Orion"), "plain"));
const adding = (book, ...designs) => withChange(structuredClone(book), new FleetInBook(book).write(designs));
const book = adding(two, { ...ASTRONEF, lifeboats: 1 }, { ...ASTRONEF, name: "Comet" });
const names = (listed) => listed.map(({ name }) => name);

test("every sheet, Fleet row and sample is listed, under the workbook's rules", () => {
  const ships = shipsIn(book, "Orion");
  expect(names(ships.at("sheet"))).toEqual(["Astronef", "Orion"]);
  expect(names(ships.at("fleet")).slice(6)).toEqual(["Stella", "Astronef", "Comet"]);
  expect(ships.at("sample")).toHaveLength(7);
  for (const pick of [IN_VIEW, ships.at("fleet")[4], pickSample("Orion")])
    expect(ships.designOf(pick).value).toEqual({ ...sampleNamed("Orion"), houseRules: { HullPrice: 600 } });
});

test("a selection follows its ship to another row, separates ships with the same name, and says when the ship is gone", () => {
  const [sameName, comet] = shipsIn(book).at("fleet").slice(7);
  const swapped = shipsIn(adding(two, { ...ASTRONEF, name: "Comet" }, { ...ASTRONEF, lifeboats: 1 }));
  expect(swapped.designOf(comet).value.name).toBe("Comet");
  expect(swapped.designOf(sameName).value.lifeboats).toBe(1);
  expect(shipsIn(two).designOf(comet).error.message).toMatch(/^Comet is no longer in the Fleet/);
});

test("a workbook with no template has the samples", () => {
  const ships = shipsIn({ sheets: [{ name: "Sheet1", cells: {} }], names: [] });
  expect([ships.at("sheet"), ships.at("fleet")]).toEqual([[], []]);
  expect(ships.designOf(IN_VIEW).value).toEqual(ASTRONEF);
});

test("typing finds a ship by any part of its name or type", () => {
  const samples = shipsIn(book).at("sample");
  expect(names(matching(samples, " NOVA"))).toEqual(["HMS Nova"]);
  expect(names(matching(samples, "yacht 1903"))).toEqual(["Hartley Rennick"]);
  expect(names(matching(samples, "st"))).toEqual(["Steel Baron", "Stella", "Astronef"]);
});
