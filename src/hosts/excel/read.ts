/** Reading the open workbook: all that the pane may need of it, or only some parts. */
import { InputError } from "../../lib/fields/kinds";
import { addPart, covers, joined, WHOLE_SHEET, type Parts } from "../../workbook/edits/parts";
import { SHIP_CORNER, type OpenSheet, type Reading, type Snapshot } from "../../workbook/edits/reading";
import { areaOf, rangeOf, referenceOf, sizeOf, spotIn, type Area, type Spot } from "../../workbook/model/address";
import { Cell, idOf, sheetNamed } from "../../workbook/model/book";
import { tableAt } from "../../workbook/model/tables";
import { mergesNear } from "./merges";
import { namesOf } from "./names";
import { ask, cellProperties, cellsIn, filledIn, takeCells } from "./pages";
import { tablesQuery } from "./readTables";
import { codeOf, inOneTrip, isEditingRefusal, type Query } from "./run";

/** The share of a page, in cells, for the workbook's names and for those of one sheet. */
const [ALL_NAMES, OWN_NAMES] = [600, 200];

/** Asking for their places with the list of Tables saves a trip, but fails if one has gone. */
let tablesSeen: string[] = [];
export const forgetTables = () => void (tablesSeen = []);

/** A snapshot, filled in as the answers to its queries come. The outline's must come first. */
export class SnapshotReader {
  readonly book: Snapshot = { sheets: [], names: [] };
  private readonly sheets = new Map<string, OpenSheet>();

  /** `tables` are known to exist. */
  constructor(private readonly tables: string[] = []) {}

  sheet(id: string): OpenSheet {
    const sheet = this.sheets.get(id) ?? { id, name: "", cells: {}, extent: [] };
    this.sheets.set(id, sheet);
    return sheet;
  }

  /** The sheets and the workbook's names, with no cells. */
  readonly outline: Query = {
    cells: ALL_NAMES,
    load: (context) => {
      const { workbook } = context;
      const worksheets = workbook.worksheets.load("items/id,items/name,items/visibility");
      const application = workbook.application.load("calculationMode");
      const names = workbook.names.load("items/name,items/formula");
      const takeTables = tablesQuery((tables) => {
        this.book.names = this.book.names.concat(tables);
        tablesSeen = tables.map(({ name }) => name);
      }, this.tables).load(context);
      return () => {
        const { items = [] } = worksheets.toJSON();
        this.book.sheets = items.map(({ id = "", name, visibility }) =>
          Object.assign(this.sheet(id), { name }, visibility !== "Visible" && { hidden: true }),
        );
        this.book.names = namesOf(names);
        this.book.isManual = application.calculationMode === "Manual";
        return takeTables();
      };
    },
  };

  /** The outline, and then every sheet's own names. */
  readonly allNames: Query = {
    ...this.outline,
    load: (context) => {
      const take = this.outline.load(context);
      return () => [...(take() ?? []), ...this.book.sheets.map((sheet) => this.about(idOf(sheet)))];
    },
  };

  /** A sheet's own names and its protection. */
  about(id: string): Query {
    return {
      cells: OWN_NAMES,
      load: ({ workbook }) => {
        const worksheet = workbook.worksheets.getItem(id);
        const names = worksheet.names.load("items/name,items/formula,items/scope");
        const protection = worksheet.protection.load("protected");
        return () => {
          const sheet = Object.assign(this.sheet(id), { protected: protection.protected });
          this.book.names = this.book.names.concat(namesOf(names, sheet.name));
        };
      },
    };
  }

  /** The used cells of the sheet, or of this area of it. */
  filled(id: string, area?: Area): Query {
    return filledIn(Object.assign(this.sheet(id), { extent: area && [area] }), area);
  }

  cells(parts: Parts): Query[] {
    return [...parts].flatMap(([id, areas]) => {
      const [sheet, few] = [this.sheet(id), joined(areas)];
      sheet.extent = sheet.extent?.concat(few);
      return few.flatMap((area) => (covers(area, WHOLE_SHEET) ? filledIn(sheet) : cellsIn(sheet, area)));
    });
  }

  /** Makes this a snapshot of these sheets alone. */
  visit(ids: string[]): Query[] {
    this.book.visited = ids;
    return [this.outline, ...ids.map((id) => this.about(id))];
  }

  readonly activeSheet: Query = {
    cells: 1,
    load: ({ workbook }) => {
      const active = workbook.worksheets.getActiveWorksheet().load("name");
      return () => void (this.book.activeSheet = active.name);
    },
  };

  readonly activeCell: Query = {
    cells: 1,
    load: ({ workbook }) => {
      const cell = workbook.getActiveCell().load(`address,${cellProperties()}`);
      return () => {
        const { sheet: name, address } = (this.book.activeCell = spotIn(cell.address));
        const sheet: OpenSheet | undefined = sheetNamed(this.book, name);
        if (!sheet || !this.book.visited?.includes(idOf(sheet))) return [];
        sheet.extent = sheet.extent?.concat(areaOf(address));
        return takeCells(sheet, cell);
      };
    },
  };
}

