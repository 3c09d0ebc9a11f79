/**
 * A ship's arithmetic, in the book's order: Forgotten Futures II, section 3.3. Change a rule here and nowhere else.
 * `Hull.x` and `Make.x` are values of the chosen hull and make. The build compiles these into `compiled.ts`.
 */

import { stepsFrom } from "../../../lib/rules/steps";
import type { SHIP_RULINGS } from "../../catalogue/rulings";
import { COMPONENTS, ENGINES, HULLS, TEMPLATE, worldbook } from "../../catalogue/source";

const stepsOf = stepsFrom<keyof typeof SHIP_RULINGS>;
const [part, hull, engine, crew] = [stepsOf(COMPONENTS), stepsOf(HULLS), stepsOf(ENGINES), stepsOf(TEMPLATE)];

// prettier-ignore
export const COUNT_STEPS = {
  peopleAboard: part("People aboard", "people", 'IF(People="",Berths,People)', "As typed, or else one for each berth.",
    { ruling: "people" }),
  galleys: part("Galleys", "", "MIN(1,PeopleAboard)", "One, if anyone is aboard.", { ruling: "galley" }),
  galleyExtensions: part("Galley extensions", "", "ROUNDUP(MAX(0,PeopleAboard-GalleyServes)/ExtensionServes,0)",
    "One for each further ten people.", { ruling: "galley", remark: "a part of ten counts" }),
  personWeeks: part("Person-weeks", "", "PeopleAboard*SupplyWeeks", "Supplies are for everyone aboard.",
    { ruling: "supplies" }),
  cargoStowage: part("Room for a ton of cargo", "cubic yards", "IF(N(CargoYardsPerTon)>0,N(CargoYardsPerTon),CargoVolume)",
    "As typed, or else the catalogue's.", { ruling: "cargo" }),
};

// prettier-ignore
export const BUILD_STEPS = {
  isArmoured: hull("Is armoured", "", 'OR(ArmouredChosen,Hull.kind="brick")', "A flying brick always is.",
    { ruling: "armour" }),
  structureWeight: hull("Structure weight", "tons", "ComponentMass*Hull.structureShare", "The hull's share of the components' mass.",
    { call: 'ASTRO.HULLWEIGHT(ComponentMass,ShipVolume,,,"structure",Hull.structureShare)' }),
  platingShare: hull("Plating share", "", "Hull.platingRate*IF(IsArmoured,Hull.armourFactor,1)", "The hull's rate, doubled by armour.",
    { ruling: "armour", remark: "armour leaves the structure alone" }),
  platingWeight: hull("Plating weight", "tons", "StructureWeight*ShipVolume*PlatingShare", "That share of structure, for each cubic yard.",
    { call: 'ASTRO.HULLWEIGHT(ComponentMass,ShipVolume,,,"plating",Hull.structureShare,PlatingShare)', ruling: "armour" }),
  hullWeight: hull("Hull weight", "tons", "StructureWeight+PlatingWeight", "Structure and plating.",
    { callForAll: 'ASTRO.HULLWEIGHT(ComponentMass,ShipVolume,,,"total",Hull.structureShare,PlatingShare)' }),
  hullCost: hull("Hull cost", "£", "HullWeight*Hull.price", "By the ton: the hull's price, or HullPrice."),
  mass: hull("Mass", "tons", "ComponentMass+HullWeight", "Components and hull."),

  crystalWidth: engine("Crystal width", "inches", "MaxAcceleration*ShipMass/EnginePairs/CrystalDivisor", "Each pair lifts its share of the ship.",
    { call: "ASTRO.CRYSTALWIDTH(MaxAcceleration,ShipMass,EnginePairs,CrystalDivisor)" }),
  crystalMass: engine("Crystal mass", "ounces", "CrystalWidth^3*CrystalDensity", "The width cubed, times the density."),
  crystalCost: engine("One crystal", "£", "CrystalMass*CrystalPrice", "Priced by the ounce."),
  coreMass: engine("Core mass", "ounces", "SQRT(EnduranceWeeks*(CrystalMass*CoreFactor)^(1+RootWeeksOnly))", "The root of weeks × crystal mass × a half. The switch, at 1, squares the last two.",
    { call: "ASTRO.COREMASS(EnduranceWeeks,CrystalMass,CoreFactor,RootWeeksOnly)", ruling: "coreMass", remark: "the root covers all three" }),
  coreCost: engine("One core", "£", "CoreMass*CorePrice", "Priced by the ounce, with its first charge."),
  machineryCost: engine("Machinery of one engine", "£", "Make.base+Make.share*(CrystalCost+CoreCost)",
    "The make's base, plus its share of one crystal and one core.", { ruling: "machinery" }),
  engines: engine("Engines", "", "EnginePairs*2", "Each has one crystal and one core."),
  allCrystalsCost: engine("All crystals", "£", "(Engines+SpareCrystals)*CrystalCost", "Those fitted, and the spares."),
  allCoresCost: engine("All cores", "£", "Engines*CoreCost", "One for each engine."),
  allMachineryCost: engine("All machinery", "£", "Engines*MachineryCost", "One set for each engine.", { ruling: "machinery" }),
  totalCost: engine("Total cost", "£", "ComponentCost+HullCost+AllCrystalsCost+AllCoresCost+AllMachineryCost",
    "Components, hull and engines.", { ruling: "rounding", remark: "nothing is rounded until it is shown" }),

  crystalLifeMonths: engine("Crystal life", "months", "CrystalWidth*CrystalLifeFactor/MaxAcceleration", "Longer if wider, and shorter at a high g."),
  rechargeCost: engine("Recharging all cores", "£", "AllCoresCost*RechargeShare", "A share of their price."),
  monthlyWear: engine("Crystal wear a month", "£", "Engines*CrystalCost/CrystalLifeMonths", "Their price, spread over their life.",
    { ruling: "monthlyCost", remark: "every fitted crystal wears" }),
  monthlyCharge: engine("Recharging a month", "£", "RechargeCost/EnduranceWeeks*WeeksPerYear/MonthsPerYear", "In continuous use."),
  monthlyCost: engine("Running cost a month", "£", "MonthlyWear+MonthlyCharge", "Wear and recharging.", { ruling: "monthlyCost" }),

  baseBody: hull("Base BODY", "", "LOOKUP(MAX(ROUND(ShipMass,9),Band1Tons),BandTons,BandBodies)", "From the table of masses.",
    { ruling: "body", remark: "an edge takes the higher band" }),
  body: hull("BODY", "", "BaseBody+Hull.body+OR(IsArmoured,RamsChosen>0)*Hull.reinforcedBody", "More for the shape, and for armour or a ram.",
    { ruling: "body", remark: "those two count once" }),
  airSpeed: hull("Air speed", "mph", "TonsPerAtmosphericPair/ShipMass*AtmosphericPairs*BaseAirSpeed*Hull.speedFactor",
    "Slower as each pair carries more.", { ruling: "handling", remark: "the whole ship's mass counts" }),
  atmosphericPairsNeeded: hull("Atmospheric pairs needed", "", "MAX(1,ROUNDUP(ROUND(ShipMass/TonsPerAtmosphericPair,9),0))",
    "One for each load, or part of one.", { ruling: "handling" }),
  airDifficulty: hull("Handling in air", "modifier", 'IF(N(AtmosphericPairs)=0,"n/a",ROUNDUP(AtmosphericPairsNeeded/AtmosphericPairs,0)-1+Hull.handling)',
    "1 worse for each further load on a pair.", { ruling: "handling" }),
  platingStops: hull("Plating stops", "Effect", "IF(IsArmoured,ArmourStops,PlateStops)", "Taken from a bullet or a meteor."),
  crystalGrowthMonths: engine("Crystal growing time", "months", "CrystalMass*CrystalGrowthRate", "The least that it can take."),
  repairModifier: engine("Repairing the engines", "modifier", "Make.repair", "From the catalogue."),
  navigationModifier: engine("Navigation, by engine make", "modifier", "Make.navigation", "From the catalogue."),
  totalDollars: stepsOf(worldbook("3.3"))("Total cost in dollars", "$", "TotalCost*DollarsPerPound", "At the book's rate."),
};

