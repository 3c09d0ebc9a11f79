/** Choosing the ship that the Card or the Itinerary sheet is about. */
import { entryFor, InputError, tidy } from "../../../lib/fields/kinds";
import { editOf, keepingProtection, spotNamed, type Change, type NewCell } from "../../../workbook/edits/change";
import { absolute, addressOf, areaOf, qualified } from "../../../workbook/model/address";
import { cellAt, type Book } from "../../../workbook/model/book";
import { checkUpgraded, readHouseRules } from "../../../workbook/model/identity";
import { Names } from "../../../workbook/model/names";
import { readAt, readFields } from "../../../workbook/model/readCells";
import { CONSTANTS } from "../../catalogue/constants";
import type { Design } from "../../ship/rules/design";
import { shipName } from "../../ship/rules/record";
import { designOfRow, ROW_FIELDS, rowOf } from "../../ship/rules/row";
import { readDesign } from "../../ship/sheets/readDesign";
import { CHOOSERS, SOURCE_KEYS, sourceLink, sourceName, type Chooser } from "./chosenShip";
import { readFleet } from "./fleet";

/** A ship with a sheet is linked to it, and one in the Fleet is found by name. Any other is copied in as values. */
export function chooseShip(
  book: Book,
  on: Chooser,
  design: Design,
  { sheet, isInFleet }: { sheet?: string; isInFleet?: boolean },
): Change {
  checkUpgraded(book);
  const names = new Names(book);
  const inputs = `${CHOOSERS[on]}Source`;
  const [choice, source] = [spotNamed(names, `${CHOOSERS[on]}Ship`), spotNamed(names, inputs)];
  const { top = 0, bottom = 0 } = names.target(inputs)?.area ?? {};
  if (bottom - top + 1 !== SOURCE_KEYS.length)
    throw new InputError(
      `Rows have been added to the ${on} sheet's inputs, or deleted from them. See Tools > Audit for details.`,
    );
  const hasSameName = (ship: { design: Design }) => tidy(ship.design.name ?? "") === tidy(design.name ?? "");
  const byName = isInFleet && !!design.name?.trim() && readFleet(book).ships.filter(hasSameName).length === 1;
  const row = sheet || byName ? {} : rowOf(design);
  const cellFor = (key: string): NewCell => {
    const field = ROW_FIELDS[key];
    if (!sheet) return { value: field ? entryFor(field, row[key]) : true };
    const named = (name: string) => {
      const address = names.target(name, sheet)?.address;
      return address ? qualified(sheet, absolute(address)) : "NA()";
    };
    return names.target(sourceName(key), sheet) ? { formula: sourceLink(key, named) } : {};
  };
  return {
    title: `putting ${shipName(design)} on the ${on} sheet`,
    edits: [
      editOf(choice, { value: byName ? design.name : undefined }),
      ...(byName ? [] : [{ ...source, cells: SOURCE_KEYS.map((key) => [cellFor(key)]) }]),
    ],
    protection: keepingProtection(book, [source.sheet]),
    replacesOurs: true,
    select: { sheet: choice.sheet, address: addressOf(0, 0) },
  };
}

/** The ship that a sheet has now: a name in the Fleet, or else its inputs there, with the sheet that they all follow, if any. */
export function chosenOn(book: Book, on: Chooser): { name: string } | { design: Design; sheet?: string } {
  const names = new Names(book);
  const name = String(names.cell(`${CHOOSERS[on]}Ship`)?.value ?? "").trim();
  if (name) return { name };
  const source = spotNamed(names, `${CHOOSERS[on]}Source`);
  const { top, left } = areaOf(source.address);
  const spotOf = (key: string) => ({ ...source, address: addressOf(top + SOURCE_KEYS.indexOf(key), left) });
  const followed = new Set(
    SOURCE_KEYS.map((key) => {
      const link = /^IFERROR\(IF\((.+?)="",/.exec(cellAt(book, spotOf(key))?.formula ?? "")?.[1];
      return link && names.target(link, source.sheet)?.sheet.name;
    }),
  );
  const [sheet] = followed;
  if (sheet && followed.size === 1) return { design: readDesign(book, sheet), sheet };
  if (!cellAt(book, spotOf("ok"))?.value) throw new InputError(`The ${on} sheet's ship is gone. Pick another.`);
  const { refereeNotes: _, ...fields } = ROW_FIELDS;
  const row = readFields(fields, (key, field) => readAt(spotOf(key), field, cellAt(book, spotOf(key))));
  return { design: designOfRow(row, readHouseRules(book, CONSTANTS)) };
}
