import { rulesWith } from "../../../src/features/catalogue/constants";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { readDesign, shipInView } from "../../../src/features/ship/sheets/readDesign";
import { CALLS } from "../../../src/features/template/allGames";
import { designEntries, filledTemplate } from "../../../src/features/template/template";
import { journey } from "../../../src/features/travel/rules/journey";
import { liveJourney } from "../../../src/features/travel/sheets/liveJourney";
import { readWorkbook } from "../../../src/hosts/excel/read";
import { goTo } from "../../../src/hosts/excel/select";
import { insertFormula } from "../../../src/workbook/edits/insert";
import { departures } from "../../support/books";
import { EMPTY, openExcel } from "../../support/excel";
import { changeWorkbook, NO, openWriter, YES } from "../../support/writer";

const insert = (what, agreed = false) =>
  changeWorkbook((book) => insertFormula(book, book.selection, what, CALLS), { selection: "cell" }, agreed ? YES : NO);
const toMars = { from: "Earth", to: "Mars", acceleration: 0.5, degrees: 0 };
const withScratch = (edition, design = ASTRONEF) => {
  const book = filledTemplate(edition, designEntries(design));
  return { ...book, sheets: [...book.sheets, ...EMPTY.sheets], activeSheet: "Sheet1" };
};

test("a call goes in under labelled cells, and follows them", async () => {
  const excel = await openExcel();
  await goTo({ sheet: "Sheet1", address: "C2" });
  expect(await excel.syncsIn(() => insert(liveJourney(toMars)))).toBeLessThanOrEqual(5);
  expect((await excel.now()).sheets[0].cells).toMatchObject({
    C2: { value: "From" },
    D3: { value: "Mars" },
    D6: { formula: "ASTRO.TRAVELDAYS(D2,D3,D4,D5)", value: expect.closeTo(2.86, 2) },
  });
  excel.type("D5", 180, "Sheet1");
  expect(await excel.value("D6", "Sheet1")).toBeCloseTo(6.4, 1);
});

test("Insert keeps a cell's style, and Undo puts back the number format, wrapping and width that it set", async () => {
  const style = { bold: true, fill: "#FFFF00", format: "0.000%" };
  const cells = { A1: { style }, B5: { style }, A9: { value: "Mine" } };
  const excel = await openExcel({ sheets: [{ name: "Sheet1", cells, widths: [5, 6] }], names: [] });
  const styles = async () =>
    (({ cells, widths }) => [cells.A1.style, cells.B5.style, widths[1]])((await excel.now()).sheets[0]);
  const { writer, undo } = await openWriter();
  await writer.writeAfresh(
    (book) => insertFormula(book, book.selection, liveJourney(toMars), CALLS),
    { selection: "cell" },
    YES,
  );
  expect(await styles()).toMatchObject([
    { ...style, wrap: true },
    { ...style, format: expect.not.stringContaining("%") },
    16,
  ]);
  await undo();
  const [label, ...rest] = await styles();
  expect([{ ...label, wrap: !!label.wrap }, ...rest]).toMatchObject([{ ...style, wrap: false }, style, 6]);
});

test("a filled cell is overwritten only when the user agrees", async () => {
  const excel = await openExcel({ sheets: [{ name: "Sheet1", cells: { B3: { value: 0 } } }], names: [] });
  await expect(insert(liveJourney(toMars))).rejects.toThrow("Sheet1!B3 is not empty");
  expect(Object.keys((await excel.now()).sheets[0].cells)).toEqual(["B3"]);
  await insert(liveJourney(toMars), true);
  expect(await excel.value("B3", "Sheet1")).toBe(0.5);
});

test("every example inserts and calculates", async () => {
  const excel = await openExcel();
  for (const [index, { example }] of [...CALLS.values()].entries()) {
    const address = `A${index * 12 + 1}`;
    await goTo({ sheet: "Sheet1", address });
    await insert(example);
    expect([example, typeof (await excel.value(address, "Sheet1"))]).toEqual([
      example,
      expect.stringMatching(/number|string|boolean/),
    ]);
  }
});

test.each(["add-in", "plain"])("in the %s edition an inserted journey follows the house rules", async (edition) => {
  const houseRules = { MarsOrbit: 150, Gravity: 30, MoonDistance: 0.3 };
  const excel = await openExcel(withScratch(edition, { ...ASTRONEF, houseRules }));
  for (const to of ["Mars", "Moon", "Earth"]) {
    const route = { ...toMars, to, degrees: 40 };
    await goTo({ sheet: "Sheet1", address: "A1" });
    await insert(liveJourney(route), true);
    const { formula, value } = (await excel.now()).sheets.at(-1).cells.B5;
    expect(formula.includes("ASTRO")).toBe(edition === "add-in");
    expect(value).toBeCloseTo(journey(route, rulesWith(houseRules)).days, 9);
  }
});

describe("Excel's refusals come in plain words", () => {
  test("a protected sheet", async () => {
    await openExcel({ sheets: [{ name: "Sheet1", cells: {}, protected: true }], names: [] });
    await expect(insert("1")).rejects.toThrow("is protected");
  });

  test("a cell being edited, for which a background reading waits", async () => {
    let editing = true;
    await openExcel(EMPTY, { isEditing: () => editing });
    const waiting = readWorkbook({}, true);
    await expect(insert("1")).rejects.toThrow("A cell is being edited");
    editing = false;
    expect((await waiting).activeSheet).toBe("Sheet1");
  });

  test("an Excel that is too old", async () => {
    await openExcel(EMPTY, { apiMinor: 3 });
    await expect(readWorkbook()).rejects.toThrow("too old");
  });
});

test("the right ship is read after sheets are copied, renamed and reordered and rows inserted", async () => {
  const excel = await openExcel(withScratch("add-in"));
  const { grid } = excel;
  const on = (name, id, parameters) => grid.sheetNamed(name).run({ id: `sheet.command.${id}` }, parameters);
  on("Ship", "copy-sheet");
  on(grid.sheets[2].name, "set-worksheet-name", { name: "Tom's ship" });
  on("Ship", "set-worksheet-name", { name: "Flagship" });
  on("Tom's ship", "set-worksheet-order", { order: 0 });
  on("Flagship", "insert-row-by-range", {
    range: { startRow: 11, endRow: 13, startColumn: 0, endColumn: 51 },
    direction: 0,
  });
  excel.type("EnginePairs", 2, "Tom's ship");
  excel.type("Lifeboats", 1, "Flagship");

  for (const [sheet, design] of [
    ["Tom's ship", { ...ASTRONEF, enginePairs: 2 }],
    ["Flagship", { ...ASTRONEF, lifeboats: 1 }],
  ]) {
    await goTo({ sheet, address: "A1" });
    const book = await readWorkbook();
    expect(shipInView(book)).toBe(sheet);
    expect(readDesign(book)).toEqual(design);
    expect(departures(book, design, sheet)).toEqual([]);
  }
});
