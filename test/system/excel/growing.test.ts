import { audit } from "../../../src/features/audit/audit";
import { isFault } from "../../../src/features/audit/findings";
import { promote, rebuild, restoreFindings } from "../../../src/features/audit/restore";
import { rulesWith } from "../../../src/features/catalogue/constants";
import { addToFleet, readFleet } from "../../../src/features/fleet/sheets/fleet";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { readDesign } from "../../../src/features/ship/sheets/readDesign";
import { addGame } from "../../../src/features/template/addGame";
import { buildShip } from "../../../src/features/template/build";
import { GAMES_BY_FOLDER } from "../../../src/features/template/games";
import {
  designEntries,
  filledTemplate,
  storeResults,
  template,
  templateFor,
} from "../../../src/features/template/template";
import { enterInLedger, readLedger } from "../../../src/games/prism/sheets/ledger";
import { INVENTIONS } from "../../../src/games/prism/sheets/ledgerLists";
import { withRoom } from "../../../src/workbook/lists/room";
import { sheetNamed } from "../../../src/workbook/model/book";
import { Names } from "../../../src/workbook/model/names";
import { valuesOf } from "../../support/books";
import { located } from "../../support/edits";
import { openExcel } from "../../support/excel";
import { expectFleetRight } from "../../support/fleet";
import { lightened } from "../../support/light";
import { openWriter, unlike, YES } from "../../support/writer";

const ENTRIES = { ...designEntries(ASTRONEF), HullPrice: 600 };
const { ether, prism } = GAMES_BY_FOLDER;
const ALL = { everything: true };

async function opened(games = [], edition = "plain", alter = (book) => book) {
  const excel = await openExcel(alter(filledTemplate(edition, ENTRIES, template(games))));
  const { writer, undo } = await openWriter();
  const write = (decide, reading = ALL) => writer.writeAfresh(decide, reading, YES);
  const deleteRow = async (sheet, row) => excel.grid.sheetNamed(sheet).shift("row", row, -1);
  return { excel, writer, undo, write, deleteRow };
}

const faults = (book) => located(audit(book).filter(isFault));

test("games are added in any order, to give the workbook that had them from the start, and Undo takes one away", async () => {
  const light = (book) => lightened(storeResults(book), ["Rules", "Inventions"]);
  const { excel, writer, undo, write } = await opened([], "plain", light);
  const first = await excel.now();
  for (const needs of ["InventionTable", "StarshipTable", "CloseHit", "CombatantTable"]) {
    await addGame(write, await excel.now(), { needs });
    if (needs !== "InventionTable") continue;
    await undo();
    expect([unlike(first, await excel.now()), writer.state.undos]).toEqual([[], []]);
    await addGame(write, await excel.now(), { needs });
  }
  const grown = await excel.now();
  expect(unlike(grown, light(filledTemplate("plain", ENTRIES)))).toEqual([]);
  expect(valuesOf(grown)("FlyerAAgility")).toBe(8.6);
  await expect(addGame(write, grown, { needs: "CloseHit" })).rejects.toThrow("The audit can restore it");
});

test("the ledger outgrows its rows, and works on when some are deleted", async () => {
  const { excel, undo, write, deleteRow } = await opened([prism]);
  for (let row = 21; row > 7; row--) await deleteRow("Inventions", row);
  await deleteRow("Inventions", 11);
  // Nothing new can be entered for the example inventor.
  excel.type("InventorName", "Ada");
  excel.type("Inventions!G8", 6);
  const shrunk = await excel.now();
  expect([faults(shrunk), readLedger(shrunk).devices, valuesOf(shrunk)("TotalRoyalties")]).toEqual([[], [], 6]);

  // The example engine again, at a base of 2.
  const lamp = { name: "Lamp", research: 10, success: -1, theory: 11, effort: 19, base: 2 };
  await withRoom(write, INVENTIONS, (book) => enterInLedger(book, lamp), "entering");
  const grown = await excel.now();
  expect([faults(grown), valuesOf(grown)("TotalRoyalties"), readLedger(grown).royalties]).toEqual([[], 8, 8]);
  await undo();
  expect(unlike(shrunk, await excel.now())).toEqual([]);

  excel.grid.sheetNamed("Inventions").shift("row", 8, 1);
  excel.type("Inventions!B9", 3);
  expect(await excel.value("LedgerStatus")).toMatch(/^Problem: A row has no formulas/);
  await write((book) => restoreFindings(book, isFault));
  expect(await excel.value("TotalRoyalties")).toBe(6);
});

