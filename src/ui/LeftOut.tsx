import { useCallback, useMemo } from "react";
import { attempt } from "../lib/attempt";
import { counted } from "../lib/text/words";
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

/** The rows that a reading leaves out, each with a link to its invalid cell. */
export function LeftOut({ by }: { by(book: Book, onBadCell: OnBadCell): unknown }) {
  const { book } = useWorkbook();
  const { faults, error } = useMemo(() => {
    const faults: Error[] = [];
    return { faults, ...attempt(() => by(book, (fault) => faults.push(fault))) };
  }, [book, by]);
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
