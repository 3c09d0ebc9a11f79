/** The main flows, under each kind of Excel that the host can play. */
import { audit } from "../../../src/features/audit/audit";
import { isFault } from "../../../src/features/audit/findings";
import { selfCheck } from "../../../src/features/audit/pages/runSelfCheck";
import { restoreFindings } from "../../../src/features/audit/restore";
import { unboundCells } from "../../../src/features/audit/results";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { refit } from "../../../src/features/ship/sheets/applyDesign";
import { readDesign } from "../../../src/features/ship/sheets/readDesign";
import { CALLS } from "../../../src/features/template/allGames";
import { buildShip } from "../../../src/features/template/build";
import { convertEdition } from "../../../src/features/template/convert";
import { openWorkbook } from "../../../src/features/template/open";
import { workbookFor } from "../../../src/features/template/template";
import { carryOut, planInPlace } from "../../../src/features/template/upgrade/inPlace";
import { DUEL } from "../../../src/games/ether/rules/duel";
import { armFlyers, EXAMPLE_FLYERS, EXAMPLE_GUNS } from "../../../src/games/ether/rules/forces";
import { Session } from "../../../src/lib/dice/session";
import { insertFormula } from "../../../src/workbook/edits/insert";
import { extendLog, readLog, startLog } from "../../../src/workbook/logs/log";
import { spotIn } from "../../../src/workbook/model/address";
import { playing, PROFILES } from "../../../tools/preview/host/profiles";
import { cellsOf, departures, valuesOf } from "../../support/books";
import { withCanvas } from "../../support/canvas";
import { located } from "../../support/edits";
import { EMPTY, openExcel } from "../../support/excel";
import { savedWorkbook } from "../../support/fixtures";
import { lightBook } from "../../support/light";
import { openWriter, YES } from "../../support/writer";

withCanvas();

const ALL = { everything: true };

async function under(profile, book = EMPTY, options = {}) {
  const excel = await openExcel(book, { profile, ...options });
  const pane = await openWriter();
  /** The user turns back to the chart before every press. */
  const again = () => (playing.isChartInView = !!profile.hasChartSheet);
  const write = (decide, reading = ALL) => (again(), pane.writer.writeAfresh(decide, reading, YES));
  const read = () => (again(), pane.writer.read(ALL));
  return { excel, ...pane, write, read, faults: async () => located(audit(await read()).filter(isFault)) };
}

/** Each of these only makes the host stricter, so one run tries them all. */
const AWKWARD_DESKTOP = {
  ...PROFILES.german,
  title: "A German Mac in R1C1 style, with manual calculation and a chart sheet in view",
  platform: "Mac",
  r1c1: ["Z", "S"],
  isManual: true,
  hasChartSheet: true,
};

describe.each([AWKWARD_DESKTOP, PROFILES.web])("$title", (profile) => {
  test("build, edit, audit, restore, convert and play", async () => {
    const { excel, writer, write, read, faults, undo } = await under(profile);
    await write((book) => buildShip(book, ASTRONEF, "add-in"));
    expect([writer.state.formattingFailures, await excel.value("TotalCost")]).toEqual([[], expect.closeTo(177_082, 0)]);

    await write((book) => refit(book, "Ship", { ...ASTRONEF, lifeboats: 1 }));
    expect(await excel.value("TotalCost")).toBeCloseTo(195_868, 0);
    excel.type("Armoured", true);
    await writer.calculate();
    const design = { ...ASTRONEF, lifeboats: 1, armoured: true };
    expect([readDesign(await read()), departures(await excel.now(), design), await faults()]).toEqual([design, [], []]);

    excel.type("CoreCost", 5);
    excel.grid.setName({ name: "CorePrice", refersTo: "Ship!$Z$9" });
    expect(await faults()).toEqual([
      expect.stringContaining("overtyped formula"),
      expect.stringContaining("broken name"),
    ]);
    await write((book) => restoreFindings(book, isFault));
    await write((book) => convertEdition(book, "plain"));
    expect([departures(await excel.now(), design), await faults()]).toEqual([[], []]);
    await undo();
    expect(await excel.value("WorkbookEdition")).toBe("add-in");

    const setup = { flyers: armFlyers(EXAMPLE_FLYERS, EXAMPLE_GUNS), houseRules: {} };
    await write((book) => startLog(book, DUEL, new Session(DUEL, setup, 7)));
    for (const answer of [{ move: "fight" }, { dice: [6] }])
      await write((book) => extendLog(book, DUEL, "DuelLog1", answer), {});
    expect(readLog(await read(), DUEL, "DuelLog1").session.entries.at(-1).dice).toBe("6");
  });

  test("upgrade", async () => {
    const { book, template } = await openWorkbook(await savedWorkbook("add-in", { looks: true }));
    const { excel, write, read, faults } = await under(profile, book);
    expect(located(audit(await read(), template).filter(isFault))).toEqual([]);
    const opened = await openWorkbook(await read());
    const upgrade = planInPlace(opened, false);
    await carryOut(write, opened.book, upgrade);
    expect([upgrade.effects.results, valuesOf(await read())("TotalCost"), await faults()]).toEqual([
      [],
      expect.closeTo(valuesOf(book)("TotalCost"), 4),
      [],
    ]);
    expect(excel.traffic.largestRequest).toBeLessThan(2_500_000);
  });
});

