/** Ending a house rule. */
import type { Constant } from "../../lib/rules/constants";
import type { Book } from "../model/book";
import { cellOfConstant } from "../model/identity";
import { Names } from "../model/names";
import { editOf, keepingProtection, spotNamed, type Change } from "./change";

const DEFAULT_LABELS = { printed: "the book's value", ruling: "our ruling", "house default": "the house default" };

export const putBackLabel = ({ authority = "printed" }: Pick<Constant, "authority">) =>
  `Put back ${DEFAULT_LABELS[authority]}`;

export function putBack(book: Book, constant: Constant): Change {
  const names = new Names(book);
  const spot = spotNamed(names, cellOfConstant(names, constant));
  return {
    title: `putting back ${constant.value} for ${constant.label}`,
    anyFormat: true,
    edits: [editOf(spot, { value: constant.value, format: "General" })],
    protection: keepingProtection(book, [spot.sheet]),
  };
}
