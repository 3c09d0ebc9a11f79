/** The cells of one sheet of a file, read as they stream past. */
import { translateFormulaToA1, translateFormulaToR1C1 } from "@borgar/fx";
import { addressOf, areaOf, isRange, LAST_COLUMN, LAST_ROW } from "../../workbook/model/address";
import type { Cell, Value } from "../../workbook/model/book";
import { DAYS_TO_1904, isDateFormat } from "../../workbook/model/dates";
import { parsed, refuseAsDamaged } from "./damage";
import { plainCells } from "./plainCells";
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

function valueOf(type: string | undefined, text: string | undefined, { string }: Common): Value | undefined {
  if (type === "str" || type === "inlineStr") return text;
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
export function visitCells(xml: Iterable<string>, common: Common, { looks, isEnough, ...visit }: Visitor): Element {
  const shared = new Map<string, string>();
  // A row or a cell with no address follows the last.
  let [row, nextRow, column] = [0, 0, -1];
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

  function moveTo(address: string | undefined, parent?: Element): void {
    const at = address === undefined ? undefined : isRange(address) ? areaOf(address) : refuseAsDamaged();
    nextRow = row = at?.top ?? rowOf(parent);
    column = at?.left ?? column + 1;
    if (!Number.isInteger(row) || row < 0 || row > LAST_ROW || column > LAST_COLUMN) refuseAsDamaged();
  }

  function read(styled: number, type?: string, text?: string, formula?: string, spill?: string): void {
    if (text === undefined && formula === undefined && !looks) return;
    const value = valueOf(type, text, common);
    const style = common.styles.cells[styled];
    const cell: Cell = formula === undefined ? { value } : { formula, value };
    if (spill) cell.spill = spill;
    if (typeof value === "number" && (type === "d" || isDateFormat(style?.format ?? ""))) {
      cell.date = true;
      // A time of day is the same in both systems.
      if (common.is1904 && type !== "d" && (value >= 1 || value < 0)) cell.value = value + DAYS_TO_1904;
    }
    if (looks && styled > 0) cell.style = style;
    if (cell.style || formula !== undefined || value !== undefined) visit.cell(row, column, cell, style?.format);
  }

  function readElement(element: Element): void {
    const { r: address, s: styled = 0, t: type } = element.attributes;
    moveTo(address, element.parent);
    const [inline, stored, written] = [
      type === "inlineStr" && childOf(element, "is"),
      childOf(element, "v"),
      childOf(element, "f"),
    ];
    const range = attributeOf(written, "ref");
    const spills = attributeOf(written, "t") === "array" && range.includes(":") && isRange(range);
    const text = inline ? textIn(inline) : stored && unescaped(stored.text);
    read(+styled, type, text, written && formulaOf(written, addressOf(row, column)), spills ? range : undefined);
  }

  function take(element: Element): boolean {
    if (element.tag === "c" && element.parent?.tag === "row") readElement(element);
    else if (element.tag === "row" && element.parent?.tag === "sheetData") {
      const row = rowOf(element);
      visit.row?.(row, element);
      [nextRow, column] = [row + 1, -1];
    } else return false;
    return true;
  }

  const skim = plainCells((address, styled, type, text, formula) => {
    moveTo(address);
    read(styled, type, text, formula);
  });
  return parseXml(xml, { take, isEnough, skim });
}
