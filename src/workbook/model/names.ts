/** Finding what a name or a reference points at. */
import { memoised, memoisedFor } from "../../lib/records";
import { addressOf, areaOf, referenceOf, type Area } from "./address";
import { sheetNamed, type Book, type Cell, type DefinedName, type Sheet } from "./book";
import { areaIn, headingsOf, structuredOf, tableAt, tableNamed, type Structured, type TablePlace } from "./tables";

export interface Target<C extends Cell = Cell> {
  sheet: Sheet<C>;
  area: Area;
  /** Of the first cell. */
  address: string;
}

/** Every reader makes its own `Names`, and a workbook's list of a thousand is never changed in place. */
const indexOf = memoisedFor(
  (names: readonly DefinedName[]) =>
    new Map(names.map((each) => [`${each.scope ?? ""}!${each.name}`.toLowerCase(), each])),
);

export class Names<C extends Cell = Cell> {
  private readonly index: Map<string, DefinedName>;
  private readonly targets = memoised((from) => memoised((text) => this.follow(text, from)));

  private readonly headings = memoisedFor(({ sheet, area }: TablePlace) =>
    headingsOf(sheetNamed(this.book, sheet)!, area),
  );

  constructor(readonly book: Book<C>) {
    this.index = indexOf(book.names);
  }

  /** As Excel sees it from a sheet: the sheet's own name wins over the workbook's. */
  definition(name: string, from = ""): DefinedName | undefined {
    return this.index.get(`${from}!${name}`.toLowerCase()) ?? this.index.get(`!${name}`.toLowerCase());
  }

  /** Follows a reference or a name, as written on the sheet `from`. `[@Mass]` needs the address that it is written in. */
  target(text: string, from = "", at?: string): Target<C> | undefined {
    const structured = at === undefined ? undefined : structuredOf(text);
    if (!at || !structured || (structured.table && !structured.sections.includes("this row")))
      return this.targets(from)(text);
    const table = structured.table
      ? tableNamed(this.book, structured.table)
      : tableAt(this.book, { sheet: from, address: at });
    return table && this.inTable(table, structured, areaOf(at).top);
  }

  private inTable(table: TablePlace, structured: Structured, row?: number): Target<C> | undefined {
    const sheet = sheetNamed(this.book, table.sheet);
    const area = sheet && areaIn(table, this.headings(table), structured, row);
    return area && { sheet, area, address: addressOf(area.top, area.left) };
  }

  cell(name: string, from = ""): C | undefined {
    const target = this.target(name, from);
    return target?.sheet.cells[target.address];
  }

  private follow(text: string, from: string): Target<C> | undefined {
    let [reference, structured] = [referenceOf(text), structuredOf(text)];
    if (reference && "name" in reference) {
      const { name = "", refersTo = "", table } = this.definition(reference.name, reference.sheet ?? from) ?? {};
      [reference, structured] = [referenceOf(refersTo), structuredOf(table ? `${name}[]` : refersTo)];
    }
    const table = structured && tableNamed(this.book, structured.table);
    if (structured) return table && this.inTable(table, structured);
    if (!reference || "name" in reference) return undefined;
    const sheet = sheetNamed(this.book, reference.sheet ?? from);
    return sheet && { sheet, area: reference.area, address: addressOf(reference.area.top, reference.area.left) };
  }
}
