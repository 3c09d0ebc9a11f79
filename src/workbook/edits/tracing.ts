/** Finding which cells a decision depends on, so that only those need be read again. */
import { attempt } from "../../lib/attempt";
import { areaOf, isOneCell } from "../model/address";
import { idOf, sheetNamed } from "../model/book";
import type { Change } from "./change";
import { sealed, sheetsConcerned } from "./expectations";
import { addPart, WHOLE_SHEET, within, type Parts } from "./parts";
import { extentOf, type OpenBook, type OpenSheet } from "./reading";

/** `parts` is all that the decision read or would write, less what is in `seen`, which it adds to. */
export function traced<C extends Change>(book: OpenBook, decide: (book: OpenBook) => C, seen: Set<string>) {
  const parts: Parts = new Map();
  const isNew = (key: string) => !seen.has(key) && !!seen.add(key);
  const watched = (sheet: OpenSheet): OpenSheet => {
    const id = idOf(sheet);
    const note = (key: string | symbol) => {
      if (typeof key === "string" && isNew(`${id}!${key}`) && isOneCell(key)) addPart(parts, id, [areaOf(key)]);
    };
    const cells = new Proxy(sheet.cells, {
      get: (all, key) => (note(key), Reflect.get(all, key)),
      has: (all, key) => (note(key), key in all),
      ownKeys(all) {
        if (isNew(`${id}!`)) addPart(parts, id, within(extentOf(sheet), WHOLE_SHEET));
        return Reflect.ownKeys(all);
      },
    });
    return { ...sheet, cells };
  };
  const watching = { ...book, sheets: book.sheets.map(watched) };
  const outcome = attempt(() => {
    const change = decide(watching);
    sealed(change, watching);
    for (const sheet of sheetsConcerned(change).flatMap((name) => sheetNamed(book, name) ?? []))
      if (isNew(idOf(sheet))) addPart(parts, idOf(sheet));
    return change;
  });
  return { ...outcome, parts };
}
