import { audit } from "../../../src/features/audit/audit";
import { isFault } from "../../../src/features/audit/findings";
import { promote, rebuild, restoreFindings } from "../../../src/features/audit/restore";
import { PEOPLE } from "../../../src/features/campaign/sheets/campaignSheet";
import { rulesWith } from "../../../src/features/catalogue/constants";
import { addToFleet, readFleet } from "../../../src/features/fleet/sheets/fleet";
import { FLEET } from "../../../src/features/fleet/sheets/fleetTable";
import { rowOf } from "../../../src/features/ship/rules/row";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { readDesign } from "../../../src/features/ship/sheets/readDesign";
import { addGame } from "../../../src/features/template/addGame";
import { buildShip } from "../../../src/features/template/build";
import { GAMES_BY_FOLDER } from "../../../src/features/template/games";
import {
  designEntries,
  filledTemplate,
  planOf,
  storeResults,
  template,
  templateFor,
} from "../../../src/features/template/template";
import { enterInLedger, readLedger } from "../../../src/games/prism/sheets/ledger";
import { DEVICES, INVENTIONS } from "../../../src/games/prism/sheets/ledgerLists";
import { describeSpot } from "../../../src/workbook/edits/change";
import { ListInBook } from "../../../src/workbook/lists/listInBook";
import { withRoom } from "../../../src/workbook/lists/room";
import { areaOf, gridOf } from "../../../src/workbook/model/address";
import { sheetNamed } from "../../../src/workbook/model/book";
import { Names } from "../../../src/workbook/model/names";
import { valuesOf } from "../../support/books";
import { located } from "../../support/edits";
import { openExcel } from "../../support/excel";
import { expectFleetRight, inList } from "../../support/fleet";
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
  const light = (book) => lightened(storeResults(book), ["Rules", "Inventions", "Campaign"]);
  const { excel, writer, undo, write } = await opened([], "plain", light);
  const first = await excel.now();
  for (const needs of ["Inventions", "Starships", "CloseHit", "Combatants"]) {
    await addGame(write, await excel.now(), { needs });
    if (needs !== "Inventions") continue;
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
  const inventions = async () => new ListInBook(await excel.now(), INVENTIONS);
  const {
    rows: [engine, ...others],
  } = await inventions();
  for (const row of [...others, ...new ListInBook(await excel.now(), DEVICES).rows.slice(1)].reverse())
    await deleteRow("Inventions", row);
  const type = async (row, key, value) => excel.type(describeSpot((await inventions()).spotOf(row, key)), value);
  // Nothing new can be entered for the example inventor.
  excel.type(inList(template([prism]), PEOPLE, 0, "name"), "Ada");
  await type(engine, "base", 6);
  const shrunk = await excel.now();
  expect([faults(shrunk), (await inventions()).rows, valuesOf(shrunk)("TotalRoyalties")]).toEqual([[], [engine], 6]);

  // The example engine again, at a base of 2. The last ones would leave no gap above the next table, so rows are inserted.
  const lamp = { research: 10, success: -1, theory: 11, effort: 19, base: 2 };
  const enter = (name) =>
    withRoom(write, INVENTIONS, (book) => enterInLedger(book, { ...lamp, name }), `entering ${name}`);
  const names = ["Lamp", "Fan", "Pump", "Bell"];
  for (const name of names) await enter(name);
  const grown = await excel.now();
  expect([faults(grown), valuesOf(grown)("TotalRoyalties"), readLedger(grown).royalties]).toEqual([[], 14, 14]);
  expect(new ListInBook(grown, DEVICES).area.top).toBeGreaterThan(new ListInBook(shrunk, DEVICES).area.top);
  for (let left = names.length; left > 0; left--) await undo();
  expect(unlike(shrunk, await excel.now())).toEqual([]);

  // A row that is inserted by hand has its formulas at once.
  excel.grid.sheetNamed("Inventions").shift("row", engine, 1);
  excel.typeRow(await inventions(), engine, { ...lamp, name: "Lamp" });
  expect([faults(await excel.now()), await excel.value("TotalRoyalties")]).toEqual([[], 8]);
});

test("the Fleet loses its first and last rows, and grows again with its drop-downs", async () => {
  const { excel, write, deleteRow } = await opened();
  const { rows, area } = new ListInBook(await excel.now(), FLEET);
  for (const row of [rows.at(-1), rows[0]]) await deleteRow("Fleet", row);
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
  const { validations, print } = sheetNamed(book, "Fleet");
  const hulls = validations
    .filter(({ list }) => list?.includes("=HullNames"))
    .flatMap(({ range }) => gridOf(areaOf(range)).flat());
  expect(hulls.map((address) => areaOf(address).top)).toEqual(rows);
  expect([new ListInBook(book, FLEET).area, print]).toEqual([area, planOf("Fleet").print]);
});

test("a ship typed under the Fleet is priced at once, and a sort keeps every price with its ship", async () => {
  const { excel, write } = await opened();
  const fleet = new ListInBook(await excel.now(), FLEET);
  excel.typeRow(fleet, fleet.area.bottom + 1, rowOf({ ...ASTRONEF, name: "Auk", hull: "brick" }));
  const expectRight = (book) =>
    expect([expectFleetRight(book, rulesWith({ HullPrice: 600 })), faults(book)]).toEqual([8, []]);
  expectRight(await excel.now());
  excel.sort("Fleet", "Name");
  expectRight(await excel.now());
  // The catalogue's constants have names, which a sort leaves behind. No price depends on those.
  for (const table of ["Parts", "Hulls", "Makes"]) excel.sort(table, "Name");
  expect(expectFleetRight(await excel.now(), rulesWith({ HullPrice: 600 }))).toBe(8);
  await write((book) => restoreFindings(book, isFault));
  expectRight(await excel.now());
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
    "Note. No warnings. House rules in use.",
    price,
  ]);
  expect([readDesign(book).name, valuesOf(book)("JourneyDays")]).toEqual(["Tern", expect.closeTo(2.86, 2)]);

  expect(audit(book).filter(isFault)).toMatchObject([{ kind: "missing sheet", replacement: "Tern" }]);

  await write((now) => promote(now, templateFor(now), "Tern"));
  const after = await excel.now();
  expect([faults(after), valuesOf(after)("CardTotalCost"), valuesOf(after)("TravelShipName")]).toEqual([
    [],
    price,
    "Tern",
  ]);
});
