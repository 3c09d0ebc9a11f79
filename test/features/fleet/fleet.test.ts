import fc from "fast-check";
import { audit } from "../../../src/features/audit/audit";
import { rulesWith } from "../../../src/features/catalogue/constants";
import {
  addToFleet,
  importToFleet,
  loadFromFleet,
  readFleet,
  saveToFleet,
} from "../../../src/features/fleet/sheets/fleet";
import { FLEET } from "../../../src/features/fleet/sheets/fleetTable";
import { ASTRONEF, SAMPLES } from "../../../src/features/ship/rules/samples";
import { readDesign } from "../../../src/features/ship/sheets/readDesign";
import { planOf, storeResults, workbookFor } from "../../../src/features/template/template";
import { describeSpot } from "../../../src/workbook/edits/change";
import { ListInBook } from "../../../src/workbook/lists/listInBook";
import { areaOf, gridOf } from "../../../src/workbook/model/address";
import { sheetNamed } from "../../../src/workbook/model/book";
import { anyDesign } from "../../support/designs";
import { withCells } from "../../support/edits";
import { expectFleetRight, fleetCell } from "../../support/fleet";
import { inMemory, NO, openWriter, withChange } from "../../support/writer";

const names = (book) => readFleet(book).ships.map(({ design }) => design.name);
const altered = () => workbookFor({ ...ASTRONEF, lifeboats: 1 }, "plain", []);

