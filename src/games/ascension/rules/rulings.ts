/** Our rulings where the source says nothing or contradicts itself. */
import { ruling } from "../../../lib/rules/rulings";

export const ASCENSION_RULINGS = [
  ruling(
    "Gravity",
    "By height above the surface, measured before the drift. Each band includes its upper edge. The pull is added to the ship's velocity.",
  ),
  ruling("Thrust", "Inches a turn, gained each turn. More than 2 is the Overthrust order."),
  ruling(
    "The elevator",
    "The station moves 0.75 inch along its arc. A base, 1 inch across by house default, is tested against the cable once, after the drift. A docked ship is not tested.",
  ),
  ruling(
    "Mark",
    "The facing is set after the drift, by the smallest turn. Arcs are quarter circles, a house default. A marking ship caught by the cable keeps both orders. A ship with no beams cannot make an offensive mark.",
  ),
  ruling("Impact", "A ship is lost if any part of its drift crosses the planet."),
  ruling("The end", "A side with no ship left has lost the battle. The survivors may fly on."),
  ruling(
    "Damage",
    "House default: a ship keeps its hull damage and lost beams until repaired, and a lost ship is wrecked.",
  ),
  ruling(
    "Points",
    "Freighters, cruisers and behemoths have no price here, so a total that includes them is marked incomplete.",
  ),
];
