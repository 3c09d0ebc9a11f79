import type { Setup } from "../../../core/dice/game";
import { oneOf, TEXT } from "../../../core/kinds";
import type { Book } from "../../../spreadsheet/book";
import { listsSheet } from "../../../spreadsheet/layout/lists";
import { list, readList } from "../../../spreadsheet/list";
import { hasTemplate, readHouseRules } from "../../../spreadsheet/ours";
import type { Mark } from "../../../spreadsheet/readCells";
import { FIGURES } from "../rules/figures";

const LOST_TABLES = ["Navigation", "Ramming", "Magnetic ray"] as const;

export const RESULT_WORDS = list({
  name: "ResultTable",
  title: "The referee's results",
  about:
    "Our copy of the worldbook has lost these lists. Type what each result means, and the Combat tab will say it. For navigation, a result is the least margin of failure.",
  fields: {
    table: { label: "List", kind: oneOf(LOST_TABLES) },
    result: { label: "Result", kind: oneOf(["A", "B", "C", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"]) },
    words: { label: "Means", kind: TEXT, optional: true },
  },
  examples: LOST_TABLES.flatMap((table) =>
    (table === "Navigation" ? (["1", "3", "5"] as const) : (["A", "B", "C"] as const)).map((result) => ({
      table,
      result,
    })),
  ),
  rows: 12,
});

export const readVoyageSetup = (book: Book): Setup => ({ houseRules: readHouseRules(book, FIGURES) });
export const readResultWords = (book: Book, mark?: Mark) =>
  hasTemplate(book) ? readList(book, RESULT_WORDS, mark) : [];

export type ResultWords = ReturnType<typeof readResultWords>;

export const resultsSheet = () => listsSheet("Results", "Results", "Forgotten Futures", [16, 9, 70], [RESULT_WORDS]);
