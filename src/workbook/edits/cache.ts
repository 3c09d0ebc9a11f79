/**
 * The pane's copy of the workbook, and what must be read to keep it true. Excel says which cells were edited, but not
 * which results followed. So the copy notes the results that the pane looks at, and has just those read again.
 */
import { areaOf, type Area, type Spot } from "../model/address";
import { idOf, isBusy, type Cell, type Sheet } from "../model/book";
import { addPart, WHOLE_SHEET, within, type Parts } from "./parts";
import {
  editedOn,
  extentOf,
  holds,
  isAmong,
  isSameOutline,
  sheetWithId,
  updated,
  type OpenBook,
  type Snapshot,
} from "./reading";

/** Something that may have happened. With nothing said, only the names, the sheets and the selection are in doubt. */
export interface Notification {
  /** The id of a sheet that was edited or calculated. */
  sheet?: string;
  edited?: Area[];
  /** Cells may have moved, or changed unheard, so everything must be read again. */
  isLost?: boolean;
}

/** If the pane looks at more of a sheet's results than this, they are read only on news of that sheet. */
const FEW_RESULTS = 100;

export class WorkbookCache {
  /** As it was read. */
  book?: OpenBook;
  /** The same, for the pane to look at. */
  shown?: OpenBook;
  activeCell?: Spot;
  /** Rises with each edit, whoever made it. */
  revision = 0;

  private readonly unread = new Map<string, Notification>();
  private readonly looked = new Map<string, Set<string>>();
  private watched = new WeakMap<Sheet["cells"], Sheet["cells"]>();
  /** Whether a result that nothing has looked at may have changed since it was read. */
  private isStirred = false;
  /** Such results, which have now been looked at and not yet read again. */
  private doubts: { id: string; address: string }[] = [];

  private isNoting = true;

  constructor(private readonly onNotification: () => void) {}

  hear(news: Notification): void {
    this.unread.set(JSON.stringify(news), news);
    if (news.sheet) this.isStirred = true;
    this.onNotification();
  }

  get news(): Notification[] {
    return [...this.unread.values()];
  }

  get isLost(): boolean {
    return !this.book || this.news.some(({ isLost }) => isLost);
  }

  get doubted(): Spot[] {
    return this.doubts.flatMap(({ id, address }) => {
      const sheet = sheetWithId(this.book, id)?.name;
      return sheet ? { sheet, address } : [];
    });
  }

  /** The ids of sheets on which the pane is looking at a result that Excel has yet to give. */
  get busy(): string[] {
    return [...this.looked].flatMap(([id, addresses]) => {
      const cells = sheetWithId(this.book, id)?.cells;
      return [...addresses].some((address) => isBusy(cells?.[address]?.value)) ? id : [];
    });
  }

  /** What to read for the news so far, and for any sheet in `parts`, which it adds to. */
  wanted(parts: Parts = new Map()): Parts {
    const { news } = this;
    for (const sheet of this.book?.sheets ?? []) {
      const id = idOf(sheet);
      const own = news.filter((each) => each.sheet === id);
      const isStirred = own.length > 0 || parts.has(id);
      const edited = sheet.spills && isStirred ? [WHOLE_SHEET] : own.flatMap(({ edited = [] }) => edited);
      const looked = [...(this.looked.get(id) ?? [])];
      const areas = [
        ...edited.flatMap((area) => within(extentOf(sheet), area)),
        ...(isStirred || looked.length <= FEW_RESULTS ? looked.map(areaOf) : []),
      ];
      if (isStirred || areas.length > 0 || sheet.name === this.book?.activeSheet) addPart(parts, id, areas);
    }
    return parts;
  }

