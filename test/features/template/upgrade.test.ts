// Expected values are the older releases' own, from the fixtures' README files.
import { readFileSync } from "node:fs";
import { converted } from "../../../src/apps/cli/convert";
import { audit } from "../../../src/features/audit/audit";
import { conditionIn, readCampaign } from "../../../src/features/campaign/sheets/campaign";
import { PEOPLE } from "../../../src/features/campaign/sheets/campaignSheet";
import { JOURNAL } from "../../../src/features/campaign/sheets/journalTable";
import { CONSTANTS } from "../../../src/features/catalogue/constants";
import { readRevisions } from "../../../src/features/compare/revisions";
import { readResultWords } from "../../../src/features/encounters/sheets/resultsSheet";
import { readFleet } from "../../../src/features/fleet/sheets/fleet";
import { FleetInBook } from "../../../src/features/fleet/sheets/fleetInBook";
import { shipNameOf } from "../../../src/features/ship/rules/names";
import { shipResult } from "../../../src/features/ship/rules/result";
import { ROW_FIELDS, rowOf } from "../../../src/features/ship/rules/row";
import { sampleNamed } from "../../../src/features/ship/rules/samples";
import { readDesign } from "../../../src/features/ship/sheets/readDesign";
import { GAMES } from "../../../src/features/template/games";
import { openWorkbook, templateOfFormat } from "../../../src/features/template/open";
import { template, workbookFor } from "../../../src/features/template/template";
import { planUpgrade, writesOf } from "../../../src/features/template/upgrade/upgrade";
import { PLACES } from "../../../src/features/travel/sheets/places";
import { DUEL } from "../../../src/games/ether/rules/duel";
import { readLedger } from "../../../src/games/prism/sheets/ledger";
import { readFightSetup } from "../../../src/games/skirmish/sheets";
import { readXlsx } from "../../../src/hosts/xlsx/read";
import { writeXlsx } from "../../../src/hosts/xlsx/write";
import { entryFor } from "../../../src/lib/fields/kinds";
import { mapValues } from "../../../src/lib/records";
import { applied } from "../../../src/workbook/edits/applied";
import { describeSpot, editOf } from "../../../src/workbook/edits/change";
import { callsOurs } from "../../../src/workbook/formula/syntax";
import { ListInBook } from "../../../src/workbook/lists/listInBook";
import { readLog } from "../../../src/workbook/logs/log";
import { absolute, addressOf, pointsAt } from "../../../src/workbook/model/address";
import { definitionIn, sheetNamed } from "../../../src/workbook/model/book";
import { Names } from "../../../src/workbook/model/names";
import { tableNamed } from "../../../src/workbook/model/tables";
import { calculating, cellsOf, valuesOf } from "../../support/books";
import { located, where, withCells } from "../../support/edits";
import { fixturePath, LIVED_IN, savedWorkbook } from "../../support/fixtures";
import { withAdditions } from "../../support/journal";
import { unlike, withChange } from "../../support/writer";

const price = (design) => Math.round(shipResult(design).totalCost);
const faults = (book) => located(audit(book).filter((each) => each.kind !== "house rule"));

async function upgraded(book, choices?) {
  const upgrade = planUpgrade(await openWorkbook(book), choices);
  return { book: applied(book, writesOf(upgrade)), ...upgrade.effects };
}

const old = async (name, format, cells = {}) => withCells(await savedWorkbook(name, { format }), cells);

/** What the user's own formulas give now, and not what was stored. */
const accountsIn = (book, expected) => {
  const value = calculating(book);
  const near = (wanted) => (typeof wanted === "number" ? expect.closeTo(wanted, 3) : wanted);
  expect(mapValues(expected, (_, address) => value(`Accounts!${address}`))).toEqual(mapValues(expected, near));
};

test("no Table has a name that an older template used", async () => {
  const older = [await templateOfFormat(1), await templateOfFormat(2)];
  const tables = template().names.filter(({ table }) => table);
  expect(tables.filter((table) => older.some((made) => definitionIn(made, table)))).toEqual([]);
});

