import { Package } from "../../../src/hosts/xlsx/package";
import { readXlsx, XlsxFile } from "../../../src/hosts/xlsx/read";
import { foreignFile, foreignParts, LINKS, MAIN, zipped } from "../../support/foreign";

const SHEET = "xl/worksheets/sheet1.xml";
const shared = (index) => ({ attributes: 't="s"', xml: `<v>${index}</v>` });
const cellsIn = async (bytes) => (await readXlsx(bytes)).sheets[0].cells;
const firstCell = async (cell, options) => (await cellsIn(foreignFile([{ rows: [[cell]] }], options))).A1;

describe("a file is read as the same workbook", () => {
  const parts = foreignParts(
    [
      {
        rows: [
          ["Tern", 2],
          [shared(0), { attributes: 's="1"', xml: "<v>61</v>" }],
        ],
      },
    ],
    {
      strings: ["<si><t>Émile</t></si>"],
      formats: [14],
      names: '<definedNames><definedName name="Pairs" localSheetId="0">Ships!$B$1</definedName></definedNames>',
    },
  );
  const each = (change, rename = (path) => path) =>
    Object.fromEntries(Object.entries(parts).map(([path, xml]) => [rename(path), change(xml, path)]));
  const moved = (to, target) =>
    each(
      (xml) => xml.replace("worksheets/sheet1.xml", target),
      (path) => (path === SHEET ? to : path),
    );

  test.each([
    ["as it is", parts],
    ["with a prefix on every tag", each((xml) => xml.replace(/<(\/?)/g, "<$1x:").replace(" xmlns=", " xmlns:x="))],
    [
      "with another prefix for relationships",
      each((xml) => xml.replace("xmlns:r", "xmlns:to").replace("r:id", "to:id")),
    ],
    ["with no addresses", each((xml) => xml.replace(/ r="\w+"/g, ""))],
    ["with addresses on rows alone", each((xml) => xml.replace(/ r="[A-Z]\d"/g, ""))],
    ["with addresses on cells alone", each((xml) => xml.replace(/ r="\d"/g, ""))],
    ["indented, in single quotes", each((xml) => xml.replaceAll("><", ">\r\n  <").replaceAll('"', "'"))],
    [
      "with comments and CDATA",
      each((xml) => xml.replace("<si>", "<!-- <si/> -->$&").replace("Tern", "<![CDATA[Te]]>r&#110;")),
    ],
    ["with byte-order marks", each((xml) => `\uFEFF<?xml version="1.0"?>${xml}`)],
    ["in UTF-16", each((xml) => Buffer.from(`\uFEFF<?xml version="1.0" encoding="UTF-16"?>${xml}`, "utf16le"))],
    [
      "in the strict format",
      each((xml) =>
        xml
          .replaceAll(MAIN, "http://purl.oclc.org/ooxml/spreadsheetml/main")
          .replaceAll(LINKS, "http://purl.oclc.org/ooxml/officeDocument/relationships"),
      ),
    ],
    ["with a sheet under another name", moved("xl/worksheets/ships.xml", "worksheets/ships.xml")],
    ["with a sheet at an absolute path", moved("data/a.xml", "/data/a.xml")],
    ["with a sheet up a folder", moved("a.xml", "./../a.xml")],
    ["with a space in a part's name", moved("xl/my ships.xml", "my%20ships.xml")],
    [
      "with its parts named in another case",
      each(
        (xml) => xml,
        (path) => path.toUpperCase(),
      ),
    ],
    [
      "with its slashes turned",
      each(
        (xml) => xml,
        (path) => path.replaceAll("/", "\\"),
      ),
    ],
    [
      "with its workbook under another name",
      each(
        (xml) => xml.replace("xl/workbook", "xl/book"),
        (path) => path.replace("workbook", "book"),
      ),
    ],
    ["with a vast sheetId", each((xml) => xml.replace('sheetId="1"', 'sheetId="2000000000"'))],
    [
      "with a vast run of columns",
      each((xml) => xml.replace("<sheetData>", '<cols><col min="1" max="200000000" width="12"/></cols>$&')),
    ],
    ["with a wrong dimension", each((xml) => xml.replace("<sheetData>", '<dimension ref="A1"/>$&'))],
    [
      "with a formatted cell in the last corner",
      each((xml) => xml.replace("</sheetData>", '<row r="1048576"><c r="XFD1048576" s="1"/></row>$&')),
    ],
  ])("%s", async (_, written) => {
    const book = {
      sheets: [
        {
          name: "Ships",
          cells: { A1: { value: "Tern" }, B1: { value: 2 }, A2: { value: "Émile" }, B2: { value: 61, date: true } },
          protected: false,
        },
      ],
      names: [{ name: "Pairs", refersTo: "Ships!$B$1", scope: "Ships" }],
      activeSheet: "Ships",
    };
    expect(await readXlsx(zipped(written))).toEqual(book);
    expect(await readXlsx(zipped(written), { looks: true })).toMatchObject(book);
  });
});

