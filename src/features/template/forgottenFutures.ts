import type { RuleSet } from "../../workbook/model/ruleSet";
import { SHIPS_JOURNAL } from "../campaign/sheets/campaign";
import { campaignSheet } from "../campaign/sheets/campaignSheet";
import { journalSheet } from "../campaign/sheets/journalSheet";
import { GAME_TABLES } from "../catalogue/constants";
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
import { resultsSheet } from "../encounters/sheets/resultsSheet";
import { fleetSheet } from "../fleet/sheets/fleetSheet";
import { cardSheet } from "../handouts/sheets/cardSheet";
import { ENGINE_CALLS } from "../ship/functions/engines";
import { SHIP_CALLS } from "../ship/functions/ship";
import { WHOLE_SHIP_CALLS } from "../ship/functions/wholeShip";
import { CROSS_CHECKS } from "../ship/sheets/crossChecks";
import { HOUSE_RULES } from "../ship/sheets/keyed";
import { shipSheet } from "../ship/sheets/shipSheet";
import { SHIP_WORDS } from "../ship/sheets/words";
import { TRAVEL_CALLS } from "../travel/functions/travel";
import { itinerarySheet } from "../travel/sheets/itinerarySheet";
import { journeyVerdict } from "../travel/sheets/journeyVerdict";
import { placesSheet } from "../travel/sheets/placesSheet";
import { travelSheet } from "../travel/sheets/travelSheet";
import { TRAVEL_WORDS } from "../travel/sheets/words";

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
    placesSheet(),
    fleetSheet(),
    campaignSheet(),
    journalSheet(SHIPS_JOURNAL),
    resultsSheet(),
  ],
  keyed: [HOUSE_RULES],
  words: [...SHIP_WORDS, ...TRAVEL_WORDS],
  verdicts: [
    ["Ship", "Ship"],
    ["Travel", "Travel"],
  ],
  crossChecks: CROSS_CHECKS,
  calling: ["StructureWeight", "PlatingWeight", "CrystalWidth", "CoreMass", "JourneyDays"],
};