describe("a German desktop", () => {
  test("is as strict as reported, and spells as it would", async () => {
    const { excel, faults } = await under(PROFILES.german, workbookFor(ASTRONEF, "add-in", []));
    const style = Excel.run(
      async (context) => void (context.workbook.worksheets.getItem("Ship").getRanges("A1,B2").format.font.bold = true),
    );
    await expect(style).rejects.toMatchObject({ code: "InvalidArgument" });
    excel.type("TravelAcceleration", 0.5001);
    expect(cellsOf(await excel.now()).map(({ cell }) => cell.value)).toContain("The journey needs 0,82 weeks.");
    expect(await faults()).toEqual([]);
  });

  test("has its errors recognised by kind, so an unbound function is found and the self-check passes", async () => {
    const { excel, read } = await under(PROFILES.german, EMPTY, { functions: [] });
    excel.type("Sheet1!A1", { formula: "ASTRO.COREMASS(1,2)" });
    excel.type("Sheet1!A2", { formula: "NA()" });
    excel.type("Sheet1!A3", "#NV");
    const book = await read();
    expect(Object.values(book.sheets[0].cells).map(({ value }) => value)).toEqual([
      { error: "#NAME?" },
      { error: "#N/A" },
      "#NV",
    ]);
    expect(located(unboundCells(book))).toEqual(["Sheet1!A1 unbound function"]);

    const report = await selfCheck((await under(PROFILES.german)).writer);
    expect(report).not.toContain("FAILED");
    expect(report).toContain('Platform: PC (the preview)\nLanguage: de-DE\nLocale: de-DE, with "," for decimals');
    expect(report).toContain("as 0 alone, and as 0 in a range");
  });
});

test("on the web the self-check passes, and finds that a blank is null", async () => {
  const report = await selfCheck((await under(PROFILES.web)).writer);
  expect(report).not.toContain("FAILED");
  expect(report).toContain("as null alone, and as null in a range");
});

test.each([PROFILES.r1c1, AWKWARD_DESKTOP])("R1C1 style is read as $r1c1", async (profile) => {
  const book = lightBook();
  const placesOf = ({ names }) => Object.fromEntries(names.map(({ name, refersTo }) => [name, spotIn(refersTo)]));
  expect(placesOf(await (await under(profile, book)).read())).toEqual(placesOf(book));
});

test("in manual calculation, old results are one finding, which calculating ends", async () => {
  const { excel, writer, read } = await under(PROFILES.manual, workbookFor(ASTRONEF, "add-in", []));
  excel.type("Lifeboats", 1);
  expect(await excel.value("TotalCost")).toBeCloseTo(177_082, 0);
  expect(audit(await read())).toEqual([
    expect.objectContaining({
      kind: "old results",
      text: expect.stringMatching(/^Calculation is manual, and \d+ results/),
    }),
  ]);
  await writer.calculate();
  expect([audit(await read()), await excel.value("TotalCost")]).toEqual([[], expect.closeTo(195_868, 0)]);
});

test("with a chart sheet in view, Insert asks for a cell", async () => {
  const { write } = await under(PROFILES.chart);
  await expect(write((book) => insertFormula(book, book.selection, "1", CALLS), { selection: "cell" })).rejects.toThrow(
    "Select a cell",
  );
});

describe("with the template's sheets deleted", () => {
  const without = async (profile, names) => {
    const book = workbookFor(ASTRONEF, "add-in", []);
    const opened = await under(profile, { ...book, sheets: [...book.sheets, ...EMPTY.sheets] });
    for (const name of names ?? book.sheets.map(({ name }) => name))
      opened.excel.grid.removeSheet(opened.excel.grid.sheetNamed(name));
    expect(opened.excel.grid.definedName("TotalCost").refersTo).toMatch(/^#REF!/);
    await opened.write((open) => buildShip(open, { ...ASTRONEF, lifeboats: 1 }, "add-in"));
    return opened;
  };

  test("all of them: the template is built again, and can be undone", async () => {
    const { excel, faults, undo } = await without(PROFILES.german);
    expect([await faults(), await excel.value("TotalCost")]).toEqual([[], expect.closeTo(195_868, 0)]);
    await undo("Ship");
    expect(excel.grid.sheets.map(({ name }) => name)).toEqual(["Sheet1"]);
  });

  test("Ship and Rules: a new ship brings both back", async () => {
    const { excel, faults } = await without(PROFILES.windows, ["Ship", "Rules"]);
    expect([await faults(), await excel.value("TotalCost")]).toEqual([[], expect.closeTo(195_868, 0)]);
  });
});
