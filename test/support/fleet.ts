import { shipResult } from "../../src/rules/ship/result";
import { addressOf, areaOf } from "../../src/workbook/address";
import { sheetNamed } from "../../src/workbook/book";
import { readFleet } from "../../src/workbook/fleet";
import { FLEET } from "../../src/workbook/lists/fleet";
import { ListInBook } from "../../src/workbook/lists/list";

/** Carries a change's edits and names out on a workbook in memory. */
export function withChange(book, { edits = [], names = [] }) {
  for (const { sheet, address, cells } of edits) {
    const { top, left } = areaOf(address);
    cells.forEach((row, r) =>
      row.forEach((cell, c) => cell && (sheetNamed(book, sheet).cells[addressOf(top + r, left + c)] = cell)),
    );
  }
  book.names = book.names.map((old) => names.find(({ name }) => name === old.name) ?? old);
  return book;
}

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
