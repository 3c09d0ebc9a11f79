/** Adding and resizing Excel Tables. */

import { InputError } from "../../lib/fields/kinds";
import { memoisedFor } from "../../lib/records";
import { addressOf, areaOf, gridOf, rangeOf, spotIn } from "../../workbook/model/address";
import type { DefinedName } from "../../workbook/model/book";
import { sheetNamed, type Book, type Cell } from "../../workbook/model/book";
import { calculatedColumn } from "../../workbook/model/calculatedColumn";
import { TABLE_STYLE, tablesIn } from "../../workbook/model/tables";
import { hasApi } from "./run";

const RESIZE_API = "1.13";

/**
 * What a new sheet's Tables are laid over. Excel would otherwise call the columns Column1 and so on, and might copy a
 * formula down a column whose other cells differ. One that refers to a Table has to wait for it, though.
 */
export const laidFirst = memoisedFor((book: Book) => {
  const first = new Map(book.sheets.map(({ name }) => [name, new Map<string, Cell>()]));
  for (const { sheet, area, body } of tablesIn(book)) {
    const cells = sheetNamed(book, sheet)?.cells ?? {};
    for (let left = area.left; left <= area.right; left++) {
      const column = gridOf({ ...body, left, right: left }).map(([address = ""]) => ({
        address,
        formula: cells[address]?.formula,
      }));
      const heading = addressOf(area.top, left);
      first.get(sheet)?.set(heading, { value: cells[heading]?.value });
      for (const { address, formula } of calculatedColumn(column)?.isInEveryCell ? [] : column)
        if (formula && !formula.includes("[")) first.get(sheet)?.set(address, { formula });
    }
  }
  return first;
});

export function addTable(worksheet: Excel.Worksheet, { name, refersTo }: DefinedName): void {
  const { address } = spotIn(refersTo);
  const table = worksheet.tables.add(worksheet.getRange(address), true);
  table.name = name;
  table.style = TABLE_STYLE;
  table.showBandedRows = false;
}

/** `isSpare` says whether a cell is empty, or about to be written anyway. */
export function resizeTable(
  worksheet: Excel.Worksheet,
  { name, refersTo }: DefinedName,
  former: DefinedName,
  isSpare: (address: string) => boolean,
): void {
  const table = worksheet.tables.getItem(name);
  const [area, was] = [areaOf(spotIn(refersTo).address), areaOf(spotIn(former.refersTo).address)];
  if (hasApi(RESIZE_API)) return table.resize(worksheet.getRange(rangeOf(area)));
  if (rangeOf(area) === rangeOf(was)) return;

  // An older Excel can only insert and delete rows, which moves what is below. So that is moved back.
  const [last, bottom] = [Math.min(area.bottom, was.bottom), Math.max(area.bottom, was.bottom)];
  const rows = gridOf({ ...area, top: last + 1, bottom });
  if (rangeOf({ ...was, bottom: area.bottom }) !== rangeOf(area) || !rows.flat().every(isSpare))
    throw new InputError(
      `This Excel is too old to resize the table ${name}. Drag the handle at its corner until it covers ${rangeOf(area)}.`,
    );
  const rowsUnder = (row: number) => worksheet.getRange(rangeOf({ ...area, top: row + 1, bottom: row + rows.length }));
  if (area.bottom > last) {
    table.rows.add(
      undefined,
      rows.map((row) => row.map(() => "")),
    );
    rowsUnder(bottom).delete("Up");
  } else {
    rowsUnder(last).delete("Up");
    rowsUnder(last).insert("Down");
  }
}
