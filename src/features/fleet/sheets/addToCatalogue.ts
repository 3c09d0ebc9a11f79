/** Making a part of the catalogue, from a one-off or from anything else. */
import { InputError, tidy } from "../../../lib/fields/kinds";
import { upTo } from "../../../lib/maths/numbers";
import { keysOf } from "../../../lib/records";
import { quoted } from "../../../lib/text/words";
import { Change, Edit, editOf, spotsNamed } from "../../../workbook/edits/change";
import { Write } from "../../../workbook/edits/write";
import { hasList, ListInBook } from "../../../workbook/lists/listInBook";
import { Spot } from "../../../workbook/model/address";
import { Book, cellAt, isEmpty } from "../../../workbook/model/book";
import { checkUpgraded } from "../../../workbook/model/identity";
import { Names } from "../../../workbook/model/names";
import { overlaid } from "../../catalogue/rowChanges";
import { checked, inBook } from "../../catalogue/rowChecks";
import { REQUIRED, tidiedRow, type Row } from "../../catalogue/rows";
import { EXTRA_FIGURES, MOST_EXTRAS } from "../../ship/rules/design";
import { withCatalogueRows } from "../../ship/sheets/catalogueEdits";
import { readCatalogue, typedRows } from "../../ship/sheets/clubRules";
import { shipSheets } from "../../ship/sheets/readDesign";
import { extraNameOf } from "../../ship/sheets/shipNames";
import { EXTRAS } from "./extrasSheet";

/** Every place where an extra may be typed, with a way to find each of its cells. */
function extrasTyped(book: Book): ((key: string) => Spot | undefined)[] {
  const names = new Names(book);
  const table = hasList(book, EXTRAS) ? new ListInBook(book, EXTRAS) : undefined;
  return [
    ...shipSheets(book).flatMap((sheet) =>
      upTo(MOST_EXTRAS).map((index) => (key: string) => spotsNamed(names, [extraNameOf(index, key)], sheet)[0]),
    ),
    ...(table?.filledRows ?? []).map((row) => (key: string) => table!.spotOf(row, key)),
  ];
}

/** One-offs of this name become the part, if they have its figures. Any other keeps its own, with 0 for a blank. */
function namesakeEdits(book: Book, part: Row): Edit[] {
  return extrasTyped(book).flatMap((spotOf) => {
    const cellUnder = (key: string) => [spotOf(key)].map((spot) => spot && cellAt(book, spot))[0];
    if (tidy(String(cellUnder("name")?.value ?? "")) !== tidy(part.name)) return [];
    const figures = keysOf(EXTRA_FIGURES).filter((key) => !isEmpty(cellUnder(key)));
    const isSame = keysOf(EXTRA_FIGURES).every(
      (key) => !cellUnder(key)?.formula && (cellUnder(key)?.value ?? 0) === (part[key] ?? 0),
    );
    if (figures.length === 0) return [];
    if (!isSame)
      return REQUIRED.parts.flatMap((key) => (figures.includes(key) ? [] : editOf(spotOf(key)!, { value: 0 })));
    return figures.map((key) => editOf(spotOf(key)!, {}));
  });
}

/** Gives what to tell the user. */
export async function addToCatalogue(write: Write, given: Row): Promise<string> {
  const part = tidiedRow(given);
  const parts = { hulls: [], makes: [], parts: [part] };
  const decide = (book: Book): Change => {
    checkUpgraded(book);
    const { rows, faults } = typedRows(book, "parts");
    const taken = [...rows.map(({ row }) => tidy(row.name)), ...faults.map(({ name }) => name)];
    if (inBook("parts", part.name) || taken.includes(tidy(part.name)))
      throw new InputError(`The catalogue already has a part called ${quoted(part.name)}. Give this one another name.`);
    checked(overlaid(readCatalogue(book), parts));
    return { title: "", edits: namesakeEdits(book, part) };
  };
  await withCatalogueRows(write, parts, decide, `adding ${part.name} to the catalogue`);
  return `${part.name} is in the catalogue. Any ship can now pick it as an extra.`;
}
