import { useMemo } from "react";
import { attempt } from "../../../lib/attempt";
import { Day } from "../../../lib/dates/dates";
import { listOf } from "../../../lib/text/words";
import { useRead, useWorkbook } from "../../../ui/workbook";
import type { Log } from "../../../workbook/logs/log";
import { Book } from "../../../workbook/model/book";
import { isFrom, partsOf, sourceAt } from "../rules/applied";
import { Fought } from "../rules/damage";
import { readJournal } from "../sheets/journalRows";
import { afterBattle, lostTrackOf } from "../sheets/vesselEdits";
import { VesselGame } from "../sheets/vessels";
import { Apply, TakenBack } from "./Apply";

/** What the journal's rows from this battle are marked with, if it has any. Play may have gone on since. */
export function useAppliedEnding(log: Log, { game }: VesselGame): string | undefined {
  const { value: journal } = useRead(readJournal);
  return useMemo(
    () =>
      journal?.find((row) => row.game === game && row.source && isFrom(row, sourceAt(log, partsOf(row).step)))?.source,
    [journal, log, game],
  );
}

interface Props {
  log: Log;
  game: VesselGame;
  /** In the log's words. Missing while the battle goes on. */
  ending?: string;
  fought: Fought[];
}

function Ending({ log, game, ending, fought }: Props) {
  const { book } = useWorkbook();
  const source = useAppliedEnding(log, game) ?? sourceAt(log, log.session.entries.length - 1);
  const lost = attempt(() => lostTrackOf(book, game, fought)).value ?? [];
  const question = {
    message: `The damage to ${listOf(lost, "and")} will be told in words only: no ${game.noun} in the workbook is sure to be the one that fought. If you have renamed or changed one, cancel, and put it back while you apply.`,
    yes: "Apply anyway",
  };
  const decide = (now: Book, today: Day) => afterBattle(now, game, `${log.sheet}: ${ending}`, fought, today);
  return (
    <Apply
      source={source}
      title={`the end of ${log.sheet}`}
      rows={(now, today) => decide(now, today).additions}
      edits={(now, today) => decide(now, today).edits}
      question={lost.length > 0 ? question : undefined}
    />
  );
}

/** Puts a battle's end in the journal, with the damage to each vessel. */
export function ApplyEnding(props: Props) {
  return (
    <>
      <TakenBack log={props.log} />
      {props.ending && <Ending {...props} />}
    </>
  );
}
