import fc from "fast-check";
import { audit } from "../../../src/features/audit/audit";
import { Explainer } from "../../../src/features/audit/explain";
import { isClean, isFault, verdictOn } from "../../../src/features/audit/findings";
import { compare } from "../../../src/features/compare/compare";
import { comparisonData } from "../../../src/features/compare/comparisonReport";
import { contentsOf, contentsOfDesign } from "../../../src/features/compare/contents";
import { narrowed } from "../../../src/features/compare/copies";
import { mergeOf } from "../../../src/features/compare/merge";
import { addToCatalogue } from "../../../src/features/fleet/sheets/addToCatalogue";
import { addToFleet, readFleet } from "../../../src/features/fleet/sheets/fleet";
import { extraOf } from "../../../src/features/ship/rules/design";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { CATALOGUE_LISTS } from "../../../src/features/ship/sheets/catalogueSheet";
import { readCatalogue } from "../../../src/features/ship/sheets/clubRules";
import { readDesign } from "../../../src/features/ship/sheets/readDesign";
import {
  designEntries,
  filledTemplate,
  storeResults,
  template,
  withCatalogue,
} from "../../../src/features/template/template";
import { describeSpot, spotNamed } from "../../../src/workbook/edits/change";
import { ListInBook } from "../../../src/workbook/lists/listInBook";
import { Names } from "../../../src/workbook/model/names";
import { calculating, departures, lazilyCalculated, STOPPED } from "../../support/books";
import { anyCatalogue, anyShipUnder, CLUB_SHIP, ROWS } from "../../support/catalogues";
import { overlaid, typed, withCells } from "../../support/edits";
import { modelOf } from "../../support/model";
import { withChange } from "../../support/writer";

const bookFor = (design) => filledTemplate("plain", designEntries(design), withCatalogue(template([]), design));
const PRICE = modelOf(CLUB_SHIP).totalCost;

/** Silver Swan is on the Ship sheet, and in the Fleet's last row. */
function clubBook() {
  const book = bookFor(CLUB_SHIP);
  return withChange(book, addToFleet(book, [CLUB_SHIP]));
}

function cellOf(book, table, name, key) {
  const list = new ListInBook(book, CATALOGUE_LISTS[table]);
  const row = list.rows.find((each) => (list.find(each, "name").cell?.value ?? "") === name);
  return describeSpot(list.spotOf(row, key));
}

/** Each edit is a Table, a row's name, a key and the new value. */
const edited = (book, ...edits) =>
  withCells(
    book,
    Object.fromEntries(edits.map(([table, name, key, value]) => [cellOf(book, table, name, key), { value }])),
  );

const pricesIn = (book) =>
  ["TotalCost", "INDEX(Fleet[TotalCost],8)", "INDEX(Fleet[TotalCost],1)"].map((each) =>
    calculating(book, "Ship")(each),
  );
const findingsIn = (book) => audit(storeResults(book), template([]));

test("any ship under any catalogue agrees with the rules on its sheet and in the Fleet, and reads back", () => {
  fc.assert(
    fc.property(anyCatalogue.chain(anyShipUnder), (any) => {
      const design = { ...any, name: "Ours" };
      const plain = bookFor(design);
      const book = lazilyCalculated(withChange(plain, addToFleet(plain, [design])));
      expect(departures(book, design)).toEqual([]);
      expect(readDesign(book)).toEqual(design);
      expect(readFleet(book).ships.at(-1).checked()).toEqual(design);
    }),
    { numRuns: 12 },
  );
});

test("a row typed in a blank row is known at once", () => {
  const book = edited(
    bookFor(ASTRONEF),
    ["makes", "", "base", 500],
    ["makes", "", "share", 0.25],
    ["makes", "", "name", " Humber "],
  );
  const humber = overlaid(book, typed({ EngineMake: "HUMBER" }));
  // Two engines, each £1,000 cheaper than a Redgrave Standard.
  expect(calculating(humber, "Ship")("TotalCost")).toBeCloseTo(175_082, 0);
  expect(readDesign(humber).engineMake).toBe("Humber");
});

