/** Every command that ends by itself, on a small input and a large one. Each must print what shows that it did the work. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { CAMPAIGN_SHIPS } from "../../src/features/campaign/sheets/campaignSheet";
import { FLEET } from "../../src/features/fleet/sheets/fleetTable";
import { ASTRONEF } from "../../src/features/ship/rules/samples";
import { workbookFor } from "../../src/features/template/template";
import { writeXlsx } from "../../src/hosts/xlsx/write";
import { upTo } from "../../src/lib/maths/numbers";
import type { List } from "../../src/workbook/lists/definition";
import { ListInBook } from "../../src/workbook/lists/listInBook";
import type { Book } from "../../src/workbook/model/book";
import { largeFleet, longCampaign } from "./large";
import { commandRun, median, scratch } from "./measure";

/** `changed` puts this in a column of the list's last row, and leaves the results as they were. */
async function saved(name: string, book: Book, changed?: [List, key: string]): Promise<string> {
  const table = changed && new ListInBook(book, changed[0]);
  const cell = table?.find(table.filledRows.at(-1)!, changed![1])?.cell;
  const value = cell?.value;
  if (cell) cell.value = 98_765;
  writeFileSync(join(scratch, name), await writeXlsx(book));
  if (cell) cell.value = value;
  return join(scratch, name);
}

function measured(runs: number, shows: RegExp, ...given: string[]): string {
  const all = upTo(runs).map(() => commandRun(...given));
  if (!all.every(({ printed }) => shows.test(printed)))
    throw new Error(`astrowright ${given.join(" ")} did not print ${shows}.`);
  const [took, peak] = [median(all.map(({ took }) => took)), median(all.map(({ megabytes }) => megabytes))];
  return `${(took / 1000).toFixed(1)} s, ${peak.toFixed(0)} MB`;
}

/** It must find the one wrong result, which depends on every row of the journal or on the Fleet's last. */
export async function audits() {
  const found = /^1 fault found\.\n.*shows 98,765, but/s;
  const fleet = await saved("fleet.xlsx", largeFleet(), [FLEET, "monthlyCost"]);
  console.log(`audit of 1,000 ships: ${measured(3, found, "audit", fleet)}`);
  const journal = await saved("journal.xlsx", longCampaign(), [CAMPAIGN_SHIPS, "money"]);
  console.log(`audit of a journal of 15,000 rows: ${measured(3, found, "audit", journal)}`);
}

export async function commands() {
  const books: [string, Book, changed: [List, string]][] = [
    ["Default workbook", workbookFor(ASTRONEF, "add-in", []), [FLEET, "cargoTons"]],
    ["1,000 ships", largeFleet(1000, 2), [FLEET, "cargoTons"]],
    ["20,000 journal rows", longCampaign(20_000, 2), [CAMPAIGN_SHIPS, "hands"]],
  ];
  const table: Record<string, Record<string, string>> = {};
  const out = (name: string) => ["-o", join(scratch, name), "--force"];
  for (const [title, book, changed] of books) {
    const [file, other] = [await saved("mine.xlsx", book), await saved("theirs.xlsx", book, changed)];
    const runs: [command: string, shows: RegExp, ...more: string[]][] = [
      ["design", /Astronef.*£/s],
      ["workbook", /^Wrote.*Not copied/s, ...out("out.xlsx")],
      ["convert --edition=plain", /^Wrote/, ...out("out.xlsx")],
      ["convert --players", /^Wrote.*Left out/s, ...out("out.xlsx")],
      ["card", /^Wrote/, ...out("out.html")],
      ["pack", /^Wrote/, ...out("out.html")],
      ["deckplan", /^Wrote/, ...out("out.png")],
      ["itinerary", /Mars/, "--start", "1909-09-24", "--via", "Mars:7,Earth"],
      ["audit", /^Clean/],
      ["compare", /1 difference\..*98,?765/s, other],
      ["optimise", /£/],
      ["fleet", /Orion/],
    ];
    for (const [command, shows, ...more] of runs)
      (table[command] ??= {})[title] = measured(1, shows, ...command.split(" "), file, ...more);
  }
  const fleets = [await saved("a.xlsx", largeFleet(1000, 5)), await saved("b.xlsx", largeFleet(1000, 6))];
  table["compare, every ship changed"] = { "1,000 ships": measured(1, /from 50 orders/, "compare", ...fleets) };
  const [small] = books[0]!;
  table["convert, from format 2"] = {
    [small]: measured(1, /^Wrote/, "convert", "test/fixtures/format-2/lived-in-add-in.xlsx", ...out("out.xlsx")),
  };
  table.site = { [small]: measured(1, /^Wrote/, "site", "--url", "https://example.com/", ...out("site")) };
  console.table(table);
}
