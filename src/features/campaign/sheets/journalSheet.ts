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
import { EVENT_WIDTH, WHO_WIDTH } from "./journalTable";

const WIDTHS: Record<string, number> = {
  date: 15,
  problem: 9,
  kind: 13.5,
  secret: 6.5,
  design: 12,
  who: WHO_WIDTH,
  event: EVENT_WIDTH,
  place: 12,
  money: 11,
  weapon: 22,
  game: 16,
  source: 24,
  crystalLuck: 15,
};

/** The title, the banner, the words under it, a gap below the other dates, and the heading. */
const ROWS_ABOVE = 5;

const WORDS = {
  NoRowWords: "Nothing has happened yet.",
  ReachedWords: "The campaign has reached",
  BadRowWords:
    " of the journal cannot be counted. See its To correct. Who must be just one ship or person of the Campaign sheet.",
  DoubtWords: "A ship is in two places on one day. Number that day's rows under Order, in the journal.",
  StrayRowWords:
    "A row of the journal is under its table, or has no formulas. Insert a row in the table, and copy another over it.",
};

const WORKINGS = [
  ["BadRow", "The first row that cannot be read", "MIN(Journal[Bad])"],
  ["JournalStrays", "Names under the table", "COUNTA(B:B)-COUNTA(Journal[[#All],[Who]])"],
  ["JournalBare", "Rows with no formulas", 'SUMPRODUCT((Journal[Date]<>"")*(Journal[Time]=""))'],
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
      'IFS(BadRow,"Row "&BadRow&BadRowWords,JournalStrays+JournalBare,StrayRowWords,SUM(InPlay[Doubt]),DoubtWords,TRUE,"")',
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
  const left = columns.findLastIndex(({ field }) => field) + 1;
  cells.forEach((cell, index) => {
    sheet.plan.cells[`${toCol(left + index)}1`] = text(cell.name!, STYLES.working, { wrap: true });
    sheet.put(toCol(left + index), cell);
  });
  sheet.smallPrint(`A:${last}`, list.about);
  sheet.line({}, 3);
  layOutRows(sheet, list);
  sheet.plan.frozenRows = ROWS_ABOVE;
  sheet.printColumns(last, ROWS_ABOVE);
  // Above the workings, since the journal grows downwards and the sheet has no more columns.
  const { heights, widths } = structuredClone({ heights: sheet.plan.heights, widths: sheet.plan.widths });
  sheet.beside(toCol(left + cells.length), 0);
  layOutDates(sheet, dates);
  Object.assign(sheet.plan, { heights, widths });
  return sheet.plan;
}
