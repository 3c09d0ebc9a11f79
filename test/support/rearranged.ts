// What a user does to a workbook's rows, columns and Tables, done to a workbook in memory as Excel would.
import { toCol, translateFormulaToA1, translateFormulaToR1C1 } from "@borgar/fx";
import { upTo } from "../../src/lib/maths/numbers";
import { mapValues } from "../../src/lib/records";
import { absolute, addressOf, areaOf, contains, qualified, rangeOf, spotIn } from "../../src/workbook/model/address";
import { tableNamed } from "../../src/workbook/model/tables";

const ENDS = { row: ["top", "bottom"], column: ["left", "right"] };
const REFERENCE =
  /"[^"]*"|\[(?:[^[\]]|\[[^\]]*\])*\]|(?<![\w.])(\$?[A-Z]{1,2}\$?\d+(?::\$?[A-Z]{1,2}\$?\d+)?)(?![\w(])/g;

const withSheet = (book, name, change) => ({
  ...book,
  sheets: book.sheets.map((sheet) => (sheet.name === name ? { ...sheet, cells: change(sheet.cells) } : sheet)),
});

/** `move` gives a cell's new area, or nothing if it is deleted. */
const movedCells = (cells, move) =>
  Object.fromEntries(
    Object.entries(cells).flatMap(([address, cell]) => {
      const area = move(areaOf(address));
      return area ? [[addressOf(area.top, area.left), cell]] : [];
    }),
  );

/** A cell that is copied or sorted to another place. Its relative references go with it. */
export const copiedTo = (cell, from, to) =>
  cell?.formula
    ? { ...cell, formula: translateFormulaToA1(translateFormulaToR1C1(cell.formula, from), to) }
    : { ...cell };

/** Inserts whole rows or columns, or deletes them if `count` is negative. Other sheets must refer to this one by names. */
export function shifted(book, sheet, direction, index, count) {
  const [start, end] = ENDS[direction];
  const move = (area) => {
    const first = area[start] < index ? area[start] : Math.max(index, area[start] + count);
    const last = area[end] < index ? area[end] : Math.max(index - 1, area[end] + count);
    return last < first ? undefined : { ...area, [start]: first, [end]: last };
  };
  const respelt = (text) => {
    const area = move(areaOf(text));
    if (!area) return "#REF!";
    const corners = [addressOf(area.top, area.left), addressOf(area.bottom, area.right)];
    return text
      .split(":")
      .map((corner, at) =>
        corner.replace(/[A-Z]+|\d+/g, (part) => corners[at].match(/\d/.test(part) ? /\d+/ : /\D+/)[0]),
      )
      .join(":");
  };
  const inFormula = (formula) => formula.replace(REFERENCE, (whole, text) => (text ? respelt(text) : whole));
  const moved = withSheet(book, sheet, (cells) =>
    mapValues(movedCells(cells, move), (cell) => (cell.formula ? { ...cell, formula: inFormula(cell.formula) } : cell)),
  );
  const isHere = ({ refersTo }) => refersTo.startsWith(qualified(sheet, ""));
  return {
    ...moved,
    names: book.names.map((each) => (isHere(each) ? { ...each, refersTo: inFormula(each.refersTo) } : each)),
  };
}

export function resized(book, name, change) {
  const { sheet, area } = tableNamed(book, name);
  const refersTo = qualified(sheet, absolute(rangeOf({ ...area, ...change(area) })));
  return { ...book, names: book.names.map((each) => (each.name === name ? { ...each, refersTo } : each)) };
}

/** A sort moves a Table's cells, and leaves their names where they were. */
export function reversed(book, name) {
  const { sheet, body } = tableNamed(book, name);
  const flip = (area) =>
    contains(body, area.top, area.left) ? { ...area, top: body.top + body.bottom - area.top } : area;
  const sorted = ([from, cell]) => {
    const { top, left } = flip(areaOf(from));
    const to = addressOf(top, left);
    return [to, to === from ? cell : copiedTo(cell, from, to)];
  };
  return withSheet(book, sheet, (cells) => Object.fromEntries(Object.entries(cells).map(sorted)));
}

/** A column inserted in a Table alone, which moves nothing above or below it. The cells that it moves must have no names. */
export function withTableColumn(book, name, index, heading) {
  const { sheet, area } = tableNamed(book, name);
  const push = (cell) =>
    cell.top >= area.top && cell.top <= area.bottom && cell.left >= index ? { ...cell, left: cell.left + 1 } : cell;
  const pushed = (text) => text.replace(/[A-Z]+/, toCol(push(areaOf(text)).left));
  const inFormula = (formula) => formula.replace(REFERENCE, (whole, text) => (text ? pushed(text) : whole));
  const wider = withSheet(book, sheet, (cells) => ({
    ...mapValues(movedCells(cells, push), (cell) =>
      cell.formula ? { ...cell, formula: inFormula(cell.formula) } : cell,
    ),
    [addressOf(area.top, index)]: { value: heading },
  }));
  return resized(wider, name, ({ right }) => ({ right: right + 1 }));
}

/** Copies a Table's last row under it. The Table does not grow. */
export function withRowsUnder(book, name, count, change = (cell) => cell) {
  const { sheet, area } = tableNamed(book, name);
  const added = (cells) =>
    upTo(count).flatMap((row) =>
      upTo(area.right + 1).map((column) => {
        const [from, to] = [addressOf(area.bottom, column), addressOf(area.bottom + 1 + row, column)];
        return [to, change(copiedTo(cells[from], from, to), row, column)];
      }),
    );
  return withSheet(book, sheet, (cells) => ({ ...cells, ...Object.fromEntries(added(cells)) }));
}

export const withFormulas = (book, change) => ({
  ...book,
  sheets: book.sheets.map((sheet) => ({
    ...sheet,
    cells: mapValues(sheet.cells, (cell, address) =>
      cell.formula ? { ...cell, formula: change(cell.formula, { sheet: sheet.name, address }) } : cell,
    ),
  })),
});

/** Its Tables go with it, and so do the references to them. */
export function withoutSheet(book, sheet) {
  const isHere = ({ refersTo }) => refersTo.startsWith(qualified(sheet, ""));
  const tables = book.names.filter((each) => each.table && isHere(each));
  const lost = (formula) =>
    formula.replace(/(\w+)\[(?:[^[\]]|\[[^\]]*\])*\]/g, (whole, table) =>
      tables.some(({ name }) => name === table) ? "#REF!" : whole,
    );
  const names = book.names
    .filter((each) => !tables.includes(each) && each.scope !== sheet)
    .map((each) => (isHere(each) ? { ...each, refersTo: `#REF!${spotIn(each.refersTo).address}` } : each));
  return withFormulas({ ...book, names, sheets: book.sheets.filter(({ name }) => name !== sheet) }, lost);
}

/** The copy has names of its own, and its Tables have other names. */
export function withCopyOf(book, sheet, copy) {
  const own = book.names.filter(({ refersTo }) => refersTo.startsWith(qualified(sheet, "")));
  const renamed = (formula) =>
    formula.replace(/\w+(?=\[)/g, (name) => (own.some((each) => each.name === name) ? `${name}7` : name));
  const original = book.sheets.find(({ name }) => name === sheet);
  const { sheets } = withFormulas({ sheets: [{ ...original, name: copy }] }, renamed);
  const names = own.map(({ name, refersTo, table }) => ({
    refersTo: qualified(copy, refersTo.split("!")[1]),
    ...(table ? { name: `${name}7`, table } : { name, scope: copy }),
  }));
  return { ...book, sheets: [...book.sheets, ...sheets], names: [...book.names, ...names] };
}
