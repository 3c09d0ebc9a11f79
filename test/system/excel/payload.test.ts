import { FLEET } from "../../../src/features/fleet/sheets/fleetTable";
import { rowOf } from "../../../src/features/ship/rules/row";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { buildShip } from "../../../src/features/template/build";
import { readWorkbook } from "../../../src/hosts/excel/read";
import { upTo } from "../../../src/lib/maths/numbers";
import { editOf } from "../../../src/workbook/edits/change";
import { ListInBook } from "../../../src/workbook/lists/listInBook";
import { addressOf, areaOf } from "../../../src/workbook/model/address";
import { EMPTY, openExcel } from "../../support/excel";
import { lightBook } from "../../support/light";
import { changeWorkbook, openWriter, unlike } from "../../support/writer";

// Excel on the web takes and gives 5 MB at most, and the preview refuses more too.
const MB = 1e6;

test("building the template sends less than Excel takes, and reads it back in pages", async () => {
  const traffic = (await openExcel()).count();
  await changeWorkbook((book) => buildShip(book, ASTRONEF, "plain"));
  expect((await readWorkbook()).names.length).toBeGreaterThan(400);
  expect(traffic.largestRequest).toBeLessThan(5 * MB);
  expect(traffic.largestReply).toBeLessThan(MB);
});

test("ships are written to the Fleet, and read, in pages", async () => {
  const traffic = (await openExcel(lightBook({ live: ["Fleet"] }))).count();
  const rows = upTo(120).map((cargoTons) => rowOf({ ...ASTRONEF, name: `Ship ${cargoTons}`, cargoTons }));
  await changeWorkbook((book) => ({ title: "adding", ...new ListInBook(book, FLEET).add(rows) }));
  const table = new ListInBook(await readWorkbook(), FLEET);
  expect(table.filledRows.slice(-120).map((row) => table.read(row).cargoTons)).toEqual(upTo(120));
  // A page is a fixed number of cells, so a thousand ships make more pages and no larger ones.
  expect(traffic.largestRequest).toBeLessThan(2 * MB);
  expect(traffic.largestReply).toBeLessThan(MB);
});

test("blank space is skipped, and a page of very long texts is read in smaller ones", async () => {
  const cells = { A1: { value: 1 }, Z50000: { value: 2 }, XFD1048576: { value: 3 } };
  for (const row of upTo(100)) cells[addressOf(row, 1)] = { value: "x".repeat(30_000) };
  const traffic = (await openExcel({ sheets: [{ name: "Sheet1", cells }], names: [] })).count();
  expect((await readWorkbook({ everything: true })).sheets[0].cells).toEqual(cells);
  expect(traffic.cells).toBeLessThan(1000);
});

describe("a change of several batches", () => {
  const MINE = { sheets: [{ name: "Sheet1", cells: { A1: { value: "mine" }, C1400: { formula: "1+1" } } }], names: [] };
  const CHANGE = {
    title: "filling",
    names: [{ name: "Filled", refersTo: "Sheet1!$A$1:$J$1500" }],
    edits: [{ sheet: "Sheet1", address: "A1", cells: upTo(1500).map((row) => upTo(10).map(() => ({ value: row }))) }],
  };

  /** `meanwhile` is given the actions of the second batch that writes. */
  async function filling(meanwhile, book = MINE, apiMinor, change = CHANGE) {
    let batches = 0;
    const excel = await openExcel(book, {
      apiMinor,
      onBatch: ({ Actions }) =>
        Actions.some(({ Name }) => Name === "Formulas") && ++batches === 2 && meanwhile(Actions, excel),
    });
    const pane = await openWriter();
    await pane.writer.read({ everything: true });
    return { excel, pane, written: pane.write(() => change) };
  }

  test("is one Undo", async () => {
    const { excel, pane, written } = await filling(() => undefined);
    await written;
    expect([await excel.value("A1", "Sheet1"), await excel.value("J1500", "Sheet1")]).toEqual([0, 1499]);
    await pane.undo();
    expect(unlike(MINE, await excel.now())).toEqual([]);
  });

  test("may write a cell in its first batch and again in its last", async () => {
    const excel = await openExcel(MINE);
    const { writer, write, undo } = await openWriter();
    await writer.read({ everything: true });
    await write(() => ({
      ...CHANGE,
      edits: [...CHANGE.edits, editOf({ sheet: "Sheet1", address: "A1" }, { value: 7 })],
    }));
    expect(await excel.value("A1", "Sheet1")).toBe(7);
    await undo();
    expect(await excel.value("A1", "Sheet1")).toBe("mine");
  });

  test("is taken back if it fails half way", async () => {
    const { excel, pane, written } = await filling(
      (actions) => (actions.find(({ Name }) => Name === "Formulas").ActionType = 99),
      MINE,
      // A newer Excel would be asked again, without an undo group.
      19,
    );
    await expect(written).rejects.toThrow("Excel refused");
    expect([unlike(MINE, await excel.now()), pane.next()]).toEqual([[], undefined]);
  });

  test("gives way to something typed in its path", async () => {
    const type = (_, { grid }) => grid.activeSheet.write([areaOf("B1300")], () => ({ value: "theirs" }));
    const { excel, written } = await filling(type, EMPTY);
    await expect(written).rejects.toThrow("Sheet1!B1300 changed while the pane was writing");
    expect(unlike(EMPTY, await excel.now())).toEqual(['+ Sheet1!B1300 "theirs"']);
  });

  describe("down a Table's column", () => {
    const cells = Object.fromEntries([..."ABCDEFGHIJ"].map((letter) => [`${letter}1`, { value: letter }]));
    const book = {
      sheets: [{ name: "Sheet1", cells }],
      names: [{ name: "Long", refersTo: "Sheet1!$A$1:$J$1501", table: {} }],
    };
    const rows = upTo(1500).map((row) => [
      ...upTo(8).map(() => ({ value: row })),
      { formula: `A${row + 2}+1` },
      { formula: "[@A]*2" },
    ]);
    const change = { title: "filling", edits: [{ sheet: "Sheet1", address: "A2", cells: rows }] };

    test("does not take Excel's filling down for the user's typing", async () => {
      let filled;
      const look = (_, { grid }) => ([[filled]] = grid.activeSheet.cellsIn(areaOf("I1501")));
      const { excel, written } = await filling(look, book, undefined, change);
      await written;
      expect([filled.formula, await excel.value("I1501", "Sheet1")]).toEqual(["A1501+1", 1500]);
    });

    test.each(["B1300", "J1300"])("gives way to a formula typed in %s", async (address) => {
      const type = (_, { grid }) => grid.activeSheet.write([areaOf(address)], () => ({ formula: "6*7" }));
      const { excel, written } = await filling(type, book, undefined, change);
      await expect(written).rejects.toThrow(`Sheet1!${address} changed while the pane was writing`);
      expect(await excel.value(address, "Sheet1")).toBe(42);
    });
  });
});
