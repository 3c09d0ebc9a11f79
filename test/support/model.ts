// A second model of a ship's price, written from the worldbook's section 3.3 and our rulings on it.
// It must import nothing: the rules and the sheets share one set of steps, and this is the check on those.

/** Cubic yards, tons and pounds for one. */
const COUNTED = {
  firstClass: [25, 3, 1000],
  secondClass: [12, 1.2, 300],
  thirdClass: [8, 0.6, 120],
  fourthClass: [6, 0.4, 90],
  airLocks: [3, 0.5, 450],
  strongRooms: [16, 3, 1500],
  maximGuns: [0.1, 0.05, 250],
  gatlingGuns: [0.2, 0.1, 525],
  pneumaticCannon: [2, 1, 400],
  eightInchGuns: [20, 25, 15_000],
  bombs: [2, 0.6, 800],
  rams: [5, 10, 3000],
  // By ruling. The table prints 16 and 2.
  lifeboats: [24, 2.5, 1500],
  searchlights: [0, 0.05, 175],
  telescopes: [1, 0.1, 350],
  breathingDresses: [0, 0, 320],
  atmosphericPairs: [4, 2, 2500],
  enginePairs: [24, 2.5, 0],
};
const CONTROL_ROOMS = { civilian: [8, 2, 1700], military: [16, 5, 2500] };
const RADIOS = { none: [0, 0, 0], short: [2, 1, 1000], long: [4, 2, 2500] };
const NAVIGATION_PRICES = [0, 1500, 2300, 3500, 3500, 4500];
const HULLS = {
  cigar: { structure: 0.1, perYard: 0.01, speed: 1.1, body: 10 },
  cylinder: { structure: 0.1, perYard: 0.005, speed: 0.9, body: 0 },
  brick: { structure: 0.2, perYard: 0.01, speed: 1, body: 15 },
};
const MAKES = {
  "Redgrave Superlative": [2500, 0.3],
  "Redgrave Standard": [1500, 0.25],
  "Rolls Royce": [1200, 0.25],
  "Tesla-Westinghouse": [1000, 0.15],
};

/** The book's parts that a club's may be like, by their rows' names. */
const PARTS = {
  "First-class berth": { of: "firstClass", berths: 1 },
  "Maxim gun": { of: "maximGuns" },
  "8-inch gun": { of: "eightInchGuns" },
  "Air lock": { of: "airLocks" },
  Lifeboat: { of: "lifeboats" },
  Telescope: { of: "telescopes" },
};

const rowIn = (ship, table, name) => ship.catalogue?.[table]?.find((row) => row.name === name) ?? { like: name };

/** An extra with no figures is a row of the catalogue, whose blanks come from the part that it is like. */
function filledIn(ship, extra) {
  if (extra.cost !== undefined) return extra;
  const row = rowIn(ship, "parts", extra.name);
  const [volume, mass, cost] = COUNTED[PARTS[row.like]?.of] ?? [];
  const berths = row.berths ?? PARTS[row.like]?.berths ?? 0;
  return { count: extra.count, volume: row.volume ?? volume, mass: row.mass ?? mass, cost: row.cost ?? cost, berths };
}

function hullOf(ship) {
  const row = rowIn(ship, "hulls", ship.hull);
  const [like = {}, isBrick] = [HULLS[row.like], row.like === "brick"];
  return {
    isBrick,
    structure: row.structureShare ?? like.structure,
    perYard: row.platingRate ?? like.perYard,
    armour: row.armourFactor ?? (isBrick ? 1 : 2),
    speed: row.speedFactor ?? like.speed,
    body: row.body ?? like.body ?? 0,
    reinforced: row.reinforcedBody ?? (row.like && !isBrick ? 5 : 0),
    price: row.price ?? 500,
  };
}

function contentsOf(ship) {
  const extras = ship.extras.map((extra) => filledIn(ship, extra));
  let berths = ship.firstClass + ship.secondClass + ship.thirdClass + ship.fourthClass;
  for (const extra of extras) berths += extra.count * extra.berths;
  const people = ship.people ?? berths;
  const furtherTens = Math.ceil(people / 10) - 1;
  const lines = [
    ...Object.entries(COUNTED).map(([key, each]) => [ship[key], each]),
    [1, CONTROL_ROOMS[ship.controlRoom]],
    [1, RADIOS[ship.radio]],
    [ship.navigationEngine > 0 ? 1 : 0, [2, 1, NAVIGATION_PRICES[ship.navigationEngine]]],
    [people > 0 ? 1 : 0, [6 + 3 * furtherTens, 1 + 0.5 * furtherTens, 200 + 100 * furtherTens]],
    [people * ship.supplyWeeks, [1, 0.5, 10]],
    [ship.cargoTons, [ship.cargoYardsPerTon ?? 3, 1, 30]],
    ...extras.map(({ count, volume, mass, cost }) => [count, [volume, mass, cost]]),
  ];
  return [0, 1, 2].map((column) => lines.reduce((sum, [count, each]) => sum + count * each[column], 0));
}

/** With `rootWeeksOnly`, a core is sized as in the book's first small example. */
export function modelOf(ship, rootWeeksOnly = false) {
  const [volume, tons, pounds] = contentsOf(ship);
  const hull = hullOf(ship);
  const isArmoured = ship.armoured || hull.isBrick;
  const structure = tons * hull.structure;
  const hullTons = structure + structure * hull.perYard * volume * (isArmoured ? hull.armour : 1);
  const mass = tons + hullTons;

  const [g, weeks, engines] = [ship.maxAcceleration, ship.enduranceWeeks, 2 * ship.enginePairs];
  const width = (g * (mass / ship.enginePairs)) / 150;
  const ounces = 0.6 * width * width * width;
  const crystal = 950 * ounces;
  const core = 1550 * (rootWeeksOnly ? Math.sqrt(weeks) * ounces * 0.5 : Math.sqrt(weeks * ounces * 0.5));
  const make = rowIn(ship, "makes", ship.engineMake);
  const [base, share] = [make.base ?? MAKES[make.like][0], make.share ?? MAKES[make.like][1]];
  const engine = crystal + core + base + share * (crystal + core);

  const band = [100, 200, 400, 600].filter((edge) => mass >= edge).length;
  return {
    volume,
    mass,
    totalCost: pounds + hull.price * hullTons + engines * engine + ship.spareCrystals * crystal,
    monthlyCost: (engines * crystal) / ((width * 25) / g) + ((engines * core) / 10 / weeks) * (52 / 12),
    body: 60 + 10 * band + hull.body + (isArmoured || ship.rams > 0 ? hull.reinforced : 0),
    airSpeed: (250 / mass) * ship.atmosphericPairs * 50 * hull.speed,
  };
}
