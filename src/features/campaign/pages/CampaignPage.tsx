import type { ReactNode } from "react";
import { shownDate } from "../../../lib/dates/dates";
import { useLastGood } from "../../../ui/Result";
import { Section } from "../../../ui/Section";
import { TableLink } from "../../../ui/TableLink";
import { useRead } from "../../../ui/workbook";
import type { Book } from "../../../workbook/model/book";
import { checkUpgraded, hasTemplate, NoTemplateError } from "../../../workbook/model/identity";
import { type Dated } from "../rules/journal";
import { readJournal, type AsTimePasses } from "../sheets/journalRows";
import { JOURNAL } from "../sheets/journalTable";
import { RowLink } from "./Apply";
import { CampaignShips } from "./CampaignShips";
import { JournalFault } from "./JournalFault";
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
        .map(({ row, day, whose, event, secret }) => (
          <div key={row} className="entry">
            <small>
              {[shownDate(day), whose, secret && "secret"].filter(Boolean).join(" · ")} · <RowLink row={row} />
            </small>
            {event}
          </div>
        ))}
    </>
  );
}

/** `others` is what the other games do as time passes, and `children` are their own sections. */
export function CampaignPage({ others, children }: { others: AsTimePasses[]; children?: ReactNode }) {
  const read = useRead(readIfKept);
  // A mistyped cell must not lose the ship that was chosen.
  const journal = useLastGood(read);
  return (
    <>
      {read.error && <JournalFault error={read.error} />}
      {journal && (
        <div hidden={!!read.error}>
          <CampaignShips others={others} />
          {children}
          <Section title="The latest rows" open>
            <Latest journal={journal} />
          </Section>
          <Section title="Session log">
            <ExportSessionLog journal={journal} />
          </Section>
        </div>
      )}
    </>
  );
}
