import { CALLS } from "../../../src/features/template/allGames";
import { DUEL } from "../../../src/games/ether/rules/duel";
import { EXAMPLE_FLYERS, EXAMPLE_GUNS, armFlyers } from "../../../src/games/ether/rules/forces";
import { readWorkbook } from "../../../src/hosts/excel/read";
import { readXlsx } from "../../../src/hosts/xlsx/read";
import { writeXlsx } from "../../../src/hosts/xlsx/write";
import { Session } from "../../../src/lib/dice/session";
import { insertFormula } from "../../../src/workbook/edits/insert";
import { extendLog, logNames, readLog, shortenLog, startLog } from "../../../src/workbook/logs/log";
import { withCells } from "../../support/edits";
import { openExcel } from "../../support/excel";
import { changeWorkbook, openWriter } from "../../support/writer";

const setup = {
  flyers: armFlyers(EXAMPLE_FLYERS, EXAMPLE_GUNS).map((flyer, index) => ({ ...flyer, name: ["=Fury", "-1"][index] })),
  houseRules: {},
};
const ROLL = { dice: "generator" };

let pane;
const current = (name = "DuelLog1") => readLog(pane.writer.state.book, DUEL, name);
const start = async () => current((await pane.write((book) => startLog(book, DUEL, new Session(DUEL, setup, 7)))).name);
const answer = async ({ name }, given) => (
  await pane.write((book) => extendLog(book, DUEL, name, given)),
  current(name)
);
const undo = async ({ name }, kept) => (await pane.write((book) => shortenLog(book, name, kept)), current(name));

async function underWay() {
  const excel = await openExcel();
  pane = await openWriter();
  let log = await start();
  for (const given of [{ move: "fight" }, ROLL, { dice: [6] }]) log = await answer(log, given);
  return { excel, log };
}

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

test("a co-author's move is not overwritten, taken back or left hanging by an Undo", async () => {
  const { log } = await underWay();
  const theirs = await changeWorkbook((book) => extendLog(book, DUEL, log.name, { move: "first" }));
  const shown = pane.writer.state.book;
  for (const change of [extendLog(shown, DUEL, log.name, { move: "second" }), shortenLog(shown, log.name, 1)])
    await expect(pane.writer.write(change, shown)).rejects.toThrow("has changed since the pane read it");
  await expect(pane.undo()).rejects.toThrow("has changed since then");
  expect(readLog(await readWorkbook(), DUEL, log.name).check).toBe(theirs.check);
});

test("a damaged log says where, advises no more than that, and is not written to", async () => {
  const { excel, log } = await underWay();
  const book = await excel.now();
  const blanked = Object.fromEntries([..."ABCDEFGHIJ"].map((column) => [`'Duel 1'!${column}5`, {}]));
  expect(() => readLog(withCells(book, blanked), DUEL, log.name)).toThrow("damaged at row 6: step 1 should come next");

  excel.type("'Duel 1'!E7", "1");
  const before = await excel.now();
  await expect(answer(log, { move: "first" })).rejects.toThrow("'Duel 1'!E7 has changed");
  expect(current).toThrow(/damaged at row 7: .* clear the log from row 7 down/);
  expect(await excel.now()).toEqual(before);
});

test("a cell typed again with its right value is the same cell", async () => {
  const { excel, log } = await underWay();
  const retyped = { "'Duel 1'!E7": { value: 6 }, "'Duel 1'!A6": { value: " 2" }, "'Duel 1'!B6": { value: "1" } };
  expect(readLog(withCells(await excel.now(), retyped), DUEL, log.name).session.entries).toEqual(log.session.entries);
});

test("notes beside and under a log do no harm, and are never written over", async () => {
  const { excel, log } = await underWay();
  const notes = { L5: "Beside", A8: "Stopped for tea", B8: 5, J9: "crew", C11: "Later" };
  for (const [address, value] of Object.entries(notes)) excel.type(`'Duel 1'!${address}`, value);
  await pane.writer.read();
  expect(current().check).toBe(log.check);
  for (const move of ["first", "port", "port"]) await answer(log, { move });
  expect(current().session.entries).toHaveLength(7);
  await undo(log, 2);
  expect(current().session.entries).toHaveLength(2);
  for (const [address, value] of Object.entries(notes)) expect(await excel.value(address, "Duel 1")).toBe(value);
});

test("Insert keeps out of a log's way", async () => {
  const book = await (await underWay()).excel.now();
  const at = (address) => () => insertFormula(book, { sheet: "Duel 1", address }, "1+1", CALLS);
  for (const address of ["A8", "J900", "C5"]) expect(at(address)).toThrow("The log needs these columns");
  expect(at("K8")().edits).toHaveLength(1);
});
