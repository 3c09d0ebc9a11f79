// The limits that keep a workbook short enough to check by eye.

import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { designEntries, filledTemplate, template } from "../../../src/features/template/template";
import { sum } from "../../../src/lib/maths/numbers";
import { columnsOn, differentFormulas } from "../../support/measures";

describe.each(["add-in", "plain"])("in the %s edition", (edition) => {
  const bookOf = (games) => filledTemplate(edition, designEntries(ASTRONEF), template(games));

  test("no formula of any game has over 120 characters, or IFs over 2 deep", () =>
    expect(differentFormulas(bookOf()).filter(({ text, ifs }) => text.length > 120 || ifs > 2)).toEqual([]));

  test("the default workbook has at most 600 different formulas, of 30,000 characters, and 75 columns to a sheet", () => {
    const book = bookOf([]);
    const formulas = differentFormulas(book);
    expect(formulas.length).toBeLessThanOrEqual(600);
    expect(sum(formulas.map(({ text }) => text.length))).toBeLessThanOrEqual(30_000);
    expect(Math.max(...book.sheets.map(columnsOn))).toBeLessThanOrEqual(75);
  });
});
