/** An .xlsx file as a workbook. */
import { InputError } from "../../lib/fields/kinds";
import { formatNumber } from "../../lib/text/words";
import { addressOf, areaOf, sizeOf } from "../../workbook/model/address";
import type { Book, Cell, Sheet } from "../../workbook/model/book";
import { Grid } from "../../workbook/model/grid";
import { visitCells, type Common, type Visitor } from "./cells";
import { refuseAsDamaged } from "./damage";
import { picturesOn } from "./drawing";
import { layoutOf, mergesIn, PRINT_AREA, PRINT_TITLES, printOf } from "./layout";
import { outlineOf, type Outline } from "./outline";
import { Package } from "./package";
import { stylesIn } from "./readStyles";
import { sharedStrings } from "./strings";
import { tablesOn } from "./tables";
import { attributeOf, childOf, isOn, parseXml, type Element } from "./xml";

/** A full journal has 1,280,000, with its empty ones. */
const MOST_CELLS = 1_500_000;
const TOO_MANY = `This workbook is too large: the limit is ${formatNumber(MOST_CELLS)} cells on the sheets that are read.`;
const MOST_SHOWN = 300_000;
const TOO_MANY_TO_SHOW = `This workbook is too large to show: the limit is ${formatNumber(MOST_SHOWN)} cells, counting empty ones with a format.`;

/** The grid and the writer make every cell of a merge, so one of whole columns is dropped. */
const LARGEST_MERGE = 10_000;

interface Reading {
  /** Styles and layout are read too. */
  looks?: boolean;
  /** The cells may be added to, or cloned. That is slower. */
  isPlain?: boolean;
}

/** A sheet is read when its cells are first asked for, so the user's other sheets cost nothing. */
export class XlsxFile {
  readonly book: Book;
  private readonly parts: Package;
  private readonly outline: Outline;
  private readonly common: Common;
  private readonly paths = new Map<Sheet, string>();
  private readonly loaded = new Map<Sheet, Sheet>();
  private cellsHeld = 0;

  constructor(
    bytes: Uint8Array,
    /** The preview takes far more memory for a cell than a command does. */
    private readonly isToShow = false,
  ) {
    const parts = (this.parts = new Package(bytes));
    const { tabs, activeTab, names, is1904, isManual, styles, strings } = (this.outline = outlineOf(parts));
    this.common = {
      is1904,
      styles: stylesIn(styles === undefined ? undefined : parseXml(parts.text(styles))),
      string: sharedStrings(() => parts.text(strings ?? refuseAsDamaged())),
    };
    for (const { name, hidden, path } of tabs) {
      const load = () => this.loaded.get(sheet) ?? this.load(sheet);
      const sheet: Sheet = {
        name,
        ...(hidden && { hidden }),
        get cells() {
          return load().cells;
        },
      };
      if (path !== undefined) this.paths.set(sheet, path);
    }
    if (this.paths.size === 0) throw new InputError("This workbook has no worksheets.");
    this.book = {
      sheets: [...this.paths.keys()],
      names: [...names.filter(({ name }) => !name.startsWith("_xl")), ...tabs.flatMap((tab) => tablesOn(parts, tab))],
      activeSheet: activeTab?.name,
      ...(isManual && { isManual }),
      sift: (sheet, test, error) => this.sift(sheet, test, error),
    };
  }

  /** Streams a sheet's cells past the visitor, and gives its merged ranges. */
  visit(sheet: Sheet, visitor: Visitor): string[] {
    return mergesIn(visitCells(this.xmlOf(sheet), this.common, visitor));
  }

  /** Every sheet at once. */
  whole(reading?: Reading): Book {
    const { sheets, sift: _, ...rest } = this.book;
    return { ...rest, sheets: sheets.map((sheet) => this.load(sheet, reading)) };
  }

  private load(sheet: Sheet, { looks, isPlain }: Reading = {}): Sheet {
    const { name, hidden } = sheet;
    const [cells, grid]: [Sheet["cells"], Grid<Cell>] = [{}, new Grid()];
    const heights: Record<number, number> = {};
    const noteHeight = (row: number, element: Element) => {
      const height = +attributeOf(element, "ht");
      if (height > 0 && row >= 0) heights[row + 1] = this.held(height);
    };
    const rest = visitCells(this.xmlOf(sheet), this.common, {
      looks,
      cell: (row, column, cell) =>
        isPlain ? (cells[addressOf(row, column)] = this.held(cell)) : grid.put(row, column, this.held(cell)),
      row: looks ? noteHeight : undefined,
    });
    const [area, titles] = [PRINT_AREA, PRINT_TITLES].map(
      (wanted) => this.outline.names.find((each) => each.name === wanted && each.scope === name)?.refersTo,
    );
    const print = looks && area && printOf(area, rest, titles);
    const pictures = looks ? picturesOn(this.parts, this.paths.get(sheet) ?? "") : [];
    const whole: Sheet = {
      name,
      ...(hidden && { hidden }),
      cells: isPlain ? cells : grid.asCells(),
      protected: isOn(childOf(rest, "sheetProtection"), "sheet"),
      ...(looks && {
        heights,
        merges: mergesIn(rest).filter((range) => sizeOf(areaOf(range)) <= LARGEST_MERGE),
        ...layoutOf(rest, this.common.styles),
      }),
      ...(print && { print }),
      ...(pictures.length > 0 && { pictures }),
    };
    this.loaded.set(sheet, whole);
    return whole;
  }

  private sift(sheet: Sheet, test: (cell: Cell) => boolean, error = ""): [string, Cell][] | undefined {
    if (this.loaded.has(sheet) || !this.paths.has(sheet)) return undefined;
    const xml = this.parts.text(this.paths.get(sheet)!);
    const found: [string, Cell][] = [];
    const keep: Visitor["cell"] = (row, column, cell) =>
      test(cell) && found.push([addressOf(row, column), this.held(cell)]);
    if (xml.includes(error)) visitCells([xml], this.common, { cell: keep });
    return found;
  }

  private xmlOf(sheet: Sheet): Iterable<string> {
    return this.parts.pieces(this.paths.get(sheet) ?? "");
  }

  private held<T>(thing: T): T {
    if (++this.cellsHeld > (this.isToShow ? MOST_SHOWN : MOST_CELLS))
      throw new InputError(this.isToShow ? TOO_MANY_TO_SHOW : TOO_MANY);
    return thing;
  }
}

/** Every sheet at once, as plain data. With `looks`, styles and layout are read as well as cells and names. */
export async function readXlsx(bytes: Uint8Array, { looks = false } = {}): Promise<Book> {
  return new XlsxFile(bytes, looks).whole({ looks, isPlain: true });
}
