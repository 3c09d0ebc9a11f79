/** The Catalogue sheet's rows: those that are the club's, and those that have a fault. */
import { attempt } from "../../lib/attempt";
import { capitalised, sentence } from "../../lib/text/words";
import { contains, spotIn } from "../../workbook/model/address";
import { Names } from "../../workbook/model/names";
import { tableAt, tableNamed } from "../../workbook/model/tables";
import { isOnlyNote, rowLabel, shownRow } from "../catalogue/rowChanges";
import { inBook } from "../catalogue/rowChecks";
import { TableKey } from "../catalogue/rows";
import { typedRows } from "../ship/sheets/clubRules";
import type { Placement } from "../template/placement";
import { offersOn } from "../template/template";
import { Finding } from "./findings";

export function catalogueFindings(names: Names, key: TableKey): Finding[] {
  const { value, error } = attempt(() => typedRows(names.book, key));
  const sheet = tableNamed(names.book, capitalised(key))?.sheet ?? "";

  if (error) return [{ kind: "broken table", sheet, text: error.message }];
  const { spotOf, rows, faults } = value;
  return [
    ...rows.flatMap(({ at, row }): Finding | [] => {
      const [spot, book] = [spotOf(at), inBook(key, row.name)];
      if (isOnlyNote({ table: key, to: row })) return [];
      return book
        ? {
            ...spot,
            kind: "house rule",
            row: { table: key, to: row },
            text: `${row.name} has ${shownRow(key, row)}; the book has ${shownRow(key, undefined, row)}.`,
          }
        : { ...spot, kind: "club's row", text: `${rowLabel(key, row.name)}. ${sentence(shownRow(key, row))}` };
    }),
    ...faults.map(({ error: { spot, message } }): Finding => ({ ...spot, kind: "invalid input", text: message })),
  ];
}

/** A drop-down's name must reach every row of its Table. */
export function offerFindings(names: Names, { plan, sheet, scope }: Placement): Finding[] {
  const areaFor = (table: string) => (table in plan.tables && !scope ? tableNamed(names.book, table)?.area : undefined);
  return offersOn(plan, sheet.name, areaFor).flatMap((wanted) => {
    const [now, table] = [names.target(wanted.name), tableAt(names.book, spotIn(wanted.refersTo))!];
    const { top, bottom, left } = table.body;
    const isWhole = now?.sheet === sheet && contains(now.area, top, left) && contains(now.area, bottom, left);
    const text = `${wanted.name} does not reach every row of the table ${table.name}, so the drop-downs miss some.`;
    return isWhole ? [] : { kind: "broken name", sheet: sheet.name, name: wanted.name, text, fix: wanted };
  });
}
