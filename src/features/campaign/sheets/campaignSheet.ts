/** The Campaign sheet: the current condition of each ship and crew member, from the journal. */
import { fromCol, toCol } from "@borgar/fx";
import { ANY_NUMBER, COUNT, oneOf } from "../../../lib/fields/kinds";
import { SECRET_MARK } from "../../../lib/fields/secret";
import { entriesOf, keysOf } from "../../../lib/records";
import { fixed, gated, working } from "../../../workbook/layout/cells";
import { headingOf } from "../../../workbook/layout/columns";
import { banner } from "../../../workbook/layout/inputs";
import { layOutList } from "../../../workbook/layout/lists";
import { SheetPlan } from "../../../workbook/layout/plan";
import { Planner } from "../../../workbook/layout/planner";
import { AS_IT_IS, INDENTED, SIGNED_POUNDS } from "../../../workbook/layout/styles";
import { List, list, type Worked } from "../../../workbook/lists/definition";
import { absolute, Area, qualified, rangeOf } from "../../../workbook/model/address";
import { DefinedName } from "../../../workbook/model/book";
import { CAMPAIGN_ID } from "../../ship/rules/design";
import { GAME, STOCKS } from "../rules/condition";
import { CREW_FIELDS } from "../rules/crew";
import { NAME_FIELDS } from "../rules/roster";
import { SPACE_1889 } from "../rules/wounds";
import { atTime, columnUnder, JOURNAL, latestOf, TAG, woundsFormula } from "./journalTable";

const SUM = `SUMPRODUCT(--(Journal[Ship]={key}),${columnUnder("{heading}")})`;
const WHOLE = { format: "0" };

/** How the journal's rows find a ship or a person. */
const KNOWN_BY: Worked[] = [
  {
    key: "list",
    label: "Every name that it answers to",
    heading: "Names",
    formula: 'LOWER(TRIM("; "&TRIM({name})&"; "&{names})&";")',
  },
  { key: "tag", label: "What the journal's formulas call it", heading: "Tag", formula: `ROW()+${TAG}`, style: WHOLE },
];

const NAMES =
  "To rename one, type over its Name, and see that the old name is under Names so far, with a semicolon and a space between names. To keep one from the players, type yes under Secret.";

const STOCK_COLUMNS = entriesOf(STOCKS).map(([key, { label, unit }]): Worked => ({
  key,
  label,
  heading: headingOf(JOURNAL, key),
  formula: SUM,
  style: { format: unit ? '#,##0.00;-#,##0.00;"·"' : '#,##0;-#,##0;"·"' },
}));

export const CAMPAIGN_SHIPS = list({
  name: "InPlay",
  formerName: "InPlayTable",
  title: "Ships in the campaign",
  about: `Each number is the sum of the ship's rows in the journal, under the same heading. Date and place come from the latest row. ${NAMES} A ship's design is the one whose Campaign ID is its ID: any number will do. Game is for a ship of another game.`,
  fields: {
    name: { ...NAME_FIELDS.name, label: "Ship" },
    hands: { label: "Crew on wages", kind: COUNT, optional: true },
    id: { ...CAMPAIGN_ID, label: "ID" },
    game: { label: "Game", kind: oneOf([SPACE_1889, "Starships"]), optional: true, since: 3 },
    names: NAME_FIELDS.names,
    secret: SECRET_MARK,
    // The pane keeps a formula here, for the price of a design that is on a copy of the Ship sheet.
    link: { label: "Link", kind: ANY_NUMBER, optional: true, since: 3 },
  },
  headings: { name: "Name" },
  styles: { name: { wrap: true } },
  examples: [],
  rows: 5,
  worked: {
    results: [
      {
        key: "date",
        label: "Date",
        formula: `IF({latest},${atTime("Time", "{latest}", "Tidy date")},"")`,
        style: AS_IT_IS,
      },
      { key: "place", label: "Place", formula: gated("JournalOK", "{where}"), style: { ...AS_IT_IS, ...INDENTED } },
      {
        key: "money",
        label: "Purse",
        heading: "Money",
        formula: SUM,
        style: { format: `${SIGNED_POUNDS.format};"·"` },
      },
      ...STOCK_COLUMNS,
    ],
    workings: [
      ...KNOWN_BY,
      {
        key: "key",
        label: "Its tag. While the journal has a fault, every sum stops here",
        heading: "Key",
        formula: gated("JournalOK", "{tag}"),
        style: WHOLE,
      },
      {
        key: "latest",
        label: "The time of its latest row",
        heading: "Latest",
        formula: latestOf("Time", "Ship", "{tag}") + "*SIGN({key})",
        style: WHOLE,
      },
      {
        key: "placed",
        label: "The same, of rows with a place",
        heading: "Placed",
        formula: latestOf("Placing", "Ship", "{tag}"),
        style: WHOLE,
      },
      {
        key: "where",
        label: "That place",
        heading: "Where",
        formula: `IF({placed},${atTime("Time", "{placed}", "Where")},"")`,
      },
      {
        key: "doubt",
        label: "Rows that give another place, in the same order on that day",
        heading: "Doubt",
        formula: `SUMPRODUCT((Journal[Ship]={tag})*({placed}-Journal[Placing]<50000)*(Journal[Where]<>{where}))`,
      },
      { key: "price", label: "The price of the ship in play", heading: "Price", formula: SUM, unit: "£" },
      {
        key: "designed",
        label: "The price of its design now",
        heading: "Now",
        unit: "£",
        formula:
          "IFERROR(IFS({id}=N(CampaignId),TotalCost,N({link}),{link},{id},SUMIF(Fleet[CampaignId],{id},Fleet[TotalCost])),0)",
      },
      {
        key: "refit",
        label: "Its name, if those differ",
        heading: "Refit",
        formula: 'IF({id}*{price}*{designed}*ROUND({designed}-{price},0),{name},"")',
      },
    ],
  },
  essential: true,
});

