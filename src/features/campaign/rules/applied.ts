/** Which of a log's results the journal has, so that each is applied once. */
import type { Entry } from "../../../lib/dice/session";
import { checksumOf } from "../../../lib/maths/checksum";
import type { JournalRow } from "./journal";

interface Logged {
  name: string;
  session: { entries: Entry[] };
}

/** It depends on the seed and on every answer so far, so the same step with other dice is another result. */
export function checkTo({ session }: Pick<Logged, "session">, step: number): string {
  return checksumOf(session.entries.slice(0, step + 1).map(({ dice, move }) => `${dice} ${move}`));
}

/** Names the result that a log reached at this step. */
export const sourceAt = (log: Logged, step: number) => `${log.name}, step ${step}, ${checkTo(log, step)}`;

export function partsOf({ source = "" }: Pick<JournalRow, "source">) {
  const [, name, step, check] = /^(\w+), step (\d+), (\w+)$/.exec(source) ?? [];
  return { name, step: Number(step), check };
}

/** A log that is taken from another workbook may have a new number, so its name does not count. */
export const isFrom = (row: JournalRow, source: string) =>
  (partsOf(row).check ?? row.source) === (partsOf({ source }).check ?? source);

/** The rows that were applied from this log, at steps that it still has and at those that were taken back. */
export function appliedFrom<Row extends JournalRow>(journal: Row[], log: Logged) {
  const rows = journal.map((row) => ({ row, ...partsOf(row) })).filter(({ name }) => name === log.name);
  const stands = ({ step, check }: (typeof rows)[number]) =>
    step < log.session.entries.length && checkTo(log, step) === check;
  return {
    standing: rows.filter(stands).map(({ row, step }) => ({ ...row, step })),
    takenBack: rows.filter((each) => !stands(each)).map(({ row }) => row),
  };
}
