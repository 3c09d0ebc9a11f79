/** Faults in a workbook's structure: its names, and the ranges that its formulas add up. */
import { leastOf } from "../../lib/maths/numbers";
import { entriesOf, memoisedFor } from "../../lib/records";
import { quoted } from "../../lib/text/words";
import { closingLine } from "../../workbook/layout/columns";
import type { SheetPlan, Template } from "../../workbook/layout/plan";
import type { List } from "../../workbook/lists/definition";
import {
  absolute,
  addressOf,
  areaOf,
  gridOf,
  overlap,
  qualified,
  rangeOf,
  type Area,
} from "../../workbook/model/address";
import { isEmpty } from "../../workbook/model/book";
import type { Names, Target } from "../../workbook/model/names";
import type { Placement } from "../template/placement";
import { shownValue, type Finding, type LostInput } from "./findings";

/** A list grows and shrinks, so it ends at its closing line. Without that line, it ends where its rows do. */
function listRange(placement: Placement, list: List, planned: Area, named: Target | undefined): string | undefined {
  const { sheet } = placement;
  const headings = placement.range({ ...planned, bottom: planned.top });
  if (!headings) return undefined;
  const { top, left, right } = areaOf(headings);
  const words = closingLine(list).value;
  const closing = Object.keys(sheet.cells)
    .filter((address) => words && sheet.cells[address]?.value === words)
    .map((address) => areaOf(address).top)
    .filter((row) => row > top);
  const isRow = (row: number) =>
    gridOf({ top: row, bottom: row, left: left + 1, right })
      .flat()
      .some((address) => !isEmpty(sheet.cells[address]));

  const isAnchored = named?.sheet === sheet && named.area.top === top && named.area.bottom > top;
  let bottom = isAnchored ? named.area.bottom : top + planned.bottom - planned.top;
  if (closing.length === 0) while (isRow(bottom)) bottom++;
  else if (!closing.includes(bottom)) bottom = leastOf(closing);
  // A filtered table may include columns of the user's own on its right.
  return rangeOf({ top, left, bottom, right: isAnchored && list.sortable ? Math.max(right, named.area.right) : right });
}

export function missingSheets({ sheets }: Template, placed: Placement[]): Finding[] {
  return sheets.flatMap((plan) => {
    const own = placed.filter((each) => each.plan === plan);
    if (own.some(({ scope }) => !scope)) return [];
    const replacement = own[0]?.sheet.name;
    const text = `This sheet of the template has been deleted.${replacement ? ` Its copies still work, and ${replacement} can take its place for the other sheets.` : ""}`;
    return { kind: "missing sheet", sheet: plan.name, text, rebuild: plan.name, replacement };
  });
}

/** The inputs that the template has on a row, except those that begin as formulas. */
function inputsOnRow({ plan, sheet }: Placement, row: number): LostInput[] {
  return plan.widths.flatMap((_, column) => {
    const { name, field, link, constant, label } = plan.cells[addressOf(row, column)] ?? {};
    if (!name || !field || link) return [];
    return { name, sheet: sheet.name, field: { ...field, label: label ?? field.label }, usual: constant?.value };
  });
}

/** Names that are gone, or that point anywhere but where the template has them. */
export function nameFindings(names: Names, placed: Placement[]): (Finding & { name: string })[] {
  return placed.flatMap((placement) =>
    placement.names.flatMap(([name, area]): (Finding & { name: string })[] => {
      const { sheet, scope, plan } = placement;
      const list = plan.lists.find((each) => each.name === name);
      const range = list ? listRange(placement, list, area, names.target(name, scope)) : placement.range(area);
      const common = { kind: "broken name", name, sheet: sheet.name, address: range?.split(":")[0] } as const;
      if (!range) {
        const rebuild = placement.column(area.left) === undefined ? undefined : plan.name;
        const label = plan.cells[addressOf(area.top, 0)]?.value;
        const lost = rebuild && area.top === area.bottom ? inputsOnRow(placement, area.top) : [];
        const row = label ?? lost[0]?.field.label;
        const text =
          rebuild && row && area.top === area.bottom
            ? `The row ${quoted(row)} has been deleted.`
            : `${name} has lost its cell: a row or column was deleted.`;
        return [{ ...common, rebuild, text, lost }];
      }

      // A sheet's own name hides the workbook's, so look from every sheet that would use this one.
      const users = scope
        ? [scope]
        : ["", ...placed.filter((other) => other.plan !== plan || !other.scope).map((other) => other.sheet.name)];
      const wrongFrom = users.find((from) => {
        const target = names.target(name, from);
        return target?.sheet !== sheet || rangeOf(target.area) !== range;
      });
      if (wrongFrom === undefined) return [];
      const definition = names.definition(name, wrongFrom);
      const isGone = !definition || (scope && !definition.scope);
      const fix = { name, refersTo: qualified(sheet.name, absolute(range)), scope: scope ?? definition?.scope };
      return [
        {
          ...common,
          fix,
          text: isGone
            ? `${name} has been deleted.`
            : `${name} points at ${definition.refersTo}, and should point at ${fix.refersTo}.`,
        },
      ];
    }),
  );
}

/** The named ranges that a sheet's formulas use, outside its lists. */
const rangesUsedOn = memoisedFor((plan: SheetPlan) => {
  const lists = plan.lists.map(({ name }) => areaOf(plan.ranges[name] ?? ""));
  return entriesOf(plan.ranges).filter(
    ([name, range]) =>
      !lists.some((list) => overlap(list, areaOf(range))) &&
      Object.values(plan.cells).some(({ formula }) => formula?.includes(name)),
  );
});

/** Numbers that someone has put inside a range that a formula uses, for example in an inserted row. */
export function strayNumbers(placement: Placement): Finding[] {
  const { plan, sheet } = placement;
  return rangesUsedOn(plan).flatMap(([name, planned]) => {
    const range = placement.range(areaOf(planned));
    const own = new Set(
      gridOf(areaOf(planned))
        .flat()
        .filter((from) => plan.cells[from]?.formula ?? plan.cells[from]?.field)
        .map((from) => placement.address(from)),
    );
    const strays = range
      ? gridOf(areaOf(range))
          .flat()
          .filter((address) => !own.has(address) && typeof sheet.cells[address]?.value === "number")
      : [];
    return strays.map((address) => ({
      kind: "stray number",
      sheet: sheet.name,
      address,
      text: `${shownValue(sheet.cells[address]?.value)} is counted in ${name}, but is not part of the template.`,
    }));
  });
}
