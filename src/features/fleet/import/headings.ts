/** Finds the rows of headings in a list, whatever their wording and order. */
import { InputError, isBlank, type Option } from "../../../lib/fields/kinds";
import { greatestOf } from "../../../lib/maths/numbers";
import { entriesOf } from "../../../lib/records";
import { listOf, quoted } from "../../../lib/text/words";
import { ROW_FIELDS } from "../../ship/rules/row";
import { HEADINGS } from "../sheets/fleetTable";
import { countNumbers, REQUIRED, type Entry, type ListLine } from "./otherRows";

import { formatNumber } from "../../../lib/text/words";

export const MOST_COLUMNS = 500;
export const TOO_WIDE = `This list is too wide: the limit is ${MOST_COLUMNS} columns.`;
/** Rows in which to look for the headings. */
export const PREAMBLE = 50;

/** These hold JSON, as in a design file. */
const JSON_KEYS = ["format", "extras", "houseRules", "catalogue"];

const OTHER_HEADINGS: Record<string, string[]> = {
  name: ["ship", "vessel", "craft"].flatMap((noun) => [noun, `${noun} name`, `${noun}'s name`, `name of ${noun}`]),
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

function headingsIn(cells: ListLine["cells"]): number {
  return new Set(cells.map(keyOf).filter(Boolean)).size;
}

const labelsOf = (keys: string[]) => keys.map((key) => quoted(ROW_FIELDS[key]!.label));

function missingFrom(cells: Entry[]): string[] {
  const keys = cells.map(keyOf);
  return REQUIRED.filter((key) => !keys.includes(key));
}

export const mostHeadings = (rows: Entry[][]) => Math.max(0, ...rows.slice(0, PREAMBLE).map(headingsIn));
export const isList = (rows: Entry[][]) => rows.slice(0, PREAMBLE).some((cells) => missingFrom(cells).length === 0);

/** A row of headings, and the rows from there to the next. */
export interface Table {
  header: ListLine;
  keys: (string | undefined)[];
  body: ListLine[];
  /** On a Fleet sheet of format 3, the column that names each ship's list of extras. */
  listColumn?: number;
}

/** Only the Fleet sheet has all these. */
const isOurs = ({ cells }: ListLine) =>
  [HEADINGS.status, HEADINGS.totalCost, HEADINGS.extras].every((heading) => cells.includes(heading));

function tableUnder(header: ListLine, results: readonly string[]): Table {
  if (header.cells.length > MOST_COLUMNS) throw new InputError(TOO_WIDE);
  const meant = Array.from(header.cells, keyOf);
  // The Fleet sheet works out peopleAboard from people. Alone, either heading is the input.
  const keys = meant.map((key, column) =>
    results.includes(String(header.cells[column])) && meant.indexOf(key) !== meant.lastIndexOf(key) ? undefined : key,
  );
  keys.forEach((key, column) => {
    const first = keys.indexOf(key);
    if (key && first < column) {
      throw new InputError(
        `Row ${header.number}: the columns ${quoted(header.cells[first])} and ${quoted(header.cells[column])} mean the same. Remove one.`,
      );
    }
  });
  const missing = missingFrom(header.cells);
  for (const key of missing) {
    const other = header.cells.find(
      (cell) => typeof cell === "string" && keyOf(cell.replace(/[(,].*| in .*/, "")) === key,
    );
    const { unit } = ROW_FIELDS[key]!;
    if (other && unit)
      throw new InputError(`Row ${header.number}, column ${quoted(other)}: The numbers must be in ${unit}.`);
  }
  if (missing.length > 0)
    throw new InputError(`Row ${header.number}: the headings have no column for ${listOf(labelsOf(missing), "or")}.`);
  const listColumn = isOurs(header) ? keys.indexOf("extras") : undefined;
  return { header, keys, body: [], listColumn };
}

/** A ship may be called Endurance and have armour, but its row has numbers too. */
function isHeadings({ cells }: ListLine): boolean {
  if (headingsIn(cells) < 2) return false;
  const missing = missingFrom(cells).length;
  return missing === 0 || (missing < REQUIRED.length && countNumbers(cells) === 0);
}

export function tablesIn(lines: ListLine[], results: readonly string[]): { preamble: ListLine[]; tables: Table[] } {
  // Above the Fleet sheet's headings stand its limits and its labels, which would pass for ships and for headings.
  const ours = lines.slice(0, PREAMBLE).findIndex(isOurs);
  const start = lines.slice(0, Math.max(0, ours)).findLastIndex(({ cells }) => cells[0] === "Fleet");
  const filled = lines
    .toSpliced(Math.max(0, start), start < 0 ? 0 : ours - start)
    .filter(({ cells }) => !cells.every(isBlank));
  const top = filled.slice(0, PREAMBLE);
  const scores = top.map(({ cells }) => (missingFrom(cells).length === 0 ? Infinity : headingsIn(cells)));
  const at = scores.indexOf(greatestOf(scores, 2));
  if (at < 0)
    throw new InputError(
      `This is not a list of ships: no row has headings such as ${listOf(labelsOf(REQUIRED), "and")}.`,
    );
  if (filled.length - at - 1 > MOST_SHIPS) throw new InputError(TOO_LONG);
  const tables = [tableUnder(filled[at]!, results)];
  for (const line of filled.slice(at + 1)) {
    if (isHeadings(line)) tables.push(tableUnder(line, results));
    else tables.at(-1)!.body.push(line);
  }
  return { preamble: top.slice(0, at), tables };
}

export const MOST_SHIPS = 50_000;
export const TOO_LONG = `This list is too long: the limit is ${formatNumber(MOST_SHIPS)} ships.`;
