/** Whole rows and columns, inserted or deleted. */
import { toCol } from "@borgar/fx";
import { memoisedFor } from "../../lib/records";
import { addressOf, referenceOf, type Spot } from "../model/address";
import { isEmpty, type Book } from "../model/book";

export const SIDES = { row: "top", column: "left" } as const;
export type Direction = keyof typeof SIDES;

export interface Line {
  sheet: string;
  direction: Direction;
  /** From 0. */
  index: number;
}

const labelOf = ({ direction, index }: Line) => (direction === "row" ? index + 1 : toCol(index));

export const describeLine = (line: Line) => `${line.direction} ${labelOf(line)} of ${line.sheet}`;

/** Lines to insert, grouped into adjacent runs. Every insertion makes Excel update every formula. */
export function runsOf(lines: Line[]): (Line & { count: number })[] {
  const runs: (Line & { count: number })[] = [];
  for (const line of lines) {
    const run = runs.at(-1);
    const isNext = run && line.index >= run.index && line.index <= run.index + run.count;
    if (isNext && run.sheet === line.sheet && run.direction === line.direction) run.count++;
    else runs.push({ ...line, count: 1 });
  }
  return runs;
}

const FAR = 1000;

/** A cell far along the line, so that the sheet's names come before it and can be used to locate it. */
export const spotOn = ({ sheet, direction, index }: Line): Spot => ({
  sheet,
  address: direction === "row" ? addressOf(index, FAR) : addressOf(FAR, index),
});

const ADDRESS = /(?:(?:'(?:[^']|'')+'|[\p{L}\p{N}_.]+)!)?\$?\b[A-Z]{1,3}\$?\d+\b(?::\$?[A-Z]{1,3}\$?\d+)?/gu;

const keyOf = ({ sheet, direction, index }: Line) => `${direction} ${index} ${sheet.toLowerCase()}`;

/** For each line, the first cell that lies on it or refers to it alone. */
const usersIn = memoisedFor((book: Book) => {
  const found = new Map<string, Spot>();
  const note = (line: Line, spot: Spot) => found.has(keyOf(line)) || found.set(keyOf(line), spot);
  for (const { name, cells } of book.sheets)
    for (const [address, cell] of Object.entries(cells))
      for (const text of isEmpty(cell) ? [] : [address, ...(cell.formula?.match(ADDRESS) ?? [])]) {
        const reference = referenceOf(text);
        if (!reference || !("area" in reference)) continue;
        const { sheet = name, area } = reference;
        if (area.top === area.bottom) note({ sheet, direction: "row", index: area.top }, { sheet: name, address });
        if (area.left === area.right) note({ sheet, direction: "column", index: area.left }, { sheet: name, address });
      }
  return found;
});

/** A cell that would be lost or broken if the line were deleted. */
export function userOf(book: Book, line: Line): Spot | undefined {
  return usersIn(book).get(keyOf(line));
}
