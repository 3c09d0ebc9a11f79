/**
 * Reading and writing a campaign date in plain formulas. Excel has no date before 1900, but the calendar repeats every 400
 * years, so the formulas work that much later. `DayZero` makes them right in both of Excel's date systems.
 */

import { DATE, FIRST_YEAR, LAST_YEAR, MONTHS } from "../../lib/dates/dates";
import { nameOf } from "../../lib/rules/constants";
import { capitalised } from "../../lib/text/words";
import type { Worked } from "../lists/definition";
import { fixed, text } from "./cells";
import { formulaFor } from "./columns";
import { workingLine } from "./inputs";
import type { Planner } from "./planner";
import { AS_IT_IS, STYLES } from "./styles";

export const DATE_KNOWN = DATE.accepts;

/** The only step that depends on the workbook's date system. */
const AS_TEXT = "text";

/** In a formula, `{key}` is another step and `{given}` is the date as typed. None gives an error. */
const STEPS: [key: string, label: string, formula: string][] = [
  [
    AS_TEXT,
    "as text",
    'IFERROR(IF(ISNUMBER({given}),YEAR({given})&"-"&MONTH({given})&"-"&DAY({given}),TRIM({given})),"?")',
  ],
  ["words", "with spaces", 'TRIM(SUBSTITUTE(SUBSTITUTE(SUBSTITUTE({text},"-"," "),","," "),"."," "))'],
  ["first", "first word", 'TRIM(LEFT(SUBSTITUTE({words}," ",REPT(" ",20)),20))'],
  ["second", "second word", 'TRIM(MID(SUBSTITUTE({words}," ",REPT(" ",20)),21,20))'],
  ["rest", "the rest", 'TRIM(MID(SUBSTITUTE({words}," ",REPT(" ",20)),41,200))'],
  ["form", "starts with", 'IF(ISNUMBER(VALUE(LEFT({first},1))),IF(IFERROR(VALUE({first}),0)>99,"year","day"),"month")'],
  ["year", "year", 'IFERROR(VALUE(IF({form}="year",{first},{rest})),0)'],
  [
    "month",
    "month",
    'IFERROR(IF({form}="year",VALUE({second}),MATCH(IF({form}="day",{second},{first})&"*",MonthNames,0)),0)',
  ],
  ["dayWord", "day as typed", 'SWITCH({form},"year",{rest},"day",{first},{second})'],
  ["dayOfMonth", "day of the month", "IFERROR(VALUE({dayWord}),IFERROR(VALUE(LEFT({dayWord},LEN({dayWord})-2)),0))"],
  [
    "isDate",
    "is real",
    `IFERROR(AND({year}>=${FIRST_YEAR},{year}<=${LAST_YEAR},MONTH(DATE({year}+Cycle,{month},{dayOfMonth}))={month}),FALSE)`,
  ],
  ["day", "days from 1970", 'IF({isDate},DATE({year}+Cycle,{month},{dayOfMonth})-DayZero,"")'],
];

const HEADINGS: Record<string, string> = { [AS_TEXT]: "Text", dayWord: "Day word", dayOfMonth: "Dom", isDate: "Real" };

/** The steps as workings of a table, for the date in its column `given`. */
export const dateColumns = (given: string) =>
  STEPS.map(([key, label, formula]): Worked => ({
    key,
    label: `Date, ${label}`,
    heading: HEADINGS[key] ?? capitalised(key),
    formula: formula.replaceAll("{given}", `{${given}}`),
    style: AS_IT_IS,
    asStored: key === AS_TEXT,
  }));

/** The steps as rows of workings, for a named input. Only its text, whether it is real, and its day have names. */
export function layOutDate(sheet: Planner, input: string): void {
  const cells = new Map([["given", input]]);
  for (const [key, label, formula] of STEPS) {
    const name = [AS_TEXT, "isDate", "day"].includes(key) ? nameOf(input, key) : undefined;
    workingLine(
      sheet,
      name,
      `Date, ${label}`,
      formulaFor(formula, (each) => cells.get(each)!),
      { asStored: key === AS_TEXT },
    );
    cells.set(key, sheet.at("B"));
  }
}

/** What the steps need, for the Rules sheet. */
export function layOutCalendar(sheet: Planner): void {
  sheet.line({
    A: text("Years after which the calendar repeats (Cycle)", STYLES.working),
    B: fixed("Years in the calendar's cycle", 400, "Cycle"),
  });
  workingLine(sheet, "DayZero", "1 January 1970, a cycle later", "DATE(1970+Cycle,1,1)", { varies: true });
  const first = sheet.row + 1;
  for (const month of MONTHS)
    sheet.line({ A: text("Month", STYLES.working), B: fixed(`The month ${month}`, capitalised(month)) });
  sheet.nameRows("MonthNames", "B", first);
}

/** As `isoDate` gives it. TEXT would need its letters in the user's language. */
export const dateFormula = (day: string) =>
  `YEAR(DayZero+${day})-Cycle&"-"&RIGHT(0&MONTH(DayZero+${day}),2)&"-"&RIGHT(0&DAY(DayZero+${day}),2)`;
