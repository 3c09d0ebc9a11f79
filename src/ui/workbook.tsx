/** The open workbook, kept current for every tab. */
import { createContext, useContext, useEffect, useMemo, useState, useSyncExternalStore, type ReactNode } from "react";
import { EXCEL } from "../hosts/excel/host";
import { watchWorkbook } from "../hosts/excel/watch";
import { attempt, type Attempt } from "../lib/attempt";
import type { ConstantMap } from "../lib/rules/constants";
import { EVERYTHING, type OpenBook } from "../workbook/edits/reading";
import { remembering } from "../workbook/edits/remembering";
import { Write } from "../workbook/edits/write";
import { WorkbookWriter, type WriterState } from "../workbook/edits/writer";
import type { Calls } from "../workbook/functions/call";
import { idOf, sheetNamed, type Book } from "../workbook/model/book";

export const writer = new WorkbookWriter(EXCEL);

/** What the shell, which knows every game, provides to the views. */
export interface Shell {
  /** The sheet of the ship in view, if the workbook has any. */
  shipIn(book: Book, lastSeen?: string): string | undefined;
  /** Every game's functions and constants, fetched when first wanted. */
  catalogue(): Promise<{ CALLS: Calls; ALL_CONSTANTS: ConstantMap }>;
  /** Converts the workbook to the plain edition. */
  makePlain(write: Write): Promise<void>;
}

interface Workbook extends WriterState {
  shell?: Shell;
  /** Why the last reading failed. */
  error?: Error;
  /** The Ship sheet last looked at. */
  shipSheet?: string;
}

const WorkbookContext = createContext<Workbook>(writer.state);

/** A page that Excel has loaded only for its functions has no size. */
const canBeSeen = () => innerWidth > 0 && document.visibilityState !== "hidden";

/** Fades the pane while it waits for a reading, unless that is over in a moment. */
function showBehind(isBehind: boolean): void {
  document.body.ariaBusy = String(isBehind);
  Object.assign(document.body.style, { opacity: isBehind ? 0.4 : "", transition: isBehind ? "opacity 0s 0.2s" : "" });
}

/** Keeps the writer's copy current, and gives the reason if it cannot. */
function useWatching(): Error | undefined {
  const [error, setError] = useState<Error>();
  useEffect(() => {
    const report = (found?: Error) => (setError(found), showBehind(!found && !!writer.state.book && writer.isBehind));
    const { show } = watchWorkbook(writer, report, canBeSeen());
    addEventListener("focus", () => show(true));
    // Office says when the pane opens and closes, but not how it began.
    for (const event of ["resize", "visibilitychange"])
      addEventListener(event, () => !writer.state.book && canBeSeen() && show(true));
  }, []);
  return error;
}

/** Tracks the sheet by id, so that renaming it does not switch the pane to another ship. */
function useShipSheet(book: Book | undefined, shell: Shell): string | undefined {
  const [lastSeen, setLastSeen] = useState<string>();
  const sheet = useMemo(() => {
    const name = book && shell.shipIn(book, book.sheets.find((each) => idOf(each) === lastSeen)?.name);
    return book && name ? sheetNamed(book, name) : undefined;
  }, [book, lastSeen, shell]);
  if (sheet && idOf(sheet) !== lastSeen) setLastSeen(idOf(sheet));
  return sheet?.name;
}

export function WorkbookProvider({ shell, children }: { shell: Shell; children: ReactNode }) {
  const state = useSyncExternalStore(writer.subscribe, () => writer.state);
  const error = useWatching();
  const shipSheet = useShipSheet(state.book, shell);
  const workbook = useMemo(() => ({ ...state, shell, error, shipSheet }), [state, shell, error, shipSheet]);
  return <WorkbookContext.Provider value={workbook}>{children}</WorkbookContext.Provider>;
}

/** For tabs, which are shown only once the workbook has been read. */
export function useWorkbook(): Workbook & { book: OpenBook; shell: Shell } {
  return useContext(WorkbookContext) as Workbook & { book: OpenBook; shell: Shell };
}

/** For a view that may need any cell of the user's own sheets. They are read once, and then kept current like the rest. */
export function useWholeWorkbook(isWanted: boolean): Attempt<OpenBook | undefined> {
  const { book } = useWorkbook();
  const [error, setError] = useState<Error>();
  const isWhole = book.sheets.every(({ extent }) => !extent);
  useEffect(() => {
    if (isWanted && !isWhole) writer.read(EVERYTHING, true).then(() => setError(undefined), setError);
  }, [isWanted, isWhole]);
  return isWhole ? { value: book } : error ? { error } : { value: undefined };
}

/**
 * What `read` makes of the workbook as it is now. It must be the same function at each render. It is run again only when
 * a name has changed, or a sheet whose cells it read.
 */
export function useRead<T>(read: (book: Book) => T): Attempt<T> {
  const { book } = useWorkbook();
  return useMemo(() => remembering((open) => attempt(() => read(open))), [read])(book);
}
