/** One of Univer's sheets, read and written in our terms. */
import {
  DataValidationErrorStyle,
  DataValidationOperator,
  DataValidationRenderMode,
  DataValidationType,
  generateRandomId,
  ICommandService,
  type ICellData,
  type Injector,
  type IObjectMatrixPrimitiveType,
  type IRange,
  type Worksheet,
} from "@univerjs/core";
import { AddDataValidationMutation, DataValidationModel } from "@univerjs/data-validation";
import { FormulaDataModel } from "@univerjs/engine-formula";
import * as sheets from "@univerjs/sheets";
import {
  AddConditionalRuleMutation,
  CFRuleType,
  CFSubRuleType,
  ConditionalFormattingRuleModel,
} from "@univerjs/sheets-conditional-formatting";
import { upTo } from "../../rules/numbers";
import { addressOf, areaOf, gridOf, rangeOf, type Area } from "../../workbook/address";
import { isEmpty, type Cell, type Highlight, type Sheet, type Style, type Validation } from "../../workbook/book";
import {
  fromUniverStyle,
  fromUniverValue,
  PIXELS_A_CHARACTER,
  PIXELS_A_POINT,
  toArea,
  toRange,
  toUniverContents,
  toUniverLook,
  toUniverStyle,
} from "./cells";

/** What Excel keeps about a sheet and Univer has no place for. */
type Extras = Pick<Sheet, "protected" | "print">;

export class GridSheet {
  constructor(
    private readonly injector: Injector,
    private readonly sheet: Worksheet,
  ) {}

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

  styleAt(row: number, column: number): Style | undefined {
    const style = this.sheet.getCellStyle(row, column);
    const unlocked = this.sheet.getCellRaw(row, column)?.custom?.unlocked;
    return style || unlocked ? { ...fromUniverStyle(style ?? {}), ...(unlocked && { unlocked }) } : undefined;
  }

