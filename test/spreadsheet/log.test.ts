import { Session } from "../../src/core/dice/session";
import { DUEL } from "../../src/games/ether/rules/duel";
import { EXAMPLE_FLYERS, EXAMPLE_GUNS, muster } from "../../src/games/ether/rules/forces";
import { readDuelSetup } from "../../src/games/ether/sheets/duel";
import { ASTRONEF } from "../../src/games/futures/rules/ship/samples";
import { extendLog, readLog, startLog } from "../../src/spreadsheet/log";
import { heightsFor, rowsFor } from "../../src/spreadsheet/logSheet";
import { workbookFor } from "../../src/template/template";
import { withChange } from "../support/desk";
import { copyOf } from "../support/edits";

const setup = { flyers: muster(EXAMPLE_FLYERS, EXAMPLE_GUNS), houseRules: {} };
const ROLL = { dice: "generator" };

test("the template's tables hold the examples", () => {
  expect(readDuelSetup(workbookFor(ASTRONEF, "plain"))).toEqual({
    flyers: muster(EXAMPLE_FLYERS, EXAMPLE_GUNS),
    houseRules: {},
  });
});

describe("a whole log that cannot be followed", () => {
  const book = { sheets: [], names: [] };
  withChange(book, startLog(book, DUEL, new Session(DUEL, setup, 7)));
  for (const given of [{ move: "fight" }, ROLL]) withChange(book, extendLog(book, DUEL, "DuelLog1", given));
  const playing = (play) => () => readLog(copyOf(book), { ...DUEL, play }, "DuelLog1");

  function* askingAnother(...given) {
    yield { ...DUEL.play(...given).next().value, topic: "another" };
  }

  test("names the row, and gives no advice that would lose any of it", () =>
    expect(playing(askingAnother)).toThrow(/is whole, but cannot be followed at row 5\. .* left as it is\.$/));

  test("is not called damaged when the fault is ours", () => expect(playing(() => undefined)).toThrow(TypeError));
});

test("a row of a log is as tall as its longest text needs", () => {
  const entry = (outcome) => ({ turn: 1, who: "", what: "", dice: "", modifiers: "", outcome, source: "", move: "" });
  const { rows } = rowsFor([entry("A hit."), entry("word ".repeat(40))], 0, "");
  // 200 characters in a column of 80 are three lines of 13 points.
  expect(heightsFor(rows, 3)).toEqual({ 5: 42 });
});
