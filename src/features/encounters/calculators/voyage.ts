/** Problems during a voyage, calculated from a ship's design and condition. */
import type { Craft } from "../../campaign/rules/craft";
import type { Rules } from "../../catalogue/constants";
import type { ResultWords } from "../sheets/resultsSheet";
import { rolledOn, type VoyageCalculation } from "./contest";
import { crystalLife, replacing } from "./crystals";
import { abusedCores, load, pushing, servicing } from "./engines";
import { landing, lifeboats, meteor } from "./hazards";
import { navigation } from "./navigation";
import { seals, upkeep } from "./upkeep";

export function voyageCalculations(ship: Craft, rules: Rules, words: ResultWords): VoyageCalculation[] {
  const { voyage } = rules;
  return [
    navigation(ship, voyage, words),
    servicing(ship, voyage),
    load(ship, rules),
    pushing(ship, voyage),
    abusedCores(ship, voyage),
    crystalLife(ship, voyage),
    replacing(ship, rules),
    upkeep(ship, voyage),
    seals(ship, rules),
    meteor(ship, voyage),
    lifeboats(ship, voyage),
    landing(ship, voyage),
  ].map(rolledOn(voyage.contest));
}

/** The book gives these no roll. */
export const FOR_THE_REFEREE = {
  Fire: "Unless the vents are shut quickly, smoke fills the ship and overloads its purifiers. Most fires die when the compartment is closed and opened to space, but an incendiary burns on. Only big ships have alarms, and only the largest can jettison a magazine.",
  "Mercury's ice":
    "The ship keeps cool by melting ice, which fills the spare space in its hold. Each ton of ore displaces some, and the ice must last until the ship is back past the orbit of Venus.",
  "The gravitational compass":
    "Finding another ship's engines is a Pilot roll that should never be easy. It reaches less than a million miles in deep space, a few thousand near a planet, and a hundred or less if that ship is on the ground.",
};
