/** The Journal sheet. */

import { toCol } from "@borgar/fx";
import { entriesOf } from "../../../lib/records";
import { fixed, text, working } from "../../../workbook/layout/cells";
import { columnsOf } from "../../../workbook/layout/columns";
import { layOutDates, type OtherDate } from "../../../workbook/layout/dateSteps";
import { banner } from "../../../workbook/layout/inputs";
import { layOutRows } from "../../../workbook/layout/lists";
import type { SheetPlan } from "../../../workbook/layout/plan";
import { Planner } from "../../../workbook/layout/planner";
import { STYLES } from "../../../workbook/layout/styles";
import type { List } from "../../../workbook/lists/definition";
import { EVENT_WIDTH, GAMES, WHO_WIDTH } from "./journalTable";

const WIDTHS: Record<string, number> = {
  date: 18,
  who: WHO_WIDTH,
  event: EVENT_WIDTH,
  place: 14,
  money: 14,
  weapon: 22,
  game: 16,
  source: 24,
  crystalLuck: 15,
};

/** The title, the banner, the words under it and the heading. */
const ROWS_ABOVE = 4;

const WORDS = {
  NoRowWords: "Nothing has happened yet.",
  ReachedWords: "The campaign has reached",
  BadRowWords: " of the journal needs a real date, and numbers under the headings for numbers.",
  StrayRowWords:
    "A row of the journal is under its table, or has no formulas. Insert a row in the table, and copy another over it.",
};

const WORKINGS = [
  ["JournalBadRow", "The first row that cannot be read", "MIN(Journal[Bad])"],
  ["JournalStrays", "Names under the table", "COUNTA(B:B)-COUNTA(Journal[[#All],[Who]])"],
  ["JournalBare", "Rows with no formulas", 'SUMPRODUCT((Journal[Date]<>"")*(Journal[Order]=""))'],
] as const;

/**
 * It prints what happened, and as far as the charge. No page has room for every column in type that can be read,
 * and the Campaign sheet prints their sums. Other sheets' `dates` are read here, by the formulas that read its own.
 */
export function journalSheet(list: List, dates: OtherDate[]): SheetPlan {
  const columns = columnsOf(list);
  const letterOf = (key: string) => toCol(columns.findIndex((each) => each.key === key));
  const sheet = new Planner(
    "Journal",
    columns.map(({ key, field }) => WIDTHS[key] ?? (field ? 10 : 13)),
  );
  const last = letterOf("charge");
  sheet.title("A:C", "Journal", `D:${last}`, "The campaign, row by row");
  banner(sheet, `A:${last}`, "JournalStatus", 'IF(JournalOK,JournalNote,"Problem: "&JournalProblem)');
  const cells = [
    ...WORKINGS,
    [
      "JournalProblem",
      "What is wrong",
      'IFS(JournalBadRow>0,"Row "&JournalBadRow&BadRowWords,JournalStrays+JournalBare>0,StrayRowWords,TRUE,"")',
    ],
    ["JournalOK", "Every row can be read", 'JournalProblem=""'],
    ["JournalToday", "The latest date, in days from 1970", "MAX(Journal[Day])"],
    [
      "JournalNote",
      "The banner",
      'IFERROR(ReachedWords&" "&INDEX(Journal[Tidy date],MATCH(JournalToday,Journal[Day],0))&".",NoRowWords)',
    ],
  ]
    .map(([name, label, formula]) => working(label, formula, name))
    .concat(entriesOf(WORDS).map(([name, words]) => fixed(`The banner's ${name}`, words, name)));
  const left = columns.findIndex(({ field }) => !field);
  cells.forEach((cell, index) => {
    sheet.plan.cells[`${toCol(left + index)}1`] = text(cell.name!, STYLES.working, { wrap: true });
    sheet.put(toCol(left + index), cell);
  });
  const games = entriesOf(GAMES).map(([game, heading], index) => {
    const letter = toCol(left + cells.length + index);
    sheet.plan.cells[`${letter}1`] = fixed(`The column for ${game}`, heading);
    return sheet.put(letter, fixed(`The game of the column ${heading}`, game));
  });
  sheet.plan.ranges.JournalGames = `${toCol(left + cells.length)}1:${games.at(-1)}`;
  sheet.smallPrint(`A:${last}`, list.about);
  layOutRows(sheet, list);
  sheet.plan.frozenRows = ROWS_ABOVE;
  sheet.printColumns(last, ROWS_ABOVE);
  sheet.beside(toCol(columns.length + 1), 0);
  layOutDates(sheet, dates);
  return sheet.plan;
}
