/** Calculates a workbook's formulas: for the results stored in a file, for the audit and for explanations. */
import { memoisedFor } from "../../lib/records";
import type { Calls } from "../functions/call";
import { addressOf, areaOf, contains, LAST_ROW, rangeOf, sizeOf, type Area } from "../model/address";
import { sameName, type Book, type Cell, type Sheet, type Value } from "../model/book";
import { cellIn, eachCell } from "../model/cellAccess";
import { Names } from "../model/names";
import { tablesIn } from "../model/tables";
import { cannot, compile, shapeOf, type Compiled, type Context, type Turn } from "./compile";
import { TooLarge, treeOf, Unknown, type Node } from "./syntax";
import { caught, single, type Matrix, type Single } from "./values";

const LARGEST_RANGE = 100_000;
/** Larger ranges count against an allowance. Otherwise a formula filled down a sheet would take quadratic time. */
const SMALL_RANGE = 1000;
const ALLOWANCE = 2_000_000;
/** The evaluation depth, across cells, after which the next cell starts on an empty stack. */
const DEEP = 100;
const MOST_COMPILED = 2000;
const RESTART = new Error("The calculator's stack is deep.");
/** Marks a cell while it is being calculated. Made once, since a stack trace for each cell is slow. */
const CIRCULAR = new Unknown("a circular reference");

const TOO_MUCH = new TooLarge("so many large ranges");

/** What to do about a cell: calculate its formula, use its stored value, or treat it as unknown. */
export type Policy = (sheet: Sheet, address: string, cell?: Cell) => "calculate" | "stored" | "unknown";

/** The formulas of a Table's rows, or of the rest of a sheet, by their shapes or their trees. */
interface Zone extends Context {
  compiled: Map<string | Node, Compiled>;
}

/** What has been worked out on one sheet. */
interface Known {
  /** By column, and then by row. */
  values: (Single | Unknown | undefined)[][];
  ranges: Map<string, Matrix>;
  /** The last is the rest of the sheet. */
  zones: Zone[];
}

interface Waiting extends Turn {
  sheet: Sheet;
  formula: string;
}

export class Calculator {
  readonly names: Names;
  private readonly known = new Map<string, Known>();
  private cellsKept = 0;
  private readonly lastRow = memoisedFor(({ cells }: Sheet) => {
    let last = 0;
    eachCell(cells, (_, row) => (last = Math.max(last, row)));
    return last;
  });
  /** The cells being calculated, each waiting on the next. */
  private readonly waiting: Waiting[] = [];
  private turn: Turn = { row: -1, column: -1 };
  private depth = 0;

  constructor(
    book: Book,
    private readonly calls: Calls,
    private readonly policy: Policy = () => "calculate",
    /** How many cells of large ranges it may read. */
    private allowance = ALLOWANCE,
  ) {
    this.names = new Names(book);
  }

  /** Throws `Unknown` if it depends on anything we cannot calculate. */
  valueAt(sheet: Sheet, address: string): Single {
    const { top, left } = areaOf(address);
    return this.valueIn(sheet, top, left, 0, address);
  }

  /** The value of a formula as if it were on this sheet, and in this cell. */
  evaluate(node: Node, sheet: string, address?: string): Value {
    const { top: row, left: column } = address === undefined ? { top: -1, left: -1 } : areaOf(address);
    return this.resultOf(node, sheet, { row, column });
  }

  private knownOn(sheet: string): Known {
    return (
      this.known.get(sheet) ??
      this.known.set(sheet, { values: [], ranges: new Map(), zones: this.zonesOn(sheet) }).get(sheet)!
    );
  }

  private zonesOn(sheet: string): Zone[] {
    return [...tablesIn(this.names.book).filter((table) => sameName(table.sheet, sheet)), undefined].map((table) => ({
      names: this.names,
      calls: this.calls,
      sheet,
      table,
      turn: () => this.turn,
      read: (sheet, area, depth) => this.read(sheet, area, depth),
      spend: (cells) => this.spend(cells),
      compiled: new Map(),
    }));
  }

