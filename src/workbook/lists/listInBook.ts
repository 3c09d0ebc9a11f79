/** A table that the user fills in, a row for each thing. */

import { toCol } from "@borgar/fx";
import { entryFor, InputError, tidy, type Field, type Filled, type Option } from "../../lib/fields/kinds";
import { leastOf, upTo } from "../../lib/maths/numbers";
import { keysOf, memoised, memoisedFor } from "../../lib/records";
import { counted } from "../../lib/text/words";
import { CellError, describeSpot, editOf, type Edit, type NewCell, type Writes } from "../edits/change";
import type { Line } from "../edits/lines";
import { oldHeadings } from "../formats/oldLists";
import { mayBeBlank } from "../layout/blanks";
import { columnsOf, formulaFor, rulesFor, type ListColumn } from "../layout/columns";
import { plannedIn } from "../layout/lists";
import type { PlannedCell } from "../layout/plan";
import { formulaIn } from "../layout/plan";
import { absolute, addressOf, gridOf, qualified, rangeOf, type Area, type Spot } from "../model/address";
import { isEmpty, sheetNamed, type Book, type Cell, type DefinedName, type Scalar, type Sheet } from "../model/book";
import { cellIn } from "../model/cellAccess";
import {
  checkUpgraded,
  editionOf,
  formatOf,
  hasTemplate,
  isOlder,
  MissingGameError,
  NeedsUpgradeError,
  NoTemplateError,
  predates,
  type Edition,
} from "../model/identity";
import { Names } from "../model/names";
import { readAt, showsNothing, tryRead, type OnBadCell } from "../model/readCells";
import { headingsOf, tableNamed, tablesIn } from "../model/tables";
import type { List } from "./definition";
import { rowProblems } from "./rowChecks";

const MOST_ROWS = 20_000;
const ROWS_CHECKED_BELOW = 500;

/** Where a list is: its sheet, its headings' row and its rows. It is a Table, unless the workbook is older than they are. */
export function placeOfList(names: Names, { name, formerName = name }: List, copy = "") {
  const table = tableNamed(names.book, name);
  const former = names.definition(formerName, copy);
  const sheet = table && sheetNamed(names.book, table.sheet);
  if (table && sheet && !(former && !former.table && isOlder(names.book)))
    return { sheet, area: { ...table.area, bottom: table.body.bottom }, isTable: true };
  const range = former && (formatOf(names) ?? 1) < 3 ? names.target(formerName, copy) : undefined;
  return range && { sheet: range.sheet, area: { ...range.area, bottom: range.area.bottom - 1 }, isTable: false };
}

export const hasList = (book: Book, list: List) => !!placeOfList(new Names(book), list);

/** A list in a workbook. Columns are found by their headings, so they may be moved, and others added. */
export class ListInBook<Fields extends Record<string, Field>> {
  readonly sheet: Sheet;
  /** Its headings and its rows. */
  readonly area: Area;
  readonly isTable: boolean;
  private readonly edition: Edition;
  private readonly columns;
  private readonly inputs;
  private readonly worked;
  /** The columns that the user has added. */
  readonly own;
  /** Row numbers, from 0. */
  readonly rows;

  constructor(
    private readonly book: Book,
    readonly list: List<Fields>,
    /** A copy of its sheet, to read in place of the workbook's own. */
    copy = "",
  ) {
    if (!hasTemplate(book)) throw new NoTemplateError();
    const names = new Names(book);
    const place = placeOfList(names, list, copy);
    if (!place && !list.essential && !names.definition(list.formerName ?? list.name)) {
      checkUpgraded(book);
      throw new MissingGameError(list.name);
    }
    if (!place)
      throw new InputError(`The table "${list.title}" is missing from this workbook. Tools > Audit can say more.`);
    const { sheet, area, isTable } = place;
    if (area.bottom - area.top > MOST_ROWS)
      throw new InputError(`The table "${list.title}" is too long: the limit is ${MOST_ROWS} rows.`);
    [this.sheet, this.area, this.isTable, this.edition] = [sheet, area, isTable, editionOf(names)];
    this.rows = upTo(area.bottom - area.top).map((row) => area.top + 1 + row);

    const headings = headingsOf(sheet, area).map(tidy);
    // Today's formulas have no columns in an older workbook. Without its About sheet, that may be of any format.
    const mayLack = ({ field }: ListColumn) =>
      !isTable && (field ? predates(names, field) : !!list.formerName || (formatOf(names) ?? 1) === 1);
    const taken = new Set<number>();
    const inputsFirst = columnsOf(list).toSorted((a, b) => Number(!a.field) - Number(!b.field));
    const found = new Map(
      inputsFirst.flatMap((each) => {
        const spellings = isTable
          ? [each.heading]
          : oldHeadings(list, each).filter(
              (words) => !list.formerName || each.field || words !== each.heading || words === each.label,
            );
        const words = spellings.find(
          (heading) =>
            heading === "" || (headings.includes(tidy(heading)) && !taken.has(headings.indexOf(tidy(heading)))),
        );
        if (words === undefined && mayLack(each)) return [];
        const spotAt = (column: number) => ({ sheet: sheet.name, address: addressOf(area.top, area.left + column) });
        if (words === undefined)
          throw new CellError(
            `The table "${list.title}", on the sheet ${sheet.name}, has lost its heading "${spellings[0]}". Type it again.`,
            spotAt(0),
          );
        const [index, last] =
          words === ""
            ? [headings.length - 1, headings.length - 1]
            : [headings.indexOf(tidy(words)), headings.lastIndexOf(tidy(words))];
        if (last !== index)
          throw new CellError(
            `The table "${list.title}" has two columns headed "${words}", in ${describeSpot(spotAt(index))} and ${spotAt(last).address}. Give your own column another heading.`,
            spotAt(index),
          );
        taken.add(index);
        return [[each, area.left + index] as const];
      }),
    );
    const placed = columnsOf(list).flatMap((each) => (found.has(each) ? { ...each, column: found.get(each)! } : []));
    this.columns = new Map(placed.map((each) => [each.key, each]));
    this.own = upTo(headings.length).flatMap((index) => (taken.has(index) ? [] : area.left + index));
    this.inputs = placed.filter(({ field }) => field);
    this.worked = placed.filter(({ formula }) => formula);
  }

