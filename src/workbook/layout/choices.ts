/** Formulas that pick a constant by the option chosen in an input. */
import { nameOf } from "../../lib/rules/constants";

type Rows = readonly (string | null)[];

/** The constant in `column` for the row whose number is in the cell `option`. A null row gives 0. */
export function byOption(option: string, rows: Rows, column: string): string {
  return `CHOOSE(${option},${rows.map((row) => (row ? nameOf(row, column) : 0)).join(",")})`;
}

export const chosen = (input: string, rows: Rows, column: string) => byOption(`${input}Option`, rows, column);
