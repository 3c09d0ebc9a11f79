import fc from "fast-check";
import { BOOK, rulesWith } from "../../src/rules/book";
import { comparison } from "../../src/rules/fleet/compare";
import { ASTRONEF, SAMPLES } from "../../src/rules/ship/samples";
import { audit } from "../../src/workbook/audit/audit";
import { addition, loading, readFleet, saving } from "../../src/workbook/fleet";
import { readDesign } from "../../src/workbook/readDesign";
import { calculated, workbookFor } from "../../src/workbook/template";
import { anyDesign } from "../support/designs";
import { expectFleetRight, fleetCell, withChange } from "../support/fleet";

const names = (book) => readFleet(book).ships.map(({ design }) => design.name);
const altered = () => workbookFor({ ...ASTRONEF, lifeboats: 1 }, "plain");

test("it comes with the published ships, each at its printed price", () => {
  const book = workbookFor(ASTRONEF, "add-in");
  const { ships } = readFleet(book);
  expect(ships.map(({ design }) => design)).toEqual(SAMPLES.map(({ design }) => design));
  const [astronef, , , nova] = ships.map(({ row }) =>
    ["totalCost", "printedTotalCost"].map((key) => Math.round(fleetCell(book, row, key).value)),
  );
  expect([astronef, nova]).toEqual([
    [177_082, 177_082],
    [1_097_626, 1_097_626],
  ]);
});

test("it grows to take more ships, whose results follow a house rule, and still audits clean", () => {
  const houseRules = { CrystalPrice: 1000, LifeboatMass: 2 };
  const book = workbookFor({ ...ASTRONEF, houseRules }, "plain");
  calculated(withChange(book, addition(book, fc.sample(anyDesign, { numRuns: 30, seed: 8 }))));
  expect(expectFleetRight(book, rulesWith(houseRules))).toBe(37);
  expect(audit(book).map(({ sheet }) => sheet)).toEqual(["Rules", "Rules"]);
});

test("it will not grow over the user's cells", () => {
  const book = altered();
  book.sheets.find(({ name }) => name === "Fleet").cells.C18 = { value: "mine" };
  expect(() => addition(book, fc.sample(anyDesign, { numRuns: 9, seed: 8 }))).toThrow("Insert more above Fleet!A16");
});

test.each([
  ["enginePairs", 0],
  ["hull", "sphere"],
  ["cargoTons", "5"],
  ["extra2Count", 1.5],
  ["extra1Mass", "heavy"],
])("a row whose %s is %j shows no price, and the others are still read", (key, value) => {
  const book = altered();
  const { row } = readFleet(book).ships[1];
  fleetCell(book, row, key).value = value;
  calculated(book);
  expect(["status", "totalCost"].map((column) => fleetCell(book, row, column).value)).toEqual([
    "Problem in this row",
    "",
  ]);
  expect(readFleet(book)).toMatchObject({ ships: { length: 6 }, faults: { length: 1 } });
});

test("saving over a namesake asks first, and never over a co-author's edit", () => {
  const book = altered();
  const shown = readFleet(book);
  expect(() => saving(book, "Ship", shown, false)).toThrow("Replace that row?");
  fleetCell(book, shown.ships[0].row, "bombs").value = 2;
  expect(() => saving(book, "Ship", shown, true)).toThrow("edited since the pane read it");
  withChange(book, saving(book, "Ship", readFleet(book), true));
  expect(readFleet(book).ships[0].design).toEqual({ ...ASTRONEF, lifeboats: 1 });
  expect(saving(book, "Ship", shown, false).edits).toEqual([]);
});

test("loading keeps unsaved work, once", () => {
  const book = altered();
  const stella = SAMPLES[6].design;
  withChange(book, loading(book, "Ship", stella));
  expect(readDesign(book)).toEqual(stella);
  withChange(book, loading(book, "Ship", ASTRONEF));
  expect(names(book).slice(7)).toEqual(["Astronef (2)"]);
  expect(readFleet(book).ships[7].design.lifeboats).toBe(1);
});

test("a comparison marks what differs, and gives printed figures only for a ship as published", () => {
  const lines = comparison([ASTRONEF, { ...ASTRONEF, lifeboats: 1 }], BOOK);
  expect(lines[0]).toEqual({
    label: "Total cost",
    differs: true,
    ships: [{ shown: "£177,082", printed: "£177,082" }, { shown: "£195,868" }],
  });
  expect(lines.find(({ label }) => label === "Hull").differs).toBe(false);
});
