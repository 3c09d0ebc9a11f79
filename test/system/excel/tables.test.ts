/** The live tables that the pane puts on sheets, in both editions. */
import { ICommandService } from "@univerjs/core";
import { SetWorksheetNameCommand } from "@univerjs/sheets";
import { comparisonTable } from "../../../src/features/fleet/sheets/comparisonSheet";
import { readFleet } from "../../../src/features/fleet/sheets/fleet";
import { FLEET } from "../../../src/features/fleet/sheets/fleetTable";
import { tradeOffTable, whatIfTable } from "../../../src/features/optimiser/sheets/variantTables";
import { RESULTS, shipResult } from "../../../src/features/ship/rules/result";
import { ASTRONEF, SAMPLES } from "../../../src/features/ship/rules/samples";
import { buildShip } from "../../../src/features/template/build";
import { convertEdition } from "../../../src/features/template/convert";
import { workbookFor } from "../../../src/features/template/template";
import { withUnit } from "../../../src/lib/text/units";
import { describeSpot } from "../../../src/workbook/edits/change";
import { callsOurs } from "../../../src/workbook/formula/syntax";
import { ListInBook } from "../../../src/workbook/lists/listInBook";
import { areaOf, gridOf, rangeOf } from "../../../src/workbook/model/address";
import { isError, sheetNamed } from "../../../src/workbook/model/book";
import { Names } from "../../../src/workbook/model/names";
import { cellsOf } from "../../support/books";
import { openExcel } from "../../support/excel";
import { lightBook } from "../../support/light";
import { changeWorkbook } from "../../support/writer";
import { throughLibreOffice, withWrongResults } from "../libreoffice";

const SECOND = {
  ...SAMPLES[6].design,
  name: "Étoile d'Or",
  extras: [{ name: "Piano", count: 2, volume: 3, mass: 1, cost: 90, berths: 0, crew: 0 }],
};
const SECOND_SHEET = "Étoile d Or";
const [FLEET_SHIP, SAMPLE] = [SAMPLES[2].design, SAMPLES[3].design];
const OPTIONS = [{ hull: "cylinder" }, { enginePairs: 3, armoured: true }].map((changes) => ({
  ...ASTRONEF,
  ...changes,
}));

const valuesIn = (book, sheet, range) =>
  gridOf(areaOf(range))
    .flat()
    .map((address) => sheetNamed(book, sheet).cells[address]?.value);
const results = (key, designs, houseRules) =>
  designs.map((design) => expect.closeTo(shipResult({ ...design, houseRules })[key], 4));

/** The addresses under a heading. */
function under(book, sheet, heading, count = 1) {
  const { top, left } = areaOf(
    cellsOf(book).find((each) => each.sheet === sheet && each.cell.value === heading).address,
  );
  return rangeOf({ top: top + 1, bottom: top + count, left, right: left });
}
const valuesUnder = (book, sheet, ...heading) => valuesIn(book, sheet, under(book, sheet, ...heading));

/** The four ships on a line of the comparison. */
function compared(book, label) {
  const row = cellsOf(book)
    .find(({ sheet, cell }) => sheet === "Comparison" && cell.value === label)
    .address.slice(1);
  return valuesIn(book, "Comparison", `B${row}:E${row}`);
}

const [PRICE, PAIRS, MONTHLY] = ["Total cost, £", "Developing engine pairs", withUnit(RESULTS.monthlyCost)];

/** After the edits that the test makes. */
function expectLive(book) {
  const [first, second, third] = [
    { ...ASTRONEF, lifeboats: 1 },
    { ...SECOND, cargoTons: 7 },
    { ...FLEET_SHIP, bombs: 2 },
  ];
  const rules = { CrystalDivisor: 140 };
  expect(valuesUnder(book, "What if", PRICE, 3)).toEqual(
    results(
      "totalCost",
      [9, 4, 5].map((enginePairs) => ({ ...second, enginePairs })),
      rules,
    ),
  );
  expect(valuesUnder(book, "What if (2)", withUnit(RESULTS.coreMass), 2)).toEqual(
    results(
      "coreMass",
      ["brick", "cigar"].map((hull) => ({ ...first, hull })),
      rules,
    ),
  );
  expect(valuesUnder(book, "Trade-offs", MONTHLY, 2)).toEqual(
    results(
      "monthlyCost",
      OPTIONS.map((design) => ({ ...design, lifeboats: 1 })),
      rules,
    ),
  );
  const ships = [first, second, third, SAMPLE];
  const expected = (key) => results(key, ships, rules);
  const { top } = areaOf(under(book, "Comparison", first.name));
  expect(valuesIn(book, "Comparison", `B${top}:E${top}`)).toEqual(ships.map(({ name }) => name));
  expect(compared(book, PRICE)).toEqual(expected("totalCost"));
  expect(compared(book, "Air speed, mph")).toEqual(expected("airSpeed"));
  expect([compared(book, "1000 lb bombs")[2], compared(book, "Extras")[0]]).toEqual([third.bombs, "2 × Flag"]);
  expect(cellsOf(book).filter(({ cell }) => isError(cell.value))).toEqual([]);
}

