/** An input may hold a formula that gives "". It looks blank and we read it as blank, but arithmetic would fail on it. */
import type { Field } from "../../lib/fields/kinds";
import type { SheetPlan } from "./plan";

export const mayBeBlank = ({ optional, blank }: Field) => !!optional || blank !== undefined;

export const isSpareNumber = (field: Field | undefined) => field?.kind.type === "number" && mayBeBlank(field);

/** COUNTA would count a formula that gives "". */
export const filledIn = (range: string) => `SUMPRODUCT((${range}<>"")*1)`;

const TEXT_OR_NAME = /"[^"]*"|\{\w+\}|[\w.]+/g;

/** Puts N() round each of these names, unless the formula itself tests that name for blank, or uses it as text. */
export function blanksAsZero(formula: string, names: ReadonlySet<string>): string {
  return formula.replace(TEXT_OR_NAME, (word) =>
    names.has(word) && !formula.includes(`(${word}="`) && !formula.includes(`${word}&""`) ? `N(${word})` : word,
  );
}

/** The same for every formula of a game's sheets, and every named number that may be left blank. */
export function takeBlanksAsZero(sheets: SheetPlan[]): SheetPlan[] {
  const cells = sheets.flatMap((sheet) => Object.values(sheet.cells));
  const names = new Set(cells.flatMap(({ name, field }) => (name && isSpareNumber(field) ? name : [])));
  for (const cell of cells) if (cell.formula && !cell.listed) cell.formula = blanksAsZero(cell.formula, names);
  return sheets;
}
