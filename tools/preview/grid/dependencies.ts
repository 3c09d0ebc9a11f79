/**
 * At each edit Univer parses every formula and works out afresh what it depends on. This keeps a graph instead, and
 * hands Univer just the formulas to calculate. It depends on members that are private to the version we pin.
 */
import { ICommandService, type ICellData } from "@univerjs/core";
import {
  ICalculateFormulaService,
  IDependencyManagerService,
  IFormulaCurrentConfigService,
  IFormulaDependencyGenerator,
  IFormulaRuntimeService,
  IOtherFormulaManagerService,
  OtherFormulaBizType,
  OtherFormulaMarkDirty,
  SetFormulaCalculationResultMutation,
  type IFormulaData,
  type IFormulaDatasetConfig,
  type IOtherFormulaData,
} from "@univerjs/engine-formula";
import { SetRangeValuesMutation, type ISetRangeValuesMutationParams } from "@univerjs/sheets";
import { LAST_COLUMN, LAST_ROW, type Area } from "../../../src/workbook/model/address";
import { toArea, toRange } from "./cells";
import { keepParsed } from "./compiled";
import { Graph, type Place, type Run } from "./graph";
import type { Grid } from "./grid";
import { withoutNames } from "./names";
import { reachOf } from "./reads";
import { newIn, runsOfRule, runsOn, type Reading } from "./runs";
import type { GridSheet } from "./sheet";

interface Generator {
  generate(...given: unknown[]): Promise<object[]>;
  _generateTreeList(formulas: IFormulaData, others: IOtherFormulaData, sheets: object): Promise<object[]>;
}

/** What was last found on a sheet. */
interface Survey {
  reading: Reading;
  area: Area;
  cells: Run[];
  /** Its conditional formats and validations, as JSON and as runs. */
  rules: string;
  ruled: Run[];
}

const EVERYWHERE = { top: 0, left: 0, bottom: LAST_ROW, right: LAST_COLUMN };
const hasFormula = (cell?: ICellData | null | void) => !!(cell?.f || cell?.si);

export class Dependencies {
  private readonly config: IFormulaCurrentConfigService;
  private readonly namesAreFixed: () => boolean;
  private graph?: Graph;
  private surveys = new Map<string, Survey>();
  private reading?: Reading & { sheets: string };
  /** The sheets on which a formula has been written since they were surveyed. */
  private readonly rewritten = new Set<string>();
  /** What has come to mean something else, as when a name is moved. A calculation may be stopped and begun again. */
  private owed = { places: [] as Place[], rules: new Set<string>() };
  /** The conditional formats that are out of date, by sheet. */
  private unseen: Record<string, Record<string, true>> = {};
  private generation = -1;

  constructor(
    private readonly grid: Grid,
    private readonly unitId: string,
  ) {
    const { injector } = grid;
    this.config = injector.get(IFormulaCurrentConfigService);
    this.namesAreFixed = keepParsed(injector, unitId, () => (this.reading = undefined));
    const commands = injector.get(ICommandService);
    commands.beforeCommandExecuted(({ id, params }, options) => {
      if (id === SetRangeValuesMutation.id && !options?.applyFormulaCalculationResult)
        this.notice(params as ISetRangeValuesMutationParams);
    });
    commands.onCommandExecuted(({ id }) => {
      if (id === SetFormulaCalculationResultMutation.id) this.owed = { places: [], rules: new Set() };
    });

    grid.listen(({ kind }) => ["activated", "deleted"].includes(kind) && this.turnTo(grid.activeSheet.id));

    // Or Univer would list every formula before each calculation.
    const service = injector.get(ICalculateFormulaService);
    Object.assign(service, {
      supportsFormulaDataSnapshot: true,
      prepareFormulaDataSnapshot: () => true,
      executeWithFormulaDataSnapshot: (given: IFormulaDatasetConfig) => service.execute({ ...given, formulaData: {} }),
    });

    const generator = injector.get(IFormulaDependencyGenerator) as unknown as Generator;
    const [generate, treesOf] = [generator.generate.bind(generator), generator._generateTreeList.bind(generator)];
    generator.generate = async (...given) => this.trees() ?? generate(...given);
    generator._generateTreeList = (_, __, sheets) => {
      injector.get(IDependencyManagerService).reset();
      return treesOf(...this.everything(), sheets);
    };
  }

