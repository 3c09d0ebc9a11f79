/** A table that the user fills in, a row for each thing. One name covers its headings, its rows and its closing line. */
import { toCol } from "@borgar/fx";
import { entryFor, InputError, tidy, type Field, type Filled } from "../../lib/fields/kinds";
import { greatestOf, upTo } from "../../lib/maths/numbers";
import { keysOf, memoised } from "../../lib/records";
import { counted } from "../../lib/text/words";
import { CellError, describeSpot, editOf, type Edit, type Layout, type NewCell, type Writes } from "../edits/change";
import type { Line } from "../edits/lines";
import { headingIn } from "../formats/format1";
import { columnsOf, formulaFor, rulesFor } from "../layout/columns";
import type { PlannedCell } from "../layout/plan";
import { absolute, addressOf, gridOf, qualified, rangeOf, type Spot } from "../model/address";
import { isEmpty, type Book, type Cell, type Scalar } from "../model/book";
import {
  checkUpgraded,
  formatOf,
  hasTemplate,
  MissingGameError,
  NeedsUpgradeError,
  NoTemplateError,
  predates,
} from "../model/identity";
import { Names } from "../model/names";
import { readAt, showsNothing, tryRead } from "../model/readCells";
import type { List } from "./definition";
import { rowProblems } from "./rowChecks";

const MOST_ROWS = 20_000;
const ROWS_CHECKED_BELOW = 500;

/** A list in a workbook. Columns are found by their headings, so they may be moved, and others added. */
export class ListInBook<Fields extends Record<string, Field>> {
  readonly sheet;
  private readonly area;
  private readonly columns;
  private readonly inputs;
  private readonly worked;
  private readonly own;
  /** Row numbers, from 0. */
  readonly rows;

  constructor(
    book: Book,
    private readonly list: List<Fields>,
    /** A copy of its sheet, to read in place of the workbook's own. */
    copy = "",
  ) {
    if (!hasTemplate(book)) throw new NoTemplateError();
    const names = new Names(book);
    // Without its About sheet, a workbook may be of any format.
    const mayBeFormat1 = (formatOf(names) ?? 1) === 1;
    const target = names.target(list.name, copy);
    if (!names.definition(list.name) && !list.essential) {
      checkUpgraded(book);
      throw new MissingGameError(list.name);
    }
    if (!target)
      throw new InputError(`The table "${list.title}" is missing from this workbook. Tools > Audit can say more.`);
    const { sheet, area } = target;
    if (area.bottom - area.top > MOST_ROWS)
      throw new InputError(`The table "${list.title}" is too long: the limit is ${MOST_ROWS} rows.`);
    this.sheet = sheet;
    this.area = area;
    this.rows = upTo(area.bottom - area.top - 1).map((row) => area.top + 1 + row);

    const headings = upTo(area.right - area.left + 1).map((column) =>
      tidy(String(sheet.cells[addressOf(area.top, area.left + column)]?.value)),
    );
    const placed = columnsOf(list).flatMap((each) => {
      const words = mayBeFormat1 ? headingIn(headings, each) : each.heading;
      const index = each.heading === "" ? headings.length - 1 : headings.indexOf(tidy(words));
      const lastIndex = each.heading === "" ? index : headings.lastIndexOf(tidy(words));
      if (lastIndex !== index) {
        const [first, second] = [index, lastIndex].map((column) => addressOf(area.top, area.left + column));
        throw new CellError(
          `The table "${list.title}" has two columns headed "${words}", in ${qualified(sheet.name, first!)} and ${second}. Give your own column another heading.`,
          { sheet: sheet.name, address: first! },
        );
      }
      if (index < 0 && mayBeFormat1 && (!each.field || predates(names, each.field))) return [];
      if (index < 0)
        throw new CellError(
          `The table "${list.title}", on the sheet ${sheet.name}, has lost its heading "${each.heading}". Type it again.`,
          {
            sheet: sheet.name,
            address: target.address,
          },
        );
      return { ...each, column: area.left + index };
    });
    this.columns = new Map(placed.map((each) => [each.key, each]));
    this.own = headings
      .map((_, index) => area.left + index)
      .filter((at) => !placed.some(({ column }) => column === at));
    this.inputs = placed.filter(({ field }) => field);
    this.worked = placed.filter(({ formula }) => formula);
  }

