import { changeWorkbook } from "../../src/excel/change";
import { readWorkbook } from "../../src/excel/read";
import { Session } from "../../src/rules/dice/session";
import { DUEL } from "../../src/rules/ether/duel";
import { EXAMPLE_FLYERS, EXAMPLE_GUNS, muster } from "../../src/rules/ether/forces";
import { ASTRONEF } from "../../src/rules/ship/samples";
import { readDuelSetup } from "../../src/workbook/lists/duel";
import { extendLog, logNames, readLog, shortenLog, startLog } from "../../src/workbook/log";
import { workbookFor } from "../../src/workbook/template";
import { readXlsx } from "../../src/xlsx/read";
import { writeXlsx } from "../../src/xlsx/write";
import { withCells } from "../support/edits";
import { openExcel } from "../support/excel";

const setup = {
  flyers: muster(EXAMPLE_FLYERS, EXAMPLE_GUNS).map((flyer, index) => ({ ...flyer, name: ["=Fury", "-1"][index] })),
  houseRules: {},
};
const ROLL = { dice: "generator" };

const start = async () => (await changeWorkbook((book) => startLog(book, DUEL, new Session(DUEL, setup, 7)))).log;
const answer = async (log, given) =>
  (await changeWorkbook((book) => extendLog(book, DUEL, log, given), { only: log.name })).log;
const undo = async (log, kept) =>
  (await changeWorkbook((book) => shortenLog(book, DUEL, log, kept), { only: log.name })).log;

async function underWay() {
  const excel = await openExcel();
  let log = await start();
  for (const given of [{ move: "fight" }, ROLL, { dice: [6] }]) log = await answer(log, given);
  return { excel, log };
}

test("the template's tables hold the examples", () => {
  expect(readDuelSetup(workbookFor(ASTRONEF, "plain"))).toEqual({
    flyers: muster(EXAMPLE_FLYERS, EXAMPLE_GUNS),
    houseRules: {},
  });
});

test("each roll is logged as values, and the battle resumes from a saved file", async () => {
  const { excel, log } = await underWay();
  const saved = await readXlsx(await writeXlsx(await excel.now()));
  const { cells } = saved.sheets[1];
  expect([..."BCDEH"].map((column) => cells[`${column}7`].value)).toEqual([
    1,
    "Blue side",
    "Initiative",
    "6",
    "real dice",
  ]);
  expect(Object.values(cells).filter(({ formula }) => formula)).toEqual([]);
  expect(readLog(saved, DUEL, "DuelLog1").session.entries).toEqual(log.session.entries);
});

test("undo takes back any number of steps, and rolling again gives the same dice", async () => {
  const { excel, log } = await underWay();
  let undone;
  expect(await excel.syncsIn(async () => (undone = await undo(log, 2)))).toBeLessThanOrEqual(4);
  expect(readLog(await readWorkbook(), DUEL, log.name).session.entries).toHaveLength(2);
  expect((await answer(undone, ROLL)).session.entries[2]).toEqual(log.session.entries[2]);
});

test("starting a battle keeps the previous one", async () => {
  const { log } = await underWay();
  await start();
  const book = await readWorkbook();
  expect(logNames(book, DUEL)).toEqual(["DuelLog2", "DuelLog1"]);
  expect(readLog(book, DUEL, "DuelLog1").check).toBe(log.check);
});

test("a co-author's move is not overwritten", async () => {
  const { log } = await underWay();
  const theirs = await answer(await undo(log, 3), { dice: [1] });
  await expect(undo(log, 1)).rejects.toThrow("Someone has changed this log");
  expect(readLog(await readWorkbook(), DUEL, log.name).check).toBe(theirs.check);
});

test("a damaged log says where, and is not written to", async () => {
  const { excel, log } = await underWay();
  const book = await excel.now();
  const blanked = Object.fromEntries([..."ABCDEFGHIJ"].map((column) => [`'Duel 1'!${column}5`, {}]));
  expect(() => readLog(withCells(book, blanked), DUEL, log.name)).toThrow("damaged at row 6");
  expect(readLog(withCells(book, { "'Duel 1'!L5": { value: "A note" } }), DUEL, log.name).check).toBe(log.check);

  excel.type("'Duel 1'!E7", "1");
  const before = await excel.now();
  await expect(answer(log, ROLL)).rejects.toThrow("The log on the sheet Duel 1 is damaged at row 7");
  expect(await excel.now()).toEqual(before);
});
