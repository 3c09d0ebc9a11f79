/** Excel.Range and Excel.RangeAreas, as far as the add-in uses them. */
import { capitalised } from "../../../src/lib/text/words";
import type { Direction } from "../../../src/workbook/edits/lines";
import { covers } from "../../../src/workbook/edits/parts";
import { NAMESPACE } from "../../../src/workbook/formula/syntax";
import {
  addressOf,
  areaOf,
  boundsOf,
  contains,
  isRange,
  LAST_ROW,
  overlap,
  qualified,
  rangeOf,
  sizeOf,
  type Area,
} from "../../../src/workbook/model/address";
import {
  EDGES,
  isEmpty,
  isError,
  type Cell,
  type DataBar,
  type Edge,
  type Highlight,
  type Style,
  type Validation,
} from "../../../src/workbook/model/book";
import { longSpelling, shortSpelling } from "../../../src/workbook/model/tables";
import { PIXELS_A_CHARACTER, PIXELS_A_POINT } from "../grid/cells";
import type { Grid } from "../grid/grid";
import type { GridSheet } from "../grid/sheet";
import { isDesktop, playing, spelt } from "./profiles";
import { checkInFocus, entered, invalid, refuse, shaped, unsupported } from "./strictness";

const LARGEST_READ = 5_000_000;

const denied = () => refuse("AccessDenied", "You cannot perform the requested operation: the sheet is protected.");

export function checkUnprotected(sheet: GridSheet): void {
  if (sheet.extras.protected) denied();
}

/** An object whose properties can be set, and not read unless they are among `getters`. */
export function setters<T extends object>(
  table: Record<string, (value: never) => void>,
  others?: T,
  getters: Record<string, () => unknown> = {},
): T {
  const properties = Object.entries(table).map(([name, set]) => [
    name,
    { set, get: getters[name] ?? (() => unsupported(`reading ${name}`)) },
  ]);
  return Object.defineProperties(others ?? ({} as T), Object.fromEntries(properties));
}

const OPPOSITE = { top: "bottom", bottom: "top", left: "right", right: "left" } as const;
const BETWEEN = { InsideHorizontal: "bottom", InsideVertical: "right" } as const;

function drawBorder(sheet: GridSheet, area: Area, index: string, colour: string): void {
  const draw = (part: Area, edge: Edge) => sheet.restyle([part], () => ({ border: { edges: [edge], colour } }));
  const outer = EDGES.find((edge) => index === `Edge${capitalised(edge)}`);
  if (outer) return draw({ ...area, [OPPOSITE[outer]]: area[outer] }, outer);
  const far = BETWEEN[index as keyof typeof BETWEEN] ?? unsupported(index);
  // Two cells share the line between them. Each is given it on whichever sides the whole has one.
  const drawn = (row: number, column: number) => sheet.styleAt(row, column)?.border?.edges ?? [];
  if (drawn(area.bottom, area.right).includes(far)) draw(area, far);
  if (drawn(area.top, area.left).includes(OPPOSITE[far])) draw(area, OPPOSITE[far]);
}

function formatOf(sheet: GridSheet, areas: Area[]) {
  const [{ top, left } = areaOf("A1")] = areas;
  const apply = (style: Style) => (checkUnprotected(sheet), sheet.restyle(areas, () => style));
  const lower = <const T extends string>(word: string, allowed: readonly T[]) =>
    allowed.find((each) => each === word.toLowerCase()) ?? unsupported(word);
  const border = (index: string) => {
    const draw = (colour: string) => areas.forEach((area) => drawBorder(sheet, area, index, colour));
    return setters({
      style: (line: string) => (line === "Continuous" ? draw("#000000") : unsupported(line)),
      color: draw,
    });
  };
  return setters(
    {
      horizontalAlignment: (side: string) => apply({ align: lower(side, ["left", "center", "right"] as const) }),
      verticalAlignment: (side: string) => apply({ valign: lower(side, ["top", "center"]) }),
      wrapText: (wrap: boolean) => apply({ wrap }),
      indentLevel: (level: number) => apply({ indent: level > 0 }),
      columnWidth: (points: number) =>
        areas.forEach((area) =>
          sheet.setWidth({ ...area, top: 0, bottom: 0 }, (points * PIXELS_A_POINT) / PIXELS_A_CHARACTER),
        ),
      rowHeight: (points: number) =>
        points > 409
          ? invalid("A row is at most 409 points high.")
          : areas.forEach((area) => sheet.setHeight({ ...area, left: 0, right: 0 }, points)),
    },
    {
      font: setters({
        name: (font: string) => apply({ font }),
        size: (size: number) => apply({ size }),
        bold: (bold: boolean) => apply({ bold }),
        italic: (italic: boolean) => apply({ italic }),
        color: (colour: string) => apply({ colour }),
      }),
      fill: setters({ color: (fill: string) => apply({ fill }) }),
      protection: setters({ locked: (locked: boolean) => apply({ unlocked: !locked }) }),
      borders: { getItem: border },
    },
    {
      wrapText: () => !!sheet.styleAt(top, left)?.wrap,
      columnWidth: () => (sheet.widthOf(left) * PIXELS_A_CHARACTER) / PIXELS_A_POINT,
    },
  );
}

