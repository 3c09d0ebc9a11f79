/** Reading a club's rules from a workbook: its house rules, its rows of the catalogue, and what it calls them. */
import { attempt } from "../../../lib/attempt";
import { Field, InputError, tidy } from "../../../lib/fields/kinds";
import { upTo } from "../../../lib/maths/numbers";
import { keysOf, mapValues } from "../../../lib/records";
import { nameOf } from "../../../lib/rules/constants";
import { capitalised, formatNumber } from "../../../lib/text/words";
import { CellError, describeSpot } from "../../../workbook/edits/change";
import { uncountedIn } from "../../../workbook/formats/format1";
import { addressOf, Spot } from "../../../workbook/model/address";
import { Book, sheetNamed } from "../../../workbook/model/book";
import { hasTemplate, isOlder, readHouseRules } from "../../../workbook/model/identity";
import { Names } from "../../../workbook/model/names";
import { readAt, readFields, readNamed, showsNothing, tryRead } from "../../../workbook/model/readCells";
import { headingsOf, tableNamed } from "../../../workbook/model/tables";
import { CONSTANTS, Rules } from "../../catalogue/constants";
import { constantsInRows } from "../../catalogue/entries";
import { inBook, misleadingCell, rowFaults } from "../../catalogue/rowChecks";
import {
  Catalogue,
  CATALOGUE_FIELDS,
  catalogueOf,
  CLUB_FIELDS,
  clubNamed,
  ClubRules,
  MOST_ROWS,
  TableKey,
  tidiedRow,
  type Row,
} from "../../catalogue/rows";
import { CHOSEN_ROWS, ChosenKey, rowNamed, UnknownRowError } from "../rules/catalogued";
import { AS_ONE_OFF, clubRulesOf, Design, DESIGN_FIELDS, Extra } from "../rules/design";

export interface TypedRows {
  spotOf(row: number, key?: string): Spot;
  /** Each row that has no fault, as a catalogue holds it. One of the book's is left out if it is unchanged. */
  rows: { at: number; row: Row }[];
  /** `name` is in lower case. A fault that `stopsAll` is one that the sheets' formulas cannot see. */
  faults: { name: string; error: CellError; stopsAll?: boolean }[];
}

/** Undefined if a row of the book has only the book's cells, apart from its constants. */
export function beyondTheBook(key: TableKey, row: Row): Row | undefined {
  const book = inBook(key, row.name);
  if (!book) return row;
  const constants = new Set(
    constantsInRows(CONSTANTS)
      .get(book.name)
      ?.map(([held]) => held),
  );
  const cells = Object.fromEntries(Object.entries(row).filter(([each]) => !constants.has(each)));
  const own: Row = { ...cells, name: book.name };
  return keysOf({ ...book, ...own }).every((each) => own[each] === book[each]) ? undefined : own;
}

/** `ListInBook` would bring the code that lays sheets out into the pane's first load. */
function tableOf(book: Book, name: string, fields: Record<string, Field>) {
  const table = tableNamed(book, name);
  if (!table) throw new InputError(`The table ${name} is missing from this workbook. Tools > Audit can say more.`);
  const { area, body } = table;
  const sheet = sheetNamed(book, table.sheet)!;
  const headings = headingsOf(sheet, area).map(tidy);
  const columns = mapValues(fields, ({ label }) => {
    if (headings.includes(tidy(label))) return area.left + headings.indexOf(tidy(label));
    const spot = { sheet: sheet.name, address: addressOf(area.top, area.left) };
    throw new CellError(
      `The table ${name}, on the sheet ${sheet.name}, has lost its heading "${label}". Type it again.`,
      spot,
    );
  });
  const spotOf = (row: number, key = "name") => ({ sheet: sheet.name, address: addressOf(row, columns[key]!) });
  const filled = upTo(body.bottom - area.top)
    .map((row) => body.top + row)
    .filter((row) => keysOf(fields).some((key) => !showsNothing(sheet.cells[spotOf(row, key).address])));
  if (filled.length > MOST_ROWS)
    throw new InputError(`The table ${name} is too long: the limit is ${formatNumber(MOST_ROWS)} rows.`);
  return { filled, spotOf, cells: sheet.cells };
}

