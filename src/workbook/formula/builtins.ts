/** The worksheet functions that the template and plain formulas use. LibreOffice checks them in the system tests. */
import { LONGEST_TEXT } from "../../lib/fields/kinds";
import { greatestOf, leastOf, sum, upTo } from "../../lib/maths/numbers";
import { memoisedFor } from "../../lib/records";
import { addressOf } from "../model/address";
import { isError } from "../model/book";
import { dateAsText, serialOf } from "../model/dates";
import { cellOf, firstColumn, lastUpTo, placesMeeting, placesOf } from "./search";
import { Unknown } from "./syntax";
import {
  caught,
  cellByCell,
  cellsOf,
  compare,
  fail,
  heightOf,
  isMatrix,
  pairByPair,
  scalar,
  shown,
  single,
  toBoolean,
  toNumber,
  toText,
  widthOf,
  type Matrix,
  type Operand,
  type Single,
} from "./values";

/** Arguments come unevaluated, so that IF evaluates only the branch it takes. */
type Argument = () => Operand;
type Builtin = (...given: Argument[]) => Operand;

/** `flatMap` takes ten times as long. */
function cellsIn(...given: Argument[]): Single[] {
  if (given.length === 1) return cellsOf(given[0]!());
  const cells = [];
  for (const argument of given) for (const cell of cellsOf(argument())) cells.push(cell);
  return cells;
}

/** One argument at a time, so that the first error is the one given. */
function truthsIn(tests: Argument[]): boolean[] {
  const truths = [];
  for (const test of tests) for (const cell of cellsOf(test())) truths.push(toBoolean(cell));
  return truths;
}

/** A range gives only its numbers; a value given directly must be one. */
function numbersIn(given: Argument[]): number[] {
  const numbers = [];
  for (const argument of given) {
    const result = argument();
    if (!isMatrix(result)) numbers.push(toNumber(result));
    else for (const cell of result.cells) if (typeof scalar(cell) === "number") numbers.push(cell as number);
  }
  return numbers;
}

/** The numbers of a range that are in these places. */
const numbersAt = (range: Operand, places: number[]) =>
  numbersIn([() => ({ cells: places.map((at) => cellOf(range, at)), width: 1 })]);

/** A second argument that is left out is 0. */
function ofNumbers(work: (first: number, second: number) => number): Builtin {
  const ofPair = (a: Single, b: Single) => work(toNumber(a), toNumber(b));
  return (first, ...[second]) => pairByPair(first(), second ? second() : 0, ofPair);
}

const ofAll =
  (work: (numbers: number[]) => number): Builtin =>
  (...given) =>
    work(numbersIn(given));

const is =
  (test: (value: Single) => boolean): Builtin =>
  (value) =>
    cellByCell(caught(value), test);

function rounded(round: (magnitude: number) => number): Builtin {
  return ofNumbers(
    (value, places) => (Math.sign(value) * round(shown(Math.abs(value) * 10 ** places))) / 10 ** places + 0,
  );
}

/** The value after the first key that passes, in a list of keys and values. */
function firstPassing(pairs: Argument[], passes: (key: Operand) => boolean): Operand {
  for (let at = 0; at + 1 < pairs.length; at += 2) if (passes(pairs[at]!())) return pairs[at + 1]!();
  return pairs.length % 2 ? pairs.at(-1)!() : fail("#N/A");
}

function areaOf(argument: Argument) {
  const result = argument();
  return (isMatrix(result) && result.area) || fail("#VALUE!");
}

const [SHEET_ROWS, SHEET_COLUMNS] = [2 ** 20, 2 ** 14];

function indexWithin(position: Argument, count: number): number {
  const index = Math.floor(toNumber(position())) - 1;
  return index >= 0 && index < count ? index : fail("#VALUE!");
}

