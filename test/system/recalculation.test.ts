import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { fileOf } from "../../src/apps/cli/workbookFile";
import { readCampaign } from "../../src/features/campaign/sheets/campaign";
import { JOURNAL } from "../../src/features/campaign/sheets/journalTable";
import { USUAL_RULES } from "../../src/features/catalogue/constants";
import { addToFleet, readFleet } from "../../src/features/fleet/sheets/fleet";
import { FleetInBook } from "../../src/features/fleet/sheets/fleetInBook";
import { designOf } from "../../src/features/ship/rules/design";
import { designFromData } from "../../src/features/ship/rules/designFile";
import { ASTRONEF, SAMPLES } from "../../src/features/ship/rules/samples";
import { readDesign } from "../../src/features/ship/sheets/readDesign";
import { shipNameOf } from "../../src/features/ship/sheets/shipNames";
import { ALL_CONSTANTS } from "../../src/features/template/allGames";
import { GAMES, gamesFor } from "../../src/features/template/games";
import {
  anotherShip,
  designEntries,
  filledTemplate,
  storeResults,
  template,
  workbookFor,
} from "../../src/features/template/template";
import { readXlsx } from "../../src/hosts/xlsx/read";
import { writeXlsx } from "../../src/hosts/xlsx/write";
import { dayOf } from "../../src/lib/dates/dates";
import { ListInBook } from "../../src/workbook/lists/listInBook";
import { addressOf } from "../../src/workbook/model/address";
import { isError } from "../../src/workbook/model/book";
import { Names } from "../../src/workbook/model/names";
import { expectation } from "../apps/functions/examples";
import ships from "../data/ships.json";
import { agree, cellsOf, departures, printedRows, valuesOf } from "../support/books";
import { cardRows, expectCard } from "../support/card";
import { anyDesign, anyHouseRules, PUBLISHED } from "../support/designs";
import { overlaid, typed, withCells } from "../support/edits";
import { expectFleetRight, fleetCell } from "../support/fleet";
import { AWKWARD_CAMPAIGN, calculated, expectStanding, withAdditions, withJournal, withShip } from "../support/journal";
import { modelOf } from "../support/model";
import { plainFormulasBook } from "../support/plainFormulas";
import { anyTour, expectItinerary, orionsRun, tourOf, withTour } from "../support/tours";
import { TRAVEL_TIMES } from "../support/travel";
import { withChange } from "../support/writer";
import { convert, printedPages, printedText, throughLibreOffice, withWrongResults } from "./libreoffice";

const plain = (design, entries = {}, games = []) =>
  filledTemplate("plain", { ...designEntries(design), ...entries }, template(games));

const sheetOf = (index) => (index ? `Ship ${index}` : "Ship");

/** A workbook with a Ship sheet for each design, under the first one's house rules. */
function withShipSheets([first, ...others]) {
  const books = [
    plain(first, {}, gamesFor(first.houseRules)),
    ...others.map((design, index) => anotherShip(design, "plain", sheetOf(index + 1))),
  ];
  return { sheets: books.flatMap(({ sheets }) => sheets), names: books.flatMap(({ names }) => names) };
}

