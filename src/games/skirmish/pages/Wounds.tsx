/** Applies a fight's wounds to the journal, where the next fight reads them. */
import { useMemo } from "react";
import { Apply, TakenBack } from "../../../features/campaign/pages/Apply";
import { readJournal } from "../../../features/campaign/sheets/journalRows";
import { JOURNAL } from "../../../features/campaign/sheets/journalTable";
import { attempt } from "../../../lib/attempt";
import type { Play } from "../../../ui/play/usePlay";
import { useRead } from "../../../ui/workbook";
import { logNames, readLog } from "../../../workbook/logs/log";
import type { Book } from "../../../workbook/model/book";
import { FIGHT, type Fight, type FightSetup } from "../rules/fight";
import { describeWounds, hasStaleRows, sourceOfWounds, unappliedWounds, woundsToApply, type FightLog } from "../wounds";

export function Wounds({ log }: { log: FightLog }) {
  const { value: journal } = useRead(readJournal);
  const { source, rows, isBlocked } = useMemo(
    () => ({
      source: sourceOfWounds(log),
      rows: journal ? unappliedWounds(journal, log) : [],
      isBlocked: !!journal && hasStaleRows(journal, log),
    }),
    [journal, log],
  );
  return (
    <>
      {(source || isBlocked) && <h2 className="minor">Lasting wounds</h2>}
      <TakenBack log={log} />
      {rows.length > 0 && <p>Not yet in the journal: {describeWounds(rows)}.</p>}
      {isBlocked && rows.length > 0 && (
        <p className="aside">
          Before you can apply, remove those rows or clear their Applied from cells, so that no wound counts twice.
        </p>
      )}
      {source && !isBlocked && (
        <Apply
          source={source}
          title={`the wounds of ${log.sheet}`}
          rows={(book) => [[JOURNAL, woundsToApply(book, log.name, source)]]}
        />
      )}
    </>
  );
}

/** How the journal differs from a fight's log, if the log can be read. */
function mismatchesIn(book: Book, name: string): string[] {
  const { value: mismatch } = attempt(() => {
    const [journal, log] = [readJournal(book), readLog(book, FIGHT, name)];
    const rows = unappliedWounds(journal, log);
    if (hasStaleRows(journal, log)) return `${log.sheet}: the journal has wounds that were taken back.`;
    return rows.length > 0 && `${log.sheet}: ${describeWounds(rows)}, not yet applied.`;
  });
  return mismatch ? [mismatch] : [];
}

/** Wraps `play` to ask before starting a fight if the journal lacks the wounds of the last fight or the one shown. */
export const askingAboutWounds = (play: Play<FightSetup, Fight>, book: Book): typeof play => ({
  ...play,
  start:
    (...given) =>
    async (context) => {
      const names = new Set([logNames(book, FIGHT)[0], play.log?.name]);
      const points = [...names].flatMap((name) => (name ? mismatchesIn(book, name) : []));
      if (points.length > 0)
        await context.ask({
          message: "A new fight takes its wounds from the journal, which is out of date. Cancel to update it first.",
          points,
          yes: "Start anyway",
        });
      return play.start(...given)(context);
    },
});
