/** Where Univer, at the version we pin, does not calculate as Excel does, or is slow with hundreds of names. */
import type { Injector, IRange } from "@univerjs/core";
import {
  BaseReferenceObject,
  ErrorType,
  ErrorValueObject,
  FormulaDependencyTree,
  FormulaDependencyTreeVirtual,
  IDefinedNamesService,
  IFormulaCurrentConfigService,
  IFunctionService,
  LexerTreeBuilder,
  NullValueObject,
  type ArrayValueObject,
  type BaseValueObject,
  type IDefinedNamesServiceParam,
} from "@univerjs/engine-formula";
import { SCOPE_WORKBOOK_VALUE_DEFINED_NAME } from "@univerjs/sheets";
import { upTo } from "../../../src/lib/maths/numbers";
import { toUniver } from "./results";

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

type Calculate = (...given: BaseValueObject[]) => BaseValueObject;

/** Univer passes any cell as an array. Undefined for more than one. */
function singleOf(given: BaseValueObject): BaseValueObject | undefined {
  if (!given.isArray()) return given;
  const array = given as ArrayValueObject;
  return array.getRowCount() * array.getColumnCount() === 1 ? (array.get(0, 0) ?? NullValueObject.create()) : undefined;
}

/** The value after the first key that passes. A key that cannot be tested gives its error. */
function firstPassing(pairs: BaseValueObject[], test: (key: BaseValueObject) => BaseValueObject | boolean) {
  for (let at = 0; at + 1 < pairs.length; at += 2) {
    const key = singleOf(pairs[at]!)!;
    const outcome = key.isError() ? key : test(key);
    if (outcome) return outcome === true ? pairs[at + 1]! : outcome;
  }
  return pairs.length % 2 ? pairs.at(-1)! : ErrorValueObject.create(ErrorType.NA);
}

const CHOICES: Record<string, Calculate> = {
  IFS: (...pairs) =>
    firstPassing(pairs, (key) => (key.isString() ? ErrorValueObject.create(ErrorType.VALUE) : !!key.getValue())),
  SWITCH(given, ...pairs) {
    const value = singleOf(given)!;
    return value.isError() ? value : firstPassing(pairs, (key) => !!value.isEqual(key).getValue());
  },
};

const PLACES: Record<string, (range: IRange) => number[][]> = {
  ROW: ({ startRow, endRow }) => upTo(endRow - startRow + 1).map((row) => [startRow + row + 1]),
  COLUMN: ({ startColumn, endColumn }) => [upTo(endColumn - startColumn + 1).map((column) => startColumn + column + 1)],
  ROWS: ({ startRow, endRow }) => [[endRow - startRow + 1]],
  COLUMNS: ({ startColumn, endColumn }) => [[endColumn - startColumn + 1]],
};

export function correctFunctions(injector: Injector): void {
  const correct = (name: string, ours: (given: BaseValueObject[]) => BaseValueObject | false, more = {}) => {
    const executor = injector.get(IFunctionService).getExecutor(name);
    if (!executor) throw new Error(`Univer has no ${name}.`);
    const theirs = executor.calculate.bind(executor);
    Object.assign(executor, more, { calculate: (...given: BaseValueObject[]) => ours(given) || theirs(...given) });
  };
  // Univer's IFS fails at an error in a branch that it does not take. Both it and SWITCH give #N/A for a blank result.
  for (const [name, choose] of Object.entries(CHOICES))
    correct(name, (given) => given.every(singleOf) && choose(...given));
  // These do not wait for their cells to be calculated, yet Univer would read them, and keep the blanks for other formulas.
  for (const [name, numbersFor] of Object.entries(PLACES)) {
    const ours = ([given]: unknown[]) =>
      given instanceof BaseReferenceObject && toUniver(numbersFor(given.getRangePosition()));
    correct(name, ours, { needsReferenceObject: true });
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
