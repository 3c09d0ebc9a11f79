import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { workbookFor } from "../../../src/features/template/template";
import { lossesIn } from "../../../src/hosts/xlsx/losses";
import { readXlsx } from "../../../src/hosts/xlsx/read";
import { writeXlsx } from "../../../src/hosts/xlsx/write";
import { crowdedFile, theirFile } from "../../support/files";
import { foreignFile, merged } from "../../support/foreign";

const lost = async (bytes) => lossesIn(bytes, await readXlsx(bytes, { looks: true }));
const SHEET = "xl/worksheets/sheet1.xml";
const atTheEnd = (xml) => ({ [SHEET]: (sheet) => sheet.replace("</worksheet>", `${xml}$&`) });
const RED = { argb: "FFFF0000" };

test.each(["add-in", "plain", "lived-in-plain", "lived-in-libreoffice"])(
  "our own %s.xlsx loses nothing",
  async (name) => {
    expect(await lost(readFileSync(join(__dirname, `../../fixtures/format-1/${name}.xlsx`)))).toEqual([]);
  },
);

test.each(["add-in", "plain"])("today's %s workbook loses nothing", async (edition) => {
  expect(await lost(await writeXlsx(workbookFor(ASTRONEF, edition)))).toEqual([]);
});

test("hidden sheets stay hidden", async () => {
  const bytes = await theirFile((_, book) =>
    ["hidden", "veryHidden"].map((state) => book.addWorksheet(state, { state })),
  );
  const again = await readXlsx(await writeXlsx(await readXlsx(bytes, { looks: true })));
  expect([await lost(bytes), again.sheets.map(({ hidden }) => hidden)]).toEqual([[], [undefined, true, true]]);
});

test("charts, pictures, comments and a table's colours are counted", async () => {
  expect(await lost(await crowdedFile())).toEqual(["2 charts", "1 picture", "3 comments", "1 table's colour scheme"]);
});

test.each([
  ["1 hyperlink", (sheet) => (sheet.getCell("A2").value = { text: "Home", hyperlink: "#Accounts!A1" })],
  [
    "4 hidden rows and columns",
    (sheet) => [sheet.getRow(1), ...[2, 3, 4].map((at) => sheet.getColumn(at))].map((line) => (line.hidden = true)),
  ],
  ["1 tab colour", (sheet) => (sheet.properties.tabColor = RED)],
  ["1 page break", (sheet) => sheet.getRow(1).addPageBreak()],
  ["1 page header", (sheet) => (sheet.headerFooter.oddHeader = "Private")],
  ["1 print area or title", (sheet) => (sheet.pageSetup.printTitlesRow = "1:1")],
  ["1 print area or title", (sheet) => (sheet.pageSetup.printArea = "A1:B2&&D1:E2")],
  ["1 page setup", (sheet) => (sheet.pageSetup.orientation = "landscape")],
  ["1 document property", (_, book) => (book.title = "Accounts")],
  [
    "1 text in mixed fonts",
    (sheet) => (sheet.getCell("A2").value = { richText: [{ text: "a" }, { text: "b", font: { bold: true } }] }),
  ],
  [
    "4 cells with special formatting",
    (sheet) => {
      sheet.getCell("A1").font = { underline: true };
      sheet.getCell("B1").fill = { type: "pattern", pattern: "solid", fgColor: { theme: 4 } };
      sheet.getCell("C1").border = { top: { style: "double" } };
      sheet.getCell("D1").alignment = { textRotation: 45 };
      sheet.getCell("E1").font = { bold: true, color: RED };
    },
  ],
  [
    "2 validation rules",
    (sheet) => {
      sheet.getCell("A2").dataValidation = { type: "list", formulae: ['"a,b"'] };
      sheet.getCell("A4").dataValidation = { type: "list", formulae: ["$D$1:$D$3"] };
      sheet.getCell("A6").dataValidation = { type: "whole", operator: "notBetween", formulae: [1, 5] };
    },
  ],
  [
    "1 conditional format",
    (sheet) => {
      const style = { font: { color: RED }, fill: { type: "pattern", pattern: "solid", bgColor: RED } };
      const rules = [
        { type: "expression", formulae: ["B1>1"], style },
        { type: "cellIs", operator: "greaterThan", formulae: [5], style },
      ];
      sheet.addConditionalFormatting({ ref: "B1", rules });
    },
  ],
])("reports the loss of %s", async (words, fill) => {
  expect(await lost(await theirFile(fill))).toEqual([expect.stringContaining(words)]);
});

