/** Developing engines: Forgotten Futures II, section 3.3.3. Crystal, core and machinery results are for one engine. */
import { oneOf } from "../../../lib/fields/kinds";
import type { Rules } from "../../catalogue/constants";
import type { EngineMake } from "../../catalogue/shipTables";

export const ENGINES_IN_A_PAIR = 2;
export const MONTHS_IN_A_YEAR = 12;

type Using<Key extends keyof Rules> = Pick<Rules, Key>;

/** Inches. Each pair of engines lifts its share of the ship. */
export function crystalWidth(
  acceleration: number,
  mass: number,
  pairs: number,
  rules: Using<"crystalDivisor">,
): number {
  return (acceleration * mass) / pairs / rules.crystalDivisor;
}

/** Ounces. */
export function crystalMass(width: number, rules: Rules): number {
  return width * width * width * rules.crystalDensity;
}

export function crystalCost(ounces: number, rules: Rules): number {
  return ounces * rules.crystalPrice;
}

export function crystalLifeMonths(width: number, acceleration: number, rules: Rules): number {
  return (width * rules.crystalLifeFactor) / acceleration;
}

/** The least time in which a crystal can be grown. */
export function crystalGrowthMonths(ounces: number, rules: Rules): number {
  return ounces * rules.crystalGrowthRate;
}

/** Ounces of R. lead in one core. The root covers the whole product, as in every published ship. */
export function coreMass(enduranceWeeks: number, crystalOunces: number, rules: Using<"coreFactor">): number {
  return Math.sqrt(enduranceWeeks * crystalOunces * rules.coreFactor);
}

export function coreCost(ounces: number, rules: Rules): number {
  return ounces * rules.corePrice;
}

/** For all the ship's cores. */
export function rechargeCost(oneCoreCost: number, pairs: number, rules: Rules): number {
  return oneCoreCost * pairs * ENGINES_IN_A_PAIR * rules.rechargeShare;
}

export function machineryCost(oneCrystalCost: number, oneCoreCost: number, make: EngineMake, rules: Rules): number {
  const { base, share } = rules.makes[make];
  return base + share * (oneCrystalCost + oneCoreCost);
}

/** What the fitted crystals cost a month as they wear out. Spares do not wear. */
export function monthlyWear(oneCrystalCost: number, lifeMonths: number, pairs: number): number {
  return (oneCrystalCost * pairs * ENGINES_IN_A_PAIR) / lifeMonths;
}

/** What keeping the cores charged costs a month, in continuous use. */
export function monthlyCharge(recharge: number, enduranceWeeks: number, rules: Rules): number {
  return ((recharge / enduranceWeeks) * rules.weeksPerYear) / MONTHS_IN_A_YEAR;
}

export const ENGINE_TASK = oneOf(["navigation", "repair"], { navigation: ["use"], repair: ["servicing"] });
