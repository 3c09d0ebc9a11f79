/** Changing the open workbook: read it afresh, decide, write in one batch, and tidy up if that fails. */
import type { Spot } from "../workbook/address";
import { sameName, sheetNamed, type Book, type DefinedName } from "../workbook/book";
import type { Change } from "../workbook/change";
import { readIn, type OpenBook, type Reading } from "./read";
import { inExcel } from "./run";
import { fillSheet, protect, writeBlock } from "./sheets";

function select(context: Excel.RequestContext, { sheet, address }: Spot): void {
  const worksheet = context.workbook.worksheets.getItem(sheet);
  worksheet.activate();
  worksheet.getRange(address).select();
}

const isProtected = (book: Book, sheet: string) => sheetNamed(book, sheet)?.protected ?? false;

function queue(
  context: Excel.RequestContext,
  book: Book,
  { add, names = [], edits = [], protection = {}, select: spot }: Change,
): void {
  const { worksheets } = context.workbook;
  const opened = new Map(add?.sheets.map(({ name }) => [name, worksheets.add(name)]));
  const sheetCalled = (name: string) => opened.get(name) ?? opened.set(name, worksheets.getItem(name)).get(name)!;
  const define = ({ name, refersTo, scope }: DefinedName) => {
    const collection = scope ? sheetCalled(scope).names : context.workbook.names;
    if (book.names.some((own) => sameName(own.name, name) && own.scope === scope))
      collection.getItem(name).formula = `=${refersTo}`;
    else collection.add(name, `=${refersTo}`);
  };

  for (const sheet of Object.keys(protection)) if (isProtected(book, sheet)) sheetCalled(sheet).protection.unprotect();
  // Names go in before the formulas that use them.
  for (const name of [...(add?.names ?? []), ...names]) define(name);
  for (const sheet of add?.sheets ?? []) fillSheet(sheetCalled(sheet.name), sheet);
  for (const { sheet, address, cells } of edits) writeBlock(sheetCalled(sheet), address, cells);
  for (const [sheet, locked] of Object.entries(protection)) if (locked) protect(sheetCalled(sheet));
  if (spot) select(context, spot);
}

/** Removes sheets that we added, with their names. Some may never have arrived. */
export function takeAway(added: Book): Promise<void> {
  return inExcel(async ({ workbook: { names, worksheets } }) => {
    for (const { name, scope } of added.names) if (!scope) names.getItemOrNullObject(name).delete();
    for (const { name } of added.sheets) worksheets.getItemOrNullObject(name).delete();
  }, true);
}

let last: Promise<unknown> = Promise.resolve();

/** Changes go one at a time, and each is decided on the workbook as it is then, co-authors' edits included. */
export function changeWorkbook<C extends Change>(decide: (book: OpenBook) => C, reading: Reading = {}): Promise<C> {
  const work = async (context: Excel.RequestContext) => {
    const book = await readIn(context, reading);
    const change = decide(book);
    try {
      queue(context, book, change);
      await context.sync();
    } catch (error) {
      // Excel does not roll a failed batch back.
      if (change.add) await takeAway(change.add);
      throw error;
    }
    return change;
  };
  const result = last.then(() => inExcel(work));
  last = result.catch(() => undefined);
  return result;
}

export function goTo(spot: Spot): Promise<void> {
  return inExcel(async (context) => select(context, spot));
}
