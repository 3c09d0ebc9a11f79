import { CALLS } from "../../src/features/template/allGames";
import { literal } from "../../src/workbook/formula/syntax";
import { toPlainFormula } from "../../src/workbook/functions/plainFormulas";
import { addressOf, rangeOf } from "../../src/workbook/model/address";
import { EXAMPLES } from "../apps/functions/examples";

/** A sheet of every example's plain formula, three ways: its arguments typed in, in cells, and with a blank cell for each left out. */
export function plainFormulasBook() {
  const cells = {};
  const cases = EXAMPLES.filter(([id]) => CALLS.get(id).plainFormula).flatMap(([id, given, answer], row) => {
    let column = 3;
    const inCells = given.map((argument) => {
      const values = [argument].flat(2);
      const left = column;
      for (const value of values) cells[addressOf(row, column++)] = { value: value ?? undefined };
      return rangeOf({ top: row, bottom: row, left, right: column - 1 });
    });
    const typed = given.map((argument, index) => (Array.isArray(argument) ? inCells[index] : literal(argument)));
    const withBlanks = CALLS.get(id).parameters.map((_, index) => inCells[index] ?? addressOf(row, column));
    return [typed, inCells, withBlanks].map((list, index) => {
      const formula = `ASTRO.${id}(${list.join(",")})`;
      cells[addressOf(row, index)] = { formula: toPlainFormula(CALLS, formula) };
      return { formula, address: addressOf(row, index), answer };
    });
  });
  return { book: { sheets: [{ name: "Twins", cells }], names: [] }, cases };
}
