/** A workbook as Univer's own saved data, which loads much faster than edits. */
import {
  generateRandomId,
  mergeWorksheetSnapshotWithDefault,
  type ICellData,
  type IStyleData,
  type IWorksheetData,
} from "@univerjs/core";
import { memoised } from "../../../src/lib/records";
import { areaOf, gridOf } from "../../../src/workbook/model/address";
import type { Book, Cell, Sheet, Style } from "../../../src/workbook/model/book";
import { PIXELS_A_CHARACTER, PIXELS_A_POINT, toRange, toUniverContents, toUniverStyle } from "./cells";

/** A sheet of Univer's has only the rows and columns it is given. It gets this many more than it needs. */
export const SPARE = { rows: 200, columns: 10 };

export const emptySheet = (name: string) =>
  mergeWorksheetSnapshotWithDefault({
    id: generateRandomId(),
    name,
    rowCount: 1000,
    columnCount: 52,
    cellData: {},
    defaultColumnWidth: 64,
    defaultRowHeight: 21,
  });

export const frozen = (rows = 0, columns = 0) => ({
  startRow: rows || -1,
  startColumn: columns || -1,
  ySplit: rows,
  xSplit: columns,
});

/** The rows of a Table share their formulas. */
const spelt = memoised((formula) => toUniverContents({ formula }).f);

function sheetData(sheet: Sheet, idOf: (style: Style) => string): IWorksheetData {
  const data = emptySheet(sheet.name);
  // A value left where a formula spills would block it.
  const spilled = new Set(
    Object.values(sheet.cells).flatMap(({ spill }) => (spill ? gridOf(areaOf(spill)).flat().slice(1) : [])),
  );
  for (const [address, cell] of Object.entries(sheet.cells)) {
    const { top, left } = areaOf(address);
    const { formula, value } = spilled.has(address) ? ({} as Cell) : cell;
    const { v, t } = toUniverContents({ value: cell.spill ? undefined : value });
    const stored: ICellData = t ? { v, t } : {};
    if (formula !== undefined) stored.f = spelt(formula);
    if (cell.style) stored.s = idOf(cell.style);
    if (cell.style?.unlocked) stored.custom = { unlocked: true };
    (data.cellData[top] ??= {})[left] = stored;
    if (top >= data.rowCount) data.rowCount = top + SPARE.rows;
    if (left >= data.columnCount) data.columnCount = left + SPARE.columns;
  }
  const { widths = [], heights = {}, merges = [], frozenRows, frozenColumns, gridlines = true, print, filter } = sheet;
  return {
    ...data,
    columnData: Object.fromEntries(widths.map((width, column) => [column, { w: width * PIXELS_A_CHARACTER }])),
    rowData: Object.fromEntries(
      Object.entries(heights).map(([row, height]) => [+row - 1, { h: height * PIXELS_A_POINT, ia: 0 }]),
    ),
    mergeData: merges.map((range) => toRange(areaOf(range))),
    freeze: frozen(frozenRows, frozenColumns),
    showGridlines: Number(gridlines),
    hidden: Number(!!sheet.hidden),
    custom: { protected: sheet.protected, print, filter, charts: sheet.charts, pictures: sheet.pictures },
  };
}

/** All but the names, validations and highlights, which Univer keeps elsewhere. */
export function snapshotOf(book: Book) {
  const ids = new Map<string, string>();
  const styles: Record<string, IStyleData> = {};
  const idOf = (style: Style) => {
    const key = JSON.stringify(style);
    if (!ids.has(key)) {
      ids.set(key, `style${ids.size}`);
      styles[ids.get(key)!] = toUniverStyle(style);
    }
    return ids.get(key)!;
  };
  const sheets = book.sheets.map((sheet) => sheetData(sheet, idOf));
  return {
    id: generateRandomId(),
    styles,
    sheetOrder: sheets.map(({ id }) => id),
    sheets: Object.fromEntries(sheets.map((sheet) => [sheet.id, sheet])),
  };
}
