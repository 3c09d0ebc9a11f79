/** Univer as a workbook: its sheets, names, selection and calculation. It works with or without a page. */
import {
  generateRandomId,
  ICommandService,
  UniverInstanceType,
  type ICommandInfo,
  type IExecutionOptions,
  type Injector,
  type IRange,
  type Univer,
  type Workbook,
} from "@univerjs/core";
import {
  FormulaCalculationTriggerService,
  IDefinedNamesService,
  RemoveDefinedNameMutation,
  SetDefinedNameMutation,
} from "@univerjs/engine-formula";
import * as sheets from "@univerjs/sheets";
import { areaOf, onSheet, qualified, referenceOf, type Area } from "../../../src/workbook/model/address";
import { freeSheetName, sameName, type Book, type DefinedName } from "../../../src/workbook/model/book";
import { type LiveTable } from "./addressing";
import { toArea, toRange } from "./cells";
import {
  copyAtOnce,
  indexNames,
  keepFormats,
  lookUpChangedNames,
  preferLiveSheets,
  unplaceFormats,
  type FindName,
} from "./corrections";
import { Dependencies } from "./dependencies";
import { eventsOf, type GridEvent } from "./events";
import { correctFunctions } from "./functions";
import { dropResults, restored, saver, type Saved } from "./saved";
import { GridSheet } from "./sheet";
import { moveExtras, recolour, shiftBy, type Colouring } from "./shifts";
import { takeShortcuts } from "./shortcuts";
import { emptySheet, snapshotOf } from "./snapshot";
import { fromUniverName, GridTables, nameInUniver } from "./tables";
import { undoTogether } from "./undo";

/** Univer does not expose whether it is calculating. Its version is pinned, so we read the private state. */
interface Trigger {
  _executionInProgress: boolean;
  _hasPendingCalculation: boolean;
  _waitingCommandQueue: unknown[];
  _started: boolean;
  _flush(): void;
}

const CHANGES_TABLES = [sheets.SetRangeValuesMutation.id, sheets.RemoveSheetCommand.id];

interface Given {
  unitId?: string;
  subUnitId?: string;
  range?: IRange;
  cellValue?: Record<number, Record<number, object | null>>;
  /** The command that a mutation is part of. */
  trigger?: string;
}

/** Undo and Redo hold our answer to the edit already. */
const isReplay = ({ trigger = "" }: Given) => /\.(undo|redo)$/.test(trigger);

/** The same mutation sets styles, moves formulas with their rows, and puts back a deleted row. */
function isTyping({ cellValue = {}, trigger = "" }: Given): boolean {
  const cells = Object.values(cellValue).flatMap((row) => Object.values(row));
  if (/\.(insert|remove|delete|move)-/.test(trigger) || isReplay({ trigger })) return false;
  return cells.some((cell) => !cell || "v" in cell);
}

lookUpChangedNames();

unplaceFormats();
takeShortcuts();

export class Grid {
  readonly injector: Injector;
  private workbook!: Workbook;
  private findName!: FindName;
  private saveAll!: () => Saved;
  private answer?: (work: () => void) => void;
  private isManual = false;
  private isHeld = false;
  private isClosed = false;
  private formerNames: string[] = [];
  readonly tables = new GridTables(this);
  /** For each command that is under way and may change a sheet's Tables, what they were before it. */
  private readonly formerTables = new WeakMap<object, LiveTable[]>();
  private readonly formerColouring = new WeakMap<object, Colouring>();
  private readonly listeners = new Set<(event: GridEvent) => void>();

  constructor(private readonly univer: Univer) {
    this.injector = univer.__getInjector();
    univer.onDispose(() => (this.isClosed = true));
    const commands = this.injector.get(ICommandService);
    commands.beforeCommandExecuted(({ id, params }, options) => {
      if (id === sheets.SetWorksheetNameMutation.id) this.formerNames = this.sheets.map(({ name }) => name);
      const isOurs = params && this.workbook && !options?.fromFormula && !options?.onlyLocal;
      const isShift = isOurs && shiftBy("command", id, (params as Given).range);
      const sheet = isOurs && (isShift || CHANGES_TABLES.includes(id)) && this.sheetOf(params);
      if (sheet) this.formerTables.set(params, this.tables.on(sheet));
      if (sheet && isShift) this.formerColouring.set(params, sheet.rules.colouring);
    });
    this.injector.get(IDefinedNamesService).update$.subscribe(() => this.tables.forget());
    commands.onCommandExecuted((command, options) => this.answer?.(() => this.notice(command, options)));
  }

