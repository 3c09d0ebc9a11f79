import { entriesOf } from "../../lib/records";
import { fixed, text } from "../../workbook/layout/cells";
import { layOutCalendar } from "../../workbook/layout/dateSteps";
import { workingLine } from "../../workbook/layout/inputs";
import { layOutList } from "../../workbook/layout/lists";
import { wordsLine } from "../../workbook/layout/phrases";
import { type Planner } from "../../workbook/layout/planner";
import { STYLES } from "../../workbook/layout/styles";
import type { RuleSet } from "../../workbook/model/ruleSet";
import { journalSheet } from "../campaign/sheets/journalSheet";
import { JOURNAL, KIND_WORDS } from "../campaign/sheets/journalTable";
import { GAME_TABLES } from "../catalogue/constants";
import { FACTORS } from "../catalogue/factors";
import {
  ANGLE_RULING,
  CAMPAIGN_RULINGS,
  OPTIMISER_RULINGS,
  SHIP_RULINGS,
  TRAVEL_RULINGS,
  VOYAGE_RULINGS,
} from "../catalogue/rulings";
import { WORLDBOOK } from "../catalogue/source";
import { UPKEEP_CALLS } from "../encounters/functions/upkeep";
import { VOYAGE_CALLS } from "../encounters/functions/voyage";
import { RESULT_WORDS } from "../encounters/sheets/resultsSheet";
import { extrasSheet } from "../fleet/sheets/extrasSheet";
import { fleetSheet } from "../fleet/sheets/fleetSheet";
import { cardSheet } from "../handouts/sheets/cardSheet";
import { onCard } from "../handouts/sheets/cardWorkings";
import { JOINED_FIELDS } from "../ship/functions/clubRules";
import { ENGINE_CALLS } from "../ship/functions/engines";
import { SHIP_CALLS } from "../ship/functions/ship";
import { WHOLE_SHIP_CALLS } from "../ship/functions/wholeShip";
import { catalogueSheet } from "../ship/sheets/catalogueSheet";
import { shipSheet } from "../ship/sheets/shipSheet";
import { TRAVEL_CALLS } from "../travel/functions/travel";
import { ITINERARY_DATE, itinerarySheet } from "../travel/sheets/itinerarySheet";
import { journeyVerdict } from "../travel/sheets/journeyVerdict";
import { TRAVEL_DATE, travelSheet } from "../travel/sheets/travelSheet";
import { WORDS } from "../travel/sheets/words";
import { campaignWithRoster } from "./roster";

const BROKEN =
  "Problem: a result shows an error, though every input is valid. A formula may have been changed, or a row deleted.";
const NO_ADD_IN =
  "Problem: the Astrowright add-in is not running, so its functions show #NAME?. Open its pane. Or ask for the plain edition, which needs no add-in: the About sheet says how.";
const NOT_READ =
  "The Journal sheet reads this sheet's date. Either it has been deleted, or this sheet is a copy, whose date it does not read.";

/** In the order of ERROR.TYPE. */
const ERRORS = ["#NULL!", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#N/A"];

/** What every game's sheets use, at the foot of the Rules sheet. */
function sharedWorkings(sheet: Planner): void {
  sheet.gap();
  sheet.heading({ "A:F": "Conversion factors and messages" });
  for (const [name, [label, value]] of entriesOf(FACTORS))
    sheet.line({ A: text(`${label} (${name})`, STYLES.working), B: fixed(label, value, name) });
  layOutCalendar(sheet);
  const first = sheet.row + 1;
  for (const error of ERRORS)
    sheet.line({
      A: text(`A banner, for ${error} (ErrorNotes)`, STYLES.working),
      B: fixed(`A banner's words for ${error}`, error === "#NAME?" ? NO_ADD_IN : BROKEN),
    });
  sheet.nameRows("ErrorNotes", "B", first);
  wordsLine(sheet, "LostCell", "For a deleted input", " has lost its cell: a row was deleted.");
  wordsLine(sheet, "NotRead", "For a date that was not read", NOT_READ);
  wordsLine(sheet, "AsTheBook", "For unchanged rules", "Every value on this sheet matches the book and our rulings.");
  wordsLine(sheet, "RulesInUse", "Before the number of changed rules", "Note. House rules in use: ");
  wordsLine(sheet, "RulesChanged", "For changed rules", "Note. House rules in use.");
  wordsLine(sheet, "AllValid", "For valid inputs", "Every input is valid.");
  workingLine(sheet, "AllWell", "A banner with no problem", "IF(HouseRuleCount>0,RulesChanged,AllValid)");
  layOutList(sheet, RESULT_WORDS, "F");
}

export const FORGOTTEN_FUTURES: RuleSet = {
  source: WORLDBOOK,
  constants: GAME_TABLES,
  calls: [WHOLE_SHIP_CALLS, SHIP_CALLS, ENGINE_CALLS, TRAVEL_CALLS, VOYAGE_CALLS, UPKEEP_CALLS],
  rulings: {
    "Ship design": Object.values(SHIP_RULINGS),
    "What the optimiser may give up": OPTIMISER_RULINGS,
    Travel: [...Object.values(TRAVEL_RULINGS), ANGLE_RULING],
    "Voyages and ship combat": VOYAGE_RULINGS,
    "A campaign": CAMPAIGN_RULINGS,
  },
  sheets: () => [
    shipSheet(journeyVerdict),
    cardSheet(),
    travelSheet(),
    itinerarySheet(),
    fleetSheet(),
    extrasSheet(),
    campaignWithRoster(),
    journalSheet(JOURNAL, [TRAVEL_DATE, ITINERARY_DATE]),
    catalogueSheet(),
  ],
  rules: {
    name: "Rules",
    prefix: "Rules",
    words: { ...WORDS, lists: [...WORDS.lists, KIND_WORDS] },
    onCard,
    joined: JOINED_FIELDS,
    more: sharedWorkings,
  },
};
