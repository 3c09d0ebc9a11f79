/** Excel Tables in the preview's grid, and through Office.js. */
import { EXCEL } from "../../../src/hosts/excel/host";
import { readWorkbook } from "../../../src/hosts/excel/read";
import { editOf } from "../../../src/workbook/edits/change";
import { areaOf } from "../../../src/workbook/model/address";
import { sheetNamed } from "../../../src/workbook/model/book";
import { openExcel } from "../../support/excel";
import { stores } from "../../support/stores";
import { openWriter, unlike } from "../../support/writer";

async function opened(book = stores(), options = {}) {
  const excel = await openExcel(book, options);
  return {
    ...excel,
    hold: excel.grid.sheetNamed("Hold"),
    /** The Table's place, its cost and its number of rows. */
    state: async () => [
      (await excel.now()).names[0]?.refersTo,
      await excel.value("Sums!A1"),
      await excel.value("Sums!A2"),
    ],
    formula: async (sheet, address) => sheetNamed(await excel.now(), sheet).cells[address]?.formula,
  };
}

test("a row typed underneath joins the Table, with its formula, format and rules", async () => {
  const { type, state, now } = await opened();
  expect(await state()).toEqual(["Hold!$A$2:$D$5", 33, 3]);
  type("Hold!B6", 2);
  type("Hold!C6", 50);
  expect(await state()).toEqual(["Hold!$A$2:$D$6", 133, 4]);
  expect((await now()).sheets[0]).toMatchObject({
    cells: { C6: { style: { format: "£0" } }, D6: { formula: "[@Count]*[@[Unit price]]", value: 100 } },
    validations: [{ range: "B3:B6" }],
    highlights: [{ range: "D3:D6", formula: "$D3>10" }],
  });
});

test("a block pasted over its end joins it too, and so does a column typed beside it", async () => {
  const { hold, type, state, value } = await opened();
  hold.write([areaOf("B5:C7")], () => ({ value: 2 }));
  type("Hold!E3", 5);
  type("Sums!B1", { formula: "SUM(Stores[Column1])" });
  expect([...(await state()), await value("Sums!B1")]).toEqual(["Hold!$A$2:$E$7", 38, 5, 5]);
});

test("it does not grow over a gap, for a format, or on a protected sheet", async () => {
  const { hold, type, state } = await opened(stores({ B6: { value: 1 } }));
  type("Hold!A7", "A note");
  hold.restyle([areaOf("B6")], () => ({ bold: true }));
  hold.extras = { protected: true };
  type("Hold!C6", 1);
  expect(await state()).toEqual(["Hold!$A$2:$D$5", 33, 3]);
});

test("it follows inserted and deleted rows and columns", async () => {
  const { hold, type, state, value, formula } = await opened();
  hold.shift("row", 0, 2);
  hold.shift("column", 0, 1);
  expect(await state()).toEqual(["Hold!$B$4:$E$7", 33, 3]);
  hold.shift("row", 5, 1);
  hold.shift("column", 3, 1);
  type("Hold!C6", 10);
  type("Hold!E6", 10);
  expect([...(await state()), await value("Hold!D4")]).toEqual(["Hold!$B$4:$F$8", 133, 4, "Column1"]);
  hold.shift("row", 7, -1);
  hold.shift("row", 4, -1);
  hold.shift("column", 1, -1);
  expect(await state()).toEqual(["Hold!$B$4:$E$6", 120, 2]);
  hold.shift("column", 1, -1);
  expect([await formula("Hold", "D5"), await value("Sums!A1")]).toEqual(["#REF!*[@[Unit price]]", { error: "#REF!" }]);
});

test("with all its rows deleted it keeps one, and with its heading deleted too it is gone", async () => {
  const { hold, state, formula } = await opened();
  hold.shift("row", 2, -3);
  expect(await state()).toEqual(["Hold!$A$2:$D$3", 0, 1]);
  hold.shift("row", 1, -2);
  expect([(await state())[0], await formula("Sums", "A1")]).toEqual([undefined, "SUM(#REF!)"]);
});

test("a row deleted above it, among formulas that move, is not taken for typing", async () => {
  const { hold, state, now } = await opened(stores({ F2: { formula: "B5" }, F9: { formula: "B5" } }));
  const book = await now();
  hold.shift("row", 0, 1);
  hold.shift("row", 0, -1);
  expect([await state(), unlike(book, await now())]).toEqual([["Hold!$A$2:$D$5", 33, 3], []]);
});

test("formulas follow a heading that is typed over", async () => {
  const { type, state, formula } = await opened();
  type("Hold!B2", "How many");
  type("Hold!D2", "Total");
  expect([await formula("Hold", "D3"), await formula("Sums", "A1"), (await state())[1]]).toEqual([
    "[@[How many]]*[@[Unit price]]",
    "SUM(Stores[Total])",
    33,
  ]);
});

test("it follows its sheet's name, a copy has a Table of its own, and a deleted sheet leaves #REF!", async () => {
  const { grid, hold, type, state, value, formula } = await opened();
  hold.rename("Tom's hold");
  expect(await state()).toEqual(["'Tom''s hold'!$A$2:$D$5", 33, 3]);
  hold.run({ id: "sheet.command.copy-sheet" });
  const copy = grid.sheets[1].name;
  type("B3", 12, copy);
  expect([await value("F1", copy), await value("F1", hold.name), await formula(copy, "F1")]).toEqual([
    63,
    33,
    "SUM(Stores_1[Cost])",
  ]);
  grid.removeSheet(hold);
  expect([grid.names.map(({ name }) => name), await formula("Sums", "A1")]).toEqual([["Stores_1"], "SUM(#REF!)"]);
});

