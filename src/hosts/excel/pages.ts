/** Reading cells a page at a time, since Excel on the web gives no more than 5 MB at once. */
import { sliced } from "../../workbook/edits/parts";
import type { OpenSheet } from "../../workbook/edits/reading";
import { addressOf, rangeOf, sizeOf, type Area } from "../../workbook/model/address";
import { idOf, type Cell, type Scalar } from "../../workbook/model/book";
import { isDateFormat } from "../../workbook/model/dates";
import { errorIn, kindOf } from "./errors";
import { codeOf, hasApi, inOneTrip, isOutOfFocus, untilInFocus, type Query } from "./run";

/** Cells. Those of the Fleet, with their long formulas, make about half a megabyte. */
export const PAGE = 5000;
/** The fixed cost of requesting a range, in cells. */
const RANGE_COST = 4;
/** A very large area is searched in this many bands at a time. */
const BANDS = 64;
const SPILLS_API = "1.12";

export const cellProperties = () =>
  `rowIndex,columnIndex,values,formulas,valueTypes,numberFormat${hasApi(SPILLS_API) ? ",hasSpill" : ""}`;

/** Puts a loaded range into the sheet. After an unknown error spelling, it looks that up and reads the range again. */
export function takeCells(sheet: OpenSheet, range: Excel.Range): Query[] {
  const { rowIndex = 0, columnIndex = 0, hasSpill = false, ...loaded } = range.toJSON();
  const { values = [], formulas = [], valueTypes = [], numberFormat = [] } = loaded;
  // It is null if only some of the cells are spilled.
  if (hasSpill !== false) sheet.spills = true;
  let unknownErrorAt: string | undefined;
  values.forEach((row, r) =>
    row.forEach((value: Scalar, c) => {
      const entry: unknown = formulas[r]?.[c];
      // Text that only looks like a formula reads the same both ways.
      const isFormula = typeof entry === "string" && entry.startsWith("=") && entry !== value;
      if (!isFormula && value === "") return;
      const address = addressOf(rowIndex + r, columnIndex + c);
      const spelling = valueTypes[r]?.[c] === "Error" ? String(value) : undefined;
      if (spelling && !kindOf(spelling)) unknownErrorAt = address;
      const cell: Cell = { value: spelling ? { error: kindOf(spelling) ?? spelling } : value };
      if (isFormula) cell.formula = entry.slice(1);
      if (typeof value === "number" && isDateFormat(String(numberFormat[r]?.[c] ?? ""))) cell.date = true;
      sheet.cells[address] = cell;
    }),
  );
  if (!unknownErrorAt) return [];
  const [bottom, right] = [rowIndex + values.length - 1, columnIndex + (values[0]?.length ?? 1) - 1];
  return [errorIn(idOf(sheet), unknownErrorAt, cellsIn(sheet, { top: rowIndex, left: columnIndex, bottom, right }))];
}

const worksheetOf = ({ workbook }: Excel.RequestContext, { id = "" }: OpenSheet) => workbook.worksheets.getItem(id);

/** Finds the used part of an area, or of the whole sheet, and then reads that. */
export function filledIn(sheet: OpenSheet, area?: Area): Query {
  return {
    cells: RANGE_COST,
    load(context) {
      const worksheet = worksheetOf(context, sheet);
      const used = (area ? worksheet.getRange(rangeOf(area)) : worksheet)
        .getUsedRangeOrNullObject(true)
        .load("rowIndex,columnIndex,rowCount,columnCount");
      return () => {
        if (used.isNullObject) return [];
        const { rowIndex: top, columnIndex: left, rowCount, columnCount } = used;
        return cellsIn(
          sheet,
          { top, left, bottom: top + rowCount - 1, right: left + columnCount - 1 },
          area ? PAGE : PAGE / 5,
        );
      };
    },
  };
}

/** Reads an area into the sheet. One of more than `most` cells may be mostly blank, so it is searched first. */
export function cellsIn(sheet: OpenSheet, area: Area, most = PAGE): Query[] {
  const size = sizeOf(area);

  if (size > most) return sliced(area, Math.max(PAGE / 25, size / BANDS)).map((band) => filledIn(sheet, band));
  const load: Query["load"] = (context) => {
    const range = worksheetOf(context, sheet).getRange(rangeOf(area)).load(cellProperties());
    return () => takeCells(sheet, range);
  };
  return [
    { cells: size + RANGE_COST, load, split: () => sliced(area, size / 4).flatMap((each) => cellsIn(sheet, each)) },
  ];
}

/** Takes as many as fit, and one at least, from the front of the list. */
export function pageOf<T extends { cells: number }>(waiting: T[], room = PAGE): T[] {
  let filled = 0;
  const end = waiting.findIndex(({ cells }, index) => (filled += cells) > room && index > 0);
  return waiting.splice(0, end < 0 ? waiting.length : end);
}

/** One trip: any `first`, and then the queries. It gives those that follow from them. */
export async function askPage(page: Query[], patient = false, first?: (context: Excel.RequestContext) => void) {
  const answers = await inOneTrip((context) => (first?.(context), page.map(({ load }) => load(context))), patient);
  return answers.flatMap((take) => take() ?? []);
}

export async function ask(queries: Query[], patient = false): Promise<void> {
  let [waiting, room, hasWaited] = [[...queries], PAGE, false];
  while (waiting.length > 0) {
    const page = pageOf(waiting, room);
    try {
      waiting = waiting.concat(await askPage(page, patient));
      hasWaited = false;
    } catch (error) {
      // If it fails again in focus, the cause is something else, such as a selected chart.
      if (isOutOfFocus(error) && !hasWaited) {
        await untilInFocus();
        [waiting, hasWaited] = [page.concat(waiting), true];
        continue;
      }
      // A cell can hold 32,000 characters, so any page may prove too large.
      if (codeOf(error) !== "ResponsePayloadSizeLimitExceeded" || room < 1) throw error;
      room /= 4;
      waiting = page.flatMap((query) => query.split?.() ?? query).concat(waiting);
    }
  }
}