test("the Fleet starts with the published ships, each at its printed price", () => {
  const book = workbookFor(ASTRONEF, "add-in", []);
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

test("the Fleet grows for more ships, whose results follow a house rule, and still passes the audit", () => {
  const houseRules = { CrystalPrice: 1000, LifeboatMass: 2 };
  const book = workbookFor({ ...ASTRONEF, houseRules }, "plain", []);
  storeResults(withChange(book, addToFleet(book, fc.sample(anyDesign, { numRuns: 30, seed: 8 }))));
  expect(expectFleetRight(book, rulesWith(houseRules))).toBe(37);
  expect(audit(book).map(({ sheet }) => sheet)).toEqual(["Rules", "Rules"]);
});

describe("an import", () => {
  const imported = (book, designs) => {
    const change = importToFleet(book, designs);
    withChange(book, change);
    return change.report;
  };
  const [gannet, unnamed] = ["Gannet", undefined].map((name) => ({ ...ASTRONEF, name }));

  test("keeps two identical rows, says which it renamed, and recognises both the next time", () => {
    const book = altered();
    expect(imported(book, [gannet, gannet])).toBe(
      "Added 2 ships. A name was taken, so the Fleet has Gannet as Gannet (2).",
    );
    expect(imported(book, [gannet, gannet])).toBe("Added 0 ships. The Fleet had 2 already.");
    expect(imported(book, [gannet, gannet, gannet])).toMatch(/^Added 1 ship. The Fleet had 2 already.* Gannet \(3\).$/);
  });

  test("does not give one ship the name of a later one", () => {
    const book = altered();
    imported(book, [gannet, gannet, { ...gannet, name: "Gannet (2)" }]);
    expect(names(book).slice(7)).toEqual(["Gannet", "Gannet (3)", "Gannet (2)"]);
  });

  test("never matches an unnamed ship with another ship", () => {
    const book = altered();
    imported(book, [unnamed, unnamed]);
    expect(imported(book, [unnamed])).not.toContain("already");
    expect(names(book)).toHaveLength(10);
  });
});

test("a ship typed under the table is reported, and a formula there is not", () => {
  const book = altered();
  const table = new ListInBook(book, FLEET);
  const { cells } = sheetNamed(book, "Fleet");
  cells[table.spotOf(17, "enginePairs").address] = { value: 3 };
  cells[table.spotOf(19, "enginePairs").address] = { formula: "1+2", value: 3 };
  expect(readFleet(book).strays.map(({ message }) => message)).toEqual([expect.stringContaining("Fleet!A18")]);
});

test("the Fleet does not grow over the user's cells", () => {
  const book = altered();
  book.sheets.find(({ name }) => name === "Fleet").cells.C18 = { value: "mine" };
  expect(() => addToFleet(book, fc.sample(anyDesign, { numRuns: 9, seed: 8 }))).toThrow("Insert more above Fleet!A16");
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
  storeResults(book);
  expect(["status", "totalCost"].map((column) => fleetCell(book, row, column).value)).toEqual([
    "Problem in this row",
    "",
  ]);
  expect(readFleet(book)).toMatchObject({ ships: { length: 6 }, faults: { length: 1 } });
});

test("saving over a ship with the same name asks first, and never overwrites a co-author's edit", async () => {
  const book = altered();
  const { writer, write } = await openWriter(inMemory(book));
  const save = (shown) => saveToFleet(shown, "Ship");
  await expect(write(save, NO)).rejects.toThrow("Replace that row?");
  const { sheet, address } = new ListInBook(book, FLEET).spotOf(readFleet(book).ships[0].row, "bombs");
  sheetNamed(book, sheet).cells[address] = { value: 2 };
  await expect(write(save)).rejects.toThrow("has changed since the pane read it");
  await writer.read();
  await write(save);
  expect(readFleet(book).ships[0].design).toEqual({ ...ASTRONEF, lifeboats: 1 });
  expect(save(book).edits).toEqual([]);
});

test("loading a ship saves unsaved work, once", () => {
  const book = altered();
  const load = (index) => withChange(book, loadFromFleet(book, "Ship", readFleet(book).ships[index]));
  expect(readDesign(load(6))).toEqual(SAMPLES[6].design);
  expect(names(load(0)).slice(7)).toEqual(["Astronef (2)"]);
  expect(readFleet(book).ships[7].design.lifeboats).toBe(1);
});

describe("the Fleet works as a table", () => {
  const plan = planOf("Fleet");
  const table = new ListInBook(altered(), FLEET);

  test("with unique, readable headings, and the printed values together", () => {
    const headings = gridOf(areaOf(plan.filter))[0].map((address) => plan.cells[address].value);
    expect(headings.slice(0, 12)).toEqual([
      ...[
        "Name",
        "Status",
        "Warnings",
        "Total cost",
        "Running cost a month",
        "Mass, tons",
        "Volume, cubic yards",
        "BODY",
      ],
      ...["Air speed, mph", "Total cost, as printed", "Running cost a month, as printed", "Mass, as printed"],
    ]);
    expect(headings.filter((words, index) => /[a-z][A-Z]/.test(words) || headings.indexOf(words) < index)).toEqual([]);
    expect([plan.frozenRows, plan.frozenColumns]).toEqual([5, 1]);
  });

  test("that can be sorted: a row's formulas use only that row, and no cell is below the last row", () => {
    const rowsNamed = ({ planned }) => planned.formula?.match(/(?<=\b[A-Z]{1,2})\d+\b/g) ?? [];
    expect(new Set(table.cellsOn(7).flatMap(rowsNamed))).toEqual(new Set(["8"]));
    expect(Object.keys(plan.cells).filter((address) => areaOf(address).top > areaOf(plan.filter).bottom)).toEqual([]);
  });

  test.each([
    ["another input", (row) => ({ [describeSpot(table.spotOf(row, "telescopes"))]: { value: 2 } })],
    ["other supplies", (row) => ({ [describeSpot(table.spotOf(row, "supplyWeeks"))]: { value: 27 } })],
    ["another's name", (row) => ({ [describeSpot(table.spotOf(row, "name"))]: { value: "Orion" } })],
    ["a house rule", () => ({ HullPrice: { value: 501 } })],
  ])("whose printed values are cleared by %s", (_, changes) => {
    const [row] = table.rows;
    const book = storeResults(withCells(altered(), changes(row)));
    expect(["status", "printedTotalCost", "printedMass"].map((key) => fleetCell(book, row, key).value)).toEqual([
      "ok",
      "",
      "",
    ]);
  });

  test("of 1,000 ships, with a drop-down in every row, all of them filtered and printed", () => {
    const book = altered();
    const ships = Array.from({ length: 993 }, (_, index) => ({ ...ASTRONEF, name: `${index}` }));
    const change = addToFleet(book, ships);
    const [{ validations, filter, printArea }] = change.layouts;
    const hull = table.spotOf(0, "hull").address.replace(/\d+/, "");
    expect(validations).toContainEqual(
      expect.objectContaining({ range: `${hull}16:${hull}1005`, list: ["cigar", "cylinder", "brick"] }),
    );
    expect([filter, printArea]).toEqual([expect.stringMatching(/^A5:[A-Z]+1005$/), "A1:L1006"]);
    expect(() => addToFleet(withChange(book, change), [{ ...ASTRONEF, name: "One more" }])).toThrow(
      "at most 1,000 ships",
    );
  });
});
