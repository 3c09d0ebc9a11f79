import { CALLS } from "../../src/features/template/allGames";
import { answer } from "../../src/lib/rules/calculation";
import { cellsWritten } from "../../src/workbook/edits/change";
import { insertFormula } from "../../src/workbook/edits/insert";

function formats(value, unit, sheet = {}, names = []) {
  const book = { sheets: [{ name: "Mine", cells: {}, ...sheet }], names };
  const call = answer("Answer", value, unit, "SAVEODDS", [["Save", 3]]);
  const written = cellsWritten(insertFormula(book, { sheet: "Mine", address: "A1" }, call, CALLS));
  return written.flatMap(({ address, cell }) => (cell.format ? `${address} ${cell.format}` : []));
}

test.each([
  [0.7222, "chance", /^B2 0\.0%$/],
  [1.3218, "", /^B2 .*;#,##0\.00$/],
  [1234.5, "£", /^B2 .*;"£"#,##0$/],
  [7, "weeks", /^B2 General$/],
  ["A", "", /^B2 General$/],
])("an answer of %p %s is shown as in the pane", (value, unit, format) => {
  expect(formats(value, unit)).toEqual([expect.stringMatching(format)]);
});

test("a named or protected cell keeps its style", () => {
  expect(formats(0.5, "chance", { protected: true })).toEqual([]);
  expect(formats(0.5, "chance", {}, [{ name: "Odds", refersTo: "Mine!$B$2" }])).toEqual([]);
});
