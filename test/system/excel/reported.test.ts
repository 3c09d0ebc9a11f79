/** What Excel is documented or reported to do. Each test first shows that the host does it, and then that we cope. */
import { addToFleet, readFleet } from "../../../src/features/fleet/sheets/fleet";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { shipSheets } from "../../../src/features/ship/sheets/readDesign";
import { buildShip } from "../../../src/features/template/build";
import { convertEdition } from "../../../src/features/template/convert";
import { workbookFor } from "../../../src/features/template/template";
import { filterTable, lookAt, protectAllowingSorts } from "../../../src/hosts/excel/asUser";
import { watchWorkbook } from "../../../src/hosts/excel/watch";
import { editOf } from "../../../src/workbook/edits/change";
import { sheetNamed } from "../../../src/workbook/model/book";
import { tableNamed } from "../../../src/workbook/model/tables";
import { playing, PROFILES } from "../../../tools/preview/host/profiles";
import { EMPTY, openExcel } from "../../support/excel";
import { lightBook } from "../../support/light";
import { stores } from "../../support/stores";
import { openWriter, unlike, YES } from "../../support/writer";

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const COST = "[@Count]*[@[Unit price]]";

async function opened(book = stores(), options = {}) {
  const excel = await openExcel(book, options);
  const pane = await openWriter();
  return {
    ...pane,
    excel,
    change: (writes) => pane.write(() => ({ title: "changing", ...writes })),
    afresh: (decide) => pane.writer.writeAfresh(decide, { everything: true }, YES),
    column: async (letter, key = "value") =>
      (({ cells }) => [3, 4, 5].map((row) => cells[letter + row]?.[key]))(sheetNamed(await excel.now(), "Hold")),
  };
}

/** As an add-in that knew no better would. */
const plainly = (work) =>
  Excel.run(async (context) => {
    const result = work(context.workbook.worksheets.getItem("Hold"), context.workbook);
    await context.sync();
    return result;
  });
const inHold = (address, cell) => editOf({ sheet: "Hold", address }, cell);
const named = (book = stores()) => ({ ...book, names: [...book.names, { name: "Total", refersTo: "Hold!$F$1" }] });
const LOG = { sheets: [{ name: "Log", cells: { A1: { value: 1 } }, frozenRows: 1 }], names: [] };

test("on the web a sheet lists the workbook's names, and is still not taken for a ship", async () => {
  const book = lightBook();
  const sheets = [...book.sheets, { name: "Hold", cells: {} }];
  const { writer } = await opened({ ...book, sheets }, { profile: PROFILES.web });
  expect((await plainly(({ names }) => names.load("items/name"))).items.map(({ name }) => name)).toContain("TotalCost");
  expect([shipSheets(writer.state.book), writer.state.book.names.length]).toEqual([["Ship"], book.names.length]);
});

describe("while the user is in another workbook", () => {
  test("a reading waits", async () => {
    const { writer } = await opened();
    playing.isInBackground = true;
    await expect(plainly(({ names }) => names.load("items"))).rejects.toMatchObject({ code: "InvalidSelection" });
    const reading = writer.read();
    expect(await Promise.race([reading, pause(100)])).toBeUndefined();
    playing.isInBackground = false;
    expect((await reading).sheets.map(({ name }) => name)).toEqual(["Hold", "Sums"]);
  });

  test("a change is finished, whichever of its trips they leave at", async () => {
    const writes = {
      add: { ...LOG, names: [{ name: "First", scope: "Log", refersTo: "Log!$A$1" }] },
      edits: [inHold("B3", { value: 9 })],
      select: { sheet: "Log", address: "A1" },
    };
    const calm = await opened();
    const { trips } = await ((traffic) => calm.change(writes).then(() => traffic))(calm.excel.count());
    const wanted = await calm.excel.now();
    expect(trips).toBeGreaterThan(3);
    for (let leavesAt = 1; leavesAt <= trips; leavesAt++) {
      let left = Infinity;
      const leave = () => ((playing.isInBackground = true), setTimeout(() => (playing.isInBackground = false), 50));
      const { excel, writer, change } = await opened(stores(), { onBatch: () => --left === 0 && leave() });
      left = leavesAt;
      await change(writes);
      await pause(60);
      const now = await excel.now();
      expect([leavesAt, unlike(wanted, now), writer.state.formattingFailures]).toEqual([leavesAt, [], []]);
      expect([unlike(now, writer.state.book), writer.state.undos.length]).toEqual([[], 1]);
    }
  });
});

