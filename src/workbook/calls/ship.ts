import { BOOK, type Rules } from "../../rules/book";
import { YES_OR_NO } from "../../rules/kinds";
import { EDGE_PLACES } from "../../rules/numbers";
import { MEASURE, PART } from "../../rules/ship/components";
import { ARMOURED, ENGINE_MAKE, HULL } from "../../rules/ship/design";
import { ENGINE_TASK, ENGINES_IN_A_PAIR, MONTHS_IN_A_YEAR } from "../../rules/ship/engines";
import { HULL_PART } from "../../rules/ship/hull";
import { ENGINES, worldbook } from "../../rules/sources";
import { byWord, whether, type CallGroup, type Given } from "./call";

function hullWeight(given: Given): string {
  const figure = (name: keyof Rules["hullWeights"]["cigar"]) =>
    given.has(name) ? name : byWord(given, "hull", HULL, (hull) => BOOK.hullWeights[hull][name]);
  const armoured = whether(given, "armoured", ARMOURED);
  // Only a house rule can make armour weigh anything on a brick. The template has already counted a brick as armoured.
  const plated =
    given.has("armourFactor") && !given.trusted
      ? `OR(${armoured},${byWord(given, "hull", HULL, (hull) => Number(hull === "brick"))})`
      : armoured;
  const structure = `componentMass*${figure("structureShare")}`;
  const plating = `${structure}*volume*${figure("platingRate")}*IF(${plated},${figure("armourFactor")},1)`;
  return byWord(given, "part", HULL_PART, (part) => ({ structure, plating, total: `${structure}+${plating}` })[part]);
}

const quality = (given: Given, name: keyof Rules["hullQualities"]["cigar"]) =>
  byWord(given, "hull", HULL, (hull) => BOOK.hullQualities[hull][name]);

/** The base BODY for a mass, from bands given lightest first. */
export function bodyBand(mass: string, bands: { tons: number | string; body: number | string }[]): string {
  return bands
    .slice(1)
    .reduce((lighter, { tons, body }) => `IF(${mass}>=${tons},${body},${lighter})`, `${bands[0]!.body}`);
}

export const SHIP_CALLS: CallGroup = {
  title: "Components and hull",
  source: worldbook("3.3"),
  calls: {
    COMPONENT: {
      parameters: 'name count measure="cost"',
      example: '"Lifeboat",2,"volume"',
      twin: (given) =>
        `count*${byWord(given, "measure", MEASURE, (measure) => byWord(given, "name", PART, (part) => BOOK.parts[part][measure]))}`,
    },
    GALLEY: {
      parameters: 'people measure="cost"',
      example: "22",
      twin(given) {
        const of = (part: "galley" | "galleyExtension") =>
          byWord(given, "measure", MEASURE, (measure) => BOOK.parts[part][measure]);
        const extensions = `ROUNDUP(MAX(0,people-${BOOK.galleyServes})/${BOOK.extensionServes},0)`;
        return `IF(people>0,${of("galley")},0)+${extensions}*${of("galleyExtension")}`;
      },
    },
    HULLWEIGHT: {
      parameters:
        'componentMass volume hull="cigar" armoured=FALSE part="total" structureShare? platingRate? armourFactor?',
      example: "74,245.4",
      twin: hullWeight,
    },
    HULLCOST: { parameters: "hullWeight", example: "25.56", twin: `hullWeight*${BOOK.hullPrice}` },
    AIRSPEED: {
      parameters: 'shipMass atmosphericPairs hull="cigar"',
      example: "99.6,1",
      twin: (given) =>
        `${BOOK.tonsPerAtmosphericPair}/shipMass*atmosphericPairs*${BOOK.baseAirSpeed}*${quality(given, "speedFactor")}`,
    },
    AIRDIFFICULTY: {
      parameters: 'shipMass atmosphericPairs hull="cigar"',
      example: '1341.7,2,"cylinder"',
      twin: (given) =>
        `IF(atmosphericPairs=0,NA(),ROUNDUP(ROUND(shipMass/${BOOK.tonsPerAtmosphericPair},${EDGE_PLACES})/atmosphericPairs,0)-1+${quality(given, "handling")})`,
    },
    SHIPBODY: {
      parameters: 'shipMass hull="cigar" armoured=FALSE ram=FALSE',
      example: '99.6,"cigar",FALSE,TRUE',
      twin(given) {
        const reinforced = `OR(${whether(given, "armoured", ARMOURED)},${whether(given, "ram", YES_OR_NO)})`;
        return `${bodyBand(`ROUND(shipMass,${EDGE_PLACES})`, BOOK.bodyBands)}+${quality(given, "body")}+IF(${reinforced},${quality(given, "reinforcedBody")},0)`;
      },
    },
    BATTLESTATIONS: {
      parameters: "enginePairs eightInchGuns=0 otherGuns=0",
      example: "4,2,4",
      twin: `${BOOK.bridgeCrew}+enginePairs*${BOOK.enginePairCrew}+eightInchGuns*${BOOK.eightInchCrew}+otherGuns*${BOOK.lightGunCrew}`,
    },
    LIFEBOATSNEEDED: { parameters: "people", example: "90", twin: `ROUNDUP(people/${BOOK.lifeboatSeats},0)` },
  },
};

