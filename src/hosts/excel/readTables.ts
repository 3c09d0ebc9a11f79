/** Reading Excel Tables, which the rest of the add-in knows as names. */
import { absolute, qualified, spotIn } from "../../workbook/model/address";
import type { DefinedName } from "../../workbook/model/book";
import type { Query } from "./run";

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
