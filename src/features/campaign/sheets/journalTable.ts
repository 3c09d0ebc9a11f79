/** The journal's table, and the plain formulas that sum it. */
import type { Field } from "../../../lib/fields/kinds";
import { mapValues } from "../../../lib/records";
import { nameOf } from "../../../lib/rules/constants";
import { literal } from "../../../workbook/formula/syntax";
import { filledIn } from "../../../workbook/layout/blanks";
import { dateColumns } from "../../../workbook/layout/dateSteps";
import { FAULT } from "../../../workbook/layout/styles";
import type { List, Worked } from "../../../workbook/lists/definition";
import type { Style } from "../../../workbook/model/book";
import { ENTRY_FIELDS } from "../rules/journal";

/** Makes every day from 1600 on a number above 0, and leaves room under it for a row's number. */
const [DAYS_ADDED, ROWS_A_DAY] = [200_000, 100_000];

/** It has no heading, so that its whole column can be multiplied. */
function order(): Worked {
  const [numbers, all] = ["{money}:{wounds}", "{date}:{wounds}"];
  const isValid = `AND(ISNUMBER({day}),COUNT(${numbers})=${filledIn(numbers)})`;
  return {
    key: "order",
    label: "Its place in time, or less than 0 if it cannot be read",
    heading: "",
    formula: `IFERROR(IF(${filledIn(all)}=0,0,IF(${isValid},({day}+${DAYS_ADDED})*${ROWS_A_DAY}+ROW({date}),-ROW({date}))),-ROW({date}))`,
    style: { format: "0" },
    highlight: { formula: "{order}<0", ...FAULT },
  };
}

/** A game's own columns go between the money and the wounds, so that every game gives a row the same formulas. */
export const journalOf = <Fields extends Record<string, Field>>(fields: Fields): List<Fields> => ({
  name: "JournalTable",
  title: "The journal",
  about:
    "A row for each thing that happens. A number is a change: type -2 under Supplies if two weeks of them are lost. Add, correct or delete rows as you like. If you insert one, copy another into it.",
  fields,
  styles: mapValues<Record<string, Field>, Style>(fields, ({ unit }, key) =>
    key === "event" ? { wrap: true } : unit ? { format: "#,##0.00" } : {},
  ),
  examples: [],
  rows: 40,
  worked: { results: [], workings: [...dateColumns("date"), order()] },
  inOrder: true,
  essential: true,
});

/** Characters across the column of what happened. */
export const EVENT_WIDTH = 60;

/** The journal as seen by a game with no columns of its own. */
export const JOURNAL = journalOf(ENTRY_FIELDS);

/** The name of one of its columns. */
export const columnName = (key: string) => nameOf("journal", key);

/** 1 for each row about someone, and 0 for the others. `who` is a formula. */
export const areAbout = (game: string, who: string) =>
  `(TRIM(JournalWho)=TRIM(${who}))*((TRIM(JournalGame)=${literal(game)})+(TRIM(JournalGame)=""))`;

export const totalFormula = (game: string, who: string, key: string) =>
  `SUMPRODUCT(${areAbout(game, who)},${columnName(key)})`;

/** What the latest of the rows that pass `test` has under `key`, or "" with none. */
export const latestFormula = (test: string, key: string) =>
  `IF(SUMPRODUCT(${test}*JournalOrder)>0,INDEX(${columnName(key)},MATCH(SUMPRODUCT(MAX(${test}*JournalOrder)),JournalOrder,0)),"")`;
