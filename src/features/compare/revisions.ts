/** Saved revisions of ships, in a table that is added with a workbook's first revision. */
import { attempt } from "../../lib/attempt";
import { InputError, NAME, NOT_NEGATIVE, TEXT, type Filled } from "../../lib/fields/kinds";
import type { ConstantMap } from "../../lib/rules/constants";
import { CellError, describeSpot, type Change, type Writes } from "../../workbook/edits/change";
import { fittedInto } from "../../workbook/edits/fitting";
import { layOutList } from "../../workbook/layout/lists";
import { Planner } from "../../workbook/layout/planner";
import { list } from "../../workbook/lists/definition";
import { ListInBook } from "../../workbook/lists/listInBook";
import { absolute, qualified, type Spot } from "../../workbook/model/address";
import type { Book } from "../../workbook/model/book";
import { hasTemplate, NoTemplateError } from "../../workbook/model/identity";
import { Names } from "../../workbook/model/names";
import type { Design } from "../ship/rules/design";
import { designFromJson, designToData } from "../ship/rules/designFile";
import { shipName } from "../ship/rules/record";
import { shipResult } from "../ship/rules/result";

export const REVISIONS = list({
  name: "RevisionTable",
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
  examples: [],
  rows: 1,
  sortable: true,
  printedTo: "price",
});

type Row = Filled<typeof REVISIONS.fields>;

export interface Revision extends Omit<Row, "design"> {
  design: Design;
  /** The same in every copy that has it, even if it is renamed. */
  id: string;
  spot: Spot;
}

const hasRevisions = (book: Book) => !!new Names(book).target(REVISIONS.name);

/** The newest first. */
export function readRevisions(book: Book, constants: ConstantMap): { revisions: Revision[]; faults: Error[] } {
  const table = hasRevisions(book) ? new ListInBook(book, REVISIONS) : undefined;
  const read = (table?.filledRows ?? []).toReversed().map((row) =>
    attempt((): Revision => {
      const [record, spot] = [table!.read(row), table!.spotOf(row, "design")];
      const { value: design, error } = attempt(() => designFromJson(record.design, constants));
      if (error) throw new CellError(`The revision in ${describeSpot(spot)} cannot be read. ${error.message}`, spot);
      return { ...record, design, id: `${record.kept} ${record.design}`, spot: table!.spotOf(row) };
    }),
  );
  return {
    revisions: read.flatMap(({ value }) => value ?? []).sort((a, b) => (b.kept ?? "").localeCompare(a.kept ?? "")),
    faults: read.flatMap(({ error }) => error ?? []),
  };
}

function revisionWrites(book: Book, rows: Partial<Row>[]): Writes {
  if (hasRevisions(book)) return new ListInBook(book, REVISIONS).add(rows);
  const sheet = new Planner("Revisions", [26, 18, 34, 14, 60]);
  sheet.title("A:B", "Revisions", "C:D", "Forgotten Futures");
  layOutList(sheet, { ...REVISIONS, examples: rows, rows: rows.length }, "D");
  sheet.printTo("D");
  const { ranges, lists: _, ...plan } = sheet.plan;
  const names = [{ name: REVISIONS.name, refersTo: qualified(plan.name, absolute(ranges[REVISIONS.name] ?? "")) }];
  return { add: fittedInto(book, { sheets: [plan], names }) };
}

export const BEFORE_GOING_BACK = "Before going back to";

/** An automatic revision is only a backup. It was never sent to anyone, so it is never a starting copy. */
export const isAutomatic = ({ name = "" }: Pick<Revision, "name">) => name.startsWith(BEFORE_GOING_BACK);

/** Keeps each design under its name. `kept` is the date and time, as 1909-09-24 13:30. */
export function keepRevisions(book: Book, revisions: [design: Design, name: string][], kept: string): Writes {
  if (!hasTemplate(book)) throw new NoTemplateError();
  const rows = revisions.map(([design, name]) => {
    const file = JSON.stringify(designToData(design));
    if (TEXT.read(file) === undefined)
      throw new InputError(
        `With its notes, ${shipName(design)} is too long to save in a revision's one cell. Shorten the notes.`,
      );
    return { ship: shipName(design), kept, name, price: Math.round(shipResult(design).totalCost), design: file };
  });
  return rows.length > 0 ? revisionWrites(book, rows) : {};
}

export const keepRevision = (book: Book, design: Design, name: string, kept: string): Change => ({
  title: `saving a revision of ${shipName(design)}`,
  ...keepRevisions(book, [[design, name]], kept),
});