  private notice({ subUnitId, cellValue = {} }: ISetRangeValuesMutationParams): void {
    const sheet = this.grid.sheets.find(({ id }) => id === subUnitId);
    for (const row in cellValue)
      for (const column in cellValue[row])
        if (hasFormula(cellValue[row][+column]) || sheet?.cellAt(+row, +column).formula !== undefined)
          return void this.rewritten.add(subUnitId);
  }

  /** The same until a name, a Table or a sheet changes. */
  private read(sheets: GridSheet[], idOf: (name: string) => string | undefined): Reading {
    const { grid } = this;
    const [{ translate }, listed] = [grid.tables, JSON.stringify(sheets.map(({ id, name }) => [id, name]))];
    if (this.reading?.translate === translate && this.reading.sheets === listed) return this.reading;
    const studied = new Map<string, ReturnType<Reading["study"]>>();
    const study: Reading["study"] = (given, sheetId) => {
      const key = sheetId + given;
      if (studied.has(key)) return studied.get(key)!;
      const formula = withoutNames(given, (name, sheet) => {
        const from = sheet === undefined ? sheetId : idOf(sheet);
        const refersTo = from && grid.meaningOf(name, from);
        return refersTo && translate(refersTo, sheetId, -1, -1);
      });
      const reach = reachOf(formula);
      const sheetIds = reach.reads.map(({ sheet }) => sheet && idOf(sheet)).join();
      return studied.set(key, { ...reach, formula, sheetIds }).get(key)!;
    };
    this.reading = { translate, study, isShared: this.namesAreFixed(), sheets: listed };
    return this.reading;
  }

  /** Brings the graph up to date. Cells have been moved on the `shifted` sheets. */
  private survey(shifted: string[]): Graph {
    const { sheets, tables, injector } = this.grid;
    const ids = new Map(sheets.map(({ id, name }) => [name.toLowerCase(), id]));
    const idOf = (name: string) => ids.get(name.toLowerCase());
    const reading = this.read(sheets, idOf);
    const others = injector.get(IOtherFormulaManagerService).getOtherFormulaData()[this.unitId];
    const [former, isFirst] = [this.surveys, !this.graph];
    this.surveys = new Map();
    for (const sheet of sheets) {
      const [{ id, area }, was] = [sheet, former.get(sheet.id)];
      const rules = JSON.stringify([others?.[id], area]);
      const edges = new Set(tables.on(sheet).flatMap(({ area }) => [area.top, area.bottom + 1]));
      const isRead = was?.reading === reading;
      const cells =
        isRead && !this.rewritten.has(id) && !shifted.includes(id) ? was.cells : runsOn(sheet, edges, reading);
      const ruled =
        isRead && was.rules === rules
          ? was.ruled
          : Object.entries(others?.[id] ?? {}).flatMap(([formulaId, { f, ranges }]) =>
              runsOfRule(sheet, formulaId, f, ranges, reading),
            );
      this.surveys.set(id, { reading, area, cells, rules, ruled });
      if (cells !== was?.cells || ruled !== was.ruled) this.graph = undefined;
      if (!isFirst && !this.graph) this.owe(id, this.surveys.get(id)!, was);
    }
    this.rewritten.clear();
    return (this.graph ??= new Graph(
      [...this.surveys.values()].flatMap(({ cells, ruled }) => [...cells, ...ruled]),
      idOf,
    ));
  }

  private owe(sheetId: string, now: Survey, was?: Survey): void {
    const { places, rules } = this.owed;
    if (now.cells !== was?.cells)
      for (const { top, bottom, column } of newIn(now.cells, was?.cells ?? []))
        places.push({ sheetId, area: { top, bottom, left: column, right: column } });
    if (now.ruled !== was?.ruled) for (const { formulaId } of newIn(now.ruled, was?.ruled ?? [])) rules.add(formulaId!);
    // Univer gives an error for a cell beyond a sheet's edge.
    if (was && was.area.bottom < now.area.bottom)
      places.push({ sheetId, area: { ...EVERYWHERE, top: was.area.bottom + 1 } });
    if (was && was.area.right < now.area.right)
      places.push({ sheetId, area: { ...EVERYWHERE, left: was.area.right + 1 } });
  }

