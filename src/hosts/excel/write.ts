/** Carrying out a change, in one batch if it fits, and taking it back if that fails, since Excel does not. */
import { InputError } from "../../lib/fields/kinds";
import { cellsWritten, describeSpot, type Writes } from "../../workbook/edits/change";
import { sheetsConcerned } from "../../workbook/edits/expectations";
import { rollback } from "../../workbook/edits/inverse";
import { addPart, blockOf, type Parts } from "../../workbook/edits/parts";
import {
  EVERYTHING,
  sheetWithId,
  type FormattingFailure,
  type OpenBook,
  type Snapshot,
} from "../../workbook/edits/reading";
import { type Redrawing } from "../../workbook/edits/redrawing";
import { pointsAt } from "../../workbook/model/address";
import { definitionIn, idOf, sheetNamed, type Book, type DefinedName, type Sheet } from "../../workbook/model/book";
import { withoutAutoFill } from "./autoFill";
import { batchesOf, formattingOf } from "./batches";
import { send, type Placed, type Queue } from "./formatting";
import { ask, PAGE, pageOf } from "./pages";
import { replacePicture } from "./pictures";
import { readWorkbook, SnapshotReader } from "./read";
import {
  asOneUndo,
  canGroupUndo,
  codeOf,
  inOneTrip,
  isEditingRefusal,
  isOutOfFocus,
  tracesOf,
  untilInFocus,
  type Query,
} from "./run";
import { goTo } from "./select";
import { survey } from "./survey";
import { checkUntouched, Sent } from "./untouched";

const keyIn = (book: Book) => (name: string) => idOf(sheetNamed(book, name) ?? { name });

/** Adds blank sheets, and notes the id of each that was added, even if a later one is refused. */
async function addSheets(names: string[], added: Map<string, string>): Promise<void> {
  try {
    const blanks = await inOneTrip((context) =>
      names.map((name) => {
        // A new name would clear the user's own Undo, so each has its real one from the start.
        const blank = context.workbook.worksheets.add(name).load("id");
        return (context.trace(name), [name, blank] as const);
      }),
    );
    for (const [name, { id }] of blanks) added.set(name, id);
  } catch (error) {
    for (const name of tracesOf(error)) added.set(name, name);
    throw error;
  }
}

/** Excel has refused a group of 1,600. */
const MOST_FORMULAS_IN_A_GROUP = 1000;
const MOST_TRIES = 3;

/** Whether it takes several trips, which Excel's own Undo can treat as one. */
function isWorthGrouping(writes: Writes): boolean {
  const { add, remove, rename, drawings, protection = {} } = writes;
  // Excel clears its Undo for these.
  if (remove ?? rename ?? add?.sheets.find((sheet) => sheet.protected ?? sheet.hidden) ?? Object.keys(protection)[0])
    return false;
  const cells = [
    ...cellsWritten(writes).map(({ cell }) => cell),
    ...(add?.sheets.flatMap((sheet) => Object.values(sheet.cells)) ?? []),
  ];
  const hasManyTrips = !!(add ?? drawings?.length) || cells.length > PAGE / 10;
  return hasManyTrips && cells.filter(({ formula }) => formula).length <= MOST_FORMULAS_IN_A_GROUP;
}

/** If it was refused for want of the focus, or as a group, it is taken back and written again. */
export async function writeWorkbook(
  writes: Writes,
  book: OpenBook,
  wanted: Parts,
  isGrouped = canGroupUndo() && isWorthGrouping(writes),
  tries = MOST_TRIES,
): Promise<Snapshot> {
  const added = new Map<string, string>();
  const keyOf = (name: string) => added.get(name) ?? keyIn(book)(name);
  let snapshot: Snapshot;
  try {
    snapshot = await writeOnce(writes, book, wanted, added, isGrouped);
  } catch (error) {
    const mayPass = isOutOfFocus(error) || (isGrouped && !!codeOf(error) && !isEditingRefusal(error));
    // Rows that were inserted or deleted are not taken back.
    if (!mayPass || tries === 1 || writes.insert?.length || writes.close?.length) throw error;
    await untilInFocus();
    const written: Parts = new Map();
    for (const edit of writes.edits ?? [])
      if (sheetNamed(book, edit.sheet)) addPart(written, keyIn(book)(edit.sheet), [blockOf(edit)]);
    await checkUntouched(book, written);
    return writeWorkbook(writes, book, wanted, isGrouped && isOutOfFocus(error), tries - 1);
  }
  if (!writes.select) return snapshot;
  const { sheet, address } = writes.select;
  // Showing the result is a courtesy, which Excel refuses while the user is in another workbook.
  const shown = goTo({ sheet: keyOf(sheet), address }, sheet === book.activeSheet);
  const activeSheet = sheetWithId(snapshot, keyOf(sheet))?.name;
  return shown.then(
    () => ({ ...snapshot, activeSheet }),
    () => snapshot,
  );
}

