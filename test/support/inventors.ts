import { ASTRONEF } from "../../src/features/ship/rules/samples";
import { template, workbookFor } from "../../src/features/template/template";
import { PRISM } from "../../src/games/prism/ruleSet";
import { DEVICES, INVENTIONS, INVENTOR_SKILLS, INVENTORS } from "../../src/games/prism/sheets/ledgerLists";
import { PERSONAL_COMBAT } from "../../src/games/skirmish/ruleSet";
import { COMBATANTS } from "../../src/games/skirmish/sheets";
import { ListInBook } from "../../src/workbook/lists/listInBook";
import { valuesOf } from "./books";
import { overlaid } from "./edits";
import { inList } from "./fleet";
import { calculated, withAdditions, withJournal } from "./journal";

/** References to the cells of a new ledger, by a row's number from 0 and a column's key. */
export const [invention, device, inventor] = [INVENTIONS, DEVICES, INVENTORS].map(
  (list) => (index, key) => inList(template([PRISM]), list, index, key),
);

/** The same for the Roster, with one game's columns. Otto is its first row. */
export const person = (index, key, list = INVENTOR_SKILLS) => inList(template([PRISM]), list, index, key);

export const OWN_ENGINE = { [invention(0, "theory")]: { value: 12 }, [invention(0, "base")]: { value: 6 } };

/**
 * Otto's electric engine, at £6 a month, and his aeroplane, which has no patent. Neither has a date. One more point of
 * theory makes the engine the user's own, and no longer an example.
 */
export const ottosBook = (games = [PRISM]) => overlaid(workbookFor(ASTRONEF, "plain", games), OWN_ENGINE);

/** Quality 6 makes its £3 into £4. It needs Experimentation 4, and with no more it takes 10 weeks. */
export const DYNAMO = { name: "Dynamo", research: 10, success: -1, theory: 10, effort: 20, base: 3 };

/** Ada's dynamo is ready on 13 May 1889, and her launch, at £2, on 1 July. */
export const withAda = (book, began = "4 March 1889") =>
  calculated(
    withAdditions(book, [
      [INVENTOR_SKILLS, [{ name: "Ada", names: "Ada", skill: 4 }]],
      [INVENTORS, [{ name: "Ada" }]],
      [INVENTIONS, [{ ...DYNAMO, inventor: "ada", began }]],
      [DEVICES, [{ name: "Launch", first: 6, second: 13, base: 2, inventor: "Ada", began: "1889-07-01" }]],
    ]),
  );

export const inCampaign = () =>
  withJournal(
    [
      { who: "Otto Stark", money: 6, game: "Prism", kind: "Royalties" },
      { who: "ADA ", money: 4, kind: "Royalties" },
      { who: "Ada", money: 5, event: "From the dynamo", kind: "Royalties" },
      { who: "Ada", money: -25, game: "Prism" },
      { who: "martian", wounds: 13, game: "Space: 1889" },
      { who: "Martian", wounds: -2, game: "Space: 1889" },
      { who: "McCoy", wounds: 3, game: "Forgotten Futures" },
    ].map((row) => ({ date: "1889-06-01", ...row })),
    withAda(ottosBook([PRISM, PERSONAL_COMBAT])),
  );

export function expectCampaignSums(book) {
  expect(
    ["InventorReceived", inventor(0, "royalties"), inventor(0, "received"), invention(1, "firstPaid")].map(
      valuesOf(book),
    ),
  ).toEqual([6, 6, 9, "1889-06-01"]);
  expect([0, 1].map((index) => inList(book, COMBATANTS, index, "wounds")).map(valuesOf(book))).toEqual([0, 11]);
}

/** The row of the first invention, as the code counts rows. */
export const FIRST_ROW = new ListInBook(template([PRISM]), INVENTIONS).rows[0];
