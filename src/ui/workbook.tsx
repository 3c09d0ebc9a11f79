/** The open workbook, kept current for every tab. */
import { createContext, useContext, useEffect, useMemo, useState, useSyncExternalStore, type ReactNode } from "react";
import { attempt, type Attempt } from "../core/attempt";
import type { Figures } from "../core/figures";
import { EXCEL } from "../excel/host";
import { activeSpot } from "../excel/read";
import { watchWorkbook } from "../excel/watch";
import type { Spot } from "../spreadsheet/address";
import { idOf, sheetNamed, type Book } from "../spreadsheet/book";
import { Desk, type DeskState } from "../spreadsheet/changes/desk";
import type { OpenBook } from "../spreadsheet/changes/reading";
import type { Calls } from "../spreadsheet/formula/call";

/** Milliseconds. A paste raises many events. */
const QUIET = 80;

export const desk = new Desk(EXCEL);

/** What the shell, which knows every game, lends to the views. */
export interface Shell {
  /** The sheet of the ship in view, if the workbook has any. */
  shipIn(book: Book, lastSeen?: string): string | undefined;
  /** Every game's functions and figures, fetched when first wanted. */
  catalogue(): Promise<{ CALLS: Calls; ALL_FIGURES: Figures }>;
}

interface Workbook extends DeskState {
  shell?: Shell;
  /** Why the last reading failed. */
  error?: Error;
  /** The active cell. */
  spot?: Spot;
  /** The Ship sheet last looked at. */
  shipSheet?: string;
}

const WorkbookContext = createContext<Workbook>(desk.state);

/** Runs `read` once things are quiet, and again if they stirred meanwhile. */
function whenQuiet(read: () => Promise<void>): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let reading = Promise.resolve();
  return () => {
    clearTimeout(timer);
    timer = setTimeout(() => (reading = reading.then(read)), QUIET);
  };
}

/** It goes by the sheet's id, so that renaming her does not turn the pane to another ship. */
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
  const state = useSyncExternalStore(desk.subscribe, () => desk.state);
  const [error, setError] = useState<Error>();
  const [spot, setSpot] = useState<Spot>();
  const shipSheet = useShipSheet(state.book, shell);

  useEffect(() => {
    const changed = whenQuiet(() => desk.read({}, true).then(() => (setError(undefined), selected()), setError));
    const selected = whenQuiet(() =>
      activeSpot().then(
        (found) => {
          setSpot((now) => (now?.sheet === found.sheet && now.address === found.address ? now : found));
          // Excel has no event for a renamed sheet in the versions we support.
          if (found.sheet !== desk.state.book?.activeSheet) changed();
        },
        // With a chart selected there is no active cell.
        () => setSpot(undefined),
      ),
    );
    watchWorkbook({ changed, selected }).then(changed, setError);
    addEventListener("focus", changed);
    return () => removeEventListener("focus", changed);
  }, []);

  const workbook = useMemo(() => ({ ...state, shell, error, spot, shipSheet }), [state, shell, error, spot, shipSheet]);
  return <WorkbookContext.Provider value={workbook}>{children}</WorkbookContext.Provider>;
}

/** For tabs, which are shown only once the workbook has been read. */
export function useWorkbook(): Workbook & { book: OpenBook; shell: Shell } {
  return useContext(WorkbookContext) as Workbook & { book: OpenBook; shell: Shell };
}

/** What `read` makes of the workbook as it is now. It must be the same function at each render. */
export function useRead<T>(read: (book: Book) => T): Attempt<T> {
  const { book } = useWorkbook();
  return useMemo(() => attempt(() => read(book)), [book, read]);
}
