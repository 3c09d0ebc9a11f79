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
  "Fleet",
  "Extras",
  "Campaign",
  "Journal",
  "Catalogue",
  "Rules",
];
const book = workbookFor(ASTRONEF, "plain", []);

test("a workbook starts with Forgotten Futures, and does not mention another game's rules", () => {
  expect(sheetsOf(book)).toEqual(FIRST);
  expect(book.names.filter(({ name }) => /Ether|Flyer|Ledger|Halve|CloseHit|BaseWidth/.test(name))).toEqual([]);
  expect(readDesign(book, "Ship", ALL_CONSTANTS)).toEqual(ASTRONEF);
});

test.each(Object.keys(GAMES_BY_FOLDER))(
  "with only %s the workbook is complete, and its games are detected",
  async (folder) => {
    const games = gamesNamed(folder);
    const one = workbookFor(ASTRONEF, "plain", games);
    expect(cellsOf(one).filter(({ cell }) => isError(cell.value))).toEqual([]);
    expect((await openWorkbook(one)).template).toBe(template(games));
    expect(audit(one)).toEqual([]);
  },
);

test("a design adds the game whose rule it changes", () => {
  const design = { ...ASTRONEF, houseRules: { CloseHit: 2 } };
  const withHouseRule = workbookFor(design, "plain", []);
  expect(sheetsOf(withHouseRule).filter((name) => !FIRST.includes(name))).toEqual([
    "Ether flyer",
    "Duel",
    "Ether rules",
  ]);
  expect(readDesign(withHouseRule, "Ship", ALL_CONSTANTS)).toEqual(design);
});

test("using a table or a rule of a missing game asks for that game", () => {
  expect(() => readDuelSetup(book)).toThrow(MissingGameError);
  expect(() => houseRuleEdits(book, { CloseHit: 2 })).toThrow(MissingGameError);
});

test("the user's own name is not mistaken for another game's rule", () => {
  const mine = { ...book, names: [...book.names, { name: "BaseWidth", refersTo: "Ship!$B$11" }] };
  expect([readDesign(mine, "Ship", ALL_CONSTANTS).houseRules, audit(mine)]).toEqual([{}, []]);
});

test("game names ignore case, and an unknown one is refused", () => {
  expect(gamesNamed(" Ether ,PRISM")).toEqual([GAMES_BY_FOLDER.ether, GAMES_BY_FOLDER.prism]);
  expect(() => gamesNamed("ether,whist")).toThrow(/futures, ether.* but is "whist"/);
});