  /** What to calculate, last first. Undefined if only Univer can tell. */
  private trees(): object[] | undefined {
    const { config, unitId } = this;
    // Univer asks a second time for whatever reads the cells that have just been spilled over.
    const isSecond = this.generation === config.getCalculationGeneration();
    this.generation = config.getCalculationGeneration();
    const shifted = isSecond ? [] : Object.keys(config.getClearDependencyTreeCache()[unitId] ?? {});
    const graph = this.survey(shifted);
    const ours = isSecond ? [] : [...this.owed.places, ...shifted.map((sheetId) => ({ sheetId, area: EVERYWHERE }))];
    const changed = [
      ...ours,
      ...config.getDirtyRanges().map(({ sheetId, range }) => ({ sheetId, area: toArea(range) })),
    ];
    const dirtyRules = config.getDirtyUnitOtherFormulaMap()[unitId];
    const isDue = ({ isVolatile, sheetId, formulaId = "" }: Run) =>
      !isSecond &&
      (isVolatile ||
        config.isForceCalculate() ||
        this.owed.rules.has(formulaId) ||
        !!dirtyRules?.[sheetId]?.[formulaId]);
    const order = !graph.isOpaque && this.namesAreFixed() && graph.order(isSecond ? [] : changed, changed, isDue);
    if (!order) return void this.tellUniver(ours);

    // Univer would parse again each formula that has a changed name in it, though we have spelt them all out.
    Object.assign(config, { _dirtyDefinedNameMap: {} });
    const trees = this.inView(order)
      .reverse()
      .map(({ run: { sheetId, column, origin, formula, formulaId }, row }) => {
        const [refOffsetX, refOffsetY] = [column - origin.column, row - origin.row];
        const { bottom, right } = this.surveys.get(sheetId)!.area;
        const [rowCount, columnCount] = [bottom + 1, right + 1];
        return {
          unitId,
          subUnitId: sheetId,
          row,
          column,
          rowCount,
          columnCount,
          formula,
          formulaId,
          refOffsetX,
          refOffsetY,
        };
      });
    this.grid.injector.get(IFormulaRuntimeService).clearArrayObjectCache();
    return trees;
  }

  /** A conditional format waits until its sheet is turned to. */
  private inView(order: { run: Run; row: number }[]) {
    const { id } = this.grid.activeSheet;
    return order.filter(({ run: { sheetId, formulaId } }) => {
      if (sheetId === id || !formulaId?.includes(`_${OtherFormulaBizType.CONDITIONAL_FORMATTING}_`)) return true;
      (this.unseen[sheetId] ??= {})[formulaId] = true;
      return false;
    });
  }

  private turnTo(sheetId: string): void {
    const { [sheetId]: unseen, ...rest } = this.unseen;
    this.unseen = rest;
    if (unseen)
      this.grid.injector
        .get(ICommandService)
        .syncExecuteCommand(OtherFormulaMarkDirty.id, { [this.unitId]: { [sheetId]: unseen } }, { onlyLocal: true });
  }

  /** Univer is about to work out the order by itself, and must know of the changes that only we have seen. */
  private tellUniver(places: Place[]): void {
    const { config, unitId } = this;
    for (const { sheetId, area } of places) config.getDirtyRanges().push({ unitId, sheetId, range: toRange(area) });
    const dirty = (config.getDirtyUnitOtherFormulaMap()[unitId] ??= {});
    for (const { ruled } of this.surveys.values())
      for (const { sheetId, formulaId = "" } of ruled)
        if (this.owed.rules.has(formulaId)) (dirty[sheetId] ??= {})[formulaId] = true;
  }

  /** Every formula in Univer's terms. A run is marked as its own fill handle would have marked it. */
  private everything(): [IFormulaData, IOtherFormulaData] {
    const { unitId } = this;
    const given = this.grid.injector.get(IOtherFormulaManagerService).getOtherFormulaData()[unitId];
    const [formulas, others]: [IFormulaData[string] & {}, IOtherFormulaData[string] & {}] = [{}, {}];
    for (const [sheetId, { cells, ruled }] of this.surveys) {
      const [rows, rules] = [(formulas[sheetId] ??= {}), (others[sheetId] ??= {})];
      for (const { top, bottom, column, formula } of cells)
        for (let row = top; row <= bottom; row++)
          (rows[row] ??= {})[column] = {
            f: formula,
            ...(top < bottom && { si: `${top}:${column}`, x: 0, y: row - top }),
          };
      for (const { formulaId = "", formula } of ruled)
        rules[formulaId] = { ...given![sheetId]![formulaId]!, f: formula };
    }
    return [{ [unitId]: formulas }, { [unitId]: others }];
  }
}
