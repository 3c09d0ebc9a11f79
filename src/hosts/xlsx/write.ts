/** A workbook as an .xlsx file. */
import ExcelJS from "exceljs";
import { entriesOf, memoised } from "../../lib/records";
import { escapeMarkup } from "../../lib/text/words";
import { callsOurs, storedSpelling } from "../../workbook/formula/syntax";
import { absolute, asExcelSpells, qualified } from "../../workbook/model/address";
import type { Book, Cell, Sheet, Style, Validation } from "../../workbook/model/book";
import { MARGIN_INCHES, PAGE_FOOTER } from "../../workbook/model/book";
import { isDateFormat } from "../../workbook/model/dates";
import { longSpelling, tableAt } from "../../workbook/model/tables";
import { withAutoHeights } from "./autoHeights";
import { addDrawing } from "./drawing";
import { PRINT_AREA, PRINT_TITLES } from "./layout";
import { Parts, SCHEMAS } from "./parts";
import { storedText } from "./strings";
import { toColour, toExcelJs } from "./styles";
import { addTables, fitForTables } from "./tables";

const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;

/** Excel and LibreOffice keep a filter's range under this name. */
const FILTERED = "_xlnm._FilterDatabase";

/** Declares the one kind of cell metadata we use: "this formula is a dynamic array". */
const METADATA = `<metadata xmlns="${MAIN}" xmlns:xda="http://schemas.microsoft.com/office/spreadsheetml/2017/dynamicarray"><metadataTypes count="1"><metadataType name="XLDAPR" minSupportedVersion="120000" copy="1" pasteAll="1" pasteValues="1" merge="1" splitFirst="1" rowColShift="1" clearFormats="1" clearComments="1" assign="1" coerce="1" cellMeta="1"/></metadataTypes><futureMetadata name="XLDAPR" count="1"><bk><extLst><ext uri="{bdbb8cdc-fa1e-496e-a857-3c3f30c029c3}"><xda:dynamicArrayProperties fDynamic="1" fCollapsed="0"/></ext></extLst></bk></futureMetadata><cellMetadata count="1"><bk><rc t="1" v="0"/></bk></cellMetadata></metadata>`;

const inFile = memoised(storedSpelling, 1000);

function contentOf({ value, formula, spill }: Cell, address: string, table = ""): ExcelJS.CellValue {
  const stored = typeof value === "string" ? storedText(value) : value;
  if (formula === undefined) return stored as ExcelJS.CellValue;
  // Excel saves a custom function's cell as a dynamic array, even of one value. Otherwise it shows an @.
  // In a Table nothing may spill, so there it is an ordinary formula.
  const array = spill || (!table && callsOurs(formula)) ? { shareType: "array", ref: spill ?? address } : {};
  return {
    formula: inFile(table ? longSpelling(table)(formula) : formula),
    result: stored,
    ...array,
  } as ExcelJS.CellValue;
}

function ruleOf(validation: Validation): ExcelJS.DataValidation {
  const common = { allowBlank: true, errorTitle: "Astrowright", error: validation.message };
  // A list only offers: other spellings may be typed, and the sheet's check catches nonsense.
  if ("list" in validation) {
    const source = validation.list.join(",");
    return { ...common, type: "list", formulae: [source.startsWith("=") ? source.slice(1) : `"${source}"`] };
  }
  const { whole, min, max } = validation;
  return {
    ...common,
    type: whole ? "whole" : "decimal",
    operator: "between",
    formulae: [min, max],
    showErrorMessage: true,
  };
}

/** exceljs is quick with a style object that it has seen before. */
const sharedStyle = memoised((style) => toExcelJs(JSON.parse(style) as Style), 1000);

async function addSheet(workbook: ExcelJS.Workbook, book: Book, sheet: Sheet): Promise<void> {
  const frozen =
    (sheet.frozenRows || sheet.frozenColumns) &&
    ({ state: "frozen", ySplit: sheet.frozenRows, xSplit: sheet.frozenColumns } as const);
  const out = workbook.addWorksheet(sheet.name, {
    views: [{ ...frozen, showGridLines: sheet.gridlines ?? true }],
    state: sheet.hidden ? "hidden" : "visible",
  });
  // exceljs leaves out a width of just 9, which is its default and not Excel's.
  sheet.widths?.forEach((width, index) => (out.getColumn(index + 1).width = width === 9 ? 9.001 : width));
  for (const [row, height] of Object.entries(sheet.heights ?? {})) out.getRow(Number(row)).height = height;
  for (const range of sheet.merges ?? []) out.mergeCellsWithoutStyle(range);

  for (const [address, cell] of entriesOf(sheet.cells)) {
    const target = out.getCell(address);
    if (cell.style) target.style = sharedStyle(JSON.stringify(cell.style));
    if (cell.date && !isDateFormat(cell.style?.format ?? "")) target.style = { ...target.style, numFmt: "yyyy-mm-dd" };
    if (cell.value !== undefined || cell.formula !== undefined)
      target.value = contentOf(cell, address, cell.formula && tableAt(book, { sheet: sheet.name, address })?.name);
  }

  // Setting validation cell by cell makes exceljs write overlapping ranges.
  for (const validation of sheet.validations ?? []) out.dataValidations.add(validation.range, ruleOf(validation));
  sheet.highlights?.forEach(({ range, formula, colour, fill, format }, index) => {
    const style = {
      font: { color: toColour(colour) },
      fill: { type: "pattern", pattern: "solid", bgColor: toColour(fill) },
      numFmt: format,
    } as const;
    out.addConditionalFormatting({
      ref: range,
      rules: [{ type: "expression", priority: index + 1, formulae: [formula], style }],
    });
  });
  sheet.bars?.forEach(({ range, most, colour }, index) => {
    const cfvo = [
      { type: "num", value: 0 },
      { type: "formula", value: most },
    ];
    const priority = (sheet.highlights?.length ?? 0) + index + 1;
    // exceljs's types leave out a bar's colour, and a formula as its bound.
    const rule = {
      type: "dataBar",
      priority,
      cfvo,
      gradient: false,
      minLength: 0,
      maxLength: 100,
      color: toColour(colour),
    };
    out.addConditionalFormatting({ ref: range, rules: [rule as ExcelJS.DataBarRuleType] });
  });
  if (sheet.filter) out.autoFilter = sheet.filter;

  if (sheet.print) {
    const { side, top, bottom, footer } = MARGIN_INCHES;
    out.headerFooter = { oddFooter: `&C${PAGE_FOOTER}` };
    Object.assign(out.pageSetup, {
      orientation: sheet.print.landscape ? "landscape" : "portrait",
      fitToPage: true,
      fitToWidth: 1,
      fitToHeight: 0,
      horizontalCentered: true,
      margins: { left: side, right: side, top, bottom, header: footer, footer },
    });
    for (const row of sheet.print.breaks) out.getRow(row - 1).addPageBreak();
  }
  if (sheet.protected)
    await out.protect("", { formatCells: true, formatColumns: true, formatRows: true, objects: true });
}

