import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { firstRow } from "../../src/features/campaign/rules/rows";
import { readCampaign, SHIPS_JOURNAL } from "../../src/features/campaign/sheets/campaign";
import { rowsToAddShip } from "../../src/features/campaign/sheets/campaignEdits";
import { CREW } from "../../src/features/campaign/sheets/campaignSheet";
import { rulesWith } from "../../src/features/catalogue/constants";
import { addToFleet } from "../../src/features/fleet/sheets/fleet";
import { designOf } from "../../src/features/ship/rules/design";
import { designFromData } from "../../src/features/ship/rules/designFile";
import { ASTRONEF } from "../../src/features/ship/rules/samples";
import { readDesign } from "../../src/features/ship/sheets/readDesign";
import { shipNameOf } from "../../src/features/ship/sheets/shipNames";
import { ALL_CONSTANTS } from "../../src/features/template/allGames";
import {
  anotherShip,
  designEntries,
  filledTemplate,
  planOf,
  storeResults,
  workbookFor,
} from "../../src/features/template/template";
import { readXlsx } from "../../src/hosts/xlsx/read";
import { writeXlsx } from "../../src/hosts/xlsx/write";
import { dayOf } from "../../src/lib/dates/dates";
import { addressOf } from "../../src/workbook/model/address";
import { Names } from "../../src/workbook/model/names";
import { expectation } from "../apps/functions/examples";
import ships from "../data/ships.json";
import { agree, cellsOf, departures, valuesOf } from "../support/books";
import { cardRows } from "../support/card";
import { anyDesign, anyHouseRules, PUBLISHED } from "../support/designs";
import { calculated, expectStanding, withAdditions } from "../support/journal";
import { lightened } from "../support/light";
import { plainFormulasBook } from "../support/plainFormulas";
import { orionsRun, tourEntries } from "../support/tours";
import { TRAVEL_TIMES } from "../support/travel";
import { withChange } from "../support/writer";
import { convert, printedText, throughLibreOffice, withWrongResults } from "./libreoffice";

const plain = (design, entries = {}) => filledTemplate("plain", { ...designEntries(design), ...entries });

describe("LibreOffice recalculating the plain edition", () => {
  const books = {};
  beforeAll(async () => {
    const results = await throughLibreOffice(
      ships.ships.map(({ design }) => withWrongResults(lightened(plain(designFromData(design)), ["Travel", "Rules"]))),
    );
    ships.ships.forEach(({ design }, index) => (books[design.name] = results[index]));
  });

  test.each(PUBLISHED)("$ship: $key is $value", ({ ship, key, value, places }) => {
    expect(valuesOf(books[ship])(shipNameOf(key))).toBeCloseTo(value, places);
  });

  test.each(TRAVEL_TIMES)("$from to $to at $table takes $days days", ({ table, row, column, days }) => {
    const { sheet, area } = new Names(books.Astronef).target(`${table}Days`);
    expect(sheet.cells[addressOf(area.top + row, area.left + column)].value).toBeCloseTo(days, 1);
  });
});

test("every stored result is LibreOffice's too, with good inputs, unusual spellings and impossible ones", async () => {
  const variants = [
    {},
    {
      Hull: " Flying  Brick",
      Armoured: true,
      NavigationEngine: 4,
      Rams: 2,
      EngineMake: "Rolls-Royce",
      TravelTo: "the Moon",
      EtherFrom: "Mars",
      LifeboatVolume: 16,
      EnginePairs: 9,
    },
    { TravelAlignment: 33, FlyerADisabled: "yes", AtmosphericPairs: 0, ShipYear: 1850, People: 0 },
    { FirstClass: -5, Bombs: "4", Hull: "c*", Extra2Mass: -1, TravelTo: "Vulcan", FlyerBSpeed: "fast" },
    { CrystalDivisor: 0 },
    { ...tourEntries({ ...orionsRun("1889-03-04"), purse: 5 }), TourShip: "Orion", TravelDate: "March 4th, 1889" },
    { Leg2To: "Ceres", Leg6To: "titan", Leg6Freight: 9, ItineraryDate: 3555, TravelDate: "30 Feb 1889" },
  ];
  const theirs = await throughLibreOffice(variants.map((entries) => withWrongResults(plain(ASTRONEF, entries))));
  variants.forEach((entries, index) => {
    const names = new Names(theirs[index]);
    const compared = cellsOf(storeResults(plain(ASTRONEF, entries)))
      .filter(({ cell }) => cell.formula)
      .map(({ sheet, address, cell }) => ({
        sheet,
        address,
        ours: cell.value,
        theirs: names.cell(address, sheet).value ?? "",
      }));
    // To LibreOffice TRUE is 1, and as text it is "1".
    const plainly = (value) => (typeof value === "boolean" ? Number(value) : value === "true" ? "1" : value);
    expect(compared.filter(({ ours, theirs }) => !agree(plainly(ours), plainly(theirs)))).toEqual([]);
  });
});

test("on 200 random designs LibreOffice agrees with the rules to 1 part in 10^9, and each reads back as it was", async () => {
  // Ten workbooks, each with its own house rules and twenty ships.
  const designs = fc.sample(anyDesign, { numRuns: 200, seed: 1900 });
  const fleets = fc
    .sample(anyHouseRules, { numRuns: 10, seed: 1900 })
    .map((houseRules, index) =>
      designs.slice(index * 20, index * 20 + 20).map((design) => ({ ...design, houseRules })),
    );
  const sheetOf = (index) => (index ? `Ship ${index}` : "Ship");
  const books = fleets.map(([first, ...others]) => {
    const books = [
      lightened(plain(first), ["Rules"]),
      ...others.map((design, index) => anotherShip(design, "plain", sheetOf(index + 1))),
    ];
    return withWrongResults({
      sheets: books.flatMap(({ sheets }) => sheets),
      names: books.flatMap(({ names }) => names),
    });
  });
  (await throughLibreOffice(books)).forEach((book, fleet) =>
    fleets[fleet].forEach((design, index) => {
      expect(departures(book, design, sheetOf(index))).toEqual([]);
      expect(readDesign(book, sheetOf(index), ALL_CONSTANTS)).toEqual(design);
    }),
  );
});

