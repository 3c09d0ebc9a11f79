/** Where a source is silent or at odds with itself, what we do. Explain shows these, and the manual lists them. */

export interface Ruling {
  topic: string;
  text: string;
}

const ruling = (topic: string, text: string): Ruling => ({ topic, text });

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
  armour: ruling(
    "Armour",
    "Doubles the plating and leaves the structure alone. A flying brick is always armoured, with no further weight or BODY.",
  ),
  body: ruling(
    "BODY",
    "A mass exactly on a band's edge takes the higher band, and one under 50 tons takes the lowest. Armour and a ram give +5 once between them.",
  ),
  handling: ruling(
    "Air speed and handling",
    "Both use the mass of the whole ship. Handling worsens by 1 for each 250 tons, or part, that a pair carries beyond the first 250. Without atmospheric engines the speed is 0 and handling does not apply.",
  ),
  coreMass: ruling(
    "Core mass",
    "The square root covers weeks × crystal mass × 0.5, as in all seven published ships. The book's first small example roots the weeks alone.",
  ),
  machinery: ruling(
    "Machinery",
    "Each engine, two to a pair, costs the make's base plus its share of one crystal and one core.",
  ),
  monthlyCost: ruling(
    "Running cost",
    "Every fitted crystal wears out, and spares do not. The book's first small example counts only one crystal.",
  ),
  rounding: ruling("Rounding", "Nothing is rounded until it is shown."),
  warnings: ruling(
    "Warnings",
    "The 1994 template warned of too few people for the engines or the battle stations, and of naval guns outside a brick hull. The others are ours. A warship has a military control room or a brick hull; any other ship counts as commercial. A ship with no year gets no warning that needs one.",
  ),
};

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
    "0.239 million miles from Earth, and in Earth's orbit for any other journey. A named place is no distance from itself.",
  ),
  pluto: ruling(
    "Pluto",
    "TRAVTIME.WK1 had Pluto at a distance that is lost. Ours is a house default, 39.5 times Earth's.",
  ),
};

export const ETHER_RULINGS = {
  agility: ruling("Agility", "The fraction is kept. On a tie, both commanders must agree to start or to end a fight."),
  reach: ruling(
    "Reach",
    "A trip needs the higher Ether Speed of its two ends. Escape velocity alone reaches only Earth orbit.",
  ),
};

const DUEL_RULINGS = [
  ruling(
    "Ether Speed",
    "Ether Speed 1 is a million miles a day, which fits the planets' speeds and the half hour it takes at 1 g.",
  ),
  ruling(
    "Several flyers",
    "A flyer may break off if she is more Agile than every enemy. The side with the most Agile flyer starts in front, and consorts lie abreast, two hexes apart. Each side rolls one die for Initiative.",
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
    "House defaults: one die a gun, hitting on 3 or more at close range and 5 or more at long. A shot pierces armour no greater than its penetration. Arcs are quarter circles, and in the same hex every gun bears. Armour does not protect a gun.",
  ),
  ruling("Spin", "Lasts the rest of the turn if the jets work (a switch), and otherwise until they are repaired."),
  ruling(
    "Boiler",
    "After a hit, Agility is still 0 at the next check, and power returns for that turn's move. Once it is destroyed, the jets work for one more move, and a crew without batteries has 3 turns (a house default).",
  ),
  ruling("Propellor hits", "They add up. Agility and Movement Points stop at 0."),
  ruling(
    "Ramming",
    "A ram ends the move. Evasion costs up to half the target's points, rounded down, from her next move. Velocities are kept, armour is ignored, and both spin. Hull Size gives a sure hit for each 6 that it exceeds.",
  ),
  ruling(
    "Boarding",
    "The target's propellor and jets must both be out (a switch). A destroyed boiler counts as a dead propellor.",
  ),
  ruling(
    "Wake",
    "Lies dead astern of the facing, and shakes each flyer in it at most once a move. Its hit has a Damage Value of 1 and ignores armour.",
  ),
  ruling(
    "Left to the referee",
    "Magazine and bridge hits, how severe a wake is, the fight of a boarding, and when a flyer is beaten. Each is asked and logged, with a house default on offer. A turn is one minute.",
  ),
];

