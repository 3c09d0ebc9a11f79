/** The change that undoes another. */
import { listOf } from "../../lib/text/words";
import { Spot } from "../model/address";
import { cellAt, definitionIn, isSameEntry, sheetNamed, type Book, type Cell } from "../model/book";
import { asShown } from "../model/tables";
import { mapEdit, type Change, type Writes } from "./change";

const entryOf = ({ formula, value }: Cell = {}): Cell => (formula === undefined ? { value } : { formula });

function reversed(change: Writes, before: Book, after: Book): Writes {
  const redefined = [...(change.names ?? []), ...(change.dropNames ?? [])];
  const isLocked = (book: Book, sheet: string) => sheetNamed(book, sheet)?.protected ?? false;
  return {
    close: change.insert?.toReversed(),
    add: change.remove,
    layouts: change.undoLayouts,
    remove: change.add,
    edits: change.edits?.map((edit) =>
      mapEdit(edit, ({ style, formerStyle = {}, former }, address) => ({
        ...entryOf(cellAt(before, { sheet: edit.sheet, address })),
        ...(style && { style: formerStyle }),
        ...former,
      })),
    ),
    names: redefined.flatMap((defined) => definitionIn(before, defined) ?? []),
    dropNames: redefined.filter((defined) => !definitionIn(before, defined) && definitionIn(after, defined)),
    protection: Object.fromEntries(
      Object.keys(change.protection ?? {}).map((sheet) => [
        sheet,
        isLocked(before, sheet) === isLocked(after, sheet) ? "as it is" : isLocked(before, sheet),
      ]),
    ),
  };
}

export function inverse(change: Change, before: Book, after: Book): Change {
  const sheets = change.add?.sheets.map(({ name }) => name) ?? [];
  const which =
    sheets.length > 3 ? `${sheets.length} sheets` : `the sheet${sheets.length > 1 ? "s" : ""} ${listOf(sheets, "and")}`;
  return {
    ...reversed(change, before, after),
    title: change.title,
    ship: change.ship,
    joinsLast: change.joinsLast,
    coversTemplate: change.coversTemplate,
    dependsOn: change.undoDependsOn,
    // Only cells are checked for later work, and Excel cannot bring a sheet back.
    question: change.add && {
      message: `This deletes ${which}, with any picture, comment or formatting that you have added.`,
      yes: "Delete",
    },
  };
}

/**
 * Undoes the part of a failed change that was written. Cells and names that someone else has set since are kept.
 * `wasSent` says whether a cell got as far as the workbook.
 */
export function rollback(change: Writes, before: Book, after: Book, wasSent = (_: Spot) => true): Writes {
  const edits = change.edits?.map((edit) =>
    mapEdit(edit, (cell, address) => {
      const spot = { sheet: edit.sheet, address };
      const [was, is] = [cellAt(before, spot), cellAt(after, spot)];
      // Excel may respell a formula, and fill it down a Table to cells that were yet to be sent.
      const isOurs =
        cell.formula === undefined || is?.formula === undefined
          ? isSameEntry(cell, is)
          : wasSent(spot) || asShown(after, spot, is.formula) === asShown(after, spot, cell.formula);

      return isOurs && !isSameEntry(was, is) ? cell : null;
    }),
  );
  const applied = {
    edits: edits?.filter(({ sheet, cells }) => sheetNamed(after, sheet) && cells.flat().some(Boolean)),
    names: change.names?.filter((defined) => definitionIn(after, defined)?.refersTo === defined.refersTo),
    dropNames: change.dropNames?.filter((defined) => !definitionIn(after, defined)),
  };
  // A sheet whose password stopped the change would stop this too.
  const isTouched = ([sheet]: [string, unknown]) =>
    !sheetNamed(after, sheet)?.protected ||
    !sheetNamed(before, sheet)?.protected ||
    applied.edits?.some((edit) => edit.sheet === sheet);
  const protection = Object.fromEntries(Object.entries(change.protection ?? {}).filter(isTouched));
  return reversed({ ...applied, protection }, before, after);
}