/** While a formula of the first ship is typed over, its variants stop, and the comparison shows what its sheet does. */
async function expectNoOtherPrice(excel) {
  const { formula } = new Names(await excel.now()).cell("CoreMass");
  excel.type("CoreMass", 79);
  const book = await excel.now();
  const none = { error: "#N/A" };
  expect([valuesUnder(book, "Trade-offs", PRICE), compared(book, PRICE).slice(0, 2)]).toEqual([
    [none],
    [await excel.value("TotalCost"), await excel.value("TotalCost", SECOND_SHEET)],
  ]);
  excel.type("CoreMass", { formula });
}

test.each(["add-in", "plain"])(
  "in the %s edition they follow the ships, the rules and their own boxes",
  async (edition) => {
    const excel = await openExcel(workbookFor(ASTRONEF, edition, []));
    await changeWorkbook((book) => buildShip(book, SECOND, edition));
    await changeWorkbook((book) => whatIfTable(book, SECOND_SHEET, "enginePairs", "totalCost", [3, 4, 5]));
    await changeWorkbook((book) => whatIfTable(book, "Ship", "hull", "coreMass", ["brick", "cigar"]));
    await changeWorkbook((book) => tradeOffTable(book, "Ship", ASTRONEF, OPTIONS));
    const ships = [
      { design: ASTRONEF, sheet: "Ship" },
      { design: SECOND, sheet: SECOND_SHEET },
      { design: FLEET_SHIP, isInFleet: true },
      { design: SAMPLE },
    ];
    await changeWorkbook((book) => comparisonTable(book, ships));

    const made = await excel.now();
    expect(sheetNamed(made, "What if").charts).toMatchObject([
      {
        x: { title: "Developing engine pairs", range: under(made, "What if", PAIRS, 3) },
        y: { title: "Total cost, £", range: under(made, "What if", PRICE, 3) },
      },
    ]);
    expect([sheetNamed(made, "What if (2)").charts, sheetNamed(made, "Trade-offs").charts[0].x.range]).toEqual([
      undefined,
      under(made, "Trade-offs", PRICE, 2),
    ]);
    expect(callsOurs(sheetNamed(made, "What if").cells[under(made, "What if", PRICE)].formula)).toBe(
      edition === "add-in",
    );

    const { row } = readFleet(made).ships.find(({ design }) => design.name === FLEET_SHIP.name);
    excel.type(describeSpot(new ListInBook(made, FLEET).spotOf(row, "bombs")), 2);
    excel.type("Lifeboats", 1);
    excel.type("Extra10Name", "Flag");
    excel.type("Extra10Count", 2);
    excel.type("Extra10Cost", 0);
    excel.type("CargoTons", 7, SECOND_SHEET);
    excel.type("CrystalDivisor", 140);
    excel.type(under(made, "What if", PAIRS), 9, "What if");
    expectLive(await excel.now());

    if (edition === "add-in") await expectNoOtherPrice(excel);
    if (edition === "add-in")
      expect((await changeWorkbook((book) => convertEdition(book, "plain"), { everything: true })).left).toEqual([]);
    const plain = await excel.now();
    expect(cellsOf(plain).filter(({ cell }) => callsOurs(cell.formula ?? ""))).toEqual([]);
    expectLive(plain);
    expectLive((await throughLibreOffice([withWrongResults(plain)]))[0]);

    excel.type(under(made, "What if", PAIRS), 0, "What if");
    expect(valuesUnder(await excel.now(), "What if", PRICE)).toEqual([{ error: "#N/A" }]);
    await expectNoOtherPrice(excel);
  },
);

test("a table follows its ship when its sheet is renamed, and a sheet that is not there is an error", async () => {
  const excel = await openExcel(lightBook());
  await changeWorkbook((book) => buildShip(book, SECOND, "add-in"));
  await changeWorkbook((book) => whatIfTable(book, SECOND_SHEET, "lifeboats", "totalCost", [1]));
  const subUnitId = excel.grid.sheetNamed(SECOND_SHEET).id;
  await excel.grid.injector
    .get(ICommandService)
    .executeCommand(SetWorksheetNameCommand.id, { subUnitId, name: "Flagship" });
  excel.type(under(await excel.now(), "What if", "Lifeboats"), 2, "What if");
  excel.type("'What if'!A40", { formula: "Nowhere!TotalCost" });
  const book = await excel.now();
  expect(valuesUnder(book, "What if", PRICE)).toEqual(results("totalCost", [{ ...SECOND, lifeboats: 2 }], {}));
  expect(isError(valuesIn(book, "What if", "A40")[0])).toBe(true);
});
