/** How two catalogues differ, row by row. */
import { Field, tidy } from "../../lib/fields/kinds";
import { entriesOf } from "../../lib/records";
import { capitalised } from "../../lib/text/words";
import { inBook } from "./rowChecks";
import { Catalogue, CATALOGUE_FIELDS, catalogueOf, NOUNS, rowsIn, TABLE_KEYS, TableKey, type Row } from "./rows";

export interface RowChange {
  table: TableKey;
  /** "Part: Hotchkiss gun" */
  label: string;
  /** Missing if that catalogue has no such row, or has it as the book does. */
  from?: Row;
  to?: Row;
}

export const rowLabel = (table: TableKey, name: string) => `${capitalised(NOUNS[table])}: ${name}`;

const fieldsOf = (table: TableKey) => entriesOf<Record<string, Field>>(CATALOGUE_FIELDS[table]).slice(1);

/** Equal for two rows that mean the same. Some programs save only 15 digits. */
export const rowValue = (table: TableKey, row: Row) =>
  JSON.stringify(
    fieldsOf(table).map(([key]) => {
      const cell = row[key];
      return typeof cell === "number" ? Number(cell.toPrecision(14)) : key === "like" ? tidy(cell ?? "") : cell;
    }),
  );

/** A row's cells in words. With `other`, only those that differ from it. */
export function shownRow(table: TableKey, row: Row | undefined, other?: Row): string {
  const book = inBook(table, (row ?? other)?.name ?? "");
  const [own, against] = [row ?? book, other ?? book];
  if (!own) return "none";
  const shownCell = (key: string) => (key === "note" && own.note ? `"${own.note}"` : (own[key] ?? "blank"));
  const shown = fieldsOf(table).filter(([key]) => own[key] !== against?.[key]);
  return shown.map(([key, { label }]) => `${label} ${shownCell(key)}`).join(", ") || "the same";
}

/** A note is no rule. */
export function isOnlyNote({ table, from, to }: Pick<RowChange, "table" | "from" | "to">): boolean {
  const book = inBook(table, (from ?? to)!.name);
  const [was, is] = [from ?? book, to ?? book];
  return !!was && !!is && rowValue(table, { ...was, note: is.note }) === rowValue(table, is);
}

/** The book's rows that a catalogue has changed. Each is a house rule. */
export const changedBookRows = (catalogue: Catalogue | undefined) =>
  rowChanges(undefined, catalogue).filter((change) => !isNewRow(change) && !isOnlyNote(change));

export function rowChanges(from: Catalogue | undefined, to: Catalogue | undefined): RowChange[] {
  if (from === to) return [];
  return TABLE_KEYS.flatMap((table) => {
    const [before, after] = [from, to].map((each) => new Map(rowsIn(each, table).map((row) => [tidy(row.name), row])));
    return [...new Set([...before!.keys(), ...after!.keys()])].flatMap((name) => {
      const [was, is] = [before!.get(name), after!.get(name)];
      const isSame = was && is && rowValue(table, was) === rowValue(table, is);
      return isSame ? [] : { table, label: rowLabel(table, (is ?? was)!.name), from: was, to: is };
    });
  });
}

/** The first catalogue, with the second's rows added, or in place of those of the same names. */
export const overlaid = (first: Catalogue | undefined, second: Catalogue | undefined) =>
  catalogueOf((table) => [
    ...new Map([...rowsIn(first, table), ...rowsIn(second, table)].map((row) => [tidy(row.name), row])).values(),
  ]);

/** The rows that these changes lead to. One of the book's that goes back to the book is given with the book's cells. */
export const rowsAfter = (changes: Pick<RowChange, "table" | "from" | "to">[]) =>
  catalogueOf((key) =>
    changes.flatMap(({ table, from, to }) => (table === key && (to ?? inBook(table, from?.name ?? ""))) || []),
  );

/** It is a row that the first catalogue and the book both lack. */
export const isNewRow = ({ table, from, to }: RowChange) => !from && !inBook(table, to!.name);

/** The rows of these names, with those that they are like. */
export const rowsNamed = (catalogue: Catalogue | undefined, names: Partial<Record<TableKey, string[]>>) =>
  catalogueOf((table) => {
    const [rows, wanted] = [rowsIn(catalogue, table), new Set(names[table]?.map(tidy))];
    for (const { name, like } of rows) if (like && wanted.has(tidy(name))) wanted.add(tidy(like));
    return rows.filter(({ name }) => wanted.has(tidy(name)));
  });
