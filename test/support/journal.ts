import { STOCKS } from "../../src/features/campaign/rules/condition";
import { conditionIn, readCampaign } from "../../src/features/campaign/sheets/campaign";
import { CAMPAIGN_SHIPS, PEOPLE } from "../../src/features/campaign/sheets/campaignSheet";
import { gathered } from "../../src/features/campaign/sheets/journalEdits";
import { JOURNAL } from "../../src/features/campaign/sheets/journalTable";
import { ASTRONEF } from "../../src/features/ship/rules/samples";
import { storeResults, workbookFor } from "../../src/features/template/template";
import { isoDate } from "../../src/lib/dates/dates";
import { mapValues } from "../../src/lib/records";
import { ListInBook } from "../../src/workbook/lists/listInBook";
import { copyOf } from "./edits";
import { withChange } from "./writer";

/** A copy with rows added to its lists, and not yet calculated. */
export const withAdditions = (book, additions) =>
  gathered(additions).reduce((now, [list, rows]) => withChange(now, new ListInBook(now, list).add(rows)), copyOf(book));

/** Calculating fills in each cell's result, so this copy has cells of its own. */
export const calculated = (book) =>
  storeResults({
    ...book,
    sheets: book.sheets.map((sheet) => ({
      ...sheet,
      cells: mapValues(sheet.cells, (cell) => ({ ...cell })),
    })),
  });

export const withJournal = (rows, book = workbookFor(ASTRONEF, "plain", [])) =>
  calculated(withAdditions(book, [[JOURNAL, rows]]));

/** Holds the Campaign sheet's formulas to the sums that the pane makes. */
export function expectStanding(book) {
  const campaign = readCampaign(book);
  const [ships, crew] = [CAMPAIGN_SHIPS, PEOPLE].map((list) => new ListInBook(book, list));
  const shown = (table, row, keys) => keys.map((key) => table.find(row, key).cell.value);
  const keys = ["money", ...Object.keys(STOCKS)];
  expect(ships.filledRows.length).toBeGreaterThan(0);
  expect(ships.filledRows.map((row) => shown(ships, row, ["date", "place", ...keys]))).toEqual(
    campaign.ships
      .map(({ name }) => conditionIn(campaign, name))
      .map((ship) => [isoDate(ship.day), ship.place, ...keys.map((key) => expect.closeTo(ship[key], 6))]),
  );
  expect(crew.filledRows.flatMap((row) => shown(crew, row, ["wounds"]))).toEqual(
    campaign.crew.map(({ wounds }) => wounds),
  );
}