export function rangeAreas(sheet: GridSheet, addresses: string) {
  if (addresses.length > 8192) invalid("The address is too long.");
  const ranges = addresses.split(playing.profile.listSeparator);
  if (!ranges.every(isRange)) invalid(`"${addresses}" is not a list of addresses.`);
  return { format: formatOf(sheet, ranges.map(areaOf)) };
}

/** Office.js sets a rule a property at a time. Univer takes it whole, so it goes in when the last has come. */
function whenComplete<T extends object>(keys: (keyof T)[], add: (whole: T) => void) {
  const parts: Partial<T> = {};
  return (part: Partial<T>) => {
    Object.assign(parts, part);
    if (keys.every((key) => key in parts)) add(parts as T);
  };
}

function dataValidation(sheet: GridSheet, range: string) {
  type Between = { formula1: number; formula2: number };
  const give = whenComplete<Validation>(
    ["range", "message"],
    (validation) => (checkUnprotected(sheet), sheet.rules.validate(validation)),
  );
  const clear = () => (checkUnprotected(sheet), sheet.rules.unvalidate(areaOf(range)));
  return setters(
    {
      rule({ list, wholeNumber, decimal }: { list?: { source: string }; wholeNumber?: Between; decimal?: Between }) {
        if (list)
          return list.source.length > 255
            ? invalid("A list is at most 255 characters.")
            : give({ range, list: list.source.split(",") });
        const { formula1: min, formula2: max } = wholeNumber ?? decimal ?? unsupported("this kind of validation");
        give({ range, whole: !!wholeNumber, min, max });
      },
      errorAlert: ({ message }: { message: string }) =>
        message.length > 255 ? invalid("A message is at most 255 characters.") : give({ message }),
    },
    {
      clear,
      get type() {
        const isValidated = sheet.rules.validations().some((rule) => overlap(areaOf(rule.range), areaOf(range)));
        return isValidated ? "Inconsistent" : "None";
      },
    },
  );
}

function dataBar(sheet: GridSheet, range: string) {
  type Bound = { type: string; formula: string };
  const give = whenComplete<DataBar>(["most", "colour"], (bar) => sheet.rules.bar({ ...bar, range }));
  const positiveFormat = setters({
    gradientFill: (isGraded: boolean) => isGraded && unsupported("a graded bar"),
    fillColor: (colour: string) => give({ colour }),
  });
  return setters(
    {
      lowerBoundRule: ({ type, formula }: Bound) => (type === "Number" && formula === "0") || unsupported("this bound"),
      upperBoundRule: ({ type, formula }: Bound) =>
        type === "Formula" ? give({ most: formula.replace(/^=/, "") }) : unsupported("this bound"),
    },
    { positiveFormat },
  );
}

function conditionalFormat(sheet: GridSheet, range: string, type: string) {
  checkUnprotected(sheet);
  if (type === "DataBar") return { dataBar: dataBar(sheet, range) };
  if (type !== "Custom") unsupported(`${type} conditional formats`);
  const give = whenComplete<Highlight>(["formula", "colour", "fill"], (highlight) =>
    sheet.rules.highlight({ ...highlight, range }),
  );
  const format = setters(
    { numberFormat: (format: string) => give({ format }) },
    {
      font: setters({ color: (colour: string) => give({ colour }) }),
      fill: setters({ color: (fill: string) => give({ fill }) }),
    },
  );
  return {
    custom: { format, rule: setters({ formula: (formula: string) => give({ formula: formula.replace(/^=/, "") }) }) },
  };
}

const shownValue = ({ value = "" }: Cell) => (isError(value) ? spelt(value.error) : value);

function valueType({ value }: Cell): string {
  if (value === undefined) return "Empty";
  return isError(value)
    ? "Error"
    : { string: "String", number: "Double", boolean: "Boolean" }[typeof value as "string"];
}

