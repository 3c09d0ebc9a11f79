/** The formula that Excel keeps for a Table's column, and gives to a new row. */

import { translateFormulaToA1, translateFormulaToR1C1 } from "@borgar/fx";
import { grouped } from "../../lib/records";

const MAY_HAVE_ADDRESS = /(?<![\w.])[A-Z]{1,3}\$?\d/i;

/** The same for two formulas if one is the other filled down. */
const patternOf = (formula: string, address: string) =>
  MAY_HAVE_ADDRESS.test(formula) ? `=${translateFormulaToR1C1(formula, address)}` : formula;

const atAddress = (pattern: string) => (address: string) =>
  pattern.startsWith("=") ? translateFormulaToA1(pattern.slice(1), address) : pattern;

/** A cell's formula as it would be at any address. */
export const filledDown = ({ address, formula }: { address: string; formula: string }) =>
  atAddress(patternOf(formula, address));

/** The formula that most of these cells have, as it would be at any address. Undefined if there is none. */
export function calculatedColumn(cells: { address: string; formula?: string }[]) {
  const alike = grouped(cells, ({ address, formula }) => formula && patternOf(formula, address));
  const [pattern, { length } = []] = [...alike].find(([, { length }]) => 2 * length > cells.length) ?? [];
  if (!pattern) return undefined;
  return { at: atAddress(pattern), isInEveryCell: length === cells.length };
}
