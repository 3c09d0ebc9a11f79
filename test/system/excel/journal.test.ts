import { audit } from "../../../src/features/audit/audit";
import { conditionIn, readCampaign } from "../../../src/features/campaign/sheets/campaign";
import { rowsForEvents } from "../../../src/features/campaign/sheets/campaignEdits";
import { addRows } from "../../../src/features/campaign/sheets/journalEdits";
import { JOURNAL } from "../../../src/features/campaign/sheets/journalTable";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { workbookFor } from "../../../src/features/template/template";
import { dayOf, isoDate } from "../../../src/lib/dates/dates";
import { describeSpot } from "../../../src/workbook/edits/change";
import { ListInBook } from "../../../src/workbook/lists/listInBook";
import { valuesOf } from "../../support/books";
import { located } from "../../support/edits";
import { openExcel } from "../../support/excel";
import { expectStanding, withShip } from "../../support/journal";
import { openWriter, unlike, YES } from "../../support/writer";

test("a journal grows past its rows, loses one and gains one by hand, and still adds up", async () => {
  const excel = await openExcel(workbookFor(ASTRONEF, "add-in", []));
  const { writer, undo } = await openWriter();
  const add = (decide) => addRows((work, reading) => writer.writeAfresh(work, reading, YES), "rows", decide);
  const START = dayOf("1889-03-04");
  const holed = { who: "Astronef", event: "=1+1", change: { hullDamage: 1 } };
  await add((book) => rowsForEvents(book, [holed], START, [{ design: ASTRONEF }]).additions);
  const before = await excel.now();
  const days = Array.from({ length: 45 }, (_, day) => ({ date: isoDate(START + day), who: "astronef ", money: -2 }));
  await add(() => [[JOURNAL, days]]);
  await undo();
  expect(unlike(before, await excel.now())).toEqual([]);

  await add(() => [[JOURNAL, days]]);
  const journal = new ListInBook(await excel.now(), JOURNAL);
  excel.grid.sheetNamed("Journal").shift("row", journal.area.bottom, -1);
  // The Table grows over a row that is typed under it.
  excel.typeRow(journal, journal.area.bottom, { date: isoDate(START + 43), who: "Astronef", place: "Mars" });
  const book = await excel.now();
  const campaign = readCampaign(book);
  expect(conditionIn(campaign, "Astronef")).toMatchObject({
    money: -88,
    day: START + 43,
    place: "Mars",
    hullDamage: 1,
  });
  expect([campaign.journal[1].event, valuesOf(book)("JournalStatus")]).toEqual([
    "=1+1",
    "The campaign has reached 1889-04-16.",
  ]);
  expectStanding(book);
  expect(located(audit(book))).toEqual([]);
});

test("a row is decided on the cells as they are now, though only those that it uses are read", async () => {
  const excel = await openExcel(withShip(workbookFor(ASTRONEF, "add-in", []), ASTRONEF));
  const { writer } = await openWriter();
  // No event tells the writer of this.
  const journal = new ListInBook(await excel.now(), JOURNAL);
  excel.type(describeSpot(journal.spotOf(journal.rows[0], "money")), { value: 70 });
  const halving = (book) => [
    [JOURNAL, [{ date: "1909-09-02", who: "Astronef", money: -conditionIn(readCampaign(book), "Astronef").money / 2 }]],
  ];
  const add = () => addRows((work, reading) => writer.writeAfresh(work, reading, YES), "rows", halving);
  await add();
  const traffic = excel.count();
  await add();
  const { cells, trips } = traffic;
  expect(conditionIn(readCampaign(await excel.now()), "Astronef").money).toBe(17.5);
  expect(cells).toBeLessThan(8000);
  expect(trips).toBeLessThan(7);
});
