/** Choosing the ship that the Card or the Itinerary sheet is about. */
import { entryFor, InputError, tidy } from "../../../core/kinds";
import { absolute, addressOf, qualified } from "../../../spreadsheet/address";
import type { Book } from "../../../spreadsheet/book";
import { editOf, keepingProtection, spotNamed, type Change, type NewCell } from "../../../spreadsheet/changes/change";
import { Names } from "../../../spreadsheet/names";
import { checkUpgraded } from "../../../spreadsheet/ours";
import { ROW_FIELDS, rowOf } from "../rules/fleet/row";
import type { Design } from "../rules/ship/design";
import { shipName } from "../rules/ship/record";
import { CHOOSERS, SOURCE_KEYS, sourceLink, sourceName, type Chooser } from "./chosenShip";
import { readFleet } from "./fleet";

/** A ship with a sheet is linked to it, and one of the Fleet's goes by her name. Any other is written in as she stands. */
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
      `Rows have been added to the ${on} sheet's inputs, or deleted from them. Tools > Audit can say more.`,
    );
  const isHers = (ship: { design: Design }) => tidy(ship.design.name ?? "") === tidy(design.name ?? "");
  const byName = isInFleet && !!design.name?.trim() && readFleet(book).ships.filter(isHers).length === 1;
  const row = sheet || byName ? {} : rowOf(design);
  const cellFor = (key: string): NewCell => {
    const field = ROW_FIELDS[key];
    if (!sheet) return { value: field ? entryFor(field, row[key]) : true };
    const target = names.target(sourceName(key), sheet);
    return target ? { formula: sourceLink(qualified(sheet, absolute(target.address))) } : {};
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
