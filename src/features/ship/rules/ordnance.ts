/** Reloading a ship's bomb bays: Forgotten Futures II, section 3.3.1. */

import { type VoyageRules } from "../../catalogue/encounterTables";

/** A torpedo hangs in the bays of two bombs. */
export const BAYS_A_TORPEDO = 2;

export const ordnanceCost = (bombs: number, torpedoes: number, { fighting }: VoyageRules) =>
  bombs * fighting.bombPrice + torpedoes * fighting.torpedoPrice;
