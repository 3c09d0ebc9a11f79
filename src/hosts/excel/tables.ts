/** Excel Tables, which the rest of the add-in knows as names. */

import { upTo } from "../../lib/maths/numbers";
import { absolute, areaOf, qualified, rangeOf, spotIn, type Spot } from "../../workbook/model/address";
import type { DefinedName } from "../../workbook/model/book";
import { hasApi, type Query } from "./run";

const RESIZE_API = "1.13";

/** Gives the workbook's Tables. `known` are those of the last reading, whose places are asked for in the same trip. */
export function tablesQuery(take: (tables: DefinedName[]) => void, known: string[] = []): Query {
  return {
    cells: 50,
    load({ workbook }) {
      const tables = workbook.tables.load("items/name,items/showHeaders,items/showTotals");
      const ranges = new Map(known.map((name) => [name, workbook.tables.getItem(name).getRange().load("address")]));
      return () => {
        const items = (tables.toJSON().items ?? []).filter(({ showHeaders }) => showHeaders);
        const names = items.map(({ name = "" }) => name);
        if (names.some((name) => !ranges.has(name))) return [tablesQuery(take, names)];
        take(
          items.map(({ name = "", showTotals }) => {
            const { sheet, address } = spotIn(ranges.get(name)!.address);
            return {
              name,
              refersTo: qualified(sheet, absolute(address)),
              table: showTotals ? { hasTotals: true } : {},
            };
          }),
        );
      };
    },
  };
}

/** Makes a Table, or gives it other rows. `headingsAt` gives those of a sheet that is still empty. */
export function placeTable(
  { workbook }: Excel.RequestContext,
  { name, refersTo }: DefinedName,
  former: DefinedName | undefined,
  sheetCalled: (name: string) => Excel.Worksheet,
  headingsAt: (spot: Spot) => string[] | undefined,
): void {
  const spot = spotIn(refersTo);
  const [worksheet, area] = [sheetCalled(spot.sheet), areaOf(spot.address)];
  if (former?.table) {
    const table = workbook.tables.getItem(name);
    if (hasApi(RESIZE_API)) return table.resize(worksheet.getRange(spot.address));
    // An older Excel can only add rows, and keeps them after an Undo.
    const added = area.bottom - areaOf(spotIn(former.refersTo).address).bottom;
    if (added > 0)
      table.rows.add(
        undefined,
        upTo(added).map(() => upTo(area.right - area.left + 1).map(() => "")),
      );
    return;
  }
  // Excel would otherwise call the columns Column1, Column2 and so on.
  const headings = headingsAt(spot);
  if (headings)
    worksheet.getRange(rangeOf({ ...area, bottom: area.top })).formulas = [headings.map((each) => `'${each}`)];
  const table = worksheet.tables.add(worksheet.getRange(spot.address), true);
  table.name = name;
  // The cells have formats of their own.
  table.style = "TableStyleLight1";
  table.showBandedRows = false;
}
