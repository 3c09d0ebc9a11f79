/** The functions that a ship's own sheet calls. They stand apart, since the pane needs them as it opens. */
import { NOT_NEGATIVE, oneOf, POSITIVE, whole, YES_OR_NO } from "../../../lib/fields/kinds";
import { optional, replacing, required } from "../../../workbook/functions/arguments";
import { byWord, ifGiven, oneIf, whether, type Given } from "../../../workbook/functions/given";
import { USUAL_RULES } from "../../catalogue/constants";
import * as rule from "../rules/compiled";
import { ARMOURED, HULL } from "../rules/design";
import { plainStep, valueOf } from "./plain";
import { except, hullsUnder, orClubs, ruledFunction } from "./ruled";

export const MAX_ACCELERATION = required(POSITIVE, "The ship's greatest acceleration, in g.");
export const PAIRS = optional(whole(1), 1, "Pairs of developing engines. Default 1.");
export const CRYSTAL_MASS = required(POSITIVE, "Mass of the crystal, in ounces.");
export const ENDURANCE = required(POSITIVE, "Weeks of running between charges.");
export const SHAPE = orClubs(
  hullsUnder,
  optional(HULL, "cigar", '"cigar" (the default), "cylinder", "brick" or a club\'s hull.'),
);
export const ARMOUR = optional(ARMOURED, false, "TRUE for military armour plate. Default FALSE.");

const HULL_PART = oneOf(["total", "structure", "plating"]);

function hullWeightFormula(given: Given): string {
  const rates = ["structureShare", "platingRate", "armourFactor"].map((name) => [
    `Hull.${name}`,
    ifGiven(given, name, name, String(valueOf(given, `Hull.${name}`))),
  ]);
  const armoured = whether(given, "armoured", ARMOURED);
  // Only a house rule can make armour weigh anything on a brick.
  const bound = {
    ...Object.fromEntries(rates),
    ShipVolume: "volume",
    [given.has("armourFactor") ? "ArmouredChosen" : "IsArmoured"]: armoured,
  };
  return byWord(given, "part", HULL_PART, (part) =>
    plainStep(part === "total" ? "hullWeight" : `${part}Weight`, bound)(given),
  );
}

export const CRYSTALWIDTH = ruledFunction({
  description: "Width of each amplifier crystal, in inches.",
  parameters: {
    maxAcceleration: MAX_ACCELERATION,
    shipMass: required(POSITIVE, "Mass of the whole ship, in tons."),
    enginePairs: PAIRS,
    divisor: replacing(
      "CrystalDivisor",
      optional(POSITIVE, USUAL_RULES.crystalDivisor, "House rule: replaces the book's 150."),
    ),
  },
  example: "5,99.6",
  work: ({ maxAcceleration, shipMass: mass, enginePairs, divisor }, rules) =>
    rule.crystalWidth({ maxAcceleration, mass, enginePairs }, except(rules, { crystalDivisor: divisor })),
  plainFormula: plainStep("crystalWidth", { CrystalDivisor: "divisor" }),
});

export const COREMASS = ruledFunction({
  description: "Mass of R. lead in one storage core, in ounces.",
  parameters: {
    enduranceWeeks: ENDURANCE,
    crystalMass: required(POSITIVE, "Mass of one crystal, in ounces."),
    factor: replacing("CoreFactor", optional(POSITIVE, USUAL_RULES.coreFactor, "House rule: replaces the book's 0.5.")),
    rootWeeksOnly: replacing(
      "RootWeeksOnly",
      optional(YES_OR_NO, false, "TRUE takes the root of the weeks only, as the book's first example does."),
    ),
  },
  example: "52,21.93",
  work: (given, rules) =>
    rule.coreMass(given, except(rules, { coreFactor: given.factor, rootWeeksOnly: Number(given.rootWeeksOnly) })),
  plainFormula: plainStep("coreMass", (given) => ({
    CoreFactor: "factor",
    RootWeeksOnly: oneIf(given, "rootWeeksOnly"),
  })),
});

export const HULLWEIGHT = ruledFunction({
  description: "Weight of the hull, in tons.",
  parameters: {
    componentMass: required(NOT_NEGATIVE, "Mass of everything inside the hull, in tons."),
    volume: required(NOT_NEGATIVE, "Volume of everything inside the hull, in cubic yards."),
    hull: SHAPE,
    armoured: ARMOUR,
    part: optional(HULL_PART, "total", '"total" (the default), "structure" or "plating".'),
    structureShare: optional(POSITIVE, null, "House rule: tons of structure for each ton of components."),
    platingRate: optional(POSITIVE, null, "House rule: tons of plating for each ton of structure and each cubic yard."),
    armourFactor: optional(POSITIVE, null, "House rule: what armour multiplies the plating by."),
  },
  example: "74,245.4",
  work({ componentMass, volume, hull, armoured, part, ...house }, club) {
    const book = club.hulls[hull]!;
    const rates = {
      ...book,
      structureShare: house.structureShare ?? book.structureShare,
      platingRate: house.platingRate ?? book.platingRate,
      armourFactor: house.armourFactor ?? book.armourFactor,
    };
    const rules = except(club, { hulls: { [hull]: rates } });
    const structureWeight = rule.structureWeight({ componentMass, hull }, rules);
    const platingShare = rule.platingShare({ hull, isArmoured: rule.isArmoured({ hull, armoured }, rules) }, rules);
    const platingWeight = rule.platingWeight({ structureWeight, volume, platingShare }, rules);
    return {
      structure: structureWeight,
      plating: platingWeight,
      total: rule.hullWeight({ structureWeight, platingWeight }, rules),
    }[part];
  },
  plainFormula: hullWeightFormula,
});
