/** A user's own cell in a standard form that a renamed sheet, a moved row or a change of edition does not affect. */
import { memoised } from "../../lib/records";
import { ifKnown } from "../../workbook/formula/calculator";
import { callsOurs } from "../../workbook/formula/syntax";
import { toPlainFormula } from "../../workbook/functions/plainFormulas";
import { addressOf, type Reference } from "../../workbook/model/address";
import { isError, sameName, type Cell } from "../../workbook/model/book";
import { CALLS } from "../template/allGames";
import { canonical } from "../template/compareFormulas";
import type { Placement } from "../template/placement";
import { comparable } from "./item";

/** Where a sheet's rows and columns are in the other copy. `isLast` is for the far end of a range. */
export type Moves = Record<"row" | "column", (index: number, isLast: boolean) => number>;

/** `isKnown` says whether a sheet has the same name in the other copy. One that has not may have been renamed. */
export type Meaning = (
  cell: Cell | undefined,
  sheet: string,
  isKnown?: (sheet: string) => boolean,
  movesOn?: (sheet: string) => Moves | undefined,
) => string;

export function meaningAmong(placed: Placement[]): Meaning {
  const titlesOn = memoised((sheet) => {
    const cells = placed.find((each) => sameName(each.sheet.name, sheet))?.cells() ?? [];
    return new Map([...cells].map(({ address, planned }) => [address, planned.name ?? planned.label]));
  });
  return (cell, sheet, isKnown = () => false, movesOn) => {
    const { formula, value = "" } = cell ?? {};
    if (formula === undefined) return JSON.stringify(isError(value) ? value : comparable(value));
    const refer = ({ sheet: other = sheet, ...reference }: Reference) => {
      const moves = movesOn?.(other);
      const corner = (row: number, column: number, isLast = false) =>
        titlesOn(other).get(addressOf(row, column)) ??
        `${moves?.row(row, isLast) ?? row},${moves?.column(column, isLast) ?? column}`;
      const home = sameName(other, sheet) ? "" : isKnown(other) ? `${other}!` : "?!";
      if ("name" in reference) return home + reference.name;
      const { top, left, bottom, right } = reference.area;
      return `${home}${corner(top, left)}:${corner(bottom, right, true)}`;
    };
    const plain = (callsOurs(formula) && ifKnown(() => toPlainFormula(CALLS, formula))) || formula;
    return `=${canonical(plain, (reference) => refer(reference).toUpperCase()) ?? formula}`;
  };
}
