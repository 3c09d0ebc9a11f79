/** Carrying out a change, in one batch if it fits, and taking it back if that fails, since Excel does not. */
import { InputError } from "../core/kinds";
import { addressOf, areaOf, pointsAt, sizeOf } from "../spreadsheet/address";
import { definitionIn, idOf, sheetNamed, type Book, type DefinedName, type Sheet } from "../spreadsheet/book";
import { CellError, describeSpot, type Edit, type Writes } from "../spreadsheet/changes/change";
import { sheetsConcerned } from "../spreadsheet/changes/expectations";
import { rollback } from "../spreadsheet/changes/inverse";
import { runsOf, type Line } from "../spreadsheet/changes/lines";
import { addPart, blockOf, cornerOf, sliced, type Parts } from "../spreadsheet/changes/parts";
import { editedOn, EVERYTHING, sheetWithId, type OpenBook, type Sighting } from "../spreadsheet/changes/reading";
import { ask, askPage, PAGE, pageOf, type Query } from "./pages";
import { readWorkbook, Survey } from "./read";
import { inOneTrip, isEditingRefusal } from "./run";
import { select } from "./select";
import { fillSheet, protect, writeEdit, writeLayout } from "./sheets";

/** The id of each new sheet, by the name that it is to have. */
type Added = Map<string, string>;

const keyIn = (book: Book, added: Added, name: string) => added.get(name) ?? idOf(sheetNamed(book, name) ?? { name });

/** What it costs to ask for an edit at all, in cells. */
const AN_EDIT = 4;

/** The edits, a page at a time. There is always one page. */
function pagesOf({ edits = [] }: Writes): Edit[][] {
  const waiting = edits.flatMap((edit) => {
    const { top, left } = areaOf(edit.address);
    return sliced(blockOf(edit), PAGE).map((area) => {
      const rows = edit.cells.slice(area.top - top, area.bottom - top + 1);
      const cells = rows.map((row) => row.slice(area.left - left, area.right - left + 1));
      return { cells: sizeOf(area) + AN_EDIT, edit: { ...edit, address: cornerOf(area), cells } };
    });
  });
  const pages = [];
  do pages.push(pageOf(waiting).map(({ edit }) => edit));
  while (waiting.length > 0);
  return pages;
}

/** The writes as steps, of which the first and the last may be sent with a page of edits. */
function stepsOf(context: Excel.RequestContext, book: Book, writes: Writes, added: Added) {
  const { add, remove, names = [], dropNames = [], protection = {} } = writes;
  const { insert = [], close = [], layouts = [] } = writes;
  const { worksheets } = context.workbook;
  const opened = new Map<string, Excel.Worksheet>();
  const keyOf = (name: string) => keyIn(book, added, name);
  const sheetCalled = (name: string) => {
    const worksheet = opened.get(keyOf(name)) ?? worksheets.getItem(keyOf(name));
    opened.set(keyOf(name), worksheet);
    return worksheet;
  };
  const namesOf = ({ scope }: DefinedName) => (scope ? sheetCalled(scope).names : context.workbook.names);
  const whole = ({ sheet, direction, index, count }: Line & { count: number }) =>
    direction === "row"
      ? sheetCalled(sheet)
          .getRange(`A${index + 1}:A${index + count}`)
          .getEntireRow()
      : sheetCalled(sheet)
          .getRange(`${addressOf(0, index)}:${addressOf(0, index + count - 1)}`)
          .getEntireColumn();
  const isProtected = (sheet: string) => sheetNamed(book, sheet)?.protected ?? false;

  function begin(): void {
    for (const name of added.keys()) sheetCalled(name).name = name;
    for (const sheet of Object.keys(protection).filter(isProtected)) sheetCalled(sheet).protection.unprotect();
    for (const line of runsOf(insert)) whole(line).insert(line.direction === "row" ? "Down" : "Right");
    for (const line of runsOf(close.toReversed()).reverse())
      whole(line).delete(line.direction === "row" ? "Up" : "Left");
    // Names go in before the formulas that use them.
    for (const defined of [...(add?.names ?? []), ...names]) {
      if (definitionIn(book, defined)) namesOf(defined).getItem(defined.name).formula = `=${defined.refersTo}`;
      else namesOf(defined).add(defined.name, `=${defined.refersTo}`);
    }
    for (const sheet of add?.sheets ?? []) fillSheet(sheetCalled(sheet.name), sheet);
  }

  function finish(): void {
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
  }

  return { begin, edit: (edit: Edit) => writeEdit(sheetCalled(edit.sheet), edit), finish };
}

