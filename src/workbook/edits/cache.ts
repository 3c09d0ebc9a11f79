/**
 * The pane's copy of the workbook, and what must be read to keep it current. Excel says which cells were edited, but not
 * which results changed. So the cache tracks the results that the pane uses, and only those are read again.
 */
import { areaOf, isRange, pointsAt, type Area, type Spot } from "../model/address";
import { DefinedName, idOf, isBusy, sheetNamed, type Cell, type Sheet } from "../model/book";
import { addPart, WHOLE_SHEET, within, type Parts } from "./parts";
import {
  editedOn,
  extentOf,
  holds,
  isAmong,
  isSameInput,
  isSameOutline,
  OpenSheet,
  sheetWithId,
  updated,
  type OpenBook,
  type Snapshot,
} from "./reading";

/** A possible change. If it is empty, only the names, the sheets and the selection may be out of date. */
export interface Notification {
  /** The id of a sheet that was edited or calculated. */
  sheet?: string;
  edited?: Area[];
  /** Rows or columns were inserted, or rows deleted. Names move with them, as do references from other sheets. */
  isShifted?: boolean;
  /** Another cell was selected. */
  isSelection?: boolean;
  /** Cells may have moved, or changed without an event, so everything must be read again. */
  isLost?: boolean;
}

/** If the pane uses more of a sheet's results than this, they are read only after a notification for that sheet. */
const FEW_RESULTS = 100;

/** A glance was asked for a cell that it has not read. It is also a promise, so React waits, and then draws again. */
export class NotReadYet extends Error {
  readonly then;

  constructor(reading: Promise<unknown>) {
    super("The pane was still reading the workbook. Try again.");
    this.then = reading.then.bind(reading);
  }
}

export class WorkbookCache {
  /** As it was read. */
  book?: OpenBook;
  /** The same, but tracking which results the pane uses. */
  shown?: OpenBook;
  activeCell?: Spot;
  /** Rises with each edit, whoever made it. */
  revision = 0;

  private readonly unread = new Map<string, Notification>();
  private readonly used = new Map<string, Set<string>>();
  private watched = new WeakMap<Sheet["cells"], Sheet["cells"]>();
  /** Whether a result that nothing has used may have changed since it was read. */
  private mayHaveChanged = false;
  /** Results that may be stale, have since been used, and have not been read again. */
  private staleResults: { id: string; address: string }[] = [];

  private isTracking = true;

  constructor(
    private readonly onNotification: () => void,
    private readonly readTheRest: () => Promise<unknown>,
  ) {}

  notify(notification: Notification): void {
    this.unread.set(JSON.stringify(notification), notification);
    if (notification.sheet) this.mayHaveChanged = true;
    this.onNotification();
  }

  get notifications(): Notification[] {
    return [...this.unread.values()];
  }

  get isLost(): boolean {
    return (
      !this.book || this.notifications.some(({ isLost, isShifted }) => isLost ?? (isShifted && this.book!.isGlance))
    );
  }

  /** Takes note of a selected cell, if it shows no sign of a change. Excel may report an Undo only by selecting its cell. */
  select({ cell, ...spot }: Spot & { cell?: Cell }, news: Notification[]): boolean {
    const sheet: OpenSheet | undefined = this.book && sheetNamed(this.book, spot.sheet);
    if (!sheet || sheet.name !== this.book?.activeSheet) return false;
    if (isAmong(extentOf(sheet), spot.address) && !isSameInput(sheet.cells[spot.address], cell)) return false;
    this.forget(new Set(news));
    this.activeCell = spot;
    return true;
  }

  private forget(read: Set<Notification>): void {
    for (const [key, notification] of this.unread) if (read.has(notification)) this.unread.delete(key);
  }

  /** What the notifications say has been entered on a sheet, with its formulas that refer to a shifted one. */
  private reportedOn(sheet: Sheet): Area[] {
    const { notifications: news } = this;
    const shifted = news.flatMap(({ sheet: id = "", isShifted }) => (isShifted && sheetWithId(this.book, id)) || []);
    const spellings = shifted.map(({ name }) => name.replaceAll("'", "''"));
    const isMoved = (formula = "") =>
      spellings.some((name) => [`${name}!`, `${name}'!`].some((each) => formula.includes(each)));
    const moved = shifted.length > 0 ? Object.keys(sheet.cells).filter((at) => isMoved(sheet.cells[at]!.formula)) : [];
    return [...news.flatMap(({ sheet: id, edited = [] }) => (id === idOf(sheet) ? edited : [])), ...moved.map(areaOf)];
  }

  get unverified(): Spot[] {
    return this.staleResults.flatMap(({ id, address }) => {
      const sheet = sheetWithId(this.book, id)?.name;
      return sheet ? { sheet, address } : [];
    });
  }

  /** The ids of sheets on which the pane uses a result that Excel is still calculating. */
  get busy(): string[] {
    return [...this.used].flatMap(([id, addresses]) => {
      const cells = sheetWithId(this.book, id)?.cells;
      return [...addresses].some((address) => isBusy(cells?.[address]?.value)) ? id : [];
    });
  }