test("a change to one of the book's rows is followed, and travels with the design", () => {
  const ship = { ...ASTRONEF, people: undefined, firstClass: 3, eightInchGuns: 1 };
  const book = storeResults(
    edited(bookFor(ship), ["parts", "First-class berth", "berths", 2], ["parts", "8-inch gun", "hull", undefined]),
  );
  const design = readDesign(book);
  expect(design.catalogue.parts.map(({ name }) => name)).toEqual(["First-class berth", "8-inch gun"]);
  expect(departures(book, design)).toEqual([]);
  expect(calculating(book, "Ship")("Berths")).toBe(6 + ship.secondClass + ship.thirdClass + ship.fourthClass);
  expect(departures(storeResults(bookFor(design)), design)).toEqual([]);
  expect(findingsIn(book).map(({ text }) => text)).toContain("8-inch gun has Hull blank; the book has Hull brick.");
});

test("the audit lists the club's rows, and is clean", () => {
  const findings = findingsIn(clubBook());
  expect(findings.map(({ kind }) => kind)).toEqual(Array(4).fill("club's row"));
  expect(findings[1].text).toBe("Engine make: Vickers. Like Rolls Royce, Base 1800, Share 0.2.");
  expect([isClean(findings), verdictOn(findings)]).toEqual([
    true,
    expect.stringContaining("4 rows that the club added"),
  ]);
});

describe.each([
  ["renamed", [["makes", "Vickers", "name", "Vickers II"]], /"Vickers"/],
  ["renamed, of a part", [["parts", "Luxury suite", "name", "Suite"]], /"Luxury suite"/],
  [
    "there twice",
    [
      ["hulls", "", "like", "brick"],
      ["hulls", "", "name", "Aluminium  cigar"],
    ],
    /so is another row's/,
  ],
  [
    "short of a figure",
    [
      ["parts", "Hotchkiss gun", "like", undefined],
      ["parts", "Hotchkiss gun", "mass", undefined],
    ],
    /Mass, in cell .*is missing for "Hotchkiss gun"/,
  ],
  ["like no row", [["makes", "Vickers", "like", "Rolls*"]], /Like, in cell .* is "Rolls\*"/],
  ["with text for a number", [["parts", "Luxury suite", "cost", "dear"]], /Cost, in cell .*"dear"/],
  ["with a price below 0", [["hulls", "aluminium cigar", "price", -1]], /Price, in cell /],
])("a row that is %s", (_, edits, named) => {
  test("stops only the ships that use it, and is named", () => {
    const book = edited(clubBook(), ...edits);
    expect(pricesIn(book)).toEqual([STOPPED, STOPPED, expect.closeTo(177_082, 0)]);
    expect(calculating(book, "Ship")("ShipStatus")).toMatch(/^Problem: .*Catalogue/);
    expect(() => readDesign(book)).toThrow(named);
    expect(readFleet(book)).toMatchObject({
      ships: { length: 7 },
      faults: [{ message: expect.stringMatching(named) }],
    });
    expect(
      findingsIn(book)
        .filter(isFault)
        .map(({ text }) => text),
    ).toContainEqual(expect.stringMatching(named));
  });
});

test("a part's name with only some figures is refused on the sheet too", () => {
  const book = overlaid(clubBook(), typed({ Extra1Cost: 500 }));
  expect(calculating(book, "Ship")("TotalCost")).toEqual(STOPPED);
  expect(() => readDesign(book)).toThrow("all of volume, mass and cost");
});

test("the audit finds a drop-down that misses rows", () => {
  const book = bookFor(CLUB_SHIP);
  const short = { ...book, names: book.names.filter(({ name }) => name !== "MakeNames") };
  expect(findingsIn(short).filter(isFault)).toMatchObject([
    { fix: book.names.find(({ name }) => name === "MakeNames") },
  ]);
});

