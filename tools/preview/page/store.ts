/** The workbook in the browser's storage, which every tab of the preview shares. */
import { get, update } from "idb-keyval";
import type { Book } from "../../../src/workbook/model/book";
import type { Saved } from "../grid/saved";

const KEY = "workbook";

/** A file that has just been opened is a `Book`. */
export type Contents = (Book | Saved) & {
  /** What calculated its results, if they are all up to date. */
  calculatedBy?: string;
};
type Stored = Contents & { revision?: string };

/** Another tab has saved since this one loaded or last saved. */
export class StaleError extends Error {}

export class Store {
  private revision: string | undefined;
  private last: Promise<unknown> = Promise.resolve();

  async load(): Promise<Contents | undefined> {
    const stored = await get<Stored>(KEY);
    this.revision = stored?.revision;
    return stored;
  }

  /** Compares and writes in one transaction, so of two tabs that save at once only one can succeed. */
  save(book: Contents): Promise<void> {
    const saving = this.last.then(async () => {
      const revision = crypto.randomUUID();
      await update<Stored>(KEY, (stored) => {
        if (stored && stored.revision !== this.revision) throw new StaleError();
        return { ...book, revision };
      });
      this.revision = revision;
    });
    this.last = saving.catch(() => undefined);
    return saving;
  }

  /** Remembers the sheet in view, and the results. That is no edit, so it puts no other tab out of date. */
  refresh(book: Contents): Promise<void> {
    const { revision } = this;
    return update<Stored>(KEY, (stored) =>
      stored && stored.revision !== revision ? { ...stored, activeSheet: book.activeSheet } : { ...book, revision },
    );
  }
}
