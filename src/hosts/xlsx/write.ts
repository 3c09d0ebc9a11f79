/** A workbook as an .xlsx file. */
import ExcelJS from "exceljs";
import { escapeMarkup } from "../../lib/text/words";
import { absolute, asExcelSpells, qualified } from "../../workbook/model/address";
import type { Book, Sheet, Style, Validation } from "../../workbook/model/book";
import { MARGIN_INCHES, PAGE_FOOTER } from "../../workbook/model/book";
import { addDrawing } from "./drawing";
import { PRINT_AREA, PRINT_TITLES } from "./layout";
import { Parts, SCHEMAS } from "./parts";
import { SheetWriter, stylesUsed } from "./sheetData";
import { toColour, toExcelJs } from "./styles";
import { addTables, fitForTables } from "./tables";

const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;

/** Excel and LibreOffice keep a filter's range under this name. */
const FILTERED = "_xlnm._FilterDatabase";

/** Declares the one kind of cell metadata we use: "this formula is a dynamic array". */
const METADATA = `<metadata xmlns="${MAIN}" xmlns:xda="http://schemas.microsoft.com/office/spreadsheetml/2017/dynamicarray"><metadataTypes count="1"><metadataType name="XLDAPR" minSupportedVersion="120000" copy="1" pasteAll="1" pasteValues="1" merge="1" splitFirst="1" rowColShift="1" clearFormats="1" clearComments="1" assign="1" coerce="1" cellMeta="1"/></metadataTypes><futureMetadata name="XLDAPR" count="1"><bk><extLst><ext uri="{bdbb8cdc-fa1e-496e-a857-3c3f30c029c3}"><xda:dynamicArrayProperties fDynamic="1" fCollapsed="0"/></ext></extLst></bk></futureMetadata><cellMetadata count="1"><bk><rc t="1" v="0"/></bk></cellMetadata></metadata>`;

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

async function addSheet(workbook: ExcelJS.Workbook, sheet: Sheet): Promise<void> {
  const frozen =
    (sheet.frozenRows || sheet.frozenColumns) &&
    ({ state: "frozen", ySplit: sheet.frozenRows, xSplit: sheet.frozenColumns } as const);
  const out = workbook.addWorksheet(sheet.name, {
    views: [{ ...frozen, showGridLines: sheet.gridlines ?? true }],
    state: sheet.hidden ? "hidden" : "visible",
  });
  // exceljs leaves out a width of just 9, which is its default and not Excel's.
  sheet.widths?.forEach((width, index) => (out.getColumn(index + 1).width = width === 9 ? 9.001 : width));
  for (const range of sheet.merges ?? []) out.mergeCellsWithoutStyle(range);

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

/** Adds what exceljs cannot write, or is slow to: names of every kind, drawings, Tables and the cells. */
function finished(zip: Uint8Array, book: Book, styles: string[]): Uint8Array {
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

  book.sheets.forEach((sheet, index) => addDrawing(parts, sheet, index + 1));
  addTables(parts, book);

  const pathOf = (index: number) => `xl/worksheets/sheet${index + 1}.xml`;
  const samples = new Map(
    [...parts.text(pathOf(0)).matchAll(/<c r="A(\d+)" s="(\d+)"/g)].map(([, row = "", number]) => [+row, number]),
  );
  const writer = new SheetWriter(book, new Map(styles.map((style, index) => [style, samples.get(index + 1)])));
  book.sheets.forEach((sheet, index) => parts.edit(pathOf(index), (xml) => writer.filled(xml, sheet)));
  parts.edit("xl/sharedStrings.xml", () => writer.sharedStrings());
  if (writer.hasArrays)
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
  for (const sheet of book.sheets) await addSheet(workbook, sheet);
  // exceljs numbers the styles, from a column of samples. With no text, it would leave out the shared strings.
  const [styles, [first]] = [stylesUsed(book), workbook.worksheets];
  if (first) {
    styles.forEach((style, index) => (first.getCell(index + 1, 1).style = toExcelJs(JSON.parse(style) as Style)));
    first.getCell(1, 1).value = "Sample";
  }
  // It is compressed once, when finished.
  return finished(new Uint8Array(await workbook.xlsx.writeBuffer({ zip: { compression: "STORE" } })), book, styles);
}
