import { ASTRONEF } from "../../src/games/futures/rules/ship/samples";
import { SHIPS_JOURNAL } from "../../src/games/futures/sheets/journal";
import { ListInBook } from "../../src/spreadsheet/list";
import { storeResults, workbookFor } from "../../src/template/template";
import { withChange } from "./desk";
import { copyOf } from "./edits";

/** A copy with rows added to its lists, and not yet calculated. */
export const withAdditions = (book, additions) =>
  additions.reduce((now, [list, rows]) => withChange(now, new ListInBook(now, list).add(rows)), copyOf(book));

/** Calculating fills in each cell's result, so this copy has cells of its own. */
export const calculated = (book) =>
  storeResults({
    ...book,
    sheets: book.sheets.map((sheet) => ({
      ...sheet,
      cells: Object.fromEntries(Object.entries(sheet.cells).map(([address, cell]) => [address, { ...cell }])),
    })),
  });

export const withJournal = (rows, book = workbookFor(ASTRONEF, "plain", [])) =>
  calculated(withAdditions(book, [[SHIPS_JOURNAL, rows]]));
