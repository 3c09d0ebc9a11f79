/** The worksheet functions that the template and plain formulas use. LibreOffice checks them in the system tests. */
import { LONGEST_TEXT } from "../../lib/fields/kinds";
import { greatestOf, leastOf, sum, upTo } from "../../lib/maths/numbers";
import { addressOf } from "../model/address";
import { isError } from "../model/book";
import { dateAsText, serialOf } from "../model/dates";
import { cellOf, lastUpTo, placesMeeting, placesOf } from "./search";
import { Unknown } from "./syntax";
import {
  caught,
  cellByCell,
  compare,
  fail,
  isMatrix,
  rowsIn,
  scalar,
  shown,
  single,
  toBoolean,
  toNumber,
  toText,
  type Matrix,
  type Operand,
  type Single,
} from "./values";

/** Arguments come unevaluated, so that IF evaluates only the branch it takes. */
type Argument = () => Operand;
type Builtin = (...given: Argument[]) => Operand;

/** `flat()` takes ten times as long. */
function cellsOf(result: Operand): Single[] {
  const cells = [];
  for (const row of rowsIn(result)) for (const cell of row) cells.push(cell);
  return cells;
}

/** A range gives only its numbers; a value given directly must be one. */
function numbersIn(given: Argument[]): number[] {
  return given.flatMap((argument) => {
    const result = argument();
    if (!isMatrix(result)) return [toNumber(result)];
    return cellsOf(result)
      .map(scalar)
      .filter((value) => typeof value === "number");
  });
}

const cellsIn = (argument: Argument) => cellsOf(argument());
const ofNumbers =
  (work: (...numbers: number[]) => number): Builtin =>
  (...given) =>
    cellByCell(
      given.map((each) => each()),
      (...values) => work(...values.map(toNumber)),
    );
const ofAll =
  (work: (numbers: number[]) => number): Builtin =>
  (...given) =>
    work(numbersIn(given));
const is =
  (test: (value: Single) => boolean): Builtin =>
  (value) =>
    cellByCell([caught(value)], test);