// prettier-ignore
export const CREW_STEPS = {
  isWarship: crew("Is a warship", "", 'OR(ControlRoomChosen="military",Hull.kind="brick")', "It has a military control room or a brick hull.",
    { ruling: "warnings" }),
  battleStations: crew("Battle stations", "people", "BridgeCrew+EnginePairs*EnginePairCrew+PartsCrew+ExtrasCrew",
    "The bridge, the engines, the guns and the extras.", { ruling: "warnings" }),
  lifeboatsNeeded: part("Lifeboats needed", "", "ROUNDUP(PeopleAboard/LifeboatSeats,0)", "What the law asks of a commercial ship."),
};

const warning = (label: string, formula: string) => crew(label, "", formula, "", { ruling: "warnings" });

/** Whether each warning applies. The first three are the 1994 template's; the rest are ours. */
// prettier-ignore
export const WARNING_STEPS = {
  engineers: warning("Too few engineers", "EnginePairs>PeopleAboard"),
  undermanned: warning("Too few for the battle stations", "AND(IsWarship,BattleStations>PeopleAboard)"),
  wrongHull: warning("Parts that need another hull", 'Misfits<>""'),
  extrasUnmanned: warning("Too few for the extras", "AND(NOT(IsWarship),ExtrasCrew>0,EnginePairs+ExtrasCrew>PeopleAboard)"),
  crowded: warning("Too few berths", "PeopleAboard>Berths"),
  tooLate: warning("Parts not yet made", "AND(N(ShipYear)>0,N(ShipYear)<EarliestYear)"),
  airLock: warning("No air lock", "AllAirLocks=0"),
  fewLifeboats: warning("Too few lifeboats", "AND(NOT(IsWarship),N(ShipYear)>=LifeboatLawYear,AllLifeboats<LifeboatsNeeded)"),
  atmosphericEngines: warning("Too few atmospheric engines", "AtmosphericPairs<AtmosphericPairsNeeded"),
  telescope: warning("No telescope", "AllTelescopes=0"),
  cores: warning("Short-lived cores", "EnduranceWeeks<SupplyWeeks"),
  liftOff: warning("Cannot leave Earth", "MaxAcceleration<=LiftOffAcceleration"),
};

export const SHIP_STEPS = { ...COUNT_STEPS, ...BUILD_STEPS, ...CREW_STEPS, ...WARNING_STEPS };
export type StepKey = keyof typeof SHIP_STEPS;