let firsts: Query[] = [];

/** Saves a trip, by going ahead of the next reading in the same batch. It may be sent twice. */
export const beforeReading = (query: Query) => void (firsts = [query]);

/**
 * With a chart selected there is no active cell, and with a chart sheet in view no active sheet either. Asking for what
 * is not there fails the whole batch.
 */
async function startReading(
  queries: (reader: SnapshotReader) => Query[],
  patient: boolean,
  most = 2,
): Promise<SnapshotReader> {
  const expected = tablesSeen;
  const reader = new SnapshotReader(expected);
  try {
    await ask([...firsts, ...queries(reader), ...[reader.activeSheet, reader.activeCell].slice(0, most)], patient);
    firsts = [];
    return reader;
  } catch (error) {
    if ((most === 0 && expected.length === 0) || isEditingRefusal(error)) throw error;
    forgetTables();
    return startReading(queries, patient, expected.length > 0 ? most : most - 1);
  }
}

async function selectedRange(patient: boolean): Promise<Spot> {
  return spotIn((await inOneTrip(({ workbook }) => workbook.getSelectedRange().load("address"), patient)).address);
}

/** Each cell that has a name, and each Table that holds one: a ship and its rules. */
function namedParts(book: Snapshot): Parts {
  const parts: Parts = new Map();
  for (const { refersTo, table } of book.names) {
    const reference = table ? undefined : referenceOf(refersTo);
    const sheet = sheetNamed(book, reference?.sheet ?? "");
    if (!sheet || !reference || !("area" in reference) || sizeOf(reference.area) > 1) continue;
    const around = tableAt(book, { sheet: sheet.name, address: rangeOf(reference.area) });
    addPart(parts, idOf(sheet), [around?.area ?? reference.area]);
  }
  return parts;
}

async function readSheets(
  { everything, also = [], selection, isGlance }: Reading,
  patient: boolean,
): Promise<Snapshot> {
  const reader = await startReading((each) => [isGlance ? each.allNames : each.outline], patient);
  const { book } = reader;
  if (isGlance) return (await ask(reader.cells(namedParts(book)), patient), { ...book, isGlance });
  if (selection && !book.activeCell) throw new InputError("A chart is selected. Select a cell, then try again.");
  if (selection === "cell") book.selection = book.activeCell;
  if (selection === "range") book.selection = await selectedRange(patient);
  const named = new Set(book.names.flatMap(({ refersTo, scope }) => (scope ? [] : referenceOf(refersTo)?.sheet)));
  const queries = book.sheets.flatMap(({ id = "", name }) => {
    const isWanted = everything || named.has(name) || also.includes(id) || name === book.selection?.sheet;
    // A copied Ship sheet is known only by its own names, which have yet to arrive.
    return [reader.about(id), reader.filled(id, isWanted ? undefined : SHIP_CORNER)];
  });
  await ask(queries, patient);
  const near = selection === "cell" ? book.selection : undefined;
  const sheet = near && sheetNamed(book, near.sheet);
  if (sheet) sheet.merges = await mergesNear(near, patient);
  return book;
}

/** A sheet may be deleted between two pages. */
const retryIfDeleted = (again: () => Promise<Snapshot>) => (error: unknown) =>
  codeOf(error) === "ItemNotFound" ? again() : Promise.reject(error);

export function readWorkbook(reading: Reading = {}, patient = false): Promise<Snapshot> {
  return readSheets(reading, patient).catch(retryIfDeleted(() => readSheets(reading, patient)));
}

/** In one trip, unless the parts are more than a page. */
export function readParts(parts: Parts, patient = false): Promise<Snapshot> {
  const ids = [...parts.keys()];
  return startReading((reader) => [...reader.visit(ids), ...reader.cells(parts)], patient).then(
    ({ book }) => book,
    retryIfDeleted(() => readWorkbook({ also: ids }, patient)),
  );
}

export async function activeSpot(): Promise<Spot> {
  const cell = await inOneTrip(({ workbook }) => workbook.getActiveCell().load("address"), true);
  return spotIn(cell.address);
}

/** The active cell and nothing else. Undefined if there is none. */
export async function readActiveCell(): Promise<(Spot & { cell?: Cell }) | undefined> {
  const load = ({ workbook }: Excel.RequestContext) => workbook.getActiveCell().load(`address,${cellProperties()}`);
  const range = await inOneTrip(load, true).catch(() => undefined);
  if (!range) return undefined;
  const [spot, sheet] = [spotIn(range.address), { name: "", cells: {} as OpenSheet["cells"] }];
  takeCells(sheet, range);
  return { ...spot, cell: sheet.cells[spot.address] };
}