test("it can be sorted", async () => {
  const { hold, sort, state } = await opened();
  sort("Stores", "Item");
  expect([await state(), hold.cellsIn(areaOf("D3:D5")).map(([{ value }]) => value)]).toEqual([
    ["Hold!$A$2:$D$5", 33, 3],
    [20, 7, 6],
  ]);
});

test("a row of totals is no part of its columns", async () => {
  const book = stores({ D6: { formula: "SUM(Stores[Cost])" } });
  book.names = [{ name: "Stores", refersTo: "Hold!$A$2:$D$6", table: { hasTotals: true } }];
  const { type, state } = await opened(book);
  type("Hold!A7", "A note");
  expect([await state(), (await readWorkbook()).names]).toEqual([["Hold!$A$2:$D$6", 33, 3], book.names]);
});

describe("through Office.js", () => {
  const growing = () => ({
    title: "adding",
    names: [{ name: "Stores", refersTo: "Hold!$A$2:$D$6", table: {} }],
    edits: [
      { sheet: "Hold", address: "B6", cells: [[{ value: 2 }, { value: 50 }, { formula: "[@Count]*[@[Unit price]]" }]] },
    ],
  });

  test.each([13, 9])(
    "with API 1.%i a Table grows and Undo shrinks it, and what is below stays put",
    async (apiMinor) => {
      const { state, value, now } = await opened(stores({ A8: { value: "A note" } }), { apiMinor });
      const [before, { write, undo }] = [await now(), await openWriter()];
      await write(growing);
      expect([...(await state()), await value("Hold!A8")]).toEqual(["Hold!$A$2:$D$6", 133, 4, "A note"]);
      await undo();
      expect(unlike(before, await now())).toEqual([]);
    },
  );

  test("an older Excel is not asked to take in a row that it would delete", async () => {
    const book = stores({ A6: { value: "Salt" } });
    const { now } = await opened(book, { apiMinor: 9 });
    await expect((await openWriter()).write(growing)).rejects.toThrow(
      "Drag the handle at its corner until it covers A2:D6",
    );
    expect(unlike(book, await now())).toEqual([]);
  });

  test("a Table is taken back to its size if the rest of the change fails", async () => {
    let isDone = false;
    const onBatch = ({ Actions }) => {
      const action = Actions.find(({ Name }) => Name === "Formulas");
      if (action && !isDone) [isDone, action.ActionType] = [true, 99];
    };
    const { state } = await opened(stores(), { onBatch });
    await expect((await openWriter()).write(growing)).rejects.toThrow("Excel refused");
    expect(await state()).toEqual(["Hold!$A$2:$D$5", 33, 3]);
  });

  test("a Table is laid over cells that are there, and Undo leaves them", async () => {
    const book = { sheets: [{ name: "Hold", cells: { A1: { value: "Tons" }, A2: { value: 4 } } }], names: [] };
    const { now, value } = await opened(book);
    const { write, undo } = await openWriter();
    await write(() => ({
      title: "tabling",
      names: [{ name: "Cargo", refersTo: "Hold!$A$1:$A$2", table: {} }],
      edits: [editOf({ sheet: "Hold", address: "D1" }, { formula: "SUM(Cargo[Tons])" })],
    }));
    expect(await value("Hold!D1")).toBe(4);
    await undo();
    expect(unlike(book, await now())).toEqual([]);
  });

  test("a new Table is laid over its headings and over a column of differing formulas, and before the rest", async () => {
    const add = stores({ B3: { formula: "1+1" }, B4: { formula: "B3*2" } });
    const { batches, value } = await openExcel();
    await (await openWriter()).write(() => ({ title: "adding", add }));
    const sent = JSON.stringify(batches.flatMap(({ Actions }) => Actions));
    const order = ["'Unit price", "=B3*2", '"Stores"', "=[@Count]"].map((text) => sent.indexOf(text));
    expect([order[0] > 0, order, sent.split("=B3*2").length]).toEqual([true, order.toSorted((a, b) => a - b), 2]);
    expect(await value("Sums!A1")).toBe(33);
  });

  test("a formula is refused unless its Table and its column are there", async () => {
    await opened();
    const { write } = await openWriter();
    for (const formula of ["SUM(Cargo[Tons])", "SUM(Stores[Tons])", "[@Count]"])
      await expect(
        write(() => ({ title: "", edits: [editOf({ sheet: "Sums", address: "D1" }, { formula })] })),
      ).rejects.toThrow("is not there");
  });

  test("Tables cost no trip once they are known, and one that has gone is not an error", async () => {
    const { grid, hold, count } = await opened();
    await readWorkbook();
    const traffic = count();
    expect([(await EXCEL.readParts(new Map())).names, traffic.trips]).toEqual([stores().names, 1]);
    grid.removeSheet(hold);
    expect(await readWorkbook()).toMatchObject({ names: [], activeSheet: "Sums" });
  });
});
