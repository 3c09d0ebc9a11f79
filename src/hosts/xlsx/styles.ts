/** Our styles in exceljs's terms. */
import type ExcelJS from "exceljs";
import type { Style } from "../../workbook/model/book";

type Theirs = Partial<ExcelJS.Style>;

export const toColour = (colour: string) => ({ argb: `FF${colour.slice(1)}` });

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
