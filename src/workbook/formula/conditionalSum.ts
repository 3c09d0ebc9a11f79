/** `SUMPRODUCT((A=a)*(B>=b),C)`, from the rows where A is a. A journal has one on every row, so reading all would be quadratic. */
import { memoisedFor } from "../../lib/records";
import { isError } from "../model/book";
import { COMPARISONS, type Operator } from "./operators";
import { chainOf, operandsOf, type Node } from "./syntax";
import { isMany, single, type Matrix, type Operand, type Single } from "./values";

/** A comparison of a range with a cell. */
export interface Condition<T> {
  test: Operator;
  range: T;
  sought: T;
}

const negated = (node: Node | undefined) =>
  node?.type === "UnaryExpression" && node.operator === "-" ? operandsOf(node)[0] : undefined;

function conditionOf(node: Node): Condition<Node> | undefined {
  if (node.type !== "BinaryExpression") return undefined;
  const [test, [range, sought]] = [COMPARISONS[node.operator], operandsOf(node)];
  return test && range.type === "ReferenceIdentifier" && sought.type === "ReferenceIdentifier"
    ? { test, range, sought }
    : undefined;
}

/** Those of `--(A=a)` or `(A=a)*(B>=b)`. Undefined for anything else. */
export function conditionsIn(node: Node): Condition<Node>[] | undefined {
  const { first, links } = node.type === "BinaryExpression" ? chainOf(node) : { first: node, links: [] };
  const product = links.slice(1);
  const factors =
    links.length > 1 ? [links[0], ...product.map((link) => operandsOf(link)[1])] : [negated(negated(first))];
  const conditions = factors.flatMap((factor) => (factor && conditionOf(factor)) ?? []);
  const isProduct = links.length !== 1 && product.every(({ operator }) => operator === "*");
  return isProduct && conditions.length === factors.length && conditions[0]!.test === COMPARISONS["="]
    ? conditions
    : undefined;
}

const isSound = memoisedFor((cells: Single[]) => !cells.some(isError));

const found = memoisedFor((_: Single[]) => new Map<Single, number[]>());

/** Undefined if a range has an error or another shape, since every row matters then. `spend` counts the cells read. */
export function conditionalSum(conditions: Condition<Operand>[], factors: Operand[], spend: (cells: number) => void) {
  const [ranges, values] = [
    [...conditions.map(({ range }) => range), ...factors],
    conditions.map(({ sought }) => single(sought)),
  ];
  const { cells, width } = ranges[0] as Matrix;
  const fits = (range: Operand) =>
    isMany(range) && range.width === width && range.cells.length === cells.length && isSound(range.cells);
  if (
    !isMany(ranges[0]!) ||
    !ranges.every(fits) ||
    values.some(isError) ||
    conditions.some(({ sought }) => isMany(sought))
  )
    return undefined;

  const columns = (ranges as Matrix[]).map((range) => range.cells);
  let places = found(cells).get(values[0]!);
  if (!places) {
    spend(cells.length);
    places = [];
    for (let at = 0; at < cells.length; at++) if (conditions[0]!.test(cells[at]!, values[0]!)) places.push(at);
    found(cells).set(values[0]!, places);
  }
  spend(places.length);
  let total = 0;
  for (const at of places) {
    let product = 1;
    for (let index = 1; index < columns.length && product !== 0; index++) {
      const [value, condition] = [columns[index]![at]!, conditions[index]];
      product *= condition ? Number(condition.test(value, values[index]!)) : typeof value === "number" ? value : 0;
    }
    total += product;
  }
  return total;
}
