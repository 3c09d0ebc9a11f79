/** The workbook's styles: ink and brass on white, with inputs boxed so that colour is never the only sign. */
import { placesFor } from "../../lib/text/units";
import { EDGES, type Style } from "../model/book";

const INK = "#1F2A44";
const BRASS = "#7A5C12";
const PARCHMENT = "#F3ECD9";
const GREY = "#5C6070";
const RULE = "#DDD6C2";

const BODY: Style = { font: "Calibri", size: 10, colour: INK, valign: "center" };
const RULED: Style = { ...BODY, border: { edges: ["bottom"], colour: RULE } };

export const STYLES = {
  title: { ...BODY, font: "Georgia", size: 16, bold: true, colour: "#FFFFFF", fill: INK },
  subtitle: { ...BODY, font: "Georgia", italic: true, colour: "#E6CF8F", fill: INK, align: "right" },
  status: { ...BODY, bold: true, colour: "#1E5631", fill: "#E6F1E6", wrap: true },
  headline: { ...BODY, size: 12, bold: true, fill: PARCHMENT, align: "left" },
  heading: { ...BODY, font: "Georgia", bold: true, fill: PARCHMENT, border: { edges: ["bottom"], colour: BRASS } },
  column: {
    ...BODY,
    bold: true,
    colour: BRASS,
    fill: PARCHMENT,
    align: "right",
    border: { edges: ["bottom"], colour: BRASS },
  },
  label: RULED,
  note: { ...RULED, italic: true, colour: GREY, align: "left", indent: true },
  prose: { ...BODY, wrap: true, valign: "top" },
  input: {
    ...BODY,
    colour: "#0B3CB5",
    fill: "#FFFBE3",
    align: "right",
    unlocked: true,
    border: { edges: [...EDGES], colour: "#B9A766" },
  },
  result: { ...RULED, align: "right" },
  total: { ...BODY, bold: true, align: "right", border: { edges: ["top", "bottom"], colour: BRASS } },
  working: { ...RULED, size: 9, colour: GREY, fill: "#F4F4F6", align: "left" },
  check: { ...BODY, size: 9, bold: true, colour: "#A4262C" },
} satisfies Record<string, Style>;

export const FAULT = { colour: "#A4262C", fill: "#FDE7E9" };
export const CAUTION = { colour: "#6B4A00", fill: "#FFE9B8" };

export const BAR_COLOUR = "#E0C98A";

/** A cell that is plain General may take on the format of the one that it refers to. */
export const AS_IT_IS: Style = { format: "General;-General" };
export const LEFT: Style = { align: "left" };
export const INDENTED: Style = { align: "left", indent: true };
export const RIGHT: Style = { align: "right" };

/** The usual format has conditions, with which a number below 0 can lose its sign. */
export const SIGNED_POUNDS: Style = { format: '"£"#,##0;-"£"#,##0' };

/** A number too wide for its column uses scientific notation, where Excel would show ####. */
function fitted(digits: string, prefix = "", zero = ""): string {
  const large = `[>=${prefix ? "10000000000" : "1000000"}]${prefix}0.00E+00`;
  return [large, ...(zero ? [`[=0]"${zero}"`] : []), `${prefix}${digits}`].join(";");
}

/** The number format for a unit. In a column of many lines a zero shows as a dot, to let the others stand out. */
export function formatFor(unit = "", { places = placesFor(unit), quietZero = false } = {}): string {
  const zero = quietZero ? "·" : "";
  if (unit === "£" || unit === "$") return fitted("#,##0", `"${unit}"`, zero);
  if (unit === "modifier") return "+0;-0;0";
  if (places === undefined) return "General";
  return fitted(places > 0 ? `#,##0.${"0".repeat(places)}` : "#,##0", "", zero);
}
