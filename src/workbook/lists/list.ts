/** A table that the user fills in, a row for each thing. One name covers its headings, its rows and its closing line. */
import { InputError, tidy, type Field, type Filled } from "../../rules/kinds";
import { upTo } from "../../rules/numbers";
import { entriesOf, keysOf } from "../../rules/records";
import { counted } from "../../rules/words";
import { absolute, addressOf, gridOf, qualified, rangeOf, type Spot } from "../address";
import type { Style } from "../book";
import { isEmpty, type Book, type Cell, type Scalar } from "../book";
import { describeSpot, editOf, type Change, type Edit } from "../change";
import { Names } from "../names";
import { CellError, checkWorkbookFormat, hasTemplate, NoTemplateError, readAt } from "../readDesign";
import { entryFor, input } from "../sheets/inputs";
import type { PlannedCell } from "../sheets/plan";
import { note } from "../sheets/plan";
import { formatFor, STYLES } from "../sheets/styles";

/** A column of formulas. In one, `{key}` is the cell of the same row under that key. */
export interface Worked {
  key: string;
  label: string;
  formula: string;
  unit?: string;
}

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
  /** Results stand after the first field, and their workings after the last. Such a list is headed by its keys. */
  worked?: { results: Worked[]; workings: Worked[] };
}

export const list = <Fields extends Record<string, Field>>(described: List<Fields>) => described;

export interface Column extends Partial<Worked> {
  key: string;
  heading: string;
  field?: Field;
  style: Style;
}

export function columnsOf({ fields, worked }: List): Column[] {
  const [first, ...rest] = entriesOf(fields).map(([key, field]) => ({
    key,
    field,
    heading: worked ? key : field.label,
    style: input("", field).style!,
  }));
  const styled = (columns: Worked[] = [], style: Style) =>
    columns.map((each) => ({ ...each, heading: each.key, style: { ...style, format: formatFor(each.unit) } }));
  return [first!, ...styled(worked?.results, STYLES.result), ...rest, ...styled(worked?.workings, STYLES.working)];
}

export function formulaFor(formula: string, addressUnder: (key: string) => string): string {
  return formula.replace(/\{(\w+)\}/g, (_, key: string) => addressUnder(key));
}

export const closingLine = ({ title }: List) => note(`To make room for more in ${title}, insert rows above this line.`);

const MOST_ROWS = 20_000;

/** A list where it lies in a workbook. Columns go by their headings, so they may be moved, and others added. */
export class ListInBook<Fields extends Record<string, Field>> {
  private readonly sheet;
  private readonly area;
  private readonly columns;
  private readonly inputs;
  /** Row numbers, from 0. */
  readonly rows;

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
    this.area = area;
    this.rows = upTo(area.bottom - area.top - 1).map((row) => area.top + 1 + row);

    const headings = upTo(area.right - area.left + 1).map((column) =>
      tidy(String(sheet.cells[addressOf(area.top, area.left + column)]?.value)),
    );
    const placed = columnsOf(list).map((each) => {
      const index = headings.indexOf(tidy(each.heading));
      if (index < 0)
        throw new CellError(`The table "${list.title}" has lost its heading "${each.heading}".`, {
          sheet: sheet.name,
          address: target.address,
        });
      return { ...each, column: area.left + index };
    });
    this.columns = new Map(placed.map((each) => [each.key, each]));
    this.inputs = placed.filter(({ field }) => field);
  }

  spotOf(row: number, key: string = keysOf(this.list.fields)[0]!): Spot {
    return { sheet: this.sheet.name, address: addressOf(row, this.columns.get(key)!.column) };
  }

  isBlank = (row: number) => this.inputs.every(({ column }) => isEmpty(this.sheet.cells[addressOf(row, column)]));

  get filledRows(): number[] {
    return this.rows.filter((row) => !this.isBlank(row));
  }

  read(row: number): Filled<Fields> {
    const values = this.inputs.map(({ key, field }) => {
      const spot = this.spotOf(row, key);
      return [key, readAt(spot, field!, this.sheet.cells[spot.address])];
    });
    return Object.fromEntries(values.filter(([, value]) => value !== undefined));
  }

  readAll(): Filled<Fields>[] {
    return this.filledRows.map((row) => this.read(row));
  }

  /** What each cell of a row is, and the formula that it should have. */
  cellsOn(row: number): { key: string; spot: Spot; planned: PlannedCell }[] {
    const under = (key: string) => this.spotOf(row, key).address;
    return [...this.columns.values()].map(({ key, field, label = field?.label, unit = field?.unit, formula }) => ({
      key,
      spot: this.spotOf(row, key),
      planned: { label, unit, field, formula: formula && formulaFor(formula, under), listed: true },
    }));
  }

  private noRoom(has: number, needs: number): CellError {
    const last = this.spotOf(this.area.bottom);
    return new CellError(
      `The table "${this.list.title}" has ${counted(has, "empty row")} and this needs ${needs}. Insert more above ${describeSpot(last)}.`,
      last,
    );
  }

  /** So many rows to add to. */
  blankRows(count: number): number[] {
    const rows = this.rows.filter(this.isBlank);
    if (rows.length < count) throw this.noRoom(rows.length, count);
    return rows.slice(0, count);
  }

  private cellsFor(row: number, record: Partial<Filled<Fields>>, styled = false): (Cell | null)[] {
    const cells = upTo(this.area.right - this.area.left + 1).map((): Cell | null => null);
    const formulas = new Map(this.cellsOn(row).map(({ key, planned }) => [key, planned.formula]));
    for (const { key, field, column, style } of this.columns.values()) {
      const value = (record as Record<string, Scalar | undefined>)[key];
      const cell = field ? { value: entryFor(field, value) } : { formula: formulas.get(key) };
      cells[column - this.area.left] = styled ? { ...cell, style } : cell;
    }
    return cells;
  }

  /** Writes a whole row. Columns that are not the list's are left alone. */
  edit(row: number, record: Partial<Filled<Fields>>): Edit {
    return { sheet: this.sheet.name, address: addressOf(row, this.area.left), cells: [this.cellsFor(row, record)] };
  }

  /** Fills the empty rows, and then lengthens a list that has nothing under it. */
  add(records: Partial<Filled<Fields>>[]): Change {
    const empty = this.rows.filter(this.isBlank).slice(0, records.length);
    const edits = empty.map((row, index) => this.edit(row, records[index]!));
    const more = records.slice(empty.length);
    if (more.length === 0) return { edits };

    const { name: sheet, cells } = this.sheet;
    const { left, bottom } = this.area;
    const area = { ...this.area, bottom: bottom + more.length };
    const taken = gridOf({ ...area, top: bottom })
      .flat()
      .slice(1);
    if (taken.some((address) => !isEmpty(cells[address]))) throw this.noRoom(empty.length, records.length);
    const rows = more.map((record, index) => this.cellsFor(bottom + index, record, true));
    return {
      names: [{ name: this.list.name, refersTo: qualified(sheet, absolute(rangeOf(area))) }],
      edits: [
        ...edits,
        { sheet, address: addressOf(bottom, left), cells: rows },
        editOf({ sheet, address: addressOf(area.bottom, left) }, closingLine(this.list)),
      ],
    };
  }
}

export function readList<Fields extends Record<string, Field>>(book: Book, described: List<Fields>): Filled<Fields>[] {
  return new ListInBook(book, described).readAll();
}
