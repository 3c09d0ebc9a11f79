/** The ships in a list that someone has typed or exported, whatever its headings' wording and order. */
import { InputError, isBlank, readField, type Field, type Option } from "../../../lib/fields/kinds";
import {
  DATE_BY_MISTAKE,
  isUnit,
  numberInText,
  readingsOf,
  UNIT_SPELLINGS,
  type DecimalMark,
} from "../../../lib/fields/numerals";
import { mapValues, memoised } from "../../../lib/records";
import type { ConstantMap } from "../../../lib/rules/constants";
import { listOf, quoted, someOf } from "../../../lib/text/words";
import { CONSTANTS } from "../../catalogue/constants";
import { Catalogue, ClubRules } from "../../catalogue/rows";
import { clubRulesOf, DESIGN_FIELDS, type Design } from "../../ship/rules/design";
import { designFromData } from "../../ship/rules/designFile";
import { shipName } from "../../ship/rules/record";
import { designOfRow, ROW_FIELDS, type Row } from "../../ship/rules/row";
import { tablesIn, type Table } from "./headings";
import {
  countNumbers,
  isDash,
  isNote,
  isUnits,
  looksLikeShip,
  REQUIRED,
  Sums,
  totalsAbove,
  type Entry,
  type Given,
  type ListLine,
} from "./otherRows";

export interface FleetList {
  designs: Design[];
  /** What was skipped, to report to the user. */
  remarks: string[];
}

function givenIn({ cells }: ListLine, { header, keys }: Table): Given[] {
  const given: Given[] = [];
  keys.forEach((key = "", column) => {
    const [field, cell] = [ROW_FIELDS[key], cells[column]];
    if (field && !isBlank(cell)) given.push({ key, field, cell: cell!, heading: header.cells[column] });
  });
  return given;
}

/** The decimal mark, if every number that shows one shows the same. */
function markOf(tables: Table[], usual?: DecimalMark): DecimalMark | undefined {
  const shown = new Set<string>();
  for (const table of tables) {
    for (const { field, cell } of table.body.flatMap((line) => givenIn(line, table))) {
      if (field.kind.type !== "number" || typeof cell !== "string" || !/[.,]/.test(cell)) continue;
      const marks = Object.keys(readingsOf(cell, field));
      if (marks.length === 1) shown.add(marks[0]!);
    }
  }
  return shown.size > 1 ? undefined : (([...shown][0] as DecimalMark | undefined) ?? usual);
}

function jsonIn(text: Option): unknown {
  try {
    return JSON.parse(String(text));
  } catch {
    throw new InputError(`It must be JSON, as in a design file, but is ${quoted(text)}.`);
  }
}

interface Options {
  /** Commas separate its cells, so its decimal mark is most likely a point. */
  hasCommas?: boolean;
  /** Headings of results, which are ignored and recalculated. */
  results?: readonly string[];
  /** What its house rules may set. */
  constants?: ConstantMap;
  /** The rows that its ships may use, unless they bring their own. */
  catalogue?: Catalogue;
}

const MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*";
/** As we give a workbook's dates, and as Excel writes them to CSV. */
const DATE = new RegExp(
  String.raw`^(\d{1,4}([-/.])\d\d?\2\d{2,4}|\d\d?[ -]${MONTH}(-\d+)?|${MONTH}-\d+|\d\d?:\d\d(:\d\d)?)$`,
  "i",
);

/** A dash is 0 or, in a column that cannot take 0, a blank. */
function entryIn(cell: Entry, field: Field, mark?: DecimalMark): Entry {
  const { kind } = field;
  if (typeof cell !== "string") return cell;
  if (kind.type !== "text" && isDash(cell)) return kind.read(0) === undefined ? undefined : 0;
  const entry = kind.type === "number" ? numberInText(cell, field, mark) : cell.trim();
  if (kind.type !== "text" && typeof entry === "string" && DATE.test(entry.trim()))
    throw new InputError(`It holds a date or a time, ${entry.trim()}. ${DATE_BY_MISTAKE}`);
  return entry;
}

