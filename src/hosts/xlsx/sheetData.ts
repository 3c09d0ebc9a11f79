/** A workbook's cells as a file holds them. exceljs would take gigabytes over a long journal. */
import { strToU8 } from "fflate";
import { sum } from "../../lib/maths/numbers";
import { memoised, memoisedFor } from "../../lib/records";
import { escapeMarkup } from "../../lib/text/words";
import { callsOurs, storedSpelling } from "../../workbook/formula/syntax";
import { addressOf, rangeOf } from "../../workbook/model/address";
import { isError, type Book, type Cell, type Sheet, type Style } from "../../workbook/model/book";
import { eachCell } from "../../workbook/model/cellAccess";
import { isDateFormat } from "../../workbook/model/dates";
import { longSpelling, tableAt } from "../../workbook/model/tables";
import { autoHeights } from "./autoHeights";
import { DECLARATION, SCHEMAS } from "./parts";
import { storedText } from "./strings";

const NO_STYLE: Style = {};
const asDate = memoisedFor((style: Style): Style => ({ ...style, format: "yyyy-mm-dd" }));
const asJson = memoisedFor((style: Style) => JSON.stringify(style));

/** A cell's style as JSON, or "" if it has none. */
function styleKey({ style, date }: Cell): string {
  if (date && !isDateFormat(style?.format ?? "")) return asJson(asDate(style ?? NO_STYLE));
  return style ? asJson(style) : "";
}

/** Every different style, as JSON. */
export function stylesUsed({ sheets }: Book): string[] {
  const used = new Set<string>();
  for (const { cells } of sheets) eachCell(cells, (cell) => used.add(styleKey(cell)));
  return [...used].filter(Boolean);
}

const asText = (text: string) => escapeMarkup(storedText(text));

export class SheetWriter {
  hasArrays = false;
  private readonly strings = new Map<string, number>();
  private readonly formulas = memoised((table) =>
    memoised((formula) => asText(storedSpelling(table ? longSpelling(table)(formula) : formula)), 1000),
  );

  constructor(
    private readonly book: Book,
    /** The number in the file of each of `stylesUsed`. */
    private readonly styles: Map<string, string | undefined>,
  ) {}

  /** A sheet's part, with these cells in place of its own. */
  filled(xml: string, sheet: Sheet): Uint8Array {
    const { cells, heights = {} } = sheet;
    const rows: Cell[][] = [];
    const used = { top: Infinity, left: Infinity, bottom: 0, right: 0 };
    eachCell(cells, (cell, top, left) => {
      (rows[top] ??= [])[left] = cell;
      used.top = Math.min(used.top, top);
      used.left = Math.min(used.left, left);
      used.bottom = Math.max(used.bottom, top);
      used.right = Math.max(used.right, left);
    });
    for (const row of Object.keys(heights)) rows[+row - 1] ??= [];

    const estimates = autoHeights(sheet);
    const [before = "", after = ""] = xml
      .replace(/<dimension [^>]*>/, used.top === Infinity ? "" : `<dimension ref="${rangeOf(used)}"/>`)
      .split(/<sheetData\/>|<sheetData>.*<\/sheetData>/s);
    const pieces = [strToU8(`${before}<sheetData>`)];
    rows.forEach((line, row) => {
      const [height, estimate] = [heights[row + 1], estimates.get(row + 1)];
      const size = height ? ` ht="${height}" customHeight="1"` : estimate ? ` ht="${estimate}"` : "";
      const written = line.map((cell, column) => this.cellXml(sheet.name, addressOf(row, column), cell));
      pieces.push(strToU8(`<row r="${row + 1}"${size}>${written.join("")}</row>`));
    });
    pieces.push(strToU8(`</sheetData>${after}`));

    const whole = new Uint8Array(sum(pieces.map(({ length }) => length)));
    pieces.reduce((at, piece) => (whole.set(piece, at), at + piece.length), 0);
    return whole;
  }

  /** Once every sheet is filled. */
  sharedStrings(): string {
    const texts = [...this.strings.keys()].map(
      (text) => `<si><t${/^\s|\n|\s$/.test(text) ? ' xml:space="preserve"' : ""}>${asText(text)}</t></si>`,
    );
    return `${DECLARATION}<sst xmlns="${SCHEMAS}/spreadsheetml/2006/main">${texts.join("")}</sst>`;
  }

  private cellXml(sheet: string, address: string, cell: Cell): string {
    const { value, formula, spill } = cell;
    const style = this.styles.get(styleKey(cell));
    const start = `<c r="${address}"${style ? ` s="${style}"` : ""}`;
    if (formula === undefined && value === undefined) return style ? `${start}/>` : "";

    const [type, stored] = this.typed(cell);
    const result = value === undefined ? "" : `<v>${stored}</v>`;
    if (formula === undefined) return `${start}${type}>${result}</c>`;
    const table = tableAt(this.book, { sheet, address })?.name ?? "";
    // Excel saves a custom function's cell as a dynamic array, even of one value. Otherwise it shows an @.
    // In a Table nothing may spill, so there it is an ordinary formula.
    const isArray = !!spill || (!table && callsOurs(formula));
    this.hasArrays ||= isArray;
    const opening = isArray ? ` cm="1"><f t="array" ref="${spill ?? address}">` : "><f>";
    return `${start}${type}${opening}${this.formulas(table)(formula)}</f>${result}</c>`;
  }

  private typed({ value, formula }: Cell): [attribute: string, stored: unknown] {
    if (isError(value)) return [' t="e"', escapeMarkup(value.error)];
    if (typeof value === "boolean") return [' t="b"', Number(value)];
    if (typeof value !== "string") return ["", value];
    if (formula !== undefined) return [' t="str"', asText(value)];
    if (!this.strings.has(value)) this.strings.set(value, this.strings.size);
    return [' t="s"', this.strings.get(value)];
  }
}
