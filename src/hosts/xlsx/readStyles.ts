/** A file's styles, as far as a `Style` goes. */
import { EDGES, type Style } from "../../workbook/model/book";
import { attributeOf, childOf, childrenOf, isOn, type Element } from "./xml";

/** Formats that a file gives by number alone (ECMA-376, 18.8.30). */
const BUILT_IN: Record<number, string> = {
  1: "0",
  2: "0.00",
  3: "#,##0",
  4: "#,##0.00",
  9: "0%",
  10: "0.00%",
  11: "0.00E+00",
  12: "# ?/?",
  13: "# ??/??",
  15: "d-mmm-yy",
  16: "d-mmm",
  17: "mmm-yy",
  18: "h:mm AM/PM",
  19: "h:mm:ss AM/PM",
  20: "h:mm",
  21: "h:mm:ss",
  22: "yyyy-mm-dd h:mm",
  37: "#,##0 ;(#,##0)",
  38: "#,##0 ;[Red](#,##0)",
  39: "#,##0.00;(#,##0.00)",
  40: "#,##0.00;[Red](#,##0.00)",
  45: "mm:ss",
  46: "[h]:mm:ss",
  47: "mm:ss.0",
  48: "##0.0E+0",
  49: "@",
};

/** Dates that each locale spells in its own way: the short date, then the East Asian and the Thai ones. */
const isLocalDate = (id: number) =>
  id === 14 || (id >= 27 && id <= 36) || (id >= 50 && id <= 58) || (id >= 71 && id <= 81);

export function colourOf(colour: Element | undefined): string | undefined {
  const rgb = attributeOf(colour, "rgb");
  return /^[\dA-F]{6,8}$/i.test(rgb) ? `#${rgb.slice(-6).toUpperCase()}` : undefined;
}

export interface Styles {
  /** By a cell's `s`. */
  cells: Style[];
  /** By a conditional format's `dxfId`. */
  highlights: Pick<Style, "colour" | "fill" | "format">[];
}

export function stylesIn(sheet: Element | undefined): Styles {
  const formats = new Map(
    childrenOf(sheet, "numFmts", "numFmt").map((each) => [+attributeOf(each, "numFmtId"), each.attributes.formatCode]),
  );
  // A font may be wrapped in a choice between versions, and still counts as one.
  const [fonts, fills, borders] = ["fonts", "fills", "borders"].map((tag) => childOf(sheet, tag)?.children);

  function styleOf(xf: Element): Style {
    const numbered = (name: string) => +attributeOf(xf, name);
    const [font, border, id] = [fonts?.[numbered("fontId")], borders?.[numbered("borderId")], numbered("numFmtId")];
    const pattern = childOf(fills?.[numbered("fillId")], "patternFill");
    const alignment = childOf(xf, "alignment");
    const has = (tag: string) => (childOf(font, tag) && isOn(childOf(font, tag), "val", true)) || undefined;
    const edges = EDGES.filter((edge) => !["", "none"].includes(attributeOf(childOf(border, edge), "style")));
    const format = formats.get(id) ?? (isLocalDate(id) ? "yyyy-mm-dd" : BUILT_IN[id]);
    return {
      font: childOf(font, "name")?.attributes.val,
      size: +attributeOf(childOf(font, "sz"), "val") || undefined,
      bold: has("b"),
      italic: has("i"),
      colour: colourOf(childOf(font, "color")),
      fill: attributeOf(pattern, "patternType") === "solid" ? colourOf(childOf(pattern, "fgColor")) : undefined,
      align: (["left", "center", "right"] as const).find((side) => side === attributeOf(alignment, "horizontal")),
      valign: (["top", "center"] as const).find((side) => side === attributeOf(alignment, "vertical")),
      indent: +attributeOf(alignment, "indent") > 0 || undefined,
      wrap: isOn(alignment, "wrapText") || undefined,
      format: format === "General" ? undefined : format,
      border: edges[0] && { edges, colour: colourOf(childOf(border, edges[0], "color")) ?? "#000000" },
      unlocked: !isOn(childOf(xf, "protection"), "locked", true) || undefined,
    };
  }

  return {
    cells: childrenOf(sheet, "cellXfs", "xf").map(styleOf),
    highlights: childrenOf(sheet, "dxfs", "dxf").map((each) => ({
      colour: colourOf(childOf(each, "font", "color")),
      fill: colourOf(childOf(each, "fill", "patternFill", "bgColor")),
      format: childOf(each, "numFmt")?.attributes.formatCode,
    })),
  };
}