  /** Whether a reading of parts shows a change of which there has been no news. Then there may be others. */
  isSurprisedBy(snapshot: Snapshot): boolean {
    const { book, news } = this;
    if (!book || !snapshot.visited) return false;
    const isUnheard = (id: string) => {
      const [known, seen] = [sheetWithId(book, id), sheetWithId(snapshot, id)];
      const edited = news.flatMap(({ sheet, edited = [] }) => (sheet === id ? edited : []));
      return known && seen && !known.spills && editedOn(known, seen).some((address) => !isAmong(edited, address));
    };
    const outline = { ...snapshot, sheets: snapshot.sheets.map((sheet) => ({ ...sheet, cells: {}, extent: [] })) };
    return snapshot.visited.some(isUnheard) || !isSameOutline(book, updated(book, outline));
  }

  /** Call this before a reading, and what it gives with what was found. News that comes in between stays unread. */
  expect(): (snapshot: Snapshot) => OpenBook {
    const [read, doubts] = [new Set(this.news), new Set(this.doubts)];
    return (snapshot) => {
      for (const [key, news] of this.unread) if (read.has(news)) this.unread.delete(key);
      this.doubts = this.doubts.filter((doubt) => !doubts.has(doubt));
      const isOutOfSight = ({ sheet = "", edited = [] }: Notification) => {
        const known = sheetWithId(this.book, sheet);
        return known && edited.some((area) => !holds(known, area));
      };
      if ([...read].some(isOutOfSight)) {
        this.revision++;
        this.shown &&= { ...this.shown };
      }
      this.activeCell = snapshot.activeCell;
      if (!snapshot.visited) this.isStirred = this.news.some(({ sheet }) => sheet);
      return this.take(snapshot);
    };
  }

  /** Takes in what a write of our own left. */
  wrote(snapshot: Snapshot): OpenBook {
    const isRenamed = (sheet: Sheet) => (sheetWithId(this.book, idOf(sheet)) ?? sheet).name !== sheet.name;
    const isUnread = (sheet: Sheet) => !sheetWithId(this.book, idOf(sheet)) && !snapshot.visited?.includes(idOf(sheet));
    if (snapshot.visited && snapshot.sheets.some((sheet) => isRenamed(sheet) || isUnread(sheet)))
      this.hear({ isLost: true });
    this.isStirred = true;
    return this.take(snapshot);
  }

  private take(snapshot: Snapshot): OpenBook {
    const [older, book] = [this.book, updated(this.book, snapshot)];
    if (book === older) return book;
    const isEdited = (sheet: Sheet) => {
      const known = sheetWithId(older, idOf(sheet));
      return !known || editedOn(known, sheet).length > 0;
    };
    if (older && (!isSameOutline(older, book) || snapshot.sheets.some(isEdited))) this.revision++;
    if (!snapshot.visited) {
      // Every sheet is new to the pane, which will therefore look again at whatever it needs.
      this.looked.clear();
      this.watched = new WeakMap();
    }
    this.book = book;
    this.shown = { ...book, sheets: book.sheets.map((sheet) => ({ ...sheet, cells: this.watching(sheet) })) };
    return book;
  }

  /** The sheet's cells, which say when a formula's result is taken from them. */
  private watching(sheet: Sheet): Sheet["cells"] {
    const [id, { cells }] = [idOf(sheet), sheet];
    const get = (_: unknown, address: string): Cell | undefined => {
      const cell = cells[address];
      if (cell?.formula === undefined) return cell;
      const result = () => (this.look(id, address, cell), cell.value);
      return Object.defineProperty({ ...cell }, "value", { get: result, enumerable: true });
    };
    const proxy = this.watched.get(cells) ?? new Proxy<Sheet["cells"]>(cells, { get });
    this.watched.set(cells, proxy);
    return proxy;
  }

  unnoted<T>(work: () => T): T {
    this.isNoting = false;
    try {
      return work();
    } finally {
      this.isNoting = true;
    }
  }

  private look(id: string, address: string, { value }: Cell): void {
    const looked = this.looked.get(id) ?? new Set();
    if (looked.has(address) || !this.isNoting) return;
    this.looked.set(id, looked.add(address));
    if (!this.isStirred && !isBusy(value)) return;
    this.doubts.push({ id, address });
    this.hear({ sheet: id });
  }
}
