/** Faults in a workbook's structure: its names, and the ranges that its formulas add up. */
import { leastOf } from "../../lib/maths/numbers";
import { entriesOf, grouped, memoisedFor } from "../../lib/records";
import { quoted } from "../../lib/text/words";
import { closingLine } from "../../workbook/formats/oldLists";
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
  spotIn,
  type Area,
} from "../../workbook/model/address";
import { isEmpty, type DefinedName } from "../../workbook/model/book";
import type { Names, Target } from "../../workbook/model/names";
import { FACTS } from "../ship/sheets/facts";
import type { Placement } from "../template/placement";
import { POINTERS } from "../template/template";
import { shownValue, type Finding, type LostInput } from "./findings";

/** A list of format 1 or 2 grows and shrinks, so it ends at its closing line. Without that line, it ends where its rows do. */
function listRange(placement: Placement, list: List, planned: Area, named: Target | undefined): string | undefined {
  const { sheet } = placement;
  const headings = placement.range({ ...planned, bottom: planned.top });
  if (!headings) return undefined;
  const { top, left, right } = areaOf(headings);
  // Format 2's Fleet had a filter, and no closing line.
  const isSortable = "sortable" in list;
  const words = isSortable ? "" : closingLine(list);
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
  return rangeOf({ top, left, bottom, right: isAnchored && isSortable ? Math.max(right, named.area.right) : right });
}

export function missingSheets({ sheets }: Template, placed: Placement[]): Finding[] {
  return sheets.flatMap((plan) => {
    const own = placed.filter((each) => each.plan === plan);
    if (own.some(({ scope }) => !scope)) return [];
    // A copy's Tables have other names, which the other sheets do not know.
    const replacement = own[0]?.tables.length === 0 ? own[0].sheet.name : undefined;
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

/** `row` is the template's. */
function deletedRow(placement: Placement, row: number): Finding {
  const { plan, sheet } = placement;
  const lost = inputsOnRow(placement, row);
  const cells = plan.widths.map((_, column) => plan.cells[addressOf(row, column)]);
  const label = cells[0]?.value ?? lost[0]?.field.label ?? cells.find((cell) => cell?.label)?.label;
  const text = label ? `The row ${quoted(label)} has been deleted.` : "A row of the template has been deleted.";
  return { kind: "broken name", sheet: sheet.name, rebuild: plan.name, text, lost };
}

/** Rows and columns that held the template's cells, whether or not those had names. */
export function deletedLines(placement: Placement): Finding[] {
  const { plan, sheet, deleted } = placement;
  const rows = new Set(deleted.flatMap(({ top }) => (placement.row(top) === undefined ? top : [])));
  const columns = grouped(deleted, ({ top, left }) => (rows.has(top) ? undefined : left));
  return [
    ...[...rows].map((row) => deletedRow(placement, row)),
    ...[...columns.values()].map(([first]): Finding => {
      const { label } = plan.cells[addressOf(first!.top, first!.left)]!;
      return {
        kind: "broken name",
        sheet: sheet.name,
        text: `The column that held ${quoted(label)} has been deleted.`,
      };
    }),
  ];
}

/** A name that should point at `fix.refersTo`. `definition` is what the workbook has. */
export function misplacedName(definition: DefinedName | undefined, fix: DefinedName): Finding & { name: string } {
  const { name, refersTo } = fix;
  const { sheet, address } = spotIn(refersTo);
  return {
    kind: "broken name",
    name,
    sheet,
    address: address.replaceAll("$", "").split(":")[0],
    fix,
    text: definition
      ? `${name} points at ${definition.refersTo}, and should point at ${refersTo}.`
      : `${name} has been deleted.`,
  };
}

/** Names that are gone, or that point anywhere but where the template has them. */
export function nameFindings(names: Names, placed: Placement[]): (Finding & { name: string })[] {
  return placed.flatMap((placement) =>
    placement.names.flatMap(([name, area]): (Finding & { name: string })[] => {
      const { sheet, scope, plan } = placement;
      const list = plan.lists.find((each) => each.name === name);
      const range = list ? listRange(placement, list, area, names.target(name, scope)) : placement.range(area);
      if (!range) {
        const row = [area.top, area.bottom].find((each) => placement.row(each) === undefined);
        const text = `${name} has lost its cell: a column was deleted.`;
        return [
          row === undefined
            ? { kind: "broken name", name, sheet: sheet.name, text }
            : { ...deletedRow(placement, row), name },
        ];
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
      return [misplacedName(isGone ? undefined : definition, fix)];
    }),
  );
}

/** The Card and Itinerary sheets each follow some ship's facts. While the Ship sheet is missing, that is the fault. */
export function pointerFindings(names: Names, made: Template, placed: Placement[]): Finding[] {
  const ships = placed.filter(({ plan }) => FACTS in plan.ranges);
  const facts = ships.map((ship) => {
    const range = ship.range(areaOf(ship.plan.ranges[FACTS]!));
    return range && qualified(ship.sheet.name, absolute(range));
  });
  if (!ships[0] || ships[0].scope || facts.includes(undefined)) return [];
  return made.names.flatMap(({ name }) => {
    if (!POINTERS.includes(name)) return [];
    const [definition, target] = [names.definition(name), names.target(name)];
    // A pointer that is on a ship's sheet stays with that ship.
    const refersTo = facts[ships.findIndex(({ sheet }) => sheet === target?.sheet)] ?? facts[0]!;
    if (target && qualified(target.sheet.name, absolute(rangeOf(target.area))) === refersTo) return [];
    const finding = misplacedName(definition, { name, refersTo });
    const text = `${name} points at ${definition?.refersTo}, which is not a ship's facts. Restoring it points it at ${refersTo}.`;
    return definition ? { ...finding, text } : finding;
  });
}

/** The named ranges that a sheet's formulas use, outside its lists. */
const rangesUsedOn = memoisedFor((plan: SheetPlan) => {
  const lists = plan.lists.map(({ name }) => areaOf(plan.ranges[name] ?? plan.tables[name] ?? ""));
  const formulas = [...new Set(Object.values(plan.cells).map(({ formula }) => formula))].join("\n");
  return entriesOf(plan.ranges).filter(
    ([name, range]) => !lists.some((list) => overlap(list, areaOf(range))) && formulas.includes(name),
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
        .filter((from) => !isEmpty(plan.cells[from]) || plan.cells[from]?.field)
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
