import { readFleet } from "../../../src/features/fleet/sheets/fleet";
import { FLEET } from "../../../src/features/fleet/sheets/fleetTable";
import { rowOf } from "../../../src/features/ship/rules/row";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { refit } from "../../../src/features/ship/sheets/applyDesign";
import { readDesign, readInputs, shipInView } from "../../../src/features/ship/sheets/readDesign";
import { designEntries, filledTemplate } from "../../../src/features/template/template";
import { DUEL } from "../../../src/games/ether/rules/duel";
import { armFlyers, EXAMPLE_FLYERS, EXAMPLE_GUNS } from "../../../src/games/ether/rules/forces";
import { EXCEL } from "../../../src/hosts/excel/host";
import { readWorkbook } from "../../../src/hosts/excel/read";
import { watchWorkbook } from "../../../src/hosts/excel/watch";
import { Session } from "../../../src/lib/dice/session";
import { WorkbookWriter } from "../../../src/workbook/edits/writer";
import { ListInBook } from "../../../src/workbook/lists/listInBook";
import { extendLog, readLog, startLog } from "../../../src/workbook/logs/log";
import { areaOf } from "../../../src/workbook/model/address";
import { sheetNamed } from "../../../src/workbook/model/book";
import { Names } from "../../../src/workbook/model/names";
import { EMPTY, openExcel } from "../../support/excel";
import { lightBook } from "../../support/light";
import { unlike, YES } from "../../support/writer";

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const priceIn = (book) => new Names(book).cell("TotalCost", shipInView(book)).value;

function astronef(book = lightBook()) {
  sheetNamed(book, "Ship").cells.Z50000 = { value: "stray" };
  return { ...book, sheets: [...book.sheets, { name: "Mine", cells: { A900: { value: 1 } } }] };
}

/** A writer that is kept up to date, with a pane that makes `shown` of each workbook. */
async function watched(book, view = (open) => ({ design: readDesign(open), price: priceIn(open) }), options = {}) {
  const excel = await openExcel(book, options);
  const pane = { writer: new WorkbookWriter(EXCEL) };
  const { writer } = pane;
  writer.subscribe(() => (pane.shown = view(writer.state.book)));
  const errors = [];
  watchWorkbook(writer, (error) => error && errors.push(error));
  /** Does something, and gives the traffic once it has died down. */
  const after = async (action = () => undefined) => {
    const traffic = excel.count();
    await action();
    for (let trips; trips !== traffic.trips; await pause(60)) {
      trips = traffic.trips;
      await excel.grid.settled();
    }
    expect(errors).toEqual([]);
    return traffic;
  };
  const opening = await after();
  const on = (name, id, parameters) => excel.grid.sheetNamed(name).run({ id }, parameters);
  /** An edit that Excel does not report. */
  const unreported = (action) =>
    after(async () => {
      const { onNotification, notify } = writer;
      Object.assign(writer, { notify: () => undefined, onNotification: undefined });
      await after(action);
      Object.assign(writer, { notify, onNotification });
    });
  return {
    excel,
    pane,
    writer,
    after,
    opening,
    on,
    unreported,
    select: (name, address) => excel.grid.select(excel.grid.sheetNamed(name), areaOf(address)),
  };
}

test("one edit of a ship costs under 500 cells and two trips, and none while the pane is closed", async () => {
  const { excel, pane, writer, after, opening, select } = await watched(
    astronef(filledTemplate("add-in", designEntries(ASTRONEF))),
  );
  // The sheets of every game cover about 35,000 cells, and the rectangle out to the stray one 1,300,000.
  expect(opening.cells).toBeLessThan(40_000);
  expect(opening.largestReply).toBeLessThan(1e6);
  expect(sheetNamed(writer.state.book, "Ship").cells.Z50000).toEqual({ value: "stray" });

  const { revision } = writer.state;
  const edit = await after(() => (excel.type("Lifeboats", 1), select("Ship", "C9")));
  expect(pane.shown).toEqual({ design: { ...ASTRONEF, lifeboats: 1 }, price: expect.closeTo(195_868, -0.1) });
  expect(writer.state).toMatchObject({ revision: revision + 1, spot: { sheet: "Ship", address: "C9" } });
  expect(edit.cells).toBeLessThan(500);
  expect(edit.trips).toBeLessThanOrEqual(2);

  await after(() => excel.showPane(false));
  expect(await after(() => (excel.type("Lifeboats", 0), select("Ship", "C8")))).toMatchObject({ trips: 0 });
  expect(writer.isBehind).toBe(true);
  await after(() => excel.showPane(true));
  expect(pane.shown).toEqual({ design: ASTRONEF, price: expect.closeTo(177_082, -0.1) });
  expect(writer.isBehind).toBe(false);
});

