import { BOOK } from "../rules/book";
import { COUNT, NOT_NEGATIVE, POSITIVE, whole, YES_OR_NO } from "../rules/kinds";
import * as components from "../rules/ship/components";
import * as crew from "../rules/ship/crew";
import { ARMOURED, HULL } from "../rules/ship/design";
import * as rule from "../rules/ship/hull";
import { notAvailable, optional, read } from "./arguments";

const SHAPE = optional(HULL, "cigar");
const ARMOUR = optional(ARMOURED, false);
const MEASURE = optional(components.MEASURE, "cost");
const HOUSE_FIGURE = optional<number | null>(POSITIVE, null);

/**
 * Weight of the hull, in tons.
 * @customfunction HULLWEIGHT
 * @param componentMass Mass of everything inside the hull, in tons.
 * @param volume Volume of everything inside the hull, in cubic yards.
 * @param hull "cigar" (the default), "cylinder" or "brick".
 * @param armoured TRUE for military armour plate. Default FALSE.
 * @param part "total" (the default), "structure" or "plating".
 * @param structureShare House rule: tons of structure for each ton of components.
 * @param platingRate House rule: tons of plating for each ton of structure and each cubic yard.
 * @param armourFactor House rule: what armour multiplies the plating by.
 */
export function hullWeight(
  componentMass: unknown,
  volume: unknown,
  hull?: unknown,
  armoured?: unknown,
  part?: unknown,
  structureShare?: unknown,
  platingRate?: unknown,
  armourFactor?: unknown,
): number {
  const [mass, yards, shape, armour, wanted, share, rate, factor] = read(
    { componentMass, volume, hull, armoured, part, structureShare, platingRate, armourFactor },
    NOT_NEGATIVE,
    NOT_NEGATIVE,
    SHAPE,
    ARMOUR,
    optional(rule.HULL_PART, "total"),
    HOUSE_FIGURE,
    HOUSE_FIGURE,
    HOUSE_FIGURE,
  );
  const book = BOOK.hullWeights[shape];
  const figures = {
    structureShare: share ?? book.structureShare,
    platingRate: rate ?? book.platingRate,
    armourFactor: factor ?? book.armourFactor,
  };
  const structure = rule.structureWeight(mass, figures);
  const plating = rule.platingWeight(structure, yards, rule.isArmoured(shape, armour), figures);
  return { structure, plating, total: structure + plating }[wanted];
}

/**
 * Price of the hull, in pounds.
 * @customfunction HULLCOST
 * @param hullWeight Weight of the hull, in tons.
 */
export function hullCost(hullWeight: unknown): number {
  return rule.hullCost(...read({ hullWeight }, NOT_NEGATIVE), BOOK);
}

/**
 * Speed in atmosphere, in miles an hour.
 * @customfunction AIRSPEED
 * @param shipMass Mass of the whole ship, in tons.
 * @param atmosphericPairs Pairs of atmospheric engines.
 * @param hull "cigar" (the default), "cylinder" or "brick".
 */
export function airSpeed(shipMass: unknown, atmosphericPairs: unknown, hull?: unknown): number {
  return rule.airSpeed(...read({ shipMass, atmosphericPairs, hull }, POSITIVE, COUNT, SHAPE), BOOK);
}

/**
 * Difficulty modifier for manoeuvres in atmosphere. #N/A with no atmospheric engines.
 * @customfunction AIRDIFFICULTY
 * @param shipMass Mass of the whole ship, in tons.
 * @param atmosphericPairs Pairs of atmospheric engines.
 * @param hull "cigar" (the default), "cylinder" or "brick".
 */
export function airDifficulty(shipMass: unknown, atmosphericPairs: unknown, hull?: unknown): number {
  const modifier = rule.airDifficulty(...read({ shipMass, atmosphericPairs, hull }, POSITIVE, COUNT, SHAPE), BOOK);
  if (modifier === null) throw notAvailable("A ship with no atmospheric engines cannot manoeuvre in air.");
  return modifier;
}

/**
 * The BODY of a ship.
 * @customfunction SHIPBODY
 * @param shipMass Mass of the whole ship, in tons.
 * @param hull "cigar" (the default), "cylinder" or "brick".
 * @param armoured TRUE for military armour plate. Default FALSE.
 * @param ram TRUE if a steel ram is fitted. Default FALSE.
 */
export function shipBody(shipMass: unknown, hull?: unknown, armoured?: unknown, ram?: unknown): number {
  const [mass, shape, armour, hasRam] = read(
    { shipMass, hull, armoured, ram },
    POSITIVE,
    SHAPE,
    ARMOUR,
    optional(YES_OR_NO, false),
  );
  return rule.body(mass, shape, armour || hasRam, BOOK);
}

/**
 * Cost in pounds, volume in cubic yards or mass in tons of a number of one component.
 * @customfunction COMPONENT
 * @param name The component as the Rules sheet labels it, such as "Lifeboat".
 * @param count How many.
 * @param measure "cost" (the default), "volume" or "mass".
 */
export function component(name: unknown, count: unknown, measure?: unknown): number {
  const [part, number, wanted] = read({ name, count, measure }, components.PART, NOT_NEGATIVE, MEASURE);
  return components.times(number, BOOK.parts[part])[wanted];
}

/**
 * Cost in pounds, volume in cubic yards or mass in tons of the galley.
 * @customfunction GALLEY
 * @param people People aboard.
 * @param measure "cost" (the default), "volume" or "mass".
 */
export function galley(people: unknown, measure?: unknown): number {
  const [aboard, wanted] = read({ people, measure }, whole(0), MEASURE);
  return components.galley(aboard, BOOK)[wanted];
}

/**
 * People needed to fight a warship.
 * @customfunction BATTLESTATIONS
 * @param enginePairs Pairs of developing engines.
 * @param eightInchGuns 8-inch guns. Default 0.
 * @param otherGuns Maxim guns, Gatling guns and pneumatic cannon together. Default 0.
 */
export function battleStations(enginePairs: unknown, eightInchGuns?: unknown, otherGuns?: unknown): number {
  return crew.battleStations(
    ...read({ enginePairs, eightInchGuns, otherGuns }, whole(1), optional(COUNT, 0), optional(COUNT, 0)),
    BOOK,
  );
}

/**
 * Lifeboats that the Board of Trade requires of a commercial ship.
 * @customfunction LIFEBOATSNEEDED
 * @param people People aboard.
 */
export function lifeboatsNeeded(people: unknown): number {
  return crew.lifeboatsNeeded(...read({ people }, whole(0)), BOOK);
}