export function usedRange(grid: Grid, sheet: GridSheet, valuesOnly: boolean, within?: Area): object | null {
  const used = { top: Infinity, left: Infinity, bottom: -1, right: -1 };
  sheet.forEachCell(
    (cell, row, column) => {
      if (within && !contains(within, row, column)) return;
      if (isEmpty(cell) && (valuesOnly || !sheet.styleAt(row, column))) return;
      used.top = Math.min(used.top, row);
      used.left = Math.min(used.left, column);
      used.bottom = Math.max(used.bottom, row);
      used.right = Math.max(used.right, column);
    },
    within?.top,
    within?.bottom,
  );
  return used.bottom < 0 ? null : range(grid, sheet, used);
}

/** Whole rows or columns, which can only be inserted and deleted. */
function line(grid: Grid, sheet: GridSheet, direction: Direction, index: number, count: number) {
  const shifting = (step: 1 | -1, way: string) => (shift: string) => {
    if (shift !== way) invalid(`It must shift ${way}.`);
    checkUnprotected(sheet);
    // Univer goes to the new row, and Excel does not.
    const [active, { area }] = [grid.activeSheet, grid.selection];
    sheet.shift(direction, index, step * count);
    grid.select(active, area);
  };
  return {
    insert: (shift: string) => (shifting(1, direction === "row" ? "Down" : "Right")(shift), {}),
    delete: shifting(-1, direction === "row" ? "Up" : "Left"),
  };
}

/**
 * Inserts or deletes cells, in just a Table's columns. Whole rows are moved, which comes to the same for the add-in,
 * since it always moves them back.
 */
export function shiftCells(grid: Grid, sheet: GridSheet, { top, left, bottom, right }: Area, step: 1 | -1): void {
  const areas = grid.tables.on(sheet).map(({ area }) => area);
  if (!areas.some((area) => area.left === left && area.right === right)) unsupported("shifting these cells");
  const moving = { top, left, right, bottom: LAST_ROW };
  if ([...areas, ...sheet.merges].some((area) => overlap(area, moving) && (area.left < left || area.right > right)))
    refuse("InsertDeleteConflict", "This would shift part of a table, or of a merged cell.");
  const rows = line(grid, sheet, "row", top, bottom - top + 1);
  if (step > 0) rows.insert("Down");
  else rows.delete("Up");
}

/** Excel refuses a formula that refers to a Table or a column that is not there. */
function checkStructured(grid: Grid, sheet: GridSheet, formula: string, row: number, column: number): void {
  const errors = (text: string) => text.split("#REF!").length;
  if (formula.includes("[") && errors(grid.tables.translate(formula, sheet.id, row, column)) > errors(formula))
    invalid(`This formula refers to a table or a column that is not there: ${formula.slice(0, 80)}`);
}

