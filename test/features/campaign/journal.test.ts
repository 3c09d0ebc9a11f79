import { audit } from "../../../src/features/audit/audit";
import { appliedFrom, isFrom, sourceAt } from "../../../src/features/campaign/rules/applied";
import { healing, spareHealing, woundsOf } from "../../../src/features/campaign/rules/wounds";
import { CAMPAIGN_SHIPS, PEOPLE } from "../../../src/features/campaign/sheets/campaignSheet";
import { adding, clearRows } from "../../../src/features/campaign/sheets/journalEdits";
import { readJournal } from "../../../src/features/campaign/sheets/journalRows";
import { JOURNAL } from "../../../src/features/campaign/sheets/journalTable";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { workbookFor } from "../../../src/features/template/template";
import { dayOf, isoDate } from "../../../src/lib/dates/dates";
import { ListInBook } from "../../../src/workbook/lists/listInBook";
import { addressOf } from "../../../src/workbook/model/address";
import { valuesOf } from "../../support/books";
import { copyOf, located, withCells } from "../../support/edits";
import { calculated, withAdditions, withJournal } from "../../support/journal";
import { shifted } from "../../support/rearranged";
import { withChange } from "../../support/writer";

const EMPTY = calculated(
  withAdditions(workbookFor(ASTRONEF, "plain", []), [[PEOPLE, [{ name: "McCoy" }, { name: "M*" }, { name: "Verne" }]]]),
);
const ROWS = [
  { date: "1889-03-04", who: "McCoy", wounds: 3, game: "Space: 1889" },
  { date: "20 March 1889", who: " mccoy ", wounds: 2, game: "Space: 1889" },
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

test("wounds in Space: 1889 are counted apart from all others, and a name is never a pattern", () => {
  const wounds = (game) => ["MCCOY", "M*"].map((who) => woundsOf(readJournal(book), game, who));
  const roster = new ListInBook(book, PEOPLE);
  expect([wounds("Space: 1889"), wounds("Forgotten Futures")]).toEqual([
    [5, 0],
    [7, 1],
  ]);
  expect(roster.filledRows.map((row) => roster.find(row, "wounds").cell.value)).toEqual([7, 1, 0]);
});

test.each([
  ["date", "3/4/1889", "Date"],
  ["date", undefined, "Date"],
  ["money", "£20", "a number"],
  ["kind", "Party", "Kind or Secret"],
  ["secret", "perhaps", "Kind or Secret"],
  ["who", "McCo", "Who"],
  ["who", undefined, "Who"],
])("%s typed as %s is named by the sheet, the pane and the audit", (key, value, problem) => {
  const { address } = new ListInBook(book, JOURNAL).spotOf(6, key);
  const invalid = calculated(withCells(book, { [`Journal!${address}`]: { value } }));
  expect(status(invalid)).toMatch(/^Problem: Row 7 of the journal cannot be counted/);
  expect(new ListInBook(invalid, JOURNAL).find(6, "problem").cell.value).toBe(problem);
  expect(() => readJournal(invalid)).toThrow(`in cell Journal!${address}`);
  expect(located(audit(invalid))).toEqual([`Journal!${address} invalid input`]);
});

test("an Excel date counts as that day", () => {
  const dated = calculated(withCells(book, { "Journal!A6": { value: 3555, date: true } }));
  expect([status(dated), readJournal(dated).at(-1).day]).toEqual([
    "The campaign has reached 1909-09-24.",
    dayOf("1909-09-24"),
  ]);
});

test("a new row goes after the last row, even if that row has only another game's value", () => {
  const gapped = withChange(withCells(book, { "Journal!G11": { value: -1 } }), clearRows(book, [5]));
  expect(new ListInBook(gapped, JOURNAL).add([ROWS[0]]).edits[0].address).toBe("A12");
  expect(readJournal(calculated(withChange(copyOf(book), clearRows(book, [5, 7]))))).toHaveLength(2);
});

test("a full journal grows to take more rows, and the sheet counts them", () => {
  const rows = Array.from({ length: JOURNAL.rows + 2 }, (_, day) => ({
    date: `1889-03-${day + 1}`,
    event: "Time passes.",
  }));
  const grown = calculated(withChange(copyOf(EMPTY), adding(EMPTY, [[JOURNAL, rows]])));
  expect([status(grown), readJournal(grown).length]).toEqual(["The campaign has reached 1889-03-26.", 26]);
  expect(adding(EMPTY, [[JOURNAL, rows]]).layouts.flatMap(({ validations = [] }) => validations)).not.toEqual([]);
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
  const healed = { date: "1889-04-01", who: "McCoy", kind: "Healing", wounds: -5, game: "Space: 1889" };
  const found = (rows) => [...spareHealing(readJournal(withJournal([...rows, healed], EMPTY))).values()];
  expect([found(ROWS), found(ROWS.slice(1))]).toEqual([[], [-2]]);
});

test("removing wounds also removes their healing, but not another character's", () => {
  const row = (who, wounds) => ({
    date: "1889-04-01",
    who,
    kind: wounds < 0 ? "Healing" : "Result",
    wounds,
    game: "Space: 1889",
  });
  const rows = [
    row("McCoy", 1),
    row("McCoy", 4),
    row("Verne", 2),
    row("McCoy", -2),
    row("McCoy", -2),
    row("Verne", -2),
  ];
  const hurt = withJournal(rows, EMPTY);
  const left = readJournal(calculated(withChange(copyOf(hurt), clearRows(hurt, [6]))));
  expect(left.map(({ who, wounds }) => `${who} ${wounds}`)).toEqual(["McCoy 1", "Verne 2", "McCoy -1", "Verne -2"]);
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
    [JOURNAL, [{ date: "1889-03-04", who: "Astronef", supplies: 5, charge: 7 }]],
  ]);
  const charge = new ListInBook(played, JOURNAL).keys.indexOf("charge");
  const heading = { [`Journal!${addressOf(4, charge)}`]: { value: "Mine" } };
  const wider = calculated(withCells(shifted(played, "Journal", "column", charge, 1), heading));
  const ships = new ListInBook(wider, CAMPAIGN_SHIPS);
  expect(["supplies", "charge"].map((key) => ships.find(ships.rows[0], key).cell.value)).toEqual([5, 7]);
  expect(audit(wider)).toEqual([]);
});
