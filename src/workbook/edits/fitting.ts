/** Fitting new sheets into a workbook that may already hold the user's own work. */
import { InputError } from "../../lib/fields/kinds";
import { someOf } from "../../lib/text/words";
import { onSheet, spotIn } from "../model/address";
import { type Book, freeSheetName, isOrphan, sameName } from "../model/book";

/** The addition, with its sheets renamed where the workbook has those names already. Refuses to touch a name in use. */
export function fittedInto(book: Book, addition: Book): Book {
  const clashes = addition.names
    .filter(
      ({ name, scope }) => !scope && book.names.some((own) => !own.scope && sameName(own.name, name) && !isOrphan(own)),
    )
    .map(({ name }) => name);
  if (clashes.length > 0) {
    throw new InputError(
      `This workbook already uses ${clashes.length > 1 ? "the names" : "the name"} ${someOf(clashes)}, which Astrowright needs. Rename or delete yours under Formulas > Name Manager, or start from an empty workbook.`,
    );
  }
  const taken = book.sheets.map(({ name }) => name);
  const renamed = new Map(
    addition.sheets.map(({ name }) => [name, taken[taken.push(freeSheetName(name, taken)) - 1]!]),
  );
  return {
    sheets: addition.sheets.map((sheet) => ({ ...sheet, name: renamed.get(sheet.name)! })),
    names: addition.names.map(({ refersTo, scope, ...rest }) => ({
      ...rest,
      refersTo: onSheet(renamed.get(spotIn(refersTo).sheet)!, refersTo),
      ...(scope && { scope: renamed.get(scope)! }),
    })),
    activeSheet: renamed.get(addition.activeSheet ?? ""),
  };
}