test("the pane follows whatever is done to the workbook", async () => {
  const { excel, pane, writer, after, on, select, unreported } = await watched(astronef());
  const follows = async (action, design) => {
    await after(action);
    expect(pane.shown).toEqual({
      design: { ...ASTRONEF, ...design },
      price: await excel.value("TotalCost", excel.grid.activeSheet.name),
    });
  };

  // An input that depends on a cell that the pane has never read, and a house rule.
  await follows(() => excel.type("Lifeboats", { formula: "Mine!A900" }), { lifeboats: 1 });
  const { revision } = writer.state;
  await follows(() => excel.type("Mine!A900", 2), { lifeboats: 2 });
  expect(writer.state.revision).toBeGreaterThan(revision);
  await follows(() => excel.type("HullPrice", 600), { lifeboats: 2, houseRules: { HullPrice: 600 } });
  let now = { lifeboats: 2, houseRules: { HullPrice: 600 } };

  const rows = { range: { startRow: 11, endRow: 12, startColumn: 0, endColumn: 51 }, direction: 0 };
  await follows(
    () => (on("Ship", "sheet.command.insert-row-by-range", rows), excel.type("Bombs", 3)),
    (now = { ...now, bombs: 3 }),
  );
  await follows(() => on("Ship", "sheet.command.remove-row-by-range", rows), now);

  // Neither a new name for a sheet nor a name that is pointed elsewhere raises an event.
  await follows(
    () => (on("Ship", "sheet.command.set-worksheet-name", { name: "Flagship" }), select("Flagship", "A1")),
    now,
  );
  const owner = excel.grid.definedName("Owner");
  await follows(() => (excel.grid.setName({ name: "Owner", refersTo: "Mine!$A$900" }), excel.type("Mine!B1", 1)), {
    ...now,
    owner: "2",
  });
  await follows(() => (excel.grid.setName(owner), excel.type("Mine!B1", 2)), now);

  await after(() => on("Flagship", "sheet.command.copy-sheet"));
  const copy = excel.grid.sheets[excel.grid.sheets.findIndex(({ name }) => name === "Flagship") + 1];
  await follows(() => (select(copy.name, "A1"), excel.type("Bombs", 4, copy.name)), { ...now, bombs: 4 });
  await follows(() => (excel.grid.removeSheet(copy), select("Flagship", "A1")), now);

  // Even if Excel did not report an undo, it would still select the cell.
  await unreported(() => excel.type("Bombs", 5));
  await follows(() => select("Flagship", new Names(writer.state.book).target("Bombs").address), { ...now, bombs: 5 });

  const fresh = await readWorkbook();
  expect(unlike(fresh, writer.state.book)).toEqual([]);
});

test("a result that nothing was looking at is read before it is trusted", async () => {
  const book = astronef();
  const { excel, writer, after } = await watched(book, () => undefined);
  await after(() => excel.type("Lifeboats", { formula: "Mine!A900" }));
  await after(() => excel.type("Mine!A900", 2));
  const shown = writer.state.book;
  const design = readInputs(shown);
  expect([design.lifeboats, writer.isBehind]).toEqual([1, true]);
  const { edits } = refit(shown, "Ship", { ...design, bombs: design.lifeboats });
  await expect(writer.write({ title: "arming", edits }, shown, YES)).rejects.toThrow(
    /^Lifeboats, .* has changed since/,
  );
  expect([readInputs(writer.state.book).lifeboats, writer.isBehind]).toEqual([2, false]);
});

describe("the Fleet is read again", () => {
  const namesIn = (open) => readFleet(open).ships.map(({ design }) => design.name);

  test("when it is sorted", async () => {
    const { excel, pane, after } = await watched(astronef(), namesIn);
    const sorted = pane.shown.toSorted((a, b) => a.localeCompare(b)).toReversed();
    expect(pane.shown).not.toEqual(sorted);
    await after(() => excel.sort("Fleet", "Name", -1));
    expect(pane.shown).toEqual(sorted);
  });

  test("when a row typed under it has made it grow, though Excel reports only what was typed", async () => {
    const { excel, pane, writer, after, unreported } = await watched(astronef(lightBook({ live: ["Fleet"] })), namesIn);
    const [before, fleet] = [pane.shown, new ListInBook(writer.state.book, FLEET)];
    let spots;
    await unreported(() => (spots = excel.typeRow(fleet, fleet.area.bottom + 1, rowOf({ ...ASTRONEF, name: "Tern" }))));
    await after(() => writer.notify({ sheet: fleet.sheet.id, edited: spots.map(({ address }) => areaOf(address)) }));
    expect(pane.shown).toEqual([...before, "Tern"]);
    expect(unlike(await readWorkbook(), writer.state.book)).toEqual([]);
  });
});

