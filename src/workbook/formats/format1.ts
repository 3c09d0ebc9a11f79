/** How a workbook of format 1 differs, for the code that reads one without upgrading it. */
import { type Sheet } from "../model/book";
import { formatOf } from "../model/identity";
import { Names } from "../model/names";

export const isFormat1 = (names: Names) => formatOf(names) === 1;

/** Format 1 read an extra with no count as 0. */
export const uncountedIn = (names: Names) => (isFormat1(names) ? 0 : undefined);

/** Format 1 had a Words sheet, which an upgrade leaves behind. */
export const isOldWords = ({ cells }: Sheet) => cells.D1?.value === "What the input cells understand";
