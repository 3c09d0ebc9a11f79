/** How a sheet in a file is laid out, as far as our own workbooks go. */
import { isRange, rangeOf, referenceOf } from "../../workbook/model/address";
import type { DataBar, Highlight, Print, Sheet, Validation } from "../../workbook/model/book";
import { colourOf, type Styles } from "./readStyles";
import { unescaped } from "./strings";
import { attributeOf, childOf, childrenOf, isOn, type Element } from "./xml";

const rangesOf = (element: Element) => attributeOf(element, "sqref").split(/\s+/).filter(isRange);

export const mergesIn = (sheet: Element) =>
  childrenOf(sheet, "mergeCells", "mergeCell")
    .map((each) => attributeOf(each, "ref"))
    .filter(isRange);

function validationsOf(rule: Element): Validation[] {
  const [first, second] = ["formula1", "formula2"].map((tag) => childOf(rule, tag)?.text);
  const [type, min, max] = [attributeOf(rule, "type"), Number(first), Number(second)];
  const isBetween = ["", "between"].includes(attributeOf(rule, "operator"));
  return rangesOf(rule).flatMap((range): Validation[] => {
    const common = { range, message: unescaped(attributeOf(rule, "error")) };
    if (type === "list" && first?.startsWith('"')) return [{ ...common, list: first.slice(1, -1).split(",") }];
    if (type === "list" && first && /^[a-z]{4,}$/i.test(first)) return [{ ...common, list: [`=${first}`] }];
    if (!["whole", "decimal"].includes(type) || !isBetween || Number.isNaN(min + max)) return [];
    return [{ ...common, whole: type === "whole", min, max }];
  });
}

function highlightsOf(group: Element, styles: Styles): Highlight[] {
  return childrenOf(group, "cfRule").flatMap((rule) => {
    const { colour, fill, format } = styles.highlights[Number(rule.attributes.dxfId)] ?? {};
    const formula = childOf(rule, "formula")?.text;
    // The formula is written for the first range, and would be wrong for the others.
    const [range, ...others] = rangesOf(group);
    return attributeOf(rule, "type") === "expression" && range && others.length === 0 && formula && colour && fill
      ? [{ range, formula, colour, fill, ...(format && { format }) }]
      : [];
  });
}

function barsOf(group: Element): DataBar[] {
  return childrenOf(group, "cfRule").flatMap((rule) => {
    const [least, most] = childrenOf(rule, "dataBar", "cfvo").map(({ attributes }) => attributes);
    const colour = colourOf(childOf(rule, "dataBar", "color"));
    const isOurKind = least?.type === "num" && least.val === "0" && most?.type === "formula";
    return isOurKind && colour ? rangesOf(group).map((range) => ({ range, most: most.val ?? "", colour })) : [];
  });
}

export const PRINT_AREA = "_xlnm.Print_Area";
export const PRINT_TITLES = "_xlnm.Print_Titles";

/** Undefined unless the print area is one block of cells. */
export function printOf(refersTo: string, sheet: Element, titles = ""): Print | undefined {
  const reference = referenceOf(refersTo);
  if (!reference || !("area" in reference)) return undefined;
  const [, headings] = /!\$(\d+):\$\1$/.exec(titles) ?? [];
  return {
    ...(headings && { headings: +headings }),
    area: rangeOf(reference.area),
    landscape: attributeOf(childOf(sheet, "pageSetup"), "orientation") === "landscape",
    breaks: childrenOf(sheet, "rowBreaks", "brk")
      .filter((each) => isOn(each, "man"))
      .map((each) => +attributeOf(each, "id") + 1)
      .filter((row) => row > 1),
  };
}

const MOST_WIDTHS = 500;
const USUAL_WIDTH = 9;

function widthsIn(sheet: Element): number[] {
  const widths: number[] = [];
  for (const run of childrenOf(sheet, "cols", "col")) {
    const last = Math.min(+attributeOf(run, "max"), MOST_WIDTHS);
    for (let column = Math.max(1, +attributeOf(run, "min")); column <= last; column++)
      widths[column - 1] = +attributeOf(run, "width");
  }
  return Array.from(widths, (width) => width || USUAL_WIDTH);
}

export function layoutOf(sheet: Element, styles: Styles): Partial<Sheet> {
  const view = childOf(sheet, "sheetViews", "sheetView");
  const pane = childOf(view, "pane");
  const frozen = (split: string) => (attributeOf(pane, "state").startsWith("frozen") && +attributeOf(pane, split)) || 0;
  const filter = attributeOf(childOf(sheet, "autoFilter"), "ref");
  return {
    widths: widthsIn(sheet),
    validations: childrenOf(sheet, "dataValidations", "dataValidation").flatMap(validationsOf),
    highlights: childrenOf(sheet, "conditionalFormatting").flatMap((group) => highlightsOf(group, styles)),
    bars: childrenOf(sheet, "conditionalFormatting").flatMap(barsOf),
    frozenRows: frozen("ySplit"),
    frozenColumns: frozen("xSplit"),
    ...(isRange(filter) && { filter }),
    gridlines: isOn(view, "showGridLines", true),
  };
}
