/** A workbook as plain data. The template, an .xlsx file and the workbook open in Excel all use this shape. */
import type { Spot } from "./address";

export type Scalar = string | number | boolean;
export type Value = Scalar | { error: string };

export interface Style {
  font?: string;
  size?: number;
  bold?: boolean;
  italic?: boolean;
  /** Colours are `#RRGGBB`. */
  colour?: string;
  fill?: string;
  align?: "left" | "center" | "right";
  valign?: "top" | "center";
  indent?: boolean;
  wrap?: boolean;
  format?: string;
  border?: { edges: Edge[]; colour: string };
  unlocked?: boolean;
}

export const EDGES = ["top", "bottom", "left", "right"] as const;
export type Edge = (typeof EDGES)[number];

export interface Cell {
  /** A constant, or the stored result of the formula. */
  value?: Value;
  /** Without its `=`. */
  formula?: string;
  /** The range that the formula spills over, if it does. */
  spill?: string;
  /** The number is shown as a date or a time. It counts days as the 1900 system does, whichever the workbook uses. */
  date?: true;
  style?: Style;
}

/** A list of one entry that begins with = offers the cells of that defined name. */
export type Validation = { range: string; message: string } & (
  { list: string[] } | { whole: boolean; min: number; max: number }
);

/** A conditional format. */
export interface Highlight {
  range: string;
  formula: string;
  colour: string;
  fill: string;
  /** A number format. */
  format?: string;
}

/** Bars behind the numbers of a range, from 0. */
export interface DataBar {
  range: string;
  /** A formula for the number that would fill a cell. */
  most: string;
  colour: string;
}

interface Axis {
  title: string;
  /** A column of numbers. */
  range: string;
}

/** Points joined by a line. */
export interface Chart {
  /** The cells that it covers. */
  range: string;
  title: string;
  x: Axis;
  y: Axis;
  colour: string;
}

export interface Picture {
  name: string;
  /** Its alt text. */
  description: string;
  /** The cell at its top left corner. */
  address: string;
  /** In points. */
  width: number;
  height: number;
  /** In base 64. */
  png: string;
}

/** The name of a picture that we put on a sheet, and its stamp while there is none. */
export const DRAWING = "Astrowright drawing";
export const NOT_DRAWN = "Not drawn";

export const MARGIN_INCHES = { side: 0.4, top: 0.4, bottom: 0.55, footer: 0.25 };

export interface Print {
  area: string;
  landscape: boolean;
  /** Rows that begin a page. */
  breaks: number[];
  /** A row that is repeated at the top of every page. */
  headings?: number;
}

/** Excel's codes for the sheet's name and the page's number. */
export const PAGE_FOOTER = "&A, page &P";

export interface Sheet<C extends Cell = Cell> {
  name: string;
  /** In an open workbook, an id that stays the same when the sheet is renamed. */
  id?: string;
  hidden?: true;
  /** By address, such as `B4`. */
  cells: Record<string, C>;
  /** In characters, from column A. */
  widths?: number[];
  /** In points, by row number. */
  heights?: Record<number, number>;
  merges?: string[];
  validations?: Validation[];
  highlights?: Highlight[];
  bars?: DataBar[];
  charts?: Chart[];
  pictures?: Picture[];
  frozenRows?: number;
  frozenColumns?: number;
  /** The range, with its headings, that has filter buttons. */
  filter?: string;
  gridlines?: boolean;
  print?: Print;
  protected?: boolean;
}

export interface DefinedName {
  name: string;
  /** Without its `=`. */
  refersTo: string;
  /** The sheet it belongs to, if it is not the workbook's. */
  scope?: string;
  /** It is an Excel Table, which shares the workbook's names. `refersTo` includes its headings, and any row of totals. */
  table?: { hasTotals?: true };
}

export interface Book<C extends Cell = Cell> {
  sheets: Sheet<C>[];
  names: readonly DefinedName[];
  activeSheet?: string;
  /** It is calculated only when the user asks, so a result may be older than its inputs. */
  isManual?: boolean;
  /** Searches an unread sheet of a file, keeping only the matches in memory. Use `cellsWhere`. */
  sift?: (sheet: Sheet, test: (cell: Cell) => boolean, error?: string) => [address: string, Cell][] | undefined;
}

export function isError(value: unknown): value is { error: string } {
  return typeof value === "object" && value !== null && "error" in value;
}

/** What a cell shows while Excel waits for a custom function. */
export function isBusy(value: Value | undefined): boolean {
  return isError(value) && ["#BUSY!", "#GETTING_DATA"].includes(value.error);
}

export function isEmpty(cell: Cell | undefined): boolean {
  return cell?.formula === undefined && (cell?.value ?? "") === "";
}

/** Whether the same was typed into both, whatever their results. */
export function isSameEntry(a: Cell | undefined, b: Cell | undefined): boolean {
  if (a?.formula !== undefined || b?.formula !== undefined) return a?.formula === b?.formula;
  const [first, second] = [a?.value ?? "", b?.value ?? ""];
  return isError(first) && isError(second) ? first.error === second.error : first === second;
}

/** Excel ignores case in the names of sheets and in defined names. */
export function sameName(a: string | undefined, b: string | undefined): boolean {
  return a === b || (a?.length === b?.length && a?.toLowerCase() === b?.toLowerCase());
}

export function sheetNamed<C extends Cell>(book: Book<C>, name: string): Sheet<C> | undefined {
  return book.sheets.find((sheet) => sameName(sheet.name, name));
}

export const cellAt = (book: Book, { sheet, address }: Spot) => sheetNamed(book, sheet)?.cells[address];

export const idOf = ({ id, name }: Pick<Sheet, "id" | "name">) => id ?? name;

/** The workbook's definition of this name, in exactly this scope. */
export function definitionIn(book: Pick<Book, "names">, { name, scope }: DefinedName): DefinedName | undefined {
  return book.names.find((own) => own.scope === scope && sameName(own.name, name));
}

/** Its sheet has been deleted, so it points at #REF!, in whatever language. */
export const isOrphan = ({ refersTo }: DefinedName) => refersTo.startsWith("#");

const LONGEST_SHEET_NAME = 31;

/** A legal sheet name as near to `wanted` as the names already taken allow. */
export function freeSheetName(wanted: string, taken: readonly string[]): string {
  const legal =
    wanted
      .replace(/[[\]:*?/\\'\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ")
      .replace(/\s+/g, " ")
      .trim() || "Sheet";
  for (let copy = 1; ; copy++) {
    const suffix = copy > 1 ? ` (${copy})` : "";
    // The cut may fall inside a character.
    const name =
      legal
        .slice(0, LONGEST_SHEET_NAME - suffix.length)
        .replace(/\p{Cs}/u, "")
        .trimEnd() + suffix;
    // Excel keeps "History" for itself.
    if (![...taken, "History"].some((other) => sameName(other, name))) return name;
  }
}