  /** What to read for the notifications so far, and for any sheet in `parts`, which it adds to. */
  wanted(parts: Parts = new Map()): Parts {
    const { notifications: news } = this;
    for (const sheet of this.book?.sheets ?? []) {
      const id = idOf(sheet);
      const mayHaveChanged = news.some((each) => each.sheet === id || each.isShifted) || parts.has(id);
      const edited = sheet.spills && mayHaveChanged ? [WHOLE_SHEET] : this.reportedOn(sheet);
      const used = [...(this.used.get(id) ?? [])];
      const areas = [
        ...edited.flatMap((area) => within(extentOf(sheet), area)),
        ...(mayHaveChanged || used.length <= FEW_RESULTS ? used.map(areaOf) : []),
      ];
      if (mayHaveChanged || areas.length > 0 || sheet.name === this.book?.activeSheet) addPart(parts, id, areas);
    }
    return parts;
  }

  /** Whether a reading of parts shows a change that no notification reported. Then there may be others. */
  isUnexpected(snapshot: Snapshot): boolean {
    const { book, notifications: news } = this;
    if (!book || !snapshot.visited) return false;
    const isUnreported = (id: string) => {
      const [known, seen] = [sheetWithId(book, id), sheetWithId(snapshot, id)];
      const edited = known ? this.reportedOn(known) : [];
      return known && seen && !known.spills && editedOn(known, seen).some((address) => !isAmong(edited, address));
    };
    const outline = { ...snapshot, sheets: snapshot.sheets.map((sheet) => ({ ...sheet, cells: {}, extent: [] })) };
    const isShifted = news.some((each) => each.isShifted);
    const added = book.isGlance ? [] : snapshot.sheets.filter((sheet) => !sheetWithId(book, idOf(sheet)));
    const isAdded = ({ scope, table, refersTo }: DefinedName) =>
      added.some(({ name }) => scope === name || (table && pointsAt(refersTo, name)));
    const unexplained = ({ sheets, names }: OpenBook) => ({
      sheets: sheets.filter((sheet) => !added.some((each) => idOf(each) === idOf(sheet))),
      names: names.filter((each) => !isAdded(each)).map((each) => (isShifted ? { ...each, refersTo: "" } : each)),
    });
    return (
      snapshot.visited.some(isUnreported) || !isSameOutline(unexplained(book), unexplained(updated(book, outline)))
    );
  }

  /** Call this before a reading, and pass the snapshot to the function it returns. Later notifications stay unread. */
  expect(): (snapshot: Snapshot) => OpenBook {
    const [read, staleResults] = [new Set(this.notifications), new Set(this.staleResults)];
    return (snapshot) => {
      this.forget(read);
      this.staleResults = this.staleResults.filter((result) => !staleResults.has(result));
      const isOutsideCache = ({ sheet = "", edited = [] }: Notification) => {
        const known = sheetWithId(this.book, sheet);
        return known && edited.some((area) => !holds(known, area));
      };
      if ([...read].some(isOutsideCache)) {
        this.revision++;
        this.shown &&= { ...this.shown };
      }
      this.activeCell = snapshot.activeCell;
      if (!snapshot.visited) this.mayHaveChanged = this.notifications.some(({ sheet }) => sheet);
      return this.take(snapshot);
    };
  }

  /** Stores the snapshot from one of our own writes. */
  wrote(snapshot: Snapshot): OpenBook {
    const isRenamed = (sheet: Sheet) => (sheetWithId(this.book, idOf(sheet)) ?? sheet).name !== sheet.name;
    const isUnread = (sheet: Sheet) => !sheetWithId(this.book, idOf(sheet)) && !snapshot.visited?.includes(idOf(sheet));
    if (snapshot.visited && snapshot.sheets.some((sheet) => isRenamed(sheet) || isUnread(sheet)))
      this.notify({ isLost: true });
    this.mayHaveChanged = true;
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
      // Every sheet is new to the pane, which will read the results that it needs again.
      this.used.clear();
      this.watched = new WeakMap();
    }
    this.book = book;
    this.shown = { ...book, sheets: book.sheets.map((sheet) => ({ ...sheet, cells: this.watching(sheet) })) };
    return book;
  }

  /** The sheet's cells, wrapped to track each use of a formula's result. */
  private watching(sheet: Sheet): Sheet["cells"] {
    const [id, { cells }] = [idOf(sheet), sheet];
    const get = (_: unknown, address: string): Cell | undefined => {
      const cell = cells[address];
      if (cell?.formula === undefined) return cell;
      const result = () => (this.trackUse(id, address, cell), cell.value);
      return Object.defineProperty({ ...cell }, "value", { get: result, enumerable: true });
    };
    const notRead = (): never => {
      throw new NotReadYet(this.readTheRest());
    };
    const glancing = {
      get: (_: unknown, address: string) =>
        cells[address] || !isRange(String(address)) || isAmong(extentOf(sheet), address) ? get(_, address) : notRead(),
      ownKeys: notRead,
    };
    const proxy = this.watched.get(cells) ?? new Proxy<Sheet["cells"]>(cells, this.book?.isGlance ? glancing : { get });
    this.watched.set(cells, proxy);
    return proxy;
  }

  unrecorded<T>(work: () => T): T {
    this.isTracking = false;
    try {
      return work();
    } finally {
      this.isTracking = true;
    }
  }

  private trackUse(id: string, address: string, { value }: Cell): void {
    const used = this.used.get(id) ?? new Set();
    if (used.has(address) || !this.isTracking) return;
    this.used.set(id, used.add(address));
    if (!this.mayHaveChanged && !isBusy(value)) return;
    this.staleResults.push({ id, address });
    this.notify({ sheet: id });
  }
}
