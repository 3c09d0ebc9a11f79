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

export const RULING_GROUPS: Record<string, Record<string, Ruling>> = {
  "Ship design": SHIP_RULINGS,
  Travel: TRAVEL_RULINGS,
  "Ether flyers": ETHER_RULINGS,
};
