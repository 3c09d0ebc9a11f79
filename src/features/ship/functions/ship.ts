import { COUNT, NOT_NEGATIVE, oneOf, POSITIVE, tidy, whole, YES_OR_NO } from "../../../lib/fields/kinds";
import { nameOf } from "../../../lib/rules/constants";
import { notAvailable, optional, required } from "../../../workbook/functions/arguments";
import { type CallGroup } from "../../../workbook/functions/call";
import { byWord, ifGiven, oneIf, whether, type Given } from "../../../workbook/functions/given";
import { crewOf } from "../../catalogue/entries";
import { PARTS } from "../../catalogue/shipTables";
import { worldbook } from "../../catalogue/source";
import * as rule from "../rules/compiled";
import * as components from "../rules/components";
import { ARMOURED, HULL } from "../rules/design";
import { PART_NAME, plainStep, rowCell, valueOf } from "./plain";
import { except, hullsUnder, orClubs, rowOf, ruledFunction } from "./ruled";

const WANTED_MEASURE = optional(components.MEASURE, "cost", '"cost" (the default), "volume" or "mass".');
const PEOPLE = required(whole(0), "People aboard.");
const SHAPE = orClubs(
  hullsUnder,
  optional(HULL, "cigar", '"cigar" (the default), "cylinder", "brick" or a club\'s hull.'),
);
const partsUnder = rowOf("Parts", ({ items }) => [...items.values()].map(({ name }) => name), PART_NAME);
const ARMOUR = optional(ARMOURED, false, "TRUE for military armour plate. Default FALSE.");
const SHIP_MASS = required(POSITIVE, "Mass of the whole ship, in tons.");
const AIR_PAIRS = required(COUNT, "Pairs of atmospheric engines.");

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

