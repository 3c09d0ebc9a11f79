import { COUNT, NOT_NEGATIVE, oneOf, POSITIVE, whole, YES_OR_NO } from "../../../lib/fields/kinds";
import { notAvailable, optional, required } from "../../../workbook/functions/arguments";
import { customFunction, type CallGroup } from "../../../workbook/functions/call";
import { byWord, ifGiven, oneIf, whether, type Given } from "../../../workbook/functions/given";
import { USUAL_RULES, usualExcept } from "../../catalogue/constants";
import { worldbook } from "../../catalogue/source";
import * as rule from "../rules/compiled";
import * as components from "../rules/components";
import { ARMOURED, HULL } from "../rules/design";
import { plainStep, usualValue } from "./plain";

const WANTED_MEASURE = optional(components.MEASURE, "cost", '"cost" (the default), "volume" or "mass".');
const PEOPLE = required(whole(0), "People aboard.");
const SHAPE = optional(HULL, "cigar", '"cigar" (the default), "cylinder" or "brick".');
const ARMOUR = optional(ARMOURED, false, "TRUE for military armour plate. Default FALSE.");
const SHIP_MASS = required(POSITIVE, "Mass of the whole ship, in tons.");
const AIR_PAIRS = required(COUNT, "Pairs of atmospheric engines.");

const HULL_PART = oneOf(["total", "structure", "plating"]);

