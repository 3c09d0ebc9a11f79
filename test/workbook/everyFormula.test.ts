import { ASTRONEF } from "../../src/rules/ship/samples";
import { audit } from "../../src/workbook/audit/audit";
import { sheetNamed } from "../../src/workbook/book";
import { FLEET } from "../../src/workbook/lists/fleet";
import { ListInBook } from "../../src/workbook/lists/list";
import { workbookFor } from "../../src/workbook/template";
import { cellsOf } from "../support/books";
import { located } from "../support/edits";

/** Every row of the Fleet has the same formulas, so all but one are emptied to save time. */
function withOneInTheFleet(book) {
  const table = new ListInBook(book, FLEET);
  for (const { spot } of table.rows.slice(1).flatMap((row) => table.cellsOn(row)))
    delete sheetNamed(book, spot.sheet).cells[spot.address];
  return book;
}

const [addIn, plain] = ["add-in", "plain"].map((edition) => withOneInTheFleet(workbookFor(ASTRONEF, edition)));

const ALTERATIONS = [
  ({ formula, value }) => [{ formula: `${formula}&""`, value }, "changed formula"],
  ({ value }) => [{ value }, "overtyped formula"],
  ({ formula }) => [{ formula: `(${formula})*2`, value: 12_345 }, "changed formula"],
];

function missed(book, cells) {
  return cells.flatMap(({ sheet, address, cell }, index) => {
    const { cells } = book.sheets.find(({ name }) => name === sheet);
    const [altered, kind] = ALTERATIONS[index % ALTERATIONS.length](cell);
    cells[address] = altered;
    const found = located(audit(book));
    cells[address] = cell;
    return found.join() === `${sheet}!${address} ${kind}` ? [] : [{ sheet, address, found }];
  });
}

const formulas = (book) => cellsOf(book).filter(({ cell }) => cell.formula);

test.each(addIn.sheets.filter(({ cells }) => Object.values(cells).some(({ formula }) => formula)))(
  "altering each formula of $name in turn, the audit names exactly that cell",
  ({ name }) => {
    expect(
      missed(
        addIn,
        formulas(addIn).filter(({ sheet }) => sheet === name),
      ),
    ).toEqual([]);
  },
);

test("and each formula that the plain edition has in place of a call", () => {
  const calling = formulas(addIn);
  const twins = formulas(plain).filter(({ cell }, index) => cell.formula !== calling[index].cell.formula);
  expect(twins.length).toBeGreaterThan(150);
  expect(missed(plain, twins)).toEqual([]);
});
