import { audit } from "../../../src/features/audit/audit";
import { isFault } from "../../../src/features/audit/findings";
import { readResultWords } from "../../../src/features/encounters/sheets/resultsSheet";
import { FLEET } from "../../../src/features/fleet/sheets/fleetTable";
import { openWorkbook } from "../../../src/features/template/open";
import { filledTemplate, template, templateOf } from "../../../src/features/template/template";
import { changedResults, Upgrade } from "../../../src/features/template/upgrade/upgrade";
import { DUEL } from "../../../src/games/ether/rules/duel";
import { readLedger } from "../../../src/games/prism/sheets/ledger";
import { readFightSetup } from "../../../src/games/skirmish/sheets";
import { readWorkbook } from "../../../src/hosts/excel/read";
import { editOf } from "../../../src/workbook/edits/change";
import { result, text } from "../../../src/workbook/layout/cells";
import { Planner } from "../../../src/workbook/layout/planner";
import { ListInBook } from "../../../src/workbook/lists/listInBook";
import { readLog } from "../../../src/workbook/logs/log";
import { areaOf, gridOf } from "../../../src/workbook/model/address";
import { cellAt, sheetNamed } from "../../../src/workbook/model/book";
import { Names } from "../../../src/workbook/model/names";
import { cellsOf, valuesOf } from "../../support/books";
import { compared, linesOf } from "../../support/copies";
import { located, withCells } from "../../support/edits";
import { openExcel } from "../../support/excel";
import { savedWorkbook } from "../../support/fixtures";
import { openWriter, unlike, YES } from "../../support/writer";
import { throughLibreOffice } from "../libreoffice";

const ALL = { everything: true };

async function opened(name, format, alter = (book) => book) {
  const { book, template } = await openWorkbook(alter(await savedWorkbook(name, { format, looks: true })));
  const excel = await openExcel(book);
  const { writer, undo, write } = await openWriter();
  const steps = new Upgrade(template);
  const step = async (which) => (await writer.writeAfresh((now) => steps[which](now), ALL, YES)).change;
  const upgrade = async () =>
    (await steps.carryOut((decide, reading) => writer.writeAfresh(decide, reading, YES))).inserted;
  return { excel, writer, undo, write, step, upgrade, template, before: await excel.now() };
}

const faults = (book, made) => located(audit(book, made).filter(isFault));

/** Each cell that a rule of this kind covers, with what the rule is. */
const covered = (rules = [], what) =>
  new Set(
    rules.flatMap((rule) =>
      gridOf(areaOf(rule.range))
        .flat()
        .map((address) => `${address} ${what(rule)}`),
    ),
  );

/** The Fleet's cells by their headings, since an upgraded one keeps its columns where users' formulas expect them. */
function fleetByKey(book) {
  const table = new ListInBook(book, FLEET);
  const heading = (key) => cellAt(book, table.spotOf(table.rows[0] - 1, key)).value;
  const cells = table.rows.flatMap((row) =>
    table.cellsOn(row).map(({ key, spot }) => [heading(key), row, cellAt(book, spot)?.value ?? ""]),
  );
  return cells.toSorted((a, b) => a[0].localeCompare(b[0]));
}

test.each(["add-in", "plain"])("a fresh %s workbook of format 1 becomes today's, cell for cell", async (edition) => {
  const { excel, step } = await opened(edition);
  await step("makeRoom");
  // The new Side column must not keep the yes or no of the Shield column beside it.
  expect((await step("fillIn")).layouts).toContainEqual({ sheet: "Fighters", cleared: "M6:M17" });
  const upgraded = await excel.now();
  const inputs = cellsOf(template()).flatMap(({ cell: { name, field, link } }) =>
    name && field && !link ? [[name, valuesOf(upgraded)(name)]] : [],
  );
  const fresh = await (await openExcel(filledTemplate(edition, Object.fromEntries(inputs)))).now();
  // The Words sheet and the ledger's names stay, in case the user's own formulas need them. So does the example's patent.
  expect(
    unlike(upgraded, fresh).filter(
      (line) => !/^(. Fleet!|- Words|- !(Invention|Device)\d|- Inventions!G8 6$)/.test(line),
    ),
  ).toEqual([]);
  expect([fleetByKey(upgraded), faults(upgraded), valuesOf(upgraded)("WorkbookFormat")]).toEqual([
    fleetByKey(fresh),
    [],
    3,
  ]);

  for (const wanted of fresh.sheets.filter(({ name }) => name !== "Fleet")) {
    const sheet = sheetNamed(upgraded, wanted.name);
    const lacking = (part, what) =>
      [...covered(wanted[part], what)].filter(
        (
          (has) => (each) =>
            !has.has(each)
        )(covered(sheet[part], what)),
      );
    expect([
      wanted.name,
      lacking("validations", ({ message }) => message),
      lacking("highlights", ({ fill, format }) => [fill, format]),
      lacking("bars", ({ most }) => most),
      wanted.merges.filter((range) => !sheet.merges.includes(range)),
      sheet.print.area,
    ]).toEqual([wanted.name, [], [], [], [], wanted.print.area]);
  }
  const styles = (book) =>
    ["ShotAgainstBody", "CheckTotalCost", "TravelShipName"].map((name) => new Names(book).cell(name).style);
  expect(styles(upgraded)).toEqual(styles(fresh));
  const frame = (book) =>
    (({ filter, frozenRows, frozenColumns, print }) => [filter, frozenRows, frozenColumns, print.area])(
      sheetNamed(book, "Fleet"),
    );
  expect(frame(upgraded)).toEqual(frame(fresh));
  expect(sheetNamed(upgraded, "Fleet").merges.toSorted()).toEqual(["A1:E1", "A3:L3", "A4:L4", "F1:L1"]);
});

