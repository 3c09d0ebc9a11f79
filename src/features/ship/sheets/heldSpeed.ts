/** The air speed limit of the last answer that was applied to a ship. A name on its sheet keeps it through a reload. */
import type { Writes } from "../../../workbook/edits/change";
import { definitionIn, type Book } from "../../../workbook/model/book";
import { shipInView } from "./readDesign";

const nameOn = (scope: string, refersTo = "") => ({ name: "OptimiserAirSpeed", scope, refersTo });

export function heldSpeedOf(book: Book, sheet = shipInView(book)): number | undefined {
  // It is a whole number of hundredths, since Excel spells a name's decimal mark in the user's language.
  return Number(definitionIn(book, nameOn(sheet))?.refersTo) / 100 || undefined;
}

/** With no speed, it forgets the last. */
export function holdingSpeed(book: Book, sheet: string, speed?: number): Pick<Writes, "names" | "dropNames"> {
  if (speed) return { names: [nameOn(sheet, String(Math.round(speed * 100)))] };
  const held = definitionIn(book, nameOn(sheet));
  return held ? { dropNames: [held] } : {};
}
