/** Calculates a workbook's formulas: for the results stored in a file, for the audit and for explanations. */
import type { CallExpression } from "@borgar/fx";
import { LONGEST_TEXT } from "../../lib/fields/kinds";
import { greatestOf } from "../../lib/maths/numbers";
import { memoisedFor } from "../../lib/records";
import type { Calls } from "../functions/call";
import { plainFormulaOf } from "../functions/plainFormulas";
import { addressOf, areaOf, gridOf, LAST_ROW, sizeOf, type Spot } from "../model/address";
import type { Book, Cell, Sheet, Value } from "../model/book";
import { Names, type Target } from "../model/names";
import { BUILTINS, ONLY_FORM } from "./builtins";
import {
  argumentsOf,
  chainOf,
  operandsOf,
  ourCall,
  printed,
  TooLarge,
  treeOf,
  Unknown,
  visibleSpelling,
  type Node,
} from "./syntax";
import {
  caught,
  cellByCell,
  compare,
  fail,
  isMatrix,
  single,
  toNumber,
  toText,
  type Operand,
  type Single,
} from "./values";

const LARGEST_RANGE = 100_000;
/** Larger ranges count against an allowance. Otherwise a formula filled down a sheet would take quadratic time. */
const SMALL_RANGE = 1000;
const ALLOWANCE = 2_000_000;
/** The evaluation depth, across cells, after which the next cell starts on an empty stack. */
const DEEP = 100;
const DEEPEST = 600;
const RESTART = new Error("The calculator's stack is deep.");
/** Marks a cell while it is being calculated. Made once, since a stack trace for each cell is slow. */
const CIRCULAR = new Unknown("a circular reference");

const TOO_MUCH = new TooLarge("so many large ranges");

const finite = (value: number) => (Number.isFinite(value) ? value + 0 : fail("#NUM!"));

const OPERATORS: Record<string, (a: Single, b: Single) => Value> = {
  "+": (a, b) => finite(toNumber(a) + toNumber(b)),
  "-": (a, b) => finite(toNumber(a) - toNumber(b)),
  "*": (a, b) => finite(toNumber(a) * toNumber(b)),
  "/": (a, b) => finite(toNumber(a) / (toNumber(b) || fail("#DIV/0!"))),
  "^": (a, b) => finite(toNumber(a) ** toNumber(b)),
  "&": (a, b) => {
    const text = toText(a) + toText(b);
    return text.length > LONGEST_TEXT ? fail("#VALUE!") : text;
  },
  "=": (a, b) => compare(a, b) === 0,
  "<>": (a, b) => compare(a, b) !== 0,
  "<": (a, b) => compare(a, b) < 0,
  ">": (a, b) => compare(a, b) > 0,
  "<=": (a, b) => compare(a, b) <= 0,
  ">=": (a, b) => compare(a, b) >= 0,
};

function cannot(what: string): never {
  throw new Unknown(what);
}

const plainFormulas = new WeakMap<Node, Node>();

function plainFormulaFor(calls: Calls, call: CallExpression): Node {
  const plainFormula = plainFormulas.get(call) ?? plainFormulaOf(calls, call) ?? cannot(call.callee.name);
  plainFormulas.set(call, plainFormula);
  return plainFormula;
}

