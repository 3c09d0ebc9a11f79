/** A long change leaves time to type in the cells of its later batches. */
import { memoised } from "../../lib/records";
import { CellError, describeSpot } from "../../workbook/edits/change";
import type { Parts } from "../../workbook/edits/parts";
import { editedOn, sheetWithId, type OpenBook } from "../../workbook/edits/reading";
import { areaOf, gridOf, qualified, rangeOf, spotIn, type Spot } from "../../workbook/model/address";
import { Cell, cellAt, DefinedName } from "../../workbook/model/book";
import { filledDown } from "../../workbook/model/calculatedColumn";
import { asShown, tableAt } from "../../workbook/model/tables";
import { ask } from "./pages";
import { SnapshotReader } from "./read";

/** Cells that Excel has been given, by sheet and address. */
export type Sent = Map<string, Cell>;

/** Refuses if any of `parts` differs from `book`. Excel has had the change's `names`, and the cells in `written`. */
export async function checkUntouched(
  book: OpenBook,
  parts: Parts,
  names: DefinedName[] = [],
  written: Sent = new Map(),
): Promise<void> {
  const reader = new SnapshotReader();
  await ask(reader.cells(parts));

  const tables = { names: [...names, ...book.names] };
  const formulasIn = memoised((column) => {
    const { sheet, address } = spotIn(column);
    return gridOf(areaOf(address)).flatMap(([each = ""]) =>
      [written.get(describeSpot({ sheet, address: each })), cellAt(book, { sheet, address: each })].flatMap((cell) =>
        cell?.formula ? { address: each, formula: cell.formula } : [],
      ),
    );
  });
  /** Excel fills a formula down a Table's column: one that the column had, or one that it has just been sent. */
  function isFilledDown(spot: Spot, formula?: string): boolean {
    const [table, { left }] = [tableAt(tables, spot), areaOf(spot.address)];
    if (!table || !formula) return false;
    return formulasIn(qualified(spot.sheet, rangeOf({ ...table.body, left, right: left }))).some(
      (from) => asShown(tables, spot, filledDown(from)(spot.address)) === asShown(tables, spot, formula),
    );
  }
  for (const id of parts.keys()) {
    const [sheet, now] = [sheetWithId(book, id), reader.sheet(id)];
    const spot = (sheet ? editedOn(sheet, now).map((address) => ({ sheet: sheet.name, address })) : []).find(
      (each) => !written.has(describeSpot(each)) && !isFilledDown(each, now.cells[each.address]?.formula),
    );
    if (spot)
      throw new CellError(
        `${describeSpot(spot)} changed while the pane was writing, so the pane undid its changes.`,
        spot,
      );
  }
}
