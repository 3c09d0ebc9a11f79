/** The ships in a list that someone has typed or exported, whatever its headings' wording and order. */
import { InputError, isBlank, readField, type Option } from "../kinds";
import { entriesOf } from "../records";
import type { Design } from "../ship/design";
import { designFromData, designToData } from "../ship/file";
import { figure, listOf, quoted } from "../words";
import { figureIn, readingsOf, type DecimalMark } from "./figures";
import { designOfRow, extraKey, ROW_FIELDS, type Row } from "./row";

export const MOST_SHIPS = 50_000;
export const MOST_COLUMNS = 500;
export const TOO_LONG = `This list is too long: the limit is ${figure(MOST_SHIPS)} ships.`;
export const TOO_WIDE = `This list is too wide: the limit is ${MOST_COLUMNS} columns.`;
/** Rows in which to look for the headings. */
export const PREAMBLE = 50;

export interface Line {
  /** As the user's spreadsheet numbers it. */
  number: number;
  cells: (Option | undefined)[];
}

export interface FleetList {
  designs: Design[];
  /** What was passed over, for the user to hear of. */
  remarks: string[];
}

/** These hold JSON, as in a design file. */
const JSON_KEYS = ["format", "extras", "houseRules"];

const OTHER_HEADINGS: Record<string, string[]> = {
  name: ["ship", "ship name"],
  people: ["aboard"],
  supplyWeeks: ["supplies", "supplies weeks"],
  cargoTons: ["cargo"],
  maxAcceleration: ["acceleration"],
  enduranceWeeks: ["endurance"],
  engineMake: ["make"],
  armoured: ["armored", "armour", "armor"],
  hull: ["hull type", "hull shape"],
  enginePairs: ["pairs of engines"],
  atmosphericPairs: ["atmospheric engines"],
};

const squashed = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replace(/s$/, "");

const KEYS = new Map([
  ...entriesOf(ROW_FIELDS).flatMap(([key, { label, unit }]) =>
    [key, label, ...(OTHER_HEADINGS[key] ?? [])].flatMap((words) =>
      [words, `${words} ${unit ?? ""}`].map((heading) => [squashed(heading), key] as const),
    ),
  ),
  ...JSON_KEYS.map((key) => [squashed(key), key] as const),
]);

const keyOf = (heading: Option | undefined) => (typeof heading === "string" ? KEYS.get(squashed(heading)) : undefined);

export function headingsIn(cells: Line["cells"]): number {
  return new Set(cells.map(keyOf).filter(Boolean)).size;
}

const REQUIRED = ["enginePairs", "maxAcceleration", "enduranceWeeks"];

function keysUnder(header: Line): (string | undefined)[] {
  const keys = Array.from(header.cells, keyOf);
  keys.forEach((key, column) => {
    const first = keys.indexOf(key);
    if (key && first < column) {
      throw new InputError(
        `Row ${header.number}: the columns ${quoted(header.cells[first])} and ${quoted(header.cells[column])} both mean ${key}. Remove one.`,
      );
    }
  });
  const missing = REQUIRED.filter((key) => !keys.includes(key));
  if (missing.length > 0)
    throw new InputError(`Row ${header.number}: the headings have no column for ${listOf(missing, "or")}.`);
  return keys;
}

/** The decimal mark, if every figure that shows one shows the same. */
function markOf(lines: Line[], keys: (string | undefined)[], usual?: DecimalMark): DecimalMark | undefined {
  const shown = new Set<string>();
  for (const { cells } of lines) {
    cells.forEach((cell, column) => {
      const field = ROW_FIELDS[keys[column] ?? ""];
      if (field?.kind.type !== "number" || typeof cell !== "string" || !/[.,]/.test(cell)) return;
      const marks = Object.keys(readingsOf(cell, field.unit));
      if (marks.length === 1) shown.add(marks[0]!);
    });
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
  /** The mark to assume if the figures do not show one. */
  usualMark?: DecimalMark;
  /** Headings of results, which are worked out afresh. */
  results?: readonly string[];
}

export function fleetIn(lines: Line[], { usualMark, results = [] }: Options = {}): FleetList {
  const filled = lines.filter(({ cells }) => !cells.every(isBlank));
  const scores = filled.slice(0, PREAMBLE).map(({ cells }) => headingsIn(cells));
  const at = scores.indexOf(Math.max(2, ...scores));
  if (at < 0)
    throw new InputError(`This is not a list of ships: no row has headings such as ${listOf(REQUIRED, "and")}.`);
  const header = filled[at]!;
  const body = filled.slice(at + 1);
  if (body.length > MOST_SHIPS) throw new InputError(TOO_LONG);
  if (header.cells.length > MOST_COLUMNS) throw new InputError(TOO_WIDE);
  const keys = keysUnder(header);
  const mark = markOf(body, keys, usualMark);

  const shipIn = ({ number, cells }: Line): Design[] => {
    const stray = cells.findIndex((cell, column) => !isBlank(cell) && isBlank(header.cells[column]));
    if (stray >= 0) {
      throw new InputError(
        `Row ${number}, column ${stray + 1}: ${quoted(cells[stray])} has no heading. Has a comma split a figure or a name?`,
      );
    }
    // The Fleet sheet ends with a line of advice, and a row that is only copied headings is no ship either.
    if (/^To make room for more in /.test(String(cells[0])) || headingsIn(cells) === scores[at]) return [];
    const row: Row = {};
    const json: Record<string, unknown> = {};
    let where = "";
    try {
      keys.forEach((key, column) => {
        if (!key) return;
        where = `, column ${quoted(header.cells[column])}`;
        const [field, cell] = [ROW_FIELDS[key], cells[column]];
        if (!field) return void (isBlank(cell) || (json[key] = jsonIn(cell!)));
        const { kind, unit } = field;
        const given =
          typeof cell !== "string"
            ? cell
            : kind.type === "number"
              ? figureIn(cell, unit, !!kind.whole, mark)
              : cell.trim();
        row[key] = readField("It", field, given);
        // An extra listed without a count would silently add nothing.
        const extra = /^extra(\d+)(?!\d|Count)/.exec(key);
        const count = extra && row[key] && extraKey(Number(extra[1]) - 1, "count");
        if (count && isBlank(cells[keys.indexOf(count)])) throw new InputError(`It needs a number under ${count}.`);
      });
      where = "";
      const design = designOfRow(row, {});
      if (Object.keys(json).length === 0) return [design];
      const inJson = designFromData({ ...designToData({ ...design, extras: [] }), ...json });
      return [{ ...inJson, extras: [...design.extras, ...inJson.extras] }];
    } catch (error) {
      throw error instanceof InputError ? new InputError(`Row ${number}${where}: ${error.message}`) : error;
    }
  };

  const isTotal = ({ cells }: Line) =>
    /^\s*(grand |sub-?)?totals?:?\s*$/i.test(String(cells.find((cell) => !isBlank(cell))));
  const designs = body.filter((line) => !isTotal(line)).flatMap(shipIn);
  if (designs.length === 0) throw new InputError("This list has headings but no ships.");
  const unknown = header.cells.filter(
    (heading, column) => !keys[column] && !isBlank(heading) && !results.includes(String(heading)),
  );
  const remark = `Passed over ${unknown.length > 1 ? "unknown columns" : "an unknown column"}: ${listOf(unknown.map(quoted), "and")}.`;
  const totals = body.filter(isTotal).map(({ number }) => `Passed over row ${number}, which is a total.`);
  return { designs, remarks: [...(unknown.length > 0 ? [remark] : []), ...totals.slice(0, 5)] };
}
