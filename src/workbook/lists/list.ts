/** A table that the user fills in, a row for each thing. One name covers its headings, its rows and its closing line. */
import { InputError, tidy, type Field, type Filled } from "../../rules/kinds";
import { upTo } from "../../rules/numbers";
import { entriesOf, keysOf } from "../../rules/records";
import { counted } from "../../rules/words";
import { addressOf, type Spot } from "../address";
import { isEmpty, type Book, type Cell, type Scalar } from "../book";
import { describeSpot, type Edit } from "../change";
import { Names } from "../names";
import { CellError, checkWorkbookFormat, hasTemplate, NoTemplateError, readAt } from "../readDesign";
import { entryFor } from "../sheets/inputs";

export interface List<Fields extends Record<string, Field> = Record<string, Field>> {
  /** Its defined name. */
  name: string;
  title: string;
  /** Shown above the table. */
  about: string;
  fields: Fields;
  examples: Partial<Filled<Fields>>[];
  /** Rows ready to be filled. The user may insert more. */
  rows: number;
}

export const list = <Fields extends Record<string, Field>>(described: List<Fields>) => described;

const MOST_ROWS = 20_000;

/** A list where it lies in a workbook. Columns go by their headings, so they may be moved, and others added. */
export class ListInBook<Fields extends Record<string, Field>> {
  private readonly sheet;
  private readonly columns;
  /** Row numbers, from 0. */
  private readonly rows;

  constructor(
    book: Book,
    private readonly list: List<Fields>,
  ) {
    if (!hasTemplate(book)) throw new NoTemplateError();
    const names = new Names(book);
    checkWorkbookFormat(names);
    const target = names.target(list.name);
    if (!target)
      throw new InputError(`The table "${list.title}" is missing from this workbook. The Audit tab can say more.`);
    const { sheet, area } = target;
    if (area.bottom - area.top > MOST_ROWS)
      throw new InputError(`The table "${list.title}" is too long: the limit is ${MOST_ROWS} rows.`);
    this.sheet = sheet;
    this.rows = upTo(area.bottom - area.top - 1).map((row) => area.top + 1 + row);

    const headings = upTo(area.right - area.left + 1).map((column) =>
      tidy(String(sheet.cells[addressOf(area.top, area.left + column)]?.value)),
    );
    this.columns = entriesOf(list.fields).map(([key, field]) => {
      const index = headings.indexOf(tidy(field.label));
      if (index < 0)
        throw new CellError(`The table "${list.title}" has lost its heading "${field.label}".`, {
          sheet: sheet.name,
          address: target.address,
        });
      return { key, field, column: area.left + index };
    });
  }

  spotOf(row: number, key = keysOf(this.list.fields)[0]): Spot {
    return { sheet: this.sheet.name, address: addressOf(row, this.columns.find((each) => each.key === key)!.column) };
  }

  private isBlank = (row: number) =>
    this.columns.every(({ column }) => isEmpty(this.sheet.cells[addressOf(row, column)]));

  get filledRows(): number[] {
    return this.rows.filter((row) => !this.isBlank(row));
  }

  read(row: number): Filled<Fields> {
    const values = this.columns.map(({ key, field, column }) => {
      const spot = { sheet: this.sheet.name, address: addressOf(row, column) };
      return [key, readAt(spot, field, this.sheet.cells[spot.address])];
    });
    return Object.fromEntries(values.filter(([, value]) => value !== undefined));
  }

  readAll(): Filled<Fields>[] {
    return this.filledRows.map((row) => this.read(row));
  }

  /** So many rows to add to. */
  blankRows(count: number): number[] {
    const rows = this.rows.filter(this.isBlank);
    if (rows.length >= count) return rows.slice(0, count);
    const last = this.spotOf(this.rows.at(-1)! + 1);
    throw new CellError(
      `The table "${this.list.title}" has ${counted(rows.length, "empty row")} and this needs ${count}. Insert more above ${describeSpot(last)}.`,
      last,
    );
  }

  /** Writes a whole row. Columns that are not the list's are left alone. */
  edit(row: number, record: Partial<Filled<Fields>>): Edit {
    const left = Math.min(...this.columns.map(({ column }) => column));
    const cells: (Cell | null)[] = [];
    for (const { key, field, column } of this.columns)
      cells[column - left] = { value: entryFor(field, (record as Record<string, Scalar | undefined>)[key]) };
    return {
      sheet: this.sheet.name,
      address: addressOf(row, left),
      cells: [Array.from(cells, (cell) => cell ?? null)],
    };
  }
}

export function readList<Fields extends Record<string, Field>>(book: Book, described: List<Fields>): Filled<Fields>[] {
  return new ListInBook(book, described).readAll();
}