export function typedRows(book: Book, key: TableKey): TypedRows {
  const fields: Record<string, Field> = CATALOGUE_FIELDS[key];
  const { filled, spotOf, cells } = tableOf(book, capitalised(key), fields);
  const faults: TypedRows["faults"] = [];
  const read = filled.flatMap((at) => {
    const onBadCell = (error: CellError) =>
      faults.push({ name: tidy(String(cells[spotOf(at).address]?.value ?? "")), error });
    const valueOf = (each: string, field: Field) => {
      const spot = spotOf(at, each);
      return field.optional && !cells[spot.address] ? undefined : readAt(spot, field, cells[spot.address]);
    };
    return tryRead(() => [{ at, row: tidiedRow(readFields(fields, valueOf) as Row) }], onBadCell) ?? [];
  });
  const found = rowFaults(
    key,
    read.map(({ row }) => row),
    faults.map(({ name }) => name),
  );
  for (const fault of faults) fault.stopsAll = !!inBook(key, fault.name);
  const rows = read.flatMap(({ at, row }, index) => {
    const [fault, own] = [found[index], beyondTheBook(key, row)];
    if (!fault) return own ? { at, row: own } : [];
    const stopsAll = !!inBook(key, row.name) || !!misleadingCell(key, row);
    faults.push({
      name: tidy(row.name),
      error: new CellError(
        `${fields[fault[0]]!.label}, in cell ${describeSpot(spotOf(at, fault[0]))}, ${fault[1]}.`,
        spotOf(at, fault[0]),
      ),
      stopsAll,
    });
    return [];
  });
  return { spotOf, rows, faults };
}

/** Formats 1 and 2 had no catalogue. */
export const hasCatalogue = (book: Book) => hasTemplate(book) && !isOlder(book) && !!tableNamed(book, "Parts");

/** A row with a fault is left out, so it stops only the ships that use it. */
export function readCatalogue(book: Book): Catalogue | undefined {
  if (!hasCatalogue(book)) return undefined;
  return catalogueOf((key) => {
    const { rows, faults } = typedRows(book, key);
    const { error } = faults.find(({ stopsAll }) => stopsAll) ?? {};
    if (error) throw error;
    return rows.map(({ row }) => row);
  });
}

export function readClubRules(book: Book, constants = CONSTANTS): ClubRules {
  const names = new Names(book);
  const [houseRules, catalogue] = [readHouseRules(book, constants), readCatalogue(book)];
  const club = readFields(CLUB_FIELDS, (key, field) =>
    hasCatalogue(book) && names.target(nameOf("club", key)) ? readNamed(names, nameOf("club", key), field) : undefined,
  );
  return clubRulesOf({ houseRules, catalogue, club: clubNamed(club) });
}

export class UnknownRowCellError extends CellError {}

/** Reads a cell that names a row of the catalogue. If that row has a fault, the error says what it is. */
export function inCatalogue<T>(book: Book, spot: Spot, label: string, read: (what: string) => T): T {
  const what = `${label}, in cell ${describeSpot(spot)},`;
  const { value, error } = attempt(() => read(what));
  if (!error) return value;
  const isOfRow = ({ name }: { name: string }) => error instanceof UnknownRowError && name === tidy(error.row);
  const fault =
    error instanceof UnknownRowError && hasCatalogue(book) && typedRows(book, error.table).faults.find(isOfRow);
  if (!fault) throw new UnknownRowCellError(error.message, spot);
  throw new UnknownRowCellError(`${what} names a row of the catalogue that has a fault. ${fault.error.message}`, spot);
}

/** A ship's hull and make, under the names that their rows have. */
export function chosenRows(book: Book, typed: Pick<Design, ChosenKey>, rules: Rules, spotOf: (key: ChosenKey) => Spot) {
  return mapValues(CHOSEN_ROWS, (table, key) =>
    typed[key] in rules[table]
      ? typed[key]
      : inCatalogue(book, spotOf(key), DESIGN_FIELDS[key].label, (what) => rowNamed(what, table, typed[key], rules)),
  );
}

/** How an older format read the blank cells of an extra. */
export const usualExtraIn = (names: Names): Partial<Extra> =>
  hasCatalogue(names.book) ? {} : { count: uncountedIn(names), ...AS_ONE_OFF };
