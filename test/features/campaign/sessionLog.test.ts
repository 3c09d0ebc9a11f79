import { sourceAt } from "../../../src/features/campaign/rules/applied";
import { sessionLogText, sessionsIn } from "../../../src/features/campaign/rules/sessionLog";
import { PEOPLE } from "../../../src/features/campaign/sheets/campaignSheet";
import { endSession } from "../../../src/features/campaign/sheets/journalEdits";
import { readJournal } from "../../../src/features/campaign/sheets/journalRows";
import { JOURNAL } from "../../../src/features/campaign/sheets/journalTable";
import { VOYAGE } from "../../../src/features/encounters/rules/game";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { workbookFor } from "../../../src/features/template/template";
import { DUEL } from "../../../src/games/ether/rules/duel";
import { armFlyers, EXAMPLE_FLYERS, EXAMPLE_GUNS } from "../../../src/games/ether/rules/forces";
import { Session } from "../../../src/lib/dice/session";
import { BBCODE, MARKDOWN } from "../../../src/lib/text/dialects";
import { after, amending } from "../../support/copies";
import { sorting, typingIn, withAdditions, withShip, withWritten } from "../../support/journal";
import { feed } from "../../support/play";
import { calculate } from "../../support/voyage";

const tasks = ["Navigation", "Crystal life", "Abused", "Navigation"].map((title) => calculate(title).task);
const session = feed(
  new Session(VOYAGE, { houseRules: {} }, 0),
  tasks[0],
  [3, 4],
  tasks[1],
  [6, 6],
  5,
  tasks[2],
  3,
  tasks[3],
  [5, 6],
);
const log = { name: "VoyageLog1", title: "Voyage 1", entries: session.entries };
const from = (step) => ({ who: "Astronef", kind: "Result", source: sourceAt({ ...log, session }, step) });

const ROWS = [
  { date: "1909-09-03", event: "Navigation: the ship holds its course.", ...from(2) },
  { date: "1909-09-03", event: "The crystals are poor.", crystalLuck: -5, ...from(5), kind: "Crystal roll" },
  { date: "1909-09-03", who: "[b]Zaidie", event: "*sings*" },
  { date: "1909-09-20", event: "The cores leak.", charge: -1.5, ...from(7) },
];
const PLAYED = withWritten(withShip(workbookFor(ASTRONEF, "plain", []), ASTRONEF), [
  [PEOPLE, [{ name: "[b]Zaidie" }]],
  [JOURNAL, ROWS],
]);

const PLAIN = { words: String, heading: String };
const told = (book, more = {}, dialect = PLAIN) =>
  sessionLogText({ journal: readJournal(book), logs: [log], withRolls: true, ...more }, dialect);

test.each([
  [true, /^Navigation \(Astronef\): the dice show 3 and 4\..* holds its course\.$/, /cores are abused.*1\.5 weeks/],
  [false, /^Astronef: Navigation: the ship holds its course\.$/, /^Astronef: The cores leak\.$/],
])("the session log tells each row once, under its date (with the rolls: %s)", (withRolls, navigation, cores) =>
  expect(told(PLAYED, { withRolls }).trim().split("\n\n")).toEqual([
    "1 September 1909",
    "Astronef is at Earth, with full stores and new crystals.",
    "3 September 1909",
    expect.stringMatching(navigation),
    "[b]Zaidie: *sings*.",
    "20 September 1909",
    expect.stringMatching(cores),
  ]),
);

test("a roll that was never applied is not told, and nor is one whose row was deleted", () => {
  expect(told(PLAYED)).not.toContain("5 and 6");
  const text = told(after(PLAYED, amending(JOURNAL, 1)));
  expect([text.match(/Navigation|3 and 4/), text]).toEqual([null, expect.stringContaining("cores are abused")]);
});

test("a row that was corrected is told as it now stands, with no roll", () => {
  const text = told(after(PLAYED, typingIn(JOURNAL, 4, { charge: -4 })));
  expect(text).toContain("Astronef: The cores leak. (Charge, weeks -4)");
  expect(text).not.toMatch(/abused|1\.5/);
  expect(told(after(PLAYED, typingIn(JOURNAL, 4, { event: "Rats gnaw the cores" })))).toContain("Rats gnaw the cores.");
});

test("a sort changes nothing, and a corrected date moves the roll", () => {
  expect(
    told(
      after(
        PLAYED,
        sorting(JOURNAL, (rows) => rows.toReversed()),
      ),
    ),
  ).toBe(told(PLAYED));
  expect(told(after(PLAYED, typingIn(JOURNAL, 1, { date: "1909-09-25" })))).toMatch(
    /25 September 1909\n\nNavigation \(/,
  );
});

test("no secret is told: not a crystal's life, a typed row, or a roll whose row was made secret", () => {
  const saboteur = { date: "1909-09-21", who: "Astronef", event: "A saboteur boards.", secret: true };
  const text = told(after(withAdditions(PLAYED, [[JOURNAL, [saboteur]]]), typingIn(JOURNAL, 1, { secret: "yes" })));
  expect(text).toContain("1.5 weeks");
  expect(text).not.toMatch(/poor|months|6 and 6|saboteur|21 September|Navigation/i);
});

test("ending a session numbers its rows, and the next row begins another, whatever its date", () => {
  const ended = after(PLAYED, endSession);
  expect(sessionsIn(readJournal(ended))).toEqual({ all: [1], open: 2 });
  expect(() => endSession(ended)).toThrow("Nothing has happened since the last session ended.");

  const next = withAdditions(ended, [
    [JOURNAL, [{ date: "1909-09-02", who: "Astronef", event: "Paid the pilot", money: -15 }]],
  ]);
  for (const book of [next, after(next, endSession)]) {
    expect(sessionsIn(readJournal(book)).all).toEqual([1, 2]);
    expect(told(book, { session: 2 })).toBe("2 September 1909\n\nAstronef: Paid the pilot. (Purse -£15)\n");
    expect(told(book, { session: 1 })).toBe(told(PLAYED));
  }
  expect(told(next)).toMatch(/full stores.*Paid the pilot.*cores/s);
});

test("a user's text is not treated as forum markup", () => {
  expect(told(PLAYED, {}, MARKDOWN)).toContain("\\[b\\]Zaidie: \\*sings\\*.");
  expect(told(PLAYED, {}, BBCODE)).not.toContain("[b]Zaidie");
});

test("a duel is listed by turns, and says who moves", () => {
  const setup = { flyers: armFlyers(EXAMPLE_FLYERS, EXAMPLE_GUNS), houseRules: {} };
  const { entries } = feed(new Session(DUEL, setup, 1), "fight", 6, 1, "first", "port", "end");
  const duel = { name: "DuelLog1", title: "Duel 1", entries };
  const source = sourceAt({ ...duel, session: { entries } }, entries.length - 1);
  const book = withWritten(PLAYED, [[JOURNAL, [{ date: "1909-09-30", event: "A duel.", source }]]]);
  expect(told(book, { logs: [duel] })).toMatch(
    /Duel 1, turn 1\. Kestrel: Give battle\. Initiative \(Red side\): the die shows 6\..* Kestrel: Turn to port\./,
  );
});
