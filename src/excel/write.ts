/** Carrying out a change in one batch, and taking it back if that fails, since Excel does not. */
import { InputError } from "../core/kinds";
import { addressOf, pointsAt } from "../spreadsheet/address";
import { definitionIn, idOf, sheetNamed, type Book, type DefinedName } from "../spreadsheet/book";
import type { Writes } from "../spreadsheet/changes/change";
import { rollback } from "../spreadsheet/changes/inverse";
import type { Line } from "../spreadsheet/changes/lines";
import type { OpenBook } from "../spreadsheet/changes/reading";
import { loadOutline, loadSheets, readWorkbook } from "./read";
import { inExcel, isEditingRefusal } from "./run";
import { select } from "./select";
import { fillSheet, protect, writeEdit, writeLayout } from "./sheets";

/** The id of each new sheet, by the name that it is to have. */
type Added = Map<string, string>;

/** Queues the writes, and gives the ids of the sheets that they touch. */
function queue(context: Excel.RequestContext, book: Book, writes: Writes, added: Added = new Map()): string[] {
  const { add, remove, names = [], dropNames = [], edits = [], protection = {} } = writes;
  const { insert = [], close = [], layouts = [] } = writes;
  const { worksheets } = context.workbook;
  const opened = new Map<string, Excel.Worksheet>();
  const keyOf = (name: string) => added.get(name) ?? idOf(sheetNamed(book, name) ?? { name });
  const sheetCalled = (name: string) => {
    const worksheet = opened.get(keyOf(name)) ?? worksheets.getItem(keyOf(name));
    opened.set(keyOf(name), worksheet);
    return worksheet;
  };
  const namesOf = ({ scope }: DefinedName) => (scope ? sheetCalled(scope).names : context.workbook.names);
  const whole = ({ sheet, direction, index }: Line) =>
    direction === "row"
      ? sheetCalled(sheet).getRange(addressOf(index, 0)).getEntireRow()
      : sheetCalled(sheet).getRange(addressOf(0, index)).getEntireColumn();
  const isProtected = (sheet: string) => sheetNamed(book, sheet)?.protected ?? false;

  for (const name of added.keys()) sheetCalled(name).name = name;
  for (const sheet of Object.keys(protection).filter(isProtected)) sheetCalled(sheet).protection.unprotect();
  for (const line of insert) whole(line).insert(line.direction === "row" ? "Down" : "Right");
  for (const line of close) whole(line).delete(line.direction === "row" ? "Up" : "Left");
  // Names go in before the formulas that use them.
  for (const defined of [...(add?.names ?? []), ...names]) {
    if (definitionIn(book, defined)) namesOf(defined).getItem(defined.name).formula = `=${defined.refersTo}`;
    else namesOf(defined).add(defined.name, `=${defined.refersTo}`);
  }
  for (const sheet of add?.sheets ?? []) fillSheet(sheetCalled(sheet.name), sheet);
  for (const edit of edits) writeEdit(sheetCalled(edit.sheet), edit);
  for (const layout of layouts) writeLayout(sheetCalled(layout.sheet), layout);
  const isGoing = ({ refersTo, scope }: DefinedName) =>
    !scope && remove?.sheets.some(({ name }) => pointsAt(refersTo, name));
  const isRedefined = (defined: DefinedName) => definitionIn({ names: [...names, ...dropNames] }, defined);
  const orphans = book.names.filter((defined) => isGoing(defined) && !isRedefined(defined));
  for (const defined of [...dropNames, ...orphans]) namesOf(defined).getItem(defined.name).delete();
  for (const [sheet, locked] of Object.entries(protection)) {
    const worksheet = sheetCalled(sheet);
    if (locked === "as it is" ? isProtected(sheet) : locked) protect(worksheet);
  }
  if (writes.select) select(context, writes.select);

  // Last, since this alone cannot be rolled back.
  for (const { name } of remove?.sheets ?? []) worksheets.getItem(keyOf(name)).delete();
  // A row that comes or goes moves references on every sheet.
  return insert.length + close.length > 0 ? book.sheets.map(idOf) : [...opened.keys()];
}

export async function writeWorkbook(writes: Writes, book: OpenBook): Promise<OpenBook> {
  // A new sheet starts under a name that no co-author could have chosen, and is known by its id from then on.
  const mark = `New ${Math.random().toString(36).slice(2)}`;
  const added: Added = new Map();
  try {
    return await inExcel(async (context) => {
      const blanks = (writes.add?.sheets ?? []).map(({ name }, index) => ({
        name,
        worksheet: context.workbook.worksheets.add(`${mark} ${index}`).load("id"),
      }));
      if (blanks.length > 0) await context.sync();
      for (const { name, worksheet } of blanks) added.set(name, worksheet.id);

      const touched = queue(context, book, writes, added);
      const outlined = loadOutline(context);
      const filled = loadSheets(
        context,
        touched.map((id) => ({ id })),
      );
      await context.sync();
      return filled(outlined());
    });
  } catch (error) {
    // While a cell is being edited Excel takes no part of a batch, and would keep the rollback waiting.
    if (isEditingRefusal(error) && added.size === 0) throw error;
    const now = await readWorkbook({ everything: true }, true);
    const sheets = now.sheets.filter(
      (sheet) => sheet.name.startsWith(mark) || [...added.values()].includes(idOf(sheet)),
    );
    const undoing = { ...rollback(writes, book, now), remove: { sheets, names: [] } };
    await inExcel(async (context) => void queue(context, now, undoing), true).catch((cause) => {
      throw new InputError(`${(error as Error).message} Part of the change was written, and could not be taken back.`, {
        cause,
      });
    });
    throw error;
  }
}
