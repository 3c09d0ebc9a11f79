/** One of Univer's sheets, read and written in our terms. */
import {
  ICommandService,
  Direction as Towards,
  type ICellData,
  type Injector,
  type IObjectMatrixPrimitiveType,
  type IRange,
  type IStyleData,
  type Worksheet,
} from "@univerjs/core";
import { FormulaDataModel } from "@univerjs/engine-formula";
import * as sheets from "@univerjs/sheets";
import { sum, upTo } from "../../../src/lib/maths/numbers";
import type { Direction } from "../../../src/workbook/edits/lines";
import { addressOf, rangeOf, sizeOf, type Area } from "../../../src/workbook/model/address";
import { isEmpty, type Cell, type Sheet, type Style } from "../../../src/workbook/model/book";
import {
  fromUniverStyle,
  fromUniverValue,
  PIXELS_A_CHARACTER,
  PIXELS_A_POINT,
  toArea,
  toRange,
  toUniverContents,
  toUniverLook,
} from "./cells";
import { SheetRules } from "./rules";
import { isLeft, moved, recolour } from "./shifts";
import { frozen, SPARE } from "./snapshot";

/** What Excel keeps about a sheet and Univer has no place for. */
type Extras = Pick<Sheet, "protected" | "print" | "filter" | "charts" | "pictures">;

/** Thousands of cells share a few dozen styles, which Univer replaces and never alters. */
const STYLES = new WeakMap<IStyleData, Style>();
const ourStyle = (style: IStyleData) => STYLES.get(style) ?? STYLES.set(style, fromUniverStyle(style)).get(style);

export class GridSheet {
  constructor(
    private readonly injector: Injector,
    private readonly sheet: Worksheet,
  ) {}

  get rules(): SheetRules {
    return new SheetRules(this.injector, this.sheet, (command, parameters) => this.run(command, parameters));
  }

  get id(): string {
    return this.sheet.getSheetId();
  }

  get name(): string {
    return this.sheet.getName();
  }

  get extras(): Extras {
    return this.sheet.getCustomMetadata() ?? {};
  }

  set extras(extras: Extras) {
    this.sheet.setCustomMetadata({ ...this.extras, ...extras });
  }

  /** Runs one of Univer's commands or mutations on this sheet. */
  run({ id }: { id: string }, parameters: object = {}): void {
    this.injector
      .get(ICommandService)
      .syncExecuteCommand(id, { unitId: this.sheet.getUnitId(), subUnitId: this.id, ...parameters });
  }

  /** Values that formulas have spilled, and the ranges they cover. */
  private get spills() {
    const model = this.injector.get(FormulaDataModel);
    const unit = this.sheet.getUnitId();
    return {
      cells: model.getArrayFormulaCellData()[unit]?.[this.id],
      ranges: model.getArrayFormulaRange()[unit]?.[this.id],
    };
  }

  /** The cell's own style. What Univer shows has the colours of conditional formats mixed in. */
  styleAt(row: number, column: number): Style | undefined {
    const { s, custom } = this.sheet.getCellRaw(row, column) ?? {};
    const style = typeof s === "string" ? this.sheet.getStyleDataByHash(s) : s;
    const unlocked = custom?.unlocked;
    return style || unlocked ? { ...(style && ourStyle(style)), ...(unlocked && { unlocked }) } : undefined;
  }

  cellAt(row: number, column: number, { cells, ranges } = this.spills): Cell {
    const data = this.sheet.getCellRaw(row, column) ?? {};
    const formula =
      data.f ??
      (data.si &&
        this.injector.get(FormulaDataModel).getFormulaStringByCell(row, column, this.id, this.sheet.getUnitId()));
    const spill = ranges?.[row]?.[column];
    return {
      value: fromUniverValue(data) ?? fromUniverValue(cells?.[row]?.[column] ?? {}),
      ...(formula && { formula: formula.slice(1) }),
      ...(formula && spill && { spill: rangeOf(toArea(spill)) }),
    };
  }

  /** The area's cells, row by row. */
  cellsIn({ top, left, bottom, right }: Area): Cell[][] {
    const [{ spills }, columns] = [this, upTo(right - left + 1)];
    return upTo(bottom - top + 1).map((row) => columns.map((column) => this.cellAt(top + row, left + column, spills)));
  }

