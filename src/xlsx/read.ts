/** An .xlsx file as a workbook. */
import { translateFormulaToA1, translateFormulaToR1C1 } from "@borgar/fx";
import type { Document } from "@xmldom/xmldom";
import ExcelJS from "exceljs";
import { strToU8, zipSync, type Unzipped } from "fflate";
import { isError, type Book, type Cell, type DefinedName, type Sheet, type Value } from "../spreadsheet/book";
import { parsed, refuseAsDamaged } from "./damage";
import { layoutOf, PRINT_AREA, printOf } from "./layout";
import { fromExcelJs } from "./styles";
import { unpack } from "./unpack";
import { elementsIn, parseXml, sheetsByPart, textOf } from "./xml";

const DAY = 86_400_000;
const EXCEL_EPOCH = Date.UTC(1899, 11, 30);

/** These point at parts that we do not unpack. */
const NEVER_READ = ["drawing", "picture", "tableParts", "hyperlinks", "extLst"];
/** exceljs spreads these over every cell they cover, which is slow, and only the preview shows them. */
const LOOKS = ["dataValidations", "conditionalFormatting", "mergeCells"];

function valueOf(value: ExcelJS.CellValue): Value | undefined {
  if (value instanceof Date) return (value.getTime() - EXCEL_EPOCH) / DAY;
  if (typeof value !== "object" || isError(value)) return value;
  return value && "richText" in value ? value.richText.map(({ text }) => text).join("") : undefined;
}

function cellOf(cell: ExcelJS.Cell, sheet: ExcelJS.Worksheet): Cell {
  if (cell.type === ExcelJS.ValueType.Merge) return {};
  if (cell.type !== ExcelJS.ValueType.Formula) return { value: valueOf(cell.value) };
  const { sharedFormula: first, ref, shareType } = cell.model;
  // exceljs would slide a shared formula itself, but it takes names such as Extra1Count for addresses.
  const formula = first
    ? parsed(() => translateFormulaToA1(translateFormulaToR1C1(sheet.getCell(first).formula, first), cell.address))
    : cell.formula;
  return { formula, value: valueOf(cell.result), ...(shareType === "array" && ref?.includes(":") && { spill: ref }) };
}

function sheetOf(sheet: ExcelJS.Worksheet, looks: boolean): Sheet {
  const cells: Sheet["cells"] = {};
  sheet.eachRow({ includeEmpty: looks }, (row) =>
    row.eachCell({ includeEmpty: looks }, (cell) => {
      cells[cell.address] = {
        ...cellOf(cell, sheet),
        ...(looks && cell.style.font && { style: fromExcelJs(cell.style) }),
      };
    }),
  );
  return { name: sheet.name, cells, protected: sheet.sheetProtection?.sheet ?? false, ...(looks && layoutOf(sheet)) };
}

/** exceljs forgets which sheet a name belongs to, and fails on some print areas, so we read the names and it does not. */
function namesIn(document: Document, order: string[]): DefinedName[] {
  return elementsIn(document, "definedName").map((element) => {
    const local = element.getAttribute("localSheetId");
    return {
      name: element.getAttribute("name") ?? refuseAsDamaged(),
      refersTo: element.textContent ?? "",
      ...(local && { scope: order[Number(local)] }),
    };
  });
}

async function loaded(original: Unzipped, looks: boolean): Promise<ExcelJS.Workbook> {
  const parts = { ...original };
  const edit = (path: string, change: (xml: string) => string) => (parts[path] = strToU8(change(textOf(parts, path))));
  edit("xl/workbook.xml", (xml) => xml.replace(/<definedNames>.*<\/definedNames>/s, ""));
  // exceljs unescapes a formula's text result twice, so that "&amp;" in a ship's name would come back as "&".
  for (const path of Object.keys(parts).filter((name) => name.startsWith("xl/worksheets/")))
    edit(path, (xml) => xml.replace(/<v>[^<&]*&[^<]*/g, (result) => result.replaceAll("&amp;", "&amp;amp;")));
  // LibreOffice writes "true" and "false" where exceljs knows only 1 and 0.
  for (const path of Object.keys(parts).filter((name) => /^xl\/(styles|worksheets)/.test(name)))
    edit(path, (xml) =>
      xml.replace(/<(sheetProtection|sheetView|protection) [^>]*>/g, (tag) =>
        tag.replaceAll('"true"', '"1"').replaceAll('"false"', '"0"'),
      ),
    );

  const workbook = new ExcelJS.Workbook();
  const zip = zipSync(parts, { level: 0 }).buffer as ArrayBuffer;
  await workbook.xlsx.load(zip, { ignoreNodes: looks ? NEVER_READ : [...NEVER_READ, ...LOOKS] }).catch(refuseAsDamaged);
  return workbook;
}

/** With `looks`, styles and layout are read as well as cells and names. */
export async function readXlsx(bytes: Uint8Array, { looks = false } = {}): Promise<Book> {
  const parts = unpack(bytes);
  const document = parseXml(textOf(parts, "xl/workbook.xml"));
  const order = elementsIn(document, "sheet").map((sheet) => sheet.getAttribute("name") ?? refuseAsDamaged());
  const sheets = (await loaded(parts, looks)).worksheets.map((sheet) => sheetOf(sheet, looks));
  if (sheets.length === 0) refuseAsDamaged();
  const names = namesIn(document, order);
  for (const [path, name] of looks ? sheetsByPart(parts, document) : []) {
    const sheet = sheets.find((each) => each.name === name);
    const area = names.find((each) => each.name === PRINT_AREA && each.scope === name);
    if (sheet && area) sheet.print = printOf(area.refersTo, textOf(parts, path));
  }
  return {
    sheets,
    names: names.filter(({ name }) => !name.startsWith("_xl")),
    activeSheet: order[Number(elementsIn(document, "workbookView")[0]?.getAttribute("activeTab") ?? 0)],
  };
}
