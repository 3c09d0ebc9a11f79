/**
 * Reading and writing a campaign date in plain formulas. Excel has no date before 1900, but the calendar repeats every 400
 * years, so the formulas work that much later. `DayZero` makes them right in both of Excel's date systems.
 */

import { DATE, MONTHS } from "../../lib/dates/dates";
import { FIRST_YEAR, LAST_YEAR } from "../../lib/dates/years";
import { nameOf } from "../../lib/rules/constants";
import { capitalised } from "../../lib/text/words";
import type { Worked } from "../lists/definition";
import { inRow } from "../model/tables";
import { fixed, text } from "./cells";
import { formulaFor } from "./columns";
import { workingLine } from "./inputs";
import type { Planner } from "./planner";
import { AS_IT_IS, STYLES } from "./styles";
import { layOutWorkingTable, type WorkingColumn } from "./workingTable";

export const TYPED_DATE = { known: DATE.accepts, asDate: DATE };

/** The only step that depends on the workbook's date system. */
const AS_TEXT = "text";

/** In a formula, `{key}` is another step and `{given}` is the date as typed. None gives an error. */
const STEPS: [key: string, label: string, formula: string][] = [
  [
    AS_TEXT,
    "as text",
    'IFERROR(IF(ISNUMBER({given}),YEAR({given})&"-"&MONTH({given})&"-"&DAY({given}),TRIM({given})),"?")',
  ],
  [
    "words",
    "with its words apart",
    'SUBSTITUTE(TRIM(SUBSTITUTE(SUBSTITUTE(SUBSTITUTE({text},"-"," "),","," "),"."," "))," ",REPT(" ",20))',
  ],
  ["word1", "first word", "TRIM(LEFT({words},20))"],
  ["word2", "second word", "TRIM(MID({words},21,20))"],
  ["rest", "the rest", "TRIM(MID({words},41,200))"],
  ["asFirst", "month named first", 'IFERROR(MATCH({word1}&"*",MonthNames,0),0)'],
  ["asSecond", "month named second", 'IFERROR(MATCH({word2}&"*",MonthNames,0),0)'],
  ["year", "year", "IFERROR(VALUE(IF({asFirst}+{asSecond},{rest},{word1})),0)"],
  ["month", "month", "IFERROR(VALUE({word2})*({asFirst}=0),0)+{asFirst}+{asSecond}"],
  ["dayWord", "day as typed", "IFS({asFirst},{word2},{asSecond},{word1},TRUE,{rest})"],
  ["dayOfMonth", "day of the month", "IFERROR(VALUE({dayWord}),IFERROR(VALUE(LEFT({dayWord},LEN({dayWord})-2)),0))"],
  [
    "isDate",
    "is real",
    `IFERROR(AND({year}>=${FIRST_YEAR},{year}<=${LAST_YEAR},MONTH(DATE({year}+Cycle,{month},{dayOfMonth}))={month}),FALSE)`,
  ],
  ["day", "days from 1970", 'IF({isDate},DATE({year}+Cycle,{month},{dayOfMonth})-DayZero,"")'],
];

const HEADINGS: Record<string, string> = {
  [AS_TEXT]: "Text",
  word1: "First",
  word2: "Second",
  asFirst: "M1",
  asSecond: "M2",
  dayWord: "Typed",
  dayOfMonth: "Dom",
  isDate: "Real",
};

const headingFor = (key: string) => HEADINGS[key] ?? capitalised(key);

/** The steps as workings of a table, for the date in its column `given`. */
export const dateColumns = (given: string) =>
  STEPS.map(([key, label, formula]): Worked => ({
    key,
    label: `Date, ${label}`,
    heading: headingFor(key),
    formula: formula.replaceAll("{given}", `{${given}}`),
    style: AS_IT_IS,
    asStored: key === AS_TEXT,
  }));

/** After those columns, the date as `isoDate` gives it. */
export const TIDY_DATE = 'IF({isDate},{year}&TEXT({month}*100+{dayOfMonth},"-00-00"),"")';

/** An input of another sheet. */
export interface OtherDate {
  input: string;
  /** `echo` repeats the cell named `entry` of that sheet, so that a copy of the sheet can tell that it was not read. */
  entry: string;
  echo: string;
}

/** Whether the date was read for this sheet. */
export const wasRead = ({ entry, echo }: OtherDate) => `IFERROR(${entry}=${echo},FALSE)`;

/** The steps as a Table, with a row for each input. Only its text, whether it is real, and its day have names. */
export function layOutDates(sheet: Planner, dates: OtherDate[]): void {
  const inputs = dates.map(({ input }) => input);
  const steps = dateColumns("date").map(({ key, label, formula, asStored }): WorkingColumn => ({
    heading: headingFor(key),
    cell: (row) => ({
      label,
      asStored,
      formula: formulaFor(formula, (each) => inRow(headingFor(each))),
      name: [AS_TEXT, "isDate", "day"].includes(key) ? nameOf(inputs[row]!, key) : undefined,
    }),
  }));
  const columns: WorkingColumn[] = [
    { heading: "Input", cell: (row) => ({ value: inputs[row] }) },
    { heading: "Read for", cell: (row) => ({ formula: dates[row]!.entry, name: dates[row]!.echo }) },
    { heading: "Date", cell: (row) => ({ formula: `${inputs[row]}Typed` }) },
    ...steps,
  ];
  layOutWorkingTable(sheet, "OtherDates", columns, inputs);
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

/** As `isoDate` gives it. A format with letters would need them in the user's language. */
export const dateFormula = (day: string) =>
  `YEAR(DayZero+${day})-Cycle&TEXT(MONTH(DayZero+${day})*100+DAY(DayZero+${day}),"-00-00")`;
