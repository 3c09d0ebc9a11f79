import { sourceAt } from "../../../src/features/campaign/rules/applied";
import { revealsCrystalLife } from "../../../src/features/campaign/rules/format1";
import { sessionLogText } from "../../../src/features/campaign/rules/sessionLog";
import { VOYAGE } from "../../../src/features/encounters/rules/game";
import { DUEL } from "../../../src/games/ether/rules/duel";
import { EXAMPLE_FLYERS, EXAMPLE_GUNS, armFlyers } from "../../../src/games/ether/rules/forces";
import { dayOf } from "../../../src/lib/dates/dates";
import { Session } from "../../../src/lib/dice/session";
import { BBCODE, MARKDOWN } from "../../../src/lib/text/dialects";
import { feed } from "../../support/play";
import { calculate } from "../../support/voyage";

const tasks = ["Navigation", "Crystal life", "Abused"].map((title) => calculate(title).task);
const session = feed(new Session(VOYAGE, { houseRules: {} }, 0), tasks[0], [3, 4], tasks[1], [6, 6], 5, tasks[2], 3);
const log = { name: "VoyageLog1", title: "Voyage 1", entries: session.entries };
const source = (step) => sourceAt({ ...log, session }, step);
const journal = [
  { date: "1909-09-01", who: "Astronef", event: "Astronef leaves Earth" },
  { date: "1909-09-03", who: "Astronef", event: "Navigation: the ship holds its course.", source: source(2) },
  { date: "1909-09-03", who: "[b]Zaidie", event: "*sings*", crystalLuck: -5 },
  { date: "1909-09-20", who: "Astronef", event: "The cores leak.", source: source(7) },
].map((row, index) => ({ ...row, row: index, day: dayOf(row.date) }));
const PLAIN = { words: String, heading: String };
const sessionText = (from, to, dialect = PLAIN, more = {}) =>
  sessionLogText(
    {
      journal,
      logs: [log],
      from: dayOf(from),
      to: dayOf(to),
      undated: [],
      withRolls: true,
      showsTurns: () => false,
      isSecret: revealsCrystalLife,
      ...more,
    },
    dialect,
  );

test.each([
  [true, "Navigation (Astronef): the dice show 3 and 4. Succeeds: the ship holds its course."],
  [false, "Astronef: Navigation: the ship holds its course."],
])("the session log lists each event between two dates once (with the rolls: %s)", (withRolls, navigation) =>
  expect(sessionText("1909-09-02", "1909-09-03", PLAIN, { withRolls }).split("\n\n")).toEqual([
    "3 September 1909",
    navigation,
    "[b]Zaidie: *sings*.\n",
  ]),
);

test("steps after the last applied step are included only on request", () => {
  const logText = (undated) =>
    sessionText("1909-09-01", "1909-09-30", PLAIN, { journal: journal.slice(0, 3), undated });
  expect(logText([])).not.toContain("cores");
  expect(logText([log.name])).toMatch(/sings.*Voyage 1\n\nAstronef's cores are abused/s);
});

test("a crystal's life is left out, even if it was rolled in the log", () => {
  for (const text of [
    sessionText("1909-09-01", "1909-09-30"),
    sessionText("1909-09-01", "1909-09-01", PLAIN, { journal: [], undated: [log.name] }),
  ]) {
    expect(text).toContain("lose 1.5 weeks");
    expect(text).not.toMatch(/crystal|months|A task|6 and 6/i);
  }
});

test("a user's text is not treated as forum markup", () => {
  expect(sessionText("1909-09-03", "1909-09-03", MARKDOWN)).toContain("\\[b\\]Zaidie: \\*sings\\*.");
  expect(sessionText("1909-09-03", "1909-09-03", BBCODE)).not.toContain("[b]Zaidie");
});

test("a duel is listed by turns, and says who moves", () => {
  const setup = { flyers: armFlyers(EXAMPLE_FLYERS, EXAMPLE_GUNS), houseRules: {} };
  const { entries } = feed(new Session(DUEL, setup, 1), "fight", 6, 1, "first", "port", "end");
  const duel = {
    logs: [{ name: "DuelLog1", title: "Duel 1", entries }],
    undated: ["DuelLog1"],
    showsTurns: () => true,
  };
  expect(sessionText("1800-01-01", "1800-01-01", PLAIN, duel)).toMatch(
    /Duel 1, turn 1\. Kestrel: Give battle\. Initiative \(Red side\): the die shows 6\..* Kestrel: Turn to port\. It faces direction 6\. End move\./,
  );
});
