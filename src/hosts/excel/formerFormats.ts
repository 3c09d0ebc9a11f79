/** Reading the formatting that a change is about to replace. No other reading has it. */
import { mapEdit, type NewCell, type Writes } from "../../workbook/edits/change";
import { addressOf } from "../../workbook/model/address";
import { idOf, sheetNamed, type Book } from "../../workbook/model/book";
import { POINTS_A_CHARACTER } from "./layout";
import { ask } from "./pages";
import type { Query } from "./run";

/** What it costs to ask for a range, in cells. */
const RANGE_COST = 5;

export async function withFormerStyles<W extends Writes>(writes: W, book: Book): Promise<W> {
  const queries: Query[] = [];
  const read = (name: string, address: string, take: (range: Excel.Range) => void) => {
    const sheet = sheetNamed(book, name);
    const load: Query["load"] = ({ workbook }) => {
      const range = workbook.worksheets.getItem(idOf(sheet!)).getRange(address).load("numberFormat");
      range.format.load("wrapText,columnWidth");
      return () => void take(range);
    };
    if (sheet) queries.push({ cells: RANGE_COST, load });
  };
  const edits = writes.edits?.map((edit) =>
    mapEdit(edit, (cell, address) => {
      if (cell.format === undefined && cell.wrap === undefined) return cell;
      const former: NewCell["former"] = {};
      read(edit.sheet, address, ({ numberFormat, format }) => {
        if (cell.format !== undefined) former.format = numberFormat[0]?.[0];
        if (cell.wrap !== undefined) former.wrap = format.wrapText;
      });
      return { ...cell, former };
    }),
  );
  const widened = (writes.layouts ?? []).flatMap(({ sheet, widths }) => {
    const former: number[] = [];
    widths?.forEach((_, column) =>
      read(sheet, addressOf(0, column), ({ format }) => (former[column] = format.columnWidth / POINTS_A_CHARACTER)),
    );
    return widths?.length ? { sheet, widths: former } : [];
  });
  if (queries.length === 0) return writes;
  await ask(queries);
  return { ...writes, edits, undoLayouts: [...(writes.undoLayouts ?? []), ...widened] };
}
