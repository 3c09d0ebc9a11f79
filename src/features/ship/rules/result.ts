/** Everything about a design, under the house rules it carries, and what each result is called. */
import { inUnit } from "../../../lib/text/units";
import { rulesWith, type Rules } from "../../catalogue/constants";
import { COMPONENTS, ENGINES, HULLS, TEMPLATE, worldbook } from "../../catalogue/source";
import { CHOSEN_PARTS, peopleAboard } from "./components";
import { stationsAboard } from "./crew";
import type { Design } from "./design";
import { placesForMass } from "./hull";
import { shipWorkings } from "./ship";
import { warningsFor } from "./warnings";

export function navigationEngineModifier(mark: Design["navigationEngine"], rules: Rules): number {
  const part = CHOSEN_PARTS.navigationEngine[mark];
  return part ? rules.navigationEngines[part].modifier : 0;
}

/** Everything except the warnings, which take longer than the rest. */
export function shipNumbers(design: Design, rules: Rules) {
  // Spreading the results into a new object would take as long as calculating them.
  return Object.assign(shipWorkings(design, rules), {
    peopleAboard: peopleAboard(design),
    battleStations: stationsAboard(design, rules),
    navigationEngineModifier: navigationEngineModifier(design.navigationEngine, rules),
  });
}

export function shipResult(design: Design, rules = rulesWith(design.houseRules)) {
  const numbers = shipNumbers(design, rules);
  return Object.assign(numbers, { warnings: warningsFor(design, numbers.mass, rules).map(({ text }) => text) });
}

export type ShipResult = ReturnType<typeof shipResult>;
export type ResultKey = Exclude<keyof ShipResult, "warnings">;

const result = (label: string, unit: string, source: string) => ({ label, unit, source });

export const RESULTS: Record<ResultKey, { label: string; unit: string; source: string }> = {
  totalCost: result("Total cost", "£", ENGINES),
  totalDollars: result("Total cost in dollars", "$", worldbook("3.3")),
  monthlyCost: result("Running cost a month", "£", ENGINES),
  volume: result("Volume", "cubic yards", COMPONENTS),
  mass: result("Mass", "tons", HULLS),
  componentMass: result("Mass of components", "tons", COMPONENTS),
  componentCost: result("Cost of components", "£", COMPONENTS),
  structureWeight: result("Structure weight", "tons", HULLS),
  platingWeight: result("Plating weight", "tons", HULLS),
  hullWeight: result("Hull weight", "tons", HULLS),
  hullCost: result("Hull cost", "£", HULLS),
  body: result("BODY", "", HULLS),
  platingStops: result("Plating stops", "Effect", HULLS),
  airSpeed: result("Air speed", "mph", HULLS),
  airDifficulty: result("Handling in air", "modifier", HULLS),
  crystalWidth: result("Crystal width", "inches", ENGINES),
  crystalMass: result("Crystal mass", "ounces", ENGINES),
  crystalCost: result("One crystal", "£", ENGINES),
  crystalLifeMonths: result("Crystal life", "months", ENGINES),
  crystalGrowthMonths: result("Crystal growing time", "months", ENGINES),
  coreMass: result("Core mass", "ounces", ENGINES),
  coreCost: result("One core", "£", ENGINES),
  rechargeCost: result("Recharging all cores", "£", ENGINES),
  machineryCost: result("Machinery of one engine", "£", ENGINES),
  allCrystalsCost: result("All crystals", "£", ENGINES),
  allCoresCost: result("All cores", "£", ENGINES),
  allMachineryCost: result("All machinery", "£", ENGINES),
  repairModifier: result("Repairing the engines", "modifier", ENGINES),
  navigationModifier: result("Navigation, by engine make", "modifier", ENGINES),
  navigationEngineModifier: result("Navigation engine's aid", "modifier", COMPONENTS),
  peopleAboard: result("People aboard", "people", COMPONENTS),
  battleStations: result("Battle stations", "people", TEMPLATE),
};

/** The results that lead to the price, each after those that it depends on. */
export const PRICE_TRAIL: ResultKey[] = [
  "componentMass",
  "volume",
  "structureWeight",
  "platingWeight",
  "hullWeight",
  "mass",
  "crystalWidth",
  "crystalMass",
  "crystalCost",
  "coreMass",
  "coreCost",
  "machineryCost",
  "componentCost",
  "hullCost",
  "allCrystalsCost",
  "allCoresCost",
  "allMachineryCost",
  "totalCost",
];

export const shownMass = (mass: number, rules: Rules) => inUnit(mass, "tons", placesForMass(mass, rules));

/** A result with its unit, for reading. */
export function shownResult(ship: ShipResult, key: ResultKey, rules: Rules): string {
  return key === "mass" ? shownMass(ship.mass, rules) : inUnit(ship[key], RESULTS[key].unit);
}