  get keys(): string[] {
    return [...this.columns.keys()];
  }

  spotOf(row: number, key: string = keysOf(this.list.fields)[0]!): Spot {
    const found = this.columns.get(key);
    // Only a workbook of an older format can lack a column.
    if (!found) throw new NeedsUpgradeError();
    return { sheet: this.sheet.name, address: addressOf(row, found.column) };
  }

  /** Undefined if the workbook's format has no such column. */
  find(row: number, key: string): { spot: Spot; cell?: Cell } | undefined {
    const found = this.columns.get(key);
    return found && { spot: this.spotOf(row, key), cell: cellIn(this.sheet.cells, row, found.column) };
  }

  private hasOnly = (row: number, test: (cell: Cell | undefined) => boolean) =>
    this.inputs.every(({ column }) => test(cellIn(this.sheet.cells, row, column)));

  isBlank = (row: number) => this.hasOnly(row, showsNothing);

  get filledRows(): number[] {
    return this.rows.filter((row) => !this.isBlank(row));
  }

  /** Rows under the table that have something typed under any of `keys`, as though they were in the list. */
  filledBelow(keys: string[], depth = ROWS_CHECKED_BELOW): number[] {
    const isTyped = (cell?: Cell) => !isEmpty(cell) && cell?.formula === undefined;
    const hasTotals = this.isTable && new Names(this.book).definition(this.list.name)?.table?.hasTotals;
    return upTo(depth)
      .map((row) => this.area.bottom + (hasTotals ? 2 : 1) + row)
      .filter((row) => keys.some((key) => isTyped(this.sheet.cells[this.spotOf(row, key).address])));
  }

  /** Rows typed straight under a Table that did not grow, as in LibreOffice. No formula counts them. */
  get strayRows(): number[] {
    if (!this.isTable) return [];
    const typed = new Set(this.filledBelow(this.inputs.map(({ key }) => key).slice(0, 2)));
    const rows = [];
    for (
      let row = this.area.bottom + 1;
      typed.has(row) && this.sheet.cells[addressOf(row, this.area.left)]?.value !== this.nextTitle;
      row++
    )
      rows.push(row);
    return rows;
  }

  /** What heads the table below this one, if there is one. */
  private get nextTitle(): unknown {
    const below = tablesIn(this.book).filter(
      ({ sheet, area }) => sheet === this.sheet.name && area.top > this.area.bottom,
    );
    const top = leastOf(below.map(({ area }) => area.top));
    const above = upTo(2).map((row) => this.sheet.cells[addressOf(top - 2 + row, this.area.left)]?.value);
    return below.length > 0 ? above.find(Boolean) : this;
  }

  inputsOn(row: number): Spot[] {
    return this.inputs.map(({ key }) => this.spotOf(row, key));
  }

  /** With `onBadCell`, an invalid cell is reported and left out. */
  read(row: number, onBadCell?: OnBadCell): Filled<Fields> {
    const { name: sheet, cells } = this.sheet;
    const record: Record<string, Option> = {};
    for (const { key, field, column } of this.inputs) {
      const cell = cellIn(cells, row, column);
      // Most cells of a long table are empty.
      const value =
        !cell && mayBeBlank(field!)
          ? field!.blank
          : tryRead(() => readAt({ sheet, address: addressOf(row, column) }, field!, cell), onBadCell);
      if (value !== undefined) record[key] = value;
    }
    return record as Filled<Fields>;
  }

