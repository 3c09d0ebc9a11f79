/** Whether a formula is the template's, however the program that saved it chose to spell it. */
import { memoised } from "../../lib/records";
import { ifKnown } from "../../workbook/formula/calculator";
import { nodesOf, printed, treeOf, type Node } from "../../workbook/formula/syntax";
import type { PlannedCell } from "../../workbook/layout/plan";
import { formulaIn } from "../../workbook/layout/plan";
import { absolute, areaOf, rangeOf, referenceOf, type Reference } from "../../workbook/model/address";
import { sameName } from "../../workbook/model/book";
import type { Edition } from "../../workbook/model/identity";
import type { Placement } from "./placement";

const isAddress = (node: Node) => node.type === "ReferenceIdentifier" && node.kind === "range";
const hasAddresses = memoised((formula) => nodesOf(treeOf(formula)).some(isAddress));

/** What the template would have in a cell of this sheet. Undefined if it refers to a row that was deleted. */
export function expectedFormula(
  placement: Pick<Placement, "range">,
  planned: PlannedCell,
  edition: Edition,
): string | undefined {
  const formula = formulaIn(edition, planned);
  if (!formula || !hasAddresses(formula)) return formula;
  const moved = printed(treeOf(formula), {
    node: (node) =>
      node.type === "ReferenceIdentifier" && isAddress(node)
        ? (placement.range(areaOf(node.value)) ?? "#REF!")
        : undefined,
  });
  return moved.includes("#REF!") ? undefined : moved;
}

const asSeenFrom = (sheet: string) => (reference: Reference) => {
  if (reference.sheet && !sameName(reference.sheet, sheet)) return undefined;
  return "name" in reference ? reference.name.toUpperCase() : absolute(rangeOf(reference.area));
};

/** One spelling for all that mean the same: no spaces, spare brackets, `$` or `@`, and one case. */
export function canonical(formula: string, spell: (reference: Reference) => string | undefined): string | undefined {
  const printer = {
    node(node: Node): string | undefined {
      if (node.type === "Literal" && typeof node.value !== "string") return String(node.value).toUpperCase();
      if (node.type === "UnaryExpression" && "@+".includes(node.operator)) return printed(node.arguments[0]!, printer);
      if (node.type === "ReferenceIdentifier") {
        const reference = referenceOf(node.value);
        return reference && spell(reference);
      }
      if (node.type !== "CallExpression" || !node.callee.name) return undefined;
      const name = node.callee.name.toUpperCase();
      const given = node.arguments.map((argument) => printed(argument, printer)).join(",");
      if (name === "_XLFN.SINGLE") return given;
      return (name === "TRUE" || name === "FALSE") && given === "" ? name : `${name}(${given})`;
    },
  };
  return ifKnown(() => printed(treeOf(formula), printer));
}

const EDITIONS = ["plain", "add-in"] as const;

/** The edition whose formula this is, or undefined if it is not the template's. Where they are alike, it is plain. */
export function editionOfFormula(
  placement: Placement,
  planned: PlannedCell,
  actual: string | undefined,
): Edition | undefined {
  if (actual === undefined) return undefined;
  // Most sheets are as they were written, and moving a formula's addresses is slow.
  const unmoved = placement.isUnmoved && EDITIONS.find((edition) => formulaIn(edition, planned) === actual);
  if (unmoved) return unmoved;
  const editions = EDITIONS.map((edition) => ({ edition, formula: expectedFormula(placement, planned, edition) }));
  const { name } = placement.sheet;
  const match =
    editions.find(({ formula }) => formula === actual) ??
    editions.find(({ formula }) => formula && sameFormula(formula, actual, name));
  return match?.edition;
}

export function sameFormula(expected: string, actual: string | undefined, sheet: string): boolean {
  if (actual === undefined || expected === actual) return expected === actual;
  const spelling = canonical(expected, asSeenFrom(sheet));
  return spelling !== undefined && spelling === canonical(actual, asSeenFrom(sheet));
}
