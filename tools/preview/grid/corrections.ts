/** Where Univer, at the version we pin, does not calculate as Excel does, or is slow with hundreds of names. */
import { ICommandService, IConfigService, type ICellData, type Injector, type Workbook } from "@univerjs/core";
import {
  FormulaDependencyTree,
  FormulaDependencyTreeVirtual,
  IDefinedNamesService,
  IFormulaCurrentConfigService,
  IFunctionService,
  LexerTreeBuilder,
  SetFormulaCalculationResultMutation,
  StringValueObject,
  type BaseValueObject,
  type IDefinedNamesServiceParam,
  type ISetFormulaCalculationResultMutation,
} from "@univerjs/engine-formula";
import { SCOPE_WORKBOOK_VALUE_DEFINED_NAME, SHEETS_PLUGIN_CONFIG_KEY } from "@univerjs/sheets";

import { referenceOf } from "../../../src/workbook/model/address";

export type FindName = (name: string, scope?: string | null | void) => IDefinedNamesServiceParam | undefined;

/**
 * Univer scans every name for each word of each formula, which takes seconds with our hundreds, and it lets one
 * sheet's names leak to the others. This look-up is indexed, and scoped as Excel's is. It gives a way to find a name
 * in just one scope.
 */
export function indexNames(
  injector: Injector,
  unitId: string,
  idOfSheet: (name: string) => string | undefined,
): FindName {
  const service = injector.get(IDefinedNamesService);
  const keyOf = (name: string, scope?: string | null | void) =>
    `${scope ?? SCOPE_WORKBOOK_VALUE_DEFINED_NAME}!${name.toLowerCase()}`;
  let index: Map<string, IDefinedNamesServiceParam> | undefined;
  const filed = new Set<string>();
  const file = (definition: IDefinedNamesServiceParam) => {
    filed.add(definition.id);
    index?.set(keyOf(definition.name, definition.localSheetId), definition);
  };
  service.update$.subscribe(({ type, definedNames: [first, ...more] }) => {
    // Names are added one by one, hundreds in a row. Anything else is rare enough to start again.
    if (type === "update" && first && more.length === 0 && !filed.has(first.id)) file(first);
    else index = undefined;
  });

  const find: FindName = (name, scope) => {
    if (!index) {
      index = new Map();
      Object.values(service.getDefinedNameMap(unitId) ?? {}).forEach(file);
    }
    return index.get(keyOf(name, scope));
  };
  service.getValueByName = (unit, given, from) => {
    const reference = given.includes("!") ? referenceOf(given) : undefined;
    const [name, sheetId] =
      reference && "name" in reference ? [reference.name, idOfSheet(reference.sheet ?? "")] : [given, from];
    if (reference && !sheetId) return null;
    return (unit === unitId && (find(name, sheetId) ?? find(name))) || null;
  };
  // This rebuilds an index of Univer's own at each new name, for the look-up that ours replaces.
  Object.assign(service, { _updateCache() {} });
  return find;
}

interface Lexing {
  unitId: string;
  getDirtyDefinedNameMap(): Record<string, object | null | undefined>;
}

/** For each address in each formula, Univer lists all the names that have just changed, to see if it is one of them. */
export function lookUpChangedNames(): void {
  Object.assign(LexerTreeBuilder.prototype, {
    // Univer would drop the sheet from `Sheet!Name`, which `indexNames` follows.
    _getHasSheetNameDefinedName: (token: string) => token,
    _checkDefinedNameDirty: (token: string, { unitId, getDirtyDefinedNameMap }: Lexing) =>
      Object.hasOwn(getDirtyDefinedNameMap()[unitId] ?? {}, token),
  });
}

/**
 * Univer files the formula of a conditional format as if it stood in the cells it colours. If that formula reads one
 * of their results it sees a circle, and leaves zeros. Nothing depends on a format, so it should stand nowhere.
 */
export function unplaceFormats(): void {
  for (const { prototype } of [FormulaDependencyTree, FormulaDependencyTreeVirtual]) {
    const { toRTreeItem } = prototype;
    prototype.toRTreeItem = function (this: typeof prototype) {
      return this.formulaId ? [] : toRTreeItem.call(this);
    };
  }
}

type NameMap = Record<string, Record<string, string> | undefined>;

/** Univer remembers a sheet that has just been deleted by its name, even if another sheet has since taken that. */
export function preferLiveSheets(injector: Injector, unitId: string): void {
  const config = injector.get(IFormulaCurrentConfigService) as unknown as {
    _mergeNameMap(idsByName: NameMap, namesById: NameMap): void;
  };
  const merge = config._mergeNameMap.bind(config);
  config._mergeNameMap = (live, changed) => {
    const gone = Object.entries(changed[unitId] ?? {}).filter(([, name]) => !live[unitId]?.[name]);
    merge(live, { ...changed, [unitId]: Object.fromEntries(gone) });
  };
}

/** Excel may lend a formula the number format of a cell that it reads, but only as it is typed. Univer does so always. */
export function keepFormats(injector: Injector, workbook: Workbook): void {
  injector.get(ICommandService).beforeCommandExecuted(({ id, params }) => {
    if (id !== SetFormulaCalculationResultMutation.id) return;
    const results = (params as ISetFormulaCalculationResultMutation).unitData[workbook.getUnitId()];
    for (const [sheetId, rows] of Object.entries(results ?? {})) {
      const sheet = workbook.getSheetBySheetId(sheetId);
      for (const [row, cells] of Object.entries(rows ?? {}))
        for (const [column, cell] of Object.entries<ICellData | null>(cells ?? {}))
          if (cell?.s && sheet?.getCellRaw(+row, +column)?.s) delete cell.s;
    }
  });
}

/** Univer's = and <> take a * or a ? for any letter, as only Excel's lookups do. */
export function compareLiterally(injector: Injector): void {
  const executor = injector.get(IFunctionService).getExecutor("COMPARE")!;
  const compare = executor.calculate.bind(executor);
  // Letters from a private block of Unicode stand in for them, on both sides.
  const literal = (value: BaseValueObject): BaseValueObject =>
    value.isArray()
      ? value.mapValue(literal)
      : value.isString()
        ? StringValueObject.create(
            String(value.getValue()).replace(/[*?~]/g, (mark) => String.fromCharCode(0xe000 + mark.charCodeAt(0))),
          )
        : value;
  const hasMarks = (value: BaseValueObject) => value.isString() && /[*?~]/.test(String(value.getValue()));
  executor.calculate = (...given: BaseValueObject[]) => compare(...(given.some(hasMarks) ? given.map(literal) : given));
}

/** Univer would copy a sheet of over 6,000 cells in idle moments, and calculate it before it is whole. */
export function copyAtOnce(injector: Injector): void {
  const largeSheetOperation = { largeSheetCellCountThreshold: Infinity };
  injector.get(IConfigService).setConfig(SHEETS_PLUGIN_CONFIG_KEY, { largeSheetOperation }, { merge: true });
}
