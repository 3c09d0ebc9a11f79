/** A formula in words, with labels or numbers in place of its names. */
import { listOf } from "../../lib/text/words";
import { ourCall, printed, type Node, type Printer } from "../../workbook/formula/syntax";
import { structuredOf } from "../../workbook/model/tables";

const OPERATORS: Record<string, string> = {
  "*": " × ",
  "/": " ÷ ",
  "-": " − ",
  "&": " then ",
  "<=": " ≤ ",
  ">=": " ≥ ",
  "<>": " ≠ ",
  "^": "^",
  ":": ":",
};

const PHRASES: Record<string, (given: string[]) => string> = {
  IF: ([test, yes, no = "FALSE"]) => `[if ${test}: ${yes}; otherwise ${no}]`,
  IFERROR: ([value, otherwise]) => `[${value}; on an error, ${otherwise}]`,
  AND: (tests) => `(${listOf(tests, "and")})`,
  OR: (tests) => `(${listOf(tests, "or")})`,
  NOT: ([test]) => `not (${test})`,
  ISBLANK: ([cell]) => `${cell} is blank`,
  N: ([cell]) => `${cell}`,
  ISNUMBER: ([cell]) => `${cell} is a number`,
  SQRT: ([value]) => `√(${value})`,
  SUM: (values) => `the sum of ${listOf(values, "and")}`,
  SUMPRODUCT: (lists) => `the sum, row by row, of (${lists.join(" × ")})`,
  MAX: (values) => `the greater of (${listOf(values, "and")})`,
  MIN: (values) => `the lesser of (${listOf(values, "and")})`,
  ROUND: ([value, places]) => `(${value}) to ${places} places`,
  ROUNDUP: ([value, places]) => `(${value}) rounded up${places === "0" ? "" : ` to ${places} places`}`,
  INT: ([value]) => `(${value}) rounded down`,
  ABS: ([value]) => `|${value}|`,
  INDEX: ([range, row, column]) => `${column ? `row ${row} and column ${column}` : `item ${row}`} of ${range}`,
  MATCH: ([value, range, kind]) => `the position of ${value} in ${range}${kind === "0" ? "" : ", or the nearest"}`,
  LOOKUP: ([value, bands, results = bands]) => `the one of ${results} for the band of ${bands} that holds ${value}`,
  SUMIF: ([keys, key, values = keys]) => `the sum of ${values} where ${keys} is ${key}`,
  COUNTIF: ([keys, key]) => `how many of ${keys} are ${key}`,
  CHOOSE: ([position, ...options]) => `[choice ${position} of: ${options.join("; ")}]`,
};

/** A name as separate words, or a part of a Table by its headings. */
export function rangeInWords(reference: string): string {
  const { table, columns = [], sections = [] } = structuredOf(reference) ?? {};
  if (table === undefined) return reference.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  const [span, place] = [columns.join(" to "), table || "this table"];
  if (sections.includes("this row")) return span ? `this row's ${span}` : "this row";
  if (sections.join() === "headers") return `the headings ${span && `${span} `}of ${place}`;
  return span ? `the column${columns.length > 1 ? "s" : ""} ${span} of ${place}` : place;
}

/** `describe` gives the text for a name or an address. */
export function formulaInWords(tree: Node, describe: (reference: string) => string): string {
  const printer: Printer = {
    comma: ", ",
    operator: (operator) => OPERATORS[operator] ?? ` ${operator} `,
    node(node) {
      if (node.type === "ReferenceIdentifier") return describe(node.value);
      if (node.type === "ArrayExpression" && node.elements.length > 3) return "the book's table";
      if (node.type !== "CallExpression" || ourCall(node)) return undefined;
      const name = node.callee.name?.toUpperCase();
      return Object.hasOwn(PHRASES, name)
        ? PHRASES[name]!(node.arguments.map((argument) => printed(argument, printer)))
        : undefined;
    },
  };
  return printed(tree, printer).replace(/^\[([^[\]]*)\]$/, "$1");
}
