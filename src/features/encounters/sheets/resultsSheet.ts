import type { Setup } from "../../../lib/dice/game";
import { oneOf, TEXT } from "../../../lib/fields/kinds";
import { list } from "../../../workbook/lists/definition";
import { readList } from "../../../workbook/lists/readList";
import type { Book } from "../../../workbook/model/book";
import { hasTemplate, readHouseRules } from "../../../workbook/model/identity";
import type { OnBadCell } from "../../../workbook/model/readCells";
import { CONSTANTS } from "../../catalogue/constants";

const LOST_TABLES = ["Navigation", "Ramming", "Magnetic ray"] as const;

const OUR_WORDS = [
  ["Navigation", "1", "The ship is a little off course, and loses some hours"],
  ["Navigation", "3", "The ship misses its mark, and must turn back for a day or more"],
  ["Navigation", "5", "The ship is lost, and drifts until a fresh sighting succeeds"],
  ["Ramming", "A", "plates are dented, but the ship holds its air"],
  ["Ramming", "B", "a compartment is holed, and loses its air"],
  ["Ramming", "C", "the hull is torn open, and the ship is crippled"],
  ["Magnetic ray", "A", "the ship is shaken, but keeps its course"],
  ["Magnetic ray", "B", "the ship is held fast, or drawn where the ray's crew wish"],
  ["Magnetic ray", "C", "the ship is dragged down, and its engines are damaged"],
] as const;

const HOUSE_WORDS = OUR_WORDS.map(([table, result, words]) => ({ table, result, words: `${words} (house default).` }));

export const RESULT_WORDS = list({
  name: "Results",
  formerName: "ResultTable",
  styles: { words: { border: undefined, fill: undefined } },
  title: "The referee's results",
  about:
    "These lists are missing from our copy of the worldbook. The text is ours: type your own over it, and the pane will use that. For navigation, a result is the least margin of failure.",
  fields: {
    table: { label: "List", kind: oneOf(LOST_TABLES) },
    result: { label: "Result", kind: oneOf(["A", "B", "C", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"]) },
    words: { label: "Means", kind: TEXT, optional: true },
  },
  examples: HOUSE_WORDS,
  rows: 12,
  essential: true,
});

export const readVoyageSetup = (book: Book): Setup => ({ houseRules: readHouseRules(book, CONSTANTS) });

/** Our text fills any gaps in the referee's table. One navigation margin there replaces all of ours. */
export function readResultWords(book: Book, mark?: OnBadCell) {
  const theirs = (hasTemplate(book) ? readList(book, RESULT_WORDS, mark) : []).filter(({ words }) => words?.trim());
  const isGiven = ({ table, result }: (typeof theirs)[number]) =>
    theirs.some((row) => row.table === table && (row.result === result || table === "Navigation"));
  return [...theirs, ...HOUSE_WORDS.filter((row) => !isGiven(row))];
}

export type ResultWords = ReturnType<typeof readResultWords>;
