/** Works out a workbook's formulas: for the results stored in a file, for the audit and for explanations. */
import type { CallExpression } from "@borgar/fx";
import { gridOf, sizeOf } from "../address";
import type { Book, Cell, Sheet, Value } from "../book";
import { Names, type Target } from "../names";
import { BUILTINS, ONLY_FORM } from "./builtins";
import type { Calls } from "./call";
import { argumentsOf, operandsOf, ourCall, printed, treeOf, Unknown, type Node } from "./syntax";
import { twinOf } from "./twins";
import { caught, compare, fail, isMatrix, rowsIn, single, toNumber, toText, type Operand, type Single } from "./values";

const LARGEST_RANGE = 100_000;
/** Stands for a cell while it is being worked out. Made once, since a stack trace for each cell is slow. */
const CIRCULAR = new Unknown("a circular reference");

const finite = (value: number) => (Number.isFinite(value) ? value + 0 : fail("#NUM!"));

const OPERATORS: Record<string, (a: Single, b: Single) => Value> = {
  "+": (a, b) => finite(toNumber(a) + toNumber(b)),
  "-": (a, b) => finite(toNumber(a) - toNumber(b)),
  "*": (a, b) => finite(toNumber(a) * toNumber(b)),
  "/": (a, b) => finite(toNumber(a) / (toNumber(b) || fail("#DIV/0!"))),
  "^": (a, b) => finite(toNumber(a) ** toNumber(b)),
  "&": (a, b) => toText(a) + toText(b),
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

const twins = new WeakMap<Node, Node>();

function twinFor(calls: Calls, call: CallExpression): Node {
  const twin = twins.get(call) ?? twinOf(calls, call) ?? cannot(call.callee.name);
  twins.set(call, twin);
  return twin;
}

/** An operator over ranges works cell by cell, as it does inside SUMPRODUCT. */
function operate(operator: string, left: Operand, right: Operand): Operand {
  const apply = OPERATORS[operator] ?? cannot(operator);
  const isMany = (result: Operand) => isMatrix(result) && result.rows.length * result.rows[0]!.length > 1;
  if (!isMany(left) && !isMany(right)) return apply(single(left), single(right));
  const at = (side: Operand, row: number, column: number) =>
    isMany(side) ? (rowsIn(side)[row]?.[column] ?? null) : single(side);
  const shape = rowsIn(isMany(left) ? left : right);
  return { rows: shape.map((cells, r) => cells.map((_, c) => caught(() => apply(at(left, r, c), at(right, r, c))))) };
}

/** What to do about a cell: work its formula out, take its stored value, or treat it as beyond knowing. */
export type Policy = (sheet: Sheet, address: string) => "calculate" | "stored" | "unknown";

export class Calculator {
  readonly names: Names;
  private readonly known = new Map<Cell, Single | Unknown>();
  private readonly ranges = new Map<Target, Single[][]>();

  constructor(
    book: Book,
    private readonly calls: Calls,
    private readonly policy: Policy = () => "calculate",
  ) {
    this.names = new Names(book);
  }

  /** Throws `Unknown` if it rests on anything we cannot work out. */
  valueAt(sheet: Sheet, address: string): Single {
    const cell = sheet.cells[address];
    const policy = this.policy(sheet, address);
    if (policy === "unknown") cannot(address);
    if (cell?.formula === undefined || policy === "stored") return cell?.value ?? null;
    let value = this.known.get(cell);
    if (value === undefined) {
      this.known.set(cell, CIRCULAR);
      try {
        value = this.evaluate(treeOf(cell.formula), sheet.name);
      } catch (error) {
        if (!(error instanceof Unknown)) throw error;
        value = error;
      }
      this.known.set(cell, value);
    }
    if (value instanceof Unknown) throw value;
    return value;
  }

  /** The value of a formula as if it stood on this sheet. */
  evaluate(node: Node, sheet: string): Value {
    return single(caught(() => this.work(node, sheet))) ?? 0;
  }

  private work(node: Node | null, sheet: string): Operand {
    switch (node?.type) {
      case undefined:
        return null;
      case "Literal":
        return node.value;
      case "ErrorLiteral":
        return fail(node.value);
      case "ArrayExpression":
        return { rows: node.elements.map((row) => row.map((each) => single(this.work(each, sheet)))) };
      case "ReferenceIdentifier": {
        const target = this.names.target(node.value, sheet);
        if (!target || sizeOf(target.area) > LARGEST_RANGE) return cannot(node.value);
        const rows =
          this.ranges.get(target) ??
          gridOf(target.area).map((row) => row.map((address) => this.valueAt(target.sheet, address)));
        this.ranges.set(target, rows);
        return { rows, area: target.area };
      }
      case "UnaryExpression": {
        const operand = this.work(operandsOf(node)[0], sheet);
        if (node.operator === "-") return operate("-", 0, operand);
        if (node.operator === "%") return operate("/", operand, 100);
        return node.operator === "#" ? cannot("a spilled range") : operand;
      }
      case "BinaryExpression": {
        const [left, right] = operandsOf(node);
        return operate(node.operator, this.work(left, sheet), this.work(right, sheet));
      }
      case "CallExpression": {
        if (ourCall(node)) return this.work(twinFor(this.calls, node), sheet);
        const name = node.callee.name?.toUpperCase();
        const builtin = (Object.hasOwn(BUILTINS, name) && BUILTINS[name]) || cannot(name);
        if (node.arguments.length < (name === "IF" ? 2 : builtin.length)) cannot(name);
        if (ONLY_FORM[name]?.test(printed(node)) === false) cannot(name);
        const result = builtin(...argumentsOf(node).map((argument) => () => this.work(argument, sheet)));
        return typeof result === "number" ? finite(result) : result;
      }
      default:
        return cannot("LET or LAMBDA");
    }
  }
}

/** What `work` gives, or undefined if it meets something we cannot read or work out. */
export function ifKnown<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Unknown) return undefined;
    throw error;
  }
}