describe("LibreOffice recalculating the plain edition", () => {
  let book;
  beforeAll(async () => {
    const designs = ships.ships.map(({ design }) => designFromData(design));
    [book] = await throughLibreOffice([withWrongResults(withShipSheets(designs))]);
  });

  test.each(PUBLISHED)("$ship: $key is $value", ({ ship, key, value, places }) => {
    const index = ships.ships.findIndex(({ design }) => design.name === ship);
    expect(valuesOf(book, sheetOf(index))(shipNameOf(key))).toBeCloseTo(value, places);
    const inFleet = new FleetInBook(book).find(readFleet(book).ships[index].row, key);
    if (inFleet) expect(inFleet.cell.value).toBeCloseTo(value, places);
  });

  test.each(TRAVEL_TIMES)("$from to $to at $table takes $days days", ({ table, row, column, days }) => {
    const { sheet, area } = new Names(book).target(`${table}Days`);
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
  ].map((entries, index) => plain(ASTRONEF, entries, index < 4 ? GAMES : []));
  const unusual = tourOf("1909-09-24", ["Moon", "Ceres", {}, { to: "titan", freight: 9 }]);
  variants.push(
    withTour(plain(ASTRONEF, { TourShip: "Orion", CardShip: "Stella", TravelDate: "March 4th, 1889" }), {
      ...orionsRun("1889-03-04"),
      purse: 5,
    }),
    overlaid(withTour(plain(ASTRONEF), unusual), typed({ ItineraryDate: 3555, TravelDate: "30 Feb 1889" })),
  );
  const theirs = await throughLibreOffice(variants.map(withWrongResults));
  const VARYING = new Set(
    cellsOf(template()).flatMap(({ sheet, address, cell }) => (cell.varies ? `${sheet}!${address}` : [])),
  );
  // To LibreOffice TRUE is 1. An error is one in both, whichever it is.
  const plainly = (value) => (typeof value === "boolean" ? Number(value) : isError(value) ? "an error" : value);
  variants.forEach((book, index) => {
    const names = new Names(theirs[index]);
    const compared = cellsOf(calculated(book))
      .filter(({ sheet, address, cell }) => cell.formula && !VARYING.has(`${sheet}!${address}`))
      .map(({ sheet, address, cell }) => ({
        index,
        sheet,
        address,
        ours: cell.value,
        theirs: names.cell(address, sheet).value ?? "",
      }));
    expect(compared.filter(({ ours, theirs }) => !agree(plainly(ours), plainly(theirs)))).toEqual([]);
  });
});

test("on 200 random designs in the Fleet, LibreOffice agrees with the rules and the separate model, and the Card shows one", async () => {
  const designs = fc
    .sample(anyDesign, { numRuns: 200, seed: 1900 })
    .map((design, index) => ({ ...design, name: `Ship ${index}` }));
  const book = plain(ASTRONEF, { CardShip: "ship 199" });
  const [theirs] = await throughLibreOffice([withWrongResults(withChange(book, addToFleet(book, designs)))]);
  expect(expectFleetRight(theirs, USUAL_RULES)).toBe(207);
  for (const { row, design } of readFleet(theirs).ships)
    for (const [key, value] of Object.entries(modelOf(design)))
      expect([design.name, key, agree(fleetCell(theirs, row, key).value, value)]).toEqual([design.name, key, true]);
  expectCard(theirs, designs[199]);
});

test("on random Ship sheets under random house rules, LibreOffice agrees with the rules to 1 part in 10^9, and each reads back as it was", async () => {
  const designs = fc.sample(anyDesign, { numRuns: 30, seed: 1901 });
  const fleets = fc
    .sample(anyHouseRules, { numRuns: 3, seed: 1900 })
    .map((houseRules, index) =>
      designs.slice(index * 10, index * 10 + 10).map((design) => ({ ...design, houseRules })),
    );
  (await throughLibreOffice(fleets.map(withShipSheets).map(withWrongResults))).forEach((book, fleet) =>
    fleets[fleet].forEach((design, index) => {
      expect(departures(book, design, sheetOf(index))).toEqual([]);
      expect(readDesign(book, sheetOf(index), ALL_CONSTANTS)).toEqual(design);
    }),
  );
});

test("LibreOffice flies random tours as the rules do", async () => {
  const tours = fc.sample(anyTour, { numRuns: 4, seed: 1909 });
  const books = tours.map((tour, index) =>
    withTour(plain(ASTRONEF, { TourShip: index ? SAMPLES[index + 1].design.name : undefined }), tour),
  );
  (await throughLibreOffice(books.map(withWrongResults))).forEach((book, index) =>
    expectItinerary(book, index ? SAMPLES[index + 1].design : ASTRONEF, tours[index], USUAL_RULES),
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
])(
  "on %s a new workbook prints in 12 pages, each named and numbered, with no type under 8 points",
  async (_, paper) => {
    const parts = unzipSync(await fileOf(workbookFor(ASTRONEF, "plain", [])));
    for (const path of Object.keys(parts).filter((path) => /worksheets\/sheet\d+\.xml$/.test(path)))
      parts[path] = strToU8(strFromU8(parts[path]).replace("<pageSetup ", `$&paperSize="${paper}" `));
    const pages = printedPages(zipSync(parts));
    const sheets = template([]).sheets.flatMap(({ name }) => (name === "Ship" ? [name, name] : name));
    expect(sheets).toHaveLength(12);
    expect(pages.map(({ text }) => text.trim().split("\n").at(-1).trim())).toEqual(
      sheets.map((name, index) => `${name}, page ${index + 1}`),
    );
    expect(pages.flatMap(({ smallest }, index) => (smallest < 8 ? [[sheets[index], smallest]] : []))).toEqual([]);
  },
);

test("the other games' sheets print in type of at least 8 points too", async () => {
  const pages = printedPages(await writeXlsx(workbookFor(ASTRONEF, "plain")));
  const small = pages.filter(({ smallest }) => smallest < 8);
  expect(pages.length).toBeGreaterThan(20);
  expect(small.map(({ text, smallest }) => [text.trim().split("\n").at(-1).trim(), smallest])).toEqual([]);
});

test("in a workbook of the 1904 system, LibreOffice reads an Excel date and a typed one alike", async () => {
  // 24 September 1909 is day 2093 there.
  const parts = unzipSync(
    await writeXlsx(withWrongResults(plain(ASTRONEF, { TravelDate: 2093, ItineraryDate: "1889-03-04" }))),
  );
  const usual = strFromU8(parts["xl/workbook.xml"]);
  parts["xl/workbook.xml"] = strToU8(usual.replace("<workbookPr", '<workbookPr date1904="1"'));
  const book = await readXlsx(convert([zipSync(parts)])[0]);
  const values = valuesOf(book);
  expect(["TravelDateText", "JourneyDays"].map(values)).toEqual(["1909-9-24", expect.closeTo(2.86, 2)]);
  expect(printedRows(book, "Itinerary").find(([first]) => first === "1. Earth to Moon")[1]).toBe("1889-03-04");
});

test("LibreOffice sums the journal as the pane does, and the secret column is on no printed page", async () => {
  const base = withShip(workbookFor(ASTRONEF, "plain", []), ASTRONEF, { day: dayOf("1889-03-04"), purse: 500 });
  const book = calculated(withAdditions(base, AWKWARD_CAMPAIGN));
  const card = cardRows(book).find(([first]) => /^Current condition: 1889-03-20, at Mars. Purse: -£251/.test(first));
  const changed = withCells(book, typed({ Lifeboats: 1, ShipName: "Zephyr" }));
  const faulty = [
    { money: 1 },
    { who: "Astr", event: "Sings." },
    { who: "Tern", date: "1889-3-21", order: 2, place: "Io" },
  ].map((row) => withAdditions(book, [[JOURNAL, [{ date: "1889-04-01", ...row }]]]));
  const [worked, ...others] = await throughLibreOffice([book, changed, ...faulty].map(withWrongResults));
  expect(others.map((each) => valuesOf(each)("CampaignStatus"))).toEqual(
    [/offers a refit .*: Astronef$/, /^Problem: Row 17 /, /^Problem: Row 17 /, /two places on one day/].map((words) =>
      expect.stringMatching(words),
    ),
  );
  expect(cardRows(others[0]).join()).toMatch(/at Mars.*not yet refitted/);
  expect(readCampaign(worked).crew.map(({ wounds }) => wounds)).toEqual([2, 1]);
  expectStanding(worked);
  expect(cardRows(worked)).toContainEqual(card);
  const text = printedText(await writeXlsx(book));
  expect(text).toMatch(/Astronef +1889-03-22 +Venus +-£350/);
  expect(text).not.toMatch(/-2\.71|Secret crystal/);
});

test("a long entry in the journal has a row tall enough for it in LibreOffice", async () => {
  const event = "A meteor strikes the machinery space, and passes through two bulkheads. ".repeat(2).trim();
  const book = withJournal([{ date: "1889-03-04", event }]);
  const row = new ListInBook(book, JOURNAL).rows[0] + 1;
  const parts = unzipSync(convert([await writeXlsx(book)], { recalculate: false })[0]);
  const xml = strFromU8(parts[`xl/worksheets/sheet${book.sheets.findIndex(({ name }) => name === "Journal") + 1}.xml`]);
  // Three lines of 10-point type, in a row that is still automatic.
  const [, height, isFixed] = new RegExp(`<row r="${row}".*? ht="(.*?)".*? customHeight="(.*?)"`).exec(xml);
  expect([height >= 36, isFixed]).toEqual([true, "false"]);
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
