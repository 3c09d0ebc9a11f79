/** Reading and writing a campaign date in plain formulas, from 1600 on and in either of Excel's date systems. */
import { DATE, FIRST_YEAR, LAST_YEAR, MONTHS } from "../../lib/dates/dates";
import { literal } from "../formula/syntax";
import type { Worked } from "../lists/definition";
import { AS_IT_IS } from "./keyed";

/** A cell of workings. In its formula `{key}` is another step, and `{given}` is what they start from. */
export type Step = [key: string, label: string, formula: string];

/** The calendar repeats every 400 years. Adding 400 puts every date in Excel's range, in both date systems. */
const CYCLE = 400;
const DAY_ZERO = `DATE(${1970 + CYCLE},1,1)`;
const WIDE = 20;

const word = (index: number) => `TRIM(MID(SUBSTITUTE({words}," ",REPT(" ",${WIDE})),${index * WIDE + 1},${WIDE}))`;
const months = (length?: number) => `{${MONTHS.map((name) => literal(name.slice(0, length))).join(",")}}`;
const shifted = `DATE({year}+${CYCLE},{month},{dayOfMonth})`;

/** The only step that depends on the workbook's date system. */
export const DATE_AS_TEXT = "text";

export const DATE_STEPS: Step[] = [
  [
    DATE_AS_TEXT,
    "as text",
    'IFERROR(IF(ISNUMBER({given}),YEAR({given})&"-"&MONTH({given})&"-"&DAY({given}),TRIM({given})),"?")',
  ],
  ["words", "in words", 'TRIM(SUBSTITUTE(SUBSTITUTE(SUBSTITUTE(LOWER({text}),"-"," "),","," "),"."," "))'],
  [
    "form",
    "what comes first",
    `IF(ISNUMBER(VALUE(MID({words},1,1))),IF(LEN(${word(0)})=4,IF(ISNUMBER(VALUE(${word(0)})),"year","day"),"day"),"month")`,
  ],
  ["monthWord", "its month, as typed", `IF({form}="month",${word(0)},${word(1)})`],
  ["dayWord", "its day, as typed", `IF({form}="year",${word(2)},IF({form}="day",${word(0)},${word(1)}))`],
  ["year", "its year", `IFERROR(VALUE(IF({form}="year",${word(0)},${word(2)})),0)`],
  ["month", "its month", `IFERROR(IF({form}="year",VALUE({monthWord}),MATCH(MID({monthWord},1,3),${months(3)},0)),0)`],
  [
    "dayOfMonth",
    "its day of the month",
    "IFERROR(VALUE({dayWord}),IFERROR(VALUE(MID({dayWord},1,LEN({dayWord})-2)),0))",
  ],
  [
    "isDate",
    "is a date",
    `IFERROR(AND({year}>=${FIRST_YEAR},{year}<=${LAST_YEAR},LEN({words})-LEN(SUBSTITUTE({words}," ",""))=2,MONTH(${shifted})={month},DAY(${shifted})={dayOfMonth},IF({form}="year",TRUE,MID(INDEX(${months()},{month}),1,LEN({monthWord}))={monthWord})),FALSE)`,
  ],
  ["day", "days from 1970", `IF({isDate},${shifted}-${DAY_ZERO},"")`],
];

/** The steps as workings of a table, for the date in its column `given`. They are blank in a row that has none. */
export const dateColumns = (given: string) =>
  DATE_STEPS.map(([key, label, formula]): Worked => ({
    key,
    label: `Date, ${label}`,
    formula: `IF(IFERROR({given}="",FALSE),"",${formula})`.replaceAll("{given}", `{${given}}`),
    style: AS_IT_IS,
    asStored: key === DATE_AS_TEXT,
  }));

export const DATE_KNOWN = DATE.accepts;

/** As `isoDate` gives it. TEXT would need its letters in the user's language. */
export function dateFormula(day: string): string {
  const date = `${DAY_ZERO}+INT(${day})`;
  return `YEAR(${date})-${CYCLE}&"-"&MID(100+MONTH(${date}),2,2)&"-"&MID(100+DAY(${date}),2,2)`;
}
