/** Everything about a design, under the house rules it carries, and what each result is called. */
import { mapValues, recordOf } from "../../../lib/records";
import { inUnit } from "../../../lib/text/units";
import { rulesOf, type Rules } from "../../catalogue/constants";
import { COMPONENTS } from "../../catalogue/source";
import { placesForMass } from "./bands";
import { componentLines, navigationAid, peopleAboard, total } from "./components";
import type { Design } from "./design";
import { buildAround, stationsAboard } from "./ship";
import { SHIP_STEPS, type StepKey } from "./steps";
import { warningsFor } from "./warnings";

/** Everything except the warnings, which take longer than the rest. */
export function shipNumbers(design: Design, rules: Rules) {
  const lines = componentLines(design, rules);
  // Spreading the results into a new object would take as long as calculating them.
  return Object.assign(buildAround(total(lines), design, rules), {
    peopleAboard: peopleAboard(design, rules),
    battleStations: stationsAboard(design, rules, lines),
    navigationEngineModifier: navigationAid(lines),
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
export function shipResult(design: Design, rules = rulesOf(design)) {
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
