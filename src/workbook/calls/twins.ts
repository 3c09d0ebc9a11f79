/** Putting plain formulas in place of calls to our functions. */
import type { CallExpression } from "@borgar/fx";
import { argumentsOf, callsOurs, ourCall, printed, rewritten, treeOf, Unknown, type Node } from "../formula/syntax";
import type { Given } from "./call";
import { CALLS } from "./catalogue";

/** The plain formula that gives what this call gives, if there is one. */
export function twinOf(call: CallExpression, trusted = false): Node | undefined {
  const known = CALLS.get(ourCall(call) ?? "");
  if (!known?.twin || call.arguments.length > known.parameters.length) return undefined;

  const bound = new Map<string, Node>();
  for (const [index, { name, fallback, optional }] of known.parameters.entries()) {
    const argument = argumentsOf(call)[index];
    const omitted = !argument || (argument.type === "Literal" && argument.value === "");
    if (omitted && !optional) return undefined;
    if (!omitted) bound.set(name, argument);
    else if (fallback) bound.set(name, treeOf(fallback));
  }
  const given: Given = {
    trusted,
    has: (parameter) => bound.has(parameter),
    constant(parameter) {
      const node = bound.get(parameter);
      return node?.type === "Literal" ? node.value : undefined;
    },
  };
  const twin = treeOf(typeof known.twin === "string" ? known.twin : known.twin(given));
  return rewritten(twin, (node) => (node.type === "ReferenceIdentifier" && bound.get(node.value)) || node);
}

/** The formula with every call replaced by its twin. Throws `Unknown`, naming the function, if one has none. */
export function plainFormula(formula: string, trusted = false): string {
  if (!callsOurs(formula)) return formula;
  const plain = rewritten(treeOf(formula), (node) => {
    if (node.type !== "CallExpression" || !ourCall(node)) return node;
    const twin = twinOf(node, trusted);
    if (!twin) throw new Unknown(node.callee.name);
    return twin;
  });
  return printed(plain);
}
