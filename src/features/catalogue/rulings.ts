/** What we do where a source says nothing or contradicts itself. Explain shows these, and the manual lists them. */
import { ruling } from "../../lib/rules/rulings";

export const SHIP_RULINGS = {
  lifeboat: ruling(
    "Lifeboat",
    "24 cubic yards and 2.5 tons, which is what the published ships need. The component table prints 16 and 2.0.",
  ),
  people: ruling(
    "People aboard",
    "One for each berth, extras included, unless the design gives a number. The Astronef's couple occupy four first-class berths.",
  ),
  galley: ruling(
    "Galley",
    "One galley for the first ten people and an extension for each further ten or part of ten. An empty ship has none.",
  ),
  supplies: ruling("Supplies", "People times weeks. Weeks of supplies and the cores' endurance are chosen separately."),
  cargo: ruling("Cargo", "Each ton costs and weighs the same, whatever room it takes."),
  extras: ruling("Extras", "A row that names a part or has any value, but leaves Number blank, counts as one item."),
  armour: ruling(
    "Armour",
    "Doubles the plating and does not change the structure. A flying brick is always armoured, with no further weight or BODY.",
  ),
  body: ruling(
    "BODY",
    "A mass exactly on a band's edge takes the higher band, and one under 50 tons takes the lowest. Armour or a ram gives +5, and having both still gives +5.",
  ),
  handling: ruling(
    "Air speed and handling",
    "Both use the mass of the whole ship. Handling worsens by 1 for each 250 tons, or part, that a pair carries beyond the first 250. Without atmospheric engines the speed is 0 and handling does not apply.",
  ),
  coreMass: ruling(
    "Core mass",
    "The square root covers weeks × crystal mass × 0.5, as in all seven published ships. The book's first small example takes the root of the weeks only (a switch).",
  ),
  machinery: ruling(
    "Machinery",
    "Each engine, two to a pair, costs the make's base plus its share of one crystal and one core.",
  ),
  monthlyCost: ruling(
    "Running cost",
    "Every fitted crystal wears out, and spares do not. The book's first small example counts only one crystal.",
  ),
  vacuum: ruling(
    "Guns in a vacuum",
    'The ship\'s year decides. A Maxim can fire in a vacuum "after 1910", which we take as from 1911. Only the 8-inch gun has a number of rounds in the book; the other guns use house defaults.',
  ),
  rounding: ruling("Rounding", "Nothing is rounded until it is shown."),
  warnings: ruling(
    "Warnings",
    "The 1994 template warned of too few people for the engines or the battle stations, and of naval guns outside a brick hull. The others are ours. A warship has a military control room or a brick hull; any other ship counts as commercial. A ship with no year gets no warning that depends on the year.",
  ),
};

export const OPTIMISER_RULINGS = [
  ruling(
    "Performance",
    "The worldbook warns that cheap answers can be silly ones. By default, the answer's handling and navigation must be no worse than the current ship's, its BODY must be no lower, and its plating must stop at least as much. Its air speed must be at least 90% of the current ship's. You can change or remove each limit.",
  ),
  ruling(
    "Warnings",
    "The answer has no new or worse warnings: no further part or make from after the ship's year, and no larger shortfall of atmospheric pairs, crew, lifeboats or berths. Being under 50 tons does not count.",
  ),
  ruling("Acceleration and endurance", "They stay the same, unless you let them vary and say by how much."),
  ruling(
    "A ship from a brief",
    "The ship has no warnings. The Tesla-Westinghouse is a short-range engine, so it is used only between Earth and the Moon.",
  ),
];

export const TRAVEL_RULINGS = {
  travelTime: ruling(
    "Travel time",
    "A ship accelerates half way and brakes half way, with g at 32.2 feet a second each second. That gives 111 of the 112 printed times.",
  ),
  alignment: ruling(
    "Alignment",
    "The book calls the nearest alignment conjunction and the farthest opposition, unlike astronomers, and we keep its words. Other angles use the law of cosines on circular orbits.",
  ),
  moon: ruling(
    "The Moon",
    "0.239 million miles from Earth, and in Earth's orbit for any other journey. The distance from a named place to itself is 0.",
  ),
  places: ruling(
    "Places",
    "A moon is on its planet's orbit and in its direction, and the distance between two moons of one planet is the difference between their orbits. A ship needs more than 1 g to leave Earth, and by a house default 3 g at Jupiter or its moons. A direction on a date is the mean longitude with three terms of the equation of the centre. A place with no orbital elements is taken to be at its farthest.",
  ),
  itinerary: ruling(
    "An itinerary",
    "A leg uses the alignment on the day it starts. A leg within a planet's system of moons takes at least ten hours. A leg that starts or ends at Jupiter or its moons counts as close to Jupiter. Supplies are used in flight and in port, until the ship resupplies. If they run out in port, the next leg fails, or the last leg if there is no next one. Cores and crystals run only in flight. Each cost is counted as it is incurred, and crystals at their exchange price. Fares, freight, wages and dues are house defaults.",
  ),
  pluto: ruling(
    "Pluto",
    "The distance that TRAVTIME.WK1 used for Pluto is lost. Ours is a house default, 39.5 times Earth's.",
  ),
};

