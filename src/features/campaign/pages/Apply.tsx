/** Putting a result in the journal: once, and with Undo. */
import { useMemo } from "react";
import { DATE, dayOf, isoDate, shownDate, type Day } from "../../../lib/dates/dates";
import { counted } from "../../../lib/text/words";
import { useAction, Work } from "../../../ui/Action";
import { useForm } from "../../../ui/Form";
import { CellLink, Message, Problem } from "../../../ui/Message";
import { useRead, useWorkbook } from "../../../ui/workbook";
import { Edit, Question } from "../../../workbook/edits/change";
import { ListInBook } from "../../../workbook/lists/listInBook";
import type { Log } from "../../../workbook/logs/log";
import type { Book } from "../../../workbook/model/book";
import { appliedFrom, isFrom } from "../rules/applied";
import { lastDay, type Dated } from "../rules/journal";
import { Addition, addRows, clearRows } from "../sheets/journalEdits";
import { dayToApply, readJournal } from "../sheets/journalRows";
import { JOURNAL } from "../sheets/journalTable";

const FIRST_DATE = { date: { label: "The campaign's date, for its first row", kind: DATE } } as const;

/** The campaign's date. While the journal is empty, `view` asks for it. */
export function useToday() {
  const { value: journal, error } = useRead(readJournal);
  const { value, view } = useForm(FIRST_DATE);
  const isBegun = !!journal?.length;
  const today = isBegun ? lastDay(journal) : value && dayOf(value.date);
  return { journal, today, view: error ? <Problem error={error} /> : !isBegun && view };
}

export function RowLink({ row }: { row: number }) {
  const spot = new ListInBook(useWorkbook().book, JOURNAL).spotOf(row);
  return <CellLink spot={spot}>{`row ${row + 1}`}</CellLink>;
}

export const Applied = ({ row: { day, row } }: { row: Dated }) => (
  <p className="aside" role="status">
    Applied on {shownDate(day)}: <RowLink row={row} /> of the journal.
  </p>
);

interface Props {
  /** Identifies this result. Its rows are marked with it. */
  source: string;
  /** Completes "Undo applying ...". */
  title: string;
  /** A row that is given no date takes `today`. */
  rows(book: Book, today: Day): Addition[];
  /** What else goes with them. */
  edits?(book: Book, today: Day): Edit[];
  /** Asked first. */
  question?: Question;
}

export function Apply({ source, title, rows, edits, question }: Props) {
  const { journal = [], today, view } = useToday();
  const { button, outcome } = useAction(source);
  const applied = journal.find((row) => isFrom(row, source));
  if (applied) return <Applied row={applied} />;

  function additions(book: Book): Addition[] {
    const day = dayToApply(readJournal(book), source, today);
    const marked = (row: object) => ({ date: isoDate(day), ...row, source });
    return rows(book, day).map(([list, own]) => [list, list.name === JOURNAL.name ? own.map(marked) : own]);
  }
  const apply: Work = async ({ write, ask }) => {
    if (question) await ask(question);
    await addRows(write, `applying ${title}`, additions, (book) => edits?.(book, today ?? 0) ?? []);
  };

  return (
    <>
      {view}
      <div className="buttons">
        {button("Apply", apply, {
          appearance: "primary",
          "aria-label": `Apply ${title}`,
        })}
      </div>
      {outcome}
    </>
  );
}

const NONE: Dated[] = [];

/** Says so if the journal has rows from steps that the log no longer has. */
export function TakenBack({ log }: { log: Log }) {
  const { value: journal = NONE } = useRead(readJournal);
  const { button, outcome } = useAction();
  const { takenBack } = useMemo(() => appliedFrom(journal, log), [journal, log]);
  const [first] = takenBack;
  if (!first) return outcome;
  const rows = takenBack.map(({ row }) => row);
  return (
    <Message intent="warning">
      The journal still has {counted(rows.length, "row")} from steps that were taken back, beginning at{" "}
      <RowLink row={first.row} />.
      <div className="buttons">
        {button(
          rows.length > 1 ? "Remove these rows" : "Remove this row",
          async ({ write }) => void (await write((book) => clearRows(book, rows))),
        )}
      </div>
      {outcome}
    </Message>
  );
}