test("every plain formula gives its function's answer in LibreOffice", async () => {
  const { book, cases } = plainFormulasBook();
  const [{ sheets }] = await throughLibreOffice([withWrongResults(book)]);
  for (const { formula, address, answer } of cases) {
    const { value } = sheets[0].cells[address];
    expect([formula, typeof answer === "boolean" ? Boolean(value) : value]).toEqual([formula, expectation(answer)]);
  }
});

test.each([
  ["A4", 9],
  ["Letter", 1],
])("on %s the Ship sheet prints as the record and a page of notes", async (_, paper) => {
  const book = workbookFor(ASTRONEF, "plain");
  const parts = unzipSync(await writeXlsx({ sheets: book.sheets.filter(({ name }) => name === "Ship"), names: [] }));
  const path = "xl/worksheets/sheet1.xml";
  // Without its break, a record that ran over would still make two pages, so end the print area at the record too.
  const onPaper = strFromU8(parts[path]).replace("<pageSetup ", `$&paperSize="${paper}" `);
  const whole = { ...parts, [path]: strToU8(onPaper) };
  const record = {
    ...whole,
    "xl/workbook.xml": strToU8(
      strFromU8(parts["xl/workbook.xml"]).replace(/\$J\$\d+/, () => `$J$${planOf("Ship").print.breaks[0] - 1}`),
    ),
  };
  const pages = convert([zipSync(whole), zipSync(record)], { format: "pdf", recalculate: false }).map(
    (pdf) => pdf.toString("latin1").match(/\/Type\/Page\b/g).length,
  );
  expect(pages).toEqual([2, 1]);
});

test("in a workbook of the 1904 system, LibreOffice reads an Excel date and a typed one alike", async () => {
  // 24 September 1909 is day 2093 there.
  const parts = unzipSync(
    await writeXlsx(withWrongResults(plain(ASTRONEF, { TravelDate: 2093, ItineraryDate: "1889-03-04" }))),
  );
  const usual = strFromU8(parts["xl/workbook.xml"]);
  parts["xl/workbook.xml"] = strToU8(usual.replace("<workbookPr", '<workbookPr date1904="1"'));
  const values = valuesOf(await readXlsx(convert([zipSync(parts)])[0]));
  expect(["TravelDateText", "JourneyDays", "Itinerary!B25"].map(values)).toEqual([
    "1909-9-24",
    expect.closeTo(2.86, 2),
    "1889-03-04",
  ]);
});

test("LibreOffice sums the journal as the pane does, and the secret column is on no printed page", async () => {
  const base = workbookFor(ASTRONEF, "plain", []);
  const entered = rowsToAddShip(readCampaign(base), firstRow(ASTRONEF, dayOf("1889-03-04"), "Earth", 500, rulesWith()));
  const rows = [
    {
      date: "20 March 1889",
      who: "astronef ",
      event: "The ship reaches Mars.",
      place: "Mars",
      money: -750.5,
      supplies: -2.25,
    },
    { date: "March 9, 1889", who: "Astronef", place: "Moon", hullDamage: 1, crystalLuck: -2.71 },
    { date: "1889-3-21", who: "Astro*", money: 1000, game: "Prism" },
    { date: "1889-03-10", who: "Zaidie", wounds: 2 },
  ];
  const book = calculated(withAdditions(base, [...entered, [SHIPS_JOURNAL, rows], [CREW, [{ name: "Zaidie" }]]]));
  const card = cardRows(book).find(([first]) => /^Current condition: 1889-03-20, at Mars. Purse: -£251/.test(first));
  const [worked] = await throughLibreOffice([withWrongResults(book)]);
  expectStanding(worked);
  expect(cardRows(worked)).toContainEqual(card);
  const text = printedText(await writeXlsx(book));
  expect(text).toMatch(/Astronef +1889-03-20 +Mars +-£251/);
  expect(text).not.toMatch(/-2\.71|Secret/);
});

test("a new workbook prints in 17 pages or fewer", async () => {
  const [pdf] = convert([await writeXlsx(workbookFor(ASTRONEF, "plain", []))], { format: "pdf", recalculate: false });
  expect(pdf.toString("latin1").match(/\/Type\/Page\b/g).length).toBeLessThanOrEqual(17);
});

test("LibreOffice shows no mass rounded across a BODY band, on the Ship sheet or in the Fleet", async () => {
  // The ballast makes the ship 99.96 tons.
  const tern = designOf({
    name: "Tern",
    enginePairs: 1,
    maxAcceleration: 2,
    enduranceWeeks: 4,
    extras: [{ mass: 83.8 }],
  });
  const book = workbookFor(tern, "plain", []);
  const file = await writeXlsx(storeResults(withChange(book, addToFleet(book, [tern]))));
  const text = printedText(file);
  for (const line of [/Total cost.* 99\.9\d+ tons/, /Grand totals.* 99\.9\d+ /, /Tern +ok.* 99\.9\d+ /])
    expect(text).toMatch(line);
  expect(text).not.toMatch(/ 100\.0+ /);
});
