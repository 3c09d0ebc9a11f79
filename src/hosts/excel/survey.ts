/** What a change must know of the user's own settings before it writes: hidden rows, and how sheets are protected. */
import { sum } from "../../lib/maths/numbers";
import { grouped } from "../../lib/records";
import type { Edit, Writes } from "../../workbook/edits/change";
import { blockOf } from "../../workbook/edits/parts";
import { boundsOf, rangeOf } from "../../workbook/model/address";
import { idOf, sheetNamed, type Book } from "../../workbook/model/book";
import { PROTECTION, queueFormatting } from "./formatting";
import { ask } from "./pages";
import type { Query } from "./run";

/** Writing this many rows one by one is quicker than asking whether any is hidden. */
const FEW_ROWS = 12;

/** Formatting is allowed, so that the user can fix an input that Excel has turned into a date. */
const OUR_OPTIONS = { allowFormatCells: true, allowFormatColumns: true, allowFormatRows: true, allowEditObjects: true };

/** By the sheet's id. They are kept, since an Undo may protect it again long afterwards. */
const usersOptions = new Map<string, Excel.WorksheetProtectionOptions>();

export const protecting = (id: string) =>
  queueFormatting(PROTECTION, ({ protection }) => protection.protect(usersOptions.get(id) ?? OUR_OPTIONS));

/** Gives a test of whether an edit may cross a hidden row. Most changes need no trip for it. */
export async function survey(book: Book, { edits = [], protection = {} }: Writes): Promise<(edit: Edit) => boolean> {
  const [long, hiding] = [new Set<string>(), new Set<string>()];
  const queries: Query[] = [];
  const about = (name: string, load: (worksheet: Excel.Worksheet, id: string) => () => void) => {
    const sheet = sheetNamed(book, name);
    if (sheet)
      queries.push({ cells: 5, load: ({ workbook }) => load(workbook.worksheets.getItem(idOf(sheet)), idOf(sheet)) });
  };
  for (const [name, own] of grouped(edits, ({ sheet }) => sheet)) {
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
  await ask(queries);
  return ({ sheet }) => !!sheetNamed(book, sheet) && (!long.has(sheet) || hiding.has(sheet));
}
