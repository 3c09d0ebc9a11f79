/** An input may hold a formula that gives "". It looks blank and we read it as blank, but arithmetic would fail on it. */
import type { Field } from "../../lib/fields/kinds";
import { memoised } from "../../lib/records";
import { nodesOf, printed, rewritten, treeOf, type Node } from "../formula/syntax";
import type { SheetPlan } from "./plan";

export const mayBeBlank = ({ optional, blank }: Field) => !!optional || blank !== undefined;

export const isSpareNumber = (field: Field | undefined) => field?.kind.type === "number" && mayBeBlank(field);

/** COUNTA would count a formula that gives "". */
export const filledIn = (range: string) => `SUMPRODUCT(--(${range}<>""))`;

/** Puts N() round each of these names that is used in arithmetic, unless the formula itself tests it for blank. */
export function blanksAsZero(formula: string, names: ReadonlySet<string>): string {
  const isSpare = (node: Node) =>
    node.type === "ReferenceIdentifier" &&
    names.has(node.value) &&
    ![`(${node.value}="`, `IF(N(${node.value})=0`].some((test) => formula.includes(test));
  if (!nodesOf(treeOf(formula)).some(isSpare)) return formula;
  return printed(
    rewritten(treeOf(formula), (node) =>
      node.type === "BinaryExpression" && node.operator !== "&" && !printed(node).endsWith('""')
        ? { ...node, arguments: node.arguments.map((side) => (isSpare(side) ? treeOf(`N(${printed(side)})`) : side)) }
        : node,
    ),
  );
}

/** The same for every formula of a game's sheets, and every named number that may be left blank. */
export function takeBlanksAsZero(sheets: SheetPlan[]): SheetPlan[] {
  const cells = sheets.flatMap((sheet) => Object.values(sheet.cells));
  const names = new Set(cells.flatMap(({ name, field }) => (name && isSpareNumber(field) ? name : [])));
  // Few formulas have one, and parsing them all would double the time that the template takes.
  const guarded = memoised((formula) =>
    formula.split(/\W/).some((word) => names.has(word)) ? blanksAsZero(formula, names) : formula,
  );
  for (const cell of cells) {
    cell.formula &&= guarded(cell.formula);
    cell.plain &&= guarded(cell.plain);
  }
  return sheets;
}
