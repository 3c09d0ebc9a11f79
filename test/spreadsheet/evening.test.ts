import { dayOf } from "../../src/core/dates";
import { BBCODE, MARKDOWN } from "../../src/core/dialects";
import { Session } from "../../src/core/dice/session";
import { tellsCrystalLife, VOYAGE } from "../../src/games/futures/rules/voyage/game";
import { sourceAt } from "../../src/spreadsheet/journal/applied";
import { eveningOf } from "../../src/spreadsheet/journal/evening";
import { feed } from "../support/play";
import { reckon } from "../support/voyage";

const tasks = ["Navigation", "Crystal life", "Abused"].map((title) => reckon(title).task);
const session = feed(new Session(VOYAGE, { houseRules: {} }, 0), tasks[0], [3, 4], tasks[1], [6, 6], 5, tasks[2], 3);
const log = { name: "VoyageLog1", title: "Voyage 1", entries: session.entries };
const source = (step) => sourceAt({ ...log, session }, step);
const journal = [
  { date: "1909-09-01", who: "Astronef", event: "Astronef leaves Earth" },
  { date: "1909-09-03", who: "Astronef", event: "Navigation: she holds her course.", source: source(2) },
  { date: "1909-09-03", who: "[b]Zaidie", event: "*sings*", crystalLuck: -5 },
  { date: "1909-09-20", who: "Astronef", event: "The cores leak.", source: source(7) },
].map((row, index) => ({ ...row, row: index, day: dayOf(row.date) }));
const PLAIN = { words: String, heading: String, italic: (text) => `(${text})` };
const told = (from, to, dialect = PLAIN, more = {}) =>
  eveningOf(
    { journal, logs: [log], from: dayOf(from), to: dayOf(to), undated: [], isSecret: tellsCrystalLife, ...more },
    dialect,
  );

test("the evening has the rows between two dates, each after the rolls that led to it", () =>
  expect(told("1909-09-02", "1909-09-03").split("\n\n")).toEqual([
    "3 September 1909",
    "(Astronef: Navigation. Navigation (Astronef): the dice show 3 and 4. Succeeds: she holds her course.)",
    "Astronef: Navigation: she holds her course.",
    "[b]Zaidie: *sings*.\n",
  ]));

test("a crystal's life is left out, even if it was rolled in the log", () => {
  for (const text of [
    told("1909-09-01", "1909-09-30"),
    told("1909-09-01", "1909-09-01", PLAIN, { journal: [], undated: [log.name] }),
  ]) {
    expect(text).toContain("lose 1.5 weeks");
    expect(text).not.toMatch(/crystal|months|A task|6 and 6/i);
  }
});

test("a user's words stay text on a forum", () => {
  expect(told("1909-09-03", "1909-09-03", MARKDOWN)).toContain("\\[b\\]Zaidie: \\*sings\\*.");
  expect(told("1909-09-03", "1909-09-03", BBCODE)).not.toContain("[b]Zaidie");
});
