/** The Journal sheet. */

import { toCol } from "@borgar/fx";
import { entriesOf } from "../../../lib/records";
import { fixed, text, working } from "../../../workbook/layout/cells";
import { columnsOf } from "../../../workbook/layout/columns";
import { dateFormula } from "../../../workbook/layout/dateSteps";
import { banner } from "../../../workbook/layout/inputs";
import { layOutRows } from "../../../workbook/layout/lists";
import type { SheetPlan } from "../../../workbook/layout/plan";
import { Planner } from "../../../workbook/layout/planner";
import { STYLES } from "../../../workbook/layout/styles";
import type { List } from "../../../workbook/lists/definition";
import { EVENT_WIDTH, WHO_WIDTH } from "./journalTable";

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
  [
    "JournalBadRow",
    "The first row that cannot be read",
    `IFERROR(MATCH(TRUE,Journal[Bad],0)+ROW(Journal[[#Headers],[Date]]),0)`,
  ],
  ["JournalStrays", "Names under the table", "COUNTA(B:B)-COUNTA(Journal[[#All],[Who]])"],
  ["JournalBare", "Rows with no formulas", 'SUMPRODUCT((Journal[Date]<>"")*(Journal[Order]=""))'],
] as const;

/**
 * It prints what happened, and as far as the charge. No page has room for every column in type that can be read,
 * and the Campaign sheet prints their sums.
 */
export function journalSheet(list: List): SheetPlan {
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
    ["JournalDateNow", "The same, as a date", dateFormula("JournalToday")],
    ["JournalNote", "The banner", 'IF(COUNT(Journal[Day])=0,NoRowWords,ReachedWords&" "&JournalDateNow&".")'],
  ]
    .map(([name, label, formula]) => working(label, formula, name))
    .concat(entriesOf(WORDS).map(([name, words]) => fixed(`The banner's ${name}`, words, name)));
  const left = columns.findIndex(({ field }) => !field);
  cells.forEach((cell, index) => {
    sheet.plan.cells[`${toCol(left + index)}1`] = text(cell.name!, STYLES.working, { wrap: true });
    sheet.put(toCol(left + index), cell);
  });
  sheet.smallPrint(`A:${last}`, list.about);
  layOutRows(sheet, list);
  sheet.plan.frozenRows = ROWS_ABOVE;
  sheet.printColumns(last, ROWS_ABOVE);
  return sheet.plan;
}
