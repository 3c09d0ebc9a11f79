/** How a plain formula takes a constant from the argument `houseRules`. */
import { type Node } from "../formula/syntax";
import { referenceOf } from "../model/address";
import { sameName } from "../model/book";
import type { Call } from "./call";
import type { Given } from "./given";

/** Its rows and columns, if the formula shows them. */
function sizeOf(range: Node): [rows: number, columns: number] | undefined {
  if (range.type === "Literal") return [1, 1];
  if (range.type === "ArrayExpression") return [range.elements.length, range.elements[0]!.length];
  const reference = range.type === "ReferenceIdentifier" ? referenceOf(range.value) : undefined;
  if (!reference || "name" in reference) return undefined;
  const { top, left, bottom, right } = reference.area;
  return [bottom - top + 1, right - left + 1];
}

export function rulesGiven(ruleBook: Call["ruleBook"], range: Node | null = null): Pick<Given, "rule" | "hasTables"> {
  const hasTables = range?.type === "ReferenceIdentifier" && sameName(range.value, ruleBook?.range ?? "");
  const [rows, columns] = range ? (sizeOf(range) ?? []) : [1, 1];
  return {
    hasTables,
    rule(name) {
      const constant = ruleBook?.constants.get(name);
      if (!constant) throw new RangeError(`${name} is not among this function's constants.`);
      if (columns === 1) return constant.value;
      const inColumns = `VLOOKUP("${name}",houseRules,2,FALSE)`;
      // The name of a Table's cell stays behind when the Table is sorted.
      if (hasTables) return constant.cell ? inColumns : name;
      const place = `MATCH("${name}",houseRules,0)`;
      const inRow = `IF(ISNUMBER(${place}),INDEX(houseRules,${place}+1),${constant.value})`;
      return rows === 1 ? inRow : `IFERROR(${inColumns},${rows ? constant.value : inRow})`;
    },
  };
}
