import { Action, type Work } from "../../../ui/Action";
import type { Change } from "../../../workbook/edits/change";
import type { Book } from "../../../workbook/model/book";

const fetchTables = async () => ({
  ...(await import(/* webpackChunkName: "tables" */ "../../optimiser/sheets/variantTables")),
  ...(await import(/* webpackChunkName: "tables" */ "../sheets/comparisonSheet")),
});

interface Props {
  table(tables: Awaited<ReturnType<typeof fetchTables>>, book: Book): Change & { sheet: string };
  /** What the pane's own table or chart is drawn from. */
  basis: unknown;
}

/** Makes a live table of what the pane is showing. */
export function PutOnSheet({ table, basis }: Props) {
  const put: Work = async ({ write }) => {
    const tables = await fetchTables();
    return `It is on the new sheet ${(await write((book) => table(tables, book))).change.sheet}.`;
  };
  return (
    <Action work={put} basis={basis}>
      Put on a sheet
    </Action>
  );
}
