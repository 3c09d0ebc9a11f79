/** The pane's reading of the workbook, and the requests that keep it current. */
import { keysOf, memoisedFor } from "../../lib/records";
import { callsOurs } from "../formula/syntax";
import type { Spot } from "../model/address";
import { idOf, type Sheet } from "../model/book";
import { WorkbookCache, type Notification } from "./cache";
import { addPart, type Parts } from "./parts";
import { sheetWithId, SHIP_CORNER, type Host, type OpenBook, type Reading } from "./reading";

export interface ReaderState {
  book?: OpenBook;
  /** The active cell. */
  spot?: Spot;
  /** Rises with each edit, whoever made it. */
  revision: number;
}

export const callsIn = memoisedFor((cells: Sheet["cells"]) =>
  Object.values(cells).some(({ formula = "" }) => callsOurs(formula)),
);

/** `More` is what a subclass adds to the state. */
export class WorkbookReader<More extends object = object> {
  state: ReaderState & More;
  private readonly listeners = new Set<() => void>();
  private queue: Promise<unknown> = Promise.resolve();
  protected readonly cache = new WorkbookCache(
    () => this.onNotification?.(),
    () => this.readTheRest(),
  );
  private rest?: Promise<unknown>;

  /** Until something needs more, it reads only the cells that have names. */
  isGlancing = false;
  /** Called whenever there is something to catch up with. */
  onNotification?: () => void;

  constructor(
    protected readonly host: Host,
    more: More,
  ) {
    this.state = { ...more, revision: 0 };
  }

  readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  protected publish(more?: Partial<More>): void {
    const { shown: book, revision, activeCell } = this.cache;
    const was = this.state;
    const spot =
      activeCell?.sheet === was.spot?.sheet && activeCell?.address === was.spot?.address ? was.spot : activeCell;
    const state = { ...was, ...more, book, spot, revision };
    if (keysOf(state).every((key) => state[key] === was[key as keyof typeof was])) return;
    this.state = state;
    for (const listener of this.listeners) listener();
  }

  notify(notification: Notification): void {
    this.cache.notify(notification);
  }

  /** Whether what the pane shows may be out of date by more than the last edit. */
  get isBehind(): boolean {
    return this.cache.isLost || this.cache.unverified.length > 0;
  }

  /** The ids of sheets on which the pane is waiting for a function's result. */
  get busy(): string[] {
    return this.cache.busy;
  }

  /** For work that visits every cell but depends on no result, so that no result is tracked for it. */
  unrecorded<T>(work: () => T): T {
    return this.cache.unrecorded(work);
  }

  /** Reads what the notifications require. Anything that the user has asked for goes first. */
  async catchUp(): Promise<void> {
    for (let queue; queue !== this.queue;) {
      await (queue = this.queue);
      if (queue !== this.queue || (this.cache.book && this.cache.notifications.length === 0)) continue;
      const turn = queue;
      if (!(await this.followSelection())) await this.refresh(new Map(), true, () => turn === this.queue);
    }
  }

  /** Whether a new selection was all that there was to read. */
  private async followSelection(): Promise<boolean> {
    const { cache } = this;
    const news = cache.notifications;
    const active = cache.book && news.every(({ isSelection }) => isSelection) && (await this.host.readActiveCell?.());
    return !!active && cache.select(active, news) && (this.publish(), true);
  }

  /** Whether any cell that has been read calls one of our functions. */
  get hasCalls(): boolean {
    return !!this.cache.book?.sheets.some(({ cells }) => callsIn(cells));
  }

  /** Ends the glance. */
  readTheRest(): Promise<unknown> {
    if (!this.cache.book?.isGlance) return Promise.resolve();
    return (this.rest ??= this.read({}, true).finally(() => (this.rest = undefined)));
  }

  /** Reads the parts, and what the notifications require. After an unreported change, it does a full read. */
  protected async refresh(parts: Parts, patient = false, isWanted = () => true): Promise<void> {
    const { cache, host } = this;
    const also = [...parts.keys()];
    if (!cache.isLost) {
      const take = cache.expect();
      let snapshot = await host.readParts(cache.wanted(parts), patient);
      const added = snapshot.sheets.map(idOf).filter((id) => !sheetWithId(cache.book, id));
      if (snapshot.visited && added.length > 0) {
        for (const id of added) addPart(parts, id, [SHIP_CORNER]);
        snapshot = await host.readParts(parts, patient);
      }
      if (!isWanted()) return;
      if (!cache.isUnexpected(snapshot)) return (take(snapshot), this.publish());
      cache.notify({ isLost: true });
    }
    const take = cache.expect();
    const snapshot = await host.read({ also, isGlance: this.isGlancing }, patient);
    if (isWanted()) return (take(snapshot), this.publish());
  }

  /** Does a full read. Unlike the state's workbook, the result is not kept up to date. */
  read(reading: Reading = {}, patient = false): Promise<OpenBook> {
    return this.enqueue(() => this.readNow(reading, patient));
  }

  protected async readNow(reading: Reading = {}, patient = false): Promise<OpenBook> {
    const take = this.cache.expect();
    const book = take(await this.host.read(reading, patient));
    this.isGlancing = false;
    this.publish();
    return book;
  }

  protected enqueue<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }
}
