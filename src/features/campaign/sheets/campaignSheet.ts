/** The Campaign sheet: the current condition of each ship and crew member, from the journal. */
import { COUNT, NAME } from "../../../lib/fields/kinds";
import { entriesOf, keysOf } from "../../../lib/records";
import { gated } from "../../../workbook/layout/cells";
import { wholeColumn } from "../../../workbook/layout/columns";
import { dateFormula } from "../../../workbook/layout/dateSteps";
import { listsSheet } from "../../../workbook/layout/lists";
import { AS_IT_IS, INDENTED, SIGNED_POUNDS } from "../../../workbook/layout/styles";
import { list, type Worked } from "../../../workbook/lists/definition";
import type { Style } from "../../../workbook/model/book";
import { GAME, JOURNAL_FIELDS, STOCKS } from "../rules/condition";
import { CREW_FIELDS } from "../rules/crew";
import { areAbout, atOrder, journalOf, latestOf, totalFormula, woundsFormula } from "./journalTable";

export const SHIPS_JOURNAL = journalOf(JOURNAL_FIELDS);

/** Formulas that read the journal for a ship or a person. */
export const inJournal = (who: string) => ({
  total: (key: string) => totalFormula(GAME, who, wholeColumn(SHIPS_JOURNAL, key)),
  latest: latestOf(areAbout(GAME, who)),
  latestPlaced: latestOf(`${areAbout(GAME, who)}*(TRIM(Journal[Now at])<>"")`),
});

const OWN = inJournal("{name}");

/** It is blank in a row with no name, and #N/A while the journal cannot be read. */
const worked = (key: string, label: string, formula: string, style: Style): Worked => ({
  key,
  label,
  formula: `IF({isShown},${formula},"")`,
  style,
});

const IS_SHOWN: Worked = {
  key: "isShown",
  label: "Is shown",
  heading: "Shown",
  formula: `IF(TRIM({name})="",FALSE,${gated("JournalOK", "TRUE")})`,
};

const STOCK_COLUMNS = entriesOf(STOCKS).map(([key, { label, unit }]) =>
  worked(key, label, OWN.total(key), { format: unit ? "#,##0.00" : '#,##0;-#,##0;"·"' }),
);

export const CAMPAIGN_SHIPS = list({
  name: "InPlay",
  formerName: "InPlayTable",
  title: "Ships in the campaign",
  about:
    "Each number is the sum of the ship's rows in the journal. Date and place come from the latest row. #N/A means that a row there cannot be read. Play never changes the design.",
  fields: {
    name: { label: "Ship", kind: NAME },
    hands: { label: "Crew on wages", kind: COUNT, optional: true },
  },
  examples: [],
  rows: 5,
  worked: {
    results: [
      { key: "date", label: "Date", formula: `IF({day}="","",${dateFormula("{day}")})`, style: AS_IT_IS },
      {
        key: "place",
        label: "Place",
        formula: `IF({placed}>0,TRIM(${atOrder("{placed}", "Journal[Now at]")}),"")`,
        style: { ...AS_IT_IS, ...INDENTED },
      },
      worked("money", "Purse", OWN.total("money"), SIGNED_POUNDS),
      ...STOCK_COLUMNS,
    ],
    workings: [
      IS_SHOWN,
      {
        key: "latest",
        label: "Its latest row's place in time",
        heading: "Latest",
        formula: `IF({isShown},${OWN.latest},0)`,
        style: { format: "0" },
      },
      {
        key: "placed",
        label: "The same, of rows with a place",
        heading: "Placed",
        formula: `IF({isShown},${OWN.latestPlaced},0)`,
        style: { format: "0" },
      },
      {
        key: "day",
        label: "Days from 1970",
        heading: "Day",
        formula: `IF({latest}>0,${atOrder("{latest}", "Journal[Day]")},"")`,
        style: AS_IT_IS,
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

export const campaignSheet = () =>
  listsSheet(
    "Campaign",
    "Campaign",
    GAME,
    [20, 13, 11, 11, ...STOCK_COLUMNS.map(() => 7.2), 7],
    [CAMPAIGN_SHIPS, CREW],
    52,
  );
