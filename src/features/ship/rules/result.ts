/** Everything about a design, under the house rules it carries, and what each result is called. */
import { mapValues, recordOf } from "../../../lib/records";
import { inUnit } from "../../../lib/text/units";
import { rulesWith, type Rules } from "../../catalogue/constants";
import { COMPONENTS } from "../../catalogue/source";
import { placesForMass } from "./bands";
import { CHOSEN_PARTS, peopleAboard } from "./components";
import type { Design } from "./design";
import { shipWorkings, stationsAboard } from "./ship";
import { SHIP_STEPS, type StepKey } from "./steps";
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

const ofStep = <Key extends StepKey>(...keys: Key[]) => recordOf(keys.map((key) => [key, SHIP_STEPS[key]] as const));

export const RESULTS = mapValues(
  {
    ...ofStep("totalCost", "totalDollars", "monthlyCost"),
    volume: { label: "Volume", unit: "cubic yards", source: COMPONENTS },
    ...ofStep("mass"),
    componentMass: { label: "Mass of components", unit: "tons", source: COMPONENTS },
    componentCost: { label: "Cost of components", unit: "£", source: COMPONENTS },
    ...ofStep(
      "structureWeight",
      "platingWeight",
      "hullWeight",
      "hullCost",
      "body",
      "platingStops",
      "airSpeed",
      "airDifficulty",
    ),
    ...ofStep(
      "crystalWidth",
      "crystalMass",
      "crystalCost",
      "crystalLifeMonths",
      "crystalGrowthMonths",
      "coreMass",
      "coreCost",
    ),
    ...ofStep("rechargeCost", "machineryCost", "allCrystalsCost", "allCoresCost", "allMachineryCost"),
    ...ofStep("repairModifier", "navigationModifier"),
    navigationEngineModifier: { label: "Navigation engine's aid", unit: "modifier", source: COMPONENTS },
    ...ofStep("peopleAboard", "battleStations"),
  },
  ({ label, unit, source }) => ({ label, unit, source }),
);
export type ResultKey = keyof typeof RESULTS;

/** The documented results, without the steps between them. */
export function shipResult(design: Design, rules = rulesWith(design.houseRules)) {
  const numbers = shipNumbers(design, rules);
  const results = mapValues(RESULTS, (_, key) => numbers[key]) as Pick<typeof numbers, ResultKey>;
  return Object.assign(results, { warnings: warningsFor(design, numbers.mass, rules).map(({ text }) => text) });
}
export type ShipResult = ReturnType<typeof shipResult>;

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
