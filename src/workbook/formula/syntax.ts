/** Formulas as trees, and the spellings of our functions. */
import {
  parse,
  tokenize,
  type AstExpression,
  type BinaryExpression,
  type CallExpression,
  type UnaryExpression,
} from "@borgar/fx";
import { memoised } from "../../lib/records";
import type { Scalar } from "../model/book";

export type Node = AstExpression;

export const NAMESPACE = "ASTRO";

// Excel stores `_xldudf_ASTRO_X`, shows `ASTRO.X`, and has been seen to put another add-in's name or `_xludf.` first.
const QUALIFIER = String.raw`(?:(?:\[\d+\]|'(?:[^']|''){0,500}'|[\w.]+\.xlam?)!)?`;
const OUR_CALL = new RegExp(
  String.raw`"[^"]*"|(?<![\w.])@?${QUALIFIER}(?:_xldudf_${NAMESPACE}_|(?:_xludf\.)?${NAMESPACE}\.)(\w+)(?=\()|'[^']*'`,
  "gi",
);

function respelt(formula: string, spell: (id: string) => string): string {
  return formula.replace(OUR_CALL, (match, id?: string) => (id ? spell(id.toUpperCase()) : match));
}

/** Excel's newer functions, which a file holds behind a prefix. */
const NEWER = /"[^"]*"|(?<![\w.])(?:_xlfn\.)?(IFS|SWITCH|TEXTJOIN|MAXIFS|MINIFS|FORMULATEXT)(?=\()|'[^']*'/gi;
const withPrefix = (formula: string, prefix: string) =>
  formula.replace(NEWER, (match, name?: string) => (name ? prefix + name : match));

/** As a user types it, and as Office.js must be given it. */
export function visibleSpelling(formula: string): string {
  return withPrefix(
    respelt(formula, (id) => `${NAMESPACE}.${id}`),
    "",
  );
}

/** As an .xlsx must hold it. The visible spelling, if stored, stays `#NAME?` permanently. */
export function storedSpelling(formula: string): string {
  return withPrefix(
    respelt(formula, (id) => `_xldudf_${NAMESPACE}_${id}`),
    "_xlfn.",
  );
}

export function callsOurs(formula: string): boolean {
  return /astro/i.test(formula) && respelt(formula, () => "") !== formula;
}

/** The function's id, if this is a call of one of ours. */
export function ourCall(node: Node): string | undefined {
  if (node.type !== "CallExpression" || !node.callee.name?.startsWith(`${NAMESPACE}.`)) return undefined;
  return node.callee.name.slice(NAMESPACE.length + 1);
}

/** A formula, or a part of one, that we cannot read or calculate. */
export class Unknown extends Error {}

/** One that is too long or too deeply nested to follow. */
export class TooLarge extends Unknown {}

/** Twice what Excel allows, since a file puts prefixes on the names of functions. */
const LONGEST = 16_384;
/** Excel's 64 levels of functions, with operators between them. */
const DEEPEST = 400;

function childrenOf(node: Node): (Node | null)[] {
  switch (node.type) {
    case "BinaryExpression": {
      const { first, links } = chainOf(node);
      return [first, ...links.map((link) => operandsOf(link)[1])];
    }
    case "CallExpression":
      return node.callee.name ? node.arguments : [node.callee as unknown as Node, ...node.arguments];
    case "UnaryExpression":
      return node.arguments;
    case "ArrayExpression":
      return node.elements.flat();
    case "LetExpression":
      return [...node.declarations.map(({ init }) => init), node.body];
    default:
      return node.type === "LambdaExpression" ? [node.body] : [];
  }
}

/** Refuses a tree that would overflow the stack or, since plain formulas repeat arguments, take too long to print. */
export function withinLimits(tree: Node): Node {
  let length = 0;
  const visit = (node: Node | null, depth: number) => {
    length += node?.type === "Literal" ? node.raw.length : node?.type === "ReferenceIdentifier" ? node.value.length : 1;
    if (length > LONGEST || depth > DEEPEST) throw new TooLarge();
    if (node) for (const child of childrenOf(node)) visit(child, depth + 1);
  };
  visit(tree, 0);
  return tree;
}

/** The trees of a long Fleet in an older format would take half a gigabyte. */
const MOST_TREES = 8000;

export const treeOf = memoised((formula): Node => {
  if (formula.length > LONGEST) throw new TooLarge();
  let tree: Node;
  try {
    tree = parse(tokenize(visibleSpelling(formula)));
  } catch (error) {
    throw new Unknown(error instanceof Error ? error.message : String(error));
  }
  return withinLimits(tree);
}, MOST_TREES);

/** A skipped argument, as in `F(1,,3)`, is null. */
export function argumentsOf(call: CallExpression): (Node | null)[] {
  return call.arguments;
}

/** The parser's types do not say how many operands an operator has. */
export function operandsOf(node: UnaryExpression): [Node];
export function operandsOf(node: BinaryExpression): [Node, Node];
export function operandsOf(node: UnaryExpression | BinaryExpression): Node[] {
  return node.arguments;
}