  /** Visits every cell that Univer has anything for, in these rows. */
  forEachCell(visit: (cell: Cell, row: number, column: number) => void, top = 0, bottom = Infinity): void {
    const { spills } = this;
    for (const matrix of [this.sheet.getCellMatrix().getMatrix(), spills.cells ?? {}])
      for (const [row, columns] of Object.entries(matrix).filter(([row]) => +row >= top && +row <= bottom))
        for (const column of Object.keys(columns ?? {})) visit(this.cellAt(+row, +column, spills), +row, +column);
  }

  /** Row by row. Each formula has its `=`. */
  forEachFormula(visit: (formula: string, row: number, column: number) => void): void {
    this.sheet.getCellMatrix().forValue((row, column, cell) => {
      const formula = cell?.f || (cell?.si && `=${this.cellAt(row, column).formula ?? ""}`);
      if (formula && formula.length > 1) visit(formula, row, column);
    });
  }

  /** All the rows and columns that it has so far. */
  get area(): Area {
    return { top: 0, left: 0, bottom: this.sheet.getRowCount() - 1, right: this.sheet.getColumnCount() - 1 };
  }

  /** The ranges that formulas spill over. */
  get spilled(): Area[] {
    const ranges = Object.values(this.spills.ranges ?? {}).flatMap((row) => Object.values(row ?? {}));
    return (ranges as IRange[]).map(toArea).filter((area) => sizeOf(area) > 1);
  }

  /** Every cell with contents or a style. */
  cells(): Record<string, Cell> {
    const cells: Record<string, Cell> = {};
    this.forEachCell((cell, row, column) => {
      cell.style = this.styleAt(row, column);
      if (cell.style || !isEmpty(cell)) cells[addressOf(row, column)] = cell;
    });
    return cells;
  }

  private update(areas: Area[], dataFor: (row: number, column: number) => ICellData | undefined): void {
    const cellValue: IObjectMatrixPrimitiveType<ICellData> = {};
    for (const { top, left, bottom, right } of areas) {
      if (bottom >= this.sheet.getRowCount())
        this.run(sheets.SetWorksheetRowCountMutation, { rowCount: bottom + SPARE.rows });
      if (right >= this.sheet.getColumnCount())
        this.run(sheets.SetWorksheetColumnCountMutation, { columnCount: right + SPARE.columns });
      for (let row = top; row <= bottom; row++) {
        for (let column = left; column <= right; column++) {
          const data = dataFor(row, column);
          if (data) (cellValue[row] ??= {})[column] = data;
        }
      }
    }
    if (Object.keys(cellValue).length > 0) this.run(sheets.SetRangeValuesMutation, { cellValue });
  }

  /** Undefined leaves a cell alone. */
  write(areas: Area[], cellFor: (row: number, column: number) => Cell | undefined): void {
    this.update(areas, (row, column) => {
      const cell = cellFor(row, column);
      return cell && { ...toUniverContents(cell), ...(cell.style && toUniverLook(cell.style)) };
    });
  }

  restyle(areas: Area[], styleFor: (row: number, column: number) => Style | undefined): void {
    const texts: [row: number, column: number, held: ICellData][] = [];
    // Univer takes a write of anything but styles for new contents, and would drop every formula in it and its result.
    for (const setsLock of [false, true])
      this.update(areas, (row, column) => {
        const style = styleFor(row, column);
        if (!style || (style.unlocked !== undefined) !== setsLock) return undefined;
        const { f, v, t } = this.sheet.getCellRaw(row, column) ?? {};
        if (typeof v === "string" || typeof v === "number") texts.push([row, column, { v, t }]);
        return { ...toUniverLook(style), ...(f && setsLock && { f, v, t }) };
      });
    // It also guesses each cell's type afresh, and would make "09" a number, or a number in a Text cell text.
    for (const [row, column, held] of texts) Object.assign(this.sheet.getCellRaw(row, column) ?? {}, held);
  }

  unstyle(area: Area): void {
    this.update([area], () => ({ s: null, custom: null }));
  }

  get isHidden(): boolean {
    return !!this.sheet.isSheetHidden();
  }

  hide(): void {
    this.run(sheets.SetWorksheetHideMutation, { hidden: 1 });
  }