/** Refuses a row in which 1,200 may have been split, with its 200 in a column that would take it. */
function splitNumberCheck({ header, keys, body }: Table): (line: ListLine) => void {
  const isNumber = (column: number) => ROW_FIELDS[keys[column] ?? ""]?.kind.type === "number";
  // A column of codes, or of results, has a number in every row.
  const isOfNumbers = memoised((key) => {
    const ships = body.filter(({ cells }) => countNumbers(cells) >= REQUIRED.length);
    return ships.length > 1 && ships.every(({ cells }) => countNumbers([cells[+key]]) > 0);
  });
  return ({ number, cells }) => {
    const column = cells.findIndex(
      (cell, at) =>
        isNumber(at) &&
        /^ *£?[1-9]\d{0,2}$/.test(String(cell)) &&
        /^\d{3}(\.\d+)? *$/.test(String(cells[at + 1])) &&
        (cells.length > header.cells.length || !(isNumber(at + 1) || isOfNumbers(String(at + 1)))),
    );
    if (column < 0) return;
    const [first, second] = [cells[column], cells[column + 1]].map((cell) => String(cell).trim());
    throw new InputError(
      `Row ${number}, column ${quoted(header.cells[column])}: ${first},${second} could be one number, or two cells. Write ${first}${second} for one number, or put a space after the comma for two cells.`,
    );
  };
}

function shipIn(
  { number, cells, units }: ListLine,
  { header, keys, listColumn }: Table,
  mark?: DecimalMark,
  constants = CONSTANTS,
  club: ClubRules = { houseRules: {} },
): Design {
  const stray = cells.findIndex((cell, column) => !isBlank(cell) && isBlank(header.cells[column]));
  if (stray >= 0) {
    throw new InputError(
      `Row ${number}, column ${stray + 1}: ${quoted(cells[stray])} has no heading in row ${header.number}. Has a comma split a number or a name?`,
    );
  }
  const row: Row = {};
  const json: Record<string, unknown> = {};
  let where = "";
  try {
    keys.forEach((key, column) => {
      if (!key || column === listColumn) return;
      where = `, column ${quoted(header.cells[column])}`;
      const [field, cell] = [ROW_FIELDS[key], cells[column]];
      if (!field) return void (isBlank(cell) || (json[key] = jsonIn(cell!)));
      const unit = units?.[column];
      if (unit && field.unit && field.unit in UNIT_SPELLINGS && !isUnit(unit, field.unit))
        throw new InputError(`It must be in ${field.unit}, but its format shows it in ${quoted(unit)}.`);
      row[key] = readField("It", field, entryIn(cell, field, mark));
    });
    where = "";
    if (Object.keys(json).length === 0) return designOfRow(row, club);
    const choices = mapValues(DESIGN_FIELDS, (_, key) => row[key]);
    const inJson = designFromData({ ...choices, ...json }, constants, club.catalogue);
    return { ...inJson, extras: [...designOfRow(row, clubRulesOf(inJson)).extras, ...inJson.extras] };
  } catch (error) {
    throw error instanceof InputError ? new InputError(`Row ${number}${where}: ${error.message}`) : error;
  }
}

interface SkippedRow {
  number: number;
  /** Completes "Skipped row 4, which ...". */
  why: string;
}

/** This many rows get a sentence each, and the rest are given by number. */
const EXPLAINED = 10;

function remarksOn(skippedRows: SkippedRow[]): string[] {
  const rest = skippedRows.length > EXPLAINED + 1 ? skippedRows.slice(EXPLAINED) : [];
  const each = skippedRows
    .slice(0, skippedRows.length - rest.length)
    .map(({ number, why }) => `Skipped row ${number}, which ${why}.`);
  const numbers = listOf(
    rest.map(({ number }) => String(number)),
    "and",
  );
  return rest.length > 0 ? [...each, `Skipped rows ${numbers} too, which are not ships.`] : each;
}

