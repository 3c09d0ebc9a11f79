/** Each task's result, in words to read aloud, with a button to apply it to the journal. */
import { useMemo } from "react";
import type { Setup } from "../../../lib/dice/game";
import { listOf } from "../../../lib/text/words";
import { Fold } from "../../../ui/Section";
import { useRead } from "../../../ui/workbook";
import type { Log } from "../../../workbook/logs/log";
import { Apply, TakenBack } from "../../campaign/pages/Apply";
import { isFrom, sourceAt } from "../../campaign/rules/applied";
import { changesInWords } from "../../campaign/rules/conditionInWords";
import type { CampaignEvent } from "../../campaign/rules/events";
import { NO_CAMPAIGN, readCampaign } from "../../campaign/sheets/campaign";
import { Joining, rowsForEvents, strangersTo } from "../../campaign/sheets/campaignEdits";
import { readJournal } from "../../campaign/sheets/journalRows";
import type { Voyage } from "../rules/game";

const MOST_SHOWN = 10;

/** `joining` are the ships in the form that are not yet in the campaign. */
export function ApplyEvents({
  of,
  joining,
  ...props
}: {
  of: CampaignEvent[];
  source: string;
  title: string;
  joining: Joining[];
}) {
  const strangers = strangersTo(useRead(readCampaign).value ?? NO_CAMPAIGN, of, joining);
  const question = {
    message: `The campaign has nobody called ${listOf(strangers, "or")}, so that part would be recorded in words alone. If that is an earlier name, type it under Names so far on the Campaign sheet.`,
    yes: "Apply anyway",
  };
  return (
    <Apply
      {...props}
      rows={(book, today) => rowsForEvents(book, of, today, joining).additions}
      edits={(book, today) => rowsForEvents(book, of, today, joining).edits}
      question={strangers.length > 0 ? question : undefined}
    />
  );
}

function Result({
  source,
  title,
  events,
  joining,
}: Voyage["results"][number] & { source: string; joining: Joining[] }) {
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
      <ApplyEvents source={source} title={title} of={events} joining={joining} />
    </div>
  );
}

export function Results({ log, joining }: { log: Log<Setup, Voyage>; joining: Joining[] }) {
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
      {latest && <Result key={latest.source} {...latest} joining={joining} />}
      {waiting.length > 0 && (
        <Fold title={`Earlier, and not applied (${waiting.length})`}>
          {waiting.map((each) => (
            <Result key={each.source} {...each} joining={joining} />
          ))}
        </Fold>
      )}
    </>
  );
}
