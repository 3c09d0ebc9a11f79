/** The damage that outlasts a battle. Damage is in the base game, so what is counted here is a house default. */
import { amountOf, HULL, type Damage } from "../../../features/campaign/rules/damage";
import { mapValues } from "../../../lib/records";
import type { StarshipRow } from "./forces";

/** What the journal calls each, under Item. */
export const BEAMS_LOST = {
  fore: "Beams lost fore",
  starboard: "Beams lost starboard",
  aft: "Beams lost aft",
  port: "Beams lost port",
};

export const DAMAGE_ITEMS = { hull: HULL, ...BEAMS_LOST };

export const beamsLeft = (ship: Pick<StarshipRow, keyof typeof BEAMS_LOST>, damage?: Damage) =>
  mapValues(BEAMS_LOST, (item, quarter) => Math.max(0, ship[quarter] - amountOf(damage, item)));
