import { BOOK } from "../../rules/book";
import { ETHER_PORT, etherSpeedNeeded, RAM_ROLL, WAKE_ROLLS } from "../../rules/ether/flyer";
import { YES_OR_NO } from "../../rules/kinds";
import { ETHER } from "../../rules/sources";
import { FEET_IN_A_MILE, SECONDS_IN_A_DAY } from "../../rules/travel/journey";
import { byWord, whether, type CallGroup } from "./call";

export const ETHER_CALLS: CallGroup = {
  title: "Ether flyers (Space: 1889)",
  source: ETHER,
  calls: {
    ETHERAGILITY: {
      parameters: "etherSpeed pilotSkill engineReliability=0 propellorDamage=0 disabled=FALSE",
      example: "2.6,4,2",
      twin: (given) =>
        `IF(${whether(given, "disabled", YES_OR_NO)},0,MAX(0,etherSpeed+pilotSkill+engineReliability-propellorDamage))`,
    },
    ETHERMINUTES: {
      parameters: "etherSpeed acceleration=1",
      example: "1",
      twin: `etherSpeed*1000000*${FEET_IN_A_MILE}/${SECONDS_IN_A_DAY}/(acceleration*${BOOK.gravity})/60`,
    },
    ETHERDAYS: { parameters: "millionMiles etherSpeed", example: "46.5,2", twin: "millionMiles/etherSpeed" },
    HEXRANGE: {
      parameters: "fromQ fromR toQ toR",
      example: "0,0,1,-3",
      twin: "MAX(ABS(toQ-fromQ),ABS(toR-fromR),ABS(toQ-fromQ+toR-fromR))",
    },
    RAMODDS: { parameters: "evasion=0", example: "1", twin: `MAX(0,${RAM_ROLL}-evasion)/6` },
    COLLISIONDAMAGE: {
      parameters: "otherHullSize die?",
      example: "5",
      twin: (given) =>
        `INT((otherHullSize-1)/6)+${given.has("die") ? "IF(die<=MOD(otherHullSize-1,6),1,0)" : "MOD(otherHullSize-1,6)/6"}`,
    },
    WAKEODDS: {
      parameters: "range",
      example: "1",
      twin: `IF(range>${WAKE_ROLLS.length},0,(7-CHOOSE(range,${WAKE_ROLLS.join(",")}))/6)`,
    },
    ETHERREACH: {
      parameters: 'etherSpeed to from="Earth"',
      example: '1.8,"Venus"',
      twin: (given) =>
        `etherSpeed>=${byWord(given, "from", ETHER_PORT, (from) => byWord(given, "to", ETHER_PORT, (to) => etherSpeedNeeded(from, to, BOOK)))}`,
    },
  },
};