describe("with rows filtered out", () => {
  test("a block lands in its own cells, and so does its Undo", async () => {
    const { change, column, undo } = await opened();
    await filterTable("Stores", ["Tea", "Rum"]);
    await plainly((sheet) => (sheet.getRange("C3:C5").values = [[1], [2], [3]]));
    expect(await column("C")).toEqual([1, 5, 2]);
    await change({ edits: [{ sheet: "Hold", address: "B3", cells: [7, 8, 9].map((value) => [{ value }]) }] });
    expect(await column("B")).toEqual([7, 8, 9]);
    await undo();
    expect(await column("B")).toEqual([2, 4, 1]);
  });

  test("many new ships are written whole and shown, and the filter stays", async () => {
    const { excel, afresh } = await opened(lightBook({ live: ["Fleet"] }));
    const before = readFleet(await excel.now()).ships.map(({ design }) => design.name);
    await filterTable("Fleet", ["Orion"]);
    const names = [..."ABCDEFGHIJKLMNOPQRST"];
    await afresh((book) =>
      addToFleet(
        book,
        names.map((name) => ({ ...ASTRONEF, name })),
      ),
    );
    const book = await excel.now();
    expect(readFleet(book).ships.map(({ design }) => design.name)).toEqual([...before, ...names]);
    const hidden = [...playing.filtered.get(excel.grid.sheetNamed("Fleet").id)];
    const { top } = tableNamed(book, "Fleet").body;
    expect(hidden).toEqual(before.flatMap((name, index) => (name === "Orion" ? [] : top + index)));
  });
});

describe("Excel's own Undo", () => {
  test("keeps the user's steps, and has one more for a new sheet with its formats", async () => {
    const { change } = await opened();
    playing.undoSteps = 5;
    await change({ add: LOG, edits: [inHold("B3", { value: 9 })] });
    expect(playing.undoSteps).toBe(6);
    await plainly((sheet) => (sheet.name = "Cargo"));
    expect(playing.undoSteps).toBe(0);
  });

  test("keeps them in an Excel that cannot join steps", async () => {
    const { change } = await opened(stores(), { apiMinor: 13 });
    playing.undoSteps = 5;
    await change({ add: LOG });
    expect(playing.undoSteps).toBeGreaterThan(6);
  });
});

test("a sheet is protected again with the user's options, after Undo too", async () => {
  const { writer, change, undo } = await opened();
  await protectAllowingSorts("Hold");
  await writer.read();
  await change({ edits: [inHold("B3", { value: 9 })], protection: { Hold: "as it is" } });
  expect((await lookAt("Hold", "A1")).allowsSorts).toBe(true);
  await undo();
  expect((await lookAt("Hold", "A1")).allowsSorts).toBe(true);
});

test.each([[["R", "C"]], [["Z", "S"]]])("names are added and moved in %s style", async (r1c1) => {
  const { excel, change } = await opened(named(), { profile: { ...PROFILES.r1c1, r1c1 } });
  await expect(plainly((_, { names }) => names.add("Bad", "=Hold!$A$1"))).rejects.toThrow("R1C1");
  const names = [
    { name: "Total", refersTo: "Hold!$F$2" },
    { name: "Counts", refersTo: "Hold!$B$3:$B$5" },
  ];
  await change({ names });
  expect((await excel.now()).names.filter(({ table }) => !table)).toEqual(names);
});

test("Turkish Excel is never sent a call that it would spoil, and gets the plain edition", async () => {
  const { excel, afresh } = await opened(stores(), { profile: PROFILES.turkish });
  await plainly((sheet) => (sheet.getRange("H1").formulas = [["=ASTRO.COREMASS(1,2)"]]));
  expect(await excel.value("Hold!H1")).toEqual({ error: "#NAME?" });
  const before = await excel.now();
  await expect(afresh((book) => buildShip(book, ASTRONEF, "add-in"))).rejects.toThrow("use the plain edition");
  expect(unlike(before, await excel.now())).toEqual([]);

  const made = await opened(workbookFor(ASTRONEF, "add-in", []), { profile: PROFILES.turkish });
  await made.afresh((book) => convertEdition(book, "plain"));
  await expect(made.undo()).rejects.toThrow("use the plain edition");
  expect(await made.excel.value("TotalCost")).toBeCloseTo(177_082, 0);
});

