import { COUNT, NOT_NEGATIVE, POSITIVE, whole, YES_OR_NO } from "../../../lib/fields/kinds";
import { EDGE_PLACES } from "../../../lib/maths/numbers";
import { notAvailable, optional, required } from "../../../workbook/functions/arguments";
import { customFunction, type CallGroup } from "../../../workbook/functions/call";
import { byWord, ifGiven, whether, type Given } from "../../../workbook/functions/given";
import { USUAL_RULES, type Rules } from "../../catalogue/constants";
import { worldbook } from "../../catalogue/source";
import { bodyBand } from "../rules/bodyFormula";
import * as components from "../rules/components";
import * as crew from "../rules/crew";
import { ARMOURED, HULL } from "../rules/design";
import * as rule from "../rules/hull";

const WANTED_MEASURE = optional(components.MEASURE, "cost", '"cost" (the default), "volume" or "mass".');
const PEOPLE = required(whole(0), "People aboard.");
const SHAPE = optional(HULL, "cigar", '"cigar" (the default), "cylinder" or "brick".');
const ARMOUR = optional(ARMOURED, false, "TRUE for military armour plate. Default FALSE.");
const SHIP_MASS = required(POSITIVE, "Mass of the whole ship, in tons.");
const AIR_PAIRS = required(COUNT, "Pairs of atmospheric engines.");

function hullWeightFormula(given: Given): string {
  const constant = (name: keyof Rules["hullWeights"]["cigar"]) =>
    ifGiven(
      given,
      name,
      name,
      byWord(given, "hull", HULL, (hull) => USUAL_RULES.hullWeights[hull][name]),
    );
  const armoured = whether(given, "armoured", ARMOURED);
  // Only a house rule can make armour weigh anything on a brick. The template has already counted a brick as armoured.
  const plated =
    given.has("armourFactor") && !given.trusted
      ? `OR(${armoured},${byWord(given, "hull", HULL, (hull) => Number(hull === "brick"))})`
      : armoured;
  const structure = `componentMass*${constant("structureShare")}`;
  const plating = `${structure}*volume*${constant("platingRate")}*IF(${plated},${constant("armourFactor")},1)`;
  return byWord(
    given,
    "part",
    rule.HULL_PART,
    (part) => ({ structure, plating, total: `${structure}+${plating}` })[part],
  );
}

const quality = (given: Given, name: keyof Rules["hullQualities"]["cigar"]) =>
  byWord(given, "hull", HULL, (hull) => USUAL_RULES.hullQualities[hull][name]);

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
      plainFormula(given) {
        const of = (part: "galley" | "galleyExtension") =>
          byWord(given, "measure", components.MEASURE, (measure) => USUAL_RULES.parts[part][measure]);
        const extensions = `ROUNDUP(MAX(0,people-${USUAL_RULES.galleyServes})/${USUAL_RULES.extensionServes},0)`;
        return `IF(people>0,${of("galley")},0)+${extensions}*${of("galleyExtension")}`;
      },
    }),

    HULLWEIGHT: customFunction({
      description: "Weight of the hull, in tons.",
      parameters: {
        componentMass: required(NOT_NEGATIVE, "Mass of everything inside the hull, in tons."),
        volume: required(NOT_NEGATIVE, "Volume of everything inside the hull, in cubic yards."),
        hull: SHAPE,
        armoured: ARMOUR,
        part: optional(rule.HULL_PART, "total", '"total" (the default), "structure" or "plating".'),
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
        const book = USUAL_RULES.hullWeights[hull];
        const weights = {
          structureShare: house.structureShare ?? book.structureShare,
          platingRate: house.platingRate ?? book.platingRate,
          armourFactor: house.armourFactor ?? book.armourFactor,
        };
        const structure = rule.structureWeight(componentMass, weights);
        const plating = rule.platingWeight(structure, volume, rule.isArmoured(hull, armoured), weights);
        return { structure, plating, total: structure + plating }[part];
      },
      plainFormula: hullWeightFormula,
    }),

    HULLCOST: customFunction({
      description: "Price of the hull, in pounds.",
      parameters: { hullWeight: required(NOT_NEGATIVE, "Weight of the hull, in tons.") },
      example: "25.56",
      work: ({ hullWeight }) => rule.hullCost(hullWeight, USUAL_RULES),
      plainFormula: `hullWeight*${USUAL_RULES.hullPrice}`,
    }),

    AIRSPEED: customFunction({
      description: "Speed in atmosphere, in miles an hour.",
      parameters: { shipMass: SHIP_MASS, atmosphericPairs: AIR_PAIRS, hull: SHAPE },
      example: "99.6,1",
      work: ({ shipMass, atmosphericPairs, hull }) => rule.airSpeed(shipMass, atmosphericPairs, hull, USUAL_RULES),
      plainFormula: (given) =>
        `${USUAL_RULES.tonsPerAtmosphericPair}/shipMass*atmosphericPairs*${USUAL_RULES.baseAirSpeed}*${quality(given, "speedFactor")}`,
    }),

    AIRDIFFICULTY: customFunction({
      description: "Difficulty modifier for manoeuvres in atmosphere. #N/A with no atmospheric engines.",
      parameters: { shipMass: SHIP_MASS, atmosphericPairs: AIR_PAIRS, hull: SHAPE },
      example: '1341.7,2,"cylinder"',
      work({ shipMass, atmosphericPairs, hull }) {
        const modifier = rule.airDifficulty(shipMass, atmosphericPairs, hull, USUAL_RULES);
        if (modifier === null) throw notAvailable("A ship with no atmospheric engines cannot manoeuvre in air.");
        return modifier;
      },
      plainFormula: (given) =>
        `IF(atmosphericPairs=0,NA(),ROUNDUP(ROUND(shipMass/${USUAL_RULES.tonsPerAtmosphericPair},${EDGE_PLACES})/atmosphericPairs,0)-1+${quality(given, "handling")})`,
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
      work: ({ shipMass, hull, armoured, ram }) => rule.body(shipMass, hull, armoured || ram, USUAL_RULES),
      plainFormula(given) {
        const reinforced = `OR(${whether(given, "armoured", ARMOURED)},${whether(given, "ram", YES_OR_NO)})`;
        return `${bodyBand(`ROUND(shipMass,${EDGE_PLACES})`, USUAL_RULES.bodyBands)}+${quality(given, "body")}+IF(${reinforced},${quality(given, "reinforcedBody")},0)`;
      },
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
        crew.battleStations(enginePairs, eightInchGuns, otherGuns, USUAL_RULES),
      plainFormula: `${USUAL_RULES.bridgeCrew}+enginePairs*${USUAL_RULES.enginePairCrew}+eightInchGuns*${USUAL_RULES.eightInchCrew}+otherGuns*${USUAL_RULES.lightGunCrew}`,
    }),

    LIFEBOATSNEEDED: customFunction({
      description: "Lifeboats that the Board of Trade requires of a commercial ship.",
      parameters: { people: PEOPLE },
      example: "90",
      work: ({ people }) => crew.lifeboatsNeeded(people, USUAL_RULES),
      plainFormula: `ROUNDUP(people/${USUAL_RULES.lifeboatSeats},0)`,
    }),
  },
};
