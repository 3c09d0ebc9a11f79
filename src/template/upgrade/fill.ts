/** What an upgrade writes on one sheet, once there is room. Only what is still the older template's is replaced. */
import { InputError } from "../../core/kinds";
import { upTo } from "../../core/numbers";
import { entriesOf } from "../../core/records";
import { absolute, addressOf, areaOf, gridOf, overlap, qualified, rangeOf, spotIn } from "../../spreadsheet/address";
import { isEmpty, isSameEntry, sameName, type Cell, type DefinedName, type Sheet } from "../../spreadsheet/book";
import { CellError, editOf, type Edit, type Layout } from "../../spreadsheet/changes/change";
import type { List, PlannedCell } from "../../spreadsheet/layout/plan";
import { columnsOf, ListInBook } from "../../spreadsheet/list";
import type { Names } from "../../spreadsheet/names";
import { editionOf } from "../../spreadsheet/ours";
import { editionOfFormula, expectedFormula, sameFormula } from "../compareFormulas";
import { namesOn } from "../template";
import type { Growth } from "./growth";

/** The rows of a list are the user's to add and delete, so they go by its name and not by the plan. */
function isInList({ plan }: Growth, planned: string): boolean {
  return plan.lists.some(({ name }) => {
    const area = areaOf(plan.ranges[name] ?? "");
    return overlap({ ...area, top: area.top + 1 }, areaOf(planned));
  });
}

/** What a cell should now hold, if that is for the upgrade to say. */
function renewed(growth: Growth, names: Names, from: string, planned: PlannedCell, cell?: Cell): Cell | undefined {
  const { placement } = growth;
  const older = placement.plan.cells[growth.origin(from) ?? ""];
  const isNew = isEmpty(older) && !older?.field;
  const wasIn = older?.formula === undefined ? undefined : editionOfFormula(placement, older, cell?.formula);
  const isUntouched = isNew ? isEmpty(cell) : older?.formula ? !!wasIn : !older?.field && isSameEntry(older, cell);
  if (!isUntouched) return undefined;

  const formula = expectedFormula(growth, planned, (older?.plain && wasIn) || editionOf(names));
  const look = isNew && { style: planned.style, formerStyle: older?.style };
  if (planned.formula === undefined)
    return planned.value === cell?.value && (older || !planned.style) ? undefined : { value: planned.value, ...look };
  return !formula || sameFormula(formula, cell?.formula, placement.sheet.name) ? undefined : { formula, ...look };
}

export function cellEdits(growth: Growth, names: Names): Edit[] {
  const { sheet } = growth.placement;
  // A new column that runs through an old merged cell has widened it already.
  const covered = new Set(
    growth.plan.merges.flatMap((range) =>
      growth.row.isNew(areaOf(range).top) ? [] : gridOf(areaOf(range)).flat().slice(1),
    ),
  );
  return entriesOf(growth.plan.cells).flatMap(([from, planned]) => {
    const address = covered.has(from) || isInList(growth, from) ? undefined : growth.range(areaOf(from));
    const cell = address && renewed(growth, names, from, planned, sheet.cells[address]);
    return cell ? editOf({ sheet: sheet.name, address }, cell) : [];
  });
}

/** A list's new columns and changed formulas, a column at a time. `headed` is the sheet with its new headings. */
export function listEdits({ placement }: Growth, names: Names, list: List, headed: Sheet): Edit[] {
  const older = placement.plan.lists.find(({ name }) => name === list.name);
  if (!older || !names.target(list.name)) return [];
  const { book } = names;
  const sheets = book.sheets.map((sheet) => (sheet === placement.sheet ? headed : sheet));
  const [was, is] = [new ListInBook(book, older), new ListInBook({ ...book, sheets }, list)];
  const formulasOn = (table: typeof is, row: number) =>
    new Map(table.cellsOn(row).map(({ key, planned }) => [key, planned.formula]));
  const rows = is.rows.map((row) => ({ row, old: formulasOn(was, row), today: formulasOn(is, row) }));

  return columnsOf(list).flatMap(({ key, style }) => {
    const cells = rows.map(({ row, old, today }) => {
      const [former, formula] = [old.get(key), today.get(key)];
      const cell = headed.cells[is.spotOf(row, key).address];
      if (!old.has(key)) return [isEmpty(cell) ? { formula, style } : null];
      return [former && formula !== former && sameFormula(former, cell?.formula, headed.name) ? { formula } : null];
    });
    const [first] = is.rows;
    return first !== undefined && cells.flat().some(Boolean) ? { ...is.spotOf(first, key), cells } : [];
  });
}

/** New names, and old ones whose range now takes in a new row at its end. */
export function namesToDefine(growth: Growth, names: Names): DefinedName[] {
  const { placement, plan } = growth;
  const { sheet, scope } = placement;
  const older = new Map(placement.names);
  return namesOn(plan).flatMap(({ name, refersTo }) => {
    const range = growth.range(areaOf(spotIn(refersTo).address));
    const target = names.target(name, scope);
    const present = target?.sheet === sheet ? rangeOf(target.area) : undefined;
    const former = older.get(name);
    if (!range || range === present) return [];
    if (former && (plan.lists.some((list) => list.name === name) || present !== placement.range(former))) return [];
    const own = names.book.names.find((each) => sameName(each.name, name) && each.scope === scope);
    if (own && !former)
      throw new InputError(
        `This workbook already uses the name ${name}, which the upgrade needs. Rename yours under Formulas > Name Manager.`,
      );
    const taken = former ? undefined : gridOf(areaOf(range))[0]?.[0];
    const planned = plan.cells[spotIn(refersTo).address];
    if (taken && planned?.field && growth.origin(spotIn(refersTo).address) && !isEmpty(sheet.cells[taken]))
      throw new CellError(`The upgrade needs the cell ${qualified(sheet.name, taken)}. Move what is in it.`, {
        sheet: sheet.name,
        address: taken,
      });
    return { name, refersTo: qualified(sheet.name, absolute(range)), ...(scope && { scope }) };
  });
}

/** The sizes, merges and validation of the new rows and columns. */
export function layoutOf(growth: Growth, names: Names): Layout {
  const { placement, plan, row, column } = growth;
  const layout: Required<Layout> = {
    sheet: placement.sheet.name,
    widths: [],
    heights: {},
    merges: [],
    validations: [],
  };
  const between = (first: number, last: number) => upTo(last - first + 1).map((step) => first + step);
  plan.widths.forEach((width, line) => column.isNew(line) && (layout.widths[column.place(line) ?? line] = width));
  for (const [line, height] of entriesOf(plan.heights))
    if (row.isNew(+line - 1)) layout.heights[(row.place(+line - 1) ?? 0) + 1] = height;
  for (const area of plan.merges.map(areaOf))
    if (row.isNew(area.top)) layout.merges.push(...[growth.range(area) ?? []].flat());

  for (const rule of plan.validations) {
    const area = areaOf(rule.range);
    const list = plan.lists.find(({ name }) => overlap(areaOf(plan.ranges[name] ?? ""), area));
    const rows = list && names.target(list.name)?.area;
    const left = column.place(area.left);
    const ranges = rows
      ? column.isNew(area.left) && left !== undefined
        ? [`${addressOf(rows.top + 1, left)}:${addressOf(rows.bottom - 1, left)}`]
        : []
      : between(area.top, area.bottom)
          .filter((top) => row.isNew(top) || column.isNew(area.left))
          .flatMap((top) => growth.range({ ...area, top, bottom: top }) ?? []);
    layout.validations.push(...ranges.map((range) => ({ ...rule, range })));
  }
  return layout;
}
