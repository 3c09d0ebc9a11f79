import { audit } from "../../../src/features/audit/audit";
import { CAMPAIGN_SHIPS } from "../../../src/features/campaign/sheets/campaignSheet";
import { JOURNAL } from "../../../src/features/campaign/sheets/journalTable";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { workbookFor } from "../../../src/features/template/template";
import { Names } from "../../../src/workbook/model/names";
import { overlaid } from "../../support/edits";
import { inList } from "../../support/fleet";
import { calculated, withAdditions } from "../../support/journal";
import { withJournalRows } from "../../support/longJournal";

const BOOK = workbookFor(ASTRONEF, "add-in", []);
const showing = (book, where, value) => overlaid(book, { [where]: { ...new Names(book).cell(where), value } });

test("a wrong purse total is found in a campaign of 2,000 rows", () => {
  const rows = Array.from({ length: 2000 }, () => ({ date: "1909-09-01", who: "Astronef", money: 2 }));
  const played = calculated(
    withAdditions(withJournalRows(BOOK, 2000), [
      [CAMPAIGN_SHIPS, [{ name: "Astronef" }]],
      [JOURNAL, rows],
    ]),
  );
  expect(audit(showing(played, inList(played, CAMPAIGN_SHIPS, 0, "money"), 999_999)).map(({ text }) => text)).toEqual([
    "Purse shows 999,999, but the inputs give 4,000.",
  ]);
});
