/** The values of ship design: Forgotten Futures II, sections 3.3 and 3.4. */
import { COUNT, MODIFIER, oneOf, whole } from "../../lib/fields/kinds";
import { keysOf, recordOf } from "../../lib/records";
import { AMOUNT, constants, FACTOR, rulingSwitch, table } from "../../lib/rules/constants";
import { FITTINGS, inPart, partsOf } from "./fittings";
import { COMPONENTS, ENGINES, HULLS, TEMPLATE, worldbook } from "./source";

export const YEAR = whole(1, 9999);

export const PARTS = table({
  title: "Components",
  list: "Parts",
  source: COMPONENTS,
  columns: {
    volume: { label: "Volume", unit: "cubic yards", kind: AMOUNT },
    mass: { label: "Mass", unit: "tons", kind: AMOUNT },
    cost: { label: "Cost", unit: "£", kind: AMOUNT },
    year: { label: "First made", heading: "Year", unit: "year", kind: YEAR },
  },
  rows: recordOf(
    keysOf(FITTINGS)
      .flatMap(partsOf)
      .map(({ key, ...row }) => [key, row]),
  ),
});

export const NAVIGATION_ENGINES = table({
  title: "Navigation engines",
  list: "Parts",
  source: COMPONENTS,
  columns: { modifier: { label: "Difficulty", heading: "Navigation", unit: "modifier", kind: MODIFIER } },
  rows: {
    navigationMk1: { label: "Navigation engine Mk I", values: [-1] },
    navigationMk2: { label: "Navigation engine Mk II", values: [-2] },
    navigationMk3: { label: "Navigation engine Mk III", values: [-2] },
    navigationMk4: { label: "Navigation engine Mk IV", values: [-3] },
    navigationMk5: { label: "Navigation engine Mk V", values: [-4] },
  },
});

export const HULL_WEIGHTS = table({
  title: "Hull weight",
  list: "Hulls",
  source: HULLS,
  columns: {
    structureShare: { label: "Structure", unit: "× components", kind: FACTOR },
    platingRate: { label: "Plating", unit: "× structure a yd³", kind: FACTOR },
    armourFactor: { label: "Armour", unit: "× plating", kind: FACTOR },
  },
  rows: {
    cigar: { label: "Cigar", name: "cigar", values: [0.1, 0.01, 2] },
    cylinder: { label: "Cylinder", name: "cylinder", values: [0.1, 0.005, 2] },
    brick: {
      label: "Flying brick",
      name: "brick",
      values: [0.2, 0.01, 1],
      note: "Always armoured, at no further weight.",
    },
  },
});

export const HULL_QUALITIES = table({
  title: "Hull qualities",
  list: "Hulls",
  source: HULLS,
  columns: {
    speedFactor: { label: "Air speed", heading: "Speed", unit: "×", kind: FACTOR },
    handling: { label: "Handling", unit: "modifier", kind: MODIFIER },
    body: { label: "Shape", heading: "Body", unit: "BODY", kind: MODIFIER },
    reinforcedBody: { label: "Armour or ram", heading: "Reinforced", unit: "BODY", kind: MODIFIER },
  },
  rows: {
    cigar: { label: "Cigar", name: "cigar", values: [1.1, -1, 10, 5] },
    cylinder: { label: "Cylinder", name: "cylinder", values: [0.9, 1, 0, 5] },
    brick: { label: "Flying brick", name: "brick", values: [1, 0, 15, 0] },
  },
});

export const BODY_BANDS = table({
  title: "BODY by mass",
  source: HULLS,
  columns: {
    tons: { label: "From", unit: "tons", kind: AMOUNT, ascending: true },
    body: { label: "Base", unit: "BODY", kind: whole(1, 1000) },
  },
  rows: {
    band1: { label: "Mass band 1", values: [50, 60], note: "A lighter ship takes this band too." },
    band2: { label: "Mass band 2", values: [100, 70] },
    band3: { label: "Mass band 3", values: [200, 80] },
    band4: { label: "Mass band 4", values: [400, 90] },
    band5: { label: "Mass band 5", values: [600, 100] },
  },
});

export const ENGINE_MAKES = table({
  title: "Engine makes",
  list: "Makes",
  source: ENGINES,
  columns: {
    base: { label: "Base cost", heading: "Base", unit: "£", kind: AMOUNT },
    share: { label: "Share", unit: "× crystal, core", kind: AMOUNT },
    repair: { label: "Repair", unit: "modifier", kind: MODIFIER },
    navigation: { label: "Navigation", unit: "modifier", kind: MODIFIER },
    year: { label: "First made", heading: "Year", unit: "year", kind: YEAR },
  },
  rows: {
    "Redgrave Superlative": { label: "Redgrave Superlative", values: [2500, 0.3, 2, -2, 1903] },
    "Redgrave Standard": { label: "Redgrave Standard", values: [1500, 0.25, 0, 0, 1900] },
    "Rolls Royce": { label: "Rolls Royce", values: [1200, 0.25, -2, 1, 1905] },
    "Tesla-Westinghouse": { label: "Tesla-Westinghouse", values: [1000, 0.15, -1, 2, 1907] },
  },
});