function hullWeightFormula(given: Given): string {
  const rates = ["structureShare", "platingRate", "armourFactor"].map((name) => [
    `Hull.${name}`,
    ifGiven(given, name, name, String(usualValue(given, `Hull.${name}`))),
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
    COMPONENT: customFunction({
      description: "Cost in pounds, volume in cubic yards or mass in tons of a number of one component.",
      parameters: {
        name: required(components.PART, 'The component as the Rules sheet labels it, such as "Lifeboat".'),
        count: required(
          ({ name }) => (components.IN_BULK.some((part) => part === name) ? NOT_NEGATIVE : whole(0)),
          "How many. Only supplies and cargo may have a fraction.",
        ),
        measure: WANTED_MEASURE,
      },
      example: '"Lifeboat",2,"volume"',
      work: ({ name, count, measure }) => components.times(count, USUAL_RULES.parts[name])[measure],
      plainFormula: (given) =>
        `count*${byWord(given, "measure", components.MEASURE, (measure) => byWord(given, "name", components.PART, (part) => USUAL_RULES.parts[part][measure]))}`,
    }),

    GALLEY: customFunction({
      description: "Cost in pounds, volume in cubic yards or mass in tons of the galley.",
      parameters: { people: PEOPLE, measure: WANTED_MEASURE },
      example: "22",
      work: ({ people, measure }) => components.galley(people, USUAL_RULES)[measure],
      plainFormula: (given) => {
        const of = (count: "galleys" | "galleyExtensions", part: "galley" | "galleyExtension") =>
          `${plainStep(count, { PeopleAboard: "people" })(given)}*${byWord(given, "measure", components.MEASURE, (measure) => USUAL_RULES.parts[part][measure])}`;
        return `${of("galleys", "galley")}+${of("galleyExtensions", "galleyExtension")}`;
      },
    }),

    HULLWEIGHT: customFunction({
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
      work({ componentMass, volume, hull, armoured, part, ...house }) {
        const book = USUAL_RULES.hulls[hull]!;
        const rates = {
          ...book,
          structureShare: house.structureShare ?? book.structureShare,
          platingRate: house.platingRate ?? book.platingRate,
          armourFactor: house.armourFactor ?? book.armourFactor,
        };
        const rules = usualExcept({ hulls: { ...USUAL_RULES.hulls, [hull]: rates } });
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

    HULLCOST: customFunction({
      description: "Price of the hull, in pounds.",
      parameters: { hullWeight: required(NOT_NEGATIVE, "Weight of the hull, in tons.") },
      example: "25.56",
      work: (given) => rule.hullCost({ ...given, hull: "cigar" }, USUAL_RULES),
      plainFormula: plainStep("hullCost", { "Hull.price": USUAL_RULES.hullPrice }),
    }),

    AIRSPEED: customFunction({
      description: "Speed in atmosphere, in miles an hour.",
      parameters: { shipMass: SHIP_MASS, atmosphericPairs: AIR_PAIRS, hull: SHAPE },
      example: "99.6,1",
      work: ({ shipMass: mass, atmosphericPairs, hull }) =>
        rule.airSpeed({ mass, atmosphericPairs, hull }, USUAL_RULES),
      plainFormula: plainStep("airSpeed"),
    }),

    AIRDIFFICULTY: customFunction({
      description: "Difficulty modifier for manoeuvres in atmosphere. #N/A with no atmospheric engines.",
      parameters: { shipMass: SHIP_MASS, atmosphericPairs: AIR_PAIRS, hull: SHAPE },
      example: '1341.7,2,"cylinder"',
      work({ shipMass: mass, atmosphericPairs, hull }) {
        const atmosphericPairsNeeded = rule.atmosphericPairsNeeded({ mass }, USUAL_RULES);
        const modifier = rule.airDifficulty({ atmosphericPairs, atmosphericPairsNeeded, hull }, USUAL_RULES);
        if (modifier === null) throw notAvailable("A ship with no atmospheric engines cannot manoeuvre in air.");
        return modifier;
      },
      plainFormula: (given) => plainStep("airDifficulty")(given).replace('"n/a"', "NA()"),
    }),

    SHIPBODY: customFunction({
      description: "The BODY of a ship.",
      parameters: {
        shipMass: SHIP_MASS,
        hull: SHAPE,
        armoured: ARMOUR,
        ram: optional(YES_OR_NO, false, "TRUE if a steel ram is fitted. Default FALSE."),
      },
      example: '99.6,"cigar",FALSE,TRUE',
      work({ shipMass: mass, hull, armoured, ram }) {
        const [baseBody, isArmoured] = [
          rule.baseBody({ mass }, USUAL_RULES),
          rule.isArmoured({ hull, armoured }, USUAL_RULES),
        ];
        return rule.body({ baseBody, hull, isArmoured, rams: Number(ram) }, USUAL_RULES);
      },
      plainFormula: plainStep("body", (given) => ({
        ArmouredChosen: whether(given, "armoured", ARMOURED),
        RamsChosen: oneIf(given, "ram"),
      })),
    }),

    BATTLESTATIONS: customFunction({
      description: "People needed to crew a warship in battle.",
      parameters: {
        enginePairs: required(whole(1), "Pairs of developing engines."),
        eightInchGuns: optional(COUNT, 0, "8-inch guns. Default 0."),
        otherGuns: optional(COUNT, 0, "Maxim guns, Gatling guns and pneumatic cannon together. Default 0."),
      },
      example: "4,2,4",
      work: ({ enginePairs, eightInchGuns, otherGuns }) =>
        rule.battleStations(
          {
            enginePairs,
            partsCrew: eightInchGuns * USUAL_RULES.eightInchCrew + otherGuns * USUAL_RULES.lightGunCrew,
            extrasCrew: 0,
          },
          USUAL_RULES,
        ),
      plainFormula: plainStep("battleStations", {
        PartsCrew: `eightInchGuns*${USUAL_RULES.eightInchCrew}+otherGuns*${USUAL_RULES.lightGunCrew}`,
        ExtrasCrew: 0,
      }),
    }),

    LIFEBOATSNEEDED: customFunction({
      description: "Lifeboats that the Board of Trade requires of a commercial ship.",
      parameters: { people: PEOPLE },
      example: "90",
      work: ({ people }) => rule.lifeboatsNeeded({ peopleAboard: people }, USUAL_RULES),
      plainFormula: plainStep("lifeboatsNeeded", { PeopleAboard: "people" }),
    }),
  },
};