test.each([
  ["1 pivot table", { "xl/pivotTables/pivotTable1.xml": "<a/>", "xl/pivotCache/pivotCacheRecords1.xml": "<a/>" }],
  ["1 macro project", { "xl/vbaProject.bin": "" }],
  ["1 link to another workbook", { "xl/externalLinks/externalLink1.xml": "<a/>" }],
  ["1 slicer", { "xl/slicerCaches/slicerCache1.xml": "<a/>" }],
  ["1 control or embedded object", { "xl/embeddings/letter.docx": "" }],
  ["1 data connection", { "xl/connections.xml": "<connections><connection/></connections>" }],
  ["2 shapes", { "xl/drawings/drawing1.xml": "<wsDr><sp/><cxnSp/><Fallback><sp/></Fallback></wsDr>" }],
  ["1 sparkline", atTheEnd("<extLst><ext><sparkline/></ext></extLst>")],
  ["1 scenario", atTheEnd("<scenarios><scenario/></scenarios>")],
  ["1 password", atTheEnd('<sheetProtection sheet="1" password="CC1A"/>')],
  ["1 grouped row", { [SHEET]: (xml) => xml.replace("<row ", '$&outlineLevel="1" ') }],
  [
    "1 whole sheet",
    {
      "xl/workbook.xml": (xml) => xml.replace("</sheets>", '<sheet name="Chart" sheetId="9" r:id="x"/>$&'),
      "xl/_rels/workbook.xml.rels": (xml) =>
        xml.replace("</Relationships>", '<Relationship Id="x" Type="a/chartsheet" Target="chartsheets/sheet1.xml"/>$&'),
    },
  ],
  ["1 other part", { "xl/notYetInvented/part1.xml": "<a/>" }],
])("reports the loss of %s", async (words, parts) => {
  expect(await lost(await theirFile(undefined, parts))).toEqual([expect.stringContaining(words)]);
});

test.each(["Ship", "Tom's ship", "R&D, 1900", "A1"])(
  "the sheet %s keeps its print area and page breaks",
  async (name) => {
    const print = { area: "A1:C90", landscape: true, breaks: [30, 61] };
    const bytes = await writeXlsx({ sheets: [{ name, cells: { A1: { value: 1 } }, print }], names: [] });
    expect(await readXlsx(bytes, { looks: true })).toMatchObject({ sheets: [{ name, print }], names: [] });
  },
);

test("a file from LibreOffice keeps its protection and its unlocked inputs", async () => {
  const bytes = readFileSync(join(__dirname, "../../fixtures/format-1/lived-in-libreoffice.xlsx"));
  expect((await readXlsx(bytes, { looks: true })).sheets[1]).toMatchObject({
    name: "Flagship",
    protected: true,
    cells: { B5: { style: { unlocked: true } }, J58: { style: { unlocked: undefined } } },
  });
});

test("gridlines may be turned off by the word false", async () => {
  const bytes = await theirFile((sheet) => (sheet.views = [{ showGridLines: false }]), {
    [SHEET]: (xml) => xml.replace('showGridLines="0"', 'showGridLines="false"'),
  });
  expect((await readXlsx(bytes, { looks: true })).sheets[0].gridlines).toBe(false);
});

test("filter buttons and frozen columns are kept, and an active filter is reported", async () => {
  const view = '<sheetViews><sheetView><pane xSplit="2" state="frozen"/></sheetView></sheetViews>';
  const file = (criteria) =>
    foreignFile([{ rows: [["Name"]], before: view, after: `<autoFilter ref="A1:B9">${criteria}</autoFilter>` }]);
  const again = await readXlsx(await writeXlsx(await readXlsx(file(""), { looks: true })), { looks: true });
  expect(again.sheets[0]).toMatchObject({ filter: "A1:B9", frozenColumns: 2 });
  expect(await lost(file(""))).toEqual([]);
  expect(await lost(file('<filterColumn colId="0"><filters><filter val="Tern"/></filters></filterColumn>'))).toEqual([
    "1 filter in use",
  ]);
});

test("a merge of whole columns is dropped, and reported", async () => {
  const file = foreignFile([{ rows: [["Name"]], after: merged("A1:B1", "G1:H1048576") }]);
  expect(await lost(file)).toEqual(["1 very large merged range"]);
});
