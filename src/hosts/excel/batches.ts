/** A change as Excel is given it: the batches that must all succeed, and then its formatting. */
import { sum } from "../../lib/maths/numbers";
import { cellsWritten, inBlocks, type Edit, type Writes } from "../../workbook/edits/change";
import { runsOf, type Line } from "../../workbook/edits/lines";
import { blockOf, joined } from "../../workbook/edits/parts";
import { addressOf, areaOf, pointsAt, rangeOf, referenceOf, spotIn } from "../../workbook/model/address";
import {
  cellAt,
  definitionIn,
  isEmpty,
  sheetNamed,
  type Book,
  type Cell,
  type DefinedName,
} from "../../workbook/model/book";
import { tableAt } from "../../workbook/model/tables";
import { withoutAutoFill } from "./autoFill";
import { writeEdit } from "./cells";
import { queueFormatting, type Formatting, type Placed } from "./formatting";
import { layoutOf } from "./layout";
import { inUsersStyle } from "./names";
import { PAGE, pageOf } from "./pages";
import { stylesOf } from "./styles";
import { protecting } from "./survey";
import { addTable, laidFirst, resizeTable } from "./tables";

/** Gives a sheet's id. A new sheet goes by the name that it is to have. */
export type KeyOf = (sheet: string) => string;

/** The fixed cost of one edit, in cells. */
const EDIT_COST = 4;
/** This many characters cost as much as a cell. */
const CHARACTERS_A_CELL = 100;

const weightOf = (cell: Cell | null) =>
  cell ? 1 + String(cell.formula ?? cell.value ?? "").length / CHARACTERS_A_CELL : 0.1;

/** An edit in bands of rows, each within a page. */
function bandsOf(edit: Edit): { cells: number; edit: Edit }[] {
  const { top, left } = blockOf(edit);
  const rows = edit.cells.map((row) => ({ row, cells: sum(row.map(weightOf)) }));
  const bands = [];
  while (rows.length > 0) {
    const address = addressOf(top + edit.cells.length - rows.length, left);
    const band = pageOf(rows);
    const cells = band.map(({ row }) => row);
    bands.push({ cells: EDIT_COST + sum(band.map((each) => each.cells)), edit: { ...edit, address, cells } });
  }
  return bands;
}

/** The new sheets' contents and the edits, a page at a time. There is always one page. */
function pagesOf(book: Book, writes: Writes): Edit[][] {
  const { add, edits = [] } = writes;
  const contents = (add?.sheets ?? []).flatMap(({ name, cells }) => {
    const filled = Object.entries(cells).filter(
      ([address, cell]) => !isEmpty(cell) && !laidFirst(add!).get(name)?.has(address),
    );
    return inBlocks(name, new Map(filled.map(([address, { value, formula }]) => [address, { value, formula }])));
  });
  const waiting = withoutAutoFill(book, writes, [...contents, ...edits]).flatMap(bandsOf);
  const pages = [];
  do pages.push(pageOf(waiting, add ? 3 * PAGE : PAGE).map(({ edit }) => edit));
  while (waiting.length > 0);
  return pages;
}