export const ENGINE_CONSTANTS = constants({
  title: "Crystals and cores",
  source: ENGINES,
  constants: {
    crystalDivisor: { label: "Crystal divisor", value: 150, unit: "g × tons an inch", kind: FACTOR },
    crystalDensity: { label: "Crystal density", value: 0.6, unit: "ounces a cubic inch", kind: FACTOR },
    crystalPrice: { label: "Crystal price", value: 950, unit: "£ an ounce", kind: AMOUNT },
    crystalLifeFactor: { label: "Crystal life factor", value: 25, unit: "months an inch at 1 g", kind: FACTOR },
    crystalGrowthRate: { label: "Crystal growing time", value: 1, unit: "months an ounce, at least", kind: AMOUNT },
    coreFactor: { label: "Core factor", value: 0.5, unit: "× weeks × crystal ounces", kind: FACTOR },
    rootWeeksOnly: {
      ...rulingSwitch("Core mass: root of the weeks only", 0, ENGINES, "1 follows the book's first small example."),
      since: 3,
    },
    corePrice: { label: "Core price", value: 1550, unit: "£ an ounce", kind: AMOUNT },
    rechargeShare: { label: "Recharge share", value: 0.1, unit: "× cost of the cores", kind: AMOUNT },
    weeksPerYear: { label: "Weeks in a year", value: 52, unit: "weeks", kind: FACTOR },
  },
});

export const SHIP_CONSTANTS = constants({
  title: "Hull, air and money",
  source: HULLS,
  constants: {
    hullPrice: { label: "Hull price", value: 500, unit: "£ a ton", kind: AMOUNT },
    plateStops: { label: "Standard plate stops", value: 15, unit: "Effect", kind: COUNT },
    armourStops: { label: "Military armour stops", value: 25, unit: "Effect", kind: COUNT },
    tonsPerAtmosphericPair: { label: "Load of an atmospheric pair", value: 250, unit: "tons", kind: FACTOR },
    baseAirSpeed: { label: "Air speed at that load", value: 50, unit: "mph", kind: AMOUNT },
    dollarsPerPound: { label: "Dollars to the pound", value: 5, unit: "$", kind: FACTOR, source: worldbook("3.3") },
  },
});

export const CREW_CONSTANTS = constants({
  title: "Crew and regulations",
  source: TEMPLATE,
  constants: {
    galleyServes: { label: "A galley serves", value: 10, unit: "people", kind: whole(1, 1e5), source: COMPONENTS },
    extensionServes: {
      label: "An extension serves",
      value: 10,
      unit: "people",
      kind: whole(1, 1e5),
      source: COMPONENTS,
    },
    lifeboatSeats: {
      label: "One lifeboat for every",
      value: 20,
      unit: "people",
      kind: whole(1, 1e5),
      source: COMPONENTS,
    },
    lifeboatLawYear: { label: "Lifeboats required from", value: 1904, unit: "year", kind: YEAR, source: COMPONENTS },
    bridgeCrew: { label: "Stations on the bridge", value: 2, unit: "people", kind: COUNT },
    enginePairCrew: { label: "Stations at a pair of engines", value: 1, unit: "people", kind: COUNT },
    eightInchCrew: {
      label: "Stations at an 8-inch gun",
      value: 6,
      unit: "people",
      kind: COUNT,
      ...inPart("8-inch gun", "Crew"),
    },
    lightGunCrew: { label: "Stations at any other gun", value: 1, unit: "people", kind: COUNT },
    liftOffAcceleration: {
      label: "Leaving Earth needs more than",
      value: 1,
      unit: "g",
      kind: AMOUNT,
      source: worldbook("3.8"),
      authority: "ruling",
      note: "The engines must overcome Earth's gravity.",
    },
  },
});

/** The book's hulls, in every spelling. */
export const HULL = oneOf(keysOf(HULL_WEIGHTS.rows), {
  cigar: ["cigar-shaped", "cigar shaped"],
  cylinder: ["cylindrical"],
  brick: ["flying brick", "brick-shaped", "brick shaped", "military", "prism"],
});

export const ENGINE_MAKE = oneOf(keysOf(ENGINE_MAKES.rows), {
  "Redgrave Superlative": ["superlative"],
  "Redgrave Standard": ["standard"],
  "Rolls Royce": ["rolls-royce", "rolls"],
  "Tesla-Westinghouse": ["tesla westinghouse", "westinghouse-tesla", "tesla", "westinghouse"],
});

/** One of the book's. */
export type Hull = keyof typeof HULL_WEIGHTS.rows;
export type EngineMake = keyof typeof ENGINE_MAKES.rows;
