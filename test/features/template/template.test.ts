import fc from "fast-check";
import { audit } from "../../../src/features/audit/audit";
import { isFault } from "../../../src/features/audit/findings";
import { DESIGN_FIELDS, designOf } from "../../../src/features/ship/rules/design";
import { ASTRONEF, BLANK_SHIP, SAMPLES } from "../../../src/features/ship/rules/samples";
import { readDesign } from "../../../src/features/ship/sheets/readDesign";
import { shipNameOf } from "../../../src/features/ship/sheets/shipNames";
import { ALL_CONSTANTS } from "../../../src/features/template/allGames";
import { GAMES, gamesFor } from "../../../src/features/template/games";
import {
  designEntries,
  filledTemplate,
  planOf,
  storeResults,
  template,
  workbookFor,
} from "../../../src/features/template/template";
import { FLYERS } from "../../../src/games/ether/sheets/duel";
import { sum } from "../../../src/lib/maths/numbers";
import { describeSpot } from "../../../src/workbook/edits/change";
import { callsOurs, nodesOf, ourCall, treeOf } from "../../../src/workbook/formula/syntax";
import { columnsOf } from "../../../src/workbook/layout/columns";
import { ListInBook } from "../../../src/workbook/lists/listInBook";
import { areaOf, gridOf } from "../../../src/workbook/model/address";
import { isError, MARGIN_INCHES } from "../../../src/workbook/model/book";
import { Names } from "../../../src/workbook/model/names";
import { cellsOf, departures, lazilyCalculated, printedRows, STOPPED, valuesOf } from "../../support/books";
import { anyDesign, anyHouseRules } from "../../support/designs";
import { withCells } from "../../support/edits";

const typedOver = (entries, games = []) =>
  lazilyCalculated(filledTemplate("plain", { ...designEntries(ASTRONEF), ...entries }, template(games)));
const formulas = (book) => cellsOf(book).filter(({ cell }) => cell.formula);

