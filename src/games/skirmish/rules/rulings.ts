/** Our rulings where the source says nothing or contradicts itself. */
import { ruling } from "../../../lib/rules/rulings";

export const SKIRMISH_RULINGS = [
  ruling("Rolls", "Dice are summed, and equalling the difficulty hits. Easy to Impossible are 4, 8, 12, 16 and 20."),
  ruling(
    "Dodge and block",
    "A dodge adds its margin and a block its whole roll, never both. Only a blow can be blocked. A dodging target loses the modifier for walking or running, and a failed dodge costs an action.",
  ),
  ruling(
    "Saves",
    "The die must be under the number (a switch), so armed melee cannot be saved without armour. A hit limits the target to defence for the turn even if every wound is saved (a switch).",
  ),
  ruling("Shields", "A shield alone blocks with Close Combat and six dice (a switch)."),
  ruling(
    "Ranges",
    "Exactly 10 yards is close combat. A band includes its edge, and there is no shot beyond four times the range. Charging replaces running.",
  ),
  ruling(
    "Sides",
    "Anyone with no side fights alone. If all are on the same side, everyone fights alone. The fight ends when only one side is left standing.",
  ),
  ruling(
    "Lasting wounds",
    "Wounds last until they heal, one at a time, in a house-default number of days each. A new wound restarts the count.",
  ),
  ruling("Time", "The source's round of 30 seconds is the length of every turn, in close combat too."),
];
