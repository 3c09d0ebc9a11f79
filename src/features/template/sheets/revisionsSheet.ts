/** The sheet of saved revisions, which is added with a workbook's first. */
import { NAME, NOT_NEGATIVE, TEXT, type Filled } from "../../../lib/fields/kinds";
import { listsSheet } from "../../../workbook/layout/lists";
import { formatFor } from "../../../workbook/layout/styles";
import { list } from "../../../workbook/lists/definition";

export const REVISIONS = list({
  name: "Revisions",
  formerName: "RevisionTable",
  title: "Revisions",
  about:
    "Each row is a saved ship, with the house rules of that day. In the pane, Design > Changes compares with one or goes back to it. Rename, sort and delete them as you like.",
  fields: {
    ship: { label: "Ship", kind: NAME, optional: true },
    kept: { label: "Kept", kind: TEXT, optional: true },
    name: { label: "Revision", kind: NAME, optional: true },
    price: { label: "Price then", kind: NOT_NEGATIVE, optional: true, unit: "£" },
    design: { label: "Design file", kind: TEXT },
  },
  styles: { price: { format: formatFor("£") } },
  examples: [],
  rows: 1,
});

export type RevisionRow = Filled<typeof REVISIONS.fields>;

/** The design file is long, so its column has no width here and is not printed. */
export const revisionsSheet = (rows: Partial<RevisionRow>[]) =>
  listsSheet(
    "Revisions",
    "Revisions",
    "Forgotten Futures",
    [26, 18, 34, 14],
    [{ ...REVISIONS, examples: rows, rows: Math.max(1, rows.length) }],
  );
