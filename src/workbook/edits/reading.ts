/** The open workbook, which is seldom read whole. */
import { areaOf, contains, gridOf, sizeOf, type Area, type Spot } from "../model/address";
import { idOf, isSameEntry, type Book, type Cell, type DefinedName, type Sheet } from "../model/book";
import type { Writes } from "./change";
import { covers, WHOLE_SHEET, type Parts } from "./parts";
import { type Redrawing } from "./redrawing";

export interface Reading {
  /** Every cell. Otherwise a sheet that no workbook name points at is read only as far as a ship could reach. */
  everything?: boolean;
  /** Only the cells that have names, and the Tables that hold them. */
  isGlance?: boolean;
  /** The ids of other sheets to read. */
  also?: string[];
  /** Also note the active cell, with the merged cells near it, or the selected range, and read its sheet. */
  selection?: "cell" | "range";
}

/** Room for a copy of the Ship sheet, with many rows and columns inserted. */
export const SHIP_CORNER = areaOf("A1:AZ1200");

export const EVERYTHING: Reading = { everything: true };

export interface OpenSheet extends Sheet {
  /** What of it was read, if not all. */
  extent?: Area[];
  /** A formula spills on it, so a result may look like a constant or a blank. */
  spills?: boolean;
}

export interface OpenBook extends Book {
  sheets: OpenSheet[];
  selection?: Spot;
  /** Most of its cells have not been read. */
  isGlance?: boolean;
}

/** Formatting that Excel refused. */
export interface FormattingFailure {
  sheet: string;
  /** "colours" */
  what: string;
}

/** What one reading found. */
export interface Snapshot extends OpenBook {
  /** If only parts were read: the ids of their sheets. Other sheets have only their names. */
  visited?: string[];
  activeCell?: Spot;
  /** After a write. */
  formattingFailures?: FormattingFailure[];
  /** What would put back the pictures that it replaced. */
  formerDrawings?: Redrawing[];
}

export interface Host {
  /** A `patient` reading waits while the user edits a cell. */
  read(reading: Reading, patient?: boolean): Promise<Snapshot>;
  /** These parts and the active cell. It may read more. */
  readParts(parts: Parts, patient?: boolean): Promise<Snapshot>;
  readActiveCell?(): Promise<(Spot & { cell?: Cell }) | undefined>;
  /** Whether a formula that it writes may call our functions. */
  canEnterCalls?(): boolean;
  /** The same writes, with the number formats, wrapping and widths that they replace, for Undo. */
  withFormerStyles?<W extends Writes>(writes: W, book: OpenBook): Promise<W>;
  /** Writes all or nothing, except formatting. Returns the written cells and `parts`, read in the same request. */
  write(writes: Writes, book: OpenBook, parts: Parts): Promise<Snapshot>;
}

export const sheetWithId = (book: OpenBook | undefined, id: string) => book?.sheets.find((each) => idOf(each) === id);

export const extentOf = ({ extent = [WHOLE_SHEET] }: OpenSheet) => extent;

export const holds = (sheet: OpenSheet, area: Area) => extentOf(sheet).some((held) => covers(held, area));

export function isAmong(areas: Area[], address: string): boolean {
  const { top, left } = areaOf(address);
  return areas.some((area) => contains(area, top, left));
}

export const isSameResult = (a?: Cell, b?: Cell) => isSameEntry({ value: a?.value }, { value: b?.value });

/** Whether a constant is shown as a date is part of what was entered. */
export const isSameInput = (a?: Cell, b?: Cell) => isSameEntry(a, b) && (!!a?.formula || a?.date === b?.date);

/** Beyond this many, it is quicker to loop over the filled cells. */
const MOST_LISTED = 50_000;

/** The cells in the newer reading that differ from the older one. */
export function differing(older: OpenSheet, newer: OpenSheet): string[] {
  if (older.cells === newer.cells) return [];
  const extent = extentOf(newer);
  const addresses =
    extent.reduce((cells, area) => cells + sizeOf(area), 0) <= MOST_LISTED
      ? extent.flatMap((area) => gridOf(area).flat())
      : Object.keys(newer.cells).concat(
          Object.keys(older.cells).filter((address) => !newer.cells[address] && isAmong(extent, address)),
        );
  return addresses.filter((address) => {
    const [was, is] = [older.cells[address], newer.cells[address]];
    return was !== is && !(isSameEntry(was, is) && isSameResult(was, is) && was?.date === is?.date);
  });
}

/** The cells, known to both readings, into which something else has been entered. A new result does not count. */
export const editedOn = (older: OpenSheet, newer: OpenSheet) =>
  differing(older, newer).filter(
    (address) => !isSameInput(older.cells[address], newer.cells[address]) && isAmong(extentOf(older), address),
  );

/** Anything unchanged keeps its object identity. */
function patched(older: OpenSheet, newer: OpenSheet): OpenSheet {
  const changed = differing(older, newer);
  const gained = extentOf(newer).filter((area) => !holds(older, area));
  const spills = newer.spills || (newer.extent && older.spills);
  const isAlike = older.name === newer.name && older.protected === newer.protected && !older.spills === !spills;
  if (isAlike && changed.length + gained.length === 0) return older;
  const cells = changed.length > 0 ? { ...older.cells } : older.cells;
  for (const address of changed) {
    const cell = newer.cells[address];
    if (cell) cells[address] = cell;
    else delete cells[address];
  }
  return { ...newer, cells, spills, extent: older.extent && newer.extent && [...older.extent, ...gained] };
}

const spelt = ({ scope, name, refersTo, table }: DefinedName) => `${scope}!${name}=${refersTo}${table?.hasTotals}`;

function isSameNames(a: readonly DefinedName[], b: readonly DefinedName[]): boolean {
  if (a === b || a.length !== b.length) return a === b;
  const known = new Set(a.map(spelt));
  return b.every((each) => known.has(spelt(each)));
}

/** The older workbook updated with the newer snapshot. Returns the same object if nothing changed. */
export function updated(older: OpenBook | undefined, { visited, activeCell: _, ...newer }: Snapshot): OpenBook {
  if (!older || !visited) return newer;
  const sheets = newer.sheets.map((sheet) => {
    const known = sheetWithId(older, idOf(sheet));
    if (known && visited.includes(idOf(sheet))) return patched(known, sheet);
    return known?.name === sheet.name ? known : { ...(known ?? sheet), name: sheet.name };
  });
  const scopedTo = (sheet: Sheet) =>
    (visited.includes(idOf(sheet)) ? newer : older).names.filter(({ scope }) => scope === sheet.name);
  const found = newer.names.filter(({ scope }) => !scope).concat(sheets.flatMap(scopedTo));
  const names = isSameNames(older.names, found) ? older.names : found;
  const isSame =
    names === older.names &&
    older.activeSheet === newer.activeSheet &&
    older.isManual === newer.isManual &&
    older.sheets.length === sheets.length &&
    sheets.every((sheet, index) => sheet === older.sheets[index]);
  return isSame
    ? older
    : { ...older, sheets, names, activeSheet: newer.activeSheet, isManual: newer.isManual, selection: undefined };
}

/** Whether they have the same sheets and the same names. */
export const isSameOutline = (a: OpenBook, b: OpenBook) =>
  a.sheets.length === b.sheets.length &&
  a.sheets.every((sheet, index) => idOf(sheet) === idOf(b.sheets[index]!) && sheet.name === b.sheets[index]!.name) &&
  isSameNames(a.names, b.names);
