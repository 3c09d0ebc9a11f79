/** Whole rows and columns, inserted or deleted. */
import { toCol } from "@borgar/fx";
import { addressOf, areaOf, referenceOf, type Spot } from "../address";
import { isEmpty, sameName, type Book } from "../book";

export const SIDES = { row: "top", column: "left" } as const;
export type Direction = keyof typeof SIDES;

export interface Line {
  sheet: string;
  direction: Direction;
  /** From 0. */
  index: number;
}

export const describeLine = ({ sheet, direction, index }: Line) =>
  `${direction} ${direction === "row" ? index + 1 : toCol(index)} of ${sheet}`;

const FAR = 1000;

/** A cell far along it, which therefore has the sheet's names before it to take bearings from. */
export const spotOn = ({ sheet, direction, index }: Line): Spot => ({
  sheet,
  address: direction === "row" ? addressOf(index, FAR) : addressOf(FAR, index),
});

/** Where a cell is after these have been inserted, in order. */
export function pushedOn({ sheet, address }: Spot, inserted: Line[]): Spot {
  const area = areaOf(address);
  for (const { direction, index } of inserted.filter((line) => line.sheet === sheet))
    if (area[SIDES[direction]] >= index) area[SIDES[direction]]++;
  return { sheet, address: addressOf(area.top, area.left) };
}

const ADDRESS = /(?:(?:'(?:[^']|'')+'|[\p{L}\p{N}_.]+)!)?\$?\b[A-Z]{1,3}\$?\d+\b(?::\$?[A-Z]{1,3}\$?\d+)?/gu;

/** A cell that would be lost or broken if the line were deleted. */
export function userOf(book: Book, { sheet, direction, index }: Line): Spot | undefined {
  const liesOn = (text: string, from: string) => {
    const reference = referenceOf(text);
    if (!reference || !("area" in reference) || !sameName(reference.sheet ?? from, sheet)) return false;
    const { top, bottom, left, right } = reference.area;
    return (direction === "row" ? [top, bottom] : [left, right]).every((edge) => edge === index);
  };
  for (const { name, cells } of book.sheets)
    for (const [address, cell] of Object.entries(cells)) {
      const reached = [address, ...(cell.formula?.match(ADDRESS) ?? [])];
      if (!isEmpty(cell) && reached.some((text) => liesOn(text, name))) return { sheet: name, address };
    }
  return undefined;
}
