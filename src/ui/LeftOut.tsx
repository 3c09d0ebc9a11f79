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

/** For a reading whose odd cells a `LeftOut` beside it shows. */
export const SHOWN_BESIDE: OnBadCell = () => undefined;

/** As `useRead`, but a row with an odd cell is left out, and `leftOut` says so. */
export function useRoster<T>(read: (book: Book, mark: OnBadCell) => T) {
  const lenient = useCallback((book: Book) => read(book, SHOWN_BESIDE), [read]);
  return { ...useRead(lenient), leftOut: <LeftOut by={read} /> };
}

/** The rows that a reading leaves out, each with the way to its odd cell. */
export function LeftOut({ by }: { by(book: Book, mark: OnBadCell): unknown }) {
  const { book } = useWorkbook();
  const { odd, error } = useMemo(() => {
    const odd: Error[] = [];
    return { odd, ...attempt(() => by(book, (fault) => odd.push(fault))) };
  }, [book, by]);
  useWanted(error instanceof MissingGameError ? error : undefined);
  if (odd.length === 0) return null;
  return (
    <>
      <Message intent="warning">
        For the referee: {counted(odd.length, "row is", "rows are")} left out until mended.
        {odd.length > MOST_SHOWN && ` Here are the first ${MOST_SHOWN}.`}
      </Message>
      {odd.slice(0, MOST_SHOWN).map((error) => (
        <Problem key={error.message} error={error} />
      ))}
    </>
  );
}
