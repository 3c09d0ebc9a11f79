import { JOURNAL } from "../../src/features/campaign/sheets/journalTable";
import { Names } from "../../src/workbook/model/names";

/** The workbook with so many more rows inserted at the foot of its journal, whose formulas use no address. */
export function withJournalRows(book, count) {
  const { sheet, area } = new Names(book).target(JOURNAL.name);
  const moved = (text) => text.replace(/\d+/g, (row) => (row > area.bottom ? +row + count : row));
  const cells = Object.fromEntries(Object.entries(sheet.cells).map(([address, cell]) => [moved(address), cell]));
  return {
    ...book,
    sheets: book.sheets.map((each) => (each === sheet ? { ...sheet, cells, merges: sheet.merges.map(moved) } : each)),
    names: book.names.map((each) =>
      each.refersTo.startsWith("Journal!") ? { ...each, refersTo: moved(each.refersTo) } : each,
    ),
  };
}
