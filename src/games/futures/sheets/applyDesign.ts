/** Putting a design on a Ship sheet. Its house rules are no part of that: they are the whole workbook's. */
import type { HouseRules } from "../../../core/figures";
import { upTo } from "../../../core/numbers";
import { keysOf } from "../../../core/records";
import type { Spot } from "../../../spreadsheet/address";
import type { Book } from "../../../spreadsheet/book";
import {
  editOf,
  entriesEdits,
  spotNamed,
  spotsNamed,
  type Change,
  type Edit,
} from "../../../spreadsheet/changes/change";
import { Names } from "../../../spreadsheet/names";
import { MissingGameError } from "../../../spreadsheet/ours";
import { FIGURES } from "../rules/figures";
import { DESIGN_FIELDS, EXTRA_FIELDS, MOST_EXTRAS, type Design } from "../rules/ship/design";
import { shipName } from "../rules/ship/record";
import { extraNameOf, shipEntries, shipNameOf } from "./shipNames";

export const SHIP_INPUTS = [
  ...keysOf(DESIGN_FIELDS).map(shipNameOf),
  ...upTo(MOST_EXTRAS).flatMap((index) => keysOf(EXTRA_FIELDS).map((key) => extraNameOf(index, key))),
];

export const shipInputs = (book: Book, sheet: string): Spot[] => spotsNamed(new Names(book), SHIP_INPUTS, sheet);

/** The same ship, altered. Only the cells that differ are written, so her other formulas stay. */
export function refit(book: Book, sheet: string, design: Design): Change {
  const names = new Names(book);
  return {
    title: `refitting ${shipName(design)} on ${sheet}`,
    ship: sheet,
    edits: entriesEdits(names, shipEntries(design), sheet),
    restsOn: [...shipInputs(book, sheet), ...spotsNamed(names, [...FIGURES.keys()])],
  };
}

/** Another ship. A formula left in an input would go on to change her, so none is left. */
export function replacementEdits(book: Book, sheet: string, design: Design): Edit[] {
  const names = new Names(book);
  return Object.entries(shipEntries(design)).flatMap(([name, value]) =>
    names.cell(name, sheet)?.formula === undefined
      ? entriesEdits(names, { [name]: value }, sheet)
      : editOf(spotNamed(names, name, sheet), { value }),
  );
}

/** Sets these figures of the Rules sheet, and leaves the rest. */
export function houseRuleEdits(book: Book, houseRules: HouseRules): Edit[] {
  const names = new Names(book);
  const lacking = Object.keys(houseRules).find((name) => !FIGURES.has(name) && !names.definition(name));
  if (lacking) throw new MissingGameError(lacking);
  return entriesEdits(names, houseRules);
}
