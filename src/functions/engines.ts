import { BOOK } from "../rules/book";
import { NOT_NEGATIVE, POSITIVE, whole } from "../rules/kinds";
import { ENGINE_MAKE } from "../rules/ship/design";
import * as rule from "../rules/ship/engines";
import { optional, read } from "./arguments";

const PAIRS = optional(whole(1), 1);

/**
 * Width of each amplifier crystal, in inches.
 * @customfunction CRYSTALWIDTH
 * @param maxAcceleration The ship's greatest acceleration, in g.
 * @param shipMass Mass of the whole ship, in tons.
 * @param enginePairs Pairs of developing engines. Default 1.
 * @param divisor House rule: replaces the book's 150.
 */
export function crystalWidth(
  maxAcceleration: unknown,
  shipMass: unknown,
  enginePairs?: unknown,
  divisor?: unknown,
): number {
  const [acceleration, mass, pairs, crystalDivisor] = read(
    { maxAcceleration, shipMass, enginePairs, divisor },
    POSITIVE,
    POSITIVE,
    PAIRS,
    optional(POSITIVE, BOOK.crystalDivisor),
  );
  return rule.crystalWidth(acceleration, mass, pairs, { crystalDivisor });
}

/**
 * Mass of one amplifier crystal, in ounces.
 * @customfunction CRYSTALMASS
 * @param width Width of the crystal, in inches.
 */
export function crystalMass(width: unknown): number {
  return rule.crystalMass(...read({ width }, POSITIVE), BOOK);
}

/**
 * Price of one amplifier crystal, in pounds.
 * @customfunction CRYSTALCOST
 * @param crystalMass Mass of the crystal, in ounces.
 */
export function crystalCost(crystalMass: unknown): number {
  return rule.crystalCost(...read({ crystalMass }, POSITIVE), BOOK);
}

/**
 * Service life of an amplifier crystal, in months.
 * @customfunction CRYSTALLIFE
 * @param width Width of the crystal, in inches.
 * @param maxAcceleration The ship's greatest acceleration, in g.
 */
export function crystalLife(width: unknown, maxAcceleration: unknown): number {
  return rule.crystalLifeMonths(...read({ width, maxAcceleration }, POSITIVE, POSITIVE), BOOK);
}

/**
 * Least time needed to grow an amplifier crystal, in months.
 * @customfunction CRYSTALGROWTH
 * @param crystalMass Mass of the crystal, in ounces.
 */
export function crystalGrowth(crystalMass: unknown): number {
  return rule.crystalGrowthMonths(...read({ crystalMass }, POSITIVE), BOOK);
}

/**
 * Mass of R. lead in one storage core, in ounces.
 * @customfunction COREMASS
 * @param enduranceWeeks Weeks of running between charges.
 * @param crystalMass Mass of one crystal, in ounces.
 * @param factor House rule: replaces the book's 0.5.
 */
export function coreMass(enduranceWeeks: unknown, crystalMass: unknown, factor?: unknown): number {
  const [weeks, ounces, coreFactor] = read(
    { enduranceWeeks, crystalMass, factor },
    POSITIVE,
    POSITIVE,
    optional(POSITIVE, BOOK.coreFactor),
  );
  return rule.coreMass(weeks, ounces, { coreFactor });
}

/**
 * Price of one storage core with its first charge, in pounds.
 * @customfunction CORECOST
 * @param coreMass Mass of the core, in ounces.
 */
export function coreCost(coreMass: unknown): number {
  return rule.coreCost(...read({ coreMass }, POSITIVE), BOOK);
}

/**
 * Price of recharging all of a ship's cores, in pounds.
 * @customfunction RECHARGECOST
 * @param coreCost Price of one core, in pounds.
 * @param enginePairs Pairs of developing engines. Default 1.
 */
export function rechargeCost(coreCost: unknown, enginePairs?: unknown): number {
  return rule.rechargeCost(...read({ coreCost, enginePairs }, NOT_NEGATIVE, PAIRS), BOOK);
}

/**
 * Price of the machinery of one developing engine, in pounds.
 * @customfunction MACHINERYCOST
 * @param crystalCost Price of one crystal, in pounds.
 * @param coreCost Price of one core, in pounds.
 * @param make "Redgrave Standard" (the default), "Redgrave Superlative", "Rolls Royce" or "Tesla-Westinghouse".
 */
export function machineryCost(crystalCost: unknown, coreCost: unknown, make?: unknown): number {
  return rule.machineryCost(
    ...read({ crystalCost, coreCost, make }, NOT_NEGATIVE, NOT_NEGATIVE, optional(ENGINE_MAKE, "Redgrave Standard")),
    BOOK,
  );
}

/**
 * Least cost of running a ship for a month, in pounds: crystal wear and recharging.
 * @customfunction MONTHLYCOST
 * @param crystalCost Price of one crystal, in pounds.
 * @param crystalLife Service life of a crystal, in months.
 * @param rechargeCost Price of recharging all the cores, in pounds.
 * @param enduranceWeeks Weeks of running between charges.
 * @param enginePairs Pairs of developing engines. Default 1.
 */
export function monthlyCost(
  crystalCost: unknown,
  crystalLife: unknown,
  rechargeCost: unknown,
  enduranceWeeks: unknown,
  enginePairs?: unknown,
): number {
  const [crystal, life, recharge, weeks, pairs] = read(
    { crystalCost, crystalLife, rechargeCost, enduranceWeeks, enginePairs },
    NOT_NEGATIVE,
    POSITIVE,
    NOT_NEGATIVE,
    POSITIVE,
    PAIRS,
  );
  return rule.monthlyWear(crystal, life, pairs) + rule.monthlyCharge(recharge, weeks, BOOK);
}

/**
 * Difficulty modifier that an engine make gives to repairs or to navigation.
 * @customfunction ENGINEMODIFIER
 * @param make "Redgrave Standard", "Redgrave Superlative", "Rolls Royce" or "Tesla-Westinghouse".
 * @param task "navigation" (the default) or "repair".
 */
export function engineModifier(make: unknown, task?: unknown): number {
  const [maker, column] = read({ make, task }, ENGINE_MAKE, optional(rule.ENGINE_TASK, "navigation"));
  return BOOK.makes[maker][column];
}
