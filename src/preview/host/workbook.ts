/** Excel.Workbook and its sheets and names, as far as the add-in uses them. */
import { areaOf } from "../../spreadsheet/address";
import { type DefinedName, type Print } from "../../spreadsheet/book";
import type { GridEvent } from "../grid/events";
import type { Grid } from "../grid/grid";
import type { GridSheet } from "../grid/sheet";
import { checkUnprotected, range, rangeAreas, setters, usedRange } from "./range";
import { checkDefinedName, checkSheetName, duplicate, invalid, missing, refuse, unsupported } from "./strictness";

/** Office.js's name for each event's registration, and the number its messages carry. */
export const EVENT_TYPES: Record<GridEvent["kind"], { name: string; type: number }> = {
  changed: { name: "DataChanged", type: 10 },
  activated: { name: "Activated", type: 11 },
  added: { name: "Added", type: 13 },
  selected: { name: "SelectionChanged", type: 14 },
  deleted: { name: "Deleted", type: 15 },
  calculated: { name: "Calculated", type: 16 },
  sorted: { name: "RowSorted", type: 19 },
};

function names(grid: Grid, scope?: string) {
  const item = (defined: DefinedName) => ({
    identity: { Name: defined.name },
    name: defined.name,
    get formula() {
      return `=${defined.refersTo}`;
    },
    set formula(formula: string) {
      grid.setName({ ...defined, refersTo: formula.replace(/^=/, "") });
    },
    delete: () => grid.removeName(defined),
  });
  const find = (name: string) => grid.definedName(name, scope);
  return {
    get items() {
      return grid.names.filter((each) => each.scope === scope).map(item);
    },
    getItem: (name: string) => item(find(name) ?? missing(name)),
    getItemOrNullObject: (name: string) => (find(name) ? item(find(name)!) : null),
    add(name: string, reference: unknown) {
      checkDefinedName(name);
      if (find(name)) duplicate(name);
      if (typeof reference !== "string" || !reference.startsWith("="))
        return unsupported("a name that is not given as a formula");
      const defined = { name, refersTo: reference.slice(1), scope };
      grid.setName(defined);
      return item(defined);
    },
  };
}

function parsed(address: string) {
  return /^\$?[A-Z]{0,3}\$?\d*(:\$?[A-Z]{0,3}\$?\d*)?$/i.test(address) && address
    ? areaOf(address)
    : invalid(`"${address}" is not an address.`);
}

function worksheet(grid: Grid, sheet: GridSheet) {
  const print = (change: Partial<Print>) =>
    (sheet.extras = { print: { area: "A1", landscape: false, breaks: [], ...sheet.extras.print, ...change } });
  // The preview does not print. It keeps what a download needs, and always writes one page wide with our margins.
  const unprinted = Object.fromEntries(
    ["zoom", "centerHorizontally", "leftMargin", "rightMargin", "topMargin", "bottomMargin"].map((name) => [
      name,
      () => undefined,
    ]),
  );
  return setters(
    // Office.js sends showGridlines under this older name.
    { gridlines: (show: boolean) => sheet.showGridlines(show) },
    {
      identity: { Id: sheet.id },
      id: sheet.id,
      get name() {
        return sheet.name;
      },
      set name(name: string) {
        checkSheetName(name);
        if (![undefined, sheet.id].includes(grid.sheetNamed(name)?.id)) duplicate(name);
        sheet.rename(name);
      },
      get names() {
        return names(grid, sheet.name);
      },
      protection: {
        get protected() {
          return sheet.extras.protected ?? false;
        },
        protect: () =>
          sheet.extras.protected
            ? refuse("InvalidOperation", "The sheet is already protected.")
            : void (sheet.extras = { protected: true }),
        unprotect: () => void (sheet.extras = { protected: false }),
      },
      freezePanes: {
        freezeRows: (rows: number) => sheet.freeze(rows),
        freezeAt: (range: string) => sheet.freeze(parsed(range).bottom + 1, parsed(range).right + 1),
      },
      // The preview draws no filter buttons, and keeps the range for a download.
      autoFilter: {
        apply: (filter: string) => void (checkUnprotected(sheet), (sheet.extras = { filter })),
        remove: () => void (checkUnprotected(sheet), (sheet.extras = { filter: undefined })),
      },
      pageLayout: setters(
        { ...unprinted, orientation: (way: string) => print({ landscape: way === "Landscape" }) },
        { setPrintArea: (area: string) => void print({ area }) },
      ),
      horizontalPageBreaks: {
        add: (address: string) => (
          print({ breaks: [...(sheet.extras.print?.breaks ?? []), parsed(address).top + 1] }),
          {}
        ),
      },
      getRange: (address: string) => range(grid, sheet, parsed(address)),
      getRanges: (addresses: string) => rangeAreas(sheet, addresses),
      getUsedRangeOrNullObject: (valuesOnly: boolean) => usedRange(grid, sheet, valuesOnly),
      activate: () => grid.activate(sheet),
      delete: () =>
        grid.sheets.length > 1
          ? grid.removeSheet(sheet)
          : refuse("InvalidOperation", "A workbook must keep one sheet."),
    },
  );
}

export function workbook(grid: Grid) {
  const find = (key: string) => grid.sheetNamed(key) ?? grid.sheets.find(({ id }) => id === key);
  // Every event is sent, and office.js drops those that have no handler.
  const registrations = [...Object.values(EVENT_TYPES), { name: "ColumnSorted" }].flatMap(({ name }) => [
    `_Register${name}Event`,
    `_Unregister${name}Event`,
  ]);
  return {
    names: names(grid),
    worksheets: {
      ...Object.fromEntries(registrations.map((method) => [method, () => undefined])),
      get items() {
        return grid.sheets.map((sheet) => worksheet(grid, sheet));
      },
      getItem: (key: string) => worksheet(grid, find(key) ?? missing(key)),
      getItemOrNullObject: (key: string) => (find(key) ? worksheet(grid, find(key)!) : null),
      getActiveWorksheet: () => worksheet(grid, grid.activeSheet),
      add(name?: string | null) {
        if (typeof name === "string") checkSheetName(name);
        if (name && grid.sheetNamed(name)) duplicate(name);
        return worksheet(grid, grid.addSheet(name ?? undefined));
      },
    },
    getActiveCell: () => range(grid, grid.activeSheet, grid.selection.cell),
    getSelectedRange: () => range(grid, grid.activeSheet, grid.selection.area),
  };
}