export const SHIP_CALLS: CallGroup = {
  title: "Components and hull",
  source: worldbook("3.3"),
  calls: {
    COMPONENT: ruledFunction({
      description: "Cost in pounds, volume in cubic yards or mass in tons of a number of one component.",
      parameters: {
        name: orClubs(
          partsUnder,
          required(PART_NAME, 'The component as the Catalogue sheet names it, such as "Lifeboat".'),
        ),
        count: required(
          ({ name }) => (components.IN_BULK.some((part) => PARTS.rows[part].label === name) ? NOT_NEGATIVE : whole(0)),
          "How many. Only supplies and cargo may have a fraction.",
        ),
        measure: WANTED_MEASURE,
      },
      example: '"Lifeboat",2,"volume"',
      work: ({ name, count, measure }, rules) => components.times(count, rules.items.get(tidy(name))!)[measure],
      plainFormula: (given) =>
        `count*${byWord(given, "measure", components.MEASURE, (measure) => rowCell(given, "parts", "name", measure))}`,
    }),

    GALLEY: ruledFunction({
      description: "Cost in pounds, volume in cubic yards or mass in tons of the galley.",
      parameters: { people: PEOPLE, measure: WANTED_MEASURE },
      example: "22",
      work: ({ people, measure }, rules) => components.galley(people, rules)[measure],
      plainFormula: (given) => {
        const of = (count: "galleys" | "galleyExtensions", part: "galley" | "galleyExtension") =>
          `${plainStep(count, { PeopleAboard: "people" })(given)}*${byWord(given, "measure", components.MEASURE, (measure) => given.rule(nameOf(part, measure)))}`;
        return `${of("galleys", "galley")}+${of("galleyExtensions", "galleyExtension")}`;
      },
    }),

    HULLWEIGHT: ruledFunction({
      description: "Weight of the hull, in tons.",
      parameters: {
        componentMass: required(NOT_NEGATIVE, "Mass of everything inside the hull, in tons."),
        volume: required(NOT_NEGATIVE, "Volume of everything inside the hull, in cubic yards."),
        hull: SHAPE,
        armoured: ARMOUR,
        part: optional(HULL_PART, "total", '"total" (the default), "structure" or "plating".'),
        structureShare: optional(POSITIVE, null, "House rule: tons of structure for each ton of components."),
        platingRate: optional(
          POSITIVE,
          null,
          "House rule: tons of plating for each ton of structure and each cubic yard.",
        ),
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
    }),

    HULLCOST: ruledFunction({
      description: "Price of the hull, in pounds.",
      parameters: { hullWeight: required(NOT_NEGATIVE, "Weight of the hull, in tons."), hull: SHAPE },
      example: "25.56",
      work: (given, rules) => rule.hullCost(given, rules),
      plainFormula: plainStep("hullCost"),
    }),

    AIRSPEED: ruledFunction({
      description: "Speed in atmosphere, in miles an hour.",
      parameters: { shipMass: SHIP_MASS, atmosphericPairs: AIR_PAIRS, hull: SHAPE },
      example: "99.6,1",
      work: ({ shipMass: mass, atmosphericPairs, hull }, rules) =>
        rule.airSpeed({ mass, atmosphericPairs, hull }, rules),
      plainFormula: plainStep("airSpeed"),
    }),

    AIRDIFFICULTY: ruledFunction({
      description: "Difficulty modifier for manoeuvres in atmosphere. #N/A with no atmospheric engines.",
      parameters: { shipMass: SHIP_MASS, atmosphericPairs: AIR_PAIRS, hull: SHAPE },
      example: '1341.7,2,"cylinder"',
      work({ shipMass: mass, atmosphericPairs, hull }, rules) {
        const atmosphericPairsNeeded = rule.atmosphericPairsNeeded({ mass }, rules);
        const modifier = rule.airDifficulty({ atmosphericPairs, atmosphericPairsNeeded, hull }, rules);
        if (modifier === null) throw notAvailable("A ship with no atmospheric engines cannot manoeuvre in air.");
        return modifier;
      },
      plainFormula: (given) => plainStep("airDifficulty")(given).replace('"n/a"', "NA()"),
    }),

    SHIPBODY: ruledFunction({
      description: "The BODY of a ship.",
      parameters: {
        shipMass: SHIP_MASS,
        hull: SHAPE,
        armoured: ARMOUR,
        ram: optional(YES_OR_NO, false, "TRUE if a steel ram is fitted. Default FALSE."),
      },
      example: '99.6,"cigar",FALSE,TRUE',
      work({ shipMass: mass, hull, armoured, ram }, rules) {
        const [baseBody, isArmoured] = [rule.baseBody({ mass }, rules), rule.isArmoured({ hull, armoured }, rules)];
        return rule.body({ baseBody, hull, isArmoured, rams: Number(ram) }, rules);
      },
      plainFormula: plainStep("body", (given) => ({
        ArmouredChosen: whether(given, "armoured", ARMOURED),
        RamsChosen: oneIf(given, "ram"),
      })),
    }),

    BATTLESTATIONS: ruledFunction({
      description: "People needed to crew a warship in battle.",
      parameters: {
        enginePairs: required(whole(1), "Pairs of developing engines."),
        eightInchGuns: optional(COUNT, 0, "8-inch guns. Default 0."),
        otherGuns: optional(COUNT, 0, "Maxim guns, Gatling guns and pneumatic cannon together. Default 0."),
      },
      example: "4,2,4",
      work: ({ enginePairs, eightInchGuns, otherGuns }, rules) =>
        rule.battleStations(
          {
            enginePairs,
            partsCrew: eightInchGuns * crewOf(rules.parts.eightInchGun, rules) + otherGuns * rules.lightGunCrew,
            extrasCrew: 0,
          },
          rules,
        ),
      plainFormula: plainStep("battleStations", (given) => ({
        PartsCrew: `eightInchGuns*${given.rule("EightInchCrew")}+otherGuns*${given.rule("LightGunCrew")}`,
        ExtrasCrew: 0,
      })),
    }),

    LIFEBOATSNEEDED: ruledFunction({
      description: "Lifeboats that the Board of Trade requires of a commercial ship.",
      parameters: { people: PEOPLE },
      example: "90",
      work: ({ people }, rules) => rule.lifeboatsNeeded({ peopleAboard: people }, rules),
      plainFormula: plainStep("lifeboatsNeeded", { PeopleAboard: "people" }),
    }),
  },
};
