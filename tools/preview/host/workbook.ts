/** Excel.Workbook and its sheets and names, as far as the add-in uses them. */
import { WHOLE_SHEET } from "../../../src/workbook/edits/parts";
import { absolute, addressOf, areaOf, qualified, rangeOf, spotIn } from "../../../src/workbook/model/address";
import { isError, type Cell, type DefinedName, type Print } from "../../../src/workbook/model/book";
import type { GridEvent } from "../grid/events";
import type { Grid } from "../grid/grid";
import type { GridSheet } from "../grid/sheet";
import { charts } from "./charts";
import { isDesktop, playing, spelt } from "./profiles";
import { range, rangeAreas, setters, usedRange } from "./range";
import { shapes } from "./shapes";
import {
  checkDefinedName,
  checkInFocus,
  checkSheetName,
  clearUndo,
  duplicate,
  invalid,
  missing,
  refuse,
} from "./strictness";
import { tables, tablesOn } from "./tables";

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

/** In the user's style of reference and language. */
function shownFormula(refersTo: string): string {
  const { r1c1 } = playing.profile;
  const shown = refersTo.replaceAll("#REF!", spelt("#REF!"));
  if (!r1c1) return shown;
  return shown.replace(/\$[A-Z]+\$\d+/g, (address) => {
    const { top, left } = areaOf(address);
    return `${r1c1[0]}${top + 1}${r1c1[1]}${left + 1}`;
  });
}

/** What a name's formula means, as the add-in gave it. In R1C1 style, A1 is not understood. */
function givenFormula(formula: string): string {
  const { r1c1 } = playing.profile;
  if (!r1c1) return formula.replace(/^=/, "");
  if (/\$[A-Z]+\$\d/.test(formula)) invalid(`"${formula}" is not in R1C1 style.`);
  return formula
    .replace(/^=/, "")
    .replace(new RegExp(`(?<=[!:])${r1c1[0]}(\\d+)${r1c1[1]}(\\d+)`, "g"), (_, row, column) =>
      absolute(addressOf(row - 1, column - 1)),
    );
}

