/** Putting plain formulas in place of calls to our functions. */
import type { CallExpression } from "@borgar/fx";
import { isBlank } from "../../lib/fields/kinds";
import {
  argumentsOf,
  callsOurs,
  ourCall,
  printed,
  rewritten,
  treeOf,
  Unknown,
  withinLimits,
  type Node,
} from "../formula/syntax";
import type { Calls } from "./call";
import type { Given } from "./given";
import { rulesGiven } from "./plainRules";

const substituted = (formula: string, bound: Map<string, Node>) =>
  rewritten(treeOf(formula), (node) => (node.type === "ReferenceIdentifier" && bound.get(node.value)) || node);

const isWord = (fallback: string | undefined) => !!fallback?.startsWith('"');

/** Arithmetic and comparisons are never blank. */
function mayBeBlank(node: Node): boolean {
  if (node.type === "BinaryExpression") return !/^[-+*/^=<>]/.test(node.operator);
  return node.type !== "Literal" && node.type !== "ArrayExpression";
}

/** Excel treats a blank as 0 or FALSE, so only other defaults need a test. For a word, 0 counts as blank too. */
function orDefault(argument: Node, fallback: string): Node {
  if (fallback === "0" || fallback === "FALSE") return argument;
  const present = isWord(fallback) ? `IF(given=0,${fallback},given)` : "given";
  return substituted(`IF(TRIM(given)="",${fallback},${present})`, new Map([["given", argument]]));
}

/** The plain formula that gives what this call gives, if there is one. */
export function plainFormulaOf(calls: Calls, call: CallExpression, trusted = false): Node | undefined {
  const known = calls.get(ourCall(call) ?? "");
  if (!known?.plainFormula || call.arguments.length > known.parameters.length) return undefined;

  const bound = new Map<string, Node>();
  // It is the last parameter.
  const range = known.ruleBook && argumentsOf(call)[known.parameters.length - 1];
  const rules = rulesGiven(known.ruleBook, range);
  const defaultOf = ({ fallback, constant }: (typeof known.parameters)[number]) => {
    const rule = constant && rules.rule(constant);
    if (typeof rule !== "string") return fallback;
    const formula = /^(TRUE|FALSE)$/.test(fallback ?? "") ? `${rule}=1` : rule;
    return printed(substituted(formula, new Map([["houseRules", range!]])));
  };
  for (const [index, parameter] of known.parameters.entries()) {
    const [{ name, optional }, fallback] = [parameter, defaultOf(parameter)];
    const argument = argumentsOf(call)[index];
    const typed = argument?.type === "Literal" ? argument.value : undefined;
    if (!argument || (typed !== undefined && isBlank(typed)) || (typed === 0 && isWord(fallback))) {
      if (!optional) return undefined;
      if (fallback) bound.set(name, treeOf(fallback));
    } else {
      bound.set(name, fallback && !trusted && mayBeBlank(argument) ? orDefault(argument, fallback) : argument);
    }
  }
  const given: Given = {
    ...rules,
    trusted,
    has: (parameter) => bound.has(parameter),
    mayBeBlank(parameter) {
      const node = bound.get(parameter);
      return !trusted && node !== undefined && mayBeBlank(node);
    },
    constant(parameter) {
      const node = bound.get(parameter);
      return node?.type === "Literal" ? node.value : undefined;
    },
  };
  return substituted(typeof known.plainFormula === "string" ? known.plainFormula : known.plainFormula(given), bound);
}

/** Replaces every call with its plain formula. Throws `TooLarge`, or `Unknown` naming a function that has none. */
export function toPlainFormula(calls: Calls, formula: string, trusted = false): string {
  if (!callsOurs(formula)) return formula;
  const plain = rewritten(treeOf(formula), (node) => {
    if (node.type !== "CallExpression" || !ourCall(node)) return node;
    const plainFormula = plainFormulaOf(calls, node, trusted);
    if (!plainFormula) throw new Unknown(node.callee.name);
    return plainFormula;
  });
  return printed(withinLimits(plain));
}