const ERRORS = ["#NULL!", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#N/A"];

const LONGEST_REPEAT = 1000;

/** In the 1900 system. */
const datePart = (index: number) =>
  ofNumbers((serial) =>
    Number(/^(\d+)-(\d+)-(\d+)$/.exec(dateAsText(Math.floor(serial)))?.[index + 1] ?? fail("#NUM!")),
  );

/** A row or a column of 0 is all of them. */
function partOf(table: Operand, row: number, column: number): Matrix {
  const span = (at: number, count: number) =>
    at === 0 ? [0, count] : at >= 1 && at < count + 1 ? [Math.floor(at) - 1, Math.floor(at)] : fail("#REF!");
  const [all, width] = [cellsOf(table), widthOf(table)];
  const [[top = 0, below = 0], [left = 0, beyond = 0]] = [span(row, heightOf(table)), span(column, width)];
  const cells: Single[] = [];
  for (let y = top; y < below; y++) for (let x = left; x < beyond; x++) cells.push(all[y * width + x]!);
  const from = isMatrix(table) ? table.area : undefined;
  return {
    cells,
    width: beyond - left,
    area: from && {
      top: from.top + top,
      left: from.left + left,
      bottom: from.top + below - 1,
      right: from.left + beyond - 1,
    },
  };
}

const firstRow = memoisedFor(({ cells, width }: Matrix): Matrix => ({ cells: cells.slice(0, width), width }));

const trimmed = (value: Single) => toText(value).replace(/^ +| (?= |$)/g, "");
const positionOf = (part: Single, whole: Single) => toText(whole).indexOf(toText(part)) + 1 || { error: "#VALUE!" };

export const BUILTINS: Record<string, Builtin> = {
  TRUE: () => true,
  FALSE: () => false,
  NA: () => ({ error: "#N/A" }),
  IF: (test, yes, no) => (toBoolean(test()) ? yes() : no ? no() : false),
  IFERROR(value, otherwise) {
    const result = caught(value);
    return isError(single(result)) ? otherwise() : result;
  },
  IFS: (...pairs) => firstPassing(pairs, toBoolean),
  SWITCH: (value, ...pairs) => firstPassing(pairs, (key) => compare(value(), key) === 0),
  CHOOSE: (position, ...options) => (options[Math.floor(toNumber(position())) - 1] ?? fail("#VALUE!"))(),
  AND: (...tests) => truthsIn(tests).every(Boolean),
  OR: (...tests) => truthsIn(tests).some(Boolean),
  NOT: (test) => !toBoolean(test()),
  ISNUMBER: is((value) => typeof value === "number"),
  N(given) {
    const value = scalar(given());
    return typeof value === "string" ? 0 : Number(value);
  },
  "ERROR.TYPE"(given) {
    const value = single(caught(given));
    return (isError(value) && ERRORS.indexOf(value.error) + 1) || fail("#N/A");
  },

  ISERROR: is(isError),
  ISLOGICAL: is((value) => typeof value === "boolean"),
  ISBLANK: is((value) => value === null),

  ABS: ofNumbers(Math.abs),
  SIGN: ofNumbers(Math.sign),
  INT: ofNumbers(Math.floor),
  SQRT: ofNumbers(Math.sqrt),
  SIN: ofNumbers(Math.sin),
  COS: ofNumbers(Math.cos),
  RADIANS: ofNumbers((degrees) => (degrees * Math.PI) / 180),
  DEGREES: ofNumbers((radians) => (radians * 180) / Math.PI),
  MOD: ofNumbers((value, divisor) => value - divisor * Math.floor(value / divisor)),
  ROUND: rounded(Math.round),
  ROUNDUP: rounded(Math.ceil),
  SUM: ofAll(sum),
  MAX: ofAll((numbers) => (numbers.length > 0 ? greatestOf(numbers) : 0)),
  MIN: ofAll((numbers) => (numbers.length > 0 ? leastOf(numbers) : 0)),
  MEDIAN: ofAll((numbers) => {
    const [sorted, middle] = [numbers.toSorted((a, b) => a - b), (numbers.length - 1) / 2];
    return (sorted[Math.floor(middle)]! + sorted[Math.ceil(middle)]!) / 2;
  }),
  COUNT: (...ranges) =>
    sum(ranges.map((range) => cellsOf(caught(range)).filter((value) => typeof value === "number").length)),
  COUNTA: (...ranges) => cellsIn(...ranges).filter((value) => value !== null).length,
  COUNTBLANK: (range) => cellsIn(range).filter((value) => value === null || value === "").length,
  COUNTIF: (range, wanted) => placesMeeting(wanted(), range()).length,
  COUNTIFS(range, wanted, otherRange, otherWanted) {
    const others = new Set(placesMeeting(otherWanted(), otherRange()));
    return placesMeeting(wanted(), range()).filter((at) => others.has(at)).length;
  },
  SUMIF(range, wanted, added) {
    const [keys, values] = [range(), added()];
    return cellByCell(wanted(), (key) => sum(numbersAt(values, placesMeeting(key, keys))));
  },
  MAXIFS(range, keys, wanted) {
    const found = numbersAt(range(), placesMeeting(wanted(), keys()));
    return found.length > 0 ? greatestOf(found) : 0;
  },
  SUMPRODUCT(first, ...others) {
    const lists = [first, ...others].map((range) => cellsIn(range));
    const { length } = lists[0]!;
    if (lists.some((list) => list.length !== length)) fail("#VALUE!");
    let total = 0;
    for (let at = 0; at < length; at++) {
      let product = 1;
      for (const list of lists) {
        const value = scalar(list[at]!);
        product *= typeof value === "number" ? value : 0;
      }
      total += product;
    }
    return total;
  },

  TRIM: (text) => cellByCell(text(), trimmed),
  TEXTJOIN(between, skipsEmpty, ...texts) {
    const [all, isSkipping] = [cellsIn(...texts).map(toText), toBoolean(skipsEmpty())];
    return all.filter((text) => text || !isSkipping).join(toText(between()));
  },
  LEFT: (text, length) => toText(text()).slice(0, toNumber(length()) < 0 ? fail("#VALUE!") : toNumber(length())),
  RIGHT: (text, length) => toText(text()).slice(-toNumber(length())),
  LOWER: (text) => toText(text()).toLowerCase(),
  FIND: (sought, text) => pairByPair(sought(), text(), positionOf),
  LEN: (text) => toText(text()).length,
  MID: (text, start, length) =>
    toText(text())
      .slice(toNumber(start()) - 1)
      .slice(0, toNumber(length())),
  SUBSTITUTE(text, old, fresh, ...instance) {
    if (instance.length > 0) throw new Unknown("SUBSTITUTE of one instance");
    const [parts, between] = [toText(text()).split(toText(old()) || "\0"), toText(fresh())];
    return parts.length * between.length > LONGEST_TEXT ? fail("#VALUE!") : parts.join(between);
  },
  TEXT: (value) =>
    String(toNumber(value()))
      .padStart(4, "0")
      .replace(/(..)(..)$/, "-$1-$2"),
  CHAR: (code) => String.fromCharCode(toNumber(code())),
  VALUE: (text) => (/^-?\d+(\.\d+)?$/.test(toText(text())) ? toNumber(text()) : fail("#VALUE!")),
  REPT: (text, times) => toText(text()).repeat(indexWithin(() => toNumber(times()) + 1, LONGEST_REPEAT)),

  DATE: (year, month, day) => serialOf(toNumber(year()), toNumber(month()), toNumber(day())) ?? fail("#NUM!"),
  YEAR: datePart(0),
  MONTH: datePart(1),
  DAY: datePart(2),

  ROW(range) {
    const { top, bottom } = areaOf(range);
    return top === bottom ? top + 1 : { cells: upTo(bottom - top + 1).map((row) => top + row + 1), width: 1 };
  },
  COLUMNS: (range) => widthOf(range()),
  ROWS: (range) => heightOf(range()),
  COLUMN: (range) => areaOf(range).left + 1,
  ADDRESS: (row, column) => addressOf(indexWithin(row, SHEET_ROWS), indexWithin(column, SHEET_COLUMNS)),
  INDEX(range, position, ...[column]) {
    if (column) return partOf(range(), toNumber(position()), toNumber(column()));
    const [table, at] = [range(), toNumber(position())];
    if (at < 1) fail("#REF!");
    return heightOf(table) === 1 ? partOf(table, 1, at) : partOf(table, at, 1);
  },
  MATCH: (wanted, range) => (placesOf(wanted(), range())[0] ?? -1) + 1 || { error: "#N/A" },
  VLOOKUP(wanted, range, column) {
    const table = range();
    const [at = fail("#N/A")] = placesOf(wanted(), isMatrix(table) ? firstColumn(table) : table);
    const [index, width] = [toNumber(column()) - 1, widthOf(table)];
    return index >= 0 && index < width ? (cellsOf(table)[at * width + index] ?? null) : null;
  },
  HLOOKUP(wanted, range, row) {
    const table = range();
    const [at = fail("#N/A")] = placesOf(wanted(), isMatrix(table) ? firstRow(table) : table);
    // Like a reference, it may be an empty cell.
    return { ...partOf(table, toNumber(row()) || fail("#REF!"), at + 1), area: undefined };
  },
  LOOKUP(wanted, keys, values) {
    const at = lastUpTo(toNumber(wanted()), keys());
    return at < 0 ? fail("#N/A") : cellOf(values(), at);
  },
};

/** Forms of these that we do not support: an approximate match, a criterion with a comparison. */
export const ONLY_FORM: Record<string, RegExp> = {
  MATCH: /,0\)$/,
  VLOOKUP: /,(FALSE(\(\))?|0)\)$/i,
  HLOOKUP: /,(FALSE(\(\))?|0)\)$/i,
  TEXT: /,"-00-00"\)$/,
  CHAR: /\((10|34)\)$/,
  ADDRESS: /,4\)$/,
  COUNTIF: /^(?!.*,"[<>=])/,
  SUMIF: /^(?!.*,"[<>=])/,
  MAXIFS: /^(?!.*,"[<>=])([^,]*,){2}[^,]*$/,
  FIND: /^[^,]*,[^,]*$/,
  COUNTIFS: /^(?!.*,"[<>=])([^,]*,){3}[^,]*$/,
};
