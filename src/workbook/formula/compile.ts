/** A formula as a function. It is made once, and serves every row that the formula is filled down. */
import type { CallExpression } from "@borgar/fx";
import { memoisedFor } from "../../lib/records";
import type { Calls } from "../functions/call";
import { plainFormulaOf } from "../functions/plainFormulas";
import { addressOf, LAST_ROW, type Area } from "../model/address";
import { sameName, type Sheet } from "../model/book";
import type { Names } from "../model/names";
import { structuredOf, type TablePlace } from "../model/tables";
import { BUILTINS, ONLY_FORM } from "./builtins";
import { conditionalSum, conditionsIn } from "./conditionalSum";
import { finite, OPERATORS } from "./operators";
import { argumentsOf, chainOf, operandsOf, ourCall, printed, Unknown, visibleSpelling, type Node } from "./syntax";
import { caught, fail, isMatrix, pairByPair, single, toNumber, type Matrix, type Operand } from "./values";

/** Gives the value for the cell that is being calculated. */
export type Compiled = () => Operand;

/** One calculation of a cell. A formula that is in no cell has the row -1. */
export interface Turn {
  row: number;
  column: number;
}

/** What a formula needs from the calculator. */
export interface Context {
  names: Names;
  calls: Calls;
  /** Where the formula is. */
  sheet: string;
  /** The Table that has it in a row of data. */
  table?: TablePlace;
  turn(): Turn;
  /** `depth` is how deep in the formula it is asked for. */
  read(sheet: Sheet, area: Area, depth: number): Matrix;
  spend(cells: number): void;
}

const DEEPEST = 500;

export function cannot(what: string): never {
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

/** Text, a quoted sheet, a name in brackets, or an address with no `$` before its row, which alone has groups. */
const ADDRESSES = /"[^"]*"|'[^']*'|\[[^[\]]*\]|(?<![\p{L}\p{N}_.\\])([A-Z]{1,3})(\d+)(?![\p{L}\p{N}_.(![])/gu;
const OWN_ROW = "\0";

/** The same for two formulas that differ only in each naming cells of its own row. */
export const shapeOf = (formula: string, row: number) =>
  formula.replace(ADDRESSES, (whole, column?: string, number = "") =>
    column && +number === row + 1 ? column + OWN_ROW : whole,
  );

