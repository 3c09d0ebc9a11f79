import { audit } from "../../../src/features/audit/audit";
import { appliedFrom, isFrom, sourceAt } from "../../../src/features/campaign/rules/applied";
import { healing, overhealed, woundsOf } from "../../../src/features/campaign/rules/journal";
import { CAMPAIGN_SHIPS, SHIPS_JOURNAL } from "../../../src/features/campaign/sheets/campaignSheet";
import { adding, clearRows, readJournal } from "../../../src/features/campaign/sheets/journalRows";
import { JOURNAL, totalFormula } from "../../../src/features/campaign/sheets/journalTable";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { workbookFor } from "../../../src/features/template/template";
import { dayOf, isoDate } from "../../../src/lib/dates/dates";
import { Calculator } from "../../../src/workbook/formula/calculator";
import { treeOf } from "../../../src/workbook/formula/syntax";
import { ListInBook } from "../../../src/workbook/lists/listInBook";
import { addressOf } from "../../../src/workbook/model/address";
import { valuesOf } from "../../support/books";
import { copyOf, located, withCells } from "../../support/edits";
import { calculated, withAdditions, withJournal } from "../../support/journal";
import { shifted } from "../../support/rearranged";
import { withChange } from "../../support/writer";

const EMPTY = workbookFor(ASTRONEF, "plain", []);
const ROWS = [
  { date: "1889-03-04", who: "McCoy", wounds: 3, game: "Space: 1889" },
  { date: "20 March 1889", who: " mccoy ", wounds: 2 },
  { date: "March 9, 1889", who: "McCoy", wounds: 7, game: "Forgotten Futures" },
  { date: "1889-3-5", who: "M*", wounds: 1 },
];
const book = withJournal(ROWS, EMPTY);
const status = (open) => valuesOf(open)("JournalStatus");

test("rows are read in date order, in any date format, and the sheet shows the latest", () => {
  expect(readJournal(book).map(({ day }) => isoDate(day))).toEqual([
    "1889-03-04",
    "1889-03-05",
    "1889-03-09",
    "1889-03-20",
  ]);
  expect([status(EMPTY), status(book), audit(book)]).toEqual([
    "Nothing has happened yet.",
    "The campaign has reached 1889-03-20.",
    [],
  ]);
});

test.each([
  ["Space: 1889", "McCoy", 5],
  ["Forgotten Futures", "MCCOY", 9],
  ["Prism", "M*", 1],
])("in %s, %s gets the rows with that name, and with that game or no game", (game, who, wounds) => {
  const onSheet = new Calculator(book, new Map()).evaluate(
    treeOf(totalFormula(game, `"${who}"`, "Journal[Wounds]")),
    "Journal",
  );
  expect([woundsOf(readJournal(book), game, who), onSheet]).toEqual([wounds, wounds]);
});

test.each([
  ["A6", "3/4/1889", /^Problem: Row 6 of the journal needs a real date/],
  ["A6", undefined, /^Problem: Row 6 of the journal needs a real date/],
  ["E7", "£20", /^Problem: Row 7 of the journal needs .* numbers under the headings for numbers/],
])("%s typed as %s is named by the sheet, the pane and the audit", (address, value, message) => {
  const invalid = calculated(withCells(book, { [`Journal!${address}`]: { value } }));
  expect(status(invalid)).toMatch(message);
  expect(() => readJournal(invalid)).toThrow(`in cell Journal!${address}`);
  expect(located(audit(invalid))).toEqual([`Journal!${address} invalid input`]);
});

test("an Excel date counts as that day", () => {
  const dated = calculated(withCells(book, { "Journal!A5": { value: 3555, date: true } }));
  expect([status(dated), readJournal(dated).at(-1).day]).toEqual([
    "The campaign has reached 1909-09-24.",
    dayOf("1909-09-24"),
  ]);
});

test("a new row goes after the last row, even if that row has only another game's value", () => {
  const gapped = withChange(withCells(book, { "Journal!G10": { value: -1 } }), clearRows(book, [4]));
  expect(new ListInBook(gapped, JOURNAL).add([ROWS[0]]).edits[0].address).toBe("A11");
  expect(readJournal(calculated(withChange(copyOf(book), clearRows(book, [4, 6]))))).toHaveLength(2);
});

