import { audit } from "../../../src/features/audit/audit";
import { isFault } from "../../../src/features/audit/findings";
import { restoreFindings } from "../../../src/features/audit/restore";
import { addToFleet, readFleet, saveToFleet } from "../../../src/features/fleet/sheets/fleet";
import { FLEET } from "../../../src/features/fleet/sheets/fleetTable";
import { ASTRONEF, SAMPLES } from "../../../src/features/ship/rules/samples";
import { refit } from "../../../src/features/ship/sheets/applyDesign";
import { readDesign } from "../../../src/features/ship/sheets/readDesign";
import { CALLS } from "../../../src/features/template/allGames";
import { buildShip } from "../../../src/features/template/build";
import { designEntries, filledTemplate } from "../../../src/features/template/template";
import { goTo } from "../../../src/hosts/excel/select";
import { describeSpot } from "../../../src/workbook/edits/change";
import { insertFormula } from "../../../src/workbook/edits/insert";
import { ListInBook } from "../../../src/workbook/lists/listInBook";
import { areaOf } from "../../../src/workbook/model/address";
import { sheetNamed } from "../../../src/workbook/model/book";
import { located } from "../../support/edits";
import { EMPTY, openExcel } from "../../support/excel";
import { changeWorkbook, openWriter, unlike } from "../../support/writer";

const astronef = () => filledTemplate("add-in", designEntries(ASTRONEF));
const EIGHT = [1, 2, 3, 4, 5, 6, 7, 8].map((bombs) => ({ ...ASTRONEF, name: `Bomber ${bombs}`, bombs }));

test("Undo finds its cells after the sheet is renamed and rows are inserted", async () => {
  const excel = await openExcel(astronef());
  const { writer, write, undo } = await openWriter();
  await write((book) => refit(book, "Ship", { ...ASTRONEF, lifeboats: 1, enginePairs: 2 }));
  const on = (name, id, parameters) => excel.grid.sheetNamed(name).run({ id: `sheet.command.${id}` }, parameters);
  on("Ship", "insert-row-by-range", {
    range: { startRow: 11, endRow: 11, startColumn: 0, endColumn: 51 },
    direction: 0,
  });
  on("Ship", "set-worksheet-name", { name: "Flagship" });
  await writer.read();
  await undo("Flagship");
  expect(readDesign(await excel.now())).toEqual(ASTRONEF);
});

test("Undo of a grown Fleet puts back its cells, its name and its formatting", async () => {
  const excel = await openExcel(astronef());
  const { write, undo } = await openWriter();
  const before = await excel.now();
  await write((book) => addToFleet(book, EIGHT));
  expect(readFleet(await excel.now()).ships).toHaveLength(15);
  await undo();
  expect(sheetNamed(await excel.now(), "Fleet")).toEqual(sheetNamed(before, "Fleet"));
  expect(unlike(before, await excel.now())).toEqual([]);
});

test("Undo of a whole build leaves the empty workbook", async () => {
  const excel = await openExcel();
  const { write, undo } = await openWriter();
  await write((book) => buildShip(book, SAMPLES[4].design, "plain"));
  await undo("Ship");
  expect(unlike(EMPTY, await excel.now())).toEqual([]);
});

test("a grown Fleet is intact, has a shortened Table restored to its whole length, and spares a note under it", async () => {
  const excel = await openExcel(astronef());
  await changeWorkbook((book) => addToFleet(book, EIGHT));
  const grown = await excel.now();
  expect(located(audit(grown))).toEqual([]);
  const fleet = new ListInBook(grown, FLEET);
  const { bottom } = fleet.area;
  excel.grid.setName(fleet.reaching(bottom - 5));
  await changeWorkbook((book) => restoreFindings(book, isFault));
  expect(unlike(grown, await excel.now())).toEqual([]);

  const [note, lower] = [2, 3].map((row) => describeSpot(fleet.spotOf(bottom + row)));
  excel.type(note, "My own note");
  excel.type("ShipName", "Zaidie");
  await expect(changeWorkbook((book) => saveToFleet(book, "Ship"))).rejects.toThrow("It cannot grow");
  excel.grid.sheetNamed("Fleet").shift("row", bottom + 1, 1);
  await changeWorkbook((book) => saveToFleet(book, "Ship"));
  expect(readFleet(await excel.now()).ships).toHaveLength(16);
  expect(await excel.value(lower)).toBe("My own note");
});

// Once our sheets are added, their names are taken, and only a defined name can clash.
test.each([
  ["Add", "Rules"],
  ["Formulas", "Theirs"],
])("a build that fails at %s leaves a co-author's new sheet and name alone", async (at, sheet) => {
  let isDone = false;
  const excel = await openExcel(EMPTY, {
    onBatch({ Actions, ObjectPaths }) {
      if (isDone || ![...Actions, ...Object.values(ObjectPaths)].some(({ Name }) => Name === at)) return;
      isDone = true;
      excel.grid.addSheet(sheet).write([areaOf("A1")], () => ({ value: "theirs" }));
      excel.grid.setName({ name: "Hull", refersTo: `${sheet}!$A$1` });
    },
  });
  await expect(changeWorkbook((book) => buildShip(book, ASTRONEF, "plain"))).rejects.toThrow("already exists");
  expect(await excel.now()).toMatchObject({
    sheets: [{ name: "Sheet1" }, { name: sheet, cells: { A1: { value: "theirs" } } }],
    names: [{ name: "Hull" }],
  });
});

test("edits that fail half way are taken back, and leave nothing to undo", async () => {
  let isDone = false;
  const excel = await openExcel(astronef(), {
    onBatch({ Actions }) {
      const writes = Actions.filter(({ Name }) => Name === "Formulas");
      if (!isDone && writes.length > 4) [isDone, writes[4].ActionType] = [true, 99];
    },
  });
  const { write, next } = await openWriter();
  const before = await excel.now();
  await expect(write((book) => refit(book, "Ship", SAMPLES[4].design))).rejects.toThrow("Excel refused");
  expect(unlike(before, await excel.now())).toEqual([]);
  expect(next("Ship")).toBeUndefined();
});

describe("Insert among merged cells", () => {
  const merged = { sheets: [{ name: "Sheet1", cells: {}, merges: ["A3:D4"] }], names: [] };
  const CALL = {
    id: "DICEODDS",
    label: "Odds",
    given: [
      ["Dice", 3],
      ["Target", 8],
    ],
  };
  const insert = async (address, what) => (
    await goTo({ sheet: "Sheet1", address }),
    changeWorkbook((book) => insertFormula(book, book.selection, what, CALLS), { selection: "cell" })
  );

  test("never writes into their hidden part", async () => {
    const excel = await openExcel(merged, { apiMinor: 13 });
    await expect(insert("C1", CALL)).rejects.toThrow("C3 is hidden in the merged cells A3:D4");
    expect(unlike(merged, await excel.now())).toEqual([]);
    await insert("A3", "1+1");
    await insert("F1", CALL);
    expect([await excel.value("A3", "Sheet1"), await excel.value("G3", "Sheet1")]).toEqual([
      2,
      expect.closeTo(181 / 216, 9),
    ]);
  });

  test("still works in an Excel that cannot say where they are", async () => {
    const excel = await openExcel(merged, { apiMinor: 9 });
    await insert("F1", "1+1");
    expect(await excel.value("F1", "Sheet1")).toBe(2);
  });
});
