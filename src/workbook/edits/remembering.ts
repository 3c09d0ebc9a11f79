import type { Book, Sheet } from "../model/book";

/** `work`, which is done again only if the workbook has changed in something that it used. */
export function remembering<T>(work: (book: Book) => T): (book: Book) => T {
  let latest: Book;
  let last: { result: T; isStillSo: (() => boolean)[] } | undefined;

  return (book) => {
    latest = book;
    if (last?.isStillSo.every((test) => test())) return last.result;
    const outlineOf = ({ sheets }: Book) => JSON.stringify(sheets.map((sheet) => [sheet.name, sheet.protected]));
    const outline = outlineOf(book);
    const isStillSo = [() => latest.names === book.names && outlineOf(latest) === outline];
    // The result may hold on to the workbook and use more of it later, so it is given the latest.
    const noted = <V>(take: () => V) => {
      let taken: { value: V } | undefined;
      return () => {
        if (taken) return taken.value;
        const { value } = (taken = { value: take() });
        isStillSo.push(() => take() === value);
        return value;
      };
    };
    const sheets = book.sheets.map((sheet, index): Sheet => {
      const get = noted(() => (latest.sheets[index]?.name === sheet.name ? latest.sheets[index] : sheet).cells);
      return Object.defineProperty({ ...sheet }, "cells", { get });
    });
    const used = Object.defineProperty({ ...book, sheets }, "activeSheet", { get: noted(() => latest.activeSheet) });
    last = { result: work(used), isStillSo };
    return last.result;
  };
}