const builtinFor = memoisedFor((call: CallExpression) => {
  const name = call.callee.name?.toUpperCase();
  const builtin = (Object.hasOwn(BUILTINS, name) && BUILTINS[name]) || cannot(name);
  if (call.arguments.length < (name === "IF" ? 2 : builtin.length)) cannot(name);
  // In a file, a Table's own row is spelt with a comma.
  return ONLY_FORM[name]?.test(printed(call).replace(/\[#This Row\],/gi, "")) === false ? cannot(name) : builtin;
});

const cellCount = (result: Operand) => (isMatrix(result) ? result.rows.length * result.rows[0]!.length : 1);

/** An operator over ranges works cell by cell, as it does inside SUMPRODUCT. */
function operate(operator: string, left: Operand, right: Operand): Operand {
  const apply = OPERATORS[operator] ?? cannot(operator);

  return cellByCell([left, right], apply);
}

/** What to do about a cell: calculate its formula, use its stored value, or treat it as unknown. */
export type Policy = (sheet: Sheet, address: string) => "calculate" | "stored" | "unknown";

/** The state for one formula: its sheet, and the results of its calls to our functions. */
interface Working {
  sheet: string;
  address?: string;
  answers: Map<Node, Operand>;
}

export class Calculator {
  readonly names: Names;
  private readonly known = new Map<Cell, Single | Unknown>();
  private readonly ranges = new Map<Target, Single[][]>();
  private cellsKept = 0;
  private readonly usedPart = memoisedFor((target: Target): Target => {
    const bottom = greatestOf(
      Object.keys(target.sheet.cells).map((address) => areaOf(address).top),
      0,
    );
    return { ...target, area: { ...target.area, bottom } };
  });
  /** The cells being calculated, each waiting on the next. */
  private readonly waiting: (Spot & { cell: Cell; formula: string })[] = [];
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
    const cell = sheet.cells[address];
    const policy = this.policy(sheet, address);
    if (policy === "unknown") cannot(address);
    if (cell?.formula === undefined || policy === "stored") return cell?.value ?? null;
    if (!this.known.has(cell)) {
      this.known.set(cell, CIRCULAR);
      this.waiting.push({ cell, formula: cell.formula, sheet: sheet.name, address });
      if (this.waiting.length === 1) this.calculateAll();
      else if (this.depth > DEEP) throw RESTART;
      else this.calculateLast();
    }
    const value = this.known.get(cell)!;
    if (value instanceof Unknown) throw value;
    return value;
  }

  /** A chain of cells may be longer than the stack, so it is calculated in parts, deepest first. */
  private calculateAll(): void {
    const { depth } = this;
    this.depth = 0;
    while (this.waiting.length > 0) {
      try {
        this.calculateLast();
      } catch (error) {
        if (error !== RESTART) throw error;
      }
    }
    this.depth = depth;
  }

  private calculateLast(): void {
    const { cell, formula, sheet, address } = this.waiting.at(-1)!;
    try {
      this.known.set(cell, this.evaluate(treeOf(formula), sheet, address));
    } catch (error) {
      if (!(error instanceof Unknown)) throw error;
      this.known.set(cell, error);
    }
    this.waiting.pop();
  }

  /** The value of a formula as if it were on this sheet, and in this cell. */
  evaluate(node: Node, sheet: string, address?: string): Value {
    return single(caught(() => this.work(node, { sheet, address, answers: new Map() }))) ?? 0;
  }

  private spend(cells: number): void {
    if (cells > SMALL_RANGE && (this.allowance -= cells) < 0) throw TOO_MUCH;
  }

  private rowsOf(target: Target): Single[][] {
    const size = sizeOf(target.area);
    if (size === 1) return [[this.valueAt(target.sheet, target.address)]];
    this.spend(size);
    const kept = this.ranges.get(target);
    if (kept) return kept;
    const rows = gridOf(target.area).map((row) => row.map((address) => this.valueAt(target.sheet, address)));
    // Each row of a Table has ranges of its own.
    if (rows.length > 1 && (this.cellsKept += size) <= ALLOWANCE) this.ranges.set(target, rows);
    return rows;
  }

  /** Cached, because a plain formula may repeat an argument, which would multiply the work for each nested call. */
  private answer(call: CallExpression, within: Working): Operand {
    if (!within.answers.has(call))
      within.answers.set(
        call,
        caught(() => this.work(plainFormulaFor(this.calls, call), within)),
      );
    return within.answers.get(call)!;
  }

  /** The functions that ask about a cell, and not for its value. */
  private ofPlace({ callee, arguments: [given] }: CallExpression, { sheet, address }: Working) {
    const name = callee.name?.toUpperCase();
    if (name === "ROW" && !given) return areaOf(address ?? cannot(name)).top + 1;
    if (name !== "FORMULATEXT" || given?.type !== "ReferenceIdentifier") return undefined;
    const formula = this.names.cell(given.value, sheet)?.formula;
    return formula === undefined ? fail("#N/A") : `=${visibleSpelling(formula)}`;
  }

  /** `INDEX(range,0,column)` reads that column alone, so that a long Table is not too large for it. */
  private wholeColumn({ callee, arguments: [range, row, column] }: CallExpression, within: Working) {
    const isWhole = callee.name?.toUpperCase() === "INDEX" && row?.type === "Literal" && row.value === 0;
    const target =
      isWhole && range?.type === "ReferenceIdentifier" && this.names.target(range.value, within.sheet, within.address);
    if (!target || !column || target.area.bottom === LAST_ROW) return undefined;
    const left = target.area.left + Math.floor(toNumber(this.work(column, within))) - 1;
    if (left < target.area.left || left > target.area.right) return undefined;
    const area = { ...target.area, left, right: left };
    return { rows: this.rowsOf({ ...target, area, address: addressOf(area.top, left) }), area };
  }

  private work(node: Node | null, within: Working): Operand {
    if (this.depth >= DEEPEST) cannot("so deep a formula");
    this.depth++;
    try {
      const result = this.step(node, within);
      if (node?.type !== "ReferenceIdentifier") this.spend(cellCount(result));
      return result;
    } finally {
      this.depth--;
    }
  }

  private step(node: Node | null, within: Working): Operand {
    switch (node?.type) {
      case undefined:
        return null;
      case "Literal":
        return node.value;
      case "ErrorLiteral":
        return fail(node.value);
      case "ArrayExpression":
        return { rows: node.elements.map((row) => row.map((each) => single(this.work(each, within)))) };
      case "ReferenceIdentifier": {
        const found = this.names.target(node.value, within.sheet, within.address);
        if (!found)
          return /#REF!/i.test(this.names.definition(node.value, within.sheet)?.refersTo ?? "")
            ? fail("#REF!")
            : cannot(node.value);
        const target = found.area.bottom === LAST_ROW ? this.usedPart(found) : found;
        if (sizeOf(target.area) > LARGEST_RANGE) throw TOO_MUCH;
        return { rows: this.rowsOf(target), area: target.area };
      }
      case "UnaryExpression": {
        const operand = this.work(operandsOf(node)[0], within);
        if (node.operator === "-") return operate("-", 0, operand);
        if (node.operator === "%") return operate("/", operand, 100);
        return node.operator === "#" ? cannot("a spilled range") : operand;
      }
      case "BinaryExpression": {
        const { first, links } = chainOf(node);
        return links.reduce(
          (left, link) => {
            this.spend(cellCount(left));
            return operate(link.operator, left, this.work(operandsOf(link)[1], within));
          },
          this.work(first, within),
        );
      }
      case "CallExpression": {
        if (ourCall(node)) return this.answer(node, within);
        const ofPlace = this.ofPlace(node, within) ?? this.wholeColumn(node, within);
        if (ofPlace !== undefined) return ofPlace;
        const result = builtinFor(node)(...argumentsOf(node).map((argument) => () => this.work(argument, within)));
        return typeof result === "number" ? finite(result) : result;
      }
      default:
        return cannot("LET or LAMBDA");
    }
  }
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