  private sheetOf({ subUnitId }: { subUnitId?: string }): GridSheet | undefined {
    return subUnitId ? this.sheets.find(({ id }) => id === subUnitId) : this.activeSheet;
  }

  private notice(command: ICommandInfo, options?: IExecutionOptions): void {
    const params: Given = command.params ?? {};
    if (params.unitId && params.unitId !== this.workbook.getUnitId()) return;
    const former = this.formerTables.get(params) ?? [];
    if (command.id === sheets.RemoveSheetCommand.id) this.orphanNames(former);
    if (command.id === sheets.SetWorksheetNameCommand.id) this.followRename();
    if (command.id === sheets.CopySheetCommand.id) this.copyNames(params.subUnitId || this.activeSheet.id);
    const [shift, step] = (["command", "mutation"] as const).map((level) => shiftBy(level, command.id, params.range));
    if (shift) recolour(this.sheetOf(params)!, this.formerColouring.get(params)!, shift);
    // Undo makes the opposite mutation, and so moves these back.
    if (step) moveExtras(this.sheetOf(params)!, step);
    const events = eventsOf(command, options);
    // A Table is lost while its sheet is, and Undo may put back a heading.
    if (
      events.some(({ kind, address }) => kind !== "calculated" && kind !== "selected" && !address) ||
      isReplay(params)
    )
      this.tables.forget();
    for (const event of events) for (const listener of this.listeners) listener(event);

    const sheet = former.length > 0 && this.sheetOf(params);
    if (!sheet) return;
    const edited = events[0]?.address;
    if (edited && isTyping(params)) this.tables.edited(sheet, areaOf(edited), former);
    if (!shift) return;
    this.tables.forget();
    this.tables.shifted(sheet, former, shift.isRows && shift.step > 0 ? toArea(params.range!) : undefined);
  }

  listen(listener: (event: GridEvent) => void): void {
    this.listeners.add(listener);
  }

  /** Excel gives a copied sheet its own version of each name that pointed at the original. Univer does not. */
  private copyNames(sourceId: string): void {
    const index = this.sheets.findIndex(({ id }) => id === sourceId);
    const [source, copy] = this.sheets.slice(index, index + 2) as [GridSheet, GridSheet];
    for (const { name, refersTo, scope, table } of this.names) {
      if (table || !sameName(referenceOf(refersTo)?.sheet, source.name) || (scope && scope !== source.name)) continue;
      this.setName({
        name,
        scope: copy.name,
        refersTo: onSheet(copy.name, refersTo),
      });
    }
    this.tables.copy(source, copy);
  }

  /** Excel renames the sheet in `Sheet!Name` too. Univer does so only in addresses. */
  private followRename(): void {
    this.tables.forget();
    const all = this.sheets;
    const at = all.findIndex(({ name }, index) => name !== this.formerNames[index]);
    const [former, renamed] = [this.formerNames[at], all[at]?.name];
    if (!former || !renamed || !this.names.some(({ scope }) => scope === renamed)) return;
    const follow = (token: string) =>
      token.endsWith("!") && sameName(referenceOf(`${token}A1`)?.sheet, former) ? qualified(renamed, "") : token;
    for (const sheet of all)
      for (const [address, { formula = "" }] of Object.entries(sheet.toSheet().cells)) {
        const followed = formula.replace(/"[^"]*"|'(?:[^']|'')+'!|[\p{L}\p{N}_.]+!?/gu, follow);
        if (followed !== formula) sheet.write([areaOf(address)], () => ({ formula: followed }));
      }
  }