function rounded(round: (magnitude: number) => number): Builtin {
  return ofNumbers(
    (value, places = 0) => (Math.sign(value) * round(shown(Math.abs(value) * 10 ** places))) / 10 ** places + 0,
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
  const rows = rowsIn(table);
  const span = (at: number, count: number) =>
    at === 0 ? [0, count] : at >= 1 && at < count + 1 ? [Math.floor(at) - 1, Math.floor(at)] : fail("#REF!");
  const [[top = 0, below = 0], [left = 0, beyond = 0]] = [span(row, rows.length), span(column, rows[0]?.length ?? 0)];
  const from = isMatrix(table) ? table.area : undefined;
  return {
    rows: rows.slice(top, below).map((cells) => cells.slice(left, beyond)),
    area: from && {
      top: from.top + top,
      left: from.left + left,
      bottom: from.top + below - 1,
      right: from.left + beyond - 1,
    },
  };
}

export const BUILTINS: Record<string, Builtin> = {
  TRUE: () => true,
  FALSE: () => false,
  NA: () => fail("#N/A"),
  IF: (test, yes, no) => (toBoolean(test()) ? yes() : no ? no() : false),
  IFERROR(value, otherwise) {
    const result = caught(value);
    return isError(single(result)) ? otherwise() : result;
  },
  IFS: (...pairs) => firstPassing(pairs, toBoolean),
  SWITCH: (value, ...pairs) => firstPassing(pairs, (key) => compare(value(), key) === 0),
  CHOOSE: (position, ...options) => (options[Math.floor(toNumber(position())) - 1] ?? fail("#VALUE!"))(),
  AND: (...tests) => tests.flatMap((test) => cellsIn(test).map(toBoolean)).every(Boolean),
  OR: (...tests) => tests.flatMap((test) => cellsIn(test).map(toBoolean)).some(Boolean),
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
    ranges.flatMap((range) => cellsOf(caught(range))).filter((value) => typeof value === "number").length,
  COUNTA: (...ranges) => ranges.flatMap(cellsIn).filter((value) => value !== null).length,
  COUNTBLANK: (range) => cellsIn(range).filter((value) => value === null || value === "").length,
  COUNTIF: (range, wanted) => placesMeeting(wanted(), range()).length,
  COUNTIFS(range, wanted, otherRange, otherWanted) {
    const others = new Set(placesMeeting(otherWanted(), otherRange()));
    return placesMeeting(wanted(), range()).filter((at) => others.has(at)).length;
  },
  SUMIF(range, wanted, added) {
    const [keys, values] = [range(), added()];
    return cellByCell([wanted()], (key) =>
      sum(numbersIn([() => ({ rows: [placesMeeting(key, keys).map((at) => cellOf(values, at))] })])),
    );
  },
  SUMPRODUCT(first, ...others) {
    const lists = [first, ...others].map((range) =>
      cellsIn(range)
        .map(scalar)
        .map((value) => (typeof value === "number" ? value : 0)),
    );
    if (lists.some(({ length }) => length !== lists[0]!.length)) fail("#VALUE!");
    return sum(lists[0]!.map((_, index) => lists.reduce((product, list) => product * list[index]!, 1)));
  },

  TRIM: (text) => cellByCell([text()], (value) => toText(value).replace(/ +/g, " ").replace(/^ | $/g, "")),
  TEXTJOIN(between, skipsEmpty, ...texts) {
    const [all, isSkipping] = [texts.flatMap(cellsIn).map(toText), toBoolean(skipsEmpty())];
    return all.filter((text) => text || !isSkipping).join(toText(between()));
  },
  LEFT: (text, length) => toText(text()).slice(0, toNumber(length()) < 0 ? fail("#VALUE!") : toNumber(length())),
  RIGHT: (text, length) => toText(text()).slice(-toNumber(length())),
  LOWER: (text) => toText(text()).toLowerCase(),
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

  DATE: ofNumbers((year, month, day) => serialOf(year, month, day) ?? fail("#NUM!")),
  YEAR: datePart(0),
  MONTH: datePart(1),
  DAY: datePart(2),

  ROW(range) {
    const { top, bottom } = areaOf(range);
    return top === bottom ? top + 1 : { rows: upTo(bottom - top + 1).map((row) => [top + row + 1]) };
  },
  COLUMNS: (range) => rowsIn(range())[0]!.length,
  ROWS: (range) => rowsIn(range()).length,
  COLUMN: (range) => areaOf(range).left + 1,
  ADDRESS: (row, column) => addressOf(indexWithin(row, SHEET_ROWS), indexWithin(column, SHEET_COLUMNS)),
  INDEX(range, position, ...[column]) {
    if (column) return partOf(range(), toNumber(position()), toNumber(column()));
    const [table, at] = [range(), toNumber(position())];
    if (at < 1) fail("#REF!");
    return rowsIn(table).length === 1 ? partOf(table, 1, at) : partOf(table, at, 1);
  },
  MATCH: (wanted, range) => (placesOf(wanted(), range())[0] ?? fail("#N/A")) + 1,
  VLOOKUP(wanted, table, column) {
    const rows = rowsIn(table());
    const [at] = placesOf(wanted(), rows.length === 1 ? single({ rows }) : { rows });
    return rows[at ?? fail("#N/A")]?.[toNumber(column()) - 1] ?? null;
  },
  HLOOKUP(wanted, table, row) {
    const rows = rowsIn(table());
    const [at = fail("#N/A")] = placesOf(wanted(), { rows: rows.slice(0, 1) });
    // Like a reference, it may be an empty cell.
    return { rows: [[(rows[toNumber(row()) - 1] ?? fail("#REF!"))[at] ?? null]] };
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
  COUNTIFS: /^(?!.*,"[<>=])([^,]*,){3}[^,]*$/,
};