describe("on a small workbook", () => {
  const small = (cells) => ({
    sheets: [
      { name: "Ours", cells },
      { name: "Mine", cells: { A1: { value: 2 } } },
    ],
    names: [{ name: "Input", refersTo: "Ours!$B$3" }],
  });
  const input = (open) => new Names(open).cell("Input")?.value;

  test("a spill that grows into an input is followed", async () => {
    const { excel, pane, after } = await watched(small({ B1: { formula: "SEQUENCE(Mine!A1)" } }), input);
    expect(pane.shown).toBeUndefined();
    await after(() => excel.type("Mine!A1", 3));
    expect(pane.shown).toBe(3);
  });

  test("a busy function is read again until it answers, though Excel says nothing", async () => {
    const { excel, pane, writer, after } = await watched(small({ B3: { formula: "Mine!A1" } }), input);
    const { readParts } = EXCEL;
    let isBusy = true;
    jest.spyOn(EXCEL, "readParts").mockImplementation(async (...given) => {
      const snapshot = await readParts(...given);
      if (isBusy) snapshot.sheets[0].cells.B3.value = { error: "#BUSY!" };
      return snapshot;
    });
    await after(() => excel.type("Mine!A1", 7));
    expect(pane.shown).toEqual({ error: "#BUSY!" });
    isBusy = false;
    await after(() => pause(600));
    expect([pane.shown, writer.busy]).toEqual([7, []]);
    jest.restoreAllMocks();
  });

  test("the oldest Excel that we allow is followed too, and waited for while a cell is edited", async () => {
    let isEditing = false;
    const options = { apiMinor: 9, isEditing: () => isEditing };
    const { excel, pane, writer, after } = await watched(small({ B3: { value: 1 } }), input, options);
    await after(() => ((isEditing = true), excel.type("Input", 2)));
    await expect(writer.read()).rejects.toThrow("A cell is being edited");
    await after(() => ((isEditing = false), pause(150)));
    expect(pane.shown).toBe(2);
  });
});

test("one step of a duel costs three trips", async () => {
  const logIn = (open) => open.names.length > 0 && readLog(open, DUEL, "DuelLog1");
  const { pane, writer, after } = await watched(EMPTY, logIn);
  const write = (decide) => after(() => writer.write(decide(writer.state.book), writer.state.book, YES));
  const setup = { flyers: armFlyers(EXAMPLE_FLYERS, EXAMPLE_GUNS), houseRules: {} };
  await write((book) => startLog(book, DUEL, new Session(DUEL, setup, 7)));
  for (const given of [{ move: "fight" }, { dice: "generator" }, { dice: [6] }]) {
    const { revision } = writer.state;
    expect((await write((book) => extendLog(book, DUEL, "DuelLog1", given))).trips).toBeLessThanOrEqual(3);
    expect(writer.state.revision).toBe(revision + 1);
  }
  expect(pane.shown.session.entries).toHaveLength(4);
});

test("selecting a cell reads that cell alone, and a new row or sheet is read without the rest", async () => {
  const { excel, pane, writer, after, on, opening, select } = await watched(astronef());
  await after(() => select("Ship", "C8"));
  const selecting = await after(() => select("Ship", "C9"));
  expect([selecting.trips, writer.state.spot.address]).toEqual([1, "C9"]);
  expect(selecting.largestReply).toBeLessThan(2000);

  const rows = { range: { startRow: 11, endRow: 11, startColumn: 0, endColumn: 51 }, direction: 0 };
  expect((await after(() => on("Mine", "sheet.command.insert-row-by-range", rows))).cells).toBeLessThan(500);
  expect((await after(() => on("Ship", "sheet.command.insert-row-by-range", rows))).cells).toBeLessThan(
    opening.cells / 3,
  );
  expect((await after(() => excel.grid.addSheet("New"))).cells).toBeLessThan(500);
  expect([pane.shown.design, unlike(await readWorkbook(), writer.state.book)]).toEqual([ASTRONEF, []]);
});
