/** Styling cells, a rectangle at a time. A list of ranges would be quicker, but its separator is the user's own. */
import type { Edit } from "../../workbook/edits/change";
import { areasAlike } from "../../workbook/edits/parts";
import { rangeOf, type Area } from "../../workbook/model/address";
import type { Edge, Style } from "../../workbook/model/book";
import { queueFormatting, UNLOCKING, type Formatting } from "./formatting";

const ALIGN = { left: "Left", center: "Center", right: "Right" } as const;
const VALIGN = { top: "Top", center: "Center" } as const;
const EDGE = { top: "EdgeTop", bottom: "EdgeBottom", left: "EdgeLeft", right: "EdgeRight" } as const;

function drawBorders({ format }: Excel.Range, border: string, area: Area): void {
  const { edges, colour } = JSON.parse(border) as NonNullable<Style["border"]>;
  const has = (...sides: Edge[]) => sides.some((side) => edges.includes(side));
  const inside = [
    ...(area.bottom > area.top && has("top", "bottom") ? (["InsideHorizontal"] as const) : []),
    ...(area.right > area.left && has("left", "right") ? (["InsideVertical"] as const) : []),
  ];
  for (const index of [...edges.map((edge) => EDGE[edge]), ...inside]) {
    const line = format.borders.getItem(index as Excel.BorderIndex);
    line.style = "Continuous";
    line.color = colour;
  }
}

/** For edits of one sheet. */
export function stylesOf(edits: Edit[]): Formatting[] {
  const aspect = <T>(
    what: string,
    pick: (style: Style) => T | undefined | false,
    apply: (range: Excel.Range, value: T, area: Area) => unknown,
    calls = 1,
  ) =>
    areasAlike(edits, ({ style }) => style && pick(style)).map(([value, area]) =>
      queueFormatting(what, (worksheet) => apply(worksheet.getRange(rangeOf(area)), value, area), calls),
    );
  const plainly = <Key extends keyof Style>(
    what: string,
    key: Key,
    apply: (format: Excel.RangeFormat, value: NonNullable<Style[Key]>) => unknown,
  ) =>
    aspect(
      what,
      (style) => style[key] ?? undefined,
      ({ format }, value) => apply(format, value),
    );

  return [
    // One format fills a range.
    aspect(
      "number formats",
      (style) => style.format,
      (range, format) => (range.numberFormat = [[format]]),
    ),
    plainly(UNLOCKING, "unlocked", ({ protection }) => (protection.locked = false)),
    plainly("fonts", "font", ({ font }, name) => (font.name = name)),
    plainly("fonts", "size", ({ font }, size) => (font.size = size)),
    plainly("fonts", "bold", ({ font }) => (font.bold = true)),
    plainly("fonts", "italic", ({ font }) => (font.italic = true)),
    // Fills first: if they fail, white lettering is not set either.
    plainly("colours", "fill", ({ fill }, colour) => (fill.color = colour)),
    plainly("colours", "colour", ({ font }, colour) => (font.color = colour)),
    plainly("alignment", "align", (format, side) => (format.horizontalAlignment = ALIGN[side])),
    plainly("alignment", "valign", (format, side) => (format.verticalAlignment = VALIGN[side])),
    plainly("alignment", "indent", (format) => (format.indentLevel = 1)),
    plainly("alignment", "wrap", (format) => (format.wrapText = true)),
    aspect("borders", ({ border }) => border && JSON.stringify(border), drawBorders, 4),
  ].flat();
}
