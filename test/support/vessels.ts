import { adding } from "../../src/features/campaign/sheets/journalEdits";
import { JOURNAL } from "../../src/features/campaign/sheets/journalTable";
import { afterBattle } from "../../src/features/campaign/sheets/vesselEdits";
import { readVessels } from "../../src/features/campaign/sheets/vessels";
import { dayOf } from "../../src/lib/dates/dates";
import { headingOf } from "../../src/workbook/layout/columns";
import { ListInBook } from "../../src/workbook/lists/listInBook";
import { copyOf } from "./edits";
import { withChange } from "./writer";

/** A copy, after the pane has added rows. The tables must have room for them. */
export function written(book, { additions, edits = [] }) {
  const writes = adding(book, additions);
  return withChange(copyOf(book), { ...writes, edits: [...writes.edits, ...edits] });
}

export const withRows = (book, rows) => written(book, { additions: [[JOURNAL, rows]] });

export const applied = (book, game, fought, date = "1889-03-04") =>
  written(book, afterBattle(book, game, "It ends.", fought, dayOf(date)));

export const vesselIn = (book, game, name) => readVessels(book, game).find(({ given }) => given.name === name);

/** A copy with a list's records typed again. */
export function retyped(book, list, change) {
  const table = new ListInBook(book, list);
  const records = change(table.filledRows.map((row) => table.read(row)));
  const edits = table.rows.map((row, index) => table.edit(row, records[index] ?? {}));
  return withChange(copyOf(book), { edits });
}

/** What a calculated table shows for each row under these keys, by heading, less any blank or 0. */
export function shownIn(book, list, keys) {
  const table = new ListInBook(book, list);
  const cells = (row) => keys.map((key) => [headingOf(list, key), table.find(row, key).cell?.value]);
  return table.filledRows.map((row) => Object.fromEntries(cells(row).filter(([, value]) => value)));
}
