import { shipResult } from "../../src/features/ship/rules/result";
import { shipNameOf } from "../../src/features/ship/sheets/shipNames";
import { CALLS } from "../../src/features/template/allGames";
import { planOf } from "../../src/features/template/template";
import { Calculator } from "../../src/workbook/formula/calculator";
import { treeOf } from "../../src/workbook/formula/syntax";
import { areaOf, gridOf } from "../../src/workbook/model/address";
import { isEmpty, sheetNamed } from "../../src/workbook/model/book";
import { Names } from "../../src/workbook/model/names";

/** Looks up stored values by name, as seen from a sheet. */
export function valuesOf(book, sheet = "") {
  const names = new Names(book);
  return (name) => names.cell(name, sheet)?.value;
}

export function cellsOf(book) {
  return book.sheets.flatMap((sheet) =>
    Object.entries(sheet.cells).map(([address, cell]) => ({ sheet: sheet.name, address, cell })),
  );
}

/** Equal to 1 part in 10^9, or exactly if either is not a number. */
export function agree(a, b) {
  return typeof a === "number" && typeof b === "number"
    ? Math.abs(a - b) <= 1e-9 * Math.max(Math.abs(a), Math.abs(b))
    : a === b;
}

/** Every result on a Ship sheet that is not what the rules give. */
export function departures(book, design, sheet = "") {
  const value = valuesOf(book, sheet);
  const { warnings, ...results } = shipResult(design);
  return Object.entries({ ...results, warnings: warnings.join(" ") || "None." })
    .map(([key, rules]) => ({ key, rules: rules ?? "n/a", sheet: value(shipNameOf(key)) }))
    .filter(({ rules, sheet }) => !agree(rules, sheet));
}

/** Gives a name's or a cell's result, and calculates only what that needs. */
export function calculating(book, sheet = "") {
  const calculator = new Calculator(book, CALLS);
  return (where) => calculator.evaluate(treeOf(where), sheet);
}

/** Has each formula's result calculated when it is first read. The workbook must not be changed afterwards. */
export function lazilyCalculated(book) {
  const calculator = new Calculator(book, CALLS, undefined, Infinity);
  for (const sheet of book.sheets)
    for (const address of Object.keys(sheet.cells)) {
      const get = () => calculator.valueAt(sheet, address) ?? 0;
      if (sheet.cells[address].formula) Object.defineProperty(sheet.cells[address], "value", { get, enumerable: true });
    }
  return book;
}

/** Without its formatting, a file is written and read three times as fast. A typed number keeps its format, in case it is a date. */
export function unformatted({ sheets, ...book }) {
  const bare = ([address, { style, ...cell }]) =>
    isEmpty(cell)
      ? []
      : [
          [
            address,
            typeof cell.value === "number" && !cell.formula ? { ...cell, style: { format: style?.format } } : cell,
          ],
        ];
  return {
    ...book,
    sheets: sheets.map(({ name, cells }) => ({ name, cells: Object.fromEntries(Object.entries(cells).flatMap(bare)) })),
  };
}

/** What a result shows while an input is invalid. */
export const STOPPED = { error: "#N/A" };

/** The values that the printed rows of a sheet show, without its empty cells. */
export function printedRows(book, sheet) {
  const { cells } = sheetNamed(book, sheet);
  return gridOf(areaOf(planOf(sheet, []).print.area)).map((row) =>
    row.map((address) => cells[address]?.value ?? "").filter((value) => value !== ""),
  );
}
