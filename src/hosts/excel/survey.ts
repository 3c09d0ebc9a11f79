/** What a change must know of the user's own settings before it writes: hidden rows, Text formats and protection. */
import { sum } from "../../lib/maths/numbers";
import { grouped } from "../../lib/records";
import { describeSpot, mapEdit, NewCell, type Edit, type Writes } from "../../workbook/edits/change";
import { areasAlike, blockOf, sliced } from "../../workbook/edits/parts";
import { boundsOf, gridOf, rangeOf, sizeOf } from "../../workbook/model/address";
import { idOf, sheetNamed, type Book } from "../../workbook/model/book";
import { TEXT_FORMAT } from "./cells";
import { PROTECTION, queueFormatting } from "./formatting";
import { ask, PAGE } from "./pages";
import type { Query } from "./run";

/** Writing this many rows one by one is quicker than asking whether any is hidden. */
const FEW_ROWS = 12;

const keepsFormat = ({ formula, style, format }: NewCell) => formula !== undefined && !style && !format;

/** Formatting is allowed, so that the user can fix an input that Excel has turned into a date. */
const OUR_OPTIONS = { allowFormatCells: true, allowFormatColumns: true, allowFormatRows: true, allowEditObjects: true };

/** By the sheet's id. They are kept, since an Undo may protect it again long afterwards. */
const usersOptions = new Map<string, Excel.WorksheetProtectionOptions>();

export const protecting = (id: string) =>
  queueFormatting(PROTECTION, ({ protection }) => protection.protect(usersOptions.get(id) ?? OUR_OPTIONS));

/**
 * Gives a test of whether an edit may cross a hidden row, and the edits with the Text format of any cell that is to
 * take a formula. Most changes need no trip for these.
 */
export async function survey(book: Book, { edits = [], protection = {} }: Writes, patient = false) {
  const [long, hiding, texts] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const queries: Query[] = [];
  const about = (name: string, load: (worksheet: Excel.Worksheet, id: string) => () => void, cells = 0) => {
    const sheet = sheetNamed(book, name);
    if (sheet)
      queries.push({
        cells: 5 + cells,
        load: ({ workbook }) => load(workbook.worksheets.getItem(idOf(sheet)), idOf(sheet)),
      });
  };
  for (const [name, own] of grouped(edits, ({ sheet }) => sheet)) {
    for (const area of areasAlike(own, keepsFormat).flatMap(([, each]) => sliced(each, PAGE)))
      about(
        name,
        (worksheet) => {
          const range = worksheet.getRange(rangeOf(area)).load("numberFormat");
          return () =>
            gridOf(area).forEach((row, r) =>
              row.forEach(
                (address, c) =>
                  range.numberFormat[r]?.[c] === TEXT_FORMAT && texts.add(describeSpot({ sheet: name, address })),
              ),
            );
        },
        sizeOf(area),
      );
    if (sum(own.map(({ cells }) => cells.length - 1)) < FEW_ROWS) continue;
    long.add(name);
    about(name, (worksheet) => {
      const range = worksheet.getRange(rangeOf(boundsOf(own.map((edit) => rangeOf(blockOf(edit)))))).load("rowHidden");
      // It is null if only some are.
      return () => void (range.rowHidden !== false && hiding.add(name));
    });
  }
  for (const name of Object.keys(protection).filter((each) => sheetNamed(book, each)?.protected))
    about(name, (worksheet, id) => {
      const loaded = worksheet.protection.load("options");
      return () => void usersOptions.set(id, loaded.options);
    });
  await ask(queries, patient);
  const withFormats = (edit: Edit) =>
    mapEdit(edit, (cell, address) =>
      keepsFormat(cell) && texts.has(describeSpot({ ...edit, address })) ? { ...cell, format: TEXT_FORMAT } : cell,
    );
  return {
    mayBeFiltered: ({ sheet }: Edit) => !!sheetNamed(book, sheet) && (!long.has(sheet) || hiding.has(sheet)),
    edits: texts.size > 0 ? edits.map(withFormats) : edits,
  };
}
