import { Action, type Work } from "../../../ui/Action";
import type { Change } from "../../../workbook/edits/change";
import type { Book } from "../../../workbook/model/book";

interface Props<Tables> {
  /** Fetches the code that makes the table, which is large. */
  load(): Promise<Tables>;
  table(tables: Tables, book: Book): Change & { sheet: string };
  /** What the pane's own table or chart is drawn from. */
  basis: unknown;
}

/** Makes a live table of what the pane is showing. */
export function PutOnSheet<Tables>({ load, table, basis }: Props<Tables>) {
  const put: Work = async ({ write }) => {
    const tables = await load();
    return `The table is on the new sheet ${(await write((book) => table(tables, book))).change.sheet}.`;
  };
  return (
    <Action work={put} basis={basis}>
      Put on a sheet
    </Action>
  );
}