export const ANGLE_RULING = ruling(
  "Angles",
  "A function refuses an angle beyond 360 degrees either way, since it is most likely a date.",
);

export const VOYAGE_RULINGS = [
  ruling(
    "The contest",
    "Succeed on two dice at or under 7 + attack - defence, limited to between 2 and 11. It is impossible if the defence leads by 8 or more. Column A is failure, C is half the target or less, rounded down, and B is any other success. For a split result, roll again: a success gives the second.",
  ),
  ruling(
    "Large values",
    "The table runs to 18, so numbers up to 18 are used as they are, and a contest of skills is never scaled. If an Effect or a BODY is over 18, both are divided by the smallest whole number that brings both under 12 once rounded up. You may choose the divisor, as the book's examples do. The functions treat any number over 18 as an Effect or a BODY, unless the divisor is 1.",
  ),
  ruling(
    "Ramming",
    "Scale, then add the modifiers, with a minimum Effect of 1. It is resolved both ways. The evader's own Effect loses 4, and the angle is not applied to the return blow (a switch). Column C is split, and its worse half destroys the ship.",
  ),
  ruling(
    "Military armour",
    "A shot with Effect left rolls its whole Effect against the armour's own 25, as the book's meteor does against a door, and penetrates on column B or C. Rolling what is left against the ship's BODY is a switch: with it on, no listed gun can pierce any armoured ship.",
  ),
  ruling(
    "Navigation",
    "The modifiers are summed and then limited to between 2 and 10. A failed Babbage roll gives +2 in place of the engine's aid. Only completed weeks and 12-hour spells count, and tacking clears only the weeks.",
  ),
  ruling(
    "Impossible navigation",
    "It fails, but is still rolled. The margin is the roll less 7 + skill - Difficulty, and that target is not limited to between 2 and 11.",
  ),
  ruling("Servicing", "The Difficulty has no upper limit. Only completed hours of pushing count."),
  ruling(
    "Overload",
    "Acceleration falls with the share of the mass that the ship was built for, and with the share of its engine pairs that work.",
  ),
  ruling("Speed advantage", "+1 for each completed 0.5 g."),
  ruling(
    "Bombs and rocks",
    "The defender adds 7 less the number of bombs, and at least 1. The attacker adds the speed advantage and then halves, rounding up, if the courses differ. Half a die rounds up for a count and keeps its half for a time.",
  ),
  ruling(
    "Magnetic ray",
    "We follow the table where the text differs: miles round up, and the ray has no effect beyond 20. Rolls Royce screening halves the Effect before scaling.",
  ),
  ruling(
    "An attack",
    "Gunnery is rolled against the other pilot's skill, with the speed advantage for whichever ship has it. The Effect left after the plating is rolled against the BODY of whoever is hit. A round is spent whether it hits or not, unless a Gatling jams. A ship's year decides whether its guns have seals.",
  ),
  ruling(
    "Incendiaries",
    "The burst is a shot like any other. The fire is then rolled, keeping halves. If the burst was stopped, the fire makes a hole once it has burnt through the plating, and wounds nobody. The plating's thickness is a house default.",
  ),
  ruling(
    "Changing crystals",
    "One Mechanic roll and one Pilot roll cover the whole job, and the hours are for each crystal. A failed replacement costs only the time. A failed adjustment leaves the engines damaged.",
  ),
  ruling(
    "Lost lists",
    "Our copy lacks the results of navigation failures, rams and the ray, the systems that need upkeep, the times when rocks work, and the changes for dreadnoughts. The pane gives the column or margin, with the referee's text for it, or ours if there is none.",
  ),
];

export const CAMPAIGN_RULINGS = [
  ruling(
    "Damage to the hull",
    "A house default, since the book counts none. A shot, fire or meteor that gets through does 1. A ram does 1 on column B, and 3 with the loss of a pair on column C. A success at upkeep repairs 1.",
  ),
  ruling(
    "Damage to the engines",
    "Pushing them, or the ray's column C, leaves them damaged, which makes navigation harder. A failed push also costs a tenth of the ship's thrust. A meteor that passes machinery stops a pair. A success at servicing clears the damage and restarts one pair, and each crystal that is changed restarts one too.",
  ),
  ruling(
    "Wounds",
    "House defaults, since the core rules are not among our sources. Each result counts as a set number of wounds, and a bruise or a knock-out as none. One heals in each week since the last was taken or healed.",
  ),
  ruling(
    "Time and money",
    "Supplies and wages are counted every day, and cores and crystals only in flight. Unlike an itinerary's account, the purse pays for supplies, charge and crystals when they are bought. All of a ship's crystals are the same age.",
  ),
];
