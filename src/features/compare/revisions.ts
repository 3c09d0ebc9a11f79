/** Saved revisions of ships, in a table that is added with a workbook's first revision. */
import { attempt } from "../../lib/attempt";
import { InputError, TEXT } from "../../lib/fields/kinds";
import type { ConstantMap } from "../../lib/rules/constants";
import { CellError, describeSpot, type Change, type Writes } from "../../workbook/edits/change";
import { fittedInto } from "../../workbook/edits/fitting";
import { hasList, ListInBook } from "../../workbook/lists/listInBook";
import { type Spot } from "../../workbook/model/address";
import type { Book } from "../../workbook/model/book";
import { hasTemplate, NoTemplateError } from "../../workbook/model/identity";
import type { Design } from "../ship/rules/design";
import { designFromJson, designToData } from "../ship/rules/designFile";
import { shipName } from "../ship/rules/record";
import { shipResult } from "../ship/rules/result";
import { REVISIONS, revisionsSheet, type RevisionRow } from "../template/sheets/revisionsSheet";
import { filledSheet, namesOn } from "../template/template";

export interface Revision extends Omit<RevisionRow, "design"> {
  design: Design;
  /** The same in every copy that has it, even if it is renamed. */
  id: string;
  spot: Spot;
}

/** The newest first. */
export function readRevisions(book: Book, constants: ConstantMap): { revisions: Revision[]; faults: Error[] } {
  const table = hasList(book, REVISIONS) ? new ListInBook(book, REVISIONS) : undefined;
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

function revisionWrites(book: Book, rows: Partial<RevisionRow>[]): Writes {
  if (hasList(book, REVISIONS)) return new ListInBook(book, REVISIONS).add(rows);
  const plan = revisionsSheet(rows);
  return { add: fittedInto(book, { sheets: [filledSheet(plan, "add-in", {})], names: namesOn(plan) }) };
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