  spotOf(row: number, key: string = keysOf(this.list.fields)[0]!): Spot {
    const found = this.columns.get(key);
    // Only a workbook of an older format can lack a column.
    if (!found) throw new NeedsUpgradeError();
    return { sheet: this.sheet.name, address: addressOf(row, found.column) };
  }

  /** Undefined if the workbook's format has no such column. */
  find(row: number, key: string): { spot: Spot; cell?: Cell } | undefined {
    const spot = this.columns.has(key) ? this.spotOf(row, key) : undefined;
    return spot && { spot, cell: this.sheet.cells[spot.address] };
  }

  private inputCells = (row: number) => this.inputs.map(({ column }) => this.sheet.cells[addressOf(row, column)]);

  isBlank = (row: number) => this.inputCells(row).every(showsNothing);

  get filledRows(): number[] {
    return this.rows.filter((row) => !this.isBlank(row));
  }

  /** Rows from the closing line down that have something typed under any of `keys`, as though they were in the list. */
  filledBelow(keys: string[]): number[] {
    const isTyped = (cell?: Cell) => !isEmpty(cell) && cell?.formula === undefined;
    return upTo(ROWS_CHECKED_BELOW)
      .map((row) => this.area.bottom + row)
      .filter((row) => keys.some((key) => isTyped(this.sheet.cells[this.spotOf(row, key).address])));
  }

  inputsOn(row: number): Spot[] {
    return this.inputs.map(({ key }) => this.spotOf(row, key));
  }

  read(row: number): Filled<Fields> {
    const values = this.inputs.map(({ key, field }) => {
      const spot = this.spotOf(row, key);
      return [key, readAt(spot, field!, this.sheet.cells[spot.address])];
    });
    return Object.fromEntries(values.filter(([, value]) => value !== undefined));
  }

  /** Every invalid cell of a row. */
  faultsOn(row: number): CellError[] {
    const faults: CellError[] = [];
    for (const { key, field } of this.inputs) {
      const spot = this.spotOf(row, key);
      tryRead(
        () => readAt(spot, field!, this.sheet.cells[spot.address]),
        (fault) => faults.push(fault),
      );
    }
    return faults;
  }

  /** Rows that can be read, but do not agree with the rest. */
  get rowErrors(): CellError[] {
    const { list } = this;
    if (!list.distinct) return [];
    const read = this.filledRows.flatMap(
      (row) =>
        tryRead(
          () => [{ row, record: this.read(row) }],
          () => {},
        ) ?? [],
    );
    // A row that cannot be read may be the one that another needs.
    if (read.length < this.filledRows.length) return [];
    const problems = rowProblems(
      list,
      read.map(({ record }) => record),
    );
    return read.flatMap(({ row }, index) => (problems[index] ? this.rowError(row, ...problems[index]) : []));
  }

  /** A date that is stored as a number, as its row's formula spells it. Only the sheet knows its date system. */
  dateOn(row: number, key: string): string | undefined {
    const text = typeof this.find(row, key)?.cell?.value === "number" && this.find(row, "text")?.cell?.value;
    return (typeof text === "string" && text) || undefined;
  }

  rowError(row: number, key: string, why = ""): CellError {
    const spot = this.spotOf(row, key);
    return new CellError(`${this.list.fields[key]!.label}, in cell ${describeSpot(spot)}, ${why}.`, spot);
  }

  /** What each cell of a row is, and the formula that it should have. */
  cellsOn(row: number, columns = [...this.columns.values()]): { key: string; spot: Spot; planned: PlannedCell }[] {
    const under = memoised((key) => this.spotOf(row, key).address);
    return columns.map((each) => {
      const { key, field, label = field?.label, unit = field?.unit, source, rulings, style, asStored } = each;
      const formula = each.formula && formulaFor(each.formula, under);
      return {
        key,
        spot: this.spotOf(row, key),
        planned: { label, unit, source, rulings, style, field, formula, asStored, listed: true },
      };
    });
  }

  /** What a row has in the columns that the user has added. */
  ownCellsOn(row: number): { heading: string; spot: Spot; cell: Cell }[] {
    return this.own.flatMap((column) => {
      const [spot, top] = [
        { sheet: this.sheet.name, address: addressOf(row, column) },
        addressOf(this.area.top, column),
      ];
      const cell = this.sheet.cells[spot.address];
      return cell && !isEmpty(cell)
        ? { heading: String(this.sheet.cells[top]?.value ?? toCol(column)), spot, cell }
        : [];
    });
  }

  formulasOn = (row: number) => this.cellsOn(row, this.worked);