  /** Every invalid cell of a row. */
  faultsOn(row: number): CellError[] {
    const faults: CellError[] = [];
    this.read(row, (fault) => faults.push(fault));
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
  cellsOn(
    row: number,
    columns = [...this.columns.values()],
  ): { key: string; spot: Spot; cell?: Cell; planned: PlannedCell }[] {
    const under = memoised((key) => this.spotOf(row, key).address);
    return columns.map((each) => {
      const spot = { sheet: this.sheet.name, address: addressOf(row, each.column) };
      const cell = cellIn(this.sheet.cells, row, each.column);
      if (this.isTable) return { key: each.key, spot, cell, planned: this.planned(each)(row) };
      const formula = each.formula && formulaFor(each.formula, under);
      const { field, label = field?.label, unit = field?.unit, source, rulings, style, asStored } = each;
      const planned = { label, unit, source, rulings, style, field, formula, asStored, listed: true };
      return { key: each.key, spot, cell, planned };
    });
  }

  private readonly planned = memoisedFor((each: ListColumn & { column: number }) =>
    plannedIn(this.list, each, this.area.top, (key) => this.columns.get(key)!.column),
  );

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

  private get emptyRows(): number[] {
    const isFree = (row: number) => this.hasOnly(row, isEmpty);
    if (!this.list.inOrder) return this.rows.filter(isFree);
    // The list may be described with only some of its columns.
    const isUnused = (row: number) =>
      gridOf({ ...this.area, top: row, bottom: row })
        .flat()
        .every((address) => isEmpty(this.sheet.cells[address]) || this.sheet.cells[address]?.formula !== undefined);
    return this.rows.slice(this.rows.findLastIndex((row) => !isFree(row) || !isUnused(row)) + 1);
  }

  /** Blank rows under the table, as far as `most`, less one to keep it apart from whatever follows. */
  private roomBelow(most: number): number {
    const isBlank = (row: number) =>
      gridOf({ ...this.area, top: row, bottom: row })
        .flat()
        .every((address) => isEmpty(this.sheet.cells[address]));
    const taken = upTo(most + 1).findIndex((row) => !isBlank(this.area.bottom + 1 + row));
    return taken < 0 ? most : Math.max(0, taken - 1);
  }

  /** The rows to insert before `add` can take `count` records. A table with nothing under it needs none. */
  roomFor(count: number): Line[] {
    const more = Math.max(0, count - this.emptyRows.length);
    const index = this.area.bottom + 1;
    const isRoomy = more === 0 || this.roomBelow(more) === more || this.strayRows.length > 0;
    return upTo(isRoomy ? 0 : more + 1 - Math.min(1, this.roomBelow(more))).map(() => ({
      sheet: this.sheet.name,
      direction: "row",
      index,
    }));
  }

  /** The row that `add` fills first. */
  get nextRow(): number {
    return this.emptyRows[0] ?? this.area.bottom + 1;
  }

  private noRoom(has: number, needs: number): CellError {
    const last = this.spotOf(this.area.bottom + 1);
    return new CellError(
      `The table "${this.list.title}" has ${counted(has, "empty row")} and this needs ${needs}. It cannot grow, because the rows from ${describeSpot(last)} down are not empty.`,
      last,
    );
  }

  private cellsFor(row: number, record: Partial<Filled<Fields>>, styled = false): (NewCell | null)[] {
    const cells = upTo(this.area.right - this.area.left + 1).map((): Cell | null => null);
    for (const each of this.columns.values()) {
      const { key, field, column, style } = each;
      const value = (record as Record<string, Scalar | undefined>)[key];
      const cell = field
        ? { value: entryFor(field, value) }
        : { formula: formulaIn(this.edition, this.planned(each)(row)) };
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

  /** Fills the rows whose inputs hold no value or formula, and then lengthens the Table. */
  add(records: Partial<Filled<Fields>>[]): Writes {
    const empty = this.emptyRows.slice(0, records.length);
    const edits = empty.map((row, index) => this.edit(row, records[index]!));
    const more = records.slice(empty.length);
    if (more.length === 0) return { edits };
    if (!this.isTable) throw new NeedsUpgradeError();
    if (this.roomBelow(more.length) < more.length) throw this.noRoom(empty.length, records.length);
    const { name: sheet } = this.sheet;
    const added = { ...this.area, top: this.area.bottom + 1, bottom: this.area.bottom + more.length };
    return {
      names: [this.reaching(added.bottom)],
      edits: [
        ...edits,
        {
          sheet,
          address: addressOf(added.top, added.left),
          cells: more.map((record, index) => this.cellsFor(added.top + index, record, true)),
        },
      ],
      layouts: [{ sheet, cleared: rangeOf(added), ...rulesFor([...this.columns.values()], added.top, added.bottom) }],
      undoLayouts: [{ sheet, cleared: rangeOf(added) }],
    };
  }

  /** The Table, if it ended on this row. */
  reaching(bottom: number): DefinedName {
    return {
      name: this.list.name,
      refersTo: qualified(this.sheet.name, absolute(rangeOf({ ...this.area, bottom }))),
      table: {},
    };
  }
}
