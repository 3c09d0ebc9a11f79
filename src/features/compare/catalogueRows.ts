/** The catalogue's rows, as entries of the rules. A row is compared, priced and taken as a whole. */
import { tidy } from "../../lib/fields/kinds";
import { ListInBook } from "../../workbook/lists/listInBook";
import { areaOf } from "../../workbook/model/address";
import { Book, cellAt } from "../../workbook/model/book";
import { Names } from "../../workbook/model/names";
import { BOOK_CELLS } from "../catalogue/entries";
import {
  isNewRow,
  overlaid,
  rowChanges,
  rowLabel,
  rowsAfter,
  rowsNamed,
  rowValue,
  shownRow,
} from "../catalogue/rowChanges";
import { Catalogue, rowsIn, TABLE_KEYS, TableKey, type Row } from "../catalogue/rows";
import { CHOSEN_ROWS, ChosenKey, namesUsed, rowsUsed } from "../ship/rules/catalogued";
import { Design, Extra, isOneOff } from "../ship/rules/design";
import { CATALOGUE_LISTS } from "../ship/sheets/catalogueSheet";
import { hasCatalogue, readCatalogue, typedRows } from "../ship/sheets/clubRules";
import { Entries, Found, found, together, type Entry } from "./item";
import type { Line } from "./line";
import { Meaning } from "./meaning";
import { departuresOn } from "./rows";

export const rowKey = (table: TableKey, name: string) => `catalogue.${table}.${tidy(name)}`;

/** The Table of the row that a key names, if it names one. */
export const tableOfKey = (key: string) => TABLE_KEYS.find((table) => key.startsWith(`catalogue.${table}.`));

function described(table: TableKey, row: Row, more?: Partial<Entry>): Found {
  const entry = { kind: "row", label: rowLabel(table, row.name), shown: shownRow(table, row), value: row } as const;
  return [rowKey(table, row.name), rowValue(table, row), { ...entry, ...more }];
}

export const rowsOfDesign = ({ catalogue }: Design): Entries =>
  found(TABLE_KEYS.flatMap((table) => rowsIn(catalogue, table).map((row) => described(table, row))));

/** A design says nothing of the rows that it does not use. */
export function isUnusedBy(design: Design): (key: string) => boolean {
  const names = namesUsed(design);
  const keys = TABLE_KEYS.flatMap((table) =>
    [...names[table], ...rowsIn(design.catalogue, table).flatMap(({ name, like }) => [name, like ?? name])].map(
      (name) => rowKey(table, name),
    ),
  );
  return (key) => !!tableOfKey(key) && !keys.includes(key);
}

export function rowsOfBook(names: Names, meaning: Meaning): Entries {
  const each = (hasCatalogue(names.book) ? TABLE_KEYS : []).flatMap((key) => {
    const [table, { rows, faults }] = [new ListInBook(names.book, CATALOGUE_LISTS[key]), typedRows(names.book, key)];
    const unread = faults.map(({ name, error: { message: bar, spot } }): Found => {
      const entry = { kind: "row", label: rowLabel(key, name), shown: "a row with a fault", bar, spot } as const;
      return [
        rowKey(key, name),
        JSON.stringify(table.inputsOn(areaOf(spot.address).top).map((at) => cellAt(names.book, at)?.value)),
        entry,
      ];
    });
    const present = new Set(table.filledRows.map((row) => tidy(String(table.find(row, "name")?.cell?.value))));
    const lost = BOOK_CELLS[key].flatMap(({ name }): Found[] => {
      const entry = {
        kind: "row",
        label: rowLabel(key, name),
        shown: "deleted",
        bar: "The rules need this row.",
      } as const;
      return present.has(tidy(name)) ? [] : [[rowKey(key, name), "deleted", entry]];
    });
    const departures = table.filledRows.map((row) =>
      departuresOn(names, table, row, meaning, `${rowLabel(key, String(table.find(row, "name")?.cell?.value))}. `),
    );
    return [
      found([...rows.map(({ at, row }) => described(key, row, { spot: table.spotOf(at) })), ...unread, ...lost]),
      ...departures,
    ];
  });
  return together(...each);
}

/** The rows of their catalogue that taking a line would need. */
export function rowsNeededBy({ kind, key, to, of }: Line, theirs: Catalogue | undefined): Catalogue | undefined {
  if (!theirs || !to) return undefined;
  const design = of?.theirs?.ship?.design;
  if (kind === "added") return design && rowsUsed(theirs, design);
  if (kind === "extra") return isOneOff(to as Extra) ? undefined : rowsNamed(theirs, { parts: [(to as Extra).name!] });
  if (kind === "row") return rowsNamed(theirs, { [tableOfKey(key)!]: [(to as Row).name] });
  return of?.theirs?.ship && key in CHOSEN_ROWS
    ? rowsNamed(theirs, { [CHOSEN_ROWS[key as ChosenKey]]: [String(to)] })
    : undefined;
}

/** What taking these lines writes to the catalogue, and what it empties. A row that a ship needs comes with it. */
export function rowsTaken(book: Book, lines: Line[]): { written?: Catalogue; emptied?: Catalogue } {
  const changes = lines.flatMap(({ kind, key, from, to }) =>
    kind === "row" ? { table: tableOfKey(key)!, from: from as Row | undefined, to: to as Row | undefined } : [],
  );
  const needed = lines.reduce<Catalogue | undefined>(
    (all, { needs }) => (needs ? overlaid(all, needs) : all),
    undefined,
  );
  const lacking = needed
    ? rowChanges(readCatalogue(book), needed).filter((change) => change.to && isNewRow(change))
    : [];
  return {
    written: overlaid(rowsAfter(lacking), rowsAfter(changes)),
    emptied: rowsAfter(changes.flatMap(({ table, from, to }) => (to ? [] : { table, to: from }))),
  };
}