test.each([
  ["futures-only", "plain", []],
  ["add-in", "add-in", GAMES],
])("a new %s workbook of format 2 becomes a new one of today's", async (name, edition, games) => {
  const before = await old(name, 2);
  const { book, ...effects } = await upgraded(before);
  expect(Object.values(effects).flat()).toEqual([]);
  // The example invention had a patent then, and a blank input was sometimes written out.
  const differences = unlike(book, workbookFor(readDesign(before), edition, games));
  expect(differences.filter((line) => !/^- Inventions!I\d+ 6$/.test(line))).toEqual([]);
});

describe.each(LIVED_IN)("%s", (name) => {
  test("of format 1 keeps its ships, rules, lists, logs and own formulas", async () => {
    const before = await old(name, 1);
    const { book, ...effects } = await upgraded(before);
    expect(effects).toEqual({
      ...{ results: [], cutOff: [], altered: [], blind: [], deleted: [], questions: [] },
      // It counted the house rules of every game, and each game now counts its own.
      changed: ["Accounts!B19"],
      kept: ["Flagship!A12", "Travel!A10", "Rules!A63"],
    });
    expect(faults(book)).toEqual([]);
    accountsIn(book, {
      ...{ B5: 210932.5533, B6: 210932.5533, B7: 39067.4467, B8: 201350.3666, B9: 256.22848, B10: 5, B11: 3.90478 },
      ...{ B12: 3.90478, B13: 600, B14: 150, B15: 1, B16: 10, B17: 84, B18: 2, B20: "Tern 6", B21: 20, B22: 12 },
    });
    expect(readFleet(book).ships.map(({ checked }) => price(checked()))).toEqual([
      179_638, 188_406, 661_615, 1_132_669, 1_391_777, 761_021, 6_903_364, 210_933, 11_414, 13_897, 16_803, 20_127,
      23_871, 28_393,
    ]);
    expect(new Names(book).cell("CargoTons").formula.replaceAll("$", "")).toBe("Accounts!B3/4");
    expect(readLedger(book).inventions.map((each) => each.name)).toEqual(
      [1, 2, 3, 4].map((row) => valuesOf(before)(`Invention${row}Name`)),
    );
    expect(
      readResultWords(book)
        .slice(1, 3)
        .map(({ words }) => words),
    ).toEqual(["A week is lost", expect.stringMatching(/^The ship is lost/)]);
    expect(readFightSetup(book)).toEqual(readFightSetup(before));
    expect(readLog(book, DUEL, "DuelLog1").session.entries).toEqual(readLog(before, DUEL, "DuelLog1").session.entries);
    expect(Object.values(sheetNamed(book, "Kept").cells).map(({ value }) => value)).toEqual(
      expect.arrayContaining(["Flagship!A12", "Ask Zaidie about the cabins"]),
    );
  });

  test("of format 2 keeps them too, and its campaign and revisions", async () => {
    const before = await old(name, 2);
    const { book, ...effects } = await upgraded(before);
    expect(effects).toMatchObject({
      results: [],
      changed: [],
      cutOff: ["Accounts!B16"],
      kept: ["Ship!A12", "Rules!A63"],
    });
    expect(faults(book)).toEqual([]);
    accountsIn(book, {
      ...{ B5: 209600.401, B6: 209600.401, B7: 40399.599, B8: 3.164883, B9: 600, B10: 150, B11: 4969.565243 },
      ...{ B12: "Tern", B13: 4969.565243, B14: 10, B15: 16, B16: 20 },
    });
    const { ships } = readFleet(book);
    expect(ships.map(({ design }) => design)).toEqual(readFleet(before).ships.map(({ design }) => design));
    expect([price(ships.at(-1).checked()), valuesOf(book, "Shanghai Princess")("RefereeNotes")]).toEqual([
      5914,
      "Smuggles opium.",
    ]);
    expect(readRevisions(book, CONSTANTS).revisions.map((each) => each.name)).toEqual(["Club rules", "As first drawn"]);
    // Format 2 did not record a ship's price.
    const { price: _, ...condition } = conditionIn(readCampaign(before), "Astronef");
    expect(conditionIn(readCampaign(book), "Astronef")).toEqual({ ...condition, price: expect.closeTo(209600.401) });

    // It plays on: a new row of the journal reaches the user's own sum.
    const row = { date: "1909-09-11", who: "Astronef", money: 1000 };
    accountsIn(withAdditions(book, [[JOURNAL, Array(30).fill(row)]]), { B11: 34969.565243, B13: 34969.565243 });
  });
});

