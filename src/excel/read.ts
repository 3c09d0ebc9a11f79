/** Reading the open workbook, in two syncs whatever its size. */
import { addressOf, referenceOf, spotIn, type Spot } from "../spreadsheet/address";
import type { Cell, DefinedName, Scalar, Sheet } from "../spreadsheet/book";
import { SHIP_CORNER, type OpenBook, type OpenSheet, type Reading } from "../spreadsheet/changes/reading";
import { isDateFormat } from "../spreadsheet/dates";
import { loadMerges } from "./merges";
import { inExcel } from "./run";

function cellsOf(range: Excel.Range): Sheet["cells"] {
  const {
    rowIndex = 0,
    columnIndex = 0,
    values = [],
    formulas = [],
    valueTypes = [],
    numberFormat = [],
  } = range.toJSON();
  const cells: Sheet["cells"] = {};
  values.forEach((row, r) =>
    row.forEach((value: Scalar, c) => {
      const entry: unknown = formulas[r]?.[c];
      // Text that only looks like a formula reads the same both ways.
      const isFormula = typeof entry === "string" && entry.startsWith("=") && entry !== value;
      const cell: Cell = {
        value: valueTypes[r]?.[c] === "Error" ? { error: String(value) } : value,
        ...(isFormula && { formula: entry.slice(1) }),
        ...(typeof value === "number" && isDateFormat(String(numberFormat[r]?.[c] ?? "")) && { date: true }),
      };
      if (isFormula || value !== "") cells[addressOf(rowIndex + r, columnIndex + c)] = cell;
    }),
  );
  return cells;
}

function namesOf(names: Excel.NamedItemCollection, scope?: string): DefinedName[] {
  return (names.toJSON().items ?? []).map(({ name = "", formula }) => ({
    name,
    refersTo: String(formula).replace(/^=/, ""),
    ...(scope && { scope }),
  }));
}

/** Queues the reading of the workbook's sheets and names, with no cells. Call what it gives after the sync. */
export function loadOutline({ workbook }: Excel.RequestContext): () => OpenBook {
  const worksheets = workbook.worksheets.load("items/id,items/name");
  const active = workbook.worksheets.getActiveWorksheet().load("name");
  const names = workbook.names.load("items/name,items/formula");
  return () => ({
    sheets: (worksheets.toJSON().items ?? []).map(({ id, name = "" }) => ({ id, name, cells: {}, extent: "nothing" })),
    names: namesOf(names),
    activeSheet: active.toJSON().name,
  });
}

/** Queues the reading of sheets, by id. What it gives puts them into an outline. */
export function loadSheets(
  { workbook }: Excel.RequestContext,
  wanted: Pick<OpenSheet, "id" | "extent">[],
): (outline: OpenBook) => OpenBook {
  const loading = wanted.map(({ id = "", extent }) => {
    const worksheet = workbook.worksheets.getItem(id);
    const within = extent === "corner" ? worksheet.getRange(SHIP_CORNER) : worksheet;
    return {
      id,
      extent,
      names: worksheet.names.load("items/name,items/formula"),
      protection: worksheet.protection.load("protected"),
      used: within.getUsedRangeOrNullObject(true).load("rowIndex,columnIndex,values,formulas,valueTypes,numberFormat"),
    };
  });
  return (outline) => {
    const names = [...outline.names];
    const sheets = outline.sheets.map((sheet): OpenSheet => {
      const loaded = loading.find(({ id }) => id === sheet.id);
      if (!loaded) return sheet;
      const { extent, protection, used } = loaded;
      for (const name of namesOf(loaded.names, sheet.name)) names.push(name);
      return { ...sheet, extent, protected: protection.protected, cells: used.isNullObject ? {} : cellsOf(used) };
    });
    return { ...outline, sheets, names };
  };
}

export function readWorkbook({ everything, only, selection }: Reading = {}, patient = false): Promise<OpenBook> {
  return inExcel(async (context) => {
    const { workbook } = context;
    const outlined = loadOutline(context);
    const selected =
      selection && (selection === "cell" ? workbook.getActiveCell() : workbook.getSelectedRange()).load("address");
    await context.sync();

    const outline = { ...outlined(), selection: selected && spotIn(selected.address) };
    const named = new Set(outline.names.map(({ refersTo }) => referenceOf(refersTo)?.sheet));
    const isWanted = (name: string) => everything || only || named.has(name) || name === outline.selection?.sheet;
    const filled = loadSheets(
      context,
      outline.sheets
        .filter(({ id = "" }) => !only || only.includes(id))
        // A copied Ship sheet is known only by its own names, which have yet to arrive.
        .map(({ id, name }) => ({ id, extent: isWanted(name) ? undefined : "corner" })),
    );
    const near = selection === "cell" ? outline.selection : undefined;
    const merged = near && loadMerges(context, near);
    await context.sync();
    const merges = await merged?.();
    const book = filled(outline);
    return { ...book, sheets: book.sheets.map((sheet) => (sheet.name === near?.sheet ? { ...sheet, merges } : sheet)) };
  }, patient);
}

export function activeSpot(): Promise<Spot> {
  return inExcel(async (context) => {
    const cell = context.workbook.getActiveCell().load("address");
    await context.sync();
    return spotIn(cell.address);
  }, true);
}
