import { EXCEL } from "../../src/hosts/excel/host";
import { cellsWritten } from "../../src/workbook/edits/change";
import { WorkbookWriter, nextUndo } from "../../src/workbook/edits/writer";
import { pointsAt } from "../../src/workbook/model/address";
import { definitionIn, isEmpty, sheetNamed } from "../../src/workbook/model/book";

export const YES = async () => undefined;
/** Declines, in a way that shows the question. */
export const NO = ({ message }) => Promise.reject(new Error(`Asked: ${message}`));

/** Decides on the workbook open in the stand-in for Excel, and gives the change once it is written. */
export const changeWorkbook = async (decide, reading = {}, ask = YES) =>
  (await new WorkbookWriter(EXCEL).writeAfresh(decide, reading, ask)).change;

let ids = 0;

/** Carries a change out on a workbook in memory. */
export function withChange(book, change) {
  const { add, remove, names = [], dropNames = [], protection = {}, edits } = change;
  book.sheets.push(...(add?.sheets ?? []).map((sheet) => ({ ...sheet, id: `#${++ids}`, cells: { ...sheet.cells } })));
  for (const { sheet, address, cell } of cellsWritten({ edits })) {
    const { cells } = sheetNamed(book, sheet);
    cells[address] = { value: cell.value, formula: cell.formula, style: cell.style ?? cells[address]?.style };
  }
  for (const [sheet, locked] of Object.entries(protection))
    if (locked !== "as it is") sheetNamed(book, sheet).protected = locked;
  const going = remove?.sheets.map(({ name }) => name) ?? [];
  const defined = [...(add?.names ?? []), ...names];
  if (defined.length + dropNames.length + going.length === 0) return book;
  book.names = [
    ...book.names.map((old) => definitionIn({ names: defined }, old) ?? old),
    ...defined.filter((name) => !definitionIn(book, name)),
  ].filter(
    (each) => !definitionIn({ names: dropNames }, each) && !going.some((sheet) => pointsAt(each.refersTo, sheet)),
  );
  book.sheets = book.sheets.filter(({ name }) => !going.includes(name));
  return book;
}

/** A writer, with the actions that tests use. `host` is Excel's, or a workbook in memory. */
export async function openWriter(host = EXCEL) {
  const writer = new WorkbookWriter(host);
  await writer.read();
  const next = (ship) => nextUndo(writer.state, ship);
  return {
    writer,
    next,
    /** Decides on what the pane last read. */
    write: async (decide, ask = YES) => (await writer.write(decide(writer.state.book), writer.state.book, ask)).change,
    undo: (ship, ask = YES) => writer.undo(next(ship), ask),
  };
}

/** Quick, for tests of many changes. The user edits `book` directly. */
export function inMemory(book) {
  book.sheets = book.sheets.map((sheet) => ({ ...sheet, id: `#${++ids}`, cells: { ...sheet.cells } }));
  // A reading shares the cells of an untouched sheet with the one before, which spares the writer comparing them.
  const readings = new Map();
  const cellsOf = ({ id, cells }) => {
    const [last, addresses] = [readings.get(id), Object.keys(cells)];
    if (last?.size !== addresses.length || addresses.some((address) => last.cells[address] !== cells[address]))
      readings.set(id, { cells: { ...cells }, size: addresses.length });
    return readings.get(id).cells;
  };
  const read = async () => ({
    ...book,
    sheets: book.sheets.map((sheet) => ({ ...sheet, cells: cellsOf(sheet) })),
  });
  return { read, readParts: read, write: async (change) => (withChange(book, change), read()) };
}

/** All that has been typed or named, in an order that two workbooks can be compared in. Cells that `other` shares are left out. */
export function entriesIn({ sheets, names }, other = { sheets: [] }) {
  const cells = sheets.flatMap((sheet) => {
    const shared = other.sheets.find(({ name }) => name === sheet.name)?.cells ?? {};
    return Object.keys(sheet.cells)
      .filter((address) => sheet.cells[address] !== shared[address] && !isEmpty(sheet.cells[address]))
      .map((address) => {
        const { formula, value = "" } = sheet.cells[address];
        return `${sheet.name}!${address} ${formula ? `=${formula}` : JSON.stringify(value)}`;
      });
  });
  return [
    ...sheets.map(({ name, protected: locked }) => `${name}${locked ? ", protected" : ""}`),
    ...cells,
    ...(names === other.names ? [] : names).map(({ scope = "", name, refersTo }) => `${scope}!${name}=${refersTo}`),
  ].sort();
}

/** What either has and the other lacks. */
export function unlike(a, b) {
  const [first, second] = [new Set(entriesIn(a, b)), new Set(entriesIn(b, a))];
  return [
    ...[...first].filter((each) => !second.has(each)).map((each) => `- ${each}`),
    ...[...second].filter((each) => !first.has(each)).map((each) => `+ ${each}`),
  ];
}
