import type { Book, Sheet } from "../model/book";

/** Caches `work`. It runs again only if something that it read from the workbook has changed. */
export function remembering<T>(work: (book: Book) => T): (book: Book) => T {
  let latest: Book;
  let last: { result: T; checks: (() => boolean)[] } | undefined;

  return (book) => {
    latest = book;
    if (last?.checks.every((test) => test())) return last.result;
    const outlineOf = ({ sheets }: Book) => JSON.stringify(sheets.map((sheet) => [sheet.name, sheet.protected]));
    const outline = outlineOf(book);
    const checks = [() => latest.names === book.names && outlineOf(latest) === outline];
    // The result may hold on to the workbook and use more of it later, so it is given the latest.
    const tracked = <V>(take: () => V) => {
      let taken: { value: V } | undefined;
      return () => {
        if (taken) return taken.value;
        const { value } = (taken = { value: take() });
        checks.push(() => take() === value);
        return value;
      };
    };
    const sheets = book.sheets.map((sheet, index): Sheet => {
      const get = tracked(() => (latest.sheets[index]?.name === sheet.name ? latest.sheets[index] : sheet).cells);
      return Object.defineProperty({ ...sheet }, "cells", { get });
    });
    const used = Object.defineProperty({ ...book, sheets }, "activeSheet", { get: tracked(() => latest.activeSheet) });
    last = { result: work(used), checks };
    return last.result;
  };
}
