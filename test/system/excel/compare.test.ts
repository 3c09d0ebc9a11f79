/** Comparing and merging where rows really move: through office.js and LibreOffice. */
import { audit } from "../../../src/features/audit/audit";
import { isFault } from "../../../src/features/audit/findings";
import { compare } from "../../../src/features/compare/compare";
import { contentsOf } from "../../../src/features/compare/contents";
import { byId, merge } from "../../../src/features/compare/merge";
import { keepRevision } from "../../../src/features/compare/revisions";
import { RESULT_WORDS } from "../../../src/features/encounters/sheets/resultsSheet";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { templateFor, workbookFor } from "../../../src/features/template/template";
import { upTo } from "../../../src/lib/maths/numbers";
import { ListInBook } from "../../../src/workbook/lists/listInBook";
import { after, compared, contentsIn, linesOf } from "../../support/copies";
import { where } from "../../support/edits";
import { openExcel } from "../../support/excel";
import { changeWorkbook, openWriter, YES } from "../../support/writer";
import { throughLibreOffice } from "../libreoffice";

const ALL = { everything: true };
const BOOK = workbookFor(ASTRONEF, "add-in", []);

test("inserted rows, renamed and reordered sheets, and a save by LibreOffice are no change", async () => {
  const own = { name: "Mine", cells: { A1: { formula: `${where(BOOK, "TotalCost")}*2` }, A2: { value: 0.1 + 0.2 } } };
  const plain = workbookFor(ASTRONEF, "plain", []);
  const mine = after({ ...plain, sheets: [...plain.sheets, own] }, (book) =>
    keepRevision(book, ASTRONEF, "A", "1909-09-24 13:30"),
  );
  const excel = await openExcel({ ...mine, sheets: mine.sheets.map((sheet) => ({ ...sheet, protected: false })) });
  const insert = ["Ship", "Fleet", "Rules"].map((sheet) => ({ sheet, direction: "row", index: 2 }));
  await changeWorkbook(() => ({ title: "rows", insert }));
  const moved = await excel.now();
  const renamed = (text) => text?.replace(/\bShip!/g, "Liner!");
  const theirs = {
    names: moved.names.map((each) => ({ ...each, refersTo: renamed(each.refersTo) })),
    sheets: moved.sheets.toReversed().map(({ name, cells }) => ({
      name: { Ship: "Liner", Mine: "Sums" }[name] ?? name,
      cells: Object.fromEntries(
        Object.entries(cells).map(([at, cell]) => [at, { ...cell, formula: renamed(cell.formula) }]),
      ),
    })),
  };
  expect(where(theirs, "TotalCost").split("!")[1]).not.toBe(where(BOOK, "TotalCost").split("!")[1]);
  const [saved] = await throughLibreOffice([theirs]);
  expect(linesOf(await compared(mine, saved))).toEqual([]);
});

test("a merge makes room in a table, and one Undo takes back both", async () => {
  const rows = upTo(5).map((at) => ({ table: "Navigation", result: String(6 + at), words: `=${at}+1` }));
  const excel = await openExcel(BOOK);
  await changeWorkbook((book) => ({ title: "room", insert: new ListInBook(book, RESULT_WORDS).roomFor(5) }));
  await changeWorkbook((book) => ({ title: "rows", ...new ListInBook(book, RESULT_WORDS).add(rows) }));
  const theirs = await excel.now();
  const other = await contentsIn(theirs);

  await openExcel(BOOK);
  const { writer, undo } = await openWriter();
  const comparing = (book) => compare(contentsOf({ book, template: templateFor(book) }), other);
  const ids = [...byId(comparing(await writer.read(ALL))).keys()];
  await merge((decide, reading) => writer.writeAfresh(decide, reading, YES), comparing, ids);
  const merged = await writer.read(ALL);
  expect([ids.length, linesOf(await compared(merged, theirs)), audit(merged).filter(isFault)]).toEqual([5, [], []]);
  await undo();
  const undone = await writer.read(ALL);
  expect([linesOf(await compared(undone, BOOK)), new ListInBook(undone, RESULT_WORDS).rows.length]).toEqual([[], 12]);
});