export const ENGINE_CALLS: CallGroup = {
  title: "Developing engines",
  source: ENGINES,
  calls: {
    CRYSTALWIDTH: {
      parameters: `maxAcceleration shipMass enginePairs=1 divisor=${BOOK.crystalDivisor}`,
      example: "5,99.6",
      twin: "maxAcceleration*shipMass/enginePairs/divisor",
    },
    CRYSTALMASS: { parameters: "width", example: "3.32", twin: `width^3*${BOOK.crystalDensity}` },
    CRYSTALCOST: { parameters: "crystalMass", example: "11.38", twin: `crystalMass*${BOOK.crystalPrice}` },
    CRYSTALLIFE: {
      parameters: "width maxAcceleration",
      example: "3.32,5",
      twin: `width*${BOOK.crystalLifeFactor}/maxAcceleration`,
    },
    CRYSTALGROWTH: { parameters: "crystalMass", example: "21.93", twin: `crystalMass*${BOOK.crystalGrowthRate}` },
    COREMASS: {
      parameters: `enduranceWeeks crystalMass factor=${BOOK.coreFactor}`,
      example: "52,21.93",
      twin: "SQRT(enduranceWeeks*crystalMass*factor)",
    },
    CORECOST: { parameters: "coreMass", example: "25.5", twin: `coreMass*${BOOK.corePrice}` },
    RECHARGECOST: {
      parameters: "coreCost enginePairs=1",
      example: "37012",
      twin: `coreCost*enginePairs*${ENGINES_IN_A_PAIR}*${BOOK.rechargeShare}`,
    },
    MACHINERYCOST: {
      parameters: 'crystalCost coreCost make="standard"',
      example: '5702,13692,"Tesla-Westinghouse"',
      twin(given) {
        const of = (figure: "base" | "share") => byWord(given, "make", ENGINE_MAKE, (make) => BOOK.makes[make][figure]);
        return `${of("base")}+${of("share")}*(crystalCost+coreCost)`;
      },
    },
    MONTHLYCOST: {
      parameters: "crystalCost crystalLife rechargeCost enduranceWeeks enginePairs=1",
      example: "20833,16.6,7402,52",
      twin: `crystalCost*enginePairs*${ENGINES_IN_A_PAIR}/crystalLife+rechargeCost/enduranceWeeks*${BOOK.weeksPerYear}/${MONTHS_IN_A_YEAR}`,
    },
    ENGINEMODIFIER: {
      parameters: 'make task="navigation"',
      example: '"Rolls Royce","repair"',
      twin: (given) =>
        byWord(given, "task", ENGINE_TASK, (task) =>
          byWord(given, "make", ENGINE_MAKE, (make) => BOOK.makes[make][task]),
        ),
    },
  },
};
