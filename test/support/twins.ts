import { addressOf, rangeOf } from "../../src/workbook/address";
import { CALLS } from "../../src/workbook/calls/catalogue";
import { plainFormula } from "../../src/workbook/calls/twins";
import { literal } from "../../src/workbook/formula/syntax";
import { EXAMPLES } from "../functions/examples";

/** A sheet of every example's twin, twice over: with its arguments typed in, and with them in cells. */
export function twinsBook() {
  const cells = {};
  const cases = EXAMPLES.filter(([id]) => CALLS.get(id).twin).flatMap(([id, given, answer], row) => {
    let column = 2;
    const inCells = given.map((argument) => {
      const values = [argument].flat(2);
      const left = column;
      for (const value of values) cells[addressOf(row, column++)] = { value: value ?? undefined };
      return rangeOf({ top: row, bottom: row, left, right: column - 1 });
    });
    const typed = given.map((argument, index) => (Array.isArray(argument) ? inCells[index] : literal(argument)));
    return [typed, inCells].map((list, index) => {
      const formula = `ASTRO.${id}(${list.join(",")})`;
      cells[addressOf(row, index)] = { formula: plainFormula(formula) };
      return { formula, address: addressOf(row, index), answer };
    });
  });
  return { book: { sheets: [{ name: "Twins", cells }], names: [] }, cases };
}
