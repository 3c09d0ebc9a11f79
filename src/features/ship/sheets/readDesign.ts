/** Reading a design back from a workbook. It uses only defined names, so moved cells and renamed sheets do not matter. */
import { Filled } from "../../../lib/fields/kinds";
import { upTo } from "../../../lib/maths/numbers";
import { spotNamed, spotsNamed } from "../../../workbook/edits/change";
import { referenceOf } from "../../../workbook/model/address";
import { sameName, sheetNamed, type Book } from "../../../workbook/model/book";
import { hasTemplate, NoTemplateError, predates } from "../../../workbook/model/identity";
import { Names } from "../../../workbook/model/names";
import { readFields, readNamed } from "../../../workbook/model/readCells";
import { CONSTANTS, rulesOf } from "../../catalogue/constants";
import type { ClubRules } from "../../catalogue/rows";
import { extraFrom } from "../rules/catalogued";
import { DESIGN_FIELDS, EXTRA_FIELDS, MOST_EXTRAS, type Design } from "../rules/design";
import { shipName } from "../rules/record";
import { chosenRows, inCatalogue, readClubRules, usualExtraIn } from "./clubRules";
import { checkAgainstCells } from "./priceCheck";
import { extraNameOf, SHIP_INPUTS, shipNameOf } from "./shipNames";

/** The sheets that hold a ship: the template's own first, then any copies of it. */
export function shipSheets(book: Pick<Book, "names">): string[] {
  const homes = book.names
    .filter(({ name }) => ["ShipOK", "TotalCost", "EnginePairs"].some((ours) => sameName(name, ours)))
    .toSorted((a, b) => Number(!!a.scope) - Number(!!b.scope))
    .flatMap(({ refersTo }) => referenceOf(refersTo)?.sheet ?? []);
  // Two of the three, so that one damaged name does not lose a ship and a user's own TotalCost does not make one.
  return [...new Set(homes)].filter((sheet) => homes.indexOf(sheet) !== homes.lastIndexOf(sheet));
}

/** The ship's name, even while another input is invalid. */
export const nameOn = (book: Book, sheet: string) =>
  shipName({ name: String(new Names(book).cell("ShipName", sheet)?.value ?? "") });

/** The ship the user is looking at, or else the one they last looked at, or else the first that is not hidden. */
export function shipInView(book: Book, lastSeen?: string): string {
  const sheets = shipSheets(book);
  const chosen =
    [book.activeSheet, lastSeen].find((sheet) => sheet !== undefined && sheets.includes(sheet)) ??
    sheets.find((sheet) => !sheetNamed(book, sheet)?.hidden) ??
    sheets[0];
  if (!chosen) throw new NoTemplateError();
  return chosen;
}

/** What is typed on the sheet, whatever its formulas make of it. Not for anything that shows a result. */
export function readInputs(book: Book, sheet = shipInView(book), constants = CONSTANTS): Design {
  if (!hasTemplate(book)) throw new NoTemplateError();
  return readInputsUnder(book, sheet, readClubRules(book, constants));
}

/** The same, under rules that may not be the workbook's. */
export function readInputsUnder(book: Book, sheet: string, club: ClubRules): Design {
  const names = new Names(book);
  const rules = rulesOf(club);
  const choices = readFields(DESIGN_FIELDS, (key, field) =>
    predates(names, field) && !names.target(shipNameOf(key), sheet)
      ? field.blank
      : readNamed(names, shipNameOf(key), field, sheet),
  ) as Filled<typeof DESIGN_FIELDS>;
  const extras = upTo(MOST_EXTRAS)
    // The user may have deleted a spare row.
    .filter((index) => Object.keys(EXTRA_FIELDS).some((key) => names.target(extraNameOf(index, key), sheet)))
    .flatMap((index) => {
      const typed = readFields(EXTRA_FIELDS, (key, field) => readNamed(names, extraNameOf(index, key), field, sheet));
      if (!Object.values(typed).some(Boolean)) return [];
      const spot = spotNamed(names, extraNameOf(index, "name"), sheet);
      return inCatalogue(book, spot, `Extra ${index + 1}`, (what) =>
        extraFrom(what, { ...usualExtraIn(names), ...typed }, rules),
      );
    });
  const rows = chosenRows(book, choices, rules, (key) => spotNamed(names, shipNameOf(key), sheet));
  return { ...choices, ...rows, extras, ...club };
}

export function checkShipSheet(book: Book, sheet: string, design: Design): void {
  const names = new Names(book);
  checkAgainstCells(book, design, {
    result: (key) => spotsNamed(names, [shipNameOf(key)], sheet)[0],
    inputs: () => spotsNamed(names, SHIP_INPUTS, sheet),
  });
}

/** Refuses a ship whose sheet would show other results than the rules give. */
export function readDesign(book: Book, sheet = shipInView(book), constants = CONSTANTS): Design {
  const design = readInputs(book, sheet, constants);
  checkShipSheet(book, sheet, design);
  return design;
}
