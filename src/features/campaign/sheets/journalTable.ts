/** The journal's table, and the plain formulas that sum it. */

import { dayOf } from "../../../lib/dates/dates";
import type { Field } from "../../../lib/fields/kinds";
import { mapValues } from "../../../lib/records";
import { filledIn } from "../../../workbook/layout/blanks";
import { gated } from "../../../workbook/layout/cells";
import { dateColumns, TIDY_DATE } from "../../../workbook/layout/dateSteps";
import { FAULT, LEFT, STYLES } from "../../../workbook/layout/styles";
import { WordList } from "../../../workbook/layout/words";
import { list, type List, type Worked } from "../../../workbook/lists/definition";
import { ListInBook } from "../../../workbook/lists/listInBook";
import type { Style } from "../../../workbook/model/book";
import { JOURNAL_FIELDS, WRECKED } from "../rules/condition";
import { Dated, JournalRow, KINDS, LAST_IN_ORDER } from "../rules/journal";
import { SPACE_1889 } from "../rules/wounds";

const AMOUNTS = "{money}:{wounds}";

/** A ship's or a person's tag is its row on the Campaign sheet, plus this. So the sum of two tags is never a tag. */
export const TAG = "10^5";

export const KIND_WORDS: WordList = { name: "kind", kind: KINDS, blank: "Note" };

const meant = (list: string, key: string) => `VLOOKUP("${list}:"&TRIM({${key}}),Words,2,0)`;
const tagIn = (table: string) => `SUMPRODUCT(ISNUMBER(FIND({key},${table}[Names]))*${table}[Tag])`;
const WHOLE = { format: "0" };

const column = (key: string, heading: string, label: string, formula: string, more?: Partial<Worked>): Worked => ({
  key,
  heading,
  label,
  formula,
  ...more,
});

const PROBLEM = column(
  "problem",
  "To correct",
  "What to correct",
  'IFS({isUsed}>{isDate},"Date",ISERROR({is}&{public}),"Kind or Secret",{texts},"a number",{isStray},"Who",TRUE,"")',
  { style: { ...STYLES.check, ...LEFT, size: 10 }, highlight: { formula: '{problem}<>""', ...FAULT } },
);

const WORKINGS: Worked[] = [
  ...dateColumns("date"),
  column("tidyDate", "Tidy date", "Date, year first", TIDY_DATE),
  // Every day from 1600 on is above 0.
  column(
    "time",
    "Time",
    "Its day, its order and its row, as one number",
    `IF({isDate},({day}+200000)*10^8+IF({order}="",${LAST_IN_ORDER},{order})*10^5+ROW(),0)`,
    { style: WHOLE },
  ),
  column("is", "Is", "Its kind", meant("kind", "kind")),
  column("key", "Key", "Who, as a list of names has it", 'IF(TRIM({who})="",";;;","; "&LOWER(TRIM({who}))&";")'),
  column("ship", "Ship", "Its ship's tag", tagIn("InPlay"), { style: WHOLE }),
  column("person", "Person", "Its person's tag", tagIn("Roster"), { style: WHOLE }),
  column("public", "Public", "Its ship's tag, unless it is secret", `{ship}*NOT(${meant("answer", "secret")})`, {
    style: WHOLE,
  }),
  column("where", "Where", "Where it leaves its ship", `IF({is}="Wreck","${WRECKED}",TRIM({place}))`),
  column("placing", "Placing", "Its time, if it says where", '{time}*({where}<>"")', { style: WHOLE }),
  column("hurt", "Hurt", "Its person's tag, below 0 in Space: 1889", `IF(TRIM({game})="${SPACE_1889}",-1,1)*{person}`, {
    style: WHOLE,
  }),
  column(
    "onwards",
    "Onwards",
    "This wound, with all the wounds and healing after it",
    "IF(N({wounds})>0,SUMPRODUCT((Journal[Hurt]={hurt})*(Journal[Time]>={time}),Journal[Wounds]),0)",
  ),
  column("isUsed", "Used", "Has anything in it", `IFERROR(LEN({date}&{who})+${filledIn("{kind}:{game}")}>0,TRUE)`),
  column("texts", "Texts", "Numbers that are text", 'IFERROR(SUMPRODUCT(--({money}:{session}>"")),1)'),
  column(
    "isStray",
    "Stray",
    "Needs one ship or person, and has none or two",
    `IFERROR(INT(({ship}+{person})/${TAG})<>SIGN(LEN(TRIM({who}&{place}))+COUNT(${AMOUNTS})),TRUE)`,
  ),
  column("bad", "Bad", "Its row, if it has something to correct", 'IF({problem}="","",ROW())'),
];

export const JOURNAL = list({
  name: "Journal",
  formerName: "JournalTable",
  title: "The journal",
  about:
    "A row for each thing that happens. Who must be on the Campaign sheet. A number is a change: type -2 under Supplies if two weeks of them are lost. Order, to the right, numbers the rows of one day. Type yes under Secret to keep a row from the players. Correct, sort or delete rows as you like.",
  fields: JOURNAL_FIELDS,
  headings: { money: "Money", thrustLost: "Per cent thrust lost", crystalLuck: "Secret crystal months gained" },
  styles: mapValues<Record<string, Field>, Style>(JOURNAL_FIELDS, ({ unit }, key) =>
    ["who", "event", "place"].includes(key)
      ? { wrap: true }
      : key === "kind" || key === "secret"
        ? LEFT
        : unit
          ? { format: "#,##0.00" }
          : {},
  ),
  examples: [],
  rows: 24,
  worked: { results: [PROBLEM], workings: WORKINGS },
  order: ["date", "who", "problem", "kind", "secret"],
  inOrder: true,
  essential: true,
});

/** Characters across the columns of what happened, and to whom. */
export const [EVENT_WIDTH, WHO_WIDTH] = [46, 19];

/** The time of the latest row that has a tag in the column `whose`, or 0 with none. `times` is Time or Placing. */
export const latestOf = (times: string, whose: string, tag: string) =>
  `MAXIFS(Journal[${times}],Journal[${whose}],${tag})`;

/** What the row of that time has in a column. */
export const atTime = (times: string, time: string, column: string) =>
  `INDEX(Journal[${column}],MATCH(${time},Journal[${times}],0))`;

/** The journal's column that has this heading. */
export const columnUnder = (heading: string) =>
  `INDEX(Journal[[Date]:[Game]],0,MATCH(${heading},Journal[[#Headers],[Date]:[Game]],0))`;

/** Someone's wounds are the most that any wound and all that followed it come to. For Space: 1889, negate the tag. */
export const woundsFormula = (tag: string, isNobody = '{name}=""') =>
  `IF(${isNobody},"",${gated("JournalOK", `MAXIFS(Journal[Onwards],Journal[Hurt],${tag})`)})`;

/** Only the sheet knows which date system a number is in. */
export const dated = <Row extends JournalRow>(
  table: Pick<ListInBook<List["fields"]>, "dateOn">,
  row: number,
  record: Row,
): Dated<Row> => ({
  ...record,
  row,
  day: dayOf(table.dateOn(row, "date") ?? "") ?? dayOf(String(record.date)) ?? 0,
});