  /** Excel leaves a deleted sheet's names behind, pointing at #REF!. */
  private orphanNames(tables: LiveTable[]): void {
    this.tables.orphan(tables);
    for (const defined of this.names) {
      const sheet = referenceOf(defined.refersTo)?.sheet;
      if (!sheet || this.sheetNamed(sheet)) continue;
      this.setName({ ...defined, refersTo: defined.refersTo.replace(/^.*!/, "#REF!") });
    }
  }

  private run({ id }: { id: string }, parameters: object): void {
    this.injector.get(ICommandService).syncExecuteCommand(id, { unitId: this.workbook.getUnitId(), ...parameters });
  }

  get sheets(): GridSheet[] {
    return this.workbook.getSheets().map((sheet) => new GridSheet(this.injector, sheet));
  }

  get activeSheet(): GridSheet {
    return new GridSheet(this.injector, this.workbook.getActiveSheet());
  }

  sheetNamed(name: string): GridSheet | undefined {
    return this.sheets.find((sheet) => sameName(sheet.name, name));
  }

  addSheet(
    name = freeSheetName(
      "Sheet",
      this.sheets.map((sheet) => sheet.name),
    ),
  ): GridSheet {
    const { activeSheet } = this;
    this.run(sheets.InsertSheetMutation, { index: this.sheets.length, sheet: emptySheet(name) });
    // Office.js adds a sheet without activating it.
    this.activate(activeSheet);
    return this.sheetNamed(name)!;
  }

  removeSheet(sheet: GridSheet): void {
    for (const name of this.names.filter(({ scope }) => scope === sheet.name)) this.removeName(name);
    sheet.run(sheets.RemoveSheetCommand);
  }

  move(sheet: GridSheet, toOrder: number): void {
    sheet.run(sheets.SetWorksheetOrderMutation, {
      fromOrder: this.sheets.findIndex(({ id }) => id === sheet.id),
      toOrder,
    });
  }

  activate(sheet: GridSheet): void {
    sheet.run(sheets.SetWorksheetActiveOperation);
  }

  /** The selected area of the active sheet, and the cell within it that typing would go to. */
  get selection(): { area: Area; cell: Area } {
    const { range, primary } = this.injector.get(sheets.SheetsSelectionsService).getCurrentLastSelection() ?? {};
    const area = range ? toArea(range) : areaOf("A1");
    const [top, left] = primary ? [primary.startRow, primary.startColumn] : [area.top, area.left];
    return { area, cell: { top, left, bottom: top, right: left } };
  }

  select(sheet: GridSheet, area: Area): void {
    if (this.activeSheet.id !== sheet.id) this.activate(sheet);
    const primary = sheets.getPrimaryForRange(toRange(area), this.workbook.getActiveSheet());
    const range = area.top === area.bottom && area.left === area.right ? toRange(toArea(primary)) : toRange(area);
    sheet.run(sheets.SetSelectionsOperation, { selections: [{ range, primary, style: null }], reveal: true });
  }

  private get definitions() {
    return Object.values(this.injector.get(IDefinedNamesService).getDefinedNameMap(this.workbook.getUnitId()) ?? {});
  }

  get names(): DefinedName[] {
    return this.definitions.flatMap(
      ({ name, formulaOrRefString, localSheetId = sheets.SCOPE_WORKBOOK_VALUE_DEFINED_NAME }) => {
        const scope = this.workbook.getSheetBySheetId(localSheetId)?.getName();
        if (!scope && localSheetId !== sheets.SCOPE_WORKBOOK_VALUE_DEFINED_NAME) return [];
        return [{ ...fromUniverName(name), refersTo: formulaOrRefString.replace(/^=/, ""), ...(scope && { scope }) }];
      },
    );
  }

  private scopeId(scope?: string): string {
    return scope ? this.sheetNamed(scope)!.id : sheets.SCOPE_WORKBOOK_VALUE_DEFINED_NAME;
  }

  /** The name in exactly this scope. */
  definedName(name: string, scope?: string): DefinedName | undefined {
    const found = this.findName(name, this.scopeId(scope));
    return found && { name: found.name, refersTo: found.formulaOrRefString.replace(/^=/, ""), scope };
  }

