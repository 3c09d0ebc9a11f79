import { audit } from "../../../src/features/audit/audit";
import { isFault } from "../../../src/features/audit/findings";
import { applyFixes, restoreFindings } from "../../../src/features/audit/restore";
import { unboundCells } from "../../../src/features/audit/results";
import { replaceShip } from "../../../src/features/fleet/sheets/fleet";
import { ASTRONEF, SAMPLES } from "../../../src/features/ship/rules/samples";
import { readDesign } from "../../../src/features/ship/sheets/readDesign";
import { convertEdition } from "../../../src/features/template/convert";
import { designEntries, filledTemplate, template, workbookFor } from "../../../src/features/template/template";
import { readWorkbook } from "../../../src/hosts/excel/read";
import { Names } from "../../../src/workbook/model/names";
import { cellsOf, departures } from "../../support/books";
import { located, withCells } from "../../support/edits";
import { openExcel } from "../../support/excel";
import { lightBook } from "../../support/light";
import { changeWorkbook, NO, openWriter, unlike, YES } from "../../support/writer";

const EVERYTHING = { everything: true };
const audited = async () => audit(await readWorkbook(EVERYTHING));
const astronef = (edition) => filledTemplate(edition, designEntries(ASTRONEF), template([]));
const formulas = (book) =>
  cellsOf(book)
    .filter(({ cell }) => cell.formula)
    .map(({ sheet, address, cell }) => `${sheet}!${address}=${cell.formula}`)
    .sort();

test("a workbook that has been rearranged is clean, and faults in it are found and restored where they now lie", async () => {
  const excel = await openExcel(astronef("plain"));
  const on = (name, id, parameters) => excel.grid.sheetNamed(name).run({ id: `sheet.command.${id}` }, parameters);
  const insertRows = (name, row, count) =>
    on(name, "insert-row-by-range", {
      range: { startRow: row, endRow: row + count - 1, startColumn: 0, endColumn: 51 },
      direction: 0,
    });
  const rowOf = (name) => new Names({ sheets: excel.grid.sheets, names: excel.grid.names }).target(name).area.top;
  for (const [name, row, count] of [
    ["Ship", rowOf("Phrases"), 1],
    ["Ship", rowOf("TotalCost") + 1, 2],
    ["Ship", 0, 1],
    ["Travel", rowOf("TravelShipName"), 3],
    ["Catalogue", excel.grid.tables.named("Makes").area.top - 2, 1],
    ["Rules", rowOf("MonthNames"), 1],
    ["Rules", rowOf("CrystalPrice"), 1],
  ])
    insertRows(name, row, count);
  on("Ship", "insert-col-by-range", {
    range: { startRow: 0, endRow: 999, startColumn: 12, endColumn: 12 },
    direction: 3,
  });
  on("Ship", "copy-sheet");
  on("Rules", "set-worksheet-name", { name: "House law" });
  excel.grid.addSheet("Notes");
  excel.type("Notes!A1", { formula: "TotalCost*2" });
  await excel.grid.settled();
  expect(located(await audited())).toEqual([]);

  const before = formulas(await excel.now());
  const copy = excel.grid.sheets[2].name;
  excel.type("CoreCost", 5, copy);
  excel.type("CoreMass", { formula: "CoreFactor*2" }, "Ship");
  excel.type("Lifeboats", 2, "Ship");
  excel.grid.removeName({ name: "CrystalPrice", refersTo: "" });
  excel.grid.setName({ name: "CorePrice", refersTo: "Notes!$A$9" });
  expect((await audited()).map(({ kind }) => kind)).toEqual([
    "changed formula",
    "overtyped formula",
    "broken name",
    "broken name",
  ]);

  expect(
    await excel.syncsIn(() => changeWorkbook((book) => restoreFindings(book, isFault), EVERYTHING)),
  ).toBeLessThanOrEqual(4);
  expect(located(await audited())).toEqual([]);
  const after = await excel.now();
  expect(formulas(after)).toEqual(before);
  expect(departures(after, { ...ASTRONEF, lifeboats: 2 })).toEqual([]);
  expect(after.sheets.find(({ name }) => name === "Ship").protected).toBe(true);
});

test("repair enters a stuck call again under its proper name, and leaves other formulas", () => {
  const stuck = (formula) => ({ formula, value: { error: "#NAME?" } });
  const book = withCells(workbookFor(ASTRONEF, "add-in"), {
    "Ship!S1": stuck("Other.xla!_xldudf_ASTRO_COREMASS(1,2)"),
    "Ship!S2": stuck("NONSUCH(1)"),
  });
  expect(located(audit(book))).toEqual(["Ship!S1 unbound function"]);
  expect(applyFixes(book, unboundCells(book)).edits).toEqual([
    expect.objectContaining({ sheet: "Ship", address: "S1" }),
  ]);
});