// The first release's own results, from the fixtures' README.
const ACCOUNTS = {
  ...{ B5: 210932.5533, B6: 210932.5533, B7: 39067.4467, B8: 201350.3666, B9: 256.22848, B10: 5, B11: 3.90478 },
  ...{ B12: 3.90478, B13: 600, B14: 150, B15: 1, B16: 10, B17: 84, B18: 2, B19: 6, B20: "Tern 6", B21: 20, B22: 12 },
  B23: "Duel begins",
};

function expectAccounts(book) {
  const near = Object.entries(ACCOUNTS).map(([address, value]) => [
    address,
    { value: typeof value === "number" ? expect.closeTo(value, 3) : value },
  ]);
  expect(sheetNamed(book, "Accounts").cells).toMatchObject(Object.fromEntries(near));
}

test.each(["lived-in-add-in", "lived-in-libreoffice"])("%s keeps all that is the user's", async (name) => {
  const { excel, upgrade, undo, writer, before, template } = await opened(name);
  const inserted = await upgrade();
  const after = await excel.now();
  expect([faults(after), changedResults(before, inserted, after, template)]).toEqual([[], []]);
  const altered = withCells(after, { "Accounts!B20": { formula: "Fleet!A19", value: "Tern 7" } });
  expect(changedResults(before, inserted, altered, template)).toEqual([
    { sheet: "Accounts", address: "B20", was: "Tern 6", is: "Tern 7" },
  ]);
  expectAccounts(after);
  expect(linesOf(await compared(await savedWorkbook(name), after))).toEqual([]);
  const changed = new Set(unlike(before, after).map((line) => /^. ([^!]*)/.exec(line)[1]));
  expect([...changed].filter((sheet) => /^(Duel|Voyage|Fight|Battle) \d/.test(sheet))).toEqual([]);
  expect(after.sheets.filter(({ name }) => /^(Duel|Fight) \d/.test(name)).map(({ print }) => print.area)).toContain(
    "A1:H1048576",
  );
  expect(readFightSetup(after)).toEqual(readFightSetup(before));
  expect(["Flagship", "Second ship", "Stella"].map((sheet) => valuesOf(after, sheet)("ShipStatus"))).toEqual(
    ["Astronef", "Shanghai Princess", "Stella"].map((ship) =>
      expect.stringContaining(`Audit of ${ship}: all checks agree`),
    ),
  );
  expect(readLedger(after).inventions.map(({ name }) => name)).toEqual(
    [1, 2, 3, 4].map((row) => valuesOf(before)(`Invention${row}Name`)),
  );
  expect(
    readResultWords(after)
      .slice(0, 2)
      .map(({ words }) => words),
  ).toEqual(["A day is lost", "A week is lost"]);
  expect(sheetNamed(after, "Flagship").cells.B20.formula).toBe("Accounts!B3/4");

  await undo();
  const undone = await excel.now();
  expect([unlike(before, undone), writer.state.undos]).toEqual([[], []]);
  const title = (book) =>
    (({ cells, merges }) => [cells.A1, cells.E1, cells.F1, merges.toSorted()])(sheetNamed(book, "Fleet"));
  expect(title(undone)).toEqual(title(before));
});

test("a lived-in workbook of format 2 keeps every result, and Undo puts it back", async () => {
  const { excel, upgrade, undo, before, template } = await opened("lived-in-add-in", 2);
  const inserted = await upgrade();
  const after = await excel.now();
  expect([faults(after), changedResults(before, inserted, after, template)]).toEqual([[], []]);
  // The second release's own results, from the fixtures' README.
  expect(
    ["WorkbookFormat", "RefereeNotes", "Accounts!B5", "Accounts!B13", "Accounts!B17"].map(valuesOf(after)),
  ).toEqual([
    3,
    "The steward is a spy.",
    ...[209_600.401, 4969.5652, 228_472.0615].map((value) => expect.closeTo(value, 3)),
  ]);
  expect(readLog(after, DUEL, "DuelLog1").session.entries).toEqual(readLog(before, DUEL, "DuelLog1").session.entries);
  await undo();
  expect(unlike(before, await excel.now())).toEqual([]);
});

