/** A change, carried out on a workbook in memory. */
import { grouped } from "../../lib/records";
import { addressOf, areaOf, pointsAt } from "../model/address";
import type { Book, Cell, DefinedName, Sheet } from "../model/book";
import { definitionIn } from "../model/book";
import { cellIn, Cells, grids } from "../model/cellAccess";
import { gridFrom } from "../model/grid";
import type { Edit, Writes } from "./change";

/** A formula keeps the result that its cell had. */
function entered({ style, value, spill }: Cell = {}, cell: Cell): Cell {
  return { style, ...(cell.formula !== undefined && { value, spill }), ...cell };
}

/** Cells that are in a grid may be very many, so they stay in one. */
function withEdits(cells: Cells, edits: Edit[]): Cells {
  const [grid, record] = grids.has(cells) ? [gridFrom(cells)] : [undefined, { ...cells }];
  for (const edit of edits) {
    const { top, left } = areaOf(edit.address);
    edit.cells.forEach((line, down) =>
      line.forEach((cell, across) => {
        if (!cell) return;
        const [row, column] = [top + down, left + across];
        const now = entered(cellIn(cells, row, column), cell);
        if (grid) grid.put(row, column, now);
        else record[addressOf(row, column)] = now;
      }),
    );
  }
  return grid ? grid.asCells() : record;
}

/** The sheets that are removed go first, and new ones take the place of the first. Results are not calculated. */
export function applied(book: Book, writes: Writes): Book {
  const { add, remove, names = [], dropNames = [], protection = {}, layouts = [] } = writes;
  const going = remove?.sheets.map(({ name }) => name) ?? [];
  const written = grouped(writes.edits ?? [], ({ sheet }) => sheet);
  const changed = (sheet: Sheet): Sheet => {
    const { name, cells } = sheet;
    const edits = (written.get(name) ?? []).filter((edit) => edit.cells.some((line) => line.some(Boolean)));
    const print = layouts.find((layout) => layout.sheet === name)?.print;
    return {
      ...sheet,
      ...(edits.length > 0 && { cells: withEdits(cells, edits) }),
      ...(typeof protection[name] === "boolean" && { protected: protection[name] }),
      ...(print && { print }),
    };
  };
  const sheets = book.sheets.filter(({ name }) => !going.includes(name)).map(changed);
  const first = book.sheets.findIndex(({ name }) => going.includes(name));
  sheets.splice(first < 0 ? sheets.length : first, 0, ...(add?.sheets ?? []).map(changed));
  const defined = [...(add?.names ?? []), ...names];
  const isGone = (each: DefinedName) =>
    definitionIn({ names: [...defined, ...dropNames] }, each) ??
    going.some((sheet) => each.scope === sheet || pointsAt(each.refersTo, sheet));
  const activeSheet = sheets.find(({ name }) => name === book.activeSheet)?.name;
  return { sheets, names: [...book.names.filter((each) => !isGone(each)), ...defined], activeSheet };
}