test("Explain names the club's row", () => {
  const book = storeResults(clubBook());
  const explainer = new Explainer(book, template([]));
  const explain = (where) => explainer.explain(spotNamed(new Names(book), where));
  expect(explain("HullCost").reading.inWords).toContain("Aluminium cigar: Price in use");
  const each = explain(`Ship!K${new Names(book).target("Extra1Cost").area.top + 1}`).terms.at(-1);
  expect(explainer.explain(each.spot).terms).toContainEqual(
    expect.objectContaining({ label: "Hotchkiss gun: Cost in use", value: 600 }),
  );
});

describe("compare", () => {
  const contents = (book) => contentsOf({ book, format: 3, template: template([]) });
  const cheaper = () => edited(clubBook(), ["parts", "Hotchkiss gun", "cost", 450], ["makes", "Vickers", "base", 1700]);

  test("gives a changed row its share of the price", () => {
    // Two guns at £150 less, and two engines at £100 less. Neither changes the mass.
    expect(comparisonData(compare(contents(clubBook()), contents(cheaper())))).toMatchObject({
      from: expect.closeTo(PRICE, 6),
      to: expect.closeTo(PRICE - 500, 6),
      changes: [
        { key: "catalogue.makes.vickers", price: expect.closeTo(-200, 6) },
        { key: "catalogue.parts.hotchkiss gun", price: expect.closeTo(-300, 6) },
      ],
    });
  });

  test("shares add up when a ship turns to rows that the first copy lacks", () => {
    const { from, to, changes } = comparisonData(compare(contentsOfDesign(ASTRONEF), contentsOfDesign(CLUB_SHIP)));
    expect([from, to]).toEqual([expect.closeTo(177_082, 0), expect.closeTo(PRICE, 6)]);
    expect(changes.reduce((sum, { price }) => sum + price, from)).toBeCloseTo(PRICE, 6);
  });

  test("does not count the rows that a design file leaves out", () => {
    const book = bookFor({ ...ASTRONEF, catalogue: ROWS });
    const file = contentsOfDesign(ASTRONEF);
    expect(compare(narrowed(contents(book), file), file).lines).toEqual([]);
  });

  test("takes a changed row, and the row that a taken input needs", () => {
    const mine = clubBook();
    withChange(mine, mergeOf(mine, compare(contents(mine), contents(cheaper())).lines));
    expect(pricesIn(mine)[0]).toBeCloseTo(PRICE - 500, 6);

    const bare = bookFor(ASTRONEF);
    const { lines } = compare(contents(bare), contents(bookFor(CLUB_SHIP)));
    withChange(
      bare,
      mergeOf(
        bare,
        lines.filter(({ key }) => key === "engineMake"),
      ),
    );
    expect(readDesign(bare)).toMatchObject({ engineMake: "Vickers", catalogue: { makes: ROWS.makes, parts: [] } });
  });
});

describe("Add to catalogue", () => {
  const piano = { name: "Piano", volume: 3, mass: 0.5, cost: 80 };
  const writerFor = (book) => async (decide) => {
    const change = decide(book);
    withChange(book, change);
    return { change };
  };

  test("keeps a one-off, and changes no price", async () => {
    const start = bookFor({ ...ASTRONEF, extras: [extraOf({ ...piano, count: 2 })] });
    const book = withCells(start, typed({ Extra2Name: "piano", Extra2Cost: 10 }));
    const before = pricesIn(book)[0];
    await addToCatalogue(writerFor(book), piano);
    expect(readCatalogue(book).parts).toEqual([piano]);
    expect(readDesign(book).extras).toEqual([
      { name: "Piano", count: 2 },
      expect.objectContaining({ name: "piano", cost: 10, mass: 0 }),
    ]);
    expect(pricesIn(book)[0]).toBe(before);
  });

  test.each(["lifeboat", "LUXURY suite"])("refuses the name %s, which is taken", (name) =>
    expect(addToCatalogue(writerFor(clubBook()), { ...piano, name })).rejects.toThrow("already has a part called"),
  );
});
