import { publicCondition } from "../../../src/features/campaign/rules/conditionInWords";
import { purchases, rowsInPort } from "../../../src/features/campaign/rules/port";
import { maintenanceDue } from "../../../src/features/campaign/rules/time";
import { campaignShip, readCampaign } from "../../../src/features/campaign/sheets/campaign";
import { CAMPAIGN_SHIPS } from "../../../src/features/campaign/sheets/campaignSheet";
import { JOURNAL } from "../../../src/features/campaign/sheets/journalTable";
import { rulesOf } from "../../../src/features/catalogue/constants";
import { cardPage } from "../../../src/features/handouts/rules/cardPage";
import { fragmentFor, shipFromLink } from "../../../src/features/handouts/rules/link";
import { weaponsOf } from "../../../src/features/ship/rules/armament";
import { workbookFor } from "../../../src/features/template/template";
import { cardRows } from "../../support/card";
import { GUNBOAT } from "../../support/clubGuns";
import { calculated, withAdditions, withEvents, withShip } from "../../support/journal";

const [RULES, EMPTY] = [rulesOf(GUNBOAT), workbookFor(GUNBOAT, "plain", [])];
const STARTED = withAdditions(withShip(EMPTY, GUNBOAT, { purse: 5000 }), [[CAMPAIGN_SHIPS, [{ name: "Orion" }]]]);
const withRows = (book, rows) =>
  withAdditions(book, [[JOURNAL, rows.map((row) => ({ date: "1909-09-01", who: "Astronef", ...row }))]]);
const shipIn = (book) => campaignShip(book, readCampaign(book), "Astronef");
const left = (book) => publicCondition(shipIn(book).condition, weaponsOf(GUNBOAT, RULES)).slice(4).map(String);
const boxes = (book) =>
  cardRows(calculated(book))
    .flatMap(([label, shown]) => (/□/.test(shown) ? label : []))
    .slice(2);

const shot = { who: "Astronef", event: "Fires.", ammunition: { weapon: "Hotchkiss gun", rounds: -1 } };
const FOUGHT = withRows(withEvents(STARTED, [shot]), [
  { weapon: " hotchkiss  GUN", rounds: -40 },
  { weapon: "Small bomb", rounds: -3, maximGuns: -5 },
  { who: "Orion", weapon: "Hotchkiss gun", rounds: -7 },
]);

test("a club's weapon starts full, and has that less the rounds in the ship's rows", () => {
  expect(left(STARTED)).toEqual(["Maxim bursts,30", "Hotchkiss gun, rounds,90", "Small bomb, rounds,4"]);
  expect(left(FOUGHT)).toEqual(["Maxim bursts,25", "Hotchkiss gun, rounds,49", "Small bomb, rounds,1"]);
  expect(boxes(FOUGHT)).toEqual(["Maxim bursts: 25*", "Hotchkiss gun, rounds: 49", "Small bomb, rounds: 1"]);
  expect(cardRows(calculated(FOUGHT)).join()).not.toContain("not counted");
});

test("a link has what is left", () => {
  const { condition } = shipIn(FOUGHT);
  const { design, standing } = shipFromLink(`#${fragmentFor(GUNBOAT, condition)}`);
  expect(cardPage(design, standing)).toContain("Hotchkiss gun, rounds: 49");
  expect(cardPage(design, standing)).toBe(cardPage(GUNBOAT, condition));
});

test("filling the magazines takes a row for each weapon, and bombs are paid for", () => {
  const ship = shipIn(FOUGHT);
  const rows = rowsInPort(ship, purchases(ship, { shells: true }, 0, RULES));
  expect(rows).toMatchObject([
    { maximGuns: 5 },
    { weapon: "Hotchkiss gun", rounds: 41 },
    { weapon: "Small bomb", rounds: 3, money: -900 },
  ]);
  expect(left(withRows(FOUGHT, rows))).toEqual(left(STARTED));
});

test("the Card sheet says so if Count is not a number", () => {
  const book = withRows(STARTED, [{ weapon: "Hotchkiss gun", rounds: "two" }]);
  expect(cardRows(calculated(book)).join()).toContain("The current condition is not shown. Row 7");
  expect(() => shipIn(book)).toThrow(/^Count, in cell/);
});

test.each([
  ["Hotchkis gun", 'Count for "Hotchkis gun", but the ship has no weapon of that name'],
  ["Maxim gun", "Type them under Maxim bursts"],
  [undefined, "a Count with no Item"],
])("rounds for %s count for nothing, and the pane and both cards say so", (weapon, notice) => {
  const book = withRows(STARTED, [{ weapon, rounds: -2 }]);
  expect(maintenanceDue(shipIn(book), RULES)).toEqual([expect.stringContaining(notice)]);
  expect(cardPage(GUNBOAT, shipIn(book).condition)).toContain("Rounds not counted");
  expect(boxes(book)).toEqual(boxes(STARTED));
  expect(cardRows(calculated(book)).join()).toContain("rounds are not counted");
});
