import fc from "fast-check";
import { audit } from "../../../src/features/audit/audit";
import { rulesWith, USUAL_RULES } from "../../../src/features/catalogue/constants";
import { EXTRAS } from "../../../src/features/fleet/sheets/extrasSheet";
import {
  addToFleet,
  importToFleet,
  loadFromFleet,
  readFleet,
  saveToFleet,
} from "../../../src/features/fleet/sheets/fleet";
import { FLEET, fleetRow } from "../../../src/features/fleet/sheets/fleetTable";
import { extraOf } from "../../../src/features/ship/rules/design";
import { ASTRONEF, SAMPLES } from "../../../src/features/ship/rules/samples";
import { readDesign } from "../../../src/features/ship/sheets/readDesign";
import { planOf, storeResults, workbookFor } from "../../../src/features/template/template";
import { ListInBook } from "../../../src/workbook/lists/listInBook";
import { addressOf, areaOf, gridOf } from "../../../src/workbook/model/address";
import { sheetNamed } from "../../../src/workbook/model/book";
import { headingsOf } from "../../../src/workbook/model/tables";
import { lazilyCalculated } from "../../support/books";
import { after, amending } from "../../support/copies";
import { anyDesign } from "../../support/designs";
import { withCells } from "../../support/edits";
import { expectFleetRight, fleetCell, inList, reversing, widening } from "../../support/fleet";
import { inMemory, NO, openWriter, withChange } from "../../support/writer";

const names = (book) => readFleet(book).ships.map(({ design }) => design.name);
const BOOK = workbookFor({ ...ASTRONEF, lifeboats: 1 }, "plain", []);
const altered = () => structuredClone(BOOK);

test("the Fleet starts with the published ships, each at its printed price", () => {
  const book = workbookFor(ASTRONEF, "add-in", []);
  const { ships } = readFleet(book);
  expect(ships.map(({ design }) => design)).toEqual(SAMPLES.map(({ design }) => design));
  const prices = ships.map(({ row }) => Math.round(fleetCell(book, row, "totalCost").value));
  expect([prices[0], prices[3]]).toEqual([177_082, 1_097_626]);
});

test("the Fleet grows for more ships, whose results follow a house rule, and still passes the audit", () => {
  const houseRules = { CrystalPrice: 1000, LifeboatMass: 2 };
  const book = workbookFor({ ...ASTRONEF, houseRules }, "plain", []);
  storeResults(withChange(book, addToFleet(book, fc.sample(anyDesign, { numRuns: 30, seed: 8 }))));
  expect(expectFleetRight(book, rulesWith(houseRules))).toBe(37);
  expect(audit(book).map(({ kind }) => kind)).toEqual(["house rule", "house rule"]);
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
  const [typed, worked] = [3, 5].map((below) => table.area.bottom + below);
  cells[table.spotOf(typed, "enginePairs").address] = { value: 3 };
  cells[table.spotOf(worked, "enginePairs").address] = { formula: "1+2", value: 3 };
  expect(readFleet(book).strays.map(({ message }) => message)).toEqual([
    expect.stringContaining(`Fleet!A${typed + 1},`),
  ]);
});

test("the Fleet does not grow over the user's cells", () => {
  const book = withCells(BOOK, { [inList(BOOK, FLEET, 12, "mass")]: { value: "mine" } });
  expect(() => addToFleet(book, fc.sample(anyDesign, { numRuns: 9, seed: 8 }))).toThrow(
    `the rows from ${inList(BOOK, FLEET, 7, "name")} down are not empty`,
  );
});

