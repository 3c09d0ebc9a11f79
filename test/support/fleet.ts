import { readFleet } from "../../src/features/fleet/sheets/fleet";
import { FleetInBook } from "../../src/features/fleet/sheets/fleetInBook";
import { shipResult } from "../../src/features/ship/rules/result";
import { describeSpot } from "../../src/workbook/edits/change";
import { ListInBook } from "../../src/workbook/lists/listInBook";
import { absolute, addressOf, gridOf, qualified, rangeOf } from "../../src/workbook/model/address";
import { sheetNamed } from "../../src/workbook/model/book";
import { copiedTo } from "./rearranged";

export function fleetCell(book, row, key) {
  const { sheet, address } = new FleetInBook(book).find(row, key).spot;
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

/** Moves a Table's rows as a sort does, leaving every defined name where it was. */
export const reversing = (list) => (book) => {
  const { sheet, area, rows } = new ListInBook(book, list);
  const grid = gridOf({ ...area, top: rows[0] });
  const cells = grid
    .toReversed()
    .map((row, down) => row.map((from, across) => copiedTo(sheet.cells[from], from, grid[down][across])));
  return { edits: [{ sheet: sheet.name, address: addressOf(rows[0], area.left), cells }] };
};

/** Gives a Table one more column on its right, with these cells from its first row. */
export const widening =
  (list, heading, ...cells) =>
  (book) => {
    const { sheet, area } = new ListInBook(book, list);
    const refersTo = qualified(sheet.name, absolute(rangeOf({ ...area, right: area.right + 1 })));
    const column = [{ value: heading }, ...cells].map((cell) => [cell]);
    return {
      names: [{ name: list.name, refersTo, table: {} }],
      edits: [{ sheet: sheet.name, address: addressOf(area.top, area.right + 1), cells: column }],
    };
  };

/** A reference to a list's cell, counting rows from 0. */
export function inList(book, list, index, key) {
  const table = new ListInBook(book, list);
  return describeSpot(table.spotOf(table.area.top + 1 + index, key));
}
