import { COUNT, NOT_NEGATIVE, POSITIVE, tidy, whole, YES_OR_NO } from "../../../lib/fields/kinds";
import { nameOf } from "../../../lib/rules/constants";
import { notAvailable, optional, required } from "../../../workbook/functions/arguments";
import { type CallGroup } from "../../../workbook/functions/call";
import { byWord, oneIf, whether } from "../../../workbook/functions/given";
import { crewOf } from "../../catalogue/entries";
import { PARTS } from "../../catalogue/shipTables";
import { worldbook } from "../../catalogue/source";
import * as rule from "../rules/compiled";
import * as components from "../rules/components";
import { ARMOURED } from "../rules/design";
import { ARMOUR, HULLWEIGHT, SHAPE } from "./onSheet";
import { PART_NAME, plainStep, rowCell } from "./plain";
import { orClubs, rowOf, ruledFunction } from "./ruled";

const WANTED_MEASURE = optional(components.MEASURE, "cost", '"cost" (the default), "volume" or "mass".');
const PEOPLE = required(whole(0), "People aboard.");
const partsUnder = rowOf("Parts", ({ items }) => [...items.values()].map(({ name }) => name), PART_NAME);
const SHIP_MASS = required(POSITIVE, "Mass of the whole ship, in tons.");
const AIR_PAIRS = required(COUNT, "Pairs of atmospheric engines.");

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

    HULLWEIGHT,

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
