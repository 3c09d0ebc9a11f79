/** Building cells and whole sheets with range calls. Everything here only queues work for the next sync. */
import { entriesOf } from "../core/records";
import { addressOf, areaOf, boundsOf, gridOf, rangeOf } from "../spreadsheet/address";
import { isError, PRINT_MARGIN_INCHES, type Cell, type Sheet, type Style } from "../spreadsheet/book";
import { cellsWritten, type Edit, type Layout } from "../spreadsheet/changes/change";
import { visibleSpelling } from "../spreadsheet/formula/syntax";

const POINTS_A_CHARACTER = 5.25;
const POINTS_AN_INCH = 72;
/** Keeps a list of addresses well under Excel's 8,192 characters. */
const AREAS_AT_ONCE = 200;

const ALIGN = { left: "Left", center: "Center", right: "Right" } as const;
const VALIGN = { top: "Top", center: "Center" } as const;
const EDGE = { top: "EdgeTop", bottom: "EdgeBottom", left: "EdgeLeft", right: "EdgeRight" } as const;

/** Excel reads what it is given as if it were typed, so text goes behind an apostrophe. */
function entryFor(cell: Cell | null | undefined) {
  if (!cell) return null;
  const { value = "", formula } = cell;
  if (formula !== undefined) return `=${visibleSpelling(formula)}`;
  if (isError(value)) return `=${value.error}`;
  return typeof value === "string" && value !== "" ? `'${value}` : value;
}

function applyStyle(format: Excel.RangeFormat, style: Style): void {
  if (style.font) format.font.name = style.font;
  if (style.size) format.font.size = style.size;
  if (style.bold) format.font.bold = true;
  if (style.italic) format.font.italic = true;
  if (style.colour) format.font.color = style.colour;
  if (style.fill) format.fill.color = style.fill;
  if (style.align) format.horizontalAlignment = ALIGN[style.align];
  if (style.valign) format.verticalAlignment = VALIGN[style.valign];
  if (style.indent) format.indentLevel = 1;
  if (style.wrap) format.wrapText = true;
  if (style.unlocked) format.protection.locked = false;
  for (const edge of style.border?.edges ?? []) {
    const border = format.borders.getItem(EDGE[edge]);
    border.style = "Continuous";
    border.color = style.border!.colour;
  }
}

/** Writes a block of cells, with their styles. Null leaves a cell alone. */
function writeBlock(worksheet: Excel.Worksheet, corner: string, cells: (Cell | null | undefined)[][]): void {
  const { top, left } = areaOf(corner);
  const range = worksheet.getRange(
    rangeOf({ top, left, bottom: top + cells.length - 1, right: left + cells[0]!.length - 1 }),
  );
  range.formulas = cells.map((row) => row.map(entryFor));
  if (cells.some((row) => row.some((cell) => cell?.style?.format))) {
    range.numberFormat = cells.map((row) => row.map((cell) => cell?.style?.format ?? null));
  }

  // Cells that look alike are styled together.
  const alike = new Map<string, string[]>();
  cells.forEach((row, r) =>
    row.forEach((cell, c) => {
      if (!cell?.style || Object.keys(cell.style).length === 0) return;
      const look = JSON.stringify({ ...cell.style, format: undefined });
      alike
        .set(look, alike.get(look) ?? [])
        .get(look)!
        .push(addressOf(top + r, left + c));
    }),
  );
  for (const [look, addresses] of alike) {
    for (let start = 0; start < addresses.length; start += AREAS_AT_ONCE) {
      applyStyle(worksheet.getRanges(addresses.slice(start, start + AREAS_AT_ONCE).join(",")).format, JSON.parse(look));
    }
  }
}

/** A cell that is given a style loses the one it had. */
export function writeEdit(worksheet: Excel.Worksheet, { sheet, address, cells }: Edit): void {
  const { top, left } = areaOf(address);
  // First, since a cell formatted as text would keep a formula as text.
  for (const { address: at, cell } of cellsWritten({ edits: [{ sheet, address, cells }] }))
    if (cell.format) worksheet.getRange(at).numberFormat = [[cell.format]];
  cells.forEach((row, r) => {
    for (let start = 0, end = 0; start < row.length; start = ++end) {
      while (row[end]?.style) end++;
      const run = { top: top + r, bottom: top + r, left: left + start, right: left + end - 1 };
      if (end > start) worksheet.getRange(rangeOf(run)).clear("Formats");
    }
  });
  writeBlock(worksheet, address, cells);
}

