/** Reading the open workbook, in two syncs whatever its size. */
import { addressOf, rangeOf, referenceOf, type Spot } from "../workbook/address";
import type { Book, Cell, DefinedName, Scalar, Sheet } from "../workbook/book";
import { inExcel } from "./run";

/** Room for a Ship sheet with many rows and columns inserted. */
const SHIP_CORNER = "A1:AZ500";

export interface Reading {
  /** Every cell. Otherwise a sheet that no workbook name points at is read only as far as a ship could reach. */
  everything?: boolean;
  /** Read only the sheet that this name points at, and leave the others out. */
  only?: string;
  /** Also note the active cell or the selected range, and read its sheet. */
  selection?: "cell" | "range";
}

export interface OpenBook extends Book {
  selection?: Spot;
}

function cellsOf(range: Excel.Range): Sheet["cells"] {
  const { rowIndex, columnIndex, values, formulas, valueTypes } = range.toJSON();
  const cells: Sheet["cells"] = {};
  values!.forEach((row, r) =>
    row.forEach((value: Scalar, c) => {
      const entry: unknown = formulas![r]![c];
      // Text that only looks like a formula reads the same both ways.
      const isFormula = typeof entry === "string" && entry.startsWith("=") && entry !== value;
      const cell: Cell = {
        value: valueTypes![r]![c] === "Error" ? { error: String(value) } : value,
        ...(isFormula && { formula: entry.slice(1) }),
      };
      if (isFormula || value !== "") cells[addressOf(rowIndex! + r, columnIndex! + c)] = cell;
    }),
  );
  return cells;
}

function namesOf(names: Excel.NamedItemCollection, scope?: string): DefinedName[] {
  return (names.toJSON().items ?? []).map(({ name, formula }) => ({
    name: name!,
    refersTo: String(formula).replace(/^=/, ""),
    ...(scope && { scope }),
  }));
}

function spotOf(address: string): Spot {
  const reference = referenceOf(address) as { sheet: string; area: Parameters<typeof rangeOf>[0] };
  return { sheet: reference.sheet, address: rangeOf(reference.area) };
}

export async function readIn(
  context: Excel.RequestContext,
  { everything, only, selection }: Reading,
): Promise<OpenBook> {
  const { workbook } = context;
  const worksheets = workbook.worksheets.load("items/name");
  const active = workbook.worksheets.getActiveWorksheet().load("name");
  const workbookNames = workbook.names.load("items/name,items/formula");
  const selected =
    selection && (selection === "cell" ? workbook.getActiveCell() : workbook.getSelectedRange()).load("address");
  await context.sync();

  const names = namesOf(workbookNames);
  const named = new Set(names.map(({ refersTo }) => referenceOf(refersTo)?.sheet));
  const alone = only && referenceOf(names.find(({ name }) => name === only)?.refersTo ?? "")?.sheet;
  const loading = worksheets.items
    .filter(({ name }) => !only || name === alone)
    .map((worksheet) => {
      const wanted = everything || named.has(worksheet.name) || (selection && worksheet.name === active.name);
      // A copied Ship sheet is known only by its own names, which have yet to arrive.
      const within = wanted ? worksheet : worksheet.getRange(SHIP_CORNER);
      return {
        name: worksheet.name,
        names: worksheet.names.load("items/name,items/formula"),
        protection: worksheet.protection.load("protected"),
        used: within.getUsedRangeOrNullObject(true).load("rowIndex,columnIndex,values,formulas,valueTypes"),
      };
    });
  await context.sync();

  return {
    sheets: loading.map(({ name, protection, used }) => ({
      name,
      protected: protection.protected,
      cells: used.isNullObject ? {} : cellsOf(used),
    })),
    names: [...names, ...loading.flatMap((sheet) => namesOf(sheet.names, sheet.name))],
    activeSheet: active.name,
    selection: selected && spotOf(selected.address),
  };
}

export function readWorkbook(reading: Reading = {}, patient = false): Promise<OpenBook> {
  return inExcel((context) => readIn(context, reading), patient);
}

export function activeSpot(): Promise<Spot> {
  return inExcel(async (context) => {
    const cell = context.workbook.getActiveCell().load("address");
    await context.sync();
    return spotOf(cell.address);
  }, true);
}
