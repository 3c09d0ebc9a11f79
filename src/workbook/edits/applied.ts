/** A change, carried out on a workbook in memory. */
import { grouped } from "../../lib/records";
import { pointsAt } from "../model/address";
import type { Book, DefinedName, Sheet } from "../model/book";
import { definitionIn } from "../model/book";
import type { Writes } from "./change";
import { cellsWritten } from "./change";

/** The sheets that are removed go first, and new ones take the place of the first. Results are not calculated. */
export function applied(book: Book, writes: Writes): Book {
  const { add, remove, names = [], dropNames = [], protection = {}, layouts = [] } = writes;
  const going = remove?.sheets.map(({ name }) => name) ?? [];
  const written = grouped(cellsWritten(writes), ({ sheet }) => sheet);
  const changed = (sheet: Sheet): Sheet => {
    const { name, cells } = sheet;
    const edited = (written.get(name) ?? []).map(({ address, cell }) => {
      const { style, value, spill } = cells[address] ?? {};
      return [address, { style, ...(cell.formula !== undefined && { value, spill }), ...cell }];
    });
    const print = layouts.find((layout) => layout.sheet === name)?.print;
    return {
      ...sheet,
      ...(edited.length > 0 && { cells: { ...cells, ...Object.fromEntries(edited) } }),
      ...(typeof protection[name] === "boolean" && { protected: protection[name] }),
      ...(print && { print }),
    };
  };
  const sheets = book.sheets.filter(({ name }) => !going.includes(name)).map(changed);
  const first = book.sheets.findIndex(({ name }) => going.includes(name));
  sheets.splice(first < 0 ? sheets.length : first, 0, ...(add?.sheets ?? []).map(changed));
  const defined = [...(add?.names ?? []), ...names];
  const isGone = (each: DefinedName) =>
    definitionIn({ names: [...defined, ...dropNames] }, each) ??
    going.some((sheet) => each.scope === sheet || pointsAt(each.refersTo, sheet));
  const activeSheet = sheets.find(({ name }) => name === book.activeSheet)?.name;
  return { sheets, names: [...book.names.filter((each) => !isGone(each)), ...defined], activeSheet };
}