export const INVENTION_RULINGS = {
  experimentation: ruling(
    "Experimentation needed",
    "Half the research requirement, rounded up, plus the experimental success (a switch). The source's example does not halve: Otto needs 4 and takes 2 weeks by the rule, and needs 9 and takes 7 by the example. A collaborator's skill replaces the inventor's if it is higher.",
  ),
  weeks: ruling("Weeks", "Never fewer than 1."),
  combination: ruling(
    "Combinations",
    "Exactly one lowest component is set aside, even if several tie. A component at 0 or less is not ready.",
  ),
  royalty: ruling(
    "Royalty",
    "The base, plus £1 for each full 5 points of skill above 1. Only a working invention earns, and the referee's adjustment cannot take it below nothing.",
  ),
};

const PRISM_RULINGS = [
  ruling("Wealth", "Comes in steps of 5 points, and is shown to the nearest pound."),
  ruling("Strength 1", "Converts to a lifting capacity of -60, which is shown and flagged for the referee."),
  ruling("Attack types", "Each is mapped once: Coils gives Crush, and does not go on to Trample."),
  ruling(
    "The age's prejudices",
    "The source prices them as weaknesses. They are optional rows of the Traits table, for you to change or clear.",
  ),
];

const VOYAGE_RULINGS = [
  ruling(
    "The contest",
    "Succeed on two dice at or under 7 + attack - defence, held within 2 to 11. It is impossible if the defence leads by 8 or more. Column A is failure, C is half the target or less, rounded down, and B is any other success. For a split result, roll again: a success gives the second.",
  ),
  ruling(
    "Large values",
    "If either is over 12, both are divided by the smallest whole number that brings both under 12 once rounded up. You may choose the divisor, as the book's examples do. The functions leave figures up to 15 as they are, since the printed table runs that far.",
  ),
  ruling(
    "Ramming",
    "Scale, then add the modifiers, to a least Effect of 1. It is resolved both ways. The evader's own Effect loses 4, and the angle is not applied to the return blow (a switch). Column C is split, and its worse half destroys the ship.",
  ),
  ruling(
    "Armour",
    "What is left of a shot's Effect is set against the ship's BODY, to see whether it penetrates military armour.",
  ),
  ruling(
    "Navigation",
    "The modifiers are summed and then held within 2 to 10. A failed Babbage roll gives +2 in place of the engine's aid. Only completed weeks and 12-hour spells count, and tacking clears only the weeks.",
  ),
  ruling("Servicing", "The Difficulty has no upper limit. Only completed hours of pushing count."),
  ruling(
    "Overload",
    "Acceleration falls with the share of the mass that the ship was built for, and with the share of her pairs that work.",
  ),
  ruling("Speed advantage", "+1 for each completed 0.5 g."),
  ruling(
    "Bombs and rocks",
    "The defender adds 7 less the number of bombs, and at least 1. The attacker adds the speed advantage and then halves, rounding up, if the courses differ. Half a die rounds up for a count and keeps its half for a time.",
  ),
  ruling(
    "Magnetic ray",
    "The table outranks the prose: miles round up, and there is nothing beyond 20. Rolls Royce screening halves the Effect before scaling.",
  ),
  ruling(
    "Lost lists",
    "Our copy lacks the results of navigation failures, rams and the ray, the times when rocks work, and the changes for dreadnoughts. The pane gives the column or margin, and whatever the referee has typed for it.",
  ),
];

const SKIRMISH_RULINGS = [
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
];

const ASCENSION_RULINGS = [
  ruling(
    "Gravity",
    "By height above the surface, each band including its upper edge, and read before the drift. It is added to the ship's velocity.",
  ),
  ruling("Thrust", "Inches a turn, gained each turn. More than 2 is the Overthrust order."),
  ruling(
    "The elevator",
    "The station moves 0.75 inch along its arc. A base, 1 inch across by house default, is tested against the cable once, after the drift. A docked ship is not.",
  ),
  ruling(
    "Mark",
    "The facing is set after the drift, by the least turn. Arcs are quarter circles, a house default. A marking ship caught by the cable keeps both orders.",
  ),
  ruling("Impact", "A ship is lost if any part of her drift crosses the planet."),
  ruling(
    "Points",
    "Freighters, cruisers and behemoths have no price here, so a total that includes them is marked incomplete.",
  ),
];

export const RULING_GROUPS: Record<string, Ruling[]> = {
  "Ship design": Object.values(SHIP_RULINGS),
  Travel: Object.values(TRAVEL_RULINGS),
  "Ether flyers": [...Object.values(ETHER_RULINGS), ...DUEL_RULINGS],
  "Inventions and characters": [...Object.values(INVENTION_RULINGS), ...PRISM_RULINGS],
  "Voyages and ship combat": VOYAGE_RULINGS,
  "Personal combat": SKIRMISH_RULINGS,
  "The Battle of Ascension": ASCENSION_RULINGS,
};
