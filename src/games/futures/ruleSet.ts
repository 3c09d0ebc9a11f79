import { journalSheet } from "../../spreadsheet/journal/sheet";
import type { RuleSet } from "../../spreadsheet/ruleSet";
import { ENGINE_CALLS } from "./functions/engines";
import { SHIP_CALLS } from "./functions/ship";
import { TRAVEL_CALLS } from "./functions/travel";
import { UPKEEP_CALLS } from "./functions/upkeep";
import { VOYAGE_CALLS } from "./functions/voyage";
import { WHOLE_SHIP_CALLS } from "./functions/wholeShip";
import { GAME_TABLES } from "./rules/figures";
import {
  ANGLE_RULING,
  CAMPAIGN_RULINGS,
  OPTIMISER_RULINGS,
  SHIP_RULINGS,
  TRAVEL_RULINGS,
  VOYAGE_RULINGS,
} from "./rules/rulings";
import { WORLDBOOK } from "./rules/source";
import { SHIPS_JOURNAL } from "./sheets/campaign";
import { campaignSheet } from "./sheets/campaignSheet";
import { cardSheet } from "./sheets/card";
import { CROSS_CHECKS } from "./sheets/crossChecks";
import { fleetSheet } from "./sheets/fleetTable";
import { itinerarySheet } from "./sheets/itinerary";
import { HOUSE_RULES } from "./sheets/keyed";
import { placesSheet } from "./sheets/places";
import { resultsSheet } from "./sheets/results";
import { shipSheet } from "./sheets/ship";
import { travelSheet } from "./sheets/travel";
import { FUTURES_WORDS } from "./sheets/words";

export const FORGOTTEN_FUTURES: RuleSet = {
  source: WORLDBOOK,
  figures: GAME_TABLES,
  calls: [WHOLE_SHIP_CALLS, SHIP_CALLS, ENGINE_CALLS, TRAVEL_CALLS, VOYAGE_CALLS, UPKEEP_CALLS],
  rulings: {
    "Ship design": Object.values(SHIP_RULINGS),
    "What the optimiser may give up": OPTIMISER_RULINGS,
    Travel: [...Object.values(TRAVEL_RULINGS), ANGLE_RULING],
    "Voyages and ship combat": VOYAGE_RULINGS,
    "A campaign": CAMPAIGN_RULINGS,
  },
  sheets: () => [
    shipSheet(),
    cardSheet(),
    travelSheet(),
    itinerarySheet(),
    placesSheet(),
    fleetSheet(),
    campaignSheet(),
    journalSheet(SHIPS_JOURNAL),
    resultsSheet(),
  ],
  keyed: [HOUSE_RULES],
  words: FUTURES_WORDS,
  verdicts: [
    ["Ship", "Ship"],
    ["Travel", "Travel"],
  ],
  crossChecks: CROSS_CHECKS,
  calling: ["StructureWeight", "PlatingWeight", "CrystalWidth", "CoreMass", "JourneyDays"],
};