export function range(grid: Grid, sheet: GridSheet, area: Area) {
  const [rowCount, columnCount] = [area.bottom - area.top + 1, area.right - area.left + 1];
  const read = <T>(show: (cell: Cell, row: number, column: number) => T) => {
    if (sizeOf(area) > LARGEST_READ) refuse("ResponsePayloadSizeLimitExceeded", "The response is too large.");
    return sheet.cellsIn(area).map((row, r) => row.map((cell, c) => show(cell, area.top + r, area.left + c)));
  };
  const filtered = playing.filtered.get(sheet.id);
  const hiddenRows = () => [...(filtered ?? [])].filter((row) => row >= area.top && row <= area.bottom);
  const write = (given: unknown) => {
    const entryAt = shaped(given, rowCount, columnCount);
    // As reported of the desktop, a block skips the rows that a filter hides, and what follows them slips.
    const skipped = isDesktop() && rowCount > 1 ? hiddenRows() : [];
    const [written, lastFormulas] = [new Set<string>(), new Map<number, { address: string; formula: string }>()];
    sheet.write([area], (row, column) => {
      if (skipped.includes(row)) return undefined;
      const style = sheet.styleAt(row, column);
      const from = row - area.top - skipped.filter((each) => each < row).length;
      const cell = entered(entryAt(from, column - area.left), style?.format === "@");
      if (cell?.formula && playing.profile.dropsCalls)
        cell.formula = cell.formula.replaceAll(`${NAMESPACE}.`, `UNKNOWN.${NAMESPACE}.`);
      const table = cell?.formula && grid.tables.at(sheet, row, column);
      if (table) cell.formula = shortSpelling(table.name)(cell.formula!);
      checkStructured(grid, sheet, cell?.formula ?? "", row, column);
      if (cell?.formula) lastFormulas.set(column, { address: addressOf(row, column), formula: cell.formula });
      if (cell) written.add(addressOf(row, column));
      return cell && sheet.extras.protected && !style?.unlocked ? denied() : cell;
    });
    for (const last of lastFormulas.values()) grid.tables.autoFill(sheet, last, written);
  };
  const numberFormat = (given: unknown) => {
    checkUnprotected(sheet);
    // As in Microsoft's tutorial, an array of one format fills the range.
    const isOne = Array.isArray(given) && given.flat().length === 1;
    const formatAt = shaped(isOne ? given.flat()[0] : given, rowCount, columnCount);
    sheet.restyle([area], (row, column) => {
      const format = formatAt(row - area.top, column - area.left);
      return typeof format === "string" ? { format } : undefined;
    });
  };

  return setters(
    {},
    {
      address: qualified(sheet.name, rangeOf(area)),
      first: () => sheet.cellAt(area.top, area.left),
      rowIndex: area.top,
      columnIndex: area.left,
      rowCount,
      columnCount,
      get values() {
        return read(shownValue);
      },
      set values(given: unknown) {
        write(given);
      },
      // As in Excel, text that was kept from being a formula reads back with nothing to show it.
      get formulas() {
        return read((cell, row, column) => {
          if (cell.formula === undefined) return shownValue(cell);
          const table = playing.profile.spellsRowsOut && grid.tables.at(sheet, row, column);
          return `=${table ? longSpelling(table.name)(cell.formula) : cell.formula}`;
        });
      },
      set formulas(given: unknown) {
        write(given);
      },
      get numberFormat() {
        return read((_, row, column) => sheet.styleAt(row, column)?.format ?? "General");
      },
      set numberFormat(given: unknown) {
        numberFormat(given);
      },
      get left() {
        return sheet.pointsTo("left", area.left);
      },
      get top() {
        return sheet.pointsTo("top", area.top);
      },
      get valueTypes() {
        return read(valueType);
      },
      get rowHidden() {
        return hiddenRows().length > 0 && (hiddenRows().length === rowCount || null);
      },
      set rowHidden(isHidden: boolean | null) {
        if (isHidden) unsupported("hiding rows");
        for (const row of hiddenRows()) filtered!.delete(row);
      },
      get hasSpill() {
        const near = sheet.spilled.filter((spill) => overlap(spill, area));
        return near.length > 0 && (near.some((spill) => covers(spill, area)) || null);
      },
      format: formatOf(sheet, [area]),
      dataValidation: dataValidation(sheet, rangeOf(area)),
      conditionalFormats: {
        add: (type: string) => conditionalFormat(sheet, rangeOf(area), type),
        clearAll: () => (checkUnprotected(sheet), sheet.rules.unhighlight(area)),
      },
      getUsedRangeOrNullObject: (valuesOnly: boolean) => usedRange(grid, sheet, valuesOnly, area),
      // Office.js writes a large array a few rows at a time, with these three.
      _ValidateArraySize: (rows: number, columns: number) =>
        void (rows === rowCount && columns === columnCount ? null : shaped([], rowCount, columnCount)),
      getRow: (row: number): object => range(grid, sheet, { ...area, top: area.top + row, bottom: area.top + row }),
      insert: (shift: string) => (shift === "Down" ? (shiftCells(grid, sheet, area, 1), {}) : unsupported(shift)),
      delete: (shift: string) => (shift === "Up" ? shiftCells(grid, sheet, area, -1) : unsupported(shift)),
      getEntireRow: () => line(grid, sheet, "row", area.top, rowCount),
      getEntireColumn: () => line(grid, sheet, "column", area.left, columnCount),
      getBoundingRect: (other: { address: string }): object =>
        range(grid, sheet, boundsOf([rangeOf(area), other.address.split("!").at(-1)!])),
      getMergedAreasOrNullObject() {
        // As users report of Excel, only merges that begin inside the range.
        const merges = sheet.merges.filter(({ top, left }) => contains(area, top, left));
        const items = merges.map((merge) => ({ address: qualified(sheet.name, rangeOf(merge)) }));
        return items.length > 0 ? { areas: { items } } : null;
      },
      clear: (what: string) =>
        what === "Formats" ? (checkUnprotected(sheet), sheet.unstyle(area)) : unsupported(`clearing ${what}`),
      merge: () => (checkUnprotected(sheet), sheet.merge(area)),
      select: () => (checkInFocus(), grid.select(sheet, area)),
    },
  );
}
