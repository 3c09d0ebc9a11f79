/** Defined names, which Excel spells in the user's style of reference. */
import { absolute, areaOf, rangeOf } from "../../workbook/model/address";
import type { DefinedName } from "../../workbook/model/book";

/** A cell or a block in R1C1 style, whose two letters follow the language. */
const R1C1 = /!(\p{L})(\d+)(\p{L})(\d+)(?::\p{L}(\d+)\p{L}(\d+))?(?![\w(])/gu;

/** The letters for row and column, if the workbook's names last came in that style. */
let letters: [row: string, column: string] | undefined;

const inA1 = (formula: string) =>
  formula.replace(R1C1, (_, row: string, top: string, column: string, left: string, bottom = top, right = left) => {
    letters = [row, column];
    return `!${absolute(rangeOf({ top: +top - 1, left: +left - 1, bottom: +bottom - 1, right: +right - 1 }))}`;
  });

export function inUsersStyle(refersTo: string): string {
  if (!letters) return refersTo;
  const [row, column] = letters;
  return refersTo.replace(/(?<=[!:])\$[A-Z]+\$\d+/g, (address) => {
    const { top, left } = areaOf(address);
    return `${row}${top + 1}${column}${left + 1}`;
  });
}

const EXCELS_OWN = /^(_xl|(_FilterDatabase|Print_Area|Print_Titles)$)/;

/** A sheet's own names need `items/scope` too, since on the web they may come with the workbook's. */
export function namesOf(names: Excel.NamedItemCollection, sheet?: string): DefinedName[] {
  if (!sheet) letters = undefined;
  return (names.toJSON().items ?? [])
    .filter(({ scope, name = "" }) => scope !== "Workbook" && !EXCELS_OWN.test(name))
    .map(({ name = "", formula }) => ({
      name,
      refersTo: inA1(String(formula).replace(/^=/, "")),
      ...(sheet && { scope: sheet }),
    }));
}