/** `a+b-c` as `a` and the operations that follow it. A sum is as deep a tree as it has terms, so it is walked in a loop. */
export function chainOf(last: BinaryExpression): { first: Node; links: BinaryExpression[] } {
  const links = [];
  let first: Node = last;
  for (; first.type === "BinaryExpression"; first = operandsOf(first)[0]) links.push(first);
  return { first, links: links.reverse() };
}

/** A copy of the tree with `change` applied to each node, innermost first. */
export function rewritten(node: Node, change: (node: Node) => Node): Node {
  const inner = (child: Node) => child && rewritten(child, change);
  if (node.type === "BinaryExpression") {
    const { first, links } = chainOf(node);
    return links.reduce(
      (left, link) => change({ ...link, arguments: [left, inner(operandsOf(link)[1])] }),
      inner(first),
    );
  }
  if ("arguments" in node) return change({ ...node, arguments: node.arguments.map(inner) });
  if (node.type === "LetExpression") {
    const declarations = node.declarations.map((each) => ({ ...each, init: each.init && inner(each.init) }));
    return change({ ...node, declarations, body: node.body && inner(node.body) });
  }
  return change(node.type === "LambdaExpression" ? { ...node, body: node.body && inner(node.body) } : node);
}

/** Every node, innermost first. */
export function nodesOf(tree: Node): Node[] {
  const nodes: Node[] = [];
  rewritten(tree, (node) => (nodes.push(node), node));
  return nodes;
}

/** The formula with each name or address replaced by the formula that `meaning` gives for it, if any. */
export function substituted(formula: string, meaning: (reference: string) => string | undefined): string {
  return printed(
    rewritten(treeOf(formula), (node) => {
      const other = node.type === "ReferenceIdentifier" ? meaning(node.value) : undefined;
      return other === undefined ? node : treeOf(other);
    }),
  );
}

export const referencesIn = (formula: string) =>
  nodesOf(treeOf(formula)).flatMap((node) => (node.type === "ReferenceIdentifier" ? node.value : []));

export function literal(value: Scalar): string {
  if (typeof value === "string") return `"${value.replaceAll('"', '""')}"`;
  // Excel writes small numbers out, and some engines misread an exponent.
  if (typeof value === "number" && /e-/.test(String(value)) && Number(value.toFixed(15)) === value) {
    return value.toFixed(15).replace(/0+$/, "");
  }
  return String(value).toUpperCase();
}

const LOOSEST_FIRST = [
  [","],
  ["=", "<>", "<", ">", "<=", ">="],
  ["&"],
  ["+", "-"],
  ["*", "/"],
  ["^"],
  [],
  [" "],
  [":"],
];
const UNARY = LOOSEST_FIRST.findIndex((operators) => operators.length === 0);

function binding(node: Node): number {
  if (node.type === "BinaryExpression") return LOOSEST_FIRST.findIndex((level) => level.includes(node.operator));
  return node.type === "UnaryExpression" ? UNARY : Infinity;
}

/** How the pieces of a formula are written. Explanations put words and numbers in place of names. */
export interface Printer {
  /** Text for a whole node other than an operator between two, or undefined to write it as a formula. */
  node?(node: Node): string | undefined;
  operator?(operator: string): string;
  comma?: string;
}

/** The tree as text, with only the brackets it needs. */
export function printed(node: Node | null, printer: Printer = {}): string {
  if (!node) return "";
  const custom = printer.node?.(node);
  if (custom !== undefined) return custom;
  const inner = (child: Node | null, least = 1) =>
    child && binding(child) < least ? `(${printed(child, printer)})` : printed(child, printer);
  const call = (name: string, items: (Node | string | null)[]) =>
    `${name}(${items.map((item) => (typeof item === "string" ? item : inner(item))).join(printer.comma ?? ",")})`;

  switch (node.type) {
    case "Literal":
    case "ErrorLiteral":
      return node.raw;
    case "ReferenceIdentifier":
      return node.value;
    case "UnaryExpression": {
      const operand = inner(operandsOf(node)[0], UNARY);
      return "%#".includes(node.operator) ? operand + node.operator : node.operator + operand;
    }
    case "BinaryExpression": {
      const { first, links } = chainOf(node);
      return links.reduce(
        (text, link) => {
          const [left, right] = operandsOf(link);
          const operator = printer.operator?.(link.operator) ?? link.operator;
          return (binding(left) < binding(link) ? `(${text})` : text) + operator + inner(right, binding(link) + 1);
        },
        printed(first, printer),
      );
    }
    case "CallExpression":
      // A LAMBDA called where it stands has no name.
      return call(node.callee.name ?? printed(node.callee as unknown as Node, printer), argumentsOf(node));
    case "ArrayExpression":
      return `{${node.elements.map((row) => row.map((each) => printed(each)).join(",")).join(";")}}`;
    case "LambdaExpression":
      return call("LAMBDA", [...node.params.map(({ name }) => name), node.body]);
    case "LetExpression":
      return call("LET", [...node.declarations.flatMap(({ id, init }) => [id.name, init]), node.body]);
  }
}