/** The standard allows any order, but Microsoft's own validator only this. */
const FONT_ORDER = "b i strike condense extend outline shadow u vertAlign sz color name family charset scheme".split(
  " ",
);

function withFontsInOrder(styles: string): string {
  const place = (child: string) => FONT_ORDER.indexOf(/\w+/.exec(child)?.[0] ?? "");
  return styles.replace(/(?<=<font>).*?(?=<\/font>)/g, (children) =>
    (children.match(/<[^>]*>/g) ?? []).toSorted((a, b) => place(a) - place(b)).join(""),
  );
}

/** Adds what exceljs cannot write: names of every kind, the marking of dynamic arrays, drawings and Tables. */
function finished(zip: Uint8Array, book: Book): Uint8Array {
  const parts = new Parts(zip);
  parts.edit("xl/styles.xml", withFontsInOrder);

  // exceljs would spoil the print area of a sheet with an apostrophe in its name.
  const printAreas = book.sheets.flatMap(({ name, print }) =>
    print ? [{ name: PRINT_AREA, refersTo: qualified(name, asExcelSpells(print.area)), scope: name }] : [],
  );
  const filters = book.sheets.flatMap(({ name, filter }) =>
    filter ? [{ name: FILTERED, refersTo: qualified(name, absolute(filter)), scope: name }] : [],
  );
  const titles = book.sheets.flatMap(({ name, print: { headings } = {} }) =>
    headings ? [{ name: PRINT_TITLES, refersTo: qualified(name, `$${headings}:$${headings}`), scope: name }] : [],
  );
  const names = [...filters, ...printAreas, ...titles, ...book.names.filter(({ table }) => !table)].map(
    ({ name, refersTo, scope }) => {
      const local = scope ? ` localSheetId="${book.sheets.findIndex((sheet) => sheet.name === scope)}"` : "";
      return `<definedName name="${escapeMarkup(name)}"${local}${name === FILTERED ? ' hidden="1"' : ""}>${escapeMarkup(refersTo)}</definedName>`;
    },
  );
  parts.edit("xl/workbook.xml", (xml) => {
    const list = names.length > 0 ? `<definedNames>${names.join("")}</definedNames>` : "";
    // A current calcId keeps Excel from recalculating on load, which would lose the results without the add-in.
    return xml.replace("</sheets>", (end) => end + list).replace(/calcId="\d+"/, 'calcId="191029"');
  });

  let hasArrays = false;
  book.sheets.forEach((sheet, index) => {
    parts.edit(`xl/worksheets/sheet${index + 1}.xml`, (xml) =>
      xml.replace(/(<c [^>]*)>(?=<f t="array")/g, (_, start: string) => ((hasArrays = true), `${start} cm="1">`)),
    );
    parts.edit(`xl/worksheets/sheet${index + 1}.xml`, (xml) => withAutoHeights(xml, sheet));
    addDrawing(parts, sheet, index + 1);
  });
  addTables(parts, book);
  if (hasArrays)
    parts.add("xl/workbook.xml", "xl/metadata.xml", "sheetMetadata", "spreadsheetml.sheetMetadata", METADATA);
  return parts.zipped();
}

export async function writeXlsx(given: Book): Promise<Uint8Array> {
  const book = { ...given, sheets: given.sheets.map((sheet) => fitForTables(given, sheet)) };
  const workbook = new ExcelJS.Workbook();
  workbook.creator = workbook.lastModifiedBy = "Astrowright";
  const activeTab = Math.max(
    0,
    book.sheets.findIndex(({ name }) => name === book.activeSheet),
  );
  workbook.views = [{ x: 0, y: 0, width: 24000, height: 15000, firstSheet: 0, activeTab, visibility: "visible" }];
  for (const sheet of book.sheets) await addSheet(workbook, book, sheet);
  // It is compressed once, when finished.
  return finished(new Uint8Array(await workbook.xlsx.writeBuffer({ zip: { compression: "STORE" } })), book);
}
