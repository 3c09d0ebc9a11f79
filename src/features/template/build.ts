/** Putting the template into a workbook that may already hold the user's own work. */
import { spotNamed, type Change } from "../../workbook/edits/change";
import { fittedInto } from "../../workbook/edits/fitting";
import { freeSheetName, type Book } from "../../workbook/model/book";
import { checkUpgraded, editionOf, hasTemplate, type Edition } from "../../workbook/model/identity";
import { Names } from "../../workbook/model/names";
import type { Design } from "../ship/rules/design";
import { shipName } from "../ship/rules/record";
import { namesToAdd, withTablesUsed } from "./addGame";
import { gamesFor, gamesIn } from "./games";
import { anotherShip, designEntries, filledTemplate, namesOn, SHIP_SHEET, template, withCatalogue } from "./template";

/** The sheets of the template that a ship needs, if they are gone, or else one more Ship sheet with names of its own. */
function additionFor(names: Names, design: Design, wanted: Edition): Book {
  const isBuilt = hasTemplate(names.book);
  const edition = isBuilt ? editionOf(names) : wanted;
  // Names left behind by a deleted template all get their cells back.
  const whole = withCatalogue(template([...gamesFor(design.houseRules), ...gamesIn(names)]), design);
  const gone = whole.sheets.filter((plan) => !namesOn(plan).some(({ name }) => names.target(name)));
  const essential = gone.filter(({ name }) => [SHIP_SHEET, "Catalogue", "Rules"].includes(name));
  const needed = isBuilt ? withTablesUsed(names.book, essential, gone) : whole.sheets;
  const from = isBuilt ? { ...whole, sheets: needed, names: namesToAdd(names, needed) } : whole;
  const added = filledTemplate(edition, designEntries(design), from);
  if (needed.some(({ name }) => name === SHIP_SHEET)) return added;

  const taken = needed.map(({ name }) => name);
  const ship = anotherShip(design, edition, freeSheetName(design.name ? shipName(design) : "New ship", taken));
  return { ...ship, sheets: [...ship.sheets, ...added.sheets], names: [...ship.names, ...added.names] };
}

/** Builds the whole template or, if the workbook has it, one more Ship sheet in the workbook's own edition. */
export function buildShip(book: Book, design: Design, edition: Edition): Change & { add: Book } {
  checkUpgraded(book);
  const add = fittedInto(book, additionFor(new Names(book), design, edition));
  return {
    title: `building ${shipName(design)}${add.activeSheet === shipName(design) ? "" : ` on the sheet ${add.activeSheet}`}`,
    ship: add.activeSheet,
    add,
    select: spotNamed(new Names(add), "ShipName", add.activeSheet),
  };
}