test("an overtyped formula is left, even one that the upgrade would renew, and Undo spares a row in use", async () => {
  const { excel, upgrade, undo } = await opened("overtyped", 1, (book) => {
    sheetNamed(book, "Fleet").cells.C6 = { value: 5 };
    return book;
  });
  await upgrade();
  const after = await excel.now();
  expect(faults(after)).toEqual([
    "Ship!J49 overtyped formula",
    "Ship!J61 changed formula",
    "Fleet!D6 overtyped formula",
  ]);
  expect(valuesOf(after)("TotalCost")).toBeCloseTo(184_302.32, 1);

  const row = new Names(after).target("ShotAgainstBody").area.top + 1;
  excel.type(`Rules!Z${row}`, "Ask Tom");
  await expect(undo()).rejects.toThrow(`Rules!Z${row} has started to depend on row ${row} of Rules`);
  expect(sheetNamed(await readWorkbook(ALL), "Rules").cells[`Z${row}`].value).toBe("Ask Tom");
});

test("an upgrade that fails half way loses nothing, can be run again, and gives LibreOffice the same results", async () => {
  const { excel, writer, step, upgrade, template } = await opened("lived-in-plain");
  await step("makeRoom");
  const roomy = await excel.now();
  expect(faults(roomy, template)).toEqual([]);

  // Excel refuses the last of the batch, and the rest is rolled back.
  const steps = new Upgrade(template);
  const failing = (book) => ({ ...steps.fillIn(book), dropNames: [{ name: "Nonsuch", refersTo: "1" }] });
  await expect(writer.writeAfresh(failing, ALL, YES)).rejects.toThrow("Nonsuch");
  expect(unlike(roomy, await excel.now())).toEqual([]);

  // The pane is closed with all but the format's number written.
  const cutShort = (book) => (({ edits, ...rest }) => ({ ...rest, edits: edits.slice(0, -1) }))(steps.fillIn(book));
  await writer.writeAfresh(cutShort, ALL, YES);
  expect(await upgrade()).toEqual([]);
  const after = await excel.now();
  for (const book of [after, ...(await throughLibreOffice([after]))]) {
    expect([faults(book), ...["WorkbookFormat", "ShotAgainstBody"].map(valuesOf(book))]).toEqual([[], 3, 0]);
    expect(sheetNamed(book, "Rules").protected).toBe(true);
    expectAccounts(book);
  }
});

test("nothing else is written first, and a name of the user's is not taken", async () => {
  const mine = { name: "shotagainstbody", refersTo: "Ship!$B$5" };
  const clashing = await opened("add-in", 1, (book) => ({ ...book, names: [...book.names, mine] }));
  const note = () => ({ title: "a note", edits: [editOf({ sheet: "Ship", address: "Z1" }, { value: 1 })] });
  await expect(clashing.write(note)).rejects.toThrow("Choose Upgrade");
  await expect(clashing.upgrade()).rejects.toThrow("already uses the name ShotAgainstBody");
  expect(unlike(clashing.before, await clashing.excel.now())).toEqual([]);
});

/** Today's template with one more part, which brings a row to Ship and to Rules and a column to the Fleet, and one more sheet. */
function grown() {
  const { sheets } = shared.loadAfresh((load) => {
    const { FITTINGS, FITTING_FIELDS, count } = load("features/catalogue/fittings");
    const each = { key: "mast", label: "Wireless mast", values: [2, 0.5, 300, 1905] };
    FITTINGS.masts = { field: count("Wireless masts"), each, since: 3 };
    FITTING_FIELDS.masts = { ...FITTINGS.masts.field, since: 3 };
    return load("features/template/template").template();
  });
  const poster = new Planner("Poster", [20, 20]);
  poster.line({ A: text("Ship's price"), B: result("PosterPrice", "TotalCost", { label: "Price" }) });
  return templateOf({ format: 3, sheets: [...sheets, poster.plan] });
}

test("the upgrade follows a template that gains a part and a sheet", async () => {
  const { excel, writer, template } = await opened("lived-in-add-in");
  const later = grown();
  const steps = new Upgrade(template, later);
  for (const which of ["makeRoom", "fillIn"]) await writer.writeAfresh((now) => steps[which](now), ALL, YES);
  const upgraded = await excel.now();
  expect(faults(upgraded, later)).toEqual([]);
  expectAccounts(upgraded);

  const fleet = Object.entries(sheetNamed(upgraded, "Fleet").cells);
  const under = (heading) => fleet.find(([, { value }]) => value === heading)[0].replace(/\d+/, "6");
  excel.type("Masts", 2, "Flagship");
  excel.type(`Fleet!${under("Wireless masts")}`, 2);
  const after = await excel.now();
  // Two masts cost 600, and the hull round them more.
  expect(valuesOf(after)("PosterPrice")).toBeGreaterThan(210_933 + 600);
  expect(sheetNamed(after, "Fleet").cells[under("Total cost")].value).toBeGreaterThan(179_638 + 600);
  expect([valuesOf(after, "Stella")("TotalCost"), faults(after, later)]).toEqual([expect.closeTo(6903364.2065, 3), []]);
});
