/** A whole ship, worked out in the book's order: components, hull, engines, totals. Nothing is rounded. */
import { unrecorded, type Note } from "../../../lib/rules/working";
import type { Rules } from "../../catalogue/constants";
import { COMPONENTS, ENGINES, HULLS } from "../../catalogue/source";
import { componentLines, total, type Load } from "./components";
import type { Design } from "./design";
import * as engine from "./engines";
import * as shell from "./hull";

/** The choices that affect a ship once its components are added up. */
export type Build = Pick<
  Design,
  | "hull"
  | "armoured"
  | "rams"
  | "atmosphericPairs"
  | "enginePairs"
  | "engineMake"
  | "maxAcceleration"
  | "enduranceWeeks"
  | "spareCrystals"
>;

export function buildAround(components: Load, build: Build, rules: Rules, note: Note = unrecorded) {
  const { hull, enginePairs: pairs, maxAcceleration: acceleration, enduranceWeeks: weeks } = build;
  const armoured = shell.isArmoured(hull, build.armoured);
  const weights = rules.hullWeights[hull];

  const volume = note("Volume of components", components.volume, "cubic yards", COMPONENTS);
  const componentMass = note("Mass of components", components.mass, "tons", COMPONENTS);
  const structureWeight = note("Structure", shell.structureWeight(componentMass, weights), "tons", HULLS);
  const platingWeight = note("Plating", shell.platingWeight(structureWeight, volume, armoured, weights), "tons", HULLS);
  const hullWeight = structureWeight + platingWeight;
  const mass = note("Mass of the ship", componentMass + hullWeight, "tons", HULLS);

  const crystalWidth = note("Crystal width", engine.crystalWidth(acceleration, mass, pairs, rules), "inches", ENGINES);
  const crystalMass = note("Crystal mass", engine.crystalMass(crystalWidth, rules), "ounces", ENGINES);
  const crystalCost = note("One crystal", engine.crystalCost(crystalMass, rules), "£", ENGINES);
  const coreMass = note("Core mass", engine.coreMass(weeks, crystalMass, rules), "ounces", ENGINES);
  const coreCost = note("One core", engine.coreCost(coreMass, rules), "£", ENGINES);
  const machinery = engine.machineryCost(crystalCost, coreCost, build.engineMake, rules);
  const machineryCost = note("Machinery of one engine", machinery, "£", ENGINES);

  const engines = pairs * engine.ENGINES_IN_A_PAIR;
  const componentCost = note("Components", components.cost, "£", COMPONENTS);
  const hullCost = note("Hull", shell.hullCost(hullWeight, rules), "£", HULLS);
  const allCrystalsCost = note(
    "All crystals, with spares",
    (engines + build.spareCrystals) * crystalCost,
    "£",
    ENGINES,
  );
  const allCoresCost = note("All cores", engines * coreCost, "£", ENGINES);
  const allMachineryCost = note("All machinery", engines * machineryCost, "£", ENGINES);
  const price = componentCost + hullCost + allCrystalsCost + allCoresCost + allMachineryCost;
  const totalCost = note("Total cost", price, "£", ENGINES);

  const life = note("Crystal life", engine.crystalLifeMonths(crystalWidth, acceleration, rules), "months", ENGINES);
  const rechargeCost = note("Recharging all cores", engine.rechargeCost(coreCost, pairs, rules), "£", ENGINES);
  const wear = note("Crystal wear a month", engine.monthlyWear(crystalCost, life, pairs), "£", ENGINES);
  const charge = note("Recharging a month", engine.monthlyCharge(rechargeCost, weeks, rules), "£", ENGINES);
  const monthlyCost = note("Running cost a month", wear + charge, "£", ENGINES);

  return {
    volume,
    mass,
    componentMass,
    structureWeight,
    platingWeight,
    hullWeight,
    body: shell.body(mass, hull, armoured || build.rams > 0, rules),
    platingStops: shell.platingStops(armoured, rules),
    airSpeed: shell.airSpeed(mass, build.atmosphericPairs, hull, rules),
    airDifficulty: shell.airDifficulty(mass, build.atmosphericPairs, hull, rules),
    crystalWidth,
    crystalMass,
    crystalCost,
    crystalLifeMonths: life,
    crystalGrowthMonths: engine.crystalGrowthMonths(crystalMass, rules),
    coreMass,
    coreCost,
    rechargeCost,
    machineryCost,
    repairModifier: rules.makes[build.engineMake].repair,
    navigationModifier: rules.makes[build.engineMake].navigation,
    componentCost,
    hullCost,
    allCrystalsCost,
    allCoresCost,
    allMachineryCost,
    totalCost,
    totalDollars: totalCost * rules.dollarsPerPound,
    monthlyCost,
  };
}

export type ShipWorkings = ReturnType<typeof buildAround>;

export function shipWorkings(design: Design, rules: Rules, note: Note = unrecorded): ShipWorkings {
  return buildAround(total(componentLines(design, rules)), design, rules, note);
}
