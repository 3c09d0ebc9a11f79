import { audit } from "../../../src/audit/audit";
import { isFault } from "../../../src/audit/findings";
import { readWorkbook } from "../../../src/excel/read";
import { areaOf } from "../../../src/spreadsheet/address";
import { sheetNamed } from "../../../src/spreadsheet/book";
import { editOf } from "../../../src/spreadsheet/changes/change";
import { Planner, result, text } from "../../../src/spreadsheet/layout/plan";
import { openWorkbook } from "../../../src/template/open";
import { filledTemplate, templateOf } from "../../../src/template/template";
import { changedResults, Upgrade } from "../../../src/template/upgrade/upgrade";
import { valuesOf } from "../../support/books";
import { openDesk, unlike, YES } from "../../support/desk";
import { located, withCells } from "../../support/edits";
import { openExcel } from "../../support/excel";
import { savedWorkbook } from "../../support/fixtures";
import { throughLibreOffice } from "../libreoffice";

const ALL = { everything: true };

async function opened(name, options, alter = (book) => book) {
  const { book, template } = await openWorkbook(alter(await savedWorkbook(name, { looks: true })));
  const excel = await openExcel(book, options);
  const { desk, undo, write } = await openDesk();
  const steps = new Upgrade(template);
  const step = async (which) => (await desk.writeAfresh((now) => steps[which](now), ALL, YES)).change;
  const upgrade = async () => [await step("makeRoom"), await step("fillIn")][0].insert;
  return { excel, desk, undo, write, step, upgrade, template, before: await excel.now() };
}

const faults = (book, made) => located(audit(book, made).filter(isFault));

test.each(["add-in", "plain"])("a fresh %s workbook of format 1 becomes today's, cell for cell", async (edition) => {
  const { excel, upgrade } = await opened(edition);
  await upgrade();
  const upgraded = await excel.now();
  const inputs = Object.fromEntries(upgraded.names.map(({ name }) => [name, valuesOf(upgraded)(name)]));
  const fresh = await (await openExcel(filledTemplate(edition, inputs))).now();
  expect(unlike(upgraded, fresh)).toEqual([]);
  expect(valuesOf(upgraded)("WorkbookFormat")).toBe(2);

  const [rules, wanted] = [upgraded, fresh].map((book) => sheetNamed(book, "Rules"));
  const ruled = ({ validations }) =>
    validations.filter(({ range }) => areaOf(range).top <= 124 && areaOf(range).bottom >= 124);
  expect([rules.cells.A124.value, rules.cells.A125.value]).toEqual([
    "A ram's angle counts both ways",
    "A shot at armour rolls against BODY",
  ]);
  expect(rules.cells.B125.style).toEqual(wanted.cells.B125.style);
  expect(rules.highlights).toEqual(wanted.highlights);
  expect(ruled(rules)).toMatchObject([{ whole: true, min: 0, max: 1 }]);
  expect([rules.merges.toSorted(), rules.print.area]).toEqual([wanted.merges.toSorted(), wanted.print.area]);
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
  const { excel, upgrade, undo, desk, before, template } = await opened(name);
  const inserted = await upgrade();
  const after = await excel.now();
  expect(inserted).toEqual([{ sheet: "Rules", direction: "row", index: 126 }]);
  expect([faults(after), changedResults(before, inserted, after, template)]).toEqual([[], []]);
  const altered = withCells(after, { "Accounts!B20": { formula: "Fleet!A19", value: "Tern 7" } });
  expect(changedResults(before, inserted, altered, template)).toEqual([
    { sheet: "Accounts", address: "B20", was: "Tern 6", is: "Tern 7" },
  ]);
  expectAccounts(after);
  const changed = new Set(unlike(before, after).map((line) => /^. ([^!]*)!/.exec(line)[1]));
  expect(
    [...changed].filter((sheet) => /^(Duel|Voyage|Fight|Battle|Inventions|Catalogue|Results)/.test(sheet)),
  ).toEqual([]);
  expect(sheetNamed(after, "Flagship").cells.B20.formula).toBe("Accounts!B3/4");

  await undo();
  expect([unlike(before, await excel.now()), desk.state.undos]).toEqual([[], []]);
});

test("LibreOffice gets the same figures from an upgraded workbook, and a new switch is read", async () => {
  const { excel, upgrade } = await opened("lived-in-plain");
  await upgrade();
  const [book] = await throughLibreOffice([await excel.now()]);
  expect(faults(book)).toEqual([]);
  expectAccounts(book);
  expect([valuesOf(book)("ShotAgainstBody"), sheetNamed(book, "Rules").protected]).toEqual([0, true]);
});

