/** Rows of the journal that can each be read, but would make its sums or its places wrong. */
import { tidy } from "../../../lib/fields/kinds";
import { grouped } from "../../../lib/records";
import { listOf } from "../../../lib/text/words";
import { CellError } from "../../../workbook/edits/change";
import type { List } from "../../../workbook/lists/definition";
import type { ListInBook } from "../../../workbook/lists/listInBook";
import { isNamed, type Dated, type ENTRY_FIELDS } from "../rules/journal";
import { datedRows } from "./journalRows";

type Table = ListInBook<List["fields"]>;

/** Rows with a number and no Who. They are in nobody's sums. */
export function unowned(table: Table): CellError[] {
  return table.filledRows.flatMap((row) => {
    const record = table.read(row);
    if (tidy(String(record.who ?? "")) || !Object.values(record).some((value) => typeof value === "number")) return [];
    const event = record.event ? `"${record.event}"` : "this row";
    return table.rowError(row, "who", `is blank, so the numbers of ${event} count for nobody. Type whose they are`);
  });
}

type Placed = Dated<{ who?: string; place?: string; workingPairs?: number }>;

/**
 * Rows of one day go by their order on the sheet, which a sort loses. Of someone's rows in order of date, this gives
 * those that name different places on the last such day, if they show signs of having been sorted.
 */
function ambiguousPlaces<Row extends Placed>(rows: Row[]): Row[] {
  const placed = rows.filter(({ place }) => place?.trim());
  const sameDay = placed.filter(({ day }) => day === placed.at(-1)?.day);
  if (sameDay.every(({ place }) => isNamed(place, sameDay[0]?.place))) return [];
  const entering = rows.find(({ workingPairs = 0 }) => workingPairs > 0);
  const isAfterLater = ({ day, row }: Row) => rows.some((other) => other.day > day && other.row < row);
  return sameDay.some((each, index) => isAfterLater(each) || (each === entering && index > 0)) ? sameDay : [];
}

export function orderProblems(table: Pick<Table, "spotOf">, journal: Placed[]): CellError[] {
  return [...grouped(journal, ({ who = "" }) => tidy(who) || undefined).values()].flatMap((rows) => {
    const sameDay = ambiguousPlaces(rows);
    const [first] = sameDay;
    if (!first) return [];
    const numbers = listOf(
      sameDay.map(({ row }) => String(row + 1)),
      "and",
    );
    return new CellError(
      `Rows ${numbers} of the journal put ${first.who} in different places on one day. The journal seems to have been sorted, so their order may be wrong. Put its rows in the order in which they happened.`,
      table.spotOf(first.row),
    );
  });
}

export function journalProblems(table: Table): CellError[] {
  const journal = datedRows(table as ListInBook<typeof ENTRY_FIELDS>);
  return [...unowned(table), ...orderProblems(table, journal)];
}
