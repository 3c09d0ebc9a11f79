import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { CAMPAIGN_SHIPS } from "../../../src/features/campaign/sheets/campaignSheet";
import { JOURNAL } from "../../../src/features/campaign/sheets/journalTable";
import { writeXlsx } from "../../../src/hosts/xlsx/write";
import { ListInBook } from "../../../src/workbook/lists/listInBook";
import { longCampaign } from "../../../tools/bench/large";
import { scratchFolder } from "../../support/cli";

const path = scratchFolder();

function command(...argv) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["--max-old-space-size=1024", "build/astrowright.js", ...argv],
    { encoding: "utf8" },
  );
  return [status, stdout + stderr];
}

test("a journal of 20,000 rows is within a file's limits, and is converted and audited in a heap of 1 GB", async () => {
  const book = longCampaign(20_000);
  const [ships, journal] = [new ListInBook(book, CAMPAIGN_SHIPS), new ListInBook(book, JOURNAL)];
  const rows = journal.filledRows.map((row) => journal.read(row));
  const purse = rows.reduce((total, { who, money = 0 }) => total + (who === "Ship 0" ? money : 0), 0);
  ships.find(ships.rows[0], "money").cell.value = 98_765;
  writeFileSync(path("full.xlsx"), await writeXlsx(book));

  expect(rows.length).toBe(20_000);
  expect(command("convert", path("full.xlsx"), "-o", path("again.xlsx"))).toEqual([
    0,
    `Wrote ${path("again.xlsx")}.\n`,
  ]);
  const [status, report] = command("audit", path("again.xlsx"));
  expect([status, report]).toEqual([1, expect.stringMatching(/^1 fault found\.\n/)]);
  expect(report).toContain(`Purse shows 98,765, but the inputs give ${purse.toLocaleString("en-GB")}.`);
}, 300_000);
