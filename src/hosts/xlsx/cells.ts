/** The cells of one sheet of a file, read as they stream past. */
import { translateFormulaToA1, translateFormulaToR1C1 } from "@borgar/fx";
import { addressOf, areaOf, isRange, LAST_COLUMN, LAST_ROW } from "../../workbook/model/address";
import type { Cell, Value } from "../../workbook/model/book";
import { DAYS_TO_1904, isDateFormat } from "../../workbook/model/dates";
import { parsed, refuseAsDamaged } from "./damage";
import type { Styles } from "./readStyles";
import { textIn, unescaped } from "./strings";
import { attributeOf, childOf, parseXml, type Element } from "./xml";

/** What a workbook's sheets have in common. */
export interface Common {
  string: (index: number) => string;
  styles: Styles;
  is1904: boolean;
}

export interface Visitor {
  /** Also visits empty cells that have a style, and gives each cell its own. */
  looks?: boolean;
  cell: (row: number, column: number, cell: Cell, format?: string) => void;
  row?: (row: number, element: Element) => void;
  isEnough?: () => boolean;
}

const DAYS_TO_1970 = 25_569;
const DAY = 86_400_000;

/** The strict format may store a date, or a time alone, in ISO 8601. */
function serialOf(iso: string): number {
  const [, day = "1899-12-30", time = "00:00"] = /^(\d{4}-\d\d-\d\d)?T?([\d:.]+)?Z?$/.exec(iso) ?? ["", "?"];
  return Date.parse(`${day}T${time}Z`) / DAY + DAYS_TO_1970;
}

function valueOf(element: Element, { string }: Common): Value | undefined {
  const type = element.attributes.t;
  const inline = type === "inlineStr" && childOf(element, "is");
  if (inline) return textIn(inline);
  const text = childOf(element, "v")?.text;
  if (text !== undefined && (type === "str" || type === "inlineStr")) return unescaped(text);
  const stored = text?.trim();
  if (!stored) return undefined;
  if (type === "e") return { error: stored };
  if (type === "b") return stored === "1" || stored === "true";
  const number = type === "d" ? serialOf(stored) : Number(stored);
  // Some writers store what a division by zero gave them.
  if (!Number.isFinite(number)) return /^-?(nan|inf(inity)?)$/i.test(stored) ? { error: "#NUM!" } : refuseAsDamaged();
  return type === "s" ? string(number) : number;
}

/** Gives the rest of the sheet: its merges, its protection and its layout. */
export function visitCells(xml: string, common: Common, { looks, isEnough, ...visit }: Visitor): Element {
  const shared = new Map<string, string>();
  // A row or a cell with no address follows the last.
  let [nextRow, column] = [0, -1];
  const rowOf = (row?: Element) => (row?.attributes.r === undefined ? nextRow : +row.attributes.r - 1);

  function formulaOf({ text, attributes: { t, si = "" } }: Element, address: string): string | undefined {
    if (t !== "shared") return text ? unescaped(text) : undefined;
    if (text)
      return (
        shared.set(
          si,
          parsed(() => translateFormulaToR1C1(unescaped(text), address)),
        ),
        unescaped(text)
      );
    const first = shared.get(si) ?? refuseAsDamaged();
    return parsed(() => translateFormulaToA1(first, address));
  }

  function read(element: Element): void {
    const { r: address, s: styled = 0, t: type } = element.attributes;
    const at = address === undefined ? undefined : isRange(address) ? areaOf(address) : refuseAsDamaged();
    const row = at?.top ?? rowOf(element.parent);
    column = at?.left ?? column + 1;
    if (!Number.isInteger(row) || row < 0 || row > LAST_ROW || column > LAST_COLUMN) refuseAsDamaged();
    nextRow = row;
    if (element.children.length === 0 && !looks) return;

    const [value, written, style] = [valueOf(element, common), childOf(element, "f"), common.styles.cells[+styled]];
    const formula = written && formulaOf(written, addressOf(row, column));
    const cell: Cell = formula === undefined ? { value } : { formula, value };
    const range = attributeOf(written, "ref");
    if (attributeOf(written, "t") === "array" && range.includes(":") && isRange(range)) cell.spill = range;
    if (typeof value === "number" && (type === "d" || isDateFormat(style?.format ?? ""))) {
      cell.date = true;
      // A time of day is the same in both systems.
      if (common.is1904 && type !== "d" && (value >= 1 || value < 0)) cell.value = value + DAYS_TO_1904;
    }
    if (looks && +styled > 0) cell.style = style;
    if (cell.style || formula !== undefined || value !== undefined) visit.cell(row, column, cell, style?.format);
  }

  function take(element: Element): boolean {
    if (element.tag === "c" && element.parent?.tag === "row") read(element);
    else if (element.tag === "row" && element.parent?.tag === "sheetData") {
      const row = rowOf(element);
      visit.row?.(row, element);
      [nextRow, column] = [row + 1, -1];
    } else return false;
    return true;
  }

  return parseXml(xml, { take, isEnough });
}