/** The change as batches, each with the edits that it makes. */
function batchesOf(book: Book, writes: Writes, added: Added = new Map()) {
  return pagesOf(writes).map((edits, index, { length }) => ({
    edits,
    isLast: index === length - 1,
    queue(context: Excel.RequestContext) {
      const steps = stepsOf(context, book, writes, added);
      if (index === 0) steps.begin();
      edits.forEach(steps.edit);
      if (index === length - 1) steps.finish();
    },
  }));
}

/** The desk checked every cell before the first batch, but a long change leaves time to type in the later ones. */
async function checkUntouched(book: OpenBook, parts: Parts): Promise<void> {
  const survey = new Survey();
  await ask(survey.cells(parts));
  for (const id of parts.keys()) {
    const sheet = sheetWithId(book, id);
    const [address] = sheet ? editedOn(sheet, survey.sheet(id)) : [];
    if (!sheet || !address) continue;
    const spot = { sheet: sheet.name, address };
    throw new CellError(`${describeSpot(spot)} changed while the pane was writing, so it took everything back.`, spot);
  }
}

export async function writeWorkbook(writes: Writes, book: OpenBook, wanted: Parts): Promise<Sighting> {
  // A new sheet starts under a name that no co-author could have chosen, and is known by its id from then on.
  const mark = `New ${Math.random().toString(36).slice(2)}`;
  const added: Added = new Map();
  const keyOf = (name: string) => keyIn(book, added, name);
  const survey = new Survey();
  let unread: Query[] = [];
  let isBegun = false;
  // A row that comes or goes moves references on every sheet.
  const isShifted = !!(writes.insert?.length || writes.close?.length);
  try {
    const fresh = writes.add?.sheets ?? [];
    if (fresh.length > 0) {
      const blanks = await inOneTrip(({ workbook }) =>
        fresh.map(({ name }, index) => ({ name, blank: workbook.worksheets.add(`${mark} ${index}`).load("id") })),
      );
      for (const { name, blank } of blanks) added.set(name, blank.id);
    }
    const going = writes.remove?.sheets.map(({ name }) => keyOf(name)) ?? [];
    const staying = new Map([...wanted].filter(([id]) => !going.includes(id)));
    const touched = new Set([...staying.keys(), ...sheetsConcerned(writes).map(keyOf), ...added.values()]);

    for (const { edits, isLast, queue } of batchesOf(book, writes, added)) {
      const written: Parts = new Map();
      for (const edit of edits) addPart(written, keyOf(edit.sheet), [blockOf(edit)]);
      if (isBegun) await checkUntouched(book, written);
      const queries = survey.cells(written);
      if (isLast) {
        const visit = survey.visit([...touched].filter((id) => !going.includes(id)));
        queries.push(...visit, ...survey.cells(staying), ...[...added.values()].map((id) => survey.filled(id)));
      }
      const following = await askPage(pageOf(queries), false, queue);
      isBegun = true;
      unread = unread.concat(queries, following);
    }
    if (!isShifted) await ask(unread, true);
  } catch (error) {
    // While a cell is being edited Excel takes no part of a batch, and would keep the rollback waiting.
    if (isEditingRefusal(error) && !isBegun && added.size === 0) throw error;
    const isOurs = (sheet: Sheet) => sheet.name.startsWith(mark) || [...added.values()].includes(idOf(sheet));
    await takeBack(writes, book, isOurs).catch((cause) => {
      throw new InputError(`${(error as Error).message} Part of the change was written, and could not be taken back.`, {
        cause,
      });
    });
    throw error;
  }
  return isShifted ? readWorkbook(EVERYTHING, true) : survey.book;
}

async function takeBack(writes: Writes, before: OpenBook, isOurs: (sheet: Sheet) => boolean): Promise<void> {
  const also = sheetsConcerned(writes).map((name) => keyIn(before, new Map(), name));
  const now = await readWorkbook({ also }, true);
  const undoing = { ...rollback(writes, before, now), remove: { sheets: now.sheets.filter(isOurs), names: [] } };
  for (const { queue } of batchesOf(now, undoing)) await inOneTrip(queue, true);
}
