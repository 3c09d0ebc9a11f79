/** The workbook as Univer holds it, with every format that it can show. It is text, which a browser stores quickly. */
import {
  CommandType,
  ICommandService,
  IResourceManagerService,
  type ICellData,
  type Injector,
  type IWorkbookData,
  type Workbook,
} from "@univerjs/core";
import { callsOurs } from "../../../src/workbook/formula/syntax";
import { isError, type Book } from "../../../src/workbook/model/book";
import { fromUniverValue } from "./cells";
import { snapshotOf } from "./snapshot";

export interface Saved {
  /** All but the cells. */
  outline: string;
  /** Each sheet's, by its id. */
  cells: Record<string, string>;
  activeSheet?: string;
  /** Names, validations and highlights that Univer has not yet been given. Its sheets have no cells. */
  rules?: Book;
}

function packed({ sheets, ...rest }: Pick<IWorkbookData, "sheets">, textOf: (id: string) => string): Saved {
  const all = Object.entries(sheets);
  const bare = Object.fromEntries(all.map(([id, sheet]) => [id, { ...sheet, cellData: {} }]));
  return {
    outline: JSON.stringify({ ...rest, sheets: bare }),
    cells: Object.fromEntries(all.map(([id]) => [id, textOf(id)])),
  };
}

export function savedFrom(book: Book): Saved {
  const data = snapshotOf(book);
  const sheets = book.sheets.map(({ name, validations, highlights, bars }) => ({
    name,
    validations,
    highlights,
    bars,
    cells: {},
  }));
  return {
    ...packed(data, (id) => JSON.stringify(data.sheets[id]!.cellData)),
    activeSheet: book.activeSheet,
    rules: { names: book.names, sheets },
  };
}

export const isSameContents = (a: Saved, b: Saved) =>
  a.outline === b.outline && Object.keys(a.cells).every((id) => a.cells[id] === b.cells[id]);

export function restored({ outline, cells }: Saved): IWorkbookData {
  const data = JSON.parse(outline) as IWorkbookData;
  for (const [id, sheet] of Object.entries(data.sheets)) sheet.cellData = JSON.parse(cells[id]!);
  return data;
}

/** Univer calculates the formulas that have no result. An error from our functions is never kept: it has lost its message. */
export function dropResults({ sheets }: Pick<IWorkbookData, "sheets">, onlyRefusals: boolean): void {
  const mayBeRefusal = (cell: ICellData) => isError(fromUniverValue(cell)) && (!cell.f || callsOurs(cell.f));
  const isDropped = (cell: ICellData) => (cell.f || cell.si) && (!onlyRefusals || mayBeRefusal(cell));
  for (const { cellData = {} } of Object.values(sheets))
    for (const row of Object.values(cellData) as Record<number, ICellData | null>[])
      for (const cell of Object.values(row ?? {})) if (cell && isDropped(cell)) cell.v = cell.t = undefined;
}

/** Gives a way to save the workbook, which goes through the cells of only the sheets that have changed. */
export function saver(injector: Injector, workbook: Workbook, from?: Saved): () => Saved {
  const known = new Map(Object.entries(from?.cells ?? {}));
  injector.get(ICommandService).onCommandExecuted(({ id, type, params }) => {
    if (type !== CommandType.MUTATION || !id.startsWith("sheet.")) return;
    const { subUnitId } = params as { subUnitId?: string };
    if (subUnitId) known.delete(subUnitId);
    else known.clear();
  });
  function textOf(id: string): string {
    if (!known.has(id)) known.set(id, JSON.stringify(workbook.getSheetBySheetId(id)!.getCellMatrix().getMatrix()));
    return known.get(id)!;
  }
  return () => {
    const sheets = Object.fromEntries(workbook.getSheets().map((sheet) => [sheet.getSheetId(), sheet.getConfig()]));
    const resources = injector.get(IResourceManagerService).getResources(workbook.getUnitId(), workbook.type);
    const data = { ...workbook.getSnapshot(), rev: undefined, sheets, resources };
    return { ...packed(data, textOf), activeSheet: workbook.getActiveSheet().getName() };
  };
}
