/** Excel.TableCollection, as far as the add-in uses it. */

import { absolute, areaOf, overlap, qualified, rangeOf, spotIn, type Area } from "../../../src/workbook/model/address";
import { sameName } from "../../../src/workbook/model/book";
import type { Grid } from "../grid/grid";
import type { GridSheet } from "../grid/sheet";
import { headColumns } from "../grid/tables";
import { checkUnprotected, range, setters } from "./range";
import { checkDefinedName, duplicate, invalid, missing } from "./strictness";

type Source = { address: string };

function place(grid: Grid, name: string, sheet: GridSheet, area: Area): void {
  checkUnprotected(sheet);
  if (area.bottom === area.top) invalid("A table needs a row of data.");
  if (grid.tables.some((other) => other.name !== name && other.sheet === sheet.name && overlap(other.area, area)))
    invalid("A table cannot overlap another table.");
  if (sheet.merges.some((merge) => overlap(merge, area))) invalid("A table cannot hold merged cells.");
  grid.setName({ name, table: {}, refersTo: qualified(sheet.name, absolute(rangeOf(area))) });
}

function table(grid: Grid, name: string) {
  const now = () => grid.tables.find((each) => sameName(each.name, name)) ?? missing(name);
  const sheet = () => grid.sheetNamed(now().sheet)!;
  name = now().name;
  return setters(
    {
      name(given: string) {
        checkDefinedName(given);
        if (grid.names.some((each) => !each.scope && sameName(each.name, given))) duplicate(given);
        const [home, { area }] = [sheet(), now()];
        grid.removeName({ name, table: {}, refersTo: "" });
        place(grid, (name = given), home, area);
      },
      style: () => undefined,
      showBandedRows: () => undefined,
    },
    {
      identity: { Id: name },
      showHeaders: true,
      showTotals: false,
      getRange: () => range(grid, sheet(), now().area),
      resize({ address }: Source) {
        const area = areaOf(spotIn(address).address);
        if (area.top !== now().area.top) invalid("The headings must stay in the same row.");
        place(grid, name, sheet(), area);
      },
      rows: {
        add: (_: unknown, rows: unknown[]) => (
          place(grid, name, sheet(), { ...now().area, bottom: now().area.bottom + rows.length }),
          {}
        ),
      },
    },
    { name: () => name },
  );
}

export const tables = (grid: Grid) => ({
  get items() {
    return grid.tables.map(({ name }) => table(grid, name));
  },
  getItem: (name: string) => table(grid, name),
});

export const tablesOn = (grid: Grid, sheet: GridSheet) => ({
  add({ address }: Source) {
    const name = `Table${grid.tables.length + 1}`;
    place(grid, name, sheet, areaOf(spotIn(address).address));
    headColumns(
      sheet,
      grid.tables.find((each) => each.name === name)!,
    );
    return table(grid, name);
  },
});
