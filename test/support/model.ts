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

function contentsOf(ship) {
  let berths = ship.firstClass + ship.secondClass + ship.thirdClass + ship.fourthClass;
  for (const extra of ship.extras) berths += extra.count * extra.berths;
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
    ...ship.extras.map(({ count, volume, mass, cost }) => [count, [volume, mass, cost]]),
  ];
  return [0, 1, 2].map((column) => lines.reduce((sum, [count, each]) => sum + count * each[column], 0));
}

/** With `rootWeeksOnly`, a core is sized as in the book's first small example. */
export function modelOf(ship, rootWeeksOnly = false) {
  const [volume, tons, pounds] = contentsOf(ship);
  const [hull, isBrick] = [HULLS[ship.hull], ship.hull === "brick"];
  const structure = tons * hull.structure;
  const hullTons = structure + structure * hull.perYard * volume * (ship.armoured && !isBrick ? 2 : 1);
  const mass = tons + hullTons;

  const [g, weeks, engines] = [ship.maxAcceleration, ship.enduranceWeeks, 2 * ship.enginePairs];
  const width = (g * (mass / ship.enginePairs)) / 150;
  const ounces = 0.6 * width * width * width;
  const crystal = 950 * ounces;
  const core = 1550 * (rootWeeksOnly ? Math.sqrt(weeks) * ounces * 0.5 : Math.sqrt(weeks * ounces * 0.5));
  const [base, share] = MAKES[ship.engineMake];
  const engine = crystal + core + base + share * (crystal + core);

  const band = [100, 200, 400, 600].filter((edge) => mass >= edge).length;
  return {
    volume,
    mass,
    totalCost: pounds + 500 * hullTons + engines * engine + ship.spareCrystals * crystal,
    monthlyCost: (engines * crystal) / ((width * 25) / g) + ((engines * core) / 10 / weeks) * (52 / 12),
    body: 60 + 10 * band + hull.body + (!isBrick && (ship.armoured || ship.rams > 0) ? 5 : 0),
    airSpeed: (250 / mass) * ship.atmosphericPairs * 50 * hull.speed,
  };
}
