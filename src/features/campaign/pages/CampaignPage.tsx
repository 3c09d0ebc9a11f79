import { shownDate } from "../../../lib/dates/dates";
import { Message, Problem } from "../../../ui/Message";
import { Section } from "../../../ui/Section";
import { TableLink } from "../../../ui/TableLink";
import { useRead } from "../../../ui/workbook";
import type { Book } from "../../../workbook/model/book";
import { checkUpgraded, hasTemplate, NoTemplateError } from "../../../workbook/model/identity";
import { overhealed, type Dated } from "../rules/journal";
import { readJournal, type AsTimePasses } from "../sheets/journalRows";
import { JOURNAL } from "../sheets/journalTable";
import { RowLink } from "./Apply";
import { CampaignShips } from "./CampaignShips";
import { ExportSessionLog } from "./SessionLog";

const MOST_SHOWN = 5;

function readIfKept(book: Book) {
  if (!hasTemplate(book)) throw new NoTemplateError();
  checkUpgraded(book);
  return readJournal(book);
}

function Latest({ journal }: { journal: Dated[] }) {
  return (
    <>
      <p className="aside">
        All that has happened is in <TableLink name={JOURNAL.name}>the journal</TableLink>, where you can add, correct
        or delete a row.
      </p>
      {journal
        .slice(-MOST_SHOWN)
        .reverse()
        .map(({ row, day, who, event }) => (
          <div key={row} className="entry">
            <small>
              {[shownDate(day), who].filter(Boolean).join(" · ")} · <RowLink row={row} />
            </small>
            {event}
          </div>
        ))}
    </>
  );
}

/** `others` is what the other games do as time passes. */
export function CampaignPage({ others }: { others: AsTimePasses[] }) {
  const { value: journal, error } = useRead(readIfKept);
  if (error) return <Problem error={error} />;
  const spare = overhealed(journal);
  return (
    <>
      {spare && (
        <Message intent="warning">
          The journal heals more wounds than {spare.who} has taken, so the next wound would not count. Correct or delete{" "}
          <RowLink row={spare.row} />.
        </Message>
      )}
      <CampaignShips others={others} />
      <Section title="The latest rows" open>
        <Latest journal={journal} />
      </Section>
      <Section title="Export session log">
        <ExportSessionLog journal={journal} />
      </Section>
    </>
  );
}
