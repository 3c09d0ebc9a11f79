import { conditionOf, STOCKS, WRECKED } from "../../src/features/campaign/rules/condition";
import { designAt, publicConditionAt, readCampaign } from "../../src/features/campaign/sheets/campaign";
import { entering, rowsForEvents } from "../../src/features/campaign/sheets/campaignEdits";
import { CAMPAIGN_SHIPS, PEOPLE } from "../../src/features/campaign/sheets/campaignSheet";
import { adding, gathered } from "../../src/features/campaign/sheets/journalEdits";
import { readRoster } from "../../src/features/campaign/sheets/journalRows";
import { JOURNAL } from "../../src/features/campaign/sheets/journalTable";
import { cardPage } from "../../src/features/handouts/rules/cardPage";
import { ASTRONEF } from "../../src/features/ship/rules/samples";
import { CALLS } from "../../src/features/template/allGames";
import { storeResults, workbookFor } from "../../src/features/template/template";
import { dayOf, isoDate } from "../../src/lib/dates/dates";
import { mapValues } from "../../src/lib/records";
import { editOf, joined } from "../../src/workbook/edits/change";
import { Calculator } from "../../src/workbook/formula/calculator";
import { ListInBook } from "../../src/workbook/lists/listInBook";
import { cellAt } from "../../src/workbook/model/book";
import { valuesOf } from "./books";
import { cardRows } from "./card";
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

/** A copy with rows added as the pane adds them. */
export const withWritten = (book, additions, edits = []) =>
  withChange(copyOf(book), joined([adding(book, additions), { edits }]));

/** A copy in which a design has joined the campaign. `home` is its sheet, or its row of the Fleet. */
export function withShip(book, design, start = {}, home = { sheet: "Ship" }) {
  const given = { day: dayOf("1909-09-01"), place: "Earth", purse: 1000, ...start };
  const { additions, edits } = entering(book, readCampaign(book).ships, { design, ...home }, given);
  return withWritten(book, additions, edits);
}

/** A copy in which these have happened. */
export function withEvents(book, events, joining = []) {
  const { additions, edits } = rowsForEvents(book, events, dayOf("1909-09-01"), joining);
  return withWritten(book, additions, edits);
}

/** Names that a formula could take for a pattern or for each other, a renamed ship, a secret, a wreck, and healing with no wound. */
export const AWKWARD_CAMPAIGN = [
  [CAMPAIGN_SHIPS, [{ name: "Astro*", names: "Tern; Tern (2)" }, { name: "Astro?ef ~" }]],
  [PEOPLE, [{ name: "Zaidie" }, { name: "Émile", names: "Zaid" }]],
  [
    JOURNAL,
    [
      {
        date: "20 March 1889",
        who: "astronef ",
        event: "It reaches Mars.",
        place: "Mars",
        money: -750.5,
        supplies: -2.25,
      },
      { date: "March 9, 1889", who: "Astronef", place: "Moon", hullDamage: 1, crystalLuck: -2.71 },
      { date: "1889-03-22", who: "Astronef", place: "Venus", money: -99, secret: true },
      { date: "1889-3-21", who: "Astro*", money: 1000, place: "Ceres", order: 2 },
      { date: "1889-3-21", who: "TERN  (2)", money: 7, place: "Vesta", order: 1 },
      { date: "1889-3-21", who: "Astro?ef ~", kind: "Wreck", hullDamage: 9 },
      { date: "1889-03-10", who: "Zaidie", wounds: 2 },
      { date: "1889-03-11", who: "Zaidie", wounds: 5, game: "Space: 1889" },
      { date: "1889-03-11", who: "zaid", kind: "Healing", wounds: -3 },
      { date: "1889-03-12", who: "ÉMILE", wounds: 1 },
    ],
  ],
];

/** Holds the Campaign sheet's formulas to the sums that the pane makes. */
export function expectStanding(book) {
  const campaign = readCampaign(book);
  const [ships, crew] = [CAMPAIGN_SHIPS, PEOPLE].map((list) => new ListInBook(book, list));
  const shown = (table, row, keys) => keys.map((key) => table.find(row, key).cell.value);
  const keys = ["money", ...Object.keys(STOCKS)];
  expect(ships.filledRows.length).toBeGreaterThan(0);
  expect(ships.filledRows.map((row) => shown(ships, row, ["date", "place", ...keys]))).toEqual(
    readRoster(book)
      .ships.map(({ name }) => conditionOf(campaign.journal, name))
      .map((ship) => [
        isoDate(ship.day),
        ship.isWrecked ? WRECKED : ship.place,
        ...keys.map((key) => expect.closeTo(ship[key], 6)),
      ]),
  );
  expect(crew.filledRows.flatMap((row) => shown(crew, row, ["wounds"]))).toEqual(
    campaign.crew.map(({ wounds }) => wounds),
  );
}

/** Types in a list's row, counting its filled rows from 0. */
export const typingIn = (list, index, values) => (book) => {
  const table = new ListInBook(book, list);
  const row = table.filledRows.at(index);
  return { edits: Object.entries(values).map(([key, value]) => editOf(table.spotOf(row, key), { value })) };
};

/** Puts a list's filled rows in another order, as a sort does. `arranged` is given their numbers. */
export const sorting = (list, arranged) => (book) => {
  const table = new ListInBook(book, list);
  const rows = table.filledRows;
  const edits = arranged(rows).flatMap((from, index) =>
    table.inputsOn(from).map((spot, column) => {
      const { value, formula } = cellAt(book, spot) ?? {};
      return editOf(table.inputsOn(rows[index])[column], formula ? { formula } : { value });
    }),
  );
  return { edits };
};

/** A copy whose Campaign and Card sheets are calculated as far as they are read. */
export function withResults(book) {
  const calculator = new Calculator(book, CALLS, undefined, Infinity);
  const live = (sheet) =>
    new Proxy(sheet.cells, {
      get: (cells, address) =>
        cells[address]?.formula
          ? { ...cells[address], value: calculator.valueAt(sheet, address) ?? 0 }
          : cells[address],
    });
  const isLive = ({ name }) => name === "Campaign" || name === "Card";
  return { ...book, sheets: book.sheets.map((sheet) => (isLive(sheet) ? { ...sheet, cells: live(sheet) } : sheet)) };
}

export const statusOf = (book) => valuesOf(withResults(book))("CampaignStatus");

/** The Card sheet's line about the campaign, or "". */
export const onCardSheet = (book) =>
  cardRows(withResults(book))
    .flat()
    .find((each) => /current condition|The campaign has a ship/i.test(each)) ?? "";

/** The same part of the card that the pane and the command make. */
export function onCardPage(book, home = { sheet: "Ship" }) {
  const design = designAt(book, home);
  const page = cardPage(design, publicConditionAt(book, readCampaign(book), home, design));
  const section = /Current condition.*?<\/section>/s.exec(page)?.[0] ?? "";
  return section.replace(/(<[^>]*>)+/g, " ").trim();
}
