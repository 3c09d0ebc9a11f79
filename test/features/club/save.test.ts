import { strFromU8, unzipSync } from "fflate";
import { audit } from "../../../src/features/audit/audit";
import { isClean } from "../../../src/features/audit/findings";
import { JOURNAL } from "../../../src/features/campaign/sheets/journalTable";
import { checkAgainst } from "../../../src/features/club/check";
import { readClubTemplate } from "../../../src/features/club/clubTemplate";
import { clubWorkbook } from "../../../src/features/club/save";
import { keepRevision } from "../../../src/features/compare/revisions";
import { addToFleet, readFleet } from "../../../src/features/fleet/sheets/fleet";
import { BLANK_SHIP, SAMPLES } from "../../../src/features/ship/rules/samples";
import { PARTS } from "../../../src/features/ship/sheets/catalogueSheet";
import { readDesign } from "../../../src/features/ship/sheets/readDesign";
import { openWorkbook } from "../../../src/features/template/open";
import { template, workbookFor } from "../../../src/features/template/template";
import { PLACES } from "../../../src/features/travel/sheets/places";
import { readXlsx } from "../../../src/hosts/xlsx/read";
import { writeXlsx } from "../../../src/hosts/xlsx/write";
import { upTo } from "../../../src/lib/maths/numbers";
import { ListInBook } from "../../../src/workbook/lists/listInBook";
import { editionOf } from "../../../src/workbook/model/identity";
import { Names } from "../../../src/workbook/model/names";
import { valuesOf } from "../../support/books";
import { addingPlaces, bookOf, changingPlace, ETHER_RULE, LEEDS, rewording, shipUnder } from "../../support/club";
import { after, amending, duel } from "../../support/copies";
import { savedWorkbook } from "../../support/fixtures";

const faultsIn = (book) => audit(book).filter((finding) => !isClean([finding]));

test.each(["plain", "add-in"])("the %s edition has all of the club's rules, and audits clean", async (edition) => {
  const houseRules = { ...LEEDS.houseRules, [ETHER_RULE.name]: ETHER_RULE.value + 1 };
  const rocks = upTo(9).map((at) => ({ name: `Rock ${at}`, orbit: 200 + at }));
  const source = bookOf(
    shipUnder({ ...LEEDS, houseRules }, { name: "Bunting" }),
    addingPlaces(...rocks),
    changingPlace("Mars", { orbit: 141 }),
    rewording("=Adrift"),
  );
  const book = await readXlsx(await writeXlsx(clubWorkbook(source, edition)));
  const { places, resultWords, ...rules } = readClubTemplate(book);
  expect(rules).toEqual({ ...LEEDS, houseRules: { ...houseRules, MarsOrbit: 141 } });
  expect(places.slice(-9)).toEqual(rocks);
  expect(resultWords[0].words).toBe("=Adrift");
  expect([editionOf(new Names(book)), faultsIn(book)]).toEqual([edition, []]);
  expect(readDesign(book)).toMatchObject({ ...BLANK_SHIP, houseRules: LEEDS.houseRules });
  expect(readFleet(book).ships.map(({ design }) => design.name)).toEqual(SAMPLES.map(({ design }) => design.name));
});

test("a club that has deleted Mars gets a template with no journey there", () => {
  const book = clubWorkbook(bookOf(shipUnder(LEEDS), changingPlace("Mars")), "plain");
  expect(readClubTemplate(book).places.map(({ name }) => name)).not.toContain("Mars");
  expect(faultsIn(book)).toEqual([]);
  expect(["TravelOK", "ItineraryOK"].map(valuesOf(book))).toEqual([true, true]);
});

test("a marker planted anywhere but in the club's rules stays out of the file", async () => {
  const design = { ...shipUnder(LEEDS, { name: "MARKED extra", cost: 1 }), name: "MARKED ship" };
  const source = after(
    workbookFor(design, "add-in"),
    (book) => addToFleet(book, [design]),
    (book) => keepRevision(book, design, "MARKED revision", "1909-09-24 13:30"),
    amending(JOURNAL, 0, { who: "MARKED who" }),
    duel(),
    () => ({
      add: {
        sheets: [{ name: "MARKED sheet", cells: { A1: { value: "MARKED cell" } } }],
        names: [{ name: "MARKED_name", refersTo: "'MARKED sheet'!$A$1" }],
      },
    }),
  );
  const isPublic = (plan, cell) =>
    cell.constant || cell.name?.startsWith("Club") || (cell.listed && /^(Catalogue|Travel|Rules)$/.test(plan.name));
  for (const plan of template().sheets) {
    const { cells } = source.sheets.find(({ name }) => name === plan.name);
    cells.ZZ1 = { value: "MARKED margin" };
    for (const [address, cell] of Object.entries(plan.cells))
      if (cell.field && !isPublic(plan, cell)) cells[address] = { value: "MARKED input" };
  }
  // A public number may come from a formula that is not.
  const { sheet, address } = new Names(source).target("LifeboatCost");
  sheet.cells[address] = { formula: '1000+N("MARKED formula")', value: 1000 };
  for (const list of [PARTS, PLACES]) {
    const table = new ListInBook(source, list);
    const { area } = table;
    const wider = { ...table.reaching(area.bottom) };
    wider.refersTo = wider.refersTo.replace(/:\$[A-Z]+/, ":$ZY");
    source.names = source.names.map((each) => (each.name === list.name ? wider : each));
    Object.assign(table.sheet.cells, {
      [`ZY${area.top + 1}`]: { value: "MARKED column" },
      [`ZY${area.top + 2}`]: { value: "MARKED remark" },
    });
  }

  const book = clubWorkbook(source, "add-in");
  const file = Object.values(unzipSync(await writeXlsx(book))).map((part) => strFromU8(part));
  expect(file.join().match(/MARKED.\w+/g)).toBeNull();
  expect(file.join()).toContain("Leeds Aeronauts");
  expect(book.sheets.map(({ name }) => name)).toEqual(template().sheets.map(({ name }) => name));
});

test("it is refused, naming the cell, while a row of the catalogue has a fault", () => {
  const source = bookOf(shipUnder(LEEDS));
  const parts = new ListInBook(source, PARTS);
  const { address } = parts.spotOf(parts.nextRow, "mass");
  const faulty = after(source, () => parts.add([{ name: "Piano", volume: 2, cost: 40 }]));
  expect(() => clubWorkbook(faulty, "plain")).toThrow(`Mass, in cell Catalogue!${address}, is missing for "Piano"`);
});

test.each([1, 2])("a workbook of format %i gives a template whose rules it has", async (format) => {
  const old = await openWorkbook(await savedWorkbook("lived-in-plain", { format }));
  const book = clubWorkbook(old.book, "plain", old.template);
  expect(faultsIn(book)).toEqual([]);
  const { lead } = checkAgainst(old, readClubTemplate(book));
  expect(lead[0]).not.toMatch(/differ/);
});
