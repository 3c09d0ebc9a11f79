/** Turns the rules' formulas into typed TypeScript, so that the functions and the optimiser need no formula parser. */

import { CONSTANTS, pathOf } from "../../src/features/catalogue/constants";
import { FACTORS } from "../../src/features/catalogue/factors";
import { keyOfName } from "../../src/features/ship/rules/names";
import type { Steps } from "../../src/lib/rules/steps";
import { operandsOf, printed, treeOf, type Node } from "../../src/workbook/formula/syntax";

export interface Module {
  steps: Steps;
  /** Functions that work out several steps in order, and return them all. */
  chains: Record<string, Steps>;
  /** The type of each operand that is neither a number nor, by its name, a flag. */
  types: Record<string, string>;
  imports: string[];
  /** Operands that a chain takes from its first argument, so that a design need not be copied. */
  isInput?(key: string): boolean;
}

const FLAG = /^(is|will|can)[A-Z]/;
const OPERATORS: Record<string, string> = { "=": "===", "<>": "!==", "^": "**" };
const CHOSEN = { Hull: ["hulls", "hull"], Make: ["makes", "engineMake"] } as const;

const CALLS: Record<string, (...given: string[]) => string> = {
  IF: (test, yes, no) => `(${test} ? ${yes} : ${no})`,
  AND: (...tests) => `(${tests.join(" && ")})`,
  OR: (...tests) => `(${tests.join(" || ")})`,
  NOT: (test) => `!${test}`,
  SUM: (...terms) => `(${terms.join(" + ")})`,
  N: (value) => `(${value} ?? 0)`,
  MIN: (...values) => `Math.min(${values.join(", ")})`,
  MAX: (...values) => `Math.max(${values.join(", ")})`,
  ABS: (value) => `Math.abs(${value})`,
  SQRT: (value) => `Math.sqrt(${value})`,
  SIN: (value) => `Math.sin(${value})`,
  INT: (value) => `Math.floor(${value})`,
  RADIANS: (value) => `((${value} * Math.PI) / 180)`,
  DEGREES: (value) => `((${value} * 180) / Math.PI)`,
  ROUND: (value, places) => `(Math.round(${value} * 1e${places}) / 1e${places})`,
  // These two are Excel's only from 0 up, which is all that a rule gives them.
  ROUNDUP: (value, places) =>
    places === "0" ? `Math.ceil(${value})` : `(Math.ceil(${value} * 1e${places}) / 1e${places})`,
  MOD: (value, divisor) => `(${value} % ${divisor})`,
};

/** One formula as an expression, with the operands and the parts of the rules that it uses. */
function compiled(formula: string) {
  const [operands, parts] = [new Set<string>(), new Set<string>()];
  const operand = (key: string) => (operands.add(key), key);
  const fromRules = ([first = "", ...rest]: readonly string[]) => (
    parts.add(first),
    ["rules", first, ...rest].join(".").replace(/\.(\d+)/g, "[$1]!")
  );

  function reference(name: string): string {
    const [owner = "", column] = name.split(".");
    if (column) {
      const [table, input] = CHOSEN[owner as keyof typeof CHOSEN];
      const value = `${fromRules([table])}[${operand(input)}]!.${column}`;
      // On the sheets, the catalogue's own column fills in this blank.
      return name === "Hull.price" ? `(${value} ?? ${fromRules(["hullPrice"])})` : value;
    }
    if (Object.hasOwn(FACTORS, name)) return String(FACTORS[name]![1]);
    return CONSTANTS.has(name) ? fromRules(pathOf(name)) : operand(keyOfName(name));
  }

  const isFlag = (node: Node) =>
    node.type === "BinaryExpression"
      ? /[=<>]/.test(node.operator)
      : node.type === "CallExpression"
        ? node.callee.name === "OR"
        : node.type === "ReferenceIdentifier" && FLAG.test(keyOfName(node.value));

  function expression(node: Node | null): string {
    switch (node?.type) {
      case "Literal":
        return node.value === "" ? "undefined" : node.value === "n/a" ? "null" : JSON.stringify(node.value);
      case "ReferenceIdentifier":
        return reference(node.value);
      case "UnaryExpression":
        return `(${node.operator}${expression(operandsOf(node)[0])})`;
      case "BinaryExpression": {
        const [left, right] = operandsOf(node).map((side) =>
          isFlag(side) ? `Number(${expression(side)})` : expression(side),
        );
        // A power is several times slower than multiplying.
        if (node.operator === "^" && right === "3" && /^\w+$/.test(left!)) return `(${left} * ${left} * ${left})`;
        return `(${left} ${OPERATORS[node.operator] ?? node.operator} ${right})`;
      }
      case "CallExpression": {
        const { callee, arguments: given } = node;
        if (callee.name === "LOOKUP" && printed(node).endsWith(",BandTons,BandBodies)"))
          return `bandFor(${expression(given[0]!)}, ${fromRules(["bodyBands"])})`;
        if (Object.hasOwn(CALLS, callee.name)) return CALLS[callee.name]!(...given.map(expression));
      }
    }
    throw new Error(`A step cannot use ${printed(node)}, in ${formula}. Add it to tools/steps/compile.ts.`);
  }

  return { code: expression(treeOf(formula)), operands: [...operands], parts: [...parts] };
}

const picked = (type: string, keys: string[]) =>
  `Pick<${type}, ${keys.map((key) => `"${key}"`).join(" | ") || "never"}>`;
const taking = (keys: string[]) => `{ ${keys.join(", ")} }: ${picked("Operands", keys)}`;
const unique = (lists: string[][]) => [...new Set(lists.flat())];

export function compile({ steps, chains, types, imports, isInput }: Module): string {
  const all = new Map(Object.entries(steps).map(([key, { formula }]) => [key, compiled(formula)]));
  const typeOf = (key: string) => types[key] ?? (FLAG.test(key) ? "boolean" : "number");
  const operands = unique([...all.values()].map((each) => each.operands)).sort();
  // Every step takes the rules, so that a formula can start to use a constant and no caller need change.
  const rules = (parts: string[]) => `${parts.length > 0 ? "" : "_"}rules: ${picked("Rules", parts)}`;

  const singles = [...all].map(
    ([key, { code, operands: own, parts }]) => `export const ${key} = (${taking(own)}, ${rules(parts)}) =>\n  ${code};`,
  );
  const together = Object.entries(chains).map(([name, chain]) => {
    const keys = Object.keys(chain);
    const given = unique(keys.map((key) => all.get(key)!.operands)).filter((key) => !keys.includes(key));
    const groups = isInput ? [given.filter(isInput), given.filter((key) => !isInput(key))] : [given];
    return [
      `export function ${name}(${groups.map(taking).join(", ")}, ${rules(unique(keys.map((key) => all.get(key)!.parts)))}) {`,
      ...keys.map((key) => `  const ${key} = ${all.get(key)!.code};`),
      `  return { ${[...(isInput ? groups[1]! : []), ...keys].join(", ")} };\n}`,
    ].join("\n");
  });
  return (
    [
      ["// Generated from steps.ts by every build. Edit that file, not this one.", ...imports].join("\n"),
      `interface Operands {\n${operands.map((key) => `  ${key}${typeOf(key) === "optional" ? "?: number" : `: ${typeOf(key)}`};`).join("\n")}\n}`,
      ...singles,
      ...together,
    ].join("\n\n") + "\n"
  );
}