test.each([
  ["runs of fonts", "<si><r><t>Te</t></r><r><rPr><b/></rPr><t>rn</t></r></si>", "Tern"],
  [
    "a guide to pronunciation",
    '<si><t>Tern</t><rPh sb="0" eb="1"><t>taan</t></rPh><phoneticPr fontId="0"/></si>',
    "Tern",
  ],
  ["escapes", "<si><t>a_x000D_b_x005F_x000D_</t></si>", "a\rb_x000D_"],
  ["spaces", '<si><t xml:space="preserve"> a </t></si>', " a "],
  ["what looks like its end", "<si><t><![CDATA[</si>]]></t></si>", "</si>"],
])("shared text with %s", async (_, string, value) => {
  expect(await firstCell(shared(2), { strings: ["<si/>", "<si><t/></si>", string] })).toEqual({ value });
});

test.each([
  ["a truth", 't="b"', "<v>1</v>", { value: true }],
  ["an error", 't="e"', "<f>1/0</f><v>#DIV/0!</v>", { formula: "1/0", value: { error: "#DIV/0!" } }],
  ["an empty result", 't="str"', '<f>""</f><v/>', { formula: '""', value: "" }],
  ["no result", "", "<f>1+1</f><v></v>", { formula: "1+1" }],
  ["a result of 0", "", "<f>1-1</f><v>0</v>", { formula: "1-1", value: 0 }],
  ["a power of ten", "", "<v>1.5E-3</v>", { value: 0.0015 }],
  ["a spill", "", '<f t="array" ref="A1:A3">B1:B3</f><v>4</v>', { formula: "B1:B3", value: 4, spill: "A1:A3" }],
  ["an ISO date", 't="d"', "<v>1905-03-02T12:00:00Z</v>", { value: 1888.5, date: true }],
])("a cell with %s", async (_, attributes, xml, cell) => expect(await firstCell({ attributes, xml })).toEqual(cell));

describe("dates are distinguished from numbers", () => {
  const styled = { attributes: 's="1"', xml: "<v>426</v>" };
  test.each([14, 16, 22, 31, 46, "d/m", "[$-F800]dddd", "[h]", "YYYY"])("format %s is a date", async (format) => {
    expect(await firstCell(styled, { formats: [format] })).toEqual({ value: 426, date: true });
  });
  test.each([1, 11, 12, 49, '0 "days"', "0\\ \\m", "[Red]0", "[$£-809]0", "General", "0.0E+00", "_-* 0_m"])(
    "format %s is not a date",
    async (format) => expect(await firstCell(styled, { formats: [format] })).toEqual({ value: 426 }),
  );
  test.each(["1", "true"])("in the 1904 system, date1904=%s, a date moves and a number does not", async (on) => {
    const options = { formats: [14], settings: `<workbookPr date1904="${on}"/>` };
    // 2 March 1905 is day 426 of one system and day 1,888 of the other.
    expect(await cellsIn(foreignFile([{ rows: [[styled, 426]] }], options))).toEqual({
      A1: { value: 1888, date: true },
      B1: { value: 426 },
    });
  });
});

test("a chart sheet does not move names or the active view to the wrong sheet", async () => {
  const bytes = foreignFile([{ name: "Chart", kind: "chartsheet" }, { name: "A" }, { name: "B" }], {
    settings: '<bookViews><workbookView activeTab="1"/></bookViews>',
    names: '<definedNames><definedName name="Here" localSheetId="1">A!$A$1</definedName></definedNames>',
  });
  expect(await readXlsx(bytes)).toMatchObject({
    sheets: [{ name: "A" }, { name: "B" }],
    names: [{ scope: "A" }],
    activeSheet: "A",
  });
});

test("a rule on a whole column stays one rule", async () => {
  const rule =
    '<dataValidation type="whole" sqref="A1:A1048576 C:C" error="No"><formula1>0</formula1><formula2>9</formula2></dataValidation>';
  const { sheets } = await readXlsx(foreignFile([{ after: `<dataValidations>${rule}</dataValidations>` }]), {
    looks: true,
  });
  expect(sheets[0].validations).toEqual(
    ["A1:A1048576", "C:C"].map((range) => ({ range, message: "No", whole: true, min: 0, max: 9 })),
  );
});

test("a sheet is not unpacked until its cells are needed", () => {
  const unpack = jest.spyOn(Package.prototype, "file");
  const { book } = new XlsxFile(foreignFile([{ rows: "<spoilt" }, { name: "Ours", rows: [[7]] }]));
  expect(book.sheets[1].cells.A1.value).toBe(7);
  expect(unpack.mock.calls.flat().filter((path) => /worksheets|strings/.test(path))).toEqual([
    "xl/worksheets/sheet2.xml",
  ]);
  expect(() => book.sheets[0].cells).toThrow("damaged");
  unpack.mockRestore();
});

test.each([
  ["a string that is not there", [[shared(5)]]],
  ["a number that is none", [[{ xml: "<v>12x</v>" }]]],
  ["a cell beyond the sheet", '<row><c r="A1048577"><v>1</v></c></row>'],
  ["a share of no formula", [[{ xml: '<f t="shared" si="3"/><v>1</v>' }]]],
])("%s is reported as damage, and never read as a blank", (_, rows) =>
  expect(readXlsx(foreignFile([{ rows }]))).rejects.toThrow("damaged"),
);
