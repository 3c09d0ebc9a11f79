/** Ending a house rule. */
import type { Figure } from "../../lib/rules/constants";
import type { Book } from "../model/book";
import { Names } from "../model/names";
import { editOf, keepingProtection, spotNamed, type Change } from "./change";

const USUAL = { printed: "the book's figure", ruling: "our ruling", "house default": "the house default" };

export const putBackLabel = ({ standing = "printed" }: Figure) => `Put back ${USUAL[standing]}`;

export function putBack(book: Book, figure: Figure): Change {
  const spot = spotNamed(new Names(book), figure.name);
  return {
    title: `putting back ${figure.value} for ${figure.label}`,
    anyFormat: true,
    edits: [editOf(spot, { value: figure.value, format: "General" })],
    protection: keepingProtection(book, [spot.sheet]),
  };
}
