import { isoDate } from "../../src/core/dates";
import { STOCKS } from "../../src/games/futures/rules/campaign/condition";
import { ASTRONEF } from "../../src/games/futures/rules/ship/samples";
import { conditionIn, readCampaign, SHIPS_JOURNAL } from "../../src/games/futures/sheets/campaign";
import { CREW, SHIPS_IN_PLAY } from "../../src/games/futures/sheets/campaignSheet";
import { gathered } from "../../src/spreadsheet/journal/journal";
import { ListInBook } from "../../src/spreadsheet/list";
import { storeResults, workbookFor } from "../../src/template/template";
import { withChange } from "./desk";
import { copyOf } from "./edits";

/** A copy with rows added to its lists, and not yet calculated. */
export const withAdditions = (book, additions) =>
  gathered(additions).reduce((now, [list, rows]) => withChange(now, new ListInBook(now, list).add(rows)), copyOf(book));

/** Calculating fills in each cell's result, so this copy has cells of its own. */
export const calculated = (book) =>
  storeResults({
    ...book,
    sheets: book.sheets.map((sheet) => ({
      ...sheet,
      cells: Object.fromEntries(Object.entries(sheet.cells).map(([address, cell]) => [address, { ...cell }])),
    })),
  });

export const withJournal = (rows, book = workbookFor(ASTRONEF, "plain", [])) =>
  calculated(withAdditions(book, [[SHIPS_JOURNAL, rows]]));

/** Holds the Campaign sheet's formulas to the sums that the pane makes. */
export function expectStanding(book) {
  const campaign = readCampaign(book);
  const [ships, crew] = [SHIPS_IN_PLAY, CREW].map((list) => new ListInBook(book, list));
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
