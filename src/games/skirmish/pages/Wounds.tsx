/** Carrying a fight's wounds to the journal, and so to the next fight. */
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
  const { source, rows, isHeld } = useMemo(
    () => ({
      source: sourceOfWounds(log),
      rows: journal ? unappliedWounds(journal, log) : [],
      isHeld: !!journal && hasStaleRows(journal, log),
    }),
    [journal, log],
  );
  return (
    <>
      {(source || isHeld) && <h2 className="minor">Wounds that last</h2>}
      <TakenBack log={log} />
      {rows.length > 0 && <p>Not yet in the journal: {describeWounds(rows)}.</p>}
      {isHeld && rows.length > 0 && (
        <p className="aside">
          So that no wound counts twice, Apply waits until those rows are out, or have nothing under Applied from.
        </p>
      )}
      {source && !isHeld && (
        <Apply
          source={source}
          title={`the wounds of ${log.sheet}`}
          rows={(book) => [[JOURNAL, woundsToApply(book, log.name, source)]]}
        />
      )}
    </>
  );
}

/** What the journal has wrong about a fight, if its log can be read. */
function amissIn(book: Book, name: string): string[] {
  const { value: amiss } = attempt(() => {
    const [journal, log] = [readJournal(book), readLog(book, FIGHT, name)];
    const rows = unappliedWounds(journal, log);
    if (hasStaleRows(journal, log)) return `${log.sheet}: the journal has wounds that were taken back.`;
    return rows.length > 0 && `${log.sheet}: ${describeWounds(rows)}, not yet applied.`;
  });
  return amiss ? [amiss] : [];
}

/** The same play, which asks before it starts a fight without the wounds of the last, or of the one in view. */
export const askingAboutWounds = (play: Play<FightSetup, Fight>, book: Book): typeof play => ({
  ...play,
  start:
    (...given) =>
    async (hands) => {
      const names = new Set([logNames(book, FIGHT)[0], play.log?.name]);
      const points = [...names].flatMap((name) => (name ? amissIn(book, name) : []));
      if (points.length > 0)
        await hands.ask({
          message: "A new fight takes its wounds from the journal, which is behind. Cancel to put that right first.",
          points,
          yes: "Start anyway",
        });
      return play.start(...given)(hands);
    },
});
