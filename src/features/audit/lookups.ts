/** The cells that a lookup picks, so that an explanation can name them and not the whole table. */
import type { CallExpression } from "@borgar/fx";
import { upTo } from "../../lib/maths/numbers";
import { describeSpot } from "../../workbook/edits/change";
import { ifKnown, type Calculator } from "../../workbook/formula/calculator";
import { argumentsOf, printed, treeOf, type Node } from "../../workbook/formula/syntax";
import { sameResult } from "../../workbook/formula/values";
import { addressOf, sizeOf, type Spot } from "../../workbook/model/address";
import { cellAt, sameName } from "../../workbook/model/book";
import type { Target } from "../../workbook/model/names";
import { headingsOf } from "../../workbook/model/tables";

const LARGEST_RANGE = 200_000;
const MOST_ADDED = 30;

export interface Lookup {
  /** The cells, added up, that give the same result. */
  formula: string;
  /** The arguments that chose them. */
  keys: Node[];
}

/** Undefined for any other call, and for one whose cells are too many or cannot be found. */
export function lookupOf(call: CallExpression, { sheet, address }: Spot, calculator: Calculator): Lookup | undefined {
  const valueOf = (node?: Node | null) => (node ? ifKnown(() => calculator.evaluate(node, sheet, address)) : undefined);
  const rangeOf = (node?: Node | null) => {
    const target = node?.type === "ReferenceIdentifier" && calculator.names.target(node.value, sheet, address);
    return target && sizeOf(target.area) <= LARGEST_RANGE ? target : undefined;
  };
  const cellOf = ({ sheet: { name }, area }: Target, row: unknown, column: unknown = 1): Spot[] => {
    const [top, left] = [area.top + Math.floor(Number(row)) - 1, area.left + Math.floor(Number(column)) - 1];
    const isInside = top >= area.top && top <= area.bottom && left >= area.left && left <= area.right;
    return isInside ? [{ sheet: name, address: addressOf(top, left) }] : [];
  };
  /** From 1. */
  const rowsWith = (key: unknown, { sheet: { cells }, area }: Target) =>
    upTo(area.bottom - area.top + 1).flatMap((row) => {
      const { value } = cells[addressOf(area.top + row, area.left)] ?? {};
      const isSame = typeof value === "string" && typeof key === "string" ? sameName(value, key) : value === key;
      return value !== undefined && isSame ? row + 1 : [];
    });

  const stored = (spot: Spot) => cellAt(calculator.names.book, spot)?.value ?? 0;
  const asSum = (products: Spot[][], keys: Node[]): Lookup | undefined => {
    if (products.length === 0 || products.length > MOST_ADDED) return undefined;
    const formula = products.map((cells) => cells.map(describeSpot).join("*")).join("+");
    // A wildcard, or a whole row of a range, would give something else.
    const [found, result] = [valueOf(treeOf(formula)), valueOf(call)];
    return found !== undefined && result !== undefined && sameResult(found, result) ? { formula, keys } : undefined;
  };

  const [first, second, third, fourth] = argumentsOf(call);
  const name = call.callee.name?.toUpperCase();
  const range = rangeOf(name === "VLOOKUP" || name === "HLOOKUP" ? second : first);
  if (!range || !first || !second) return undefined;
  if (name === "SUMPRODUCT") {
    const [other, { top, left, bottom, right }] = [rangeOf(second), range.area];
    if (!other || third) return undefined;
    const pairs = upTo(bottom - top + 1).flatMap((row) =>
      upTo(right - left + 1).map((column) => [range, other].flatMap((each) => cellOf(each, row + 1, column + 1))),
    );
    return asSum(
      pairs.filter((pair) => pair.every((spot) => typeof stored(spot) === "number" && stored(spot) !== 0)),
      [],
    );
  }
  let [picked, keys]: [Spot[], Node[]] = [[], [second]];
  if (name === "INDEX") {
    const isAcross = !third && range.area.top === range.area.bottom;
    picked = isAcross ? cellOf(range, 1, valueOf(second)) : cellOf(range, valueOf(second), third ? valueOf(third) : 1);
    if (third) keys.push(third);
  } else if (name === "VLOOKUP" && /^(FALSE(\(\))?|0)$/i.test(printed(fourth ?? null))) {
    [picked, keys] = [cellOf(range, rowsWith(valueOf(first), range)[0], valueOf(third)), [first]];
  } else if (name === "HLOOKUP" && third) {
    const column = headingsOf(range.sheet, range.area).findIndex((heading) =>
      sameName(heading, String(valueOf(first))),
    );
    [picked, keys] = [cellOf(range, valueOf(third), column + 1), [third]];
  } else if (name === "SUMIF") {
    const added = rangeOf(third);
    picked = added ? rowsWith(valueOf(second), range).flatMap((row) => cellOf(added, row)) : [];
  }
  return asSum(
    picked.map((spot) => [spot]),
    keys,
  );
}
