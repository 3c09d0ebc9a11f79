/** Putting the template into a workbook that may already hold the user's own work. */
import type { Design } from "../games/futures/rules/ship/design";
import { shipName } from "../games/futures/rules/ship/record";
import { freeSheetName, type Book } from "../spreadsheet/book";
import { spotNamed, type Change } from "../spreadsheet/changes/change";
import { fittedInto } from "../spreadsheet/changes/fitting";
import { Names } from "../spreadsheet/names";
import { checkUpgraded, editionOf, hasTemplate, type Edition } from "../spreadsheet/ours";
import { gamesFor } from "./games";
import { anotherShip, designEntries, filledTemplate, template } from "./template";

/** Builds the whole template or, if the workbook has it, one more Ship sheet in the workbook's own edition. */
export function buildShip(book: Book, design: Design, edition: Edition): Change & { add: Book } {
  const names = new Names(book);
  checkUpgraded(book);
  const sheetName = freeSheetName(design.name ? shipName(design) : "New ship", []);
  const addition = hasTemplate(book)
    ? anotherShip(design, editionOf(names), sheetName)
    : filledTemplate(edition, designEntries(design), template(gamesFor(design.houseRules)));
  const add = fittedInto(book, addition);
  return {
    title: `building ${shipName(design)}${add.activeSheet === shipName(design) ? "" : ` on the sheet ${add.activeSheet}`}`,
    ship: add.activeSheet,
    add,
    select: spotNamed(new Names(add), "ShipName", add.activeSheet),
  };
}
