/** Excel.TableCollection, as far as the add-in uses it. */

import { areaOf, overlap, spotIn, type Area } from "../../../src/workbook/model/address";
import { sameName } from "../../../src/workbook/model/book";
import type { Grid } from "../grid/grid";
import type { GridSheet } from "../grid/sheet";
import { playing } from "./profiles";
import { checkUnprotected, range, setters, shiftCells } from "./range";
import { checkDefinedName, duplicate, invalid, missing, unsupported } from "./strictness";

type Source = { address: string };

function checkPlace(grid: Grid, name: string, sheet: GridSheet, area: Area): void {
  checkUnprotected(sheet);
  if (area.bottom === area.top) invalid("A table needs a row of data.");
  if (grid.tables.on(sheet).some((other) => other.name !== name && overlap(other.area, area)))
    invalid("A table cannot overlap another table.");
  if (sheet.merges.some((merge) => overlap(merge, area))) invalid("A table cannot hold merged cells.");
}

function table(grid: Grid, name: string) {
  const now = () => grid.tables.named(name) ?? missing(name);
  const sheet = () => grid.sheetNamed(now().sheet)!;
  name = now().name;
  return setters(
    {
      name(given: string) {
        checkDefinedName(given);
        if (grid.names.some((each) => sameName(each.name, given))) duplicate(given);
        const [home, was] = [sheet(), now()];
        grid.tables.remove(was);
        grid.tables.place((name = given), home, was.area, was);
      },
      style: () => undefined,
      showBandedRows: () => undefined,
    },
    {
      identity: { Id: name },
      showHeaders: true,
      showTotals: now().area.bottom > now().body.bottom,
      getRange: () => range(grid, sheet(), now().area),
      convertToRange: () => (checkUnprotected(sheet()), grid.tables.convertToRange(now()), {}),
      resize({ address }: Source) {
        const area = areaOf(spotIn(address).address);
        if (area.top !== now().area.top) invalid("The headings must stay in the same row.");
        checkPlace(grid, name, sheet(), area);
        grid.tables.resize(sheet(), now(), area);
      },
      columns: {
        getItemAt: (index: number) => ({
          filter: {
            applyValuesFilter(values: unknown[]) {
              const { body } = now();
              const rows = sheet()
                .cellsIn(body)
                .flatMap((cells, row) => (values.includes(cells[index]?.value) ? [] : body.top + row));
              playing.filtered.set(sheet().id, new Set(rows));
            },
          },
        }),
      },
      rows: {
        add(index: unknown, { length }: unknown[]) {
          if (typeof index === "number") unsupported("adding rows inside a table");
          const was = now();
          const area = { ...was.area, bottom: was.area.bottom + length };
          shiftCells(grid, sheet(), { ...area, top: was.area.bottom + 1 }, 1);
          grid.tables.resize(sheet(), was, area);
          return {};
        },
      },
    },
    { name: () => name },
  );
}

export const tables = (grid: Grid) => ({
  get items() {
    return grid.tables.all.map(({ name }) => table(grid, name));
  },
  getItem: (name: string) => table(grid, name),
});

export const tablesOn = (grid: Grid, sheet: GridSheet) => ({
  getItem: (name: string) => (grid.tables.named(name)?.sheetId === sheet.id ? table(grid, name) : missing(name)),
  add({ address }: Source) {
    const [name, area] = [grid.tables.freeName("Table"), areaOf(spotIn(address).address)];
    checkPlace(grid, name, sheet, area);
    grid.tables.place(name, sheet, area);
    return table(grid, name);
  },
});
