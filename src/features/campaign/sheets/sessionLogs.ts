import { attempt } from "../../../lib/attempt";
import { logsIn, readRows } from "../../../workbook/logs/logSheet";
import { type Book } from "../../../workbook/model/book";
import { type ExportedLog } from "../rules/sessionLog";

/** Every log that is intact, and what is wrong with any other. */
export function readLogsToExport(book: Book): { logs: ExportedLog[]; faults: Error[] } {
  const read = logsIn(book).map(([name]) =>
    attempt(() => {
      const { sheet, rows } = readRows(book, name);
      return { name, title: sheet.name, entries: rows.map(({ entry }) => entry) };
    }),
  );
  return { logs: read.flatMap(({ value }) => value ?? []), faults: read.flatMap(({ error }) => error ?? []) };
}
