import { audit } from "../../../src/features/audit/audit";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { houseRuleEdits } from "../../../src/features/ship/sheets/applyDesign";
import { readDesign } from "../../../src/features/ship/sheets/readDesign";
import { ALL_CONSTANTS } from "../../../src/features/template/allGames";
import { GAMES_BY_FOLDER, gamesNamed } from "../../../src/features/template/games";
import { openWorkbook } from "../../../src/features/template/open";
import { template, workbookFor } from "../../../src/features/template/template";
import { readDuelSetup } from "../../../src/games/ether/sheets/duel";
import { isError } from "../../../src/workbook/model/book";
import { MissingGameError } from "../../../src/workbook/model/identity";
import { cellsOf } from "../../support/books";

const sheetsOf = ({ sheets }) => sheets.map(({ name }) => name);
const FIRST = [
  "About",
  "Ship",
  "Card",
  "Travel",
  "Itinerary",
  "Places",
  "Fleet",
  "Campaign",
  "Journal",
  "Results",
  "Audit",
  "Rules",
];
const book = workbookFor(ASTRONEF, "plain", []);

test("a workbook starts with Forgotten Futures, and no word of another game's rules", () => {
  expect(sheetsOf(book)).toEqual(FIRST);
  expect(book.names.filter(({ name }) => /Ether|Flyer|Ledger|Halve|CloseHit|BaseWidth/.test(name))).toEqual([]);
  expect(readDesign(book, "Ship", ALL_CONSTANTS)).toEqual(ASTRONEF);
});

test.each(Object.keys(GAMES_BY_FOLDER))("with %s alone it is whole, and is known for what it is", async (folder) => {
  const games = gamesNamed(folder);
  const one = workbookFor(ASTRONEF, "plain", games);
  expect(cellsOf(one).filter(({ cell }) => isError(cell.value))).toEqual([]);
  expect((await openWorkbook(one)).template).toBe(template(games));
  expect(audit(one)).toEqual([]);
});

test("a design brings the game whose rule it changes", () => {
  const design = { ...ASTRONEF, houseRules: { CloseHit: 2 } };
  const ruled = workbookFor(design, "plain", []);
  expect(sheetsOf(ruled).filter((name) => !FIRST.includes(name))).toEqual(["Ether flyer", "Duel"]);
  expect(readDesign(ruled, "Ship", ALL_CONSTANTS)).toEqual(design);
});

test("a table or a rule of a game that it lacks asks for that game", () => {
  expect(() => readDuelSetup(book)).toThrow(MissingGameError);
  expect(() => houseRuleEdits(book, { CloseHit: 2 })).toThrow(MissingGameError);
});

test("a name of the user's own is not taken for another game's rule", () => {
  const mine = { ...book, names: [...book.names, { name: "BaseWidth", refersTo: "Ship!$B$11" }] };
  expect([readDesign(mine, "Ship", ALL_CONSTANTS).houseRules, audit(mine)]).toEqual([{}, []]);
});

test("games are named in any case, and an unknown one is refused", () => {
  expect(gamesNamed(" Ether ,PRISM")).toEqual([GAMES_BY_FOLDER.ether, GAMES_BY_FOLDER.prism]);
  expect(() => gamesNamed("ether,whist")).toThrow(/futures, ether.* but is "whist"/);
});