test("an overtyped formula is left, even one that the upgrade would renew", async () => {
  const { excel, upgrade } = await opened("overtyped", {}, (book) => {
    sheetNamed(book, "Fleet").cells.C6 = { value: 5 };
    return book;
  });
  await upgrade();
  const after = await excel.now();
  expect(faults(after)).toEqual([
    "Ship!J49 overtyped formula",
    "Ship!J61 changed formula",
    "Fleet!C6 overtyped formula",
  ]);
  expect(valuesOf(after)("TotalCost")).toBeCloseTo(184_302.32, 1);
});

test("an upgrade that fails half way loses nothing, and can be run again", async () => {
  const { excel, desk, step, upgrade, template } = await opened("lived-in-plain");
  await step("makeRoom");
  const roomy = await excel.now();
  expect(faults(roomy, template)).toEqual([]);

  // Excel refuses the last of the batch, and the rest is rolled back.
  const steps = new Upgrade(template);
  const failing = (book) => ({ ...steps.fillIn(book), layouts: [{ sheet: "Rules", heights: { 1: 999 } }] });
  await expect(desk.writeAfresh(failing, ALL, YES)).rejects.toThrow("409");
  expect(unlike(roomy, await excel.now())).toEqual([]);

  // The pane is closed with all but the format's number written.
  const cutShort = (book) => (({ edits, ...rest }) => ({ ...rest, edits: edits.slice(0, -1) }))(steps.fillIn(book));
  await desk.writeAfresh(cutShort, ALL, YES);
  expect(await upgrade()).toEqual([]);
  const after = await excel.now();
  expect([faults(after), valuesOf(after)("WorkbookFormat")]).toEqual([[], 2]);
  expectAccounts(after);
});

test("nothing else is written first, a name of the user's is not taken, and Undo spares a row that is in use", async () => {
  const mine = { name: "shotagainstbody", refersTo: "Ship!$B$5" };
  const clashing = await opened("add-in", {}, (book) => ({ ...book, names: [...book.names, mine] }));
  const note = () => ({ title: "a note", edits: [editOf({ sheet: "Ship", address: "Z1" }, { value: 1 })] });
  await expect(clashing.write(note)).rejects.toThrow("Choose Upgrade");
  await expect(clashing.upgrade()).rejects.toThrow("already uses the name ShotAgainstBody");
  expect(unlike(clashing.before, await clashing.excel.now())).toEqual([]);

  const { excel, upgrade, undo } = await opened("add-in");
  await upgrade();
  excel.type("Rules!Z125", "Ask Tom");
  await expect(undo()).rejects.toThrow("Rules!Z125 has come to need row 125 of Rules");
  expect(sheetNamed(await readWorkbook(ALL), "Rules").cells.Z125.value).toBe("Ask Tom");
});

/** Today's template with one more part, which brings a row to Ship and to Rules and a column to the Fleet, and one more sheet. */
function grown() {
  let sheets;
  jest.isolateModules(() => {
    const { FITTINGS, FITTING_FIELDS, count } = jest.requireActual("../../../src/games/futures/rules/ship/fittings");
    const each = { key: "mast", label: "Wireless mast", figures: [2, 0.5, 300, 1905] };
    FITTINGS.masts = { field: count("Wireless masts"), each, since: 2 };
    FITTING_FIELDS.masts = { ...FITTINGS.masts.field, since: 2 };
    ({ sheets } = jest.requireActual("../../../src/template/template").template());
  });
  const card = new Planner("Card", [20, 20]);
  card.line({ A: text("Her price"), B: result("CardPrice", "TotalCost", { label: "Price" }) });
  return templateOf({ format: 2, sheets: [...sheets, card.plan] });
}

test("the upgrade follows a template that gains a part and a sheet", async () => {
  const { excel, desk, template } = await opened("lived-in-add-in");
  const later = grown();
  const steps = new Upgrade(template, later);
  for (const which of ["makeRoom", "fillIn"]) await desk.writeAfresh((now) => steps[which](now), ALL, YES);
  const upgraded = await excel.now();
  expect(faults(upgraded, later)).toEqual([]);
  expectAccounts(upgraded);

  const fleet = Object.entries(sheetNamed(upgraded, "Fleet").cells);
  const under = (heading) => fleet.find(([, { value }]) => value === heading)[0].replace(/\d+/, "6");
  excel.type("Masts", 2, "Flagship");
  excel.type(`Fleet!${under("masts")}`, 2);
  const after = await excel.now();
  // Two masts cost 600, and the hull round them more.
  expect(valuesOf(after)("CardPrice")).toBeGreaterThan(210_933 + 600);
  expect(sheetNamed(after, "Fleet").cells[under("totalCost")].value).toBeGreaterThan(179_638 + 600);
  expect([valuesOf(after, "Stella")("TotalCost"), faults(after, later)]).toEqual([expect.closeTo(6903364.2065, 3), []]);
});
