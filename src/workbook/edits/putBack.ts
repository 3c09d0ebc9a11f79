/** Ending a house rule. */
import type { Constant } from "../../lib/rules/constants";
import type { Book } from "../model/book";
import { Names } from "../model/names";
import { editOf, keepingProtection, spotNamed, type Change } from "./change";

const USUAL = { printed: "the book's figure", ruling: "our ruling", "house default": "the house default" };

export const putBackLabel = ({ authority = "printed" }: Constant) => `Put back ${USUAL[authority]}`;

export function putBack(book: Book, figure: Constant): Change {
  const spot = spotNamed(new Names(book), figure.name);
  return {
    title: `putting back ${figure.value} for ${figure.label}`,
    anyFormat: true,
    edits: [editOf(spot, { value: figure.value, format: "General" })],
    protection: keepingProtection(book, [spot.sheet]),
  };
}
