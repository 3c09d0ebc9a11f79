import { strFromU8, unzipSync } from "fflate";
import { audit } from "../../src/features/audit/audit";
import { isFault } from "../../src/features/audit/findings";
import { addToFleet, readFleet } from "../../src/features/fleet/sheets/fleet";
import { FLEET } from "../../src/features/fleet/sheets/fleetTable";
import { designFromData, designToData } from "../../src/features/ship/rules/designFile";
import { ASTRONEF } from "../../src/features/ship/rules/samples";
import { readDesign } from "../../src/features/ship/sheets/readDesign";
import { storeResults, workbookFor } from "../../src/features/template/template";
import { readJourney } from "../../src/features/travel/sheets/journey";
import { readScenarioSetup, STARSHIPS } from "../../src/games/ascension/sheets";
import { FLYERS, readDuelSetup } from "../../src/games/ether/sheets/duel";
import { enterInLedger, readLedger } from "../../src/games/prism/sheets/ledger";
import { INVENTIONS } from "../../src/games/prism/sheets/ledgerLists";
import { COMBATANTS, FIGHTERS, readFightSetup, WEAPON_LIST } from "../../src/games/skirmish/sheets";
import { readXlsx } from "../../src/hosts/xlsx/read";
import { writeXlsx } from "../../src/hosts/xlsx/write";
import { NAME, TEXT } from "../../src/lib/fields/kinds";
import { describeSpot } from "../../src/workbook/edits/change";
import { ListInBook } from "../../src/workbook/lists/listInBook";
import { freeSheetName } from "../../src/workbook/model/book";
import { EMPTY_TEXT, resultsIn, withBlanks } from "../support/blanks";
import { calculating, departures, valuesOf } from "../support/books";
import { after, amending } from "../support/copies";
import { located, overlaid, where } from "../support/edits";
import { OWN_ENGINE } from "../support/inventors";
import { calculated } from "../support/journal";

const BOOK = calculated(overlaid(workbookFor(ASTRONEF, "plain"), OWN_ENGINE));

function inList(list, index, key) {
  const table = new ListInBook(BOOK, list);
  const { sheet, address } = table.spotOf(table.rows[index], key);
  return `${sheet}!${address}`;
}

describe("a date where a number is expected", () => {
  const date = (value) => ({ value, date: true });

  // 1887 is 1 March 1905, and 0.0625 is 1:30.
  test.each([
    ["Lifeboats", 46_024],
    ["ShipYear", 1887],
    ["MaxAcceleration", 0.0625],
    ["LifeboatLawYear", 1887],
  ])("is named in %s", (name, serial) => {
    expect(() => readDesign(overlaid(BOOK, { [name]: date(serial) }))).toThrow(`${where(BOOK, name)}, holds a date`);
  });

  test("is found by the audit on every sheet, and twice in one row", () => {
    const cells = [
      ...["Lifeboats", "LifeboatLawYear", "TravelAlignment"].map((name) => where(BOOK, name)),
      inList(FLEET, 0, "year"),
      inList(FLEET, 0, "lifeboats"),
      inList(FIGHTERS, 1, "agility"),
    ];
    const findings = audit(overlaid(BOOK, Object.fromEntries(cells.map((each) => [each, date(2)]))));
    const dated = findings.filter(({ text }) => text.includes("holds a date"));
    expect(located(dated).sort()).toEqual(cells.map((each) => `${each} invalid input`).sort());
  });

  test.each([
    [3555, "1909-09-24"],
    [59, "1900-02-28"],
    [0.0625, "01:30"],
    [1e12, "1000000000000"],
  ])("but where text is expected, %d is %s", (serial, text) => {
    expect(readJourney(overlaid(BOOK, { TravelDate: date(serial), TravelAlignment: { value: 90 } })).date).toBe(text);
  });
});

describe('a formula that gives ""', () => {
  test.each(["plain", "add-in"])("is a blank to the %s edition's sheets, the pane and the audit", (edition) => {
    const [given, cleared] = [EMPTY_TEXT, {}].map((blank) => storeResults(withBlanks(edition, blank)));
    expect(resultsIn(given)).toEqual(resultsIn(cleared));
    expect(["ShipOK", "LedgerOK", "EtherOK", "TravelOK"].map(valuesOf(given))).toEqual([true, true, true, true]);
    for (const read of [
      readDesign,
      (book) => readFleet(book).ships.map(({ checked }) => checked()),
      readLedger,
      readJourney,
    ])
      expect(read(given)).toEqual(read(cleared));
    expect(departures(given, readDesign(given))).toEqual([]);
    expect(audit(given).filter(isFault)).toEqual([]);
  });

  test("is refused as a blank where a number is required", () => {
    expect(() => readDesign(overlaid(BOOK, { EnginePairs: EMPTY_TEXT }))).toThrow("but is blank.");
  });

  test("is not overwritten by a new row", () => {
    const at = inList(FLEET, 6, "name");
    const book = overlaid(after(BOOK, amending(FLEET, 6)), { [at]: EMPTY_TEXT });
    const written = addToFleet(book, [{ ...ASTRONEF, name: "Tern" }]).edits.map(
      ({ sheet, address }) => `${sheet}!${address}`,
    );
    expect([written.length, written.includes(at)]).toEqual([1, false]);
  });
});