/** A new sheet goes into `added`, and is known by its id from then on. */
async function writeOnce(
  writes: Writes,
  book: OpenBook,
  wanted: Parts,
  added: Map<string, string>,
  isGrouped: boolean,
): Promise<Snapshot> {
  const { mayBeFiltered, ...surveyed } = await survey(book, writes);
  const keyOf = (name: string) => added.get(name) ?? keyIn(book)(name);
  const isStaying = (defined: DefinedName) =>
    !definitionIn({ names: writes.dropNames ?? [] }, defined) &&
    !writes.remove?.sheets.some(({ name }) => pointsAt(defined.refersTo, name));
  const tables = [...book.names, ...(writes.add?.names ?? [])].filter((each) => each.table && isStaying(each));
  const reader = new SnapshotReader(tables.map(({ name }) => name));
  let unread: Query[] = [];
  let formattingFailures: FormattingFailure[] = [];
  let isBegun = false;
  const sent: Sent = new Map();

  const sendWith = async (queries: Query[], essentials?: Queue, formatting: Placed[] = []) => {
    const reply = await send(essentials, formatting, pageOf(queries));
    [isBegun, unread, formattingFailures] = [
      true,
      unread.concat(queries, reply.following),
      formattingFailures.concat(reply.formattingFailures),
    ];
  };
  // Inserting or deleting a row, or renaming a sheet, changes references on every sheet.
  const isShifted = !!(writes.insert?.length || writes.close?.length || writes.rename?.length);
  let formerDrawings: Redrawing[] | undefined;
  async function write(): Promise<void> {
    const fresh = writes.add?.sheets ?? [];
    if (fresh.length > 0)
      await addSheets(
        fresh.map(({ name }) => name),
        added,
      );
    const removed = writes.remove?.sheets.map(({ name }) => keyOf(name)) ?? [];
    const staying = new Map([...wanted].filter(([id]) => !removed.includes(id)));
    const touched = new Set([...staying.keys(), ...sheetsConcerned(writes).map(keyOf), ...added.values()]);
    const afterwards = () => [
      ...reader.visit([...touched].filter((id) => !removed.includes(id))),
      ...reader.cells(staying),
      ...[...added.values()].map((id) => reader.filled(id)),
    ];
    const formatting = formattingOf(book, writes, keyOf);

    for (const { edits, isLast, queue } of batchesOf(book, { ...writes, ...surveyed }, keyOf, mayBeFiltered)) {
      const written: Parts = new Map();
      for (const edit of edits) if (!added.has(edit.sheet)) addPart(written, keyOf(edit.sheet), [blockOf(edit)]);
      if (isBegun) await checkUntouched(book, written, writes.names, sent);
      for (const spot of cellsWritten({ edits: edits.filter(({ sheet }) => !added.has(sheet)) }))
        sent.set(describeSpot(spot), spot.cell);

      // A small change is one trip. New sheets are safe before they are formatted.
      if (isLast && fresh.length === 0) await sendWith([...reader.cells(written), ...afterwards()], queue, formatting);
      else await sendWith(reader.cells(written), queue);
    }
    if (fresh.length > 0) await sendWith(afterwards(), undefined, formatting);
    if (!isShifted) await ask(unread, true);
    for (const redrawing of writes.drawings ?? []) {
      const { sheet } = redrawing;
      try {
        const former = await replacePicture(redrawing, keyOf(sheet), reader);
        if (!added.has(sheet)) (formerDrawings ??= []).push(former);
      } catch {
        formattingFailures.push({ sheet, what: "drawing" });
      }
    }
  }
  try {
    // The rollback must come after the group, in which no sheet can be deleted.
    await (isGrouped ? asOneUndo(write) : write());
  } catch (error) {
    // While a cell is being edited Excel takes no part of a batch, and would keep the rollback waiting.
    if (isEditingRefusal(error) && !isBegun && added.size === 0) throw error;
    const isOurs = (sheet: Sheet) => [...added.values()].some((key) => key === idOf(sheet) || key === sheet.name);
    const now = await rollBack(writes, sent, book, isOurs).catch((cause) => {
      throw new InputError(`${(error as Error).message} Part of the change was written, and could not be undone.`, {
        cause,
      });
    });
    // Lifting protection is the first step, once any new sheets are there.
    const locked = Object.keys(writes.protection ?? {}).find((name) => sheetNamed(now, name)?.protected);
    if (!locked || isBegun || added.size < (writes.add?.sheets.length ?? 0) || isEditingRefusal(error)) throw error;
    throw new InputError(`The sheet ${locked} may have a password. Unprotect it on the Review tab, then try again.`);
  }
  if (isShifted) return { ...(await readWorkbook(EVERYTHING, true)), formattingFailures, formerDrawings };
  // Asking which sheet is in view would fail the whole batch if that were a chart.
  return { ...reader.book, activeSheet: book.activeSheet, formattingFailures, formerDrawings };
}

/** Gives the workbook as the failed change had left it. */
async function rollBack(
  writes: Writes,
  sent: Sent,
  before: OpenBook,
  isOurs: (sheet: Sheet) => boolean,
): Promise<Book> {
  const now = await readWorkbook({ also: sheetsConcerned(writes).map(keyIn(before)) }, true);
  // Names would be pointed back at sheets that are gone.
  const gone = writes.remove?.sheets.find(({ name }) => !sheetWithId(now, keyIn(before)(name)));
  if (gone) throw new Error(`The sheet ${gone.name} has been deleted.`);
  const begun = withoutAutoFill(before, writes, writes.edits ?? []);
  const undoing = {
    ...rollback({ ...writes, edits: begun }, before, now, (spot) => sent.has(describeSpot(spot))),
    remove: { sheets: now.sheets.filter(isOurs), names: [] },
  };
  const { mayBeFiltered, edits } = await survey(now, undoing, true);
  for (const { queue } of batchesOf(now, { ...undoing, edits }, keyIn(now), mayBeFiltered))
    await inOneTrip(queue, true);
  const formatting = formattingOf(now, undoing, keyIn(now));
  if (formatting.length > 0) await send(undefined, formatting, []);
  return now;
}