  cellAt(row: number, column: number): Cell {
    const data = this.sheet.getCellRaw(row, column) ?? {};
    const { cells, ranges } = this.spills;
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

  /** Every cell with contents or a style. */
  cells(): Record<string, Cell> {
    const cells: Record<string, Cell> = {};
    for (const matrix of [this.sheet.getCellMatrix().getMatrix(), this.spills.cells ?? {}]) {
      for (const [row, columns] of Object.entries(matrix)) {
        for (const column of Object.keys(columns ?? {})) {
          const cell = { ...this.cellAt(+row, +column), style: this.styleAt(+row, +column) };
          if (cell.style || !isEmpty(cell)) cells[addressOf(+row, +column)] = cell;
        }
      }
    }
    return cells;
  }

  private update(areas: Area[], dataFor: (row: number, column: number) => ICellData | undefined): void {
    const cellValue: IObjectMatrixPrimitiveType<ICellData> = {};
    for (const { top, left, bottom, right } of areas) {
      // A sheet of Univer's has only the rows and columns it is given.
      if (bottom >= this.sheet.getRowCount()) this.run(sheets.SetWorksheetRowCountMutation, { rowCount: bottom + 200 });
      if (right >= this.sheet.getColumnCount())
        this.run(sheets.SetWorksheetColumnCountMutation, { columnCount: right + 10 });
      for (let row = top; row <= bottom; row++) {
        for (let column = left; column <= right; column++) {
          const data = dataFor(row, column);
          if (data) (cellValue[row] ??= {})[column] = data;
        }
      }
    }
    this.run(sheets.SetRangeValuesMutation, { cellValue });
  }

  /** Undefined leaves a cell alone. */
  write(areas: Area[], cellFor: (row: number, column: number) => Cell | undefined): void {
    this.update(areas, (row, column) => {
      const cell = cellFor(row, column);
      return cell && { ...toUniverContents(cell), ...(cell.style && toUniverLook(cell.style)) };
    });
  }

  restyle(areas: Area[], styleFor: (row: number, column: number) => Style | undefined): void {
    this.update(areas, (row, column) => {
      const style = styleFor(row, column);
      return style && toUniverLook(style);
    });
  }

  merge(area: Area): void {
    this.run(sheets.AddWorksheetMergeMutation, { ranges: [toRange(area)] });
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

  freeze(rows: number): void {
    this.run(sheets.SetFrozenMutation, { startRow: rows, startColumn: -1, ySplit: rows, xSplit: 0 });
  }

  showGridlines(show: boolean): void {
    this.run(sheets.ToggleGridlinesMutation, { showGridlines: Number(show) });
  }

  validate(validation: Validation): void {
    const rule =
      "list" in validation
        ? {
            type: DataValidationType.LIST,
            formula1: validation.list.join(","),
            renderMode: DataValidationRenderMode.TEXT,
            errorStyle: DataValidationErrorStyle.WARNING,
          }
        : {
            type: validation.whole ? DataValidationType.WHOLE : DataValidationType.DECIMAL,
            operator: DataValidationOperator.BETWEEN,
            formula1: `${validation.min}`,
            formula2: `${validation.max}`,
            errorStyle: DataValidationErrorStyle.STOP,
          };
    const common = {
      uid: generateRandomId(),
      ranges: [toRange(areaOf(validation.range))],
      allowBlank: true,
      showErrorMessage: true,
      error: validation.message,
    };
    this.run(AddDataValidationMutation, { rule: { ...common, ...rule } });
  }

  highlight({ range, formula, colour, fill }: Highlight): void {
    const rule = {
      type: CFRuleType.highlightCell,
      subType: CFSubRuleType.formula,
      value: `=${formula}`,
      style: toUniverStyle({ colour, fill }),
    };
    this.run(AddConditionalRuleMutation, {
      rule: { cfId: generateRandomId(), ranges: [toRange(areaOf(range))], stopIfTrue: false, rule },
    });
  }

  private validations(): Validation[] {
    return this.injector
      .get(DataValidationModel)
      .getRules(this.sheet.getUnitId(), this.id)
      .flatMap(({ type, ranges, formula1 = "", formula2, error = "" }) =>
        (ranges as IRange[]).flatMap((range): Validation[] => {
          const common = { range: rangeOf(toArea(range)), message: error };
          if (type === DataValidationType.LIST) return [{ ...common, list: formula1.split(",") }];
          return formula2
            ? [{ ...common, whole: type === DataValidationType.WHOLE, min: +formula1, max: +formula2 }]
            : [];
        }),
      );
  }

  private highlights(): Highlight[] {
    const rules =
      this.injector.get(ConditionalFormattingRuleModel).getSubunitRules(this.sheet.getUnitId(), this.id) ?? [];
    return rules.toReversed().flatMap(({ ranges, rule }) => {
      if (rule.type !== CFRuleType.highlightCell || rule.subType !== CFSubRuleType.formula || !("value" in rule))
        return [];
      const { colour = "#000000", fill = "#FFFFFF" } = fromUniverStyle(rule.style);
      return ranges.map((range) => ({
        range: rangeOf(toArea(range)),
        formula: String(rule.value).slice(1),
        colour,
        fill,
      }));
    });
  }

  /** Fills an empty sheet. */
  load(sheet: Sheet): void {
    const spilled = Object.values(sheet.cells).flatMap(({ spill }) =>
      spill ? gridOf(areaOf(spill)).flat().slice(1) : [],
    );
    const cells = { ...sheet.cells };
    // A value left where a formula spills would block it.
    for (const address of spilled) cells[address] = { style: cells[address]?.style };
    this.write(Object.keys(cells).map(areaOf), (row, column) => cells[addressOf(row, column)]);

    sheet.widths?.forEach((width, column) => this.setWidth(areaOf(addressOf(0, column)), width));
    for (const [row, height] of Object.entries(sheet.heights ?? {})) this.setHeight(areaOf(`A${row}`), height);
    for (const range of sheet.merges ?? []) this.merge(areaOf(range));
    for (const validation of sheet.validations ?? []) this.validate(validation);
    for (const highlight of sheet.highlights ?? []) this.highlight(highlight);
    if (sheet.frozenRows) this.freeze(sheet.frozenRows);
    this.showGridlines(sheet.gridlines ?? true);
    this.extras = { protected: sheet.protected, print: sheet.print };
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
      cells: this.cells(),
      widths: upTo(columns).map((column) => tidy(this.sheet.getColumnWidth(column) / PIXELS_A_CHARACTER)),
      heights: Object.fromEntries(heights),
      merges: mergeData.map((range) => rangeOf(toArea(range))),
      validations: this.validations(),
      highlights: this.highlights(),
      frozenRows: freeze.ySplit,
      gridlines: showGridlines !== 0,
      ...this.extras,
    };
  }
}
