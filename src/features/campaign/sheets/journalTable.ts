/** The journal's table, and the plain formulas that sum it. */

import type { Field } from "../../../lib/fields/kinds";
import { keysOf, mapValues } from "../../../lib/records";
import { filledIn } from "../../../workbook/layout/blanks";
import { gated } from "../../../workbook/layout/cells";
import { dateColumns, TIDY_DATE } from "../../../workbook/layout/dateSteps";
import { FAULT } from "../../../workbook/layout/styles";
import type { List, Worked } from "../../../workbook/lists/definition";
import type { Style } from "../../../workbook/model/book";
import { ENTRY_FIELDS } from "../rules/journal";

/** The games that keep a journal, with the heading of the column that says whom a row is about in each. */
export const GAMES = { "Forgotten Futures": "Futures", "Space: 1889": "Space", Prism: "Prism" };
type Game = keyof typeof GAMES;

const NUMBERS = "{money}:{wounds}";

const WORKINGS: Worked[] = [
  ...dateColumns("date"),
  { key: "tidyDate", label: "Date, year first", heading: "Tidy date", formula: TIDY_DATE },
  {
    key: "isUsed",
    label: "Has anything in it",
    heading: "Used",
    formula: `IFERROR(${filledIn("{date}:{wounds}")}>0,TRUE)`,
  },
  {
    key: "isBad",
    label: "Its row, if it cannot be read",
    heading: "Bad",
    formula: `IF(IFERROR(IF({isDate},COUNT(${NUMBERS})<${filledIn(NUMBERS)},{isUsed}),TRUE),ROW(),"")`,
    highlight: { formula: '{isBad}<>""', ...FAULT },
  },
  // Every day from 1600 on is above 0, and the row's number settles the order of one day's rows.
  {
    key: "order",
    label: "Its place in time",
    heading: "Order",
    formula: "IF({isDate},({day}+200000)*100000+ROW(),0)",
    style: { format: "0" },
  },
  {
    key: "isRoyalty",
    label: "Is a royalty",
    heading: "Royalty",
    formula: 'OR(TRIM({source})="Royalties",TRIM({event})="Royalties")',
  },
  ...keysOf(GAMES).map((game) => ({
    key: `in${GAMES[game]}`,
    label: `Whose it is, in ${game}`,
    heading: GAMES[game],
    formula: 'IF(OR(TRIM({game})="",TRIM({game})=HLOOKUP({heading},JournalGames,2,0)),TRIM({who}),"")',
  })),
];

/** A game's own columns go between the money and the wounds, so that every game gives a row the same formulas. */
export const journalOf = <Fields extends Record<string, Field>>(fields: Fields): List<Fields> => ({
  name: "Journal",
  formerName: "JournalTable",
  title: "The journal",
  about:
    "A row for each thing that happens. A number is a change: type -2 under Supplies if two weeks of them are lost. Money is in pounds. Type under the last row to add one. Correct or delete rows as you like.",
  fields,
  headings: { money: "Money", thrustLost: "Per cent thrust lost", crystalLuck: "Secret crystal months gained" },
  styles: mapValues<Record<string, Field>, Style>(fields, ({ unit }, key) =>
    ["who", "event", "place"].includes(key) ? { wrap: true } : unit ? { format: "#,##0.00" } : {},
  ),
  examples: [],
  rows: 24,
  worked: { results: [], workings: WORKINGS },
  inOrder: true,
  essential: true,
});

/** Characters across the columns of what happened, and to whom. */
export const [EVENT_WIDTH, WHO_WIDTH] = [60, 22];

/** The journal as seen by a game with no columns of its own. */
export const JOURNAL = journalOf(ENTRY_FIELDS);

/** TRUE for each row about someone. `who` is a formula. SUMIF would take a ? or a * in a name for any letter. */
export const areAbout = (game: Game, who: string) => `(Journal[${GAMES[game]}]=TRIM(${who}))`;

/** `column` is one of the journal's. */
export const totalFormula = (game: Game, who: string, column: string) =>
  `SUMPRODUCT(--${areAbout(game, who)},${column})`;

/** The place in time of the latest row that passes `test`, or 0 with none. */
export const latestOf = (test: string) => `SUMPRODUCT(MAX(${test}*Journal[Order]))`;

/** What the row with that place in time has in a column. */
export const atOrder = (order: string, column: string) => `INDEX(${column},MATCH(${order},Journal[Order],0))`;

/** The wounds of whoever is named on a list's row. */
export const woundsFormula = (game: Game) =>
  `IF({name}="","",${gated("JournalOK", `MAX(0,${totalFormula(game, "{name}", "Journal[Wounds]")})`)})`;
