import { readFileSync } from "node:fs";
import { ASTRONEF } from "../../src/features/ship/rules/samples";
import { workbookFor } from "../../src/features/template/template";
import { DUEL } from "../../src/games/ether/rules/duel";
import { EXAMPLE_FLYERS, EXAMPLE_GUNS, armFlyers } from "../../src/games/ether/rules/forces";
import { readDuelSetup } from "../../src/games/ether/sheets/duel";
import { Session } from "../../src/lib/dice/session";
import { extendLog, readLog, startLog } from "../../src/workbook/logs/log";
import { heightsFor, rowsFor } from "../../src/workbook/logs/logSheet";
import { addressOf } from "../../src/workbook/model/address";
import { copyOf } from "../support/edits";
import { feed } from "../support/play";
import { nextClick } from "../support/quickPlay";
import { withChange } from "../support/writer";

const setup = { flyers: armFlyers(EXAMPLE_FLYERS, EXAMPLE_GUNS), houseRules: {} };
const ROLL = { dice: "generator" };

test("the template's tables hold the examples", () => {
  expect(readDuelSetup(workbookFor(ASTRONEF, "plain"))).toEqual({
    flyers: armFlyers(EXAMPLE_FLYERS, EXAMPLE_GUNS),
    houseRules: {},
  });
});

describe("an undamaged log that cannot be replayed", () => {
  const book = { sheets: [], names: [] };
  withChange(book, startLog(book, DUEL, new Session(DUEL, setup, 7)));
  for (const given of [{ move: "fight" }, ROLL]) withChange(book, extendLog(book, DUEL, "DuelLog1", given));
  const playing = (play) => () => readLog(copyOf(book), { ...DUEL, play }, "DuelLog1");

  function* askingAnother(...given) {
    yield { ...DUEL.play(...given).next().value, topic: "another" };
  }

  test("names the row, and gives no advice that would lose any of it", () =>
    expect(playing(askingAnother)).toThrow(/is intact, but cannot be replayed at row 5\. .* has not been changed\.$/));

  test("is not reported as damaged when the bug is ours", () => expect(playing(() => undefined)).toThrow(TypeError));
});

test("a row of a log is as tall as its longest text needs", () => {
  const entry = (outcome) => ({ turn: 1, who: "", what: "", dice: "", modifiers: "", outcome, source: "", move: "" });
  const { rows } = rowsFor([entry("A hit."), entry("word ".repeat(40))], 0, "");
  // 200 characters in a column of 80 are three lines of 13 points.
  expect(heightsFor(rows, 3)).toEqual({ 5: 42 });
});

test("one click is one change, with a row for each step", () => {
  const book = { sheets: [], names: [] };
  withChange(book, startLog(book, DUEL, feed(new Session(DUEL, setup, 7), "fight", 6, 1, "first")));
  const change = extendLog(book, DUEL, "DuelLog1", { move: "end" });
  expect(change.title).toBe("steps 5 to 6 of Duel 1, Kestrel: End move");
  expect(readLog(withChange(book, change), DUEL, "DuelLog1").session.entries).toHaveLength(7);
});

test.each([1, 2, 20])("a first release's log of %i steps can be continued", (steps) => {
  const [{ rows }] = JSON.parse(readFileSync("test/fixtures/format-1/games.json", "utf8")).saved;
  const cells = rows.slice(0, steps + 1).flatMap((row, r) => row.map((value, c) => [addressOf(r, c), { value }]));
  const book = {
    sheets: [{ name: "Log", cells: Object.fromEntries(cells) }],
    names: [{ name: "DuelLog1", refersTo: "Log!$A$1" }],
  };
  withChange(book, extendLog(book, DUEL, "DuelLog1", nextClick(readLog(book, DUEL, "DuelLog1").session).given));
  expect(readLog(book, DUEL, "DuelLog1").session.entries.length).toBeGreaterThan(steps);
});
