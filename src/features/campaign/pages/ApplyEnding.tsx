import type { Log } from "../../../workbook/logs/log";
import { sourceAt } from "../rules/applied";
import { JOURNAL } from "../sheets/journalTable";
import { Apply, TakenBack } from "./Apply";

interface Props {
  log: Log;
  game: string;
  /** In the log's words. Missing while the battle goes on. */
  ending?: string;
  /** The survivors' condition. */
  more?: string;
}

/** For a battle that leaves only its story in the journal. */
export function ApplyEnding({ log, game, ending, more = "" }: Props) {
  const { entries } = log.session;
  const endStep = entries.findIndex(({ outcome }) => ending && outcome.includes(ending));
  const row = { kind: "Result", event: `${log.sheet}: ${ending} ${more}`.trim(), game };
  return (
    <>
      <TakenBack log={log} />
      {ending && (
        <Apply
          source={sourceAt(log, endStep < 0 ? entries.length - 1 : endStep)}
          title={`the end of ${log.sheet}`}
          rows={() => [[JOURNAL, [row]]]}
        />
      )}
    </>
  );
}
