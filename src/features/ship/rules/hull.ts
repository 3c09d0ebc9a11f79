/** The hull, and the game statistics that follow from a ship's mass: Forgotten Futures II, section 3.3.2. */
import { oneOf } from "../../../lib/fields/kinds";
import { atEdge, EDGE_PLACES } from "../../../lib/maths/numbers";
import type { Rules } from "../../catalogue/constants";
import type { Hull } from "../../catalogue/shipTables";

type HullWeights = Rules["hullWeights"][Hull];

/** A flying brick is armoured whatever the design says. */
export function isArmoured(hull: Hull, armoured: boolean): boolean {
  return armoured || hull === "brick";
}

export function structureWeight(componentMass: number, hull: HullWeights): number {
  return componentMass * hull.structureShare;
}

/** Armour multiplies the plating, not the structure. */
export function platingWeight(structure: number, volume: number, armoured: boolean, hull: HullWeights): number {
  return structure * volume * hull.platingRate * (armoured ? hull.armourFactor : 1);
}

export function hullCost(hullWeight: number, rules: Rules): number {
  return hullWeight * rules.hullPrice;
}

/** Miles an hour in atmosphere. */
export function airSpeed(mass: number, atmosphericPairs: number, hull: Hull, rules: Rules): number {
  const { speedFactor } = rules.hullQualities[hull];
  return (rules.tonsPerAtmosphericPair / mass) * atmosphericPairs * rules.baseAirSpeed * speedFactor;
}

export function atmosphericPairsNeeded(mass: number, rules: Rules): number {
  return Math.max(1, Math.ceil(atEdge(mass / rules.tonsPerAtmosphericPair)));
}

/** The Difficulty modifier for manoeuvres in atmosphere. A ship with no atmospheric engines has none. */
export function airDifficulty(mass: number, atmosphericPairs: number, hull: Hull, rules: Rules): number | null {
  if (atmosphericPairs === 0) return null;
  return Math.ceil(atmosphericPairsNeeded(mass, rules) / atmosphericPairs) - 1 + rules.hullQualities[hull].handling;
}

/** A mass on a band's edge takes the higher band. */
function bandOf(mass: number, rules: Rules) {
  const tons = atEdge(mass);
  return rules.bodyBands.findLast((each) => tons >= each.tons);
}

export const LIGHT_NOTE = "The ship is too light for the BODY table, so the table's first row is used.";

/** What to say beside a ship's BODY, if anything. */
export const bodyNote = (mass: number, rules: Rules) => (bandOf(mass, rules) ? undefined : LIGHT_NOTE);

/** The places at which to show a mass: more than usual if 99.96 tons would otherwise seem to be in the 100-ton band. */
export function placesForMass(mass: number, rules: Rules, usual = 1): number {
  const keepsBand = usual >= EDGE_PLACES || bandOf(Number(mass.toFixed(usual)), rules) === bandOf(mass, rules);
  return keepsBand ? usual : placesForMass(mass, rules, usual + 1);
}

/** Armour and a ram share one bonus. */
export function body(mass: number, hull: Hull, armouredOrRam: boolean, rules: Rules): number {
  const band = bandOf(mass, rules) ?? rules.bodyBands[0]!;
  const qualities = rules.hullQualities[hull];
  return band.body + qualities.body + (armouredOrRam ? qualities.reinforcedBody : 0);
}

/** The Effect that the hull subtracts from a bullet or a meteor. */
export function platingStops(armoured: boolean, rules: Rules): number {
  return armoured ? rules.armourStops : rules.plateStops;
}

export const HULL_PART = oneOf(["total", "structure", "plating"]);
