/** A stored result remembers what it was calculated from, and knows when that has changed. */
import { useState, type ReactNode } from "react";
import type { Attempt } from "../lib/attempt";
import { Message } from "./Message";

export interface Result<T> {
  value?: T;
  isStale: boolean;
  /** Without `from`, it was calculated from the basis at this render. */
  keep(value: T | undefined, from?: unknown): void;
}

/** `basis` is plain data: everything, in the workbook or in a form, that the result depends on. */
export function useResult<T>(basis: unknown): Result<T> {
  const [kept, setKept] = useState<{ value?: T; from?: string }>({});
  return {
    value: kept.value,
    isStale: kept.value !== undefined && kept.from !== JSON.stringify(basis),
    keep: (value, from = basis) => setKept({ value, from: JSON.stringify(from) }),
  };
}

interface Props {
  of: { isStale: boolean };
  /** What has changed, and what to press. */
  otherwise: string;
  /** Shown only while it is true. */
  verdict?: ReactNode;
  children: ReactNode;
}

/** A result that is out of date says so, and stays as it was last drawn, with its buttons off. */
export function Fresh({ of: { isStale }, otherwise, verdict, children }: Props) {
  const drawn = useLastGood({ value: isStale ? undefined : children });

  return (
    <>
      {isStale && (
        <Message intent="warning">
          <strong>Out of date.</strong> {otherwise}
        </Message>
      )}
      <fieldset className={isStale ? "result stale" : "result"} disabled={isStale} role="presentation">
        {!isStale && verdict}
        {drawn ?? children}
      </fieldset>
    </>
  );
}

/** The last value that could be read. A view drawn from it, and hidden, keeps its forms through a bad input. */
export function useLastGood<T>({ value }: Attempt<T>): T | undefined {
  const [last, setLast] = useState(value);
  if (value !== undefined && value !== last) setLast(value);
  return value ?? last;
}