test("a formula that was typed over stays so, and the ship keeps its price", async () => {
  const { book, altered, results } = await upgraded(await old("overtyped", 1));
  expect([altered, results]).toEqual([["Ship!J49 (afterwards B78)", "Ship!J61 (afterwards B95)"], []]);
  expect(valuesOf(book)("TotalCost")).toBeCloseTo(184_302.32, 1);
  expect(faults(book)).toEqual([
    `${where(book, "HullCost")} overtyped formula`,
    `${where(book, "MonthlyCost")} changed formula`,
  ]);
});

test("in format 1 an extra with no count means none, and notes may be made secret", async () => {
  const before = await old("plain", 1, { Extra9Cost: { value: 90 }, ShipNotes: { value: "A spy" } });
  const fleet = new FleetInBook(before);
  const [row] = fleet.table.rows;
  const typed = (key, value) => editOf(fleet.find(row, key).spot, { value });
  withChange(before, { edits: [typed("extra1Cost", 90), typed("notes", "Stolen")] });
  const { book, results } = await upgraded(before, { hidesNotes: true });
  const ships = [readDesign(book), readFleet(book).ships[0].design];
  expect(ships.map(({ extras, notes, refereeNotes }) => [extras.at(-1).count, notes, refereeNotes])).toEqual([
    [0, undefined, "A spy"],
    [0, undefined, "Stolen"],
  ]);
  expect(results).toEqual([]);
});

test("own columns, old names, a date and a hidden sheet are carried", async () => {
  const before = await old("lived-in-plain", 2, {
    "Campaign!I16": { value: "Pay" },
    "Campaign!I17": { value: 3 },
    "Campaign!J16": { value: "Name" },
    "Campaign!J17": { formula: 'A17&" gets "&I17', value: "Murgatroyd gets 3" },
    "Accounts!C1": { formula: "Leg2To&Leg2Stay", value: "Mars7" },
    "Accounts!C2": { formula: "'Shanghai Princess'!CheckTotalCost", value: 201350.3666 },
    "Accounts!C3": { formula: "SUM(Campaign!I17:I30)", value: 3 },
    "Accounts!C4": { formula: "AuditFailures", value: 0 },
    ItineraryDate: { value: 3532, date: true },
  });
  sheetNamed(before, "Card").hidden = true;
  sheetNamed(before, "Accounts").cells.C5 = { formula: '"Ship!J56"&[1]Ship!J56' };
  const { book, cutOff } = await upgraded(before);
  accountsIn(book, { C1: "Mars7", C2: 201350.3666, C3: 3, C4: 0 });
  expect([cutOff, sheetNamed(book, "Accounts").cells.C5.formula]).toEqual([
    ["Accounts!B16", "Accounts!C4"],
    '"Ship!J56"&[1]Ship!J56',
  ]);
  const crew = new ListInBook(book, PEOPLE);
  const value = calculating(book);
  expect(crew.ownCellsOn(crew.rows[0]).map(({ heading, spot }) => [heading, value(describeSpot(spot))])).toEqual([
    ["Pay", 3],
    ["Name (2)", "Murgatroyd gets 3"],
  ]);
  expect([sheetNamed(book, "Card").hidden, valuesOf(book)("ItineraryDateText"), faults(book)]).toEqual([
    true,
    "1909-9-1",
    [],
  ]);
  expect(new Names(book).cell("ItineraryDate").style.format).toBe("yyyy-mm-dd");
});

test("a formula that counts rows, or finds its cell by text, is listed, and so is a deleted sheet", async () => {
  const before = await old("lived-in-plain", 2, {
    "Accounts!C1": { formula: "INDEX(Fleet!A:A,8)", value: "Hartley Rennick" },
    "Accounts!C2": { formula: "ROWS(JournalMoney)", value: 42 },
    "Accounts!C3": { formula: "AVERAGE(JournalMoney)", value: 621 },
    "Accounts!C4": { formula: 'INDIRECT("Ship!J56")', value: 209600.401 },
    "Accounts!C5": { formula: "SUM(Ship:Card!B11)", value: 4 },
  });
  expect(await upgraded(before)).toMatchObject({
    changed: ["Accounts!C1", "Accounts!C2", "Accounts!C3"],
    blind: ["Accounts!C4", "Accounts!C5"],
  });
  const orphaned = (each) => (pointsAt(each.refersTo, "Ship") ? { ...each, refersTo: "#REF!$A$1" } : each);
  const sheets = before.sheets.filter(({ name }) => name !== "Ship");
  expect((await upgraded({ sheets, names: before.names.map(orphaned) })).deleted).toEqual(["the sheet Ship"]);
});

