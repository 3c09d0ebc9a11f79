import { NOT_NEGATIVE, number, POSITIVE, whole, YES_OR_NO } from "../../../lib/fields/kinds";
import { nameOf } from "../../../lib/rules/constants";
import { FEET_IN_A_MILE, ONE_G, SECONDS_IN_A_DAY } from "../../../lib/text/units";
import { optional, required } from "../../../workbook/functions/arguments";
import { customFunction, type CallGroup } from "../../../workbook/functions/call";
import { byWord, ifGiven, whether } from "../../../workbook/functions/given";
import * as flyer from "../rules/flyer";
import { rangeBetween } from "../rules/hex";
import { ETHER } from "../rules/source";
import type { EtherPort } from "../rules/tables";
import { ruledFunction } from "./ruled";

const ETHER_SPEED = required(NOT_NEGATIVE, "The flyer's Ether Speed.");

const STEPS = number({ whole: true });

export const ETHER_CALLS: CallGroup = {
  title: "Ether flyers (Space: 1889)",
  source: ETHER,
  calls: {
    ETHERAGILITY: customFunction({
      description: "Agility of an ether flyer in Space: 1889. The more Agile ship decides whether there is a fight.",
      parameters: {
        etherSpeed: ETHER_SPEED,
        pilotSkill: required(NOT_NEGATIVE, "The helmsman's Pilot Ether Flyer skill."),
        engineReliability: optional(NOT_NEGATIVE, 0, "Reliability of an analytical engine aboard. Default 0."),
        propellorDamage: optional(NOT_NEGATIVE, 0, "Damage value of all hits on the ether propellor. Default 0."),
        disabled: optional(YES_OR_NO, false, "TRUE if spinning, or without boiler or propellor. Default FALSE."),
      },
      example: "2.6,4,2",
      work: ({ etherSpeed, pilotSkill, engineReliability, propellorDamage, disabled }) =>
        flyer.agility(etherSpeed, pilotSkill, engineReliability, propellorDamage, disabled),
      plainFormula: (given) =>
        `IF(${whether(given, "disabled", YES_OR_NO)},0,MAX(0,etherSpeed+pilotSkill+engineReliability-propellorDamage))`,
    }),

    ETHERMINUTES: customFunction({
      description: "Minutes for an ether flyer to reach an Ether Speed from rest.",
      parameters: {
        etherSpeed: required(NOT_NEGATIVE, "The Ether Speed to reach."),
        acceleration: optional(POSITIVE, 1, "Acceleration, in g. Default 1; warships manage 2."),
      },
      example: "1",
      work: ({ etherSpeed, acceleration }) => flyer.minutesToReach(etherSpeed, acceleration),
      plainFormula: `etherSpeed*1000000*${FEET_IN_A_MILE}/${SECONDS_IN_A_DAY}/(acceleration*${ONE_G})/60`,
    }),

    ETHERDAYS: customFunction({
      description: "Days for an ether flyer to cross a distance.",
      parameters: {
        millionMiles: required(NOT_NEGATIVE, "The distance, in millions of miles."),
        etherSpeed: required(POSITIVE, "The flyer's Ether Speed."),
      },
      example: "46.5,2",
      work: ({ millionMiles, etherSpeed }) => flyer.etherDays(millionMiles, etherSpeed),
      plainFormula: "millionMiles/etherSpeed",
    }),

    HEXRANGE: customFunction({
      description: "Range between two hexes of the duel's map, each given as its two coordinates.",
      parameters: {
        fromQ: required(STEPS, "First hex: steps from the origin in direction 3."),
        fromR: required(STEPS, "First hex: steps from there in direction 4."),
        toQ: required(STEPS, "Second hex: steps from the origin in direction 3."),
        toR: required(STEPS, "Second hex: steps from there in direction 4."),
      },
      example: "0,0,1,-3",
      work: ({ fromQ, fromR, toQ, toR }) => rangeBetween({ q: fromQ, r: fromR }, { q: toQ, r: toR }),
      plainFormula: "MAX(ABS(toQ-fromQ),ABS(toR-fromR),ABS(toQ-fromQ+toR-fromR))",
    }),

    RAMODDS: ruledFunction({
      description: "Chance that one ether flyer rams another in the same hex.",
      parameters: { evasion: optional(whole(0), 0, "Movement Points that the target spends on evading. Default 0.") },
      example: "1",
      work: ({ evasion }, rules) => flyer.ramOdds(evasion, rules),
      plainFormula: (given) => `MAX(0,${given.rule("RamRoll")}-evasion)/6`,
    }),

    COLLISIONDAMAGE: customFunction({
      description: "Hull hits that an ether flyer takes in a collision: on average, or for the die rolled.",
      parameters: {
        otherHullSize: required(whole(1), "Hull Size of the other ship."),
        die: optional(whole(1, 6), null, "The die rolled. Leave it out for the average."),
      },
      example: "5",
      work: ({ otherHullSize, die }) =>
        die === null ? flyer.averageCollisionHits(otherHullSize) : flyer.collisionHits(otherHullSize, die),
      plainFormula: (given) =>
        `INT((otherHullSize-1)/6)+${ifGiven(given, "die", "IF(die<=MOD(otherHullSize-1,6),1,0)", "MOD(otherHullSize-1,6)/6")}`,
    }),

    WAKEODDS: ruledFunction({
      description: "Chance that an ether flyer is damaged by the wake of another.",
      parameters: { range: required(whole(1), "Hexes directly behind the flyer that thrusts.") },
      example: "1",
      work: ({ range }, rules) => flyer.wakeOdds(range, rules),
      plainFormula: (given) =>
        `IF(range>2,0,(7-CHOOSE(range,${given.rule("NearWakeRoll")},${given.rule("FarWakeRoll")}))/6)`,
    }),

    ETHERREACH: ruledFunction({
      description: "TRUE if an ether flyer is fast enough for a trip.",
      parameters: {
        etherSpeed: ETHER_SPEED,
        to: required(flyer.ETHER_PORT, '"Mercury", "Venus", "Earth", "Mars" or "Earth orbit".'),
        from: optional(flyer.ETHER_PORT, "Earth", 'Where the trip begins. Default "Earth".'),
      },
      result: "boolean",
      example: '1.8,"Venus"',
      work: ({ etherSpeed, to, from }, rules) => etherSpeed >= flyer.etherSpeedNeeded(from, to, rules),
      plainFormula(given) {
        const trip = (from: EtherPort, to: EtherPort) => {
          const speeds = flyer.portsToMatch(from, to).map((port) => given.rule(nameOf(port, "etherSpeed")));
          return speeds.every((speed) => typeof speed === "number") ? Math.max(0, ...speeds) : `MAX(${speeds})`;
        };
        return `etherSpeed>=${byWord(given, "from", flyer.ETHER_PORT, (from) => byWord(given, "to", flyer.ETHER_PORT, (to) => trip(from, to)))}`;
      },
    }),
  },
};
