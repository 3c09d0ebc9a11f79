import { COMPARED } from "../../../src/features/fleet/rules/sideBySide";
import { comparisonTable } from "../../../src/features/fleet/sheets/comparisonSheet";
import { FLEET } from "../../../src/features/fleet/sheets/fleetTable";
import { tradeOffTable, whatIfTable } from "../../../src/features/optimiser/sheets/variantTables";
import { DESIGN_FIELDS, extraOf } from "../../../src/features/ship/rules/design";
import { RESULTS, shipResult } from "../../../src/features/ship/rules/result";
import { ASTRONEF, sampleNamed } from "../../../src/features/ship/rules/samples";
import { anotherShip, workbookFor } from "../../../src/features/template/template";
import { mapValues } from "../../../src/lib/records";
import { withUnit } from "../../../src/lib/text/units";
import { isError } from "../../../src/workbook/model/book";
import { calculating } from "../../support/books";
import { after } from "../../support/copies";
import { reversing } from "../../support/fleet";

const PIANO = extraOf({ name: "Piano", count: 2, volume: 3, mass: 1, cost: 90, berths: 1 });
const SHIP = { ...ASTRONEF, extras: [PIANO], houseRules: { LifeboatMass: 2, CrystalDivisor: 140 } };
const BOOKS = { plain: workbookFor(SHIP, "plain", []), "add-in": workbookFor(SHIP, "add-in", []) };

/** The cells of the sheet that a change adds, calculated. */
function made(book, decide, ...later) {
  const changed = after(book, decide, ...later);
  const calculate = calculating(changed, changed.sheets.at(-1).name);
  return mapValues(changed.sheets.at(-1).cells, (cell, address) => ({
    formula: cell.formula,
    get value() {
      return calculate(address);
    },
  }));
}

const formulasOver120 = (cells) =>
  Object.values(cells).flatMap(({ formula = "" }) => (formula.length > 120 ? formula : []));
const close = (value) => (typeof value === "number" ? expect.closeTo(value, 5) : (value ?? "n/a"));

describe("a plain What if table gives the rules' results, in short formulas", () => {
  const expectRight = (key, result, values, ship = SHIP, sheet = "Ship", book = BOOKS.plain) => {
    const cells = made(book, (now) => whatIfTable(now, sheet, key, result, values));
    expect([key, result, values.map((_, row) => cells[`B${row + 5}`].value)]).toEqual([
      key,
      result,
      values.map((value) => close(shipResult({ ...ship, [key]: value })[result])),
    ]);
    expect(formulasOver120(cells)).toEqual([]);
  };

  test("for each input", () => {
    for (const [key, { kind }] of Object.entries(DESIGN_FIELDS)) {
      if (kind.type === "choice")
        expectRight(
          key,
          "totalCost",
          kind.options.map(({ value }) => value),
        );
      if (kind.type === "number") expectRight(key, "totalCost", [key === "year" ? 1910 : 3]);
    }
  });

  test("for each result", () => {
    for (const result of Object.keys(RESULTS)) expectRight("atmosphericPairs", result, [0, 2]);
  });

  test("for a ship on another sheet", () => {
    const other = { ...sampleNamed("Stella"), houseRules: SHIP.houseRules };
    const book = after(BOOKS.plain, () => ({ add: anotherShip(other, "plain", "Stella") }));
    expectRight("lifeboats", "totalCost", [0, 9], other, "Stella", book);
  });
});

test("a plain table of trade-offs changes several inputs, and an invalid one stops only its own row", () => {
  const designs = [{ hull: "brick", enginePairs: 3 }, { enginePairs: 0 }].map((changes) => ({ ...SHIP, ...changes }));
  const cells = made(BOOKS.plain, (book) => tradeOffTable(book, "Ship", SHIP, designs));
  const { totalCost, monthlyCost } = shipResult(designs[0]);
  expect([cells.C5, cells.D5, cells.C6].map(({ value }) => value)).toEqual([
    close(totalCost),
    close(monthlyCost),
    { error: "#N/A" },
  ]);
  expect(formulasOver120(cells)).toEqual([]);
});

describe.each(["plain", "add-in"])("in the %s edition", (edition) => {
  test("a comparison follows a sheet and a sorted Fleet, and holds a published ship as values", () => {
    const [stella, nova] = ["Stella", "HMS Nova"].map((name) => ({
      ...sampleNamed(name),
      houseRules: SHIP.houseRules,
    }));
    const ships = [{ design: SHIP, sheet: "Ship" }, { design: stella, isInFleet: true }, { design: nova }];
    const cells = made(BOOKS[edition], (book) => comparisonTable(book, ships), reversing(FLEET));
    const line = (label) => {
      const row = Object.keys(cells)
        .find((address) => cells[address].value === label)
        .slice(1);
      return [..."BCD"].map((column) => cells[column + row].value);
    };
    for (const key of Object.values(COMPARED).flatMap(Object.keys))
      expect([key, line(withUnit(RESULTS[key]))]).toEqual([
        key,
        ships.map(({ design }) => close(shipResult(design)[key])),
      ]);
    expect(line("Extras").slice(0, 2)).toEqual(["2 × Piano", expect.stringContaining(stella.extras[0].name)]);
    expect(Object.values(cells).filter(({ value }) => isError(value))).toEqual([]);
    expect(formulasOver120(cells)).toEqual([]);
  });
});
