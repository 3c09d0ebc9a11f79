/** The steps that only an upgrade from format 1 needs. */
import { attempt } from "../../../lib/attempt";
import type { Layout } from "../../../workbook/edits/change";
import { isFormat1 } from "../../../workbook/formats/format1";
import { logsIn, pageFor } from "../../../workbook/logs/logSheet";
import type { Book, Cell } from "../../../workbook/model/book";
import { isEmpty } from "../../../workbook/model/book";
import { Names } from "../../../workbook/model/names";
import { FleetInBook } from "../../fleet/sheets/fleetInBook";
import { SAMPLES } from "../../ship/rules/samples";
import { shipSheets } from "../../ship/sheets/readDesign";

/** Format 1 had one cell of notes, which never left the workbook. */
export const isOwnNote = (cell: Cell | undefined) =>
  !isEmpty(cell) && !SAMPLES.some(({ design }) => design.notes === cell?.value);

export function hasOwnNotes(book: Book): boolean {
  const [names, fleet] = [new Names(book), attempt(() => new FleetInBook(book)).value];
  if (!isFormat1(names)) return false;
  return [
    ...shipSheets(book).map((sheet) => names.cell("ShipNotes", sheet)),
    ...(fleet?.table.filledRows.map((row) => fleet.find(row, "notes")?.cell) ?? []),
  ].some(isOwnNote);
}

/** Format 1 set up no page for a log. */
export const logPages = (book: Book): Layout[] =>
  logsIn(book).map(([, { sheet, area }]) => ({ sheet: sheet.name, print: pageFor(area.left) }));