describe("one invalid cell", () => {
  function marked(read, at, book = BOOK) {
    const faults = [];
    const value = read(overlaid(book, { [at]: { value: "lots" } }), (fault) => faults.push(fault));
    return { value, cells: faults.map(({ spot }) => `${spot.sheet}!${spot.address}`) };
  }

  test.each([
    ["combatants", readFightSetup, COMBATANTS, "name"],
    ["combatants", readFightSetup, COMBATANTS, "weapon"],
    ["ships", readScenarioSetup, STARSHIPS, "facing"],
  ])("leaves out one of the %s", (part, read, list, key) => {
    const { value, cells } = marked(read, inList(list, 1, key));
    expect(value[part]).toEqual(read(BOOK)[part].toSpliced(1, 1));
    expect(cells).toEqual([inList(list, 1, key)]);
  });

  test("in a weapon leaves out whoever holds it, and says so", () => {
    const { combatants, weapons } = readFightSetup(BOOK);
    const held = weapons.findIndex(({ name }) => name === combatants[0].weapon);
    const numberKey = Object.keys(WEAPON_LIST.fields).find((key) => WEAPON_LIST.fields[key].kind.type === "number");
    const { value, cells } = marked(readFightSetup, inList(WEAPON_LIST, held, numberKey));
    expect(value.combatants).toEqual(combatants.filter(({ weapon }) => weapon !== combatants[0].weapon));
    expect(cells).toContain(inList(COMBATANTS, 0, "weapon"));
  });

  test("in a flyer that is not in the duel does not stop the duel", () => {
    const { value, cells } = marked(readDuelSetup, inList(FLYERS, 2, "side"));
    expect(value).toEqual(readDuelSetup(BOOK));
    // The flyer's one gun is named too.
    expect(cells).toHaveLength(2);
  });

  test("in the ledger affects no other row, and is not overwritten", () => {
    const at = inList(INVENTIONS, 1, "theory");
    const patented = overlaid(BOOK, { [inList(INVENTIONS, 0, "base")]: { value: 6 } });
    const { value, cells } = marked(readLedger, at, patented);
    expect([value.royalties, cells]).toEqual([6, [at]]);
    const book = overlaid(patented, { [at]: { value: "lots" } });
    const { edits } = enterInLedger(book, { name: "Lamp", inventor: "Otto Stark" });
    expect(edits.map(describeSpot)).toEqual([inList(INVENTIONS, 2, "name")]);
    const shown = [inList(INVENTIONS, 0, "royalty"), inList(INVENTIONS, 1, "royalty"), "TotalRoyalties"].map(
      calculating(book),
    );
    expect(shown.map((each) => (typeof each === "number" ? each : "no number"))).toEqual([6, "no number", "no number"]);
  });
});

describe("text", () => {
  const UNUSUAL_TEXTS = [
    "a\nb",
    "a\r\nb\r",
    "\uffff\ufffe",
    "a\ud800b",
    "\0\x07\x7f",
    "_x000D_",
    "=1+1",
    "+a",
    "-a",
    "@a",
    "'a",
  ];

  test("is cleaned when it is read", () => {
    expect(TEXT.read("a\r\nb\rc\0\uffff\t\udc00🚀")).toBe("a\nb\nc\t\ufffd🚀");
    expect(NAME.read("Sky\r\nQueen")).toBe("Sky Queen");
    expect(() => designFromData({ ...designToData(ASTRONEF), name: "a".repeat(32_768) })).toThrow("at most 32,767");
    expect(freeSheetName(`\0${"a".repeat(30)}🚀`, [])).toBe("a".repeat(30));
  });

  test("from a design file comes back from a workbook that passes its audit", async () => {
    const text = UNUSUAL_TEXTS.toReversed().join(" ");
    const design = designFromData({ ...designToData(ASTRONEF), name: text, notes: text, owner: "=1+1", flag: "\0" });
    const book = await readXlsx(await writeXlsx(workbookFor(design, "plain")));
    expect(readDesign(book)).toEqual(design);
    expect(audit(book).filter(isFault)).toEqual([]);
  });

  test("that was typed into the cell with a line break passes the audit too", async () => {
    const book = storeResults(structuredClone(overlaid(BOOK, { ShipName: { value: "Sky\nQueen" } })));
    expect(audit(await readXlsx(await writeXlsx(book))).filter(isFault)).toEqual([]);
  });

  test("that was never cleaned still makes well-formed XML, as a value and as a result", async () => {
    const value = UNUSUAL_TEXTS.join("");
    const cells = { A1: { value }, A2: { value, formula: "A1" } };
    const parts = unzipSync(await writeXlsx({ names: [], sheets: [{ name: "Odd", cells }] }));
    for (const path of ["xl/sharedStrings.xml", "xl/worksheets/sheet1.xml"])
      expect(strFromU8(parts[path])).toContain("b_x000D__xFFFF__xFFFE_a_xD800_b_x0000__x0007__x007F__x005F_x000D_=1+1");
  });
});
