/** The Journal sheet. */
import { toCol } from "@borgar/fx";
import { filledIn } from "../../../workbook/layout/blanks";
import { columnsOf } from "../../../workbook/layout/columns";
import { DATE_KNOWN, dateFormula } from "../../../workbook/layout/dateSteps";
import { Inputs } from "../../../workbook/layout/inputs";
import { layOutRows } from "../../../workbook/layout/lists";
import { type SheetPlan } from "../../../workbook/layout/plan";
import { Planner } from "../../../workbook/layout/planner";
import { type List } from "../../../workbook/lists/definition";
import { areaOf } from "../../../workbook/model/address";
import { columnName, EVENT_WIDTH } from "./journalTable";

const WIDTHS: Record<string, number> = {
  date: 17,
  who: 17,
  event: EVENT_WIDTH,
  place: 11,
  money: 12,
  game: 16,
  source: 24,
};

const NO_FORMULAS =
  "Note. A row has no formulas, so its date and place do not count. Copy another row over it and type it again, or have the add-in's audit restore them.";

/** It prints as far as the wounds. The columns after them are for the referee and the pane. */
export function journalSheet(list: List): SheetPlan {
  const columns = columnsOf(list);
  const letterOf = (key: string) => toCol(columns.findIndex((each) => each.key === key));
  const sheet = new Planner(
    "Journal",
    columns.map(({ key, field }) => WIDTHS[key] ?? (field ? 8 : 13)),
  );
  const [last, inputs] = [letterOf("wounds"), new Inputs(sheet, "Journal", "A")];
  sheet.title("A:C", "Journal", `D:${last}`, "The campaign, row by row");
  const today = `"The campaign has reached "&${dateFormula("JournalToday")}&"."`;
  inputs.banner(
    `A:${last}`,
    `IF(${filledIn("JournalDate")}-2>SUMPRODUCT((JournalOrder>0)*1),"${NO_FORMULAS}",IF(JournalToday="","Nothing has happened yet.",${today}))`,
  );
  sheet.smallPrint(`A:${last}`, list.about);
  layOutRows(sheet, list, last, 38);
  const heading = areaOf(sheet.plan.ranges[list.name] ?? "").top + 1;
  sheet.plan.frozenRows = heading;
  for (const { key, field } of columns)
    if ((field && key !== "source" && key !== "event") || key === "day" || key === "order")
      sheet.nameRows(columnName(key), letterOf(key), heading);
  sheet.printTo(last, { landscape: true });

  sheet.gap();
  sheet.heading({ "A:B": "Workings", [`C:${last}`]: "<Not printed, and nothing to type here" });
  const working = (name: string, label: string, formula: string) => inputs.working(["A:B", "C"], name, label, formula);
  const cause = `IF(ISNUMBER(INDEX(JournalDay,MATCH(MIN(JournalOrder),JournalOrder,0))),"has a value that is not a number.","needs ${DATE_KNOWN}.")`;
  working(
    "JournalProblem",
    "A row that cannot be read",
    `IF(MIN(JournalOrder)<0,"Row "&-MIN(JournalOrder)&" of the journal "&${cause},"")`,
  );
  working("JournalOK", "Every row can be read", 'JournalProblem=""');
  working("JournalToday", "The latest date, in days from 1970", 'IF(COUNT(JournalDay)>0,MAX(JournalDay),"")');
  return sheet.plan;
}