/** The Roster, with only the columns of Forgotten Futures. */
export const PEOPLE = list({
  name: "Roster",
  formerName: "CrewTable",
  title: "People",
  about: `Everyone in every game. Each game has its own columns, to the right, and none is converted to another. In Forgotten Futures, the helpers take each skill from the best aboard who is fit to work. Wounds come from the journal, and are counted by house defaults. Each of the dead who is Aboard takes one off the crew on wages. ${NAMES}`,
  fields: CREW_FIELDS,
  styles: { name: { wrap: true }, ship: { wrap: true }, names: { wrap: true } },
  examples: [],
  rows: 16,
  worked: {
    results: [{ key: "wounds", label: "Wounds", formula: woundsFormula("{tag}"), style: AS_IT_IS }],
    workings: KNOWN_BY,
  },
  // Only the first columns are wide enough for names.
  order: ["name", "ship", "names", ...keysOf(CREW_FIELDS).slice(2, -2), "wounds"],
  // A row with no name may still have another game's numbers.
  inOrder: true,
  essential: true,
});

export const ROSTER_NAMES = "RosterNames";
const MOST_OFFERED = 200;

/** What a drop-down of people offers. It reaches past the Table, so that it takes in rows typed underneath. */
export function offeredPeople(sheet: string, { top, bottom, left }: Area): DefinedName {
  const range = rangeOf({ top: top + 1, bottom: Math.max(bottom, top + MOST_OFFERED), left, right: left });
  return { name: ROSTER_NAMES, refersTo: qualified(sheet, absolute(range)) };
}

/** Each is as wide as the longest word of its headings, in either table. */
const STOCK_WIDTHS = [8.5, 8.5, 8.5, 8, 9, 7.5, 6.5, 7.5, 6.5, 6.5, 7, 7.5, 6, 6.5, 9];

const REFIT =
  "Note. The design's price is not that of the ship in play. Play > Campaign offers a refit or a correction for: ";

/** `roster` has every game's columns, and `titles` head each game's, by their letters. */
export function campaignSheet(roster: List, titles: Record<string, string>): SheetPlan {
  const sheet = new Planner("Campaign", [14.5, 10.5, 11, 9.5, ...STOCK_WIDTHS, 6.5]);
  const last = toCol(sheet.plan.widths.length - 1);
  sheet.title("A:J", "Campaign", `K:${last}`, GAME);
  const words = 'IF(JournalOK,IF(Refits="",JournalNote,RefitWords&Refits),JournalStatus)';
  banner(sheet, `A:${last}`, "CampaignStatus", words);
  sheet.put(toCol(fromCol(last) + 2), working("Ships to refit", 'TEXTJOIN(", ",TRUE,InPlay[Refit])', "Refits"));
  sheet.put(toCol(fromCol(last) + 3), fixed("The banner's words for them", REFIT, "RefitWords"));
  layOutList(sheet, CAMPAIGN_SHIPS, last);
  layOutList(sheet, roster, last, titles);
  sheet.printColumns(last);
  return sheet.plan;
}
