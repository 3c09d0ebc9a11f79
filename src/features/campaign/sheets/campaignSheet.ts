/** The Campaign sheet: the current condition of each ship and crew member, from the journal. */
import { toCol } from "@borgar/fx";
import { COUNT, NAME } from "../../../lib/fields/kinds";
import { entriesOf, keysOf } from "../../../lib/records";
import { NO_RESULT } from "../../../workbook/layout/cells";
import { dateFormula } from "../../../workbook/layout/dateSteps";
import { AS_IT_IS } from "../../../workbook/layout/keyed";
import { layOutList } from "../../../workbook/layout/lists";
import { type SheetPlan } from "../../../workbook/layout/plan";
import { Planner } from "../../../workbook/layout/planner";
import { INDENTED, SIGNED_POUNDS } from "../../../workbook/layout/styles";
import { list, type Worked } from "../../../workbook/lists/definition";
import type { Style } from "../../../workbook/model/book";
import { GAME, STOCKS } from "../rules/condition";
import { CREW_FIELDS } from "../rules/crew";
import { areAbout, latestFormula, totalFormula } from "./journalTable";

/** Formulas that read the journal for the ship or person in `{name}`. */
export const IN_JOURNAL = {
  total: (key: string) => totalFormula(GAME, "{name}", key),
  day: latestFormula(areAbout(GAME, "{name}"), "day"),
  place: `TRIM(${latestFormula(`${areAbout(GAME, "{name}")}*(TRIM(JournalPlace)<>"")`, "place")})`,
};

const worked = (key: string, label: string, formula: string, style: Style): Worked => ({
  key,
  label,
  formula: `IF(TRIM({name})="","",IF(JournalOK,${formula},"${NO_RESULT}"))`,
  style,
});

const STOCK_COLUMNS = entriesOf(STOCKS).map(([key, { label, unit }]) =>
  worked(key, label, IN_JOURNAL.total(key), { format: unit ? "#,##0.00" : '#,##0;-#,##0;"·"' }),
);

export const CAMPAIGN_SHIPS = list({
  name: "InPlayTable",
  title: "Ships in the campaign",
  about:
    "Each number is the sum of the ship's rows in the journal. Date and place come from the latest row. A dash means that a row there cannot be read. Play never changes the design.",
  fields: {
    name: { label: "Ship", kind: NAME },
    hands: { label: "Crew on wages", kind: COUNT, optional: true },
  },
  examples: [],
  rows: 6,
  worked: {
    results: [
      worked("date", "Date", `IF({day}="","",${dateFormula("{day}")})`, AS_IT_IS),
      worked("place", "Place", IN_JOURNAL.place, { ...AS_IT_IS, ...INDENTED }),
      worked("money", "Purse", IN_JOURNAL.total("money"), SIGNED_POUNDS),
      ...STOCK_COLUMNS,
    ],
    workings: [worked("day", "Days from 1970", IN_JOURNAL.day, AS_IT_IS)],
  },
  distinct: "name",
  essential: true,
});

export const CREW = list({
  name: "CrewTable",
  title: "Crew",
  about:
    "The helpers take each skill from the best aboard who is fit to work. Wounds are the sum of that name's rows in the journal, and are counted by house defaults.",
  fields: CREW_FIELDS,
  examples: [],
  rows: 14,
  worked: { results: [worked("wounds", "Wounds", `MAX(0,${IN_JOURNAL.total("wounds")})`, AS_IT_IS)], workings: [] },
  at: Object.fromEntries([...keysOf(CREW_FIELDS), "wounds"].map((key, index) => [key, toCol(index)])),
  distinct: "name",
  essential: true,
});

export function campaignSheet(): SheetPlan {
  const sheet = new Planner("Campaign", [22, 16, 12, 11, ...STOCK_COLUMNS.map(() => 10), 9, 10]);
  // The last column is a working.
  const last = toCol(sheet.plan.widths.length - 2);
  sheet.title("A:F", "Campaign", `G:${last}`, GAME);
  layOutList(sheet, CAMPAIGN_SHIPS, last, 38);
  layOutList(sheet, CREW, last, 15);
  sheet.printTo(last, { landscape: true });
  return sheet.plan;
}
