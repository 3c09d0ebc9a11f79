/** Putting a design on a Ship sheet. House rules are not included, since they belong to the whole workbook. */
import type { HouseRules } from "../../../lib/rules/constants";
import { editOf, entriesEdits, spotNamed, spotsNamed, type Change, type Edit } from "../../../workbook/edits/change";
import { Calculator, ifKnown } from "../../../workbook/formula/calculator";
import { treeOf } from "../../../workbook/formula/syntax";
import { sameResult } from "../../../workbook/formula/values";
import { callsIn } from "../../../workbook/functions/call";
import type { Spot } from "../../../workbook/model/address";
import type { Book } from "../../../workbook/model/book";
import { cellOfConstant, MissingGameError, whereIs } from "../../../workbook/model/identity";
import { Names } from "../../../workbook/model/names";
import { CONSTANTS } from "../../catalogue/constants";
import { ENGINE_CALLS } from "../functions/engines";
import { SHIP_CALLS } from "../functions/ship";
import { type Design } from "../rules/design";
import { shipName } from "../rules/record";

import { SHIP_INPUTS, shipEntries } from "./shipNames";

export const shipInputs = (book: Book, sheet: string): Spot[] => spotsNamed(new Names(book), SHIP_INPUTS, sheet);

/** The same ship, altered. Only the cells that differ are written, so its other formulas stay. */
export function refit(book: Book, sheet: string, design: Design): Change {
  const names = new Names(book);
  return {
    title: `changing ${shipName(design)} on the sheet ${sheet}`,
    ship: sheet,
    edits: entriesEdits(names, shipEntries(design), sheet),
    dependsOn: [
      ...shipInputs(book, sheet),
      ...spotsNamed(
        names,
        [...CONSTANTS.values()].flatMap((constant) => whereIs(names, constant) ?? []),
      ),
    ],
  };
}

/** Another ship. A formula in an input stays only if it gives that ship's value, once the other inputs have theirs. */
export function replacementEdits(book: Book, sheet: string, design: Design): Edit[] {
  const names = new Names(book);
  const entries = Object.entries(shipEntries(design));
  const typed = entries.flatMap(([name, value]) =>
    spotsNamed(names, [name], sheet).map(({ address }) => [address, { value }]),
  );
  const sheets = book.sheets.map((each) =>
    each.name === sheet
      ? { ...each, cells: Object.assign(Object.create(each.cells), Object.fromEntries(typed)) }
      : each,
  );
  const afterwards = new Calculator({ ...book, sheets }, callsIn([SHIP_CALLS, ENGINE_CALLS]), ({ name }) =>
    name === sheet ? "calculate" : "stored",
  );
  return entries.flatMap(([name, value]) => {
    const { formula, value: now = "" } = names.cell(name, sheet) ?? {};
    if (formula === undefined) return entriesEdits(names, { [name]: value }, sheet);
    const then = ifKnown(() => afterwards.evaluate(treeOf(formula), sheet)) ?? now;
    return sameResult(then, value ?? "") ? [] : editOf(spotNamed(names, name, sheet), { value });
  });
}

/** Sets these constants of the Rules sheet, and leaves the rest. */
export function houseRuleEdits(book: Book, houseRules: HouseRules): Edit[] {
  const names = new Names(book);
  const lacking = Object.keys(houseRules).find((name) => !CONSTANTS.has(name) && !names.definition(name));
  if (lacking) throw new MissingGameError(lacking);
  const cellOf = (name: string) => cellOfConstant(names, CONSTANTS.get(name) ?? { name });
  return entriesEdits(
    names,
    Object.fromEntries(Object.entries(houseRules).map(([name, value]) => [cellOf(name), value])),
  );
}
