/** A Table as it reaches a function: a row of `HouseRules` for each column, which holds that column's cells as one text. */
import { fill, InputError, tidy, type Field } from "../../lib/fields/kinds";
import { mapValues } from "../../lib/records";

export const BETWEEN_CELLS = "¦";
/** In place of a column that could not be joined. An error in the range would stop every call. */
export const NOT_JOINED = "#";
/** `Makes[Base]` */
export const JOINED_KEY = /^(\w+)\[(.+)\]$/;

/** By heading. */
export type JoinedTable = Record<string, unknown>;

/** The sheet's own verdict on each row. It sees what joined text cannot show, such as a number stored as text. */
export const VERDICT = "To correct";

export interface JoinedRows<Row> {
  rows: Row[];
  /** What is wrong with each other row, by its name in lower case. */
  faults: Map<string, string>;
}

/** `fields` are by key, and a column is headed with its field's label. A row with no name is skipped. */
export function readJoined<Row extends { name: string }>(
  table: string,
  columns: JoinedTable,
  fields: Record<string, Field>,
): JoinedRows<Row> {
  const cellsUnder = (heading: string) => {
    if (columns[heading] !== NOT_JOINED) return String(columns[heading] ?? "").split(BETWEEN_CELLS);
    throw new InputError(`${table}[${heading}] is missing, holds an error, or has too much text for a cell.`);
  };
  const names = cellsUnder("Name");
  const columnOf = (heading: string) => {
    const cells = heading in columns ? cellsUnder(heading) : names.map(() => "");
    if (cells.length === names.length) return cells;
    throw new InputError(`A cell of the table ${table} holds ${BETWEEN_CELLS}, which functions cannot read.`);
  };
  const cells = mapValues(fields, ({ label }) => columnOf(label));
  const verdicts = columnOf(VERDICT);
  const found: JoinedRows<Row> = { rows: [], faults: new Map() };
  names.forEach((name, at) => {
    const typed = (key: string) => {
      const cell = cells[key]![at]!.trim();
      // Excel writes a number with the user's decimal mark.
      return fields[key]!.kind.type === "number" ? cell.replace(/[,٫]/, ".") : cell;
    };
    try {
      if (!name.trim()) return;
      const row = fill(fields, typed, (key) => fields[key]!.label);
      if (verdicts[at]) throw new InputError(`Correct ${verdicts[at]}.`);
      found.rows.push(row as object as Row);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      found.faults.set(tidy(name), error.message);
    }
  });
  return found;
}
