/** An .xlsx file as a workbook. */
import { translateFormulaToA1, translateFormulaToR1C1 } from "@borgar/fx";
import { DOMParser } from "@xmldom/xmldom";
import ExcelJS from "exceljs";
import { strFromU8, strToU8, zipSync } from "fflate";
import { InputError } from "../rules/kinds";
import { isError, type Book, type Cell, type Sheet, type Value } from "../workbook/book";
import { layoutOf } from "./layout";
import { fromExcelJs } from "./styles";
import { DAMAGED, unpack } from "./unpack";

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
  const {
    sharedFormula: first,
    ref,
    shareType,
  } = cell.model as { sharedFormula?: string; ref?: string; shareType?: string };
  // exceljs would slide a shared formula itself, but it takes names such as Extra1Count for addresses.
  const formula = first
    ? translateFormulaToA1(translateFormulaToR1C1(sheet.getCell(first).formula, first), cell.address)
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
  const { sheetProtection } = sheet as { sheetProtection?: { sheet?: boolean } };
  return { name: sheet.name, cells, protected: sheetProtection?.sheet ?? false, ...(looks && layoutOf(sheet)) };
}

/** With `looks`, styles and layout are read as well as cells and names. */
export async function readXlsx(bytes: Uint8Array, { looks = false } = {}): Promise<Book> {
  const parts = unpack(bytes);
  try {
    const xml = strFromU8(parts["xl/workbook.xml"]!);
    const document = new DOMParser({ onError: () => undefined }).parseFromString(xml, "text/xml");
    const all = (tag: string) => [...document.getElementsByTagNameNS("*", tag)];
    const order = all("sheet").map((sheet) => sheet.getAttribute("name")!);

    // exceljs forgets which sheet a name belongs to, so we read the names and it does not.
    const names = all("definedName").map((element) => {
      const local = element.getAttribute("localSheetId");
      return {
        name: element.getAttribute("name")!,
        refersTo: element.textContent ?? "",
        ...(local && { scope: order[Number(local)] }),
      };
    });
    parts["xl/workbook.xml"] = strToU8(
      xml.replace(/<definedName (?![^>]*_xlnm\.Print_Area)[^>]*>[^<]*<\/definedName>/g, ""),
    );

    // exceljs unescapes a formula's text result twice, so that "&amp;" in a ship's name would come back as "&".
    for (const part of Object.keys(parts).filter((name) => name.startsWith("xl/worksheets/"))) {
      parts[part] = strToU8(
        strFromU8(parts[part]!).replace(/<v>[^<&]*&[^<]*/g, (result) => result.replaceAll("&amp;", "&amp;amp;")),
      );
    }

    const workbook = new ExcelJS.Workbook();
    const zip = zipSync(parts, { level: 0 });
    await workbook.xlsx.load(zip.buffer as ArrayBuffer, {
      ignoreNodes: looks ? NEVER_READ : [...NEVER_READ, ...LOOKS],
    });
    return {
      sheets: workbook.worksheets.map((sheet) => sheetOf(sheet, looks)),
      names: names.filter(({ name }) => !name.startsWith("_xl")),
      activeSheet: order[Number(all("workbookView")[0]?.getAttribute("activeTab") ?? 0)],
    };
  } catch (cause) {
    throw new InputError(DAMAGED, { cause });
  }
}
