import { Link } from "@fluentui/react-components";
import { lastDay, totalOf } from "../../../features/campaign/rules/journal";
import { readJournal } from "../../../features/campaign/sheets/journalRows";
import { shownDate } from "../../../lib/dates/dates";
import { sum } from "../../../lib/maths/numbers";
import { pounds } from "../../../lib/text/words";
import { NumberTable } from "../../../ui/Numbers";
import { TableLink } from "../../../ui/TableLink";
import { useRead } from "../../../ui/workbook";
import { royaltiesOf, type Ledger } from "../sheets/ledger";
import { receiptsOf, ROYALTIES } from "../sheets/receipts";

/** The ledger's inventions, and what each inventor earns. */
export function Portfolio({ ledger, edit }: { ledger: Ledger; edit(index: number): void }) {
  const { value: journal } = useRead(readJournal);
  const today = lastDay(journal ?? []) ?? -Infinity;
  const { inventions, works } = ledger;
  const inventors = ledger.inventors.filter(
    (each, index) => index === 0 || works.some(({ inventor }) => inventor === each),
  );
  const rows = works.slice(0, inventions.length).map(({ name, inventor, stage, royalty, ready, isExample }, index) => [
    <>
      <Link inline onClick={() => edit(index)}>
        {name}
      </Link>
      {inventors.length > 1 && <small>{inventor.name}</small>}
    </>,
    ready !== undefined && ready > today ? `Ready ${shownDate(ready, { dateStyle: "medium" })}` : stage,
    isExample ? "Example: not paid" : pounds(royalty),
  ]);
  const earnings = inventors.map((inventor) => [
    inventor.name,
    pounds(royaltiesOf(ledger, inventor)),
    journal ? pounds(totalOf(receiptsOf(journal, ROYALTIES, inventor.name), "money")) : "unknown",
  ]);
  return (
    <>
      <NumberTable head={["Choose one to edit", "Stage", "Royalty"]} rows={rows} />
      <p>
        With its devices, <TableLink name="TotalRoyalties">the ledger</TableLink> earns{" "}
        <strong>{pounds(sum(inventors.map((inventor) => royaltiesOf(ledger, inventor))))} a month</strong>
        {works.some(({ ready, royalty }) => royalty > 0 && ready !== undefined && ready > today) &&
          " once all are ready"}
        .
      </p>
      <NumberTable head={["Inventor", "A month", "Received"]} rows={earnings} />
    </>
  );
}
