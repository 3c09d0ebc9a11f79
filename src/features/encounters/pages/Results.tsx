/** Each task's result, in words to read aloud, with a button to apply it to the journal. */
import { useMemo } from "react";
import type { Setup } from "../../../lib/dice/game";
import { Fold } from "../../../ui/Section";
import { useRead } from "../../../ui/workbook";
import type { Log } from "../../../workbook/logs/log";
import { Apply, TakenBack } from "../../campaign/pages/Apply";
import { isFrom, sourceAt } from "../../campaign/rules/applied";
import { changesInWords } from "../../campaign/rules/conditionInWords";
import type { CampaignEvent } from "../../campaign/rules/events";
import { rowsForEvents } from "../../campaign/sheets/campaignEdits";
import { readJournal } from "../../campaign/sheets/journalRows";
import type { Voyage } from "../rules/game";

const MOST_SHOWN = 10;

export function ApplyEvents({ of, ...props }: { of: CampaignEvent[]; source: string; title: string }) {
  return <Apply {...props} rows={(book, today) => rowsForEvents(book, of, today)} />;
}

function Result({ source, title, events }: Voyage["results"][number] & { source: string }) {
  return (
    <div className="card">
      <h2>{title}</h2>
      {events.map((each, index) => (
        <p key={index}>
          {each.event}
          {changesInWords(each) && (
            <small>
              {each.who}: {changesInWords(each)}
            </small>
          )}
        </p>
      ))}
      <ApplyEvents source={source} title={title} of={events} />
    </div>
  );
}

export function Results({ log }: { log: Log<Setup, Voyage> }) {
  const { value: journal = [] } = useRead(readJournal);
  const { entries, state, ask } = log.session;
  const results = useMemo(
    () =>
      state.results
        .slice(-MOST_SHOWN)
        .map((each) => ({
          ...each,
          source: sourceAt(
            log,
            entries.findLastIndex(({ turn }) => turn === each.turn),
          ),
        }))
        .reverse(),
    [log, entries, state],
  );
  const latest = ask?.type === "order" ? results[0] : undefined;
  const waiting = results.filter((each) => each !== latest && !journal.some((row) => isFrom(row, each.source)));
  return (
    <>
      <TakenBack log={log} />
      {latest && <Result key={latest.source} {...latest} />}
      {waiting.length > 0 && (
        <Fold title={`Earlier, and not applied (${waiting.length})`}>
          {waiting.map((each) => (
            <Result key={each.source} {...each} />
          ))}
        </Fold>
      )}
    </>
  );
}
