/** The workbook in the browser's storage, which every tab of the preview shares. */
import { createStore, promisifyRequest } from "idb-keyval";
import type { Book } from "../../../src/workbook/model/book";
import type { Saved } from "../grid/saved";

const KEY = "workbook";
/** Each sheet's cells have a key of their own, so that an edit does not write a long list again. */
const cellsKey = (id: string) => `cells ${id}`;
const transaction = createStore("keyval-store", "keyval");

/** A file that has just been opened is a `Book`. */
export type Contents = (Book | Saved) & {
  /** What calculated its results, if they are all up to date. */
  calculatedBy?: string;
};
/** An edit makes a new `revision`. Every write makes a new `stamp`. */
type Stored = Contents & { revision?: string; stamp?: string };

const cellsIn = (contents?: Contents) => (contents && "cells" in contents ? contents.cells : {});

/** Another tab has saved since this one loaded or last saved. */
export class StaleError extends Error {}

export class Store {
  /** What this tab last read or wrote. */
  private known?: Stored;
  private last: Promise<unknown> = Promise.resolve();

  load(): Promise<Contents | undefined> {
    return transaction("readonly", async (store) => {
      const stored = await promisifyRequest<Stored | undefined>(store.get(KEY));
      const cells = cellsIn(stored);
      await Promise.all(
        Object.keys(cells).map(async (id) => (cells[id] = await promisifyRequest(store.get(cellsKey(id))))),
      );
      return (this.known = stored);
    });
  }

  save(contents: Contents): Promise<void> {
    return this.write(contents, true);
  }

  /** Remembers the sheet in view, and the results. That is no edit, so it puts no other tab out of date. */
  refresh(contents: Contents): Promise<void> {
    return this.write(contents, false);
  }

  /** Compares and writes in one transaction, so of two tabs that save at once only one can succeed. */
  private write(contents: Contents, isEdit: boolean): Promise<void> {
    const work = async (store: IDBObjectStore) => {
      const stored = await promisifyRequest<Stored | undefined>(store.get(KEY));
      if (stored && stored.revision !== this.known?.revision) {
        if (isEdit) throw new StaleError();
        return;
      }
      const [cells, former] = [cellsIn(contents), cellsIn(stored)];
      const known = stored && stored.stamp === this.known?.stamp ? cellsIn(this.known) : {};
      for (const id in former) if (!(id in cells)) store.delete(cellsKey(id));
      for (const id in cells) if (cells[id] !== known[id]) store.put(cells[id], cellsKey(id));
      const stamp = crypto.randomUUID();
      const written = { ...contents, stamp, revision: isEdit ? stamp : stored?.revision };
      const listed = "cells" in contents && { cells: Object.fromEntries(Object.keys(cells).map((id) => [id, ""])) };
      store.put({ ...written, ...listed }, KEY);
      await promisifyRequest(store.transaction);
      this.known = written;
    };
    const writing = this.last.then(() => transaction("readwrite", work));
    this.last = writing.catch(() => undefined);
    return writing;
  }
}
