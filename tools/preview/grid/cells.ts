/** Our cells and styles in Univer's terms, and back. */
import {
  BorderStyleTypes,
  CellValueType,
  HorizontalAlign,
  VerticalAlign,
  WrapStrategy,
  type ICellData,
  type IRange,
  type IStyleData,
} from "@univerjs/core";
import { visibleSpelling } from "../../../src/workbook/formula/syntax";
import type { Area } from "../../../src/workbook/model/address";
import { EDGES, isError, type Cell, type Style, type Value } from "../../../src/workbook/model/book";

const ALIGN = { left: HorizontalAlign.LEFT, center: HorizontalAlign.CENTER, right: HorizontalAlign.RIGHT };
const VALIGN = { top: VerticalAlign.TOP, center: VerticalAlign.MIDDLE };
const SIDE = { top: "t", bottom: "b", left: "l", right: "r" } as const;
const INDENT_PIXELS = 9;
const ERROR = /^#(NULL!|DIV\/0!|VALUE!|REF!|NAME\?|NUM!|N\/A|SPILL!|CALC!)$/;

export const PIXELS_A_CHARACTER = 7;
export const PIXELS_A_POINT = 4 / 3;

export const toRange = ({ top, left, bottom, right }: Area): IRange => ({
  startRow: top,
  startColumn: left,
  endRow: bottom,
  endColumn: right,
});
export const toArea = (range: IRange): Area => ({
  top: range.startRow,
  left: range.startColumn,
  bottom: range.endRow,
  right: range.endColumn,
});

function withoutGaps<T extends object>(record: T): T {
  const kept = {} as T;
  for (const key in record) if (record[key] !== undefined) kept[key] = record[key];
  return kept;
}

const when = <T, V>(value: T | undefined, convert: (value: T) => V) =>
  value === undefined ? undefined : convert(value);
const flag = (on: boolean) => (on ? 1 : 0);
const rgb = (colour: string) => ({ rgb: colour });

/** Only what the style mentions, so that the result can be merged into a cell's own. */
export function toUniverStyle(style: Style): IStyleData {
  return withoutGaps<IStyleData>({
    ff: style.font,
    fs: style.size,
    bl: when(style.bold, flag),
    it: when(style.italic, flag),
    cl: when(style.colour, rgb),
    bg: when(style.fill, rgb),
    ht: when(style.align, (side) => ALIGN[side]),
    vt: when(style.valign, (side) => VALIGN[side]),
    pd: style.indent ? { l: INDENT_PIXELS, r: INDENT_PIXELS } : undefined,
    tb: when(style.wrap, (wrap) => (wrap ? WrapStrategy.WRAP : WrapStrategy.OVERFLOW)),
    n: style.format === "General" ? undefined : when(style.format, (pattern) => ({ pattern })),
    bd: when(style.border, ({ edges, colour }) =>
      Object.fromEntries(edges.map((edge) => [SIDE[edge], { s: BorderStyleTypes.THIN, cl: rgb(colour) }])),
    ),
  });
}

export function fromUniverStyle(style: IStyleData): Style {
  const keyOf = <K extends string>(table: Record<K, unknown>, value: unknown) =>
    (Object.keys(table) as K[]).find((key) => table[key] === value);
  const hex = (colour: IStyleData["cl"]) => (colour?.rgb?.startsWith("#") ? colour.rgb.toUpperCase() : undefined);
  const edges = EDGES.filter((edge) => style.bd?.[SIDE[edge]]);
  return withoutGaps<Style>({
    font: style.ff ?? undefined,
    size: style.fs,
    bold: style.bl ? true : undefined,
    italic: style.it ? true : undefined,
    colour: hex(style.cl),
    fill: hex(style.bg),
    align: keyOf(ALIGN, style.ht),
    valign: keyOf(VALIGN, style.vt),
    indent: style.pd?.l === INDENT_PIXELS || undefined,
    wrap: style.tb === WrapStrategy.WRAP || undefined,
    format: style.n?.pattern,
    border: edges[0] && { edges, colour: hex(style.bd?.[SIDE[edges[0]]]?.cl) ?? "#000000" },
  });
}

/** Univer has no locked cells, so that part of a style goes in the cell's own data. */
export function toUniverLook(style: Style): ICellData {
  // Univer merges it with the cell's style, so an old number format must be taken off.
  const s = { ...toUniverStyle(style), ...(style.format === "General" && { n: null }) };
  return { s, ...(style.unlocked !== undefined && { custom: { unlocked: style.unlocked } }) };
}

/** Replaces whatever the cell held, and leaves its style. */
export function toUniverContents({ value, formula }: Cell): ICellData {
  const empty = { v: null, t: null, f: null, si: null, p: null };
  if (formula !== undefined) return { ...empty, f: `=${visibleSpelling(formula)}` };
  if (value === undefined) return empty;
  if (isError(value)) return { ...empty, v: value.error, t: CellValueType.STRING };
  if (typeof value === "boolean") return { ...empty, v: Number(value), t: CellValueType.BOOLEAN };
  if (typeof value === "number") return { ...empty, v: value, t: CellValueType.NUMBER };
  // Univer's errors are plain text, so text that looks like one must be marked.
  return { ...empty, v: value, t: ERROR.test(value) ? CellValueType.FORCE_STRING : CellValueType.STRING };
}

export function fromUniverValue({ v, t, p }: ICellData): Value | undefined {
  if (p?.body) return p.body.dataStream.replace(/\r\n$/, "").replaceAll("\r", "\n");
  if (v === null || v === undefined) return undefined;
  if (t === CellValueType.BOOLEAN) return v === true || v === 1 || v === "TRUE";
  if (t === CellValueType.NUMBER) return Number(v);
  return typeof v === "string" && t !== CellValueType.FORCE_STRING && ERROR.test(v) ? { error: v } : v;
}