  /** What a name refers to, as seen from a sheet. */
  meaningOf(name: string, sheetId: string): string | undefined {
    return (this.findName(name, sheetId) ?? this.findName(name))?.formulaOrRefString.replace(/^=/, "");
  }

  private definitionOf({ refersTo, scope, ...named }: DefinedName) {
    const [name, localSheetId] = [nameInUniver(named), this.scopeId(scope)];
    return {
      id: this.findName(name, localSheetId)?.id ?? generateRandomId(),
      name,
      localSheetId,
      formulaOrRefString: referenceOf(refersTo) ? refersTo : `=${refersTo}`,
    };
  }

  setName(name: DefinedName): void {
    this.run(SetDefinedNameMutation, this.definitionOf(name));
  }

  removeName(name: DefinedName): void {
    this.run(RemoveDefinedNameMutation, this.definitionOf(name));
  }

  private get trigger(): Trigger {
    return this.injector.get(FormulaCalculationTriggerService) as unknown as Trigger;
  }

  /** From now on formulas keep their results until `calculate`. Excel would work out a new one as it is entered. */
  calculateManually(): void {
    const { trigger } = this;
    const flush = trigger._flush.bind(trigger);
    trigger._flush = () => void (this.isHeld || flush());
    this.isHeld = this.isManual = true;
  }

  calculate(): void {
    this.isHeld = false;
    // The rest of the batch goes in first.
    setTimeout(() => void this.settled());
  }

  get isCalculating(): boolean {
    if (this.isHeld || this.isClosed) return false;
    const { trigger } = this;
    return trigger._executionInProgress || trigger._hasPendingCalculation || trigger._waitingCommandQueue.length > 0;
  }

  /** Resolves when every formula has its result. */
  async settled(): Promise<void> {
    while (this.isCalculating) {
      // Univer would wait a while for more edits.
      if (this.trigger._started && !this.trigger._executionInProgress) this.trigger._flush();
      await new Promise((resolve) => setTimeout(resolve, 1));
    }
    this.isHeld = this.isManual;
  }

  /** A grid holds one workbook, loaded once. Its results are calculated afresh, unless they are known to be right. */
  load(given: Book | Saved, isCalculated = false): void {
    const [data, rules, saved] =
      "outline" in given ? [restored(given), given.rules, given] : [snapshotOf(given), given];
    dropResults(data, isCalculated);
    this.workbook = this.univer.createUnit<object, Workbook>(UniverInstanceType.UNIVER_SHEET, data);
    this.findName = indexNames(this.injector, data.id, (name) => this.sheetNamed(name)?.id);
    correctFunctions(this.injector);
    copyAtOnce(this.injector);
    keepFormats(this.injector, this.workbook);
    preferLiveSheets(this.injector, data.id);
    this.answer = undoTogether(this.injector, data.id);
    new Dependencies(this, data.id);
    this.saveAll = saver(this.injector, this.workbook, isCalculated ? saved : undefined);
    if (rules) this.loadRules(rules);
    this.activate(this.sheetNamed(given.activeSheet ?? "") ?? this.sheets[0]!);
  }

  private loadRules(book: Book): void {
    const names = book.names.map((name) => this.definitionOf(name)).map((name) => [name.id, name]);
    this.injector.get(IDefinedNamesService).registerDefinedNames(this.workbook.getUnitId(), Object.fromEntries(names));
    this.sheets.forEach(({ rules }, index) => {
      const { validations = [], highlights = [], bars = [] } = book.sheets[index]!;
      for (const validation of validations) rules.validate(validation);
      for (const highlight of highlights) rules.highlight(highlight);
      for (const bar of bars) rules.bar(bar);
    });
  }

  save(): Saved {
    return this.saveAll();
  }

  /** Whether a save would hold every result, up to date. It holds no spilled ones. */
  get isCalculated(): boolean {
    return !this.isManual && !this.isCalculating && this.sheets.every(({ spilled }) => spilled.length === 0);
  }

  toBook(): Book {
    return {
      sheets: this.sheets.map((sheet) => sheet.toSheet()),
      names: this.names,
      activeSheet: this.activeSheet.name,
    };
  }
}
