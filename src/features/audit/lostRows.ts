/** Putting back the rows that a sheet of the template has lost: first the room for them, and then their cells. */
import { InputError } from "../../lib/fields/kinds";
import { upTo } from "../../lib/maths/numbers";
import { inBlocks, joined, type Entries, type NewCell, type Writes } from "../../workbook/edits/change";
import type { Line } from "../../workbook/edits/lines";
import { columnsOf } from "../../workbook/layout/columns";
import type { PlannedCell } from "../../workbook/layout/plan";
import { addressOf, areaOf } from "../../workbook/model/address";
import { editionOf } from "../../workbook/model/identity";
import type { Names } from "../../workbook/model/names";
import { expectedFormula } from "../template/compareFormulas";
import type { Placement } from "../template/placement";
import { lostRows } from "./listedConstants";

export interface Loss {
  sheet: string;
  /** As the template numbers them. */
  rows: number[];
  /** Formulas on other rows that referred to them. */
  broken: Set<PlannedCell>;
  insert: Line[];
}

/** The rows that each list has lost, which held constants of the rules. */
const lostFromLists = (names: Names, placement: Placement) =>
  (placement.scope ? [] : placement.lists(names.book)).map((table) => ({
    table,
    lost: [...lostRows(names, table.list)],
  }));

export function lossOn(names: Names, placement: Placement): Loss {
  const sheet = placement.sheet.name;
  const isGone = (row: number) => row >= 0 && placement.row(row) === undefined;
  const isListed = (row: number) =>
    placement.tables.some(({ list, area }) => list && row > area.top && row <= area.bottom);
  const gone = new Set<number>();
  // Headings and gaps that went with a row come back with it.
  for (const { top } of placement.deleted)
    for (const way of [-1, 1]) for (let row = top; isGone(row) && !isListed(row); row += way) gone.add(row);
  const rows = [...gone].sort((a, b) => a - b);
  const lines = rows.map((row): Line => {
    while (isGone(row)) row++;
    return { sheet, direction: "row", index: placement.row(row)! };
  });
  const room = lostFromLists(names, placement).flatMap(({ table, lost }) => table.roomFor(lost.length));
  const broken = [...placement.cells()].filter(
    ({ planned, cell }) => planned.formula && cell?.formula && !expectedFormula(placement, planned, "plain"),
  );
  return {
    sheet,
    rows,
    broken: new Set(broken.map(({ planned }) => planned)),
    // The lowest first, so that none moves the next.
    insert: [...lines, ...room].sort((a, b) => b.index - a.index),
  };
}

/** Once there is room. `entries` are the values that the user gave for the inputs. */
export function rowsWritten(names: Names, placement: Placement | undefined, loss: Loss, entries: Entries): Writes {
  const { sheet, rows, broken } = loss;
  if (!placement || rows.some((row) => placement.row(row) === undefined))
    throw new InputError("The workbook has changed since it was audited. Audit it again.");
  const { plan } = placement;
  const edition = editionOf(names);
  const cells = new Map<string, NewCell>();
  for (const { planned, address } of placement.cells())
    if (broken.has(planned)) cells.set(address, { formula: expectedFormula(placement, planned, edition) });
  for (const from of rows.flatMap((row) => upTo(plan.widths.length).map((column) => addressOf(row, column)))) {
    const [planned = {}, address] = [plan.cells[from], placement.address(from)];
    // An inserted row has the style of the one above, so its empty cells are given one too.
    const { name = "", style = {} } = planned;
    const formula = expectedFormula(placement, planned, edition) ?? planned.link;
    const value = name in entries ? entries[name] : name === "WorkbookEdition" ? edition : planned.value;
    if (address) cells.set(address, formula === undefined ? { value, style } : { formula, style });
  }

  /** The parts of a range that are on those rows, where they are now. */
  const onRows = (range: string) => {
    const area = areaOf(range);
    const inside = rows.filter((row) => row >= area.top && row <= area.bottom);
    return inside.flatMap((row) => placement.range({ ...area, top: row, bottom: row }) ?? []);
  };
  const heights = rows.flatMap((row) =>
    plan.heights[row + 1] ? [[placement.row(row)! + 1, plan.heights[row + 1]]] : [],
  );
  const layout = {
    sheet,
    heights: Object.fromEntries(heights),
    merges: plan.merges.filter((range) => areaOf(range).top === areaOf(range).bottom).flatMap(onRows),
    validations: plan.validations.flatMap((rule) => onRows(rule.range).map((range) => ({ ...rule, range }))),
  };
  const listed = lostFromLists(names, placement).map(({ table, lost }) =>
    table.add(
      lost.map(([row, constants]) => {
        const given = constants.flatMap(({ name, cell }) => {
          const column = columnsOf(table.list).find(({ heading }) => heading === cell?.heading);
          return column && name in entries ? [[column.key, entries[name]]] : [];
        });
        return { ...table.list.examples.find(({ name }) => name === row), ...Object.fromEntries(given) };
      }),
    ),
  );
  return joined([{ edits: inBlocks(sheet, cells), layouts: rows.length > 0 ? [layout] : [] }, ...listed]);
}
