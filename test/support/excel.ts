import { LifecycleService, LifecycleStages, LocaleType, Univer } from "@univerjs/core";
import { UniverDataValidationPlugin } from "@univerjs/data-validation";
import { UniverFormulaEnginePlugin } from "@univerjs/engine-formula";
import { UniverSheetsPlugin } from "@univerjs/sheets";
import { UniverSheetsConditionalFormattingPlugin } from "@univerjs/sheets-conditional-formatting";
import { UniverSheetsDataValidationPlugin } from "@univerjs/sheets-data-validation";
import { UniverSheetsFormulaPlugin } from "@univerjs/sheets-formula";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createContext, runInContext } from "node:vm";
import { forgetTables } from "../../src/hosts/excel/read";
import { cellsWritten } from "../../src/workbook/edits/change";
import { areaOf } from "../../src/workbook/model/address";
import { Names } from "../../src/workbook/model/names";
import { Grid } from "../../tools/preview/grid/grid";
import { sortTable } from "../../tools/preview/grid/sort";
import { attachHost } from "../../tools/preview/host/attach";
import { registerFunctions } from "../../tools/preview/host/functions";
import { OFFICE_SCRIPTS } from "../../tools/preview/host/scripts";
import { valuesOf } from "./books";
import { DIST, METADATA } from "./functions";

const OFFICE = join(dirname(require.resolve("@microsoft/office-js/package.json")), "dist");

/** Microsoft's files, unmodified, in a sandbox that has just enough of a page and no network. */
function officeWindow() {
  const nothing = () => null;
  const element = () => ({
    src: "/office.js",
    setAttribute: nothing,
    getAttribute: nothing,
    addEventListener: nothing,
    appendChild: nothing,
  });
  const window = createContext({
    console,
    performance,
    // The loader's timers would go on looking for a real host.
    ...Object.fromEntries(
      ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "addEventListener"].map((name) => [name, nothing]),
    ),
    name: "",
    history: {},
    navigator: { userAgent: "" },
    location: { href: "http://localhost/", search: "", hash: "", protocol: "http:" },
    document: {
      readyState: "complete",
      createElement: element,
      addEventListener: nothing,
      getElementsByTagName: () => [element()],
    },
  });
  Object.assign(window, { window, self: window, top: window, parent: window });
  for (const path of [...OFFICE_SCRIPTS.map((name) => join(OFFICE, name)), join(DIST, "functions.js")])
    runInContext(readFileSync(path, "utf8"), window);
  return Object.assign(window, { setTimeout });
}

export const EMPTY = { sheets: [{ name: "Sheet1", cells: {} }], names: [] };

let univer;
afterEach(() => univer?.dispose());

/** Opens a workbook in Univer, behind office.js and the built functions, and makes `Excel` a global. */
export async function openExcel(book = EMPTY, options = {}) {
  univer?.dispose();
  univer = new Univer({ locale: LocaleType.EN_US, locales: { [LocaleType.EN_US]: {} } });
  univer.registerPlugins(
    [
      UniverFormulaEnginePlugin,
      UniverSheetsPlugin,
      UniverSheetsFormulaPlugin,
      UniverDataValidationPlugin,
      UniverSheetsDataValidationPlugin,
      UniverSheetsConditionalFormattingPlugin,
    ].map((plugin) => [plugin]),
  );
  const grid = new Grid(univer);
  const window = officeWindow();
  const batches = [];
  attachHost(window, grid, { ...options, onBatch: (batch) => (batches.push(batch), options.onBatch?.(batch)) });
  for (const scope of [globalThis, shared.global]) Object.assign(scope, { Excel: window.Excel, Office: window.Office });

  grid.load(book);
  registerFunctions(window, grid, options.functions ?? METADATA);
  grid.injector.get(LifecycleService).stage = LifecycleStages.Steady;
  // The first calculation is asked for a moment later.
  await new Promise((resolve) => setTimeout(resolve, 20));
  await grid.settled();
  // The news of it is sent a moment later again, and is no part of any test.
  await new Promise((resolve) => setTimeout(resolve));
  // A page has one workbook. The last test's Tables would cost this one a trip.
  forgetTables();
  if (options.profile?.isManual) grid.calculateManually();

  const now = async () => (await grid.settled(), grid.toBook());
  return {
    grid,
    batches,
    ...window.previewHost,
    now,
    value: async (name, sheet) => valuesOf(await now(), sheet)(name),
    /** Puts a cell where a name or a reference points, as the user would. */
    type(where, cell, sheet = "") {
      const target = new Names({ sheets: grid.sheets.map(({ name }) => ({ name })), names: grid.names }).target(
        where,
        sheet,
      );
      grid
        .sheetNamed(target.sheet.name)
        .write([areaOf(target.address)], () => (typeof cell === "object" ? cell : { value: cell }));
    },
    /** Types a record's inputs on a row of a list, one by one, and gives their places. */
    typeRow(table, row, record) {
      const typed = cellsWritten({ edits: [table.edit(row, record)] }).filter(({ cell }) => cell.value !== undefined);
      for (const { sheet, address, cell } of typed) grid.sheetNamed(sheet).write([areaOf(address)], () => cell);
      return typed;
    },
    sort(name, heading, direction = 1) {
      const table = grid.tables.named(name);
      sortTable(grid.sheetNamed(table.sheet), table, table.body.left + table.headings.indexOf(heading), direction);
    },
    /** An action's round trips, but for those that only read a page of cells. */
    async syncsIn(action) {
      const [traffic, before] = [window.previewHost.count(), batches.length];
      await action();
      const isPage = ({ Actions }) =>
        Actions.every(({ ActionType, Name }) => ActionType <= 2 || Name.startsWith("_")) &&
        /valueTypes/.test(JSON.stringify(Actions)) &&
        !/items/.test(JSON.stringify(Actions));
      return traffic.trips - batches.slice(before).filter(isPage).length;
    },
  };
}