test.each([
  ["enginePairs", 0],
  ["hull", "sphere"],
  ["cargoTons", "5"],
  ["extras", "No such list"],
  ["extra2Count", 1.5],
  ["extra1Mass", "heavy"],
])("a row whose %s is %j shows no price, and the others are still read", (key, value) => {
  const book = altered();
  const { row } = readFleet(book).ships.find(({ design }) => design.extras.length > 1);
  fleetCell(book, row, key).value = value;
  storeResults(book);
  expect(["status", "totalCost"].map((column) => fleetCell(book, row, column).value)).toEqual([
    "Check this row",
    { error: expect.any(String) },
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

  test("with unique headings, and the results first", () => {
    const headings = headingsOf(table.sheet, table.area);
    expect(headings.slice(0, 8)).toEqual([
      "Name",
      "Status",
      "TotalCost",
      "MonthlyCost",
      "Mass",
      "Volume",
      "Body",
      "AirSpeed",
    ]);
    expect(new Set(headings.map((words) => words.toLowerCase())).size).toBe(headings.length);
    expect(plan.frozenColumns).toBe(1);
  });

  test("that can be sorted: no formula has an address, and no cell is below the last row", () => {
    const addressesIn = ({ planned }) => `${planned.formula} ${planned.plain}`.match(/\b[A-Z]{1,2}\$?\d+\b/g) ?? [];
    expect(table.cellsOn(table.rows[2]).flatMap(addressesIn)).toEqual([]);
    expect(Object.keys(plan.cells).filter((address) => areaOf(address).top > table.area.bottom)).toEqual([]);
  });

  /** Deletes the first row, as Excel does: the rest move up and the Table is shorter. */
  const deletingFirst = (book) => {
    const { sheet, area, rows } = table;
    const cells = gridOf({ ...area, top: rows[1], bottom: area.bottom + 1 }).map((row) =>
      row.map((address) => ({ ...sheet.cells[address] })),
    );
    return {
      edits: [{ sheet: sheet.name, address: addressOf(rows[0], 0), cells }],
      names: [new ListInBook(book, FLEET).reaching(area.bottom - 1)],
    };
  };
  const ships = SAMPLES.map(({ design }) => design);
  const carrier = ships.findIndex(({ extras }) => extras.length > 1);
  const TERN = { ...ASTRONEF, name: "Tern", bombs: 2 };
  const addingTern = (book) => new ListInBook(book, FLEET).add([fleetRow(TERN)]);

  test.each([
    ["a sort", [reversing(FLEET)], ships.toReversed()],
    ["a sort of the catalogue", planOf("Catalogue").lists.map(reversing), ships],
    ["a sort of the extras", [reversing(EXTRAS)], ships.map((ship) => ({ ...ship, extras: ship.extras.toReversed() }))],
    [
      "a rename",
      [amending(FLEET, carrier, { name: "Rigel" })],
      ships.with(carrier, { ...ships[carrier], name: "Rigel" }),
    ],
    ["a deleted row", [deletingFirst], ships.slice(1)],
    ["an added row", [addingTern], [...ships, TERN]],
    [
      "a column of the user's own, and then a row",
      [widening(FLEET, "Berth", { value: 7 }), addingTern],
      [...ships, TERN],
    ],
  ])("whose prices are right after %s", (_, changes, expected) => {
    const book = storeResults(after(altered(), ...changes));
    expect(readFleet(book).ships.map(({ design }) => design)).toEqual(expected);
    expect(expectFleetRight(book, USUAL_RULES)).toBe(expected.length);
  });

  test("whose ships are still recognised once their extras are sorted", () =>
    expect(importToFleet(after(BOOK, reversing(EXTRAS)), ships).report).toContain("Added 0 ships"));

  test.each(["A*", "=1", "<5", "12", "TRUE", "1 May", "~?"])(
    "in which a ship called %s has only its own extras",
    (name) => {
      const designs = [name, "Able", "List"].map((each, cost) => ({
        ...ASTRONEF,
        name: each,
        extras: [extraOf({ name: "Piano", cost: 900 + cost })],
      }));
      expect(expectFleetRight(lazilyCalculated(after(BOOK, (book) => addToFleet(book, designs))), USUAL_RULES)).toBe(
        10,
      );
    },
  );

  test("of 1,000 ships, with a drop-down in every row, all of them in the Table", () => {
    const book = altered();
    const ships = Array.from({ length: 993 }, (_, index) => ({ ...ASTRONEF, name: `${index}` }));
    const change = addToFleet(book, ships);
    const [{ validations }] = change.layouts;
    const hull = table.spotOf(0, "hull").address.replace(/\d+/, "");
    expect(validations).toContainEqual(
      expect.objectContaining({
        range: `${hull}${table.area.bottom + 2}:${hull}${table.area.top + 1001}`,
        list: ["=HullNames"],
      }),
    );
    expect(change.names).toEqual([table.reaching(table.area.top + 1000)]);
    expect(() => addToFleet(withChange(book, change), [{ ...ASTRONEF, name: "One more" }])).toThrow(
      "at most 1,000 ships",
    );
  });
});