  /** Only the command updates references to it, which takes time that an empty sheet does not need. */
  rename(name: string): void {
    this.run(
      this.sheet.getCellMatrix().getLength() > 0 ? sheets.SetWorksheetNameCommand : sheets.SetWorksheetNameMutation,
      { name },
    );
  }

  get merges(): Area[] {
    return this.sheet.getMergeData().map(toArea);
  }

  merge(area: Area): void {
    if (!this.sheet.getMergedCell(area.top, area.left))
      this.run(sheets.AddWorksheetMergeMutation, { ranges: [toRange(area)] });
  }

  /** Inserts `step` rows or columns, or deletes them if it is negative. Univer would misplace highlights and merges. */
  shift(direction: Direction, index: number, step: number): void {
    const [near, far] = direction === "row" ? (["top", "bottom"] as const) : (["left", "right"] as const);
    const [insert, remove, towards] =
      direction === "row"
        ? [sheets.InsertRowByRangeCommand, sheets.RemoveRowByRangeCommand, index > 0 ? Towards.DOWN : Towards.UP]
        : [sheets.InsertColByRangeCommand, sheets.RemoveColByRangeCommand, index > 0 ? Towards.RIGHT : Towards.LEFT];
    const shift = { isRows: direction === "row", index, step };
    const colouring = this.rules.take();
    const { merges } = this;
    this.run(sheets.RemoveWorksheetMergeMutation, { ranges: merges.map(toRange) });
    this.run(step > 0 ? insert : remove, {
      range: toRange({ ...this.area, [near]: index, [far]: index + Math.abs(step) - 1 }),
      direction: towards,
    });

    const kept = merges.map((area) => moved(rangeOf(area), shift)).filter((area) => isLeft(area) && sizeOf(area) > 1);
    this.run(sheets.AddWorksheetMergeMutation, { ranges: kept.map(toRange) });
    recolour(this, colouring, shift);
  }

  /** In characters. */
  widthOf(column: number): number {
    return this.sheet.getColumnWidth(column) / PIXELS_A_CHARACTER;
  }

  /** From the sheet's edge to a column or a row. */
  pointsTo(side: "left" | "top", line: number): number {
    const sizes = upTo(line).map((at) =>
      side === "left" ? this.sheet.getColumnWidth(at) : this.sheet.getRowHeight(at),
    );
    return sum(sizes) / PIXELS_A_POINT;
  }

  setWidth(area: Area, characters: number): void {
    this.run(sheets.SetWorksheetColWidthMutation, {
      ranges: [toRange(area)],
      colWidth: characters * PIXELS_A_CHARACTER,
    });
  }

  setHeight(area: Area, points: number): void {
    this.run(sheets.SetWorksheetRowIsAutoHeightMutation, { ranges: [toRange(area)], autoHeightInfo: 0 });
    this.run(sheets.SetWorksheetRowHeightMutation, { ranges: [toRange(area)], rowHeight: points * PIXELS_A_POINT });
  }

  freeze(rows: number, columns = 0): void {
    this.run(sheets.SetFrozenMutation, frozen(rows, columns));
  }

  showGridlines(show: boolean): void {
    this.run(sheets.ToggleGridlinesMutation, { showGridlines: Number(show) });
  }

  toSheet(): Sheet {
    const { columnData, rowData, mergeData, freeze, showGridlines } = this.sheet.getConfig();
    const tidy = (measure: number) => Math.round(measure * 100) / 100;
    const heights = Object.entries(rowData).flatMap(([row, data]) =>
      data?.h ? [[+row + 1, tidy(data.h / PIXELS_A_POINT)]] : [],
    );
    const columns = Math.max(0, ...Object.keys(columnData).map((column) => +column + 1));
    return {
      name: this.name,
      ...(this.isHidden && { hidden: true }),
      cells: this.cells(),
      widths: upTo(columns).map((column) => tidy(this.widthOf(column))),
      heights: Object.fromEntries(heights),
      merges: mergeData.map((range) => rangeOf(toArea(range))),
      validations: this.rules.validations(),
      highlights: this.rules.highlights(),
      bars: this.rules.bars(),
      frozenRows: freeze.ySplit,
      frozenColumns: freeze.xSplit,
      gridlines: showGridlines !== 0,
      ...this.extras,
    };
  }
}
