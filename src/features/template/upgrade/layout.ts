/** The sizes, merges and rules that an upgrade gives to what is new on a sheet. */
import { entriesOf } from "../../../lib/records";
import type { Layout } from "../../../workbook/edits/change";
import { addressOf, areaOf, type Area } from "../../../workbook/model/address";
import type { Highlight, Validation } from "../../../workbook/model/book";
import type { Growth } from "./growth";

/** The cells that a highlight's formula names. A row with no `$` is the first of its range. */
const CELL = /\$([A-Z]+)(\$?)(\d+)/g;

const outlineOf = ({ formula, fill, format }: Highlight) => [formula.replace(CELL, ""), fill, format].join();

/** A rule of the current plan, placed in the workbook: its whole range if the rule is new, otherwise only its new rows. */
function placed<Rule extends { range: string }>(growth: Growth, rule: Rule, isNew: boolean, former?: Area): Rule[] {
  const area = areaOf(rule.range);
  if (growth.isInOldList(area)) return [];
  const parts: Area[] = isNew
    ? [area]
    : growth.row
        .newRuns(area.top, area.bottom, former && [former.top, former.bottom])
        .map(([top, bottom]) => ({ ...area, top, bottom }));
  return parts.flatMap((part) => growth.range(part) ?? []).map((range) => ({ ...rule, range }));
}

function highlightsOf(growth: Growth): Highlight[] {
  const older = new Map(growth.placement.plan.highlights.map((rule) => [outlineOf(rule), areaOf(rule.range)]));
  return growth.plan.highlights
    .flatMap((rule) => placed(growth, rule, !older.has(outlineOf(rule)), older.get(outlineOf(rule))))
    .map((rule) => ({
      ...rule,
      formula: rule.formula.replace(CELL, (_, letters: string, lock: string, number: string) => {
        const { top, left } = areaOf(letters + number);
        const row = lock ? (growth.row.place(top) ?? top) : areaOf(rule.range).top;
        return addressOf(row, growth.column.place(left) ?? left).replace(/([A-Z]+)/, (column) => `$${column}${lock}`);
      }),
    }));
}

/** An old row or column is resized only where the current plan makes it larger. */
export function layoutOf(growth: Growth): Layout {
  const { placement, plan, row, column } = growth;
  const older = placement.plan;
  const [widths, heights]: [number[], Record<number, number>] = [[], {}];
  plan.widths.forEach((width, line) => {
    const place = column.place(line);
    if (place !== undefined && width > (older.widths[column.origins[line] ?? -1] ?? 0)) widths[place] = width;
  });
  for (const [number, height] of entriesOf(plan.heights)) {
    const place = row.place(+number - 1);
    if (place !== undefined && height > (older.heights[(row.origins[+number - 1] ?? -1) + 1] ?? 0))
      heights[place + 1] = height;
  }
  const isRenewed = (rule: Validation) =>
    column.isNew(areaOf(rule.range).left) ||
    ("list" in rule && !older.validations.some(({ message }) => message === rule.message));
  const page = plan.print && !plan.filter ? areaOf(plan.print.area) : undefined;
  return {
    sheet: placement.sheet.name,
    widths,
    heights,
    merges: plan.merges.map(areaOf).flatMap((area) => (row.isNew(area.top) && growth.range(area)) || []),
    validations: plan.validations.flatMap((rule) => placed(growth, rule, isRenewed(rule))),
    highlights: highlightsOf(growth),
    bars: plan.bars?.flatMap((rule) => placed(growth, rule, !older.bars)),
    printArea: page && row.isNew(page.bottom) ? growth.range(page) : undefined,
    ...(plan.frozenColumns !== older.frozenColumns && {
      frozenRows: (row.place(plan.frozenRows - 1) ?? 0) + 1,
      frozenColumns: plan.frozenColumns,
    }),
  };
}
