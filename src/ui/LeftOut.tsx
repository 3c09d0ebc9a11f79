import { useCallback, useMemo } from "react";
import { attempt } from "../lib/attempt";
import { counted } from "../lib/text/words";
import { Question } from "../workbook/edits/change";
import type { Book } from "../workbook/model/book";
import { MissingGameError } from "../workbook/model/identity";
import type { OnBadCell } from "../workbook/model/readCells";
import { Message, Problem } from "./Message";
import { useWanted } from "./missingGame";
import { useRead, useWorkbook } from "./workbook";

const MOST_SHOWN = 5;

/** For a reading whose invalid cells are shown by a `LeftOut` beside it. */
export const SHOWN_BESIDE: OnBadCell = () => undefined;

/** As `useRead`, but a row with an invalid cell is left out, and `leftOut` says so. */
export function useRoster<T>(read: (book: Book, onBadCell: OnBadCell) => T) {
  const lenient = useCallback((book: Book) => read(book, SHOWN_BESIDE), [read]);
  return { ...useRead(lenient), leftOut: <LeftOut by={read} /> };
}

type Reading = (book: Book, onBadCell: OnBadCell) => unknown;

function leftOutBy(read: Reading, book: Book) {
  const faults: Error[] = [];
  return { faults, ...attempt(() => read(book, (fault) => faults.push(fault))) };
}

/** What to ask before a game starts without some of its rows. Nothing if it has them all, or cannot start anyway. */
export function questionAboutLeftOut(read: Reading, book: Book, noun: string): Question | undefined {
  const { faults, error } = leftOutBy(read, book);
  if (error || faults.length === 0) return undefined;
  const them = faults.length > 1 ? "them" : "it";
  return {
    message: `${counted(faults.length, "row")} will be left out of the whole ${noun}. Cancel to fix ${them} first.`,
    points: faults.slice(0, MOST_SHOWN).map(({ message }) => message),
    yes: `Start without ${them}`,
  };
}

/** The rows that a reading leaves out, each with a link to its invalid cell. */
export function LeftOut({ by }: { by: Reading }) {
  const { book } = useWorkbook();
  const { faults, error } = useMemo(() => leftOutBy(by, book), [book, by]);
  useWanted(error instanceof MissingGameError ? error : undefined);
  if (faults.length === 0) return null;
  return (
    <>
      <Message intent="warning">
        For the referee: {counted(faults.length, "row is", "rows are")} left out until fixed.
        {faults.length > MOST_SHOWN && ` Here are the first ${MOST_SHOWN}.`}
      </Message>
      {faults.slice(0, MOST_SHOWN).map((error) => (
        <Problem key={error.message} error={error} />
      ))}
    </>
  );
}
