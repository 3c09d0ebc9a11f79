/** What a formula reads, found from its text once its names and Tables have been spelt as addresses. */
import { areaOf, LAST_COLUMN, LAST_ROW, referenceOf } from "../../../src/workbook/model/address";
import { HAS_OWN_NAMES, SHEET } from "./names";

/** A row or a column at one end of a range. It moves as the formula is filled, unless it has a $. */
export interface End {
  at: number;
  moves: boolean;
}

export interface Read {
  sheet?: string;
  rows: End[];
  columns: End[];
}

export interface Reach {
  reads: Read[];
  /** It may change though nothing that it reads has. */
  isVolatile: boolean;
  /** It may read more than it says. */
  isOpaque: boolean;
}

const [COLUMN, ROW] = [String.raw`\$?[A-Z]{1,3}`, String.raw`\$?\d+`];
const RANGE = `${COLUMN}${ROW}(?::${COLUMN}${ROW})?|${COLUMN}:${COLUMN}|${ROW}:${ROW}`;
/** Text, and a range of which only the place is wanted, match with no groups. */
const REFERENCE = new RegExp(
  String.raw`"[^"]*"|(?<![\p{L}\p{N}_.$])(?:(?:ROW|COLUMN)S?\((?:${SHEET})?(?:${RANGE})\)|(${SHEET})?(${RANGE})(?![\p{L}\p{N}_.(!]))`,
  "giu",
);
const VOLATILE = /\b(RAND|RANDBETWEEN|RANDARRAY|NOW|TODAY|SHEETS?|CELL|INFO)\(/i;
const OPAQUE = /\b(OFFSET|INDIRECT)\(|:/i;

function endsIn(parts: string[] | null, last: number, at: (part: string) => number): End[] {
  if (!parts) return [0, last].map((at) => ({ at, moves: false }));
  return parts.map((part) => ({ at: at(part.replace("$", "")), moves: !part.startsWith("$") }));
}

export function reachOf(formula: string): Reach {
  const reads: Read[] = [];
  const rest = formula.replace(REFERENCE, (_, sheet?: string, range?: string) => {
    if (range)
      reads.push({
        sheet: sheet && referenceOf(`${sheet}A1`)?.sheet,
        rows: endsIn(range.match(/\$?\d+/g), LAST_ROW, (row) => +row - 1),
        columns: endsIn(range.toUpperCase().match(/\$?[A-Z]+/g), LAST_COLUMN, (column) => areaOf(`${column}1`).left),
      });
    return " ";
  });
  return { reads, isVolatile: VOLATILE.test(rest), isOpaque: OPAQUE.test(rest) || HAS_OWN_NAMES.test(rest) };
}
