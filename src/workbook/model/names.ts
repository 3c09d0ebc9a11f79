/** Finding what a name or a reference points at. */
import { memoised, memoisedFor } from "../../lib/records";
import { addressOf, referenceOf, type Area } from "./address";
import { sheetNamed, type Book, type Cell, type DefinedName, type Sheet } from "./book";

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

  constructor(readonly book: Book<C>) {
    this.index = indexOf(book.names);
  }

  /** As Excel sees it from a sheet: the sheet's own name wins over the workbook's. */
  definition(name: string, from = ""): DefinedName | undefined {
    return this.index.get(`${from}!${name}`.toLowerCase()) ?? this.index.get(`!${name}`.toLowerCase());
  }

  /** Follows a reference or a name, as written on the sheet `from`. */
  target(text: string, from = ""): Target<C> | undefined {
    return this.targets(from)(text);
  }

  cell(name: string, from = ""): C | undefined {
    const target = this.target(name, from);
    return target?.sheet.cells[target.address];
  }

  private follow(text: string, from: string): Target<C> | undefined {
    let reference = referenceOf(text);
    if (reference && "name" in reference) {
      reference = referenceOf(this.definition(reference.name, reference.sheet ?? from)?.refersTo ?? "");
    }
    if (!reference || "name" in reference) return undefined;
    const sheet = sheetNamed(this.book, reference.sheet ?? from);
    return sheet && { sheet, area: reference.area, address: addressOf(reference.area.top, reference.area.left) };
  }
}
