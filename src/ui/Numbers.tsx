/** Ways of showing numbers: large, in a list, in a table, and as working. */
import type { ReactNode } from "react";
import type { Step } from "../lib/rules/working";
import { inUnit } from "../lib/text/units";
import { Fold } from "./Section";

export type Pair = readonly [label: string, value: ReactNode];

export function Headlines({ of }: { of: Pair[] }) {
  return (
    <dl className="headlines">
      {of.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The first column names its row; the others are numbers. */
export function NumberTable({
  head,
  rows,
  words,
}: {
  head?: string[];
  rows: (readonly ReactNode[])[];
  words?: boolean;
}) {
  return (
    <table className={words ? "words" : undefined}>
      {head && (
        <thead>
          <tr>
            {head.map((heading, column) => (
              <th key={column} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map(([first, ...rest], row) => (
          <tr key={row}>
            <th scope="row">{first}</th>
            {rest.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** How an answer was reached, for every helper. */
export function Working({ steps, open }: { steps: Step[]; open?: boolean }) {
  const rows = steps.map(({ label, value, unit, source }, index) => [
    <>
      {label}
      {source !== steps[index - 1]?.source && <small>{source}</small>}
    </>,
    inUnit(value, unit),
  ]);
  return (
    <Fold title="How this is calculated" open={open}>
      <NumberTable rows={rows} />
    </Fold>
  );
}