describe.each([PROFILES.windows, PROFILES.web])("a Table's column, in $title", (profile) => {
  test("takes one formula without filling it down, whether it was empty or had another", async () => {
    const empty = Object.fromEntries(["B3", "B4", "B5"].map((address) => [address, {}]));
    const { change, column, undo } = await opened(stores(empty), { profile });
    await change({ edits: [inHold("B3", { formula: "1+1" }), inHold("D5", { formula: "99" })] });
    expect([await column("B"), await column("D")]).toEqual([
      [2, undefined, undefined],
      [6, 0, 99],
    ]);
    await undo();
    expect([await column("B"), await column("D")]).toEqual([
      [undefined, undefined, undefined],
      [0, 0, 0],
    ]);
    await plainly((sheet) => (sheet.getRange("D5").formulas = [["=99"]]));
    expect(await column("D")).toEqual([99, 99, 99]);
  });

  test("gets the user's own formula back in one row, when a repair is undone", async () => {
    const { change, column, undo } = await opened(stores({ D4: { formula: "[@Count]*100" } }), { profile });
    await change({ edits: [inHold("D4", { formula: COST })] });
    await undo();
    expect(await column("D")).toEqual([6, 400, 7]);
  });

  test("is as it was if the change fails", async () => {
    const { excel, change } = await opened(stores(), { profile });
    const before = await excel.value("Sums!A1");
    await expect(
      change({ edits: [inHold("D4", { formula: "99" }), inHold("H1", { formula: "1+" })] }),
    ).rejects.toThrow();
    expect([before, await excel.value("Sums!A1")]).toEqual([33, 33]);
  });
});

describe("a cell that is formatted as Text", () => {
  const book = () => stores({ H1: { formula: "A3", style: { format: "@" } }, H2: { style: { format: "@" } } });
  const valuesIn = (excel) => Promise.all(["Hold!H1", "Hold!H2"].map((cell) => excel.value(cell)));

  test("takes a formula as a formula, after Undo too, and keeps its format", async () => {
    const { excel, change, undo } = await opened(book());
    await change({ edits: [inHold("H1", { formula: "A4" }), inHold("H2", { formula: "A5" })] });
    expect(await valuesIn(excel)).toEqual(["Coal", "Rum"]);
    await undo();
    expect(await excel.value("Hold!H1")).toBe("Tea");
    await plainly((sheet) => (sheet.getRange("H1").formulas = [["=A4"]]));
    expect(await excel.value("Hold!H1")).toBe("=A4");
  });

  test("gets its formula back if the change fails", async () => {
    const { excel, change } = await opened(book());
    await expect(change({ edits: [inHold("H1", { value: 1 }), inHold("H3", { formula: "1+" })] })).rejects.toThrow();
    expect(await excel.value("Hold!H1")).toBe("Tea");
  });
});

test("a Table grows without the call that puts co-authors in conflict", async () => {
  const { excel, change } = await opened();
  await change({ names: [{ name: "Stores", refersTo: "Hold!$A$2:$D$6", table: {} }] });
  expect(await excel.value("Sums!A2")).toBe(4);
  expect(JSON.stringify(excel.batches)).not.toContain('"Rows"');
});

test("a password stops a change with a clear message, and other sheets stay protected", async () => {
  const { excel, writer, change } = await opened();
  for (const sheet of ["Hold", "Sums"]) await protectAllowingSorts(sheet);
  playing.allowed.set(excel.grid.sheetNamed("Sums").id, { password: "secret" });
  const before = await writer.read();
  const protection = { Hold: "as it is", Sums: "as it is" };
  await expect(change({ edits: [inHold("B3", { value: 9 })], protection })).rejects.toThrow(
    /^The sheet Sums may have a password/,
  );
  expect([unlike(before, await excel.now()), (await lookAt("Hold", "A1")).allowsSorts]).toEqual([[], true]);
});

test("if Excel fails to group a change, it is written without that", async () => {
  const { excel, change } = await opened();
  const { run } = Excel;
  Excel.run = (...given) =>
    given[0].mergeUndoGroup ? Promise.reject({ code: "GeneralException", message: "Internal error" }) : run(...given);
  await change({ add: LOG });
  expect(await excel.value("Log!A1")).toBe(1);
});

test("Excel's own names are not taken for the user's", async () => {
  const own = ["_FilterDatabase", "Print_Area"].map((name) => ({ name, scope: "Hold", refersTo: "Hold!$A$1:$D$5" }));
  const { writer } = await opened({ ...stores(), names: own });
  expect(writer.state.book.names).toEqual([]);
});

test("the add-in starts with a workbook once that calls its functions, and not before", async () => {
  const { excel, writer } = await opened(EMPTY);
  watchWorkbook(writer, () => undefined);
  const after = async (formula) => {
    excel.type("Sheet1!A1", { formula });
    await excel.now();
    await pause(300);
    return playing.startsWithWorkbook;
  };
  expect([await after("1+1"), await after("ASTRO.COREMASS(1,2)")]).toEqual([false, true]);
});
