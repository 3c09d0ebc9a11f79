/** A list of ships from a .csv, .json or .xlsx file. */
import { CsvError, parse } from "csv-parse/sync";
import type { XlsxFile } from "../../../hosts/xlsx/read";
import { isZip, refuseIfLarge, refuseOldFormats } from "../../../hosts/xlsx/unpack";
import { attempt } from "../../../lib/attempt";
import { InputError } from "../../../lib/fields/kinds";
import { entriesOf, keysOf } from "../../../lib/records";
import type { ConstantMap } from "../../../lib/rules/constants";
import { textOf } from "../../../lib/text/decode";
import { columnsOf, headingOf } from "../../../workbook/layout/columns";
import { hasTemplate } from "../../../workbook/model/identity";
import { Catalogue } from "../../catalogue/rows";
import { Design } from "../../ship/rules/design";
import { designsFromJson } from "../../ship/rules/designFile";
import { shipName } from "../../ship/rules/record";
import { RESULTS } from "../../ship/rules/result";
import { readFleet } from "../sheets/fleet";
import { FLEET } from "../sheets/fleetTable";
import { keepingSecrets, readSecrets } from "../sheets/secrets";
import { MOST_COLUMNS, MOST_SHIPS, mostHeadings, PREAMBLE, TOO_LONG, TOO_WIDE } from "./headings";
import { countNumbers, REQUIRED } from "./otherRows";
import { fleetIn, type FleetList } from "./readRows";
import { listIn } from "./readSheet";

/** The Fleet sheet's results and workings in formats 1 and 2. */
const FORMER_RESULTS = [
  ...["Total cost", "Running cost a month"].flatMap((label) => [label, `${label}, as printed`]),
  ...["Warnings", "Mass, tons", "Mass, as printed", "Mass, as printed, tons", "Volume, cubic yards", "BODY"],
  ...["Air speed, mph", "Is as published", "Berths", "Crew of the extras", "People counted", "People aboard"],
  ...["Mass of components, tons", "Cost of components", "Hull weight, tons", "Crystal width, inches"],
  ...["Crystal mass, ounces", "One crystal", "Crystal life, months", "One core", "Machinery of one engine"],
  ...entriesOf(FLEET.fields).flatMap(([key, { label, kind }]) =>
    kind.type === "choice" ? [`${label}, option number`, `${key}Option`] : [],
  ),
  // Format 1's headings were keys.
  ...["printedTotalCost", "printedMonthlyCost", "printedMass", ...keysOf(RESULTS)],
];
const results = [
  // An ID belongs to one workbook's campaign.
  headingOf(FLEET, "campaignId"),
  ...columnsOf(FLEET).flatMap(({ field, key, heading }) => (field ? [] : [key, heading])),
  ...FORMER_RESULTS,
];

/** With room for empty rows. */
const MOST_LINES = 4 * MOST_SHIPS;
const LONGEST_LINE = 200 * MOST_COLUMNS;

function rowsIn(text: string, delimiter: string): string[][] {
  try {
    // People type quotation marks inside a cell without doubling them.
    return parse(text, {
      delimiter,
      record_delimiter: "\n",
      to: MOST_LINES + 1,
      relax_quotes: true,
      relax_column_count: true,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InputError(`Row ${Number(error.records) + 1}: a quotation mark is not closed. Is the file cut short?`);
  }
}

function fromCsv(whole: string, constants: ConstantMap, catalogue?: Catalogue): FleetList {
  const text = whole.replace(/\r\n?/g, "\n");
  // Splitting a row of millions of cells would take far more memory than the file does.
  if (text.split("\n", MOST_LINES).some(({ length }) => length > LONGEST_LINE)) throw new InputError(TOO_WIDE);
  // A title or decimal commas would mislead a guess by counting, so the separator is the one that finds the headings.
  const scored = [",", ";", "\t", "|"].map((each) => {
    const top = text.split("\n", PREAMBLE).join("\n");
    return {
      each,
      score: mostHeadings(attempt(() => rowsIn(top, each)).value ?? top.split("\n").map((line) => line.split(each))),
    };
  });
  const delimiter = scored.sort((a, b) => b.score - a.score)[0]!.each;
  const data = rowsIn(text, delimiter);
  if (data.length > MOST_LINES) throw new InputError(TOO_LONG);
  // Two stray quotation marks, such as ditto marks, make one cell of all that lies between them.
  const isRow = (line: string) => countNumbers(line.split(delimiter)) >= REQUIRED.length;
  const swallowing = data.findIndex((cells) => cells.some((cell) => cell.split("\n").slice(1).some(isRow)));
  if (swallowing >= 0)
    throw new InputError(
      `Row ${swallowing + 1}: a quotation mark encloses the rows below it, which look like ships. Remove it, or close it.`,
    );
  const lines = data.map((cells, index) => ({ number: index + 1, cells }));
  return fleetIn(lines, { results, constants, catalogue, hasCommas: delimiter === "," });
}

/** A title in square brackets is not the start of JSON. */
const JSON_START = /^\s*(\[\s*)?\{\s*"/;

function fromText(text: string, constants: ConstantMap, catalogue?: Catalogue): FleetList {
  if (!JSON_START.test(text)) return fromCsv(text, constants, catalogue);
  return { designs: designsFromJson(text, MOST_SHIPS, constants), remarks: [] };
}

function fromWorkbook(file: XlsxFile, constants: ConstantMap, catalogue?: Catalogue): FleetList {
  const { book } = file;
  if (hasTemplate(book)) {
    const { ships, faults, strays } = readFleet(book, constants);
    if (faults[0]) throw faults[0];
    const secrets = readSecrets(book);
    const marked = (design: Design) => (secrets.covers(shipName(design)) ? keepingSecrets(design, secrets) : design);
    return { designs: ships.map(({ checked }) => marked(checked())), remarks: strays.map(({ message }) => message) };
  }
  const list = listIn(file);
  const { designs, remarks } = fleetIn(list.lines, { results, constants, catalogue });
  return { designs, remarks: [...remarks, ...list.remarks] };
}

export async function readFleetFile(
  bytes: Uint8Array,
  constants: ConstantMap,
  catalogue?: Catalogue,
): Promise<FleetList> {
  refuseIfLarge(bytes.length);
  refuseOldFormats(bytes);
  if (!isZip(bytes)) return fromText(textOf(bytes), constants, catalogue);
  const { XlsxFile } = await import(/* webpackChunkName: "xlsx" */ "../../../hosts/xlsx/read");
  return fromWorkbook(new XlsxFile(bytes), constants, catalogue);
}
