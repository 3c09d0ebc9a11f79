/** Whether a formula is the template's, however the program that saved it chose to spell it. */
import { memoised, memoisedFor } from "../../lib/records";
import { ifKnown } from "../../workbook/formula/calculator";
import { nodesOf, printed, treeOf, visibleSpelling, type Node } from "../../workbook/formula/syntax";
import type { PlannedCell } from "../../workbook/layout/plan";
import { formulaIn } from "../../workbook/layout/plan";
import { absolute, areaOf, rangeOf, referenceOf, type Reference } from "../../workbook/model/address";
import { sameName } from "../../workbook/model/book";
import type { Edition } from "../../workbook/model/identity";
import { shortSpelling, structuredOf, type Structured } from "../../workbook/model/tables";
import type { Placement } from "./placement";

const isAddress = (node: Node) => node.type === "ReferenceIdentifier" && node.kind === "range";
const hasAddresses = memoised((formula) => nodesOf(treeOf(formula)).some(isAddress));

/** An address or a range of the template where it is now, with its `$` signs. */
function movedTo(placement: Placement, reference: string): string {
  const corners = reference.split(":").map((corner) => {
    const [, columnLock = "", rowLock = ""] = /^(\$?)[A-Z]+(\$?)\d/.exec(corner) ?? [];
    return /\d/.test(corner)
      ? placement.range(areaOf(corner))?.replace(/^[A-Z]+/, (column) => columnLock + column + rowLock)
      : placement.range(areaOf(`${corner}:${corner}`))?.split(":")[0];
  });
  return corners.includes(undefined) ? "#REF!" : corners.join(":");
}

/** What the template would have in a cell of this sheet. Undefined if it refers to a row that was deleted. */
export function expectedFormula(placement: Placement, planned: PlannedCell, edition: Edition): string | undefined {
  const own = formulaIn(edition, planned);
  const formula = own && placement.withOwnTables(own);
  // An older list's formulas are made for the row that they are on.
  if (!formula || placement.isUnmoved || planned.listed || !hasAddresses(formula)) return formula;
  const moved = printed(treeOf(formula), {
    node: (node) =>
      node.type === "ReferenceIdentifier" && isAddress(node) ? movedTo(placement, node.value) : undefined,
  });
  return moved.includes("#REF!") ? undefined : moved;
}

/** For a formula in the Table `own`. If that is not known, "this row" is taken to be a row of it. */
function oneSpelling({ table, columns, sections }: Structured, own?: string): string {
  const isOwnRow = own === undefined && sections.includes("this row");
  const rows = sections.length > 0 ? sections : ["data"];
  return `${isOwnRow ? "" : table || (own ?? "")}[${rows.join()}][${[...new Set(columns)].join("]:[")}]`.toUpperCase();
}

const asSeenFrom = (sheet: string) => (reference: Reference) => {
  if (reference.sheet && !sameName(reference.sheet, sheet)) return undefined;
  return "name" in reference ? reference.name.toUpperCase() : absolute(rangeOf(reference.area));
};

/** One spelling for all that mean the same: no spaces, spare brackets, `$` or `@`, and one case. `table` holds the formula. */
export function canonical(
  formula: string,
  spell: (reference: Reference) => string | undefined,
  table?: string,
): string | undefined {
  const printer = {
    node(node: Node): string | undefined {
      if (node.type === "Literal" && typeof node.value !== "string") return String(node.value).toUpperCase();
      if (node.type === "UnaryExpression" && "@+".includes(node.operator)) return printed(node.arguments[0]!, printer);
      if (node.type === "ReferenceIdentifier") {
        const structured = structuredOf(node.value);
        if (structured) return oneSpelling(structured, table);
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

/** The last formula that was compared with each planned cell. A Table's next row nearly always has the same. */
const verdictsOn = memoisedFor(
  (_: Placement) => new WeakMap<PlannedCell, { actual: string; table?: string; edition?: Edition }>(),
);

/** The edition whose formula this is, or undefined if it is not the template's. Where they are alike, it is plain. */
export function editionOfFormula(
  placement: Placement,
  planned: PlannedCell,
  actual: string | undefined,
  address?: string,
): Edition | undefined {
  if (actual === undefined) return undefined;
  const table = address && placement.tableAt(address);
  const known = verdictsOn(placement);
  const last = known.get(planned);
  if (last?.actual === actual && last.table === table) return last.edition;

  const editions = EDITIONS.map((edition) => ({ edition, formula: expectedFormula(placement, planned, edition) }));
  // Respelling is far quicker than parsing.
  const shown = visibleSpelling(table ? shortSpelling(table)(actual) : actual);
  const { edition } =
    editions.find(({ formula }) => formula === actual || formula === shown) ??
    editions.find(({ formula }) => formula && sameFormula(formula, actual, placement.sheet.name, table)) ??
    {};
  known.set(planned, { actual, table, edition });
  return edition;
}

/** Every row of a Table has the same formulas, so each is read once. */
const spellings = memoised((key) => {
  const [formula, sheet, table] = JSON.parse(key) as [string, string, string | null];
  return canonical(formula, asSeenFrom(sheet), table ?? undefined);
}, 2000);

/** `table` is the Table that holds the cell, or "" if none does. */
export function sameFormula(expected: string, actual: string | undefined, sheet: string, table?: string): boolean {
  if (actual === undefined || expected === actual) return expected === actual;
  const [wanted, found] = [expected, actual].map((formula) => spellings(JSON.stringify([formula, sheet, table])));
  return wanted !== undefined && wanted === found;
}