function names(grid: Grid, scope?: string) {
  const item = (defined: DefinedName) => ({
    identity: { Name: defined.name },
    name: defined.name,
    scope: defined.scope ? "Worksheet" : "Workbook",
    get formula() {
      return `=${shownFormula(defined.refersTo)}`;
    },
    set formula(formula: string) {
      grid.setName({ ...defined, refersTo: givenFormula(formula) });
    },
    delete: () => grid.removeName(defined),
  });
  const find = (name: string) => grid.definedName(name, scope);
  return {
    get items() {
      // On the web, a sheet's names come with the workbook's.
      return grid.names
        .filter((each) => (each.scope === scope || (!each.scope && !isDesktop())) && !each.table)
        .map(item);
    },
    getItem: (name: string) => item(find(name) ?? missing(name)),
    getItemOrNullObject: (name: string) => (find(name) ? item(find(name)!) : null),
    add(name: string, reference: string | { address: string }) {
      checkDefinedName(name);
      if (find(name) ?? grid.tables.named(name)) duplicate(name);
      const cells = typeof reference === "string" ? undefined : spotIn(reference.address);
      const refersTo = cells ? qualified(cells.sheet, absolute(cells.address)) : givenFormula(String(reference));
      const defined = { name, refersTo, scope };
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
    ["zoom", "centerHorizontally", "leftMargin", "rightMargin", "topMargin", "bottomMargin", "footerMargin"].map(
      (name) => [name, () => undefined],
    ),
  );
  return setters(
    // Office.js sends showGridlines under this older name.
    {
      gridlines: (show: boolean) => sheet.showGridlines(show),
      visibility: () => (isDesktop() && clearUndo(), sheet.hide()),
      position: (position: number) => (isDesktop() && clearUndo(), grid.move(sheet, position)),
    },
    {
      identity: { Id: sheet.id },
      id: sheet.id,
      get name() {
        return sheet.name;
      },
      set name(name: string) {
        checkSheetName(name);
        if (![undefined, sheet.id].includes(grid.sheetNamed(name)?.id)) duplicate(name);
        if (isDesktop()) clearUndo();
        sheet.rename(name);
      },
      get names() {
        checkInFocus();
        return names(grid, sheet.name);
      },
      protection: {
        get protected() {
          return sheet.extras.protected ?? false;
        },
        get options() {
          return playing.allowed.get(sheet.id) ?? {};
        },
        protect(options: object) {
          if (sheet.extras.protected) refuse("InvalidOperation", "The sheet is already protected.");
          clearUndo();
          playing.allowed.set(sheet.id, options);
          sheet.extras = { protected: true };
        },
        unprotect() {
          if ("password" in (playing.allowed.get(sheet.id) ?? {})) invalid("The argument is invalid or missing.");
          clearUndo();
          playing.allowed.delete(sheet.id);
          sheet.extras = { protected: false };
        },
      },
      freezePanes: {
        freezeRows: (rows: number) => (checkInFocus("GeneralException"), sheet.freeze(rows)),
        freezeColumns: (columns: number) => sheet.freeze(0, columns),
        freezeAt: (range: string) => sheet.freeze(parsed(range).bottom + 1, parsed(range).right + 1),
      },
      tables: tablesOn(grid, sheet),
      shapes: shapes(sheet),
      pageLayout: setters(
        { ...unprinted, orientation: (way: string) => print({ landscape: way === "Landscape" }) },
        {
          setPrintArea: (area: string) => void print({ area: rangeOf(parsed(area)) }),
          setPrintTitleRows: (rows: string) => void print({ headings: parsed(rows).top + 1 }),
          headersFooters: { defaultForAllPages: setters({ centerFooter: () => undefined }) },
        },
      ),
      horizontalPageBreaks: {
        add: (address: string) => (
          print({ breaks: [...(sheet.extras.print?.breaks ?? []), parsed(address).top + 1] }),
          {}
        ),
      },
      charts: charts(sheet),
      getRange: (address?: string | null) => range(grid, sheet, address == null ? WHOLE_SHEET : parsed(address)),
      getRanges: (addresses: string) => rangeAreas(sheet, addresses),
      getUsedRangeOrNullObject: (valuesOnly: boolean) => usedRange(grid, sheet, valuesOnly),
      activate: () => (checkInFocus(), (playing.isChartInView = false), grid.activate(sheet)),
      delete: () =>
        grid.sheets.length > 1
          ? (clearUndo(), grid.removeSheet(sheet))
          : refuse("InvalidOperation", "A workbook must keep one sheet."),
    },
    { visibility: () => (sheet.isHidden ? "Hidden" : "Visible") },
  );
}

const ERROR_TYPES = ["#NULL!", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#N/A", "", "#SPILL!"];

function application(grid: Grid) {
  const { isManual, decimalMark, locale } = playing.profile;
  return {
    calculationMode: isManual ? "Manual" : "Automatic",
    decimalSeparator: decimalMark,
    cultureInfo: { name: locale },
    calculate: () => grid.calculate(),
    createWorkbook: (base64: string) => ({ open: () => void playing.opened.push(base64) }),
  };
}

export function workbook(grid: Grid) {
  const inView = () => (playing.isChartInView ? missing("a worksheet in view") : grid.activeSheet);
  const find = (key: string) => grid.sheetNamed(key) ?? grid.sheets.find(({ id }) => id === key);
  // Every event is sent, and office.js drops those that have no handler.
  const registrations = [...Object.values(EVENT_TYPES), { name: "ColumnSorted" }].flatMap(({ name }) => [
    `_Register${name}Event`,
    `_Unregister${name}Event`,
  ]);
  return {
    names: names(grid),
    tables: tables(grid),
    application: application(grid),
    functions: {
      error_Type(cell: { first(): Cell }) {
        const { value } = cell.first();
        return { value: (isError(value) && ERROR_TYPES.indexOf(value.error) + 1) || null };
      },
    },
    worksheets: {
      ...Object.fromEntries(registrations.map((method) => [method, () => undefined])),
      get items() {
        return grid.sheets.map((sheet) => worksheet(grid, sheet));
      },
      getItem: (key: string) => worksheet(grid, find(key) ?? missing(key)),
      getItemOrNullObject: (key: string) => (find(key) ? worksheet(grid, find(key)!) : null),
      getFirst: () => worksheet(grid, grid.sheets[0]!),
      getActiveWorksheet: () => worksheet(grid, inView()),
      add(name?: string | null) {
        if (typeof name === "string") checkSheetName(name);
        if (name && grid.sheetNamed(name)) duplicate(name);
        return worksheet(grid, grid.addSheet(name ?? undefined));
      },
    },
    getActiveCell: () => (checkInFocus(), range(grid, inView(), grid.selection.cell)),
    getSelectedRange: () => range(grid, inView(), grid.selection.area),
  };
}