  /** The validation and highlights of the rows from `top` to `last`, in a list that is to end there. */
  layoutTo(last: number, top = this.area.top + 1): Layout {
    const rules = { sheet: this.sheet.name, ...rulesFor([...this.columns.values()], top, last) };
    if (!this.list.sortable) return rules;
    const { worked, printedTo = "" } = this.list;
    const printed = [...(worked?.results ?? []).map(({ key }) => key), printedTo];
    const shown = printed.flatMap((key) => this.columns.get(key)?.column ?? []);
    return {
      ...rules,
      filter: rangeOf({ ...this.area, bottom: last }),
      printArea: `A1:${addressOf(last + 1, greatestOf(shown, this.area.left))}`,
    };
  }

  private get emptyRows(): number[] {
    const isFree = (row: number) => this.inputCells(row).every(isEmpty);
    if (!this.list.inOrder) return this.rows.filter(isFree);
    // The list may be described with only some of its columns.
    const isUnused = (row: number) =>
      gridOf({ ...this.area, top: row, bottom: row })
        .flat()
        .every((address) => isEmpty(this.sheet.cells[address]) || this.sheet.cells[address]?.formula !== undefined);
    return this.rows.slice(this.rows.findLastIndex((row) => !isFree(row) || !isUnused(row)) + 1);
  }

  /** The rows to insert before `add` can take `count` records. A sortable list needs none: it lengthens itself. */
  roomFor(count: number): Line[] {
    const missing = this.list.sortable ? 0 : Math.max(0, count - this.emptyRows.length);
    return upTo(missing).map(() => ({ sheet: this.sheet.name, direction: "row", index: this.area.bottom }));
  }

  get closingRow(): number {
    return this.area.bottom;
  }

  /** The row that `add` fills first. */
  get nextRow(): number {
    return this.emptyRows[0] ?? this.area.bottom;
  }

  private noRoom(has: number, needs: number): CellError {
    const last = this.spotOf(this.area.bottom);
    return new CellError(
      `The table "${this.list.title}" has ${counted(has, "empty row")} and this needs ${needs}. Insert more above ${describeSpot(last)}.`,
      last,
    );
  }

  private cellsFor(row: number, record: Partial<Filled<Fields>>, styled = false): (NewCell | null)[] {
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

  /** Takes out all that was typed on a row, under any heading, and leaves its formulas. */
  emptying(row: number): Edit {
    const addresses = gridOf({ ...this.area, top: row, bottom: row }).flat();
    const cells = addresses.map((address) => (this.sheet.cells[address]?.formula === undefined ? {} : null));
    return { sheet: this.sheet.name, address: addressOf(row, this.area.left), cells: [cells] };
  }

  /** Writes only the inputs that differ, so that a formula in another stays. */
  amend(row: number, record: Partial<Filled<Fields>>): Edit[] {
    return this.inputs.flatMap(({ key, field }) => {
      const spot = this.spotOf(row, key);
      const value = (record as Record<string, Scalar | undefined>)[key] ?? field?.blank;
      return readAt(spot, field!, this.sheet.cells[spot.address]) === value
        ? []
        : editOf(spot, { value: entryFor(field!, value) });
    });
  }

  /** Fills the rows whose inputs hold no value or formula, and then lengthens a sortable list that has nothing under it. */
  add(records: Partial<Filled<Fields>>[]): Writes {
    const empty = this.emptyRows.slice(0, records.length);
    const edits = empty.map((row, index) => this.edit(row, records[index]!));
    const more = records.slice(empty.length);
    if (more.length === 0) return { edits };

    const { name: sheet, cells } = this.sheet;
    const { left, bottom } = this.area;
    const area = { ...this.area, bottom: bottom + more.length };
    const taken = gridOf({ ...area, top: bottom }).flat();
    if (!this.list.sortable || taken.some((address) => !isEmpty(cells[address])))
      throw this.noRoom(empty.length, records.length);
    const rows = more.map((record, index) => this.cellsFor(bottom + index, record, true));
    const { filter, printArea } = this.layoutTo(bottom - 1);
    return {
      names: [{ name: this.list.name, refersTo: qualified(sheet, absolute(rangeOf(area))) }],
      edits: [...edits, { sheet, address: addressOf(bottom, left), cells: rows }],
      layouts: [this.layoutTo(area.bottom - 1, bottom)],
      undoLayouts: [{ sheet, filter, printArea, cleared: rangeOf({ ...area, top: bottom, bottom: area.bottom - 1 }) }],
    };
  }
}
