/** Our rulings where the source says nothing or contradicts itself. */
import { ruling } from "../../../lib/rules/rulings";

export const ETHER_RULINGS = {
  agility: ruling("Agility", "The fraction is kept. On a tie, both commanders must agree to start or to end a fight."),
  reach: ruling(
    "Reach",
    "A trip needs the higher Ether Speed of its two ends. Escape velocity alone reaches only Earth orbit.",
  ),
};

export const DUEL_RULINGS = [
  ruling(
    "Ether Speed",
    "Ether Speed 1 is a million miles a day, which fits the planets' speeds and the half hour it takes at 1 g.",
  ),
  ruling(
    "Several flyers",
    "A flyer may break off if it is more Agile than every enemy. The side with the most Agile flyer starts in front, and flyers on the same side start side by side, two hexes apart. Each side rolls one die for Initiative.",
  ),
  ruling(
    "Initiative",
    "The higher die chooses to move first or second, and a tie is rolled again. A gun fires once a turn.",
  ),
  ruling(
    "Thrust",
    "Forward only, after the drift. It also moves the flyer at once (a switch). Movement Points come from pilot skill, not Agility.",
  ),
  ruling(
    "Gunnery",
    "House defaults: one die a gun, hitting on 3 or more at close range and 5 or more at long. A shot pierces armour no greater than its penetration. Arcs are quarter circles, and in the same hex every gun can fire. Armour does not protect a gun.",
  ),
  ruling("Spin", "Lasts the rest of the turn if the jets work (a switch), and otherwise until they are repaired."),
  ruling(
    "Boiler",
    "After a hit, Agility is still 0 at the next check, and power returns for that turn's move. Once it is destroyed, the jets work for one more move, and a crew without batteries has 3 turns (a house default).",
  ),
  ruling("Propellor hits", "They add up. Agility and Movement Points stop at 0."),
  ruling(
    "Ramming",
    "A ram ends the move. Evasion costs up to half the target's points, rounded down, from its next move. Velocities are kept, armour is ignored, and both spin. Hull Size gives a sure hit for each 6 that it exceeds.",
  ),
  ruling(
    "Boarding",
    "The target's propellor and jets must both be out (a switch). A destroyed boiler counts as a destroyed propellor. The referee says how many of each crew are killed: by house default a quarter of the smaller crew, rounded up. At least one of the winning crew survives.",
  ),
  ruling(
    "Wake",
    "Lies directly behind the flyer's facing, and shakes each flyer in it at most once a move. Its hit has a Damage Value of 1 and ignores armour.",
  ),
  ruling(
    "In a campaign",
    "House defaults: damage lasts until repaired, except a spin, a bridge hit or a boiler out of line. A flyer that blows up or loses its hull is wrecked. One out of air loses its crew. On a journey, the planets stand still.",
  ),
  ruling(
    "Left to the referee",
    "Magazine and bridge hits, how severe a wake is, the result of a boarding, and when a flyer is beaten. Each is asked and logged, and a house default is offered. A turn is one minute.",
  ),
];
