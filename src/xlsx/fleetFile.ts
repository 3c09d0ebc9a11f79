/** A list of ships from a .csv or .xlsx file. */
import Papa from "papaparse";
import {
  fleetIn,
  headingsIn,
  MOST_COLUMNS,
  MOST_SHIPS,
  PREAMBLE,
  TOO_LONG,
  TOO_WIDE,
  type FleetList,
  type Line,
} from "../rules/fleet/table";
import { InputError } from "../rules/kinds";
import { areaOf } from "../workbook/address";
import { isError, type Book, type Sheet } from "../workbook/book";
import { readFleet } from "../workbook/fleet";
import { FLEET } from "../workbook/lists/fleet";
import { hasTemplate } from "../workbook/readDesign";
import { isZip, refuseIfLarge, refuseOldFormats } from "./unpack";

const results = Object.values(FLEET.worked!).flatMap((columns) => columns.map(({ key }) => key));

/** With room for empty rows. */
const MOST_LINES = 4 * MOST_SHIPS;
const LONGEST_LINE = 200 * MOST_COLUMNS;

const mostHeadings = (rows: Line["cells"][]) => Math.max(0, ...rows.slice(0, PREAMBLE).map(headingsIn));

function textOf(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new InputError('This is not UTF-8 text. In Excel, save it as "CSV UTF-8" or as .xlsx.');
  }
}

function fromCsv(bytes: Uint8Array): FleetList {
  const text = textOf(bytes).replace(/\r\n?/g, "\n");
  // Splitting a row of millions of cells would take far more memory than the file does.
  if (text.split("\n", MOST_LINES).some(({ length }) => length > LONGEST_LINE)) throw new InputError(TOO_WIDE);
  const parse = (delimiter: string, preview: number) =>
    Papa.parse<string[]>(text, { delimiter, newline: "\n", preview, fastMode: false });
  // A title or decimal commas would mislead a guess by counting, so the separator is the one that finds the headings.
  const scored = [",", ";", "\t", "|"].map((each) => ({ each, score: mostHeadings(parse(each, PREAMBLE).data) }));
  const delimiter = scored.sort((a, b) => b.score - a.score)[0]!.each;
  const { data, errors, meta } = parse(delimiter, MOST_LINES);
  if (meta.truncated) throw new InputError(TOO_LONG);
  const unclosed = errors.find(({ code }) => code === "MissingQuotes");
  if (unclosed)
    throw new InputError(`Row ${unclosed.row! + 1}: a quotation mark is not closed. Is the file cut short?`);
  const lines = data.map((cells, index) => ({ number: index + 1, cells }));
  return fleetIn(lines, { results, usualMark: delimiter === "," ? "." : undefined });
}

function linesOf({ cells }: Sheet): Line[] {
  const lines = new Map<number, Line>();
  for (const [address, { value, formula }] of Object.entries(cells)) {
    const { top, left } = areaOf(address);
    if (!lines.has(top)) lines.set(top, { number: top + 1, cells: [] });
    const unworked = formula === undefined ? undefined : "a formula with no saved result";
    lines.get(top)!.cells[Math.min(left, MOST_COLUMNS)] = isError(value) ? value.error : (value ?? unworked);
  }
  return [...lines.values()];
}

function fromBook(book: Book): FleetList {
  if (hasTemplate(book)) {
    const { ships, faults } = readFleet(book);
    if (faults[0]) throw faults[0];
    return { designs: ships.map(({ design }) => design), remarks: [] };
  }
  const [first, ...others] = book.sheets
    .map((sheet) => ({ name: sheet.name, lines: linesOf(sheet) }))
    .map((sheet) => ({ ...sheet, score: mostHeadings(sheet.lines.map(({ cells }) => cells)) }))
    .sort((a, b) => b.score - a.score);
  const { designs, remarks } = fleetIn(first?.lines ?? [], { results });
  const passed = others
    .filter(({ score }) => score > 2)
    .map(({ name }) => `Read the sheet ${first!.name}, and passed over ${name}.`);
  return { designs, remarks: [...remarks, ...passed] };
}

export async function readFleetFile(bytes: Uint8Array): Promise<FleetList> {
  refuseIfLarge(bytes.length);
  refuseOldFormats(bytes);
  if (!isZip(bytes)) return fromCsv(bytes);
  // Fetched only when wanted: it is most of the pane's weight.
  const { readXlsx } = await import(/* webpackChunkName: "xlsx" */ "./read");
  return fromBook(await readXlsx(bytes));
}
