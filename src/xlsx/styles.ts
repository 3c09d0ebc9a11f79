/** Our styles in exceljs's terms, and back. */
import type ExcelJS from "exceljs";
import { EDGES, type Style } from "../spreadsheet/book";

type Theirs = Partial<ExcelJS.Style>;

export const toColour = (colour: string) => ({ argb: `FF${colour.slice(1)}` });
export const fromColour = (colour?: Partial<ExcelJS.Color>) =>
  colour?.argb && `#${colour.argb.slice(-6).toUpperCase()}`;

export function toExcelJs(style: Style): Theirs {
  const {
    font = "Calibri",
    size = 11,
    bold,
    italic,
    colour,
    fill,
    align,
    valign,
    indent,
    wrap,
    format,
    border,
    unlocked,
  } = style;
  return {
    font: { name: font, size, bold, italic, ...(colour && { color: toColour(colour) }) },
    alignment: {
      horizontal: align,
      vertical: valign === "center" ? "middle" : valign,
      wrapText: wrap,
      indent: indent ? 1 : undefined,
    },
    ...(fill && { fill: { type: "pattern", pattern: "solid", fgColor: toColour(fill) } }),
    ...(format && { numFmt: format }),
    ...(border && {
      border: Object.fromEntries(border.edges.map((edge) => [edge, { style: "thin", color: toColour(border.colour) }])),
    }),
    ...(unlocked && { protection: { locked: false } }),
  };
}

export function fromExcelJs({ font, alignment, fill, numFmt, border, protection }: Theirs): Style {
  const edges = EDGES.filter((edge) => border?.[edge]?.style);
  return {
    font: font?.name,
    size: font?.size,
    bold: font?.bold,
    italic: font?.italic,
    colour: fromColour(font?.color),
    fill: fill?.type === "pattern" && fill.pattern === "solid" ? fromColour(fill.fgColor) : undefined,
    align: (["left", "center", "right"] as const).find((side) => side === alignment?.horizontal),
    valign: alignment?.vertical === "middle" ? "center" : alignment?.vertical === "top" ? "top" : undefined,
    indent: alignment?.indent ? true : undefined,
    wrap: alignment?.wrapText || undefined,
    format: numFmt,
    border: edges[0] && { edges, colour: fromColour(border?.[edges[0]]?.color) ?? "#000000" },
    unlocked: protection?.locked === false || undefined,
  };
}