test("the Fleet loses its first and last rows, and grows again with its drop-downs and filter", async () => {
  const { excel, write, deleteRow } = await opened();
  for (const row of [14, 13, 12, 11, 5]) await deleteRow("Fleet", row);
  await write((book) =>
    addToFleet(
      book,
      ["Auk", "Gull"].map((name) => ({ ...ASTRONEF, name })),
    ),
  );
  const book = await excel.now();
  expect([expectFleetRight(book, rulesWith({ HullPrice: 600 })), faults(book), readFleet(book).strays]).toEqual([
    7,
    [],
    [],
  ]);
  const { validations, filter, print } = sheetNamed(book, "Fleet");
  expect(
    validations.filter(({ list }) => list?.includes("brick")).map(({ range }) => range.replace(/[A-Z]/g, "")),
  ).toEqual(["6:10", "11:12"]);
  expect([filter.replace(/[A-Z]/g, ""), print.area]).toEqual(["5:12", "A1:L13"]);
});

test("a deleted row of the rules and a deleted sheet are put back, and house rules stay", async () => {
  const { excel, write, deleteRow } = await opened([ether], "add-in");
  const whole = await excel.now();
  await deleteRow("Rules", new Names(whole).target("CrystalPrice").area.top);
  for (const name of ["Travel", "Duel"]) excel.grid.removeSheet(excel.grid.sheetNamed(name));
  const broken = await excel.now();
  const offered = new Set(audit(broken).flatMap((finding) => finding.rebuild ?? []));
  expect(audit(broken).map(({ text }) => text)).toContain('The row "Crystal price" has been deleted.');
  expect(offered).toEqual(new Set(["Travel", "Duel", "Rules"]));
  for (const sheet of offered) await rebuild(write, templateFor(broken), sheet);
  const restored = await excel.now();
  expect([unlike(whole, restored), faults(restored)]).toEqual([[], []]);
  expect(valuesOf(restored)("TotalCost")).toBe(valuesOf(whole)("TotalCost"));
});

test("deleting the first ship breaks no other, and another can take its place", async () => {
  const { excel, write } = await opened();
  await write((book) => buildShip(book, { ...ASTRONEF, name: "Tern" }, "plain"));
  const price = await excel.value("TotalCost");
  excel.grid.removeSheet(excel.grid.sheetNamed("Ship"));
  const book = await excel.now();
  expect(["ShipStatus", "TotalCost"].map(valuesOf(book, "Tern"))).toEqual([
    expect.stringMatching(/^Note.*Tern: all checks agree/),
    price,
  ]);
  expect([readDesign(book).name, valuesOf(book)("JourneyDays")]).toEqual(["Tern", expect.closeTo(2.86, 2)]);
  expect(valuesOf(book)("AuditStatus")).toContain("The first Ship sheet is gone");
  expect(audit(book).filter(isFault)).toMatchObject([{ kind: "missing sheet", replacement: "Tern" }]);

  await write((now) => promote(now, templateFor(now), "Tern"));
  const after = await excel.now();
  expect([faults(after), valuesOf(after)("AuditStatus"), valuesOf(after)("TravelShipName")]).toEqual([
    [],
    "Audit of Tern: all checks agree.",
    "Tern",
  ]);
});
