/** Where Univer's functions, at the version we pin, do not give what Excel's do. */
import { type Injector, type IRange } from "@univerjs/core";
import {
  ArrayValueObject,
  BaseReferenceObject,
  ErrorType,
  ErrorValueObject,
  IFunctionService,
  NullValueObject,
  NumberValueObject,
  type BaseValueObject,
} from "@univerjs/engine-formula";
import { upTo } from "../../../src/lib/maths/numbers";
import { toUniver } from "./results";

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

const arrayOf = (given: unknown) =>
  given instanceof BaseReferenceObject ? given.toArrayValueObject() : (given as BaseValueObject);

/** How often an address is listed beside some text. Each input's highlight asks this, and Univer is very slow at it. */
function countListed(given: BaseValueObject[]): BaseValueObject | false {
  const [list, address, beside, pattern] = given.map(arrayOf);
  const [wanted, any] = [address, pattern].map((each) => each && singleOf(each)?.getValue());
  if (given.length !== 4 || any !== "?*" || !/^[A-Z]{1,2}\d+$/.test(String(wanted))) return false;
  if (!(list instanceof ArrayValueObject && beside instanceof ArrayValueObject)) return false;
  if (list.getColumnCount() * beside.getColumnCount() !== 1 || list.getRowCount() !== beside.getRowCount())
    return false;
  const textIn = (column: ArrayValueObject, row: number) => {
    const cell = column.get(row, 0);
    return cell?.isString() ? String(cell.getValue()) : "";
  };
  let count = 0;
  for (let row = 0; row < list.getRowCount(); row++)
    if (textIn(beside, row) && textIn(list, row).toUpperCase() === wanted) count++;
  return toUniver(count);
}

/** Univer gives 0 for a blank cell under a heading, which shows when it is joined to text. */
function blankUnder([heading, table, row]: BaseValueObject[]): BaseValueObject | false {
  const [wanted, cells] = [singleOf(heading!)?.getValue(), arrayOf(table)];
  if (typeof wanted !== "string" || !(cells instanceof ArrayValueObject)) return false;
  const column = upTo(cells.getColumnCount()).find((at) => cells.get(0, at)?.getValue() === wanted);
  const at = Number(singleOf(row!)?.getValue()) - 1;
  const isBlank =
    column !== undefined && at > 0 && at < cells.getRowCount() && (cells.get(at, column)?.isNull() ?? true);
  return isBlank && NullValueObject.create();
}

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
  correct("COUNTIFS", countListed);
  correct("HLOOKUP", blankUnder);
  // Univer takes 0 minus an error for #VALUE!, so a minus sign before a cell would change its error.
  ArrayValueObject.prototype.getNegative = function (this: ArrayValueObject) {
    return this.mapValue((each) => (each.isError() ? each : NumberValueObject.create(0).minus(each)));
  };
  // These do not wait for their cells to be calculated, yet Univer would read them, and keep the blanks for other formulas.
  for (const [name, numbersFor] of Object.entries(PLACES)) {
    const ours = ([given]: unknown[]) =>
      given instanceof BaseReferenceObject && toUniver(numbersFor(given.getRangePosition()));
    correct(name, ours, { needsReferenceObject: true });
  }
}
