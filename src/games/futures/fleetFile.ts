/** A list of ships from a .csv, .json or .xlsx file. */
import Papa from "papaparse";
import type { Figures } from "../../core/figures";
import { InputError } from "../../core/kinds";
import { textOf } from "../../core/text";
import { areaOf } from "../../spreadsheet/address";
import { isError, type Book, type Sheet } from "../../spreadsheet/book";
import { hasTemplate } from "../../spreadsheet/ours";
import { isZip, refuseIfLarge, refuseOldFormats } from "../../xlsx/unpack";
import {
  fleetIn,
  headingsIn,
  MOST_COLUMNS,
  MOST_SHIPS,
  PREAMBLE,
  TOO_LONG,
  TOO_WIDE,
  type FleetList,
  type ListLine,
} from "./rules/fleet/table";
import { designsFromJson } from "./rules/ship/file";
import { readFleet } from "./sheets/fleet";
import { FLEET } from "./sheets/fleetTable";

const results = Object.values(FLEET.worked!).flatMap((columns) => columns.map(({ key }) => key));

/** With room for empty rows. */
const MOST_LINES = 4 * MOST_SHIPS;
const LONGEST_LINE = 200 * MOST_COLUMNS;

const mostHeadings = (rows: ListLine["cells"][]) => Math.max(0, ...rows.slice(0, PREAMBLE).map(headingsIn));

function fromCsv(whole: string, figures: Figures): FleetList {
  const text = whole.replace(/\r\n?/g, "\n");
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
  return fleetIn(lines, { results, figures, usualMark: delimiter === "," ? "." : undefined });
}

/** A title in square brackets is not the start of JSON. */
const JSON_START = /^\s*(\[\s*)?\{\s*"/;

function fromText(text: string, figures: Figures): FleetList {
  if (!JSON_START.test(text)) return fromCsv(text, figures);
  return { designs: designsFromJson(text, MOST_SHIPS, figures), remarks: [] };
}

function linesOf({ cells }: Sheet): ListLine[] {
  const lines = new Map<number, ListLine>();
  for (const [address, { value, formula }] of Object.entries(cells)) {
    const { top, left } = areaOf(address);
    if (!lines.has(top)) lines.set(top, { number: top + 1, cells: [] });
    const unworked = formula === undefined ? undefined : "a formula with no saved result";
    lines.get(top)!.cells[Math.min(left, MOST_COLUMNS)] = isError(value) ? value.error : (value ?? unworked);
  }
  return [...lines.values()];
}

function fromBook(book: Book, figures: Figures): FleetList {
  if (hasTemplate(book)) {
    const { ships, faults, strays } = readFleet(book, figures);
    if (faults[0]) throw faults[0];
    return { designs: ships.map(({ design }) => design), remarks: strays.map(({ message }) => message) };
  }
  const [first, ...others] = book.sheets
    .map((sheet) => ({ name: sheet.name, lines: linesOf(sheet) }))
    .map((sheet) => ({ ...sheet, score: mostHeadings(sheet.lines.map(({ cells }) => cells)) }))
    .sort((a, b) => b.score - a.score);
  const { designs, remarks } = fleetIn(first?.lines ?? [], { results, figures });
  const passed = others
    .filter(({ score }) => score > 2)
    .map(({ name }) => `Read the sheet ${first!.name}, and passed over ${name}.`);
  return { designs, remarks: [...remarks, ...passed] };
}

export async function readFleetFile(bytes: Uint8Array, figures: Figures): Promise<FleetList> {
  refuseIfLarge(bytes.length);
  refuseOldFormats(bytes);
  if (!isZip(bytes)) return fromText(textOf(bytes), figures);
  // Fetched only when wanted: it is most of the pane's weight.
  const { readXlsx } = await import(/* webpackChunkName: "xlsx" */ "../../xlsx/read");
  return fromBook(await readXlsx(bytes), figures);
}
