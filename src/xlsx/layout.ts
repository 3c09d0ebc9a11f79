/** How a sheet in a file is laid out, as far as our own workbooks go. */
import type ExcelJS from "exceljs";
import type { Highlight, Sheet, Validation } from "../workbook/book";
import { fromColour } from "./styles";

/** What exceljs keeps on a sheet and leaves out of its typings. */
interface Untyped {
  dataValidations: { model: Record<string, ExcelJS.DataValidation> };
  conditionalFormattings: ExcelJS.ConditionalFormattingOptions[];
}

function validationsOf(sheet: Untyped): Validation[] {
  return Object.entries(sheet.dataValidations.model).flatMap(([range, rule]): Validation[] => {
    const [first, second] = (rule.formulae ?? []) as unknown[];
    const common = { range, message: rule.error ?? "" };
    if (rule.type === "list" && String(first).startsWith('"'))
      return [{ ...common, list: String(first).slice(1, -1).split(",") }];
    if (typeof first !== "number" || typeof second !== "number") return [];
    return [{ ...common, whole: rule.type === "whole", min: first, max: second }];
  });
}

function highlightsOf(sheet: Untyped): Highlight[] {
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

export function layoutOf(sheet: ExcelJS.Worksheet): Partial<Sheet> {
  const heights: Record<number, number> = {};
  sheet.eachRow({ includeEmpty: true }, ({ number, height }) => height && (heights[number] = height));
  const view = sheet.views?.[0];
  const { printArea, orientation } = sheet.pageSetup;
  return {
    heights,
    // exceljs leaves out a width of 9, which is its default.
    widths: (sheet.columns ?? []).slice(0, 500).map(({ width }) => width ?? 9),
    merges: sheet.model.merges,
    validations: validationsOf(sheet as unknown as Untyped),
    highlights: highlightsOf(sheet as unknown as Untyped),
    frozenRows: view?.state === "frozen" ? view.ySplit : 0,
    gridlines: view?.showGridLines ?? true,
    print: printArea ? { area: printArea, landscape: orientation === "landscape", breaks: [] } : undefined,
  };
}
