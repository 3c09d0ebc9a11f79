/** How a sheet in a file is laid out, as far as our own workbooks go. */
import type ExcelJS from "exceljs";
import { rangeOf, referenceOf } from "../spreadsheet/address";
import type { Highlight, Print, Sheet, Validation } from "../spreadsheet/book";
import { fromColour } from "./styles";
import { elementsIn, isOn, parseXml } from "./xml";

function validationsOf(sheet: ExcelJS.Worksheet): Validation[] {
  return Object.entries(sheet.dataValidations.model).flatMap(([range, rule]): Validation[] => {
    const [first, second]: unknown[] = rule.formulae ?? [];
    const common = { range, message: rule.error ?? "" };
    if (rule.type === "list" && String(first).startsWith('"'))
      return [{ ...common, list: String(first).slice(1, -1).split(",") }];
    if (typeof first !== "number" || typeof second !== "number") return [];
    return [{ ...common, whole: rule.type === "whole", min: first, max: second }];
  });
}

function highlightsOf(sheet: ExcelJS.Worksheet): Highlight[] {
  return sheet.conditionalFormattings.flatMap(({ ref, rules }) =>
    rules.flatMap((rule) => {
      const colour = fromColour(rule.style?.font?.color);
      const fill = rule.style?.fill?.type === "pattern" && fromColour(rule.style.fill.bgColor);
      return rule.type === "expression" && colour && fill
        ? [{ range: ref, formula: String(rule.formulae?.[0]), colour, fill }]
        : [];
    }),
  );
}

export const PRINT_AREA = "_xlnm.Print_Area";

/** Undefined unless the print area is one block of cells. exceljs does not read page breaks. */
export function printOf(refersTo: string, sheetXml: string): Print | undefined {
  const reference = referenceOf(refersTo);
  if (!reference || !("area" in reference)) return undefined;
  const [list] = /<rowBreaks\b.*<\/rowBreaks>/s.exec(sheetXml) ?? [];
  const manual = list ? elementsIn(parseXml(list), "brk").filter((each) => isOn(each, "man")) : [];
  return {
    area: rangeOf(reference.area),
    landscape: /<pageSetup\b[^>]*\borientation="landscape"/.test(sheetXml),
    breaks: manual.map((each) => Number(each.getAttribute("id")) + 1).filter((row) => row > 1),
  };
}

export function layoutOf(sheet: ExcelJS.Worksheet): Partial<Sheet> {
  const heights: Record<number, number> = {};
  sheet.eachRow({ includeEmpty: true }, ({ number, height }) => height && (heights[number] = height));
  const view = sheet.views?.[0];
  return {
    heights,
    // exceljs leaves out a width of 9, which is its default.
    widths: (sheet.columns ?? []).slice(0, 500).map(({ width }) => width ?? 9),
    merges: sheet.model.merges,
    validations: validationsOf(sheet),
    highlights: highlightsOf(sheet),
    frozenRows: view?.state === "frozen" ? view.ySplit : 0,
    gridlines: view?.showGridLines ?? true,
  };
}
