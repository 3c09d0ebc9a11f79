/** Choosing the ship that the Card or the Itinerary sheet is about. */

import { InputError, tidy } from "../../../lib/fields/kinds";
import { editOf, joined, keepingProtection, spotNamed, type Change } from "../../../workbook/edits/change";
import { addressOf, referenceOf } from "../../../workbook/model/address";
import type { Book } from "../../../workbook/model/book";
import { checkUpgraded } from "../../../workbook/model/identity";
import { Names } from "../../../workbook/model/names";
import type { Design } from "../../ship/rules/design";
import { shipName } from "../../ship/rules/record";
import { FACTS } from "../../ship/sheets/facts";
import { nameOn, readDesign, shipSheets } from "../../ship/sheets/readDesign";
import { sameShip } from "../rules/sideBySide";
import { CHOOSERS, sourceName, type Chooser } from "./chosenShip";
import { addToFleet, readFleet } from "./fleet";

/** A ship with a sheet is followed there. Any other is found in the Fleet by name, and joins it first if need be. */
export function chooseShip(book: Book, on: Chooser, design: Design, { sheet }: { sheet?: string }): Change {
  checkUpgraded(book);
  const names = new Names(book);
  const choice = spotNamed(names, `${CHOOSERS[on]}Ship`);
  const about = {
    title: `putting ${shipName(design)} on the ${on} sheet`,
    protection: keepingProtection(book, [choice.sheet]),
    select: { sheet: choice.sheet, address: addressOf(0, 0) },
  };
  if (sheet) {
    spotNamed(names, FACTS, sheet);
    return {
      ...about,
      edits: [editOf(choice, {})],
      names: [{ name: sourceName(on), refersTo: names.definition(FACTS, sheet)!.refersTo }],
    };
  }
  const { added, ...adding } = addToFleet(book, [design]);
  const { name = "" } = added[0] ?? readFleet(book).ships.find((ship) => isSame(ship.design, design))?.design ?? design;
  const namesakes = readFleet(book).ships.filter((ship) => tidy(ship.design.name ?? "") === tidy(name));
  if (!name.trim() || namesakes.length > 1)
    throw new InputError(
      `The ${on} sheet finds a ship of the Fleet by its name. Give this one a name that no other has.`,
    );
  return { ...joined([adding, { edits: [editOf(choice, { value: name })] }]), ...about };
}

/** The Fleet may have it under its name and a number. */
const isSame = (there: Design, design: Design) =>
  tidy(shipName(there)).startsWith(tidy(shipName(design))) && sameShip(there, { ...design, name: there.name });

/** The ship that a sheet has now: a name in the Fleet, or else the one on the sheet that it follows. */
export function chosenOn(book: Book, on: Chooser): { name: string } | { design: Design; sheet: string } {
  checkUpgraded(book);
  const names = new Names(book);
  const name = String(names.cell(`${CHOOSERS[on]}Ship`)?.value ?? "").trim();
  if (name) return { name };
  const sheet = sheetFollowedBy(book, on);
  if (!sheet || !shipSheets(book).includes(sheet))
    throw new InputError(`The ${on} sheet's ship is gone. Pick another.`);
  return { design: readDesign(book, sheet), sheet };
}

/** The sheet of a ship that it follows, if it has one. */
export const sheetFollowedBy = (book: Book, on: Chooser) =>
  referenceOf(new Names(book).definition(sourceName(on))?.refersTo ?? "")?.sheet;

/** The name of its ship, even while that ship has a fault. */
export function nameChosenOn(book: Book, on: Chooser): string {
  const [typed, sheet] = [new Names(book).cell(`${CHOOSERS[on]}Ship`)?.value, sheetFollowedBy(book, on)];
  return String(typed ?? "").trim() || (sheet ? nameOn(book, sheet) : "");
}