function addRules(worksheet: Excel.Worksheet, { validations = [], highlights = [], bars = [] }: Partial<Sheet>): void {
  for (const validation of validations) {
    const { dataValidation } = worksheet.getRange(validation.range);
    dataValidation.rule =
      "list" in validation
        ? { list: { inCellDropDown: true, source: validation.list.join(",") } }
        : {
            [validation.whole ? "wholeNumber" : "decimal"]: {
              operator: "Between",
              formula1: validation.min,
              formula2: validation.max,
            },
          };
    dataValidation.errorAlert = {
      showAlert: !("list" in validation),
      style: "Stop",
      title: "Astrowright",
      message: validation.message,
    };
  }
  for (const { range, formula, colour, fill, format } of highlights) {
    const { custom } = worksheet.getRange(range).conditionalFormats.add("Custom");
    custom.rule.formula = `=${formula}`;
    if (format) custom.format.numberFormat = format;
    custom.format.font.color = colour;
    custom.format.fill.color = fill;
  }
  for (const { range, most, colour } of bars) {
    const { dataBar } = worksheet.getRange(range).conditionalFormats.add("DataBar");
    dataBar.lowerBoundRule = { type: "Number", formula: "0" };
    dataBar.upperBoundRule = { type: "Formula", formula: `=${most}` };
    dataBar.positiveFormat.gradientFill = false;
    dataBar.positiveFormat.fillColor = colour;
  }
}

function shape(worksheet: Excel.Worksheet, sheet: Partial<Sheet>): void {
  sheet.widths?.forEach(
    (width, column) => (worksheet.getRange(addressOf(0, column)).format.columnWidth = width * POINTS_A_CHARACTER),
  );
  for (const [row, height] of Object.entries(sheet.heights ?? {}))
    worksheet.getRange(`A${row}`).format.rowHeight = height;
  for (const range of sheet.merges ?? []) worksheet.getRange(range).merge();
  const { frozenRows, frozenColumns, filter } = sheet;
  if (frozenRows && frozenColumns) worksheet.freezePanes.freezeAt(`A1:${addressOf(frozenRows - 1, frozenColumns - 1)}`);
  else if (frozenRows) worksheet.freezePanes.freezeRows(frozenRows);
  if (filter) worksheet.autoFilter.apply(filter);
}

/** An inserted row takes the validation of the one above, which must go before another can be set. */
export function writeLayout(worksheet: Excel.Worksheet, layout: Layout): void {
  if (layout.filter) worksheet.autoFilter.remove();
  shape(worksheet, layout);
  if (layout.cleared) {
    const range = worksheet.getRange(layout.cleared);
    range.dataValidation.clear();
    range.conditionalFormats.clearAll();
  }
  if (layout.printArea) worksheet.pageLayout.setPrintArea(layout.printArea);
  for (const { range } of layout.validations ?? []) worksheet.getRange(range).dataValidation.clear();
  addRules(worksheet, layout);
}

function layOut(worksheet: Excel.Worksheet, sheet: Sheet): void {
  shape(worksheet, sheet);
  worksheet.showGridlines = sheet.gridlines ?? true;
  if (!sheet.print) return;

  const page = worksheet.pageLayout;
  page.setPrintArea(sheet.print.area);
  page.orientation = sheet.print.landscape ? "Landscape" : "Portrait";
  // One page wide, and as many long as it takes.
  page.zoom = { horizontalFitToPages: 1, verticalFitToPages: 99 };
  page.centerHorizontally = true;
  page.leftMargin = page.rightMargin = page.topMargin = page.bottomMargin = PRINT_MARGIN_INCHES * POINTS_AN_INCH;
  for (const row of sheet.print.breaks) worksheet.horizontalPageBreaks.add(`A${row}`);
}

/** Cells may be formatted, or an input that Excel has made a date of would stay one. */
export function protect(worksheet: Excel.Worksheet): void {
  worksheet.protection.protect({
    allowFormatCells: true,
    allowFormatColumns: true,
    allowFormatRows: true,
    allowEditObjects: true,
  });
}

/** Fills a sheet that has just been added. */
export function fillSheet(worksheet: Excel.Worksheet, sheet: Sheet): void {
  const area = boundsOf(["A1", ...entriesOf(sheet.cells).map(([address]) => address)]);
  writeBlock(
    worksheet,
    "A1",
    gridOf(area).map((row) => row.map((address) => sheet.cells[address])),
  );
  layOut(worksheet, sheet);
  addRules(worksheet, sheet);
  if (sheet.protected) protect(worksheet);
}
