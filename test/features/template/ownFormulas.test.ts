import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { convertEdition } from "../../../src/features/template/convert";
import { designEntries, filledTemplate } from "../../../src/features/template/template";
import { sheetNamed } from "../../../src/workbook/model/book";
import { copyOf } from "../../support/edits";
import { unlike, withChange } from "../../support/writer";

function converted() {
  const book = copyOf(filledTemplate("add-in", designEntries(ASTRONEF)));
  const cells = { D1: { formula: "ASTRO.CRYSTALWIDTH(A1,2)" }, D2: { formula: "ASTRO.CRYSTALWIDTH(A2,3)" } };
  book.sheets.push({ name: "Mine", cells });
  const convert = (to) => ((change) => (withChange(book, change), change))(convertEdition(book, to));
  convert("plain");
  const lists = () => book.sheets.filter(({ name }) => name.startsWith("Your formulas"));
  return { book, cells: sheetNamed(book, "Mine").cells, convert, lists };
}

test("a second conversion reuses the first list, so a formula that stayed plain can still be converted back", () => {
  const { cells, convert, lists } = converted();
  const plainFormula = cells.D1;
  cells.D1 = { formula: `${plainFormula.formula}+1` };
  expect(convert("add-in")).toMatchObject({ own: 1, left: [{ where: "Mine!D1", why: "it has been changed" }] });

  cells.D2 = { formula: "ASTRO.CRYSTALWIDTH(A2,4)" };
  cells.D3 = { formula: "ASTRO.CRYSTALWIDTH(A3,5)" };
  expect(convert("plain").question.message).toContain("on the sheet Your formulas,");
  expect(lists()).toHaveLength(1);
  cells.D1 = plainFormula;
  expect(convert("add-in")).toMatchObject({ own: 3, left: [] });
  expect(Object.values(cells).map(({ formula }) => formula)).toEqual([
    "ASTRO.CRYSTALWIDTH(A1,2)",
    "ASTRO.CRYSTALWIDTH(A2,4)",
    "ASTRO.CRYSTALWIDTH(A3,5)",
  ]);
  expect(lists()).toEqual([]);
});

test("a deleted cell is named, and nothing is written where it was", () => {
  const { cells, convert, lists } = converted();
  const plainFormula = cells.D1.formula;
  Object.values(lists()[0].cells).find(({ formula }) => formula === "Mine!$D$1").formula = "Mine!#REF!";
  expect(convert("add-in")).toMatchObject({ own: 1, left: [{ where: "Mine!D1", why: "its cell has been deleted" }] });
  expect(cells.D1.formula).toBe(plainFormula);
});

test("a list with no links uses the cell addresses that it names", () => {
  const { convert, lists } = converted();
  const { cells } = lists()[0];
  for (const address of Object.keys(cells)) if (address.startsWith("D")) delete cells[address];
  expect(convert("add-in")).toMatchObject({ own: 2, left: [] });
  expect(lists()).toEqual([]);
});

test("converting rewrites the Fleet's formulas too, as the template's and not as the user's", () => {
  const made = (edition) => filledTemplate(edition, designEntries(ASTRONEF));
  const book = copyOf(made("add-in"));
  for (const edition of ["plain", "add-in"]) {
    const change = convertEdition(book, edition);
    expect([change.own, change.left, unlike(withChange(book, change), made(edition))]).toEqual([0, [], []]);
  }
});