  private valueIn(sheet: Sheet, row: number, column: number, depth: number, address?: string): Single {
    const values = (this.knownOn(sheet.name).values[column] ??= []);
    if (values[row] === undefined) {
      address ??= addressOf(row, column);
      const cell = cellIn(sheet.cells, row, column);
      const policy = this.policy(sheet, address, cell);
      if (policy === "unknown") cannot(address);
      if (cell?.formula === undefined || policy === "stored") return (values[row] = cell?.value ?? null);

      values[row] = CIRCULAR;
      this.waiting.push({ sheet, row, column, formula: cell.formula });
      if (this.waiting.length === 1) this.calculateAll();
      else if (this.depth + depth > DEEP) throw RESTART;
      else this.calculateLast(this.depth + depth);
    }
    const value = values[row]!;
    if (typeof value === "object" && value instanceof Unknown) throw value;
    return value;
  }

  /** A chain of cells may be longer than the stack, so it is calculated in parts, deepest first. */
  private calculateAll(): void {
    while (this.waiting.length > 0) {
      try {
        this.calculateLast(0);
      } catch (error) {
        if (error !== RESTART) throw error;
      }
    }
  }

  private calculateLast(depth: number): void {
    const cell = this.waiting.at(-1)!;
    const [values, before] = [this.knownOn(cell.sheet.name).values[cell.column]!, this.depth];
    this.depth = depth;
    try {
      values[cell.row] = this.resultOf(cell.formula, cell.sheet.name, cell);
    } catch (error) {
      if (!(error instanceof Unknown)) throw error;
      values[cell.row] = error;
    } finally {
      this.depth = before;
    }
    this.waiting.pop();
  }

  private resultOf(formula: string | Node, sheet: string, turn: Turn): Value {
    const zone = this.knownOn(sheet).zones.find(({ table }) => !table || contains(table.body, turn.row, turn.column))!;
    const before = this.turn;
    this.turn = turn;
    try {
      return single(caught(zone.compiled.get(formula) ?? compiledIn(zone, formula, turn.row))) ?? 0;
    } finally {
      this.turn = before;
    }
  }

  private spend(cells: number): void {
    if (cells > SMALL_RANGE && (this.allowance -= cells) < 0) throw TOO_MUCH;
  }

  private read(sheet: Sheet, given: Area, depth: number): Matrix {
    const area = given.bottom === LAST_ROW ? { ...given, bottom: this.lastRow(sheet) } : given;
    const { top, left, bottom, right } = area;
    const size = sizeOf(area);
    if (size === 1) return { cells: [this.valueIn(sheet, top, left, depth)], width: 1, area };
    if (size > LARGEST_RANGE) throw TOO_MUCH;

    // Each row of a Table has ranges of its own, which are not worth keeping.
    const [{ ranges }, key] = [this.knownOn(sheet.name), top < bottom ? rangeOf(area) : ""];
    const kept = ranges.get(key);
    if (kept) return kept;
    this.spend(size);
    const matrix: Matrix = { cells: [], width: right - left + 1, area };
    for (let row = top; row <= bottom; row++)
      for (let column = left; column <= right; column++) matrix.cells.push(this.valueIn(sheet, row, column, depth));
    if (key && (this.cellsKept += size) <= ALLOWANCE) ranges.set(key, matrix);
    return matrix;
  }
}

function compiledIn(zone: Zone, formula: string | Node, row: number): Compiled {
  const shape = typeof formula === "string" ? shapeOf(formula, row) : formula;
  const compiled =
    zone.compiled.get(shape) ??
    (typeof formula === "string" ? compile(treeOf(formula), zone, row) : compile(formula, zone));
  if (zone.compiled.size >= MOST_COMPILED) zone.compiled.clear();
  zone.compiled.set(shape, compiled);
  return compiled;
}

/** What `work` gives, or undefined if it meets something we cannot read or calculate. */
export function ifKnown<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Unknown) return undefined;
    throw error;
  }
}