function unknownColumns(tables: Table[], results: readonly string[]): string[] {
  const headings = tables.flatMap(({ header, keys }) =>
    header.cells.filter((heading, column) => !keys[column] && !isBlank(heading) && !results.includes(String(heading))),
  );
  const unknown = [...new Set(headings)].map(quoted);
  if (unknown.length === 0) return [];
  return [`Skipped ${unknown.length > 1 ? "unknown columns" : "an unknown column"}: ${listOf(unknown, "and")}.`];
}

function withoutExtras(ships: string[]): string[] {
  if (ships.length === 0) return [];
  return [
    `The extras of ${someOf(ships, 20)} are left out, so the results will differ. They are on the Extras sheet, which this file does not have. Import the whole workbook to keep them.`,
  ];
}

export function fleetIn(lines: ListLine[], { hasCommas, results = [], constants, catalogue }: Options = {}): FleetList {
  const club = { houseRules: {}, catalogue };
  const { preamble, tables } = tablesIn(lines, results);
  const mark = markOf(tables, hasCommas ? "." : undefined);
  const sums = new Sums(mark);
  const designs: Design[] = [];
  const skippedRows: SkippedRow[] = [];
  const remarks: string[] = [];
  const bare: string[] = [];

  for (const { number, cells } of preamble) {
    if (countNumbers(cells) >= REQUIRED.length) {
      throw new InputError(
        `Row ${number} has numbers like a ship's, but is above the headings in row ${tables[0]!.header.number}. Move it or delete it.`,
      );
    }
    if (cells.filter((cell) => countNumbers([cell]) > 0).length > 1)
      skippedRows.push({ number, why: "is above the headings" });
  }
  for (const table of tables) {
    if (table !== tables[0])
      skippedRows.push({ number: table.header.number, why: "gives the headings for the rows below it" });
    sums.end("title");
    const rows = table.body.map((line) => ({ line, given: givenIn(line, table) }));
    const above = totalsAbove(rows, mark);
    const checkCommas = hasCommas ? splitNumberCheck(table) : undefined;
    rows.forEach(({ line, given }, index) => {
      const { number, cells } = line;
      // An empty row of the Fleet sheet still has its workings.
      if (table.listColumn !== undefined && given.length === 0) return;
      if (above.has(line))
        return (sums.end("title"), skippedRows.push({ number, why: "is the total of the rows below it" }));
      if (isUnits(line, given)) return void skippedRows.push({ number, why: "gives units" });
      if (isNote(line, given)) {
        const words = cells.find((cell) => !isBlank(cell));
        // The Fleet sheet's own closing line was not written by the user.
        if (!/^To make room for more in /.test(String(words)))
          skippedRows.push({ number, why: `has no ship data: ${quoted(words)}` });
        return sums.end("title");
      }
      if (table.body[index - 1]?.number !== number - 1) sums.end("gap");
      const next = table.body[index + 1];
      const isFollowed = () => next?.number === number + 1 && looksLikeShip(next, givenIn(next, table));
      const { skipped, remark } = sums.judge(line, given, isFollowed);
      if (skipped) return void skippedRows.push({ number, why: skipped });
      checkCommas?.(line);
      designs.push(shipIn(line, table, mark, constants, club));
      if (remark) remarks.push(remark);
      if (!isBlank(cells[table.listColumn ?? -1])) bare.push(shipName(designs.at(-1)!));
    });
  }
  if (designs.length === 0) throw new InputError("This list has headings but no ships.");
  return {
    designs,
    remarks: [
      ...withoutExtras(bare),
      ...unknownColumns(tables, results),
      ...remarksOn(skippedRows),
      ...remarks.slice(0, EXPLAINED),
    ],
  };
}