test("a planet's orbit follows its row, however the places were arranged", async () => {
  const before = await old("lived-in-plain", 2);
  const table = new ListInBook(before, PLACES);
  const rowOf = (name) => table.rows.find((row) => table.find(row, "name").cell?.value === name);
  const venus = table.spotOf(rowOf("Venus"), "orbit");
  withChange(before, {
    edits: [...table.inputsOn(rowOf("Mercury")).map((spot) => editOf(spot, {})), editOf(venus, { value: 70 })],
  });
  const { book } = await upgraded(before);
  expect(["MercuryOrbit", "VenusOrbit", "MarsOrbit"].map(valuesOf(book))).toEqual([36.3, 70, 150]);
  expect([new Names(book).cell("MarsOrbit").formula, faults(book)]).toEqual(["140+10", []]);
});

test("the Card and the Itinerary keep their ships: one on another sheet, and one that was copied in", async () => {
  const before = await old("lived-in-plain", 2);
  const names = new Names(before);
  const [card, tour] = ["CardSource", "TourSource"].map((name) => names.target(name));
  const keys = Object.keys(ROW_FIELDS).filter((key) => key !== "refereeNotes" && ROW_FIELDS[key].since !== 3);
  const stella = rowOf(sampleNamed("Stella"));
  keys.forEach((key, index) => {
    const link = `'Shanghai Princess'!${absolute(names.target(shipNameOf(key), "Shanghai Princess").address)}`;
    card.sheet.cells[addressOf(card.area.top + 1 + index, 1)] = { formula: `IFERROR(IF(${link}="","",${link}),"")` };
    tour.sheet.cells[addressOf(tour.area.top + 1 + index, 1)] = { value: entryFor(ROW_FIELDS[key], stella[key]) };
  });
  const { book, kept } = await upgraded(before);
  expect(["CardTotalCost", "TourShip", "TourTotalCost"].map(valuesOf(book))).toEqual([
    expect.closeTo(201350.3666, 3),
    "Stella (Itinerary)",
    expect.closeTo(6903364.2065, 3),
  ]);
  expect([kept, faults(book)]).toEqual([["Ship!A12", "Rules!A63"], []]);
});

test("a sheet of the user's keeps its name, and a name of theirs is not taken", async () => {
  const before = await old("futures-only", 2);
  before.sheets.push({ name: "extras", cells: { A1: { value: "Mine" } } });
  const { book } = await upgraded(before);
  expect([sheetNamed(book, "Extras").cells, tableNamed(book, "Extras").sheet]).toEqual([
    { A1: { value: "Mine" } },
    "Extras (2)",
  ]);
  const names = [...before.names, { name: "hullrow", refersTo: "extras!$A$1" }];
  await expect(upgraded({ ...before, names })).rejects.toThrow("already uses hullrow");
});

test("the command upgrades a file to the other edition, and lists what it changed", async () => {
  const { book, notes } = await converted(readFileSync(fixturePath("lived-in-add-in.xlsx", 2)), "plain");
  const saved = await readXlsx(await writeXlsx(book));
  expect([faults(saved), ...["WorkbookFormat", "WorkbookEdition"].map(valuesOf(saved))]).toEqual([[], 3, "plain"]);
  expect(
    cellsOf(saved).flatMap(({ sheet, address, cell }) => (callsOurs(cell.formula ?? "") ? `${sheet}!${address}` : [])),
  ).toEqual(["Accounts!B17", "Accounts!B18"]);
  expect(notes.join("\n")).toMatch(
    /Kept sheet: Ship!A12 and Rules!A63[^]*Accounts!B17 was left as it is[^]*Not carried over/,
  );
});