test("a full journal grows to take more rows, and the sheet counts them", () => {
  const rows = Array.from({ length: JOURNAL.rows + 2 }, (_, day) => ({
    date: `1889-03-${day + 1}`,
    event: "Time passes.",
  }));
  const grown = calculated(withChange(copyOf(EMPTY), adding(EMPTY, JOURNAL, rows)));
  expect([status(grown), readJournal(grown).length]).toEqual(["The campaign has reached 1889-03-26.", 26]);
  expect(adding(EMPTY, JOURNAL, rows).layouts.flatMap(({ validations = [] }) => validations)).not.toEqual([]);
});

test("one wound heals each week after the last wound, however the days are divided", () => {
  const heal = (rows, date) => healing(readJournal(withJournal(rows, EMPTY)), "Space: 1889", "McCoy", dayOf(date), 7);
  expect(heal(ROWS, "1889-03-26").rows).toEqual([]);
  const [first] = heal(ROWS, "1889-04-05").rows;
  expect(first).toMatchObject({ date: "1889-04-03", wounds: -2 });
  expect(heal([...ROWS, first], "1889-04-10").rows).toMatchObject([{ date: "1889-04-10", wounds: -1 }]);
  expect(heal(ROWS, "1890-01-01").rows).toMatchObject([{ date: "1889-04-24", wounds: -5 }]);
});

test("healing whose wounds were removed is detected", () => {
  const healed = { date: "1889-04-01", who: "McCoy", wounds: -5, game: "Space: 1889" };
  const found = (rows) => overhealed(readJournal(withJournal([...rows, healed], EMPTY)))?.date;
  expect([found(ROWS), found(ROWS.slice(1))]).toEqual([undefined, "1889-04-01"]);
});

test("removing wounds also removes their healing, but not another character's", () => {
  const row = (who, wounds) => ({ date: "1889-04-01", who, wounds, game: "Space: 1889" });
  const rows = [
    row("McCoy", 1),
    row("McCoy", 4),
    row("Verne", 2),
    row("McCoy", -2),
    row("McCoy", -2),
    row("Verne", -3),
  ];
  const hurt = withJournal(rows, EMPTY);
  const left = readJournal(calculated(withChange(copyOf(hurt), clearRows(hurt, [5]))));
  expect(left.map(({ who, wounds }) => `${who} ${wounds}`)).toEqual(["McCoy 1", "Verne 2", "McCoy -1", "Verne -3"]);
});

test("a result is identified by its dice, not by its log's number", () => {
  const log = (name, ...dice) => ({ name, session: { entries: dice.map((each) => ({ dice: each, move: "" })) } });
  const row = { source: sourceAt(log("FightLog1", "1", "2"), 1) };
  expect(isFrom(row, sourceAt(log("FightLog2", "1", "2", "3"), 1))).toBe(true);
  expect(isFrom(row, sourceAt(log("FightLog1", "1", "5"), 1))).toBe(false);
  expect(appliedFrom([row], log("FightLog1", "1", "2", "3"))).toEqual({
    standing: [{ ...row, step: 1 }],
    takenBack: [],
  });
  for (const now of [log("FightLog1", "1"), log("FightLog1", "1", "5")])
    expect(appliedFrom([row], now)).toEqual({ standing: [], takenBack: [row] });
});

test("a ship's sums find their columns by heading, after one is inserted in the journal", () => {
  const played = withAdditions(EMPTY, [
    [CAMPAIGN_SHIPS, [{ name: "Astronef" }]],
    [SHIPS_JOURNAL, [{ date: "1889-03-04", who: "Astronef", supplies: 5, charge: 7 }]],
  ]);
  const charge = new ListInBook(played, SHIPS_JOURNAL).keys.indexOf("charge");
  const heading = { [`Journal!${addressOf(3, charge)}`]: { value: "Mine" } };
  const wider = calculated(withCells(shifted(played, "Journal", "column", charge, 1), heading));
  const ships = new ListInBook(wider, CAMPAIGN_SHIPS);
  expect(["supplies", "charge"].map((key) => ships.find(ships.rows[0], key).cell.value)).toEqual([5, 7]);
  expect(audit(wider)).toEqual([]);
});