describe.each(["add-in", "plain"])("the %s edition", (edition) => {
  test.each([BLANK_SHIP, ...SAMPLES.map(({ design }) => design)])(
    "stores the rules' results for $name, and no error",
    (design) => {
      // The other games' sheets do not depend on the design.
      const book = workbookFor(design, edition, design === BLANK_SHIP ? undefined : []);
      expect(departures(book, design)).toEqual([]);
      expect(formulas(book).filter(({ cell }) => cell.value === undefined || isError(cell.value))).toEqual([]);
    },
  );

  test("stores no text that a reader might trim", () => {
    const book = workbookFor({ ...ASTRONEF, enginePairs: 9, radio: "long" }, edition);
    expect(formulas(book).filter(({ cell }) => /^\s|\s$/.test(cell.value))).toEqual([]);
  });

  test("uses no function that Excel 2019 lacks, and none that is volatile", () => {
    const all = formulas(filledTemplate(edition, {})).map(({ cell }) => cell.formula);
    expect(all.filter((formula) => /\b(LET|LAMBDA|XLOOKUP|INDIRECT|OFFSET|RAND\w*|NOW|TODAY)\(/.test(formula))).toEqual(
      [],
    );
    expect(all.some(callsOurs)).toBe(edition === "add-in");
  });
});

test("any design under any house rules agrees with the rules, and reads back", () => {
  fc.assert(
    fc.property(anyDesign, anyHouseRules, (choices, houseRules) => {
      const design = { ...choices, houseRules };
      const book = lazilyCalculated(filledTemplate("plain", designEntries(design), template(gamesFor(houseRules))));
      expect(departures(book, design)).toEqual([]);
      expect(readDesign(book, "Ship", ALL_CONSTANTS)).toEqual(design);
    }),
    { numRuns: 25 },
  );
});

test("the add-in edition uses the five functions, at most three calls deep and never in a merged cell", () => {
  const names = new Names(template());
  const depths = new Map();
  const depthOf = (node, sheet, at) => {
    if (!node) return 0;
    if (node.type !== "ReferenceIdentifier")
      return Number(!!ourCall(node)) + Math.max(0, ...(node.arguments ?? []).map((each) => depthOf(each, sheet, at)));
    const target = names.target(node.value, sheet, at);
    const inside = gridOf(target.area)
      .flat()
      .filter((address) => target.sheet.cells[address]?.formula);
    return Math.max(0, ...inside.map((address) => cellDepth(target.sheet.name, address, target.sheet.cells[address])));
  };
  // A lookup in a Table names the whole of it, its own cell included.
  const cellDepth = (sheet, address, cell) => {
    if (!depths.has(cell)) depths.set(cell, 0).set(cell, depthOf(treeOf(cell.formula), sheet, address));
    return depths.get(cell);
  };
  const calling = formulas(template()).filter(({ cell }) => callsOurs(cell.formula));

  expect(Math.max(...calling.map(({ sheet, address, cell }) => cellDepth(sheet, address, cell)))).toBe(3);
  expect(calling.flatMap(({ cell }) => nodesOf(treeOf(cell.formula)).map(ourCall))).toEqual(
    expect.arrayContaining(["CRYSTALWIDTH", "COREMASS", "HULLWEIGHT", "TRAVELDAYS", "ETHERAGILITY"]),
  );
  expect(
    calling.filter(({ sheet, address }) => planOf(sheet).merges.some((range) => range.startsWith(`${address}:`))),
  ).toEqual([]);
});

test("names are unique and legal, and text in formulas is within Excel's limit", () => {
  const names = template().names.map(({ name }) => name.toLowerCase());
  expect(
    names.filter((name, index) => names.indexOf(name) !== index || /^([a-z]{1,3}\d+|r\d*c\d*|r|c)$|\W/.test(name)),
  ).toEqual([]);
  const texts = formulas(template())
    .flatMap(({ cell }) => nodesOf(treeOf(cell.formula)))
    .filter(({ type }) => type === "Literal");
  expect(texts.filter(({ raw }) => raw.length > 255)).toEqual([]);
});

test("only inputs are unlocked", () => {
  const unlocked = cellsOf(template()).filter(({ cell }) => cell.style?.unlocked);
  expect(unlocked.filter(({ cell }) => cell.formula)).toEqual([]);
  expect(cellsOf(template()).filter(({ cell }) => cell.field && !cell.style.unlocked)).toEqual([]);
});

test.each([
  ["A4", 595, 842],
  ["Letter", 612, 792],
])("the record and the working each fit one %s page at Excel's 5.25 points a character", (_, width, height) => {
  const { widths, heights, print } = planOf("Ship");
  const { side, top, bottom } = MARGIN_INCHES;
  const scale = (width - 2 * 72 * side) / (5.25 * sum(widths.slice(0, areaOf(print.area).right + 1)));
  for (const rows of [
    [0, print.breaks[0] - 1],
    [print.breaks[0] - 1, areaOf(print.area).bottom + 1],
  ])
    expect(scale * sum(Object.values(heights).slice(...rows))).toBeLessThan(height - 72 * (top + bottom));
});

test("no table has two columns with one key or one heading", () => {
  for (const list of template().sheets.flatMap(({ lists }) => lists))
    for (const part of ["key", "heading"]) {
      const all = columnsOf(list).map((column) => column[part].toLowerCase());
      expect([list.name, all.filter((each, at) => all.indexOf(each) !== at)]).toEqual([list.name, []]);
    }
});

describe("an invalid input, however it was entered", () => {
  const names = new Names(template());

  test.each([
    ["FirstClass", -5],
    ["FirstClass", 1.5],
    ["FirstClass", "4"],
    ["FirstClass", " "],
    ["Bombs", true],
    ["Bombs", { error: "#REF!" }],
    ["EnginePairs", 0],
    ["EnginePairs", undefined],
    ["MaxAcceleration", -1],
    ["Hull", "sphere"],
    ["Hull", "c*"],
    ["Armoured", "???"],
    ["Hull", { error: "#N/A" }],
    ["Rams", -1],
    ["NavigationEngine", 6],
    ["Extra3Crew", -1],
    ["CargoYardsPerTon", 0],
    ["CrystalDivisor", 0],
  ])("%s = %j gives a message that names the cell, and no result", (name, value) => {
    const book = typedOver({ [name]: value });
    const { address } = names.target(name);
    expect(valuesOf(book)("ShipStatus")).toMatch(new RegExp(`^Problem: .+, in cell ${address}\\b.*, must be `));
    expect(["TotalCost", "ShipMass", "Body", "CoresLast"].map(valuesOf(book))).toEqual([
      STOPPED,
      STOPPED,
      STOPPED,
      "–",
    ]);
    expect(() => readDesign(book)).toThrow(`!${address},`);
  });

  test("in the Catalogue gives a message that names the row and the column, and no result", () => {
    const book = typedOver({ LifeboatCost: "dear" });
    expect(["ShipStatus", "TotalCost"].map(valuesOf(book))).toEqual([
      expect.stringMatching(/^Problem: Lifeboat: cost must be in the Catalogue once, and be a number/),
      STOPPED,
    ]);
    expect(() => readDesign(book)).toThrow(`!${names.target("LifeboatCost").address},`);
  });

  test.each([
    ["TravelTo", "Vulcan", "Travel", "JourneyDays"],
    ["TravelAcceleration", 0, "Travel", "JourneyDays"],
    ["TravelAlignment", "sideways", "Travel", "JourneyDays"],
    ["FlyerBPilot", -1, "Ether", "FlyerAAgility"],
  ])("%s = %j stops only its own sheet", (name, value, prefix, resultName) => {
    const values = valuesOf(typedOver({ [name]: value }, GAMES));
    expect(values(`${prefix}Status`)).toContain(`in cell ${names.target(name).address},`);
    expect([values(resultName), values("TotalCost")]).toEqual([STOPPED, expect.closeTo(177_082, 0)]);
  });
});

test("the sheet and the rules agree on every spelling", () => {
  const choices = Object.entries(DESIGN_FIELDS).filter(([, { kind }]) => kind.type === "choice");
  const spellings = choices.map(([key, { kind }]) =>
    kind.options.flatMap(({ value, spellings }) => spellings.map((spelling) => ({ key, value, spelling }))),
  );
  for (let turn = 0; turn < Math.max(...spellings.map(({ length }) => length)); turn++) {
    const typed = spellings.map((list) => list[turn % list.length]);
    const book = typedOver(
      Object.fromEntries(typed.map(({ key, spelling }) => [shipNameOf(key), ` ${spelling.toUpperCase()}`])),
    );
    const design = designOf({ ...ASTRONEF, ...Object.fromEntries(typed.map(({ key, value }) => [key, value])) });
    expect(departures(book, design)).toEqual([]);
    expect(readDesign(book)).toEqual(design);
  }
});

describe("the Travel sheet", () => {
  test.each([
    [{}, { JourneyDistance: 46.5, JourneyDays: 2.86, JourneyHours: 68.61, SuppliesLast: "Yes", CoresLast: "Yes" }],
    [{ TravelAlignment: "farthest" }, { JourneyDistance: 232.5 }],
    [{ TravelAlignment: 90 }, { JourneyDistance: Math.hypot(93, 139.5) }],
    [{ TravelTo: "the Moon", TravelAcceleration: 1, TravelAlignment: 180 }, { JourneyHours: 3.48 }],
    [{ TravelTo: "Earth", TravelAlignment: 180 }, { JourneyDays: 0 }],
    [
      { TravelTo: "Neptune", SupplyWeeks: 6, EnduranceWeeks: 7 },
      { RoundTripWeeks: 6.22, SuppliesLast: "No", CoresLast: "Yes" },
    ],
    [{ TravelAcceleration: 6 }, { EnginesSuffice: "No" }],
    [{ MaxAcceleration: 1 }, { EnginesSuffice: "No", JourneyVerdict: expect.stringMatching(/suffice: NO/) }],
    [{ MaxAcceleration: 1, TravelFrom: "Venus" }, { EnginesSuffice: "Yes" }],
    [{ MaxAcceleration: 2.9, TravelTo: "Jupiter" }, { EnginesSuffice: "No" }],
    [{ MaxAcceleration: 3, TravelTo: "Jupiter" }, { EnginesSuffice: "Yes" }],
  ])("with %j", (entries, expected) => {
    const values = valuesOf(typedOver(entries));
    for (const [name, value] of Object.entries(expected))
      expect(values(name)).toEqual(typeof value === "number" ? expect.closeTo(value, 2) : value);
  });
});

describe("the Ether flyer sheet", () => {
  test.each([
    [
      {},
      {
        FlyerAAgility: 8.6,
        CombatChoice: expect.stringMatching(/^Kestrel decides/),
        FlyerAReachesMercury: "Yes",
        FlyerBReachesVenus: "No",
        FlyerBReachesMars: "Yes",
      },
    ],
    [{ FlyerADisabled: "yes" }, { FlyerAAgility: 0, CombatChoice: expect.stringMatching(/^Bulwark decides/) }],
    [{ FlyerADamage: 3.8 }, { CombatChoice: expect.stringMatching(/both must agree/) }],
    [{ FlyerBSpeed: 1.5 }, { FlyerBReachesEarthOrbit: "Yes", FlyerBReachesMars: "No" }],
    [{ EtherFrom: "Mercury" }, { FlyerBReachesEarthOrbit: "No", MarsNeeds: 2.6 }],
  ])("with %j", (entries, expected) => {
    const values = valuesOf(typedOver(entries, GAMES));
    expect(Object.fromEntries(Object.keys(expected).map((name) => [name, values(name)]))).toEqual(expected);
  });
});

describe("the Ship sheet", () => {
  test("counts an extra with values and no count as one item, and one with a count of 0 as none", () => {
    const piano = { Extra1Cost: 90, Extra1Mass: 0.5, Extra1Berths: 1, People: undefined };
    const [blank, one, none] = [undefined, 1, 0].map((Extra1Count) => typedOver({ ...piano, Extra1Count }));
    expect([blank, one, none].map((book) => valuesOf(book)("Berths"))).toEqual([6, 6, 5]);
    expect(valuesOf(blank)("TotalCost")).toBe(valuesOf(one)("TotalCost"));
    expect(valuesOf(blank)("ShipOK")).toBe(true);
    expect([blank, none].map((book) => readDesign(book).extras[0].count)).toEqual([1, 0]);
  });

  test("says beside BODY that the ship is too light, and counts no warning", () => {
    const book = typedOver({ SupplyWeeks: 0 });
    expect(valuesOf(book)("ShipMass")).toBeLessThan(50);
    expect(valuesOf(book)("Warnings")).toBe("None.");
    expect(printedRows(book, "Ship").map(([first]) => first)).toContain("BODY (too light for the table)");
  });

  test("splits the whole price into shares", () => {
    const values = valuesOf(typedOver({}), "Ship");
    const shares = cellsOf(template([]))
      .filter(({ cell }) => cell.label?.endsWith("share of the price"))
      .map(({ address }) => values(address));
    // The two crystals are printed at 20,833 each, of 177,082.
    expect([shares[2], sum(shares)]).toEqual([expect.closeTo(41_666 / 177_082, 4), expect.closeTo(1, 9)]);
  });

  test("reports bands that are out of order as a problem, as the pane and the audit do", () => {
    const book = typedOver({ Band2Tons: 250 });
    const why = "must be no less than the band above it";
    expect([valuesOf(book)("ShipStatus"), valuesOf(book)("Body")]).toEqual([expect.stringContaining(why), STOPPED]);
    expect(() => readDesign(book)).toThrow(why);
    expect(audit(book).filter(isFault)).toMatchObject([{ kind: "invalid input", text: expect.stringContaining(why) }]);
  });
});

test("the Ether flyer sheet takes its flyers from the one list", () => {
  const book = filledTemplate("plain", { ...designEntries(ASTRONEF), FlyerBName: "gadfly" });
  const list = new ListInBook(book, FLYERS);
  const edited = withCells(book, { [describeSpot(list.spotOf(list.rows[0], "pilotSkill"))]: { value: 6 } });
  // Speed, skill and Reliability: 2.6 + 6 + 2, and 3 + 5.
  expect(["FlyerAAgility", "FlyerBAgility"].map(valuesOf(storeResults(edited)))).toEqual([10.6, 8]);
  expect(["EtherStatus", "FlyerAAgility"].map(valuesOf(typedOver({ FlyerAName: "Dodo" }, GAMES)))).toEqual([
    "Problem: First flyer: Name must be a flyer on the Duel sheet.",
    STOPPED,
  ]);
  const remarks = [{}, { FlyerBSpeed: 9 }].map((entries) => valuesOf(typedOver(entries, GAMES), "Ether flyer")("D6"));
  expect(remarks).toEqual([expect.stringContaining("From that list"), expect.stringContaining("Typed over")]);
});