/** Addresses on `ownRow` follow the row that is being calculated. */
export function compile(tree: Node, context: Context, ownRow = -1): Compiled {
  const { names, sheet, table, turn, read, spend } = context;
  const answers = new Map<Node, Compiled>();

  function spent(result: Operand): Operand {
    if (isMatrix(result)) spend(result.cells.length);
    return result;
  }

  /** What the reference points at, from the cell that is being calculated. */
  function targetOf(text: string): () => { sheet: Sheet; area: Area } | undefined {
    const [structured, shape] = [structuredOf(text), shapeOf(text, ownRow)];
    const isOwnRow = structured?.sections.includes("this row");
    const follow = () => {
      const { row, column } = turn();
      return names.target(
        shape.replaceAll(OWN_ROW, String(row + 1)),
        sheet,
        row < 0 ? undefined : addressOf(row, column),
      );
    };
    const first = follow();
    if (
      first &&
      table &&
      isOwnRow &&
      structured?.sections.length === 1 &&
      sameName(structured.table || table.name, table.name)
    ) {
      const { left, right } = first.area;
      return () => {
        const { row } = turn();
        return { sheet: first.sheet, area: { top: row, left, bottom: row, right } };
      };
    }
    return isOwnRow || (structured?.table === "" && !table) || shape !== text ? follow : () => first;
  }

  function reference(text: string, depth: number): Compiled {
    const target = targetOf(text);
    let last: { sheet: Sheet; area: Area } | undefined;
    let cells: Matrix;
    return () => {
      const now = target();
      if (!now) return /#REF!/i.test(names.definition(text, sheet)?.refersTo ?? "") ? fail("#REF!") : cannot(text);
      if (now !== last) {
        cells = read(now.sheet, now.area, depth);
        last = now;
      }
      return cells;
    };
  }

  /** Kept for the turn, because a plain formula may repeat an argument, which would multiply the work for each nested call. */
  function answer(call: CallExpression, depth: number): Compiled {
    const plainFormula = part(plainFormulaFor(context.calls, call), depth);
    let last: Turn | undefined;
    let result: Operand;
    return () => {
      if (last !== turn()) {
        result = caught(plainFormula);
        last = turn();
      }
      return result;
    };
  }

  /** `INDEX(range,0,column)` reads that column alone, so that a long Table is not too large for it. */
  function wholeColumn(text: string, column: Compiled, depth: number, otherwise: Compiled): Compiled {
    const target = targetOf(text);
    return () => {
      const { sheet, area } = target() ?? {};
      if (!sheet || !area || area.bottom === LAST_ROW) return otherwise();
      const left = area.left + Math.floor(toNumber(column())) - 1;
      return left < area.left || left > area.right
        ? otherwise()
        : spent(read(sheet, { ...area, left, right: left }, depth));
    };
  }

  function call(node: CallExpression, depth: number): Compiled {
    if (ourCall(node)) return answers.get(node) ?? answers.set(node, answer(node, depth)).get(node)!;
    const [name, [first, second, third]] = [node.callee.name?.toUpperCase(), argumentsOf(node)];
    // These two ask about a cell, and not for its value.
    if (name === "ROW" && !first) return () => turn().row + 1 || cannot(name);
    if (name === "FORMULATEXT" && first?.type === "ReferenceIdentifier") {
      const target = targetOf(first.value);
      return () => {
        const { sheet, area } = target() ?? {};
        const formula = area && sheet?.cells[addressOf(area.top, area.left)]?.formula;
        return formula === undefined ? fail("#N/A") : `=${visibleSpelling(formula)}`;
      };
    }

    const [builtin, given] = [builtinFor(node), argumentsOf(node).map((argument) => part(argument, depth))];
    const usual = () => {
      const result = builtin(...given);
      return typeof result === "number" ? finite(result) : spent(result);
    };
    if (
      name === "INDEX" &&
      first?.type === "ReferenceIdentifier" &&
      second?.type === "Literal" &&
      second.value === 0 &&
      third
    )
      return wholeColumn(first.value, given[2]!, depth, usual);

    const conditions = name === "SUMPRODUCT" && first && conditionsIn(first);
    if (!conditions) return usual;
    // It counts only the cells that it reads.
    const unspent = (each: Node | null) =>
      each?.type === "ReferenceIdentifier" ? reference(each.value, depth) : part(each, depth);
    const tests = conditions.map(({ test, range, sought }) => ({
      test,
      range: unspent(range),
      sought: unspent(sought),
    }));
    const factors = argumentsOf(node).slice(1).map(unspent);
    return () => {
      const sides = tests.map(({ test, range, sought }) => ({ test, range: range(), sought: sought() }));
      const total = conditionalSum(
        sides,
        factors.map((factor) => factor()),
        spend,
      );
      return total === undefined ? usual() : finite(total);
    };
  }

  function made(node: Node, depth: number): Compiled {
    if (depth > DEEPEST) cannot("so deep a formula");
    switch (node.type) {
      case "Literal":
        return () => node.value;
      case "ErrorLiteral":
        return () => fail(node.value);
      case "ArrayExpression": {
        const cells = node.elements.flat().map((each) => part(each, depth));
        return () => spent({ cells: cells.map((each) => single(each())), width: node.elements[0]!.length });
      }
      case "ReferenceIdentifier": {
        const cells = reference(node.value, depth);
        return () => spent(cells());
      }
      case "UnaryExpression": {
        const operand = part(operandsOf(node)[0], depth);
        if (node.operator === "-") return () => spent(pairByPair(0, operand(), OPERATORS["-"]!));
        if (node.operator === "%") return () => spent(pairByPair(operand(), 100, OPERATORS["/"]!));
        return node.operator === "#" ? cannot("a spilled range") : operand;
      }
      case "BinaryExpression": {
        const { first, links } = chainOf(node);
        const start = part(first, depth);
        const steps = links.map((link) => ({
          operator: OPERATORS[link.operator] ?? cannot(link.operator),
          right: part(operandsOf(link)[1], depth),
        }));
        return () => {
          let result = start();
          for (const { operator, right } of steps) result = spent(pairByPair(result, right(), operator));
          return result;
        };
      }
      case "CallExpression":
        return call(node, depth);
      default:
        return cannot("LET or LAMBDA");
    }
  }

  /** Made when it is first wanted, so that a branch that is never taken may hold anything. */
  function part(node: Node | null, depth: number): Compiled {
    if (!node) return () => null;
    let compiled: Compiled | undefined;
    return () => (compiled ??= made(node, depth + 1))();
  }

  return part(tree, 0);
}
