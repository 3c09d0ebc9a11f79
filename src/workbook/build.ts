/** Putting the template into a workbook that may already hold the user's own work. */
import { InputError } from "../rules/kinds";
import type { Design } from "../rules/ship/design";
import { shipName } from "../rules/ship/record";
import { listOf } from "../rules/words";
import { qualified, referenceOf } from "./address";
import { freeSheetName, sameName, type Book } from "./book";
import { spotOf, type Change } from "./change";
import { Names } from "./names";
import { checkWorkbookFormat, editionOf, hasTemplate } from "./readDesign";
import { anotherShip, designEntries, filledTemplate, type Edition } from "./template";

/** The addition, with its sheets renamed where the workbook has those names already. Refuses to touch a defined name. */
export function fittedInto(book: Book, addition: Book): Book {
  const clashes = addition.names.filter(
    ({ name, scope }) => !scope && book.names.some((own) => !own.scope && sameName(own.name, name)),
  );
  if (clashes.length > 0) {
    const some = clashes.slice(0, 5).map(({ name }) => name);
    const list = listOf(clashes.length > some.length ? [...some, "others"] : some, "and");
    throw new InputError(
      `This workbook already uses ${some.length > 1 ? "the names" : "the name"} ${list}, which Astrowright needs. Rename or delete yours under Formulas > Name Manager, or start from an empty workbook.`,
    );
  }
  const taken = book.sheets.map(({ name }) => name);
  const renamed = new Map(
    addition.sheets.map(({ name }) => [name, taken[taken.push(freeSheetName(name, taken)) - 1]!]),
  );
  return {
    sheets: addition.sheets.map((sheet) => ({ ...sheet, name: renamed.get(sheet.name)! })),
    names: addition.names.map(({ name, refersTo, scope }) => ({
      name,
      refersTo: qualified(renamed.get(referenceOf(refersTo)!.sheet!)!, refersTo.slice(refersTo.lastIndexOf("!") + 1)),
      ...(scope && { scope: renamed.get(scope)! }),
    })),
    activeSheet: renamed.get(addition.activeSheet ?? ""),
  };
}

/** Builds the whole template or, if the workbook has it, one more Ship sheet in the workbook's own edition. */
export function buildShip(book: Book, design: Design, edition: Edition): Change {
  const names = new Names(book);
  checkWorkbookFormat(names);
  const sheetName = freeSheetName(design.name ? shipName(design) : "New ship", []);
  const addition = hasTemplate(book)
    ? anotherShip(design, editionOf(names), sheetName)
    : filledTemplate(edition, designEntries(design));
  const add = fittedInto(book, addition);
  return { add, select: spotOf(new Names(add), "ShipName", add.activeSheet) };
}
