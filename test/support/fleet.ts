import { readFleet } from "../../src/features/fleet/sheets/fleet";
import { FLEET } from "../../src/features/fleet/sheets/fleetTable";
import { shipResult } from "../../src/features/ship/rules/result";
import { ListInBook } from "../../src/workbook/lists/listInBook";
import { sheetNamed } from "../../src/workbook/model/book";

export function fleetCell(book, row, key) {
  const { sheet, address } = new ListInBook(book, FLEET).spotOf(row, key);
  return sheetNamed(book, sheet).cells[address];
}

/** Holds each row's results to the rules, and says how many rows there were. */
export function expectFleetRight(book, rules) {
  const { ships, faults } = readFleet(book);
  expect(faults).toEqual([]);
  for (const { row, design } of ships) {
    const result = shipResult(design, rules);
    for (const key of ["totalCost", "monthlyCost", "mass", "volume", "body", "airSpeed"]) {
      expect([key, (fleetCell(book, row, key).value + 1) / (result[key] + 1)]).toEqual([key, expect.closeTo(1, 9)]);
    }
  }
  return ships.length;
}
