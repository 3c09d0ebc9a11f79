import { areaOf } from "../../../src/workbook/model/address";
import { EMPTY, openExcel } from "../../support/excel";

const run = (work) =>
  Excel.run(async (context) => (await work(context, context.workbook.worksheets.getItem("Sheet1")), context.sync()));
const codeOf = (work) =>
  run(work).then(
    () => "no error",
    ({ code }) => code,
  );

async function readBack(address, property) {
  let range;
  await run((_, sheet) => (range = sheet.getRange(address).load(property)));
  return JSON.parse(JSON.stringify(range[property]));
}

test.each([
  ["an array of the wrong shape", (_, sheet) => (sheet.getRange("A1:B2").values = [[1, 2]]), "InvalidArgument"],
  ["a ragged array", (_, sheet) => (sheet.getRange("A1:B2").values = [[1, 2], [3]]), "InvalidArgument"],
  [
    "text that is a broken formula",
    (_, sheet) => (sheet.getRange("A1").values = [["-Fury of the (deep"]]),
    "InvalidArgument",
  ],
  ["a bad address", (_, sheet) => sheet.getRange("here").select(), "InvalidArgument"],
  ["a sheet's name with a slash", ({ workbook }) => workbook.worksheets.add("a/b"), "InvalidArgument"],
  ["a sheet's name of 32 characters", ({ workbook }) => workbook.worksheets.add("x".repeat(32)), "InvalidArgument"],
  [
    "a sheet's name in use, in other capitals",
    ({ workbook }) => workbook.worksheets.add("SHEET1"),
    "ItemAlreadyExists",
  ],
  ["a name like an address", ({ workbook }) => workbook.names.add("Gun1", "=Sheet1!$A$1"), "InvalidArgument"],
  [
    "a name twice",
    ({ workbook }) => ["Hull", "hull"].map((name) => workbook.names.add(name, "=Sheet1!$A$1")),
    "ItemAlreadyExists",
  ],
  ["a missing sheet", ({ workbook }) => workbook.worksheets.getItem("Nowhere").activate(), "ItemNotFound"],
  ["a missing name", ({ workbook }) => workbook.names.getItem("Nothing").delete(), "ItemNotFound"],
  ["a locked cell", (_, sheet) => (sheet.protection.protect(), (sheet.getRange("A1").values = [[1]])), "AccessDenied"],
  [
    "an unlocked cell",
    (_, sheet) => (
      (sheet.getRange("A1").format.protection.locked = false),
      sheet.protection.protect(),
      (sheet.getRange("A1").values = [[1]])
    ),
    "no error",
  ],
  ["a member it does not implement", (_, sheet) => sheet.getRange("A1").insert("Down"), "NotImplemented"],
  [
    "a member beyond the manifest's requirement",
    (_, sheet) => sheet.getRange("A1").getDirectPrecedents(),
    "ApiNotFound",
  ],
])("%s", async (_, work, code) => {
  await openExcel(EMPTY, { apiMinor: 9 });
  expect(await codeOf(work)).toBe(code);
});

test("text is read as if it were typed, unless it has an apostrophe, which is then lost", async () => {
  await openExcel();
  await run(
    (_, sheet) => (sheet.getRange("A1:G1").values = [["=1+1", "'=1+1", "-Fury", "007", "'007", "TRUE", "1900-03-01"]]),
  );
  expect(await readBack("A1:G1", "values")).toEqual([[2, "=1+1", "#NAME?", 7, "007", true, 61]]);
  expect(await readBack("A1:C1", "formulas")).toEqual([["=1+1", "=1+1", "=-Fury"]]);
  expect(await readBack("B1:H1", "valueTypes")).toEqual([
    ["String", "Error", "Double", "String", "Boolean", "Double", "Empty"],
  ]);
});

test("null leaves a cell alone and an empty string clears it, and a range lasts from one sync to the next", async () => {
  await openExcel();
  await run(async (context, sheet) => {
    const range = sheet.getRange("A1:B1");
    range.values = [[1, 2]];
    await context.sync();
    range.values = [[null, ""]];
  });
  expect(await readBack("A1:B1", "values")).toEqual([[1, ""]]);
});

test("a failed batch is not rolled back", async () => {
  await openExcel();
  await codeOf(({ workbook }, sheet) => ((sheet.getRange("A1").values = [[1]]), workbook.worksheets.add("?")));
  expect(await readBack("A1", "values")).toEqual([[1]]);
});

test("the functions calculate, spill and fail", async () => {
  await openExcel();
  const formulas = [
    '=ASTRO.TRAVELDAYS("Earth","Mars",0.5)',
    "=ASTRO.CRYSTALWIDTH(5,Z9)",
    "=ASTRO.AIRDIFFICULTY(100,0)",
    "=ASTRO.ETHERAGILITY(2,4,,,1=1)",
    "=ASTRO.TRAVELTABLE(0.5)",
  ];
  await run((_, sheet) => (sheet.getRange("A1:A5").formulas = formulas.map((formula) => [formula])));
  expect((await readBack("A1:A7", "values")).flat()).toEqual([
    expect.closeTo(2.86, 2),
    "#VALUE!",
    "#N/A",
    0,
    "Days",
    "Mercury",
    "Venus",
  ]);
});

test("an edit is reported with its cells, and what it recalculates only by its sheet", async () => {
  const { grid } = await openExcel({ ...EMPTY, sheets: [{ name: "Sheet1", cells: { B1: { formula: "A1*2" } } }] });
  const heard = [];
  await run(({ workbook: { worksheets } }) => {
    for (const event of ["onChanged", "onCalculated", "onSelectionChanged"])
      worksheets[event].add(async ({ address, changeType }) =>
        heard.push([event, address, changeType].join(" ").trim()),
      );
  });
  grid.activeSheet.write([areaOf("A1:A2")], () => ({ value: 4 }));
  grid.select(grid.activeSheet, areaOf("C3"));
  expect(await readBack("B1", "values")).toEqual([[8]]);
  await new Promise((resolve) => setTimeout(resolve, 10));
  expect(heard.sort()).toEqual(["onCalculated", "onChanged A1:A2 RangeEdited", "onSelectionChanged C3"]);
});

test("text that looks like a number is still text after its cell is formatted", async () => {
  const excel = await openExcel();
  ["007", "true", { formula: 'MID("1909",3,2)' }].forEach((cell, row) => excel.type(`Sheet1!A${row + 1}`, cell));
  await excel.now();
  excel.grid.calculateManually();
  await run((_, sheet) => (sheet.getRange("A1:A3").format.font.bold = true));
  expect(await readBack("A1:A3", "values")).toEqual([["007"], ["true"], ["09"]]);
});

test("a calculation that is still running when its workbook closes ends without an error", async () => {
  const { grid, type } = await openExcel();
  type("Sheet1!A1", { formula: "1+1" });
  await openExcel();
  await expect(grid.settled()).resolves.toBeUndefined();
});
