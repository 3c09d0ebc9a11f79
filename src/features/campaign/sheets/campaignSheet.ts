/** The Campaign sheet: the current condition of each ship and crew member, from the journal. */
import { COUNT, NAME } from "../../../lib/fields/kinds";
import { entriesOf, keysOf } from "../../../lib/records";
import { gated } from "../../../workbook/layout/cells";
import { headingOf, rowInTable } from "../../../workbook/layout/columns";
import { listsSheet } from "../../../workbook/layout/lists";
import { AS_IT_IS, INDENTED, SIGNED_POUNDS } from "../../../workbook/layout/styles";
import { list, type Worked } from "../../../workbook/lists/definition";
import { GAME, JOURNAL_FIELDS, STOCKS } from "../rules/condition";
import { CREW_FIELDS } from "../rules/crew";
import { atOrder, journalOf, latestOf, woundsFormula } from "./journalTable";

export const SHIPS_JOURNAL = journalOf(JOURNAL_FIELDS);

const ITS_ROWS = "(Journal[Futures]={key})";

const sumOf = (column: string) => `SUMPRODUCT(--${ITS_ROWS},${column})`;

/** The journal's column that has the same heading. */
const SAME_COLUMN = "INDEX(Journal[[Date]:[Game]],0,MATCH({heading},Journal[[#Headers],[Date]:[Game]],0))";

/** No row of the journal is about FALSE. While the journal cannot be read, every sum stops here. */
const KEY: Worked = {
  key: "key",
  label: "Its name, tidied",
  heading: "Key",
  formula: `IF(TRIM({name})="",FALSE,${gated("JournalOK", "TRIM({name})")})`,
};

const STOCK_COLUMNS = entriesOf(STOCKS).map(([key, { label, unit }]): Worked => ({
  key,
  label,
  heading: headingOf(SHIPS_JOURNAL, key),
  formula: sumOf(SAME_COLUMN),
  style: { format: unit ? '#,##0.00;-#,##0.00;"·"' : '#,##0;-#,##0;"·"' },
}));

export const CAMPAIGN_SHIPS = list({
  name: "InPlay",
  formerName: "InPlayTable",
  title: "Ships in the campaign",
  about:
    "Each number is the sum of the ship's rows in the journal, under the same heading. Date and place come from the latest row. #N/A means that a row there cannot be read. Play never changes the design.",
  fields: {
    name: { label: "Ship", kind: NAME },
    hands: { label: "Crew on wages", kind: COUNT, optional: true },
  },
  styles: { name: { wrap: true } },
  examples: [],
  rows: 5,
  worked: {
    results: [
      {
        key: "date",
        label: "Date",
        formula: `IF({latest}>0,${atOrder("{latest}", "Journal[Tidy date]")},"")`,
        style: AS_IT_IS,
      },
      {
        key: "place",
        label: "Place",
        formula: `IF({placed}>0,TRIM(${atOrder("{placed}", "Journal[Now at]")}),"")`,
        style: { ...AS_IT_IS, ...INDENTED },
      },
      {
        key: "money",
        label: "Purse",
        formula: sumOf("Journal[Money]"),
        style: { format: `${SIGNED_POUNDS.format};"·"` },
      },
      ...STOCK_COLUMNS,
    ],
    workings: [
      KEY,
      { key: "row", label: "Its row", heading: "Row", formula: rowInTable("InPlay", "Ship") },
      {
        key: "latest",
        label: "Its latest row's place in time",
        heading: "Latest",
        formula: latestOf(ITS_ROWS),
        style: { format: "0" },
      },
      {
        key: "placed",
        label: "The same, of rows with a place",
        heading: "Placed",
        formula: latestOf(`${ITS_ROWS}*(TRIM(Journal[Now at])<>"")`),
        style: { format: "0" },
      },
    ],
  },
  distinct: "name",
  essential: true,
});

export const CREW = list({
  name: "Crew",
  formerName: "CrewTable",
  title: "Crew",
  about:
    "The helpers take each skill from the best aboard who is fit to work. Wounds are the sum of that name's rows in the journal, and are counted by house defaults.",
  fields: CREW_FIELDS,
  styles: { name: { wrap: true }, ship: { wrap: true } },
  examples: [],
  rows: 12,
  worked: {
    results: [{ key: "wounds", label: "Wounds", formula: woundsFormula(GAME), style: AS_IT_IS }],
    workings: [],
  },
  order: keysOf(CREW_FIELDS),
  distinct: "name",
  essential: true,
});

/** Each is as wide as the longest word of its headings, in either table. */
const STOCK_WIDTHS = [8.5, 8, 8.5, 8, 7.5, 7.5, 6.5, 7.5, 6.5, 6.5, 7, 7.5, 6, 6.5, 9];

export const campaignSheet = () =>
  listsSheet("Campaign", "Campaign", GAME, [16, 10.5, 11, 10, ...STOCK_WIDTHS, 6.5], [CAMPAIGN_SHIPS, CREW]);