test("converting to plain and back loses nothing, and the user's own calls go plain or are listed", async () => {
  const design = { ...SAMPLES[6].design, houseRules: { CrystalDivisor: 140 } };
  const book = filledTemplate("add-in", designEntries(design));
  const cells = {
    A1: { value: "the Moon" },
    B1: { formula: 'ROUND(ASTRO.TRAVELDAYS(A1,"Earth",1)*24,1)' },
    B2: { formula: "ASTRO.CRYSTALWIDTH(5,-1)" },
    B3: { formula: "ASTRO.TRAVELTABLE(1)" },
  };
  const excel = await openExcel({ ...book, sheets: [...book.sheets, { name: "Mine", cells }] });
  const inTemplate = (each) => formulas(each).filter((formula) => !formula.startsWith("Mine"));
  const start = await excel.now();
  await expect(changeWorkbook((open) => convertEdition(open, "plain"), EVERYTHING, NO)).rejects.toThrow(
    "Asked: This turns 1 ASTRO formula of your own into plain formulas: Mine!B1.",
  );
  const { writer, undo } = await openWriter();
  await writer.writeAfresh((open) => convertEdition(open, "plain"), EVERYTHING, YES);
  await undo();
  expect(unlike(start, await excel.now())).toEqual([]);

  let done;
  expect(
    await excel.syncsIn(async () => (done = await changeWorkbook((open) => convertEdition(open, "plain"), EVERYTHING))),
    // The question comes between two readings, and the sheet of formulas is added, and read back, in syncs of its own.
  ).toBeLessThanOrEqual(7);
  expect(done).toMatchObject({
    own: 1,
    left: [
      { where: "Mine!B2", why: expect.stringContaining("a different result") },
      { where: "Mine!B3", why: "ASTRO.TRAVELTABLE has no plain formula" },
    ],
  });
  const plain = await excel.now();
  expect(inTemplate(plain)).toEqual([...formulas(filledTemplate("plain", {})), "Your formulas!D4=Mine!$B$1"]);
  expect(plain.sheets.at(-2).cells.B1).toMatchObject({ formula: expect.not.stringContaining("ASTRO"), value: 3.5 });
  expect(plain.sheets.map((sheet) => !!sheet.protected)).toEqual([
    ...filledTemplate("plain", {}).sheets.map((sheet) => sheet.protected),
    false,
    false,
  ]);
  expect(departures(plain, design)).toEqual([]);

  await changeWorkbook((open) => convertEdition(open, "add-in"), EVERYTHING);
  const back = await excel.now();
  expect(unlike(start, back)).toEqual([]);
  expect(back.sheets.filter((sheet) => sheet.protected)).toEqual([]);
  expect(readDesign(back)).toEqual(design);
});

test("the user's own calls come back after their sheet is renamed and their cells are moved", async () => {
  const book = astronef("add-in");
  const cells = { A1: { value: 500 }, D1: { formula: "ASTRO.CRYSTALWIDTH(A1,2)" } };
  const excel = await openExcel({ ...book, sheets: [...book.sheets, { name: "Mine", cells }] });
  await changeWorkbook((open) => convertEdition(open, "plain"), EVERYTHING);
  const sheet = excel.grid.sheetNamed("Mine");
  for (const [id, parameters] of [
    ["set-worksheet-name", { name: "My sums" }],
    ["insert-row-by-range", { range: { startRow: 0, endRow: 1, startColumn: 0, endColumn: 9 }, direction: 0 }],
  ]) {
    sheet.run({ id: `sheet.command.${id}` }, parameters);
    await excel.grid.settled();
  }
  const done = await changeWorkbook((open) => convertEdition(open, "add-in"), EVERYTHING);
  expect(done).toMatchObject({ own: 1, left: [] });
  expect((await excel.now()).sheets.at(-1)).toMatchObject({
    name: "My sums",
    cells: { D3: { formula: "ASTRO.CRYSTALWIDTH(A3,2)" } },
  });
});

test("an import replaces the ship, and changes only the house rules that it is told to", async () => {
  const first = { ...SAMPLES[6].design, houseRules: { HullPrice: 1 } };
  const second = { ...ASTRONEF, name: "=Fury", houseRules: { CorePrice: 2 } };
  const excel = await openExcel(lightBook({ entries: designEntries(first) }));
  await changeWorkbook((book) => replaceShip(book, "Ship", second));
  expect(readDesign(await excel.now())).toEqual({ ...second, houseRules: { HullPrice: 1 } });
  await changeWorkbook((book) => replaceShip(book, "Ship", second, second.houseRules));
  expect(readDesign(await excel.now())).toEqual({ ...second, houseRules: { HullPrice: 1, CorePrice: 2 } });
});

test("a conversion is not undone once a Ship sheet has been copied, since the copy would keep its calls", async () => {
  const excel = await openExcel(workbookFor(ASTRONEF, "plain", []));
  const { writer, undo } = await openWriter();
  await writer.writeAfresh((book) => convertEdition(book, "add-in"), EVERYTHING, YES);
  excel.grid.sheetNamed("Ship").run({ id: "sheet.command.copy-sheet" });
  await excel.now();
  await expect(undo()).rejects.toThrow(/The sheet Ship.* has been added since then, so nothing was undone/);
  expect(await excel.value("WorkbookEdition")).toBe("add-in");
});
