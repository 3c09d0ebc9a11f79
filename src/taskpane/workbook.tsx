/** The open workbook, kept current for every tab. */
import { createContext, useContext, useEffect, useMemo, useState, type ReactNode } from "react";
import { activeSpot, readWorkbook } from "../excel/read";
import { watchWorkbook } from "../excel/watch";
import { attempt, type Attempt } from "../rules/attempt";
import { BOOK, rulesWith, type Rules } from "../rules/book";
import type { Design } from "../rules/ship/design";
import type { Spot } from "../workbook/address";
import type { Book } from "../workbook/book";
import { Names } from "../workbook/names";
import { hasTemplate, readDesign, readHouseRules, shipInView, shipSheets } from "../workbook/readDesign";

/** Milliseconds. A paste raises many events. */
const QUIET = 80;

interface Workbook {
  book?: Book;
  /** When that reading began. */
  readAt?: number;
  /** Why the last reading failed. */
  error?: Error;
  /** The active cell. */
  spot?: Spot;
  /** The Ship sheet last looked at. */
  shipSheet?: string;
}

const WorkbookContext = createContext<Workbook>({});

/** Runs `read` once things are quiet, and again if they stirred meanwhile. */
function whenQuiet(read: () => Promise<void>): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let reading = Promise.resolve();
  return () => {
    clearTimeout(timer);
    timer = setTimeout(() => (reading = reading.then(read)), QUIET);
  };
}

export function WorkbookProvider({ children }: { children: ReactNode }) {
  const [workbook, setWorkbook] = useState<Workbook>({});

  useEffect(() => {
    const fail = (error: Error) => setWorkbook((now) => ({ ...now, error }));
    let activeSheet: string | undefined;
    const changed = whenQuiet((readAt = performance.now()) =>
      readWorkbook({}, true).then((book) => {
        activeSheet = book.activeSheet;
        setWorkbook(({ spot, shipSheet }) => ({
          book,
          readAt,
          spot,
          shipSheet: shipSheets(book).length > 0 ? shipInView(book, shipSheet) : undefined,
        }));
        selected();
      }, fail),
    );
    const selected = whenQuiet(() =>
      activeSpot().then(
        (spot) => {
          setWorkbook((now) =>
            now.spot?.sheet === spot.sheet && now.spot.address === spot.address ? now : { ...now, spot },
          );
          // Excel has no event for a renamed sheet in the versions we support.
          if (spot.sheet !== activeSheet) changed();
        },
        // With a chart selected there is no active cell.
        () => setWorkbook((now) => ({ ...now, spot: undefined })),
      ),
    );
    watchWorkbook({ changed, selected }).then(changed, fail);
    addEventListener("focus", changed);
    return () => removeEventListener("focus", changed);
  }, []);

  return <WorkbookContext.Provider value={workbook}>{children}</WorkbookContext.Provider>;
}

/** For tabs, which are shown only once the workbook has been read. */
export function useWorkbook(): Workbook & { book: Book } {
  return useContext(WorkbookContext) as Workbook & { book: Book };
}

/** What `read` makes of the workbook as it is now. It must be the same function at each render. */
export function useRead<T>(read: (book: Book) => T): Attempt<T> {
  const { book } = useWorkbook();
  return useMemo(() => attempt(() => read(book)), [book, read]);
}

const readRules = (book: Book) => (hasTemplate(book) ? rulesWith(readHouseRules(new Names(book))) : BOOK);

/** The workbook's rules, or the book's if it has no template. */
export const useRules = () => useRead(readRules);

export interface ShipInView {
  sheet: string;
  design: Design;
  rules: Rules;
}

export function useShip(): Attempt<ShipInView> {
  const { book, shipSheet } = useWorkbook();
  return useMemo(
    () =>
      attempt(() => {
        const sheet = shipInView(book, shipSheet);
        const design = readDesign(book, sheet);
        return { sheet, design, rules: rulesWith(design.houseRules) };
      }),
    [book, shipSheet],
  );
}