/** The writes as steps, of which the first and the last are sent with a page of edits. */
function stepsOf(
  context: Excel.RequestContext,
  book: Book,
  writes: Writes,
  keyOf: KeyOf,
  mayBeFiltered: (edit: Edit) => boolean,
) {
  const { add, remove, names = [], dropNames = [], protection = {}, insert = [], close = [] } = writes;
  const { worksheets } = context.workbook;
  const opened = new Map<string, Excel.Worksheet>();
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

  function define(defined: DefinedName): void {
    const former = definitionIn(book, defined);
    if (!defined.table) {
      const [reference, formula] = [referenceOf(defined.refersTo), `=${inUsersStyle(defined.refersTo)}`];
      // A range needs no style of reference, and an empty workbook has no name to show which is on.
      const isCells = reference?.sheet && "area" in reference && /!(:?\$[A-Z]+\$\d+)+$/.test(defined.refersTo);
      if (former) namesOf(defined).getItem(defined.name).formula = formula;
      else if (isCells)
        namesOf(defined).add(defined.name, sheetCalled(reference.sheet!).getRange(rangeOf(reference.area)));
      else namesOf(defined).add(defined.name, formula);
      return;
    }
    const { sheet } = spotIn(defined.refersTo);
    if (former?.table) {
      const written = new Set(cellsWritten(writes).flatMap((spot) => (spot.sheet === sheet ? spot.address : [])));
      const isSpare = (address: string) => written.has(address) || isEmpty(cellAt(book, { sheet, address }));
      return resizeTable(sheetCalled(sheet), defined, former, isSpare);
    }
    // A Table cannot share a name, even with one that a deleted sheet left behind.
    if (former) namesOf(former).getItem(former.name).delete();
    addTable(sheetCalled(sheet), defined);
  }

  function begin(): void {
    for (const sheet of Object.keys(protection))
      if (sheetNamed(book, sheet)?.protected) sheetCalled(sheet).protection.unprotect();
    for (const line of runsOf(insert)) whole(line).insert(line.direction === "row" ? "Down" : "Right");
    for (const line of runsOf(close.toReversed()).reverse())
      whole(line).delete(line.direction === "row" ? "Up" : "Left");
    // Names and Tables go in before the formulas that use them.
    const all = [...(add?.names ?? []), ...names];
    all.filter(({ table }) => !table).forEach(define);
    for (const [sheet, cells] of add ? laidFirst(add) : [])
      for (const edit of inBlocks(sheet, cells)) writeEdit(sheetCalled(sheet), edit);
    all.filter(({ table }) => table).forEach(define);
  }

  function finish(): void {
    const isRemoved = ({ refersTo, scope }: DefinedName) =>
      !scope && remove?.sheets.some(({ name }) => pointsAt(refersTo, name));
    const isRedefined = (defined: DefinedName) => definitionIn({ names: [...names, ...dropNames] }, defined);
    const orphans = book.names.filter((defined) => isRemoved(defined) && !isRedefined(defined));
    for (const defined of [...dropNames, ...orphans]) {
      if (!defined.table) namesOf(defined).getItem(defined.name).delete();
      // A Table goes with its sheet.
      else if (!isRemoved(defined)) context.workbook.tables.getItem(defined.name).convertToRange();
    }

    // Otherwise results would be out of date with what was just written.
    if (book.isManual) context.workbook.application.calculate("Recalculate");

    // Last, since this alone cannot be rolled back.
    for (const { name } of remove?.sheets ?? []) worksheets.getItem(keyOf(name)).delete();
    for (const { sheet, to, position } of writes.rename ?? [])
      Object.assign(sheetCalled(sheet), { name: to, position });
  }

  return { begin, edit: (edit: Edit) => writeEdit(sheetCalled(edit.sheet), edit, mayBeFiltered(edit)), finish };
}

/** Each comes with the edits that it makes. */
export function batchesOf(book: Book, writes: Writes, keyOf: KeyOf, mayBeFiltered = (_: Edit) => true) {
  return pagesOf(book, writes).map((edits, index, { length }) => ({
    edits,
    isLast: index === length - 1,
    queue(context: Excel.RequestContext) {
      const steps = stepsOf(context, book, writes, keyOf, mayBeFiltered);
      if (index === 0) steps.begin();
      edits.forEach(steps.edit);
      if (index === length - 1) steps.finish();
    },
  }));
}

/** A filter hides a Table's blank rows, and would go on hiding what is put in them. */
function showingNewRows(book: Book, edit: Edit): Formatting[] {
  const { top, left } = blockOf(edit);
  const rows = edit.cells.flatMap(([first], row) => {
    const spot = { sheet: edit.sheet, address: addressOf(top + row, left) };
    const isNew = first && !isEmpty(first) && tableAt(book, spot)?.area.left === left && isEmpty(cellAt(book, spot));
    return isNew ? areaOf(spot.address) : [];
  });
  return joined(rows).map((area) =>
    queueFormatting("showing of new rows", (worksheet) => (worksheet.getRange(rangeOf(area)).rowHidden = false)),
  );
}

export function formattingOf(book: Book, writes: Writes, keyOf: KeyOf): Placed[] {
  const { add, edits = [], layouts = [], protection = {} } = writes;
  const fresh = add?.sheets ?? [];
  const editsOn = (sheet: string) => edits.filter((edit) => edit.sheet === sheet);
  const locked = Object.keys(protection).filter((sheet) =>
    protection[sheet] === "as it is" ? sheetNamed(book, sheet)?.protected : protection[sheet],
  );
  const removed = writes.remove?.sheets.map(({ name }) => name) ?? [];
  const on = (sheet: string, formatting: Formatting[]) =>
    formatting.map((each) => ({ ...each, sheet, id: keyOf(sheet) }));
  return [
    ...fresh.map((sheet) => on(sheet.name, stylesOf(inBlocks(sheet.name, new Map(Object.entries(sheet.cells)))))),
    ...[...new Set(edits.map(({ sheet }) => sheet))].map((sheet) => on(sheet, stylesOf(editsOn(sheet)))),
    ...edits.map((edit) => on(edit.sheet, showingNewRows(book, edit))),
    ...fresh.map((sheet) => on(sheet.name, layoutOf(sheet))),
    ...layouts.map((layout) => on(layout.sheet, layoutOf(layout))),
    ...[...fresh.flatMap((sheet) => (sheet.protected ? sheet.name : [])), ...locked].map((sheet) =>
      on(sheet, [protecting(keyOf(sheet))]),
    ),
  ]
    .flat()
    .filter(({ sheet }) => !removed.includes(sheet));
}
