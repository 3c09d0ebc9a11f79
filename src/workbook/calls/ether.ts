import { BOOK } from "../../rules/book";
import { ETHER_PORT, etherSpeedNeeded } from "../../rules/ether/flyer";
import { YES_OR_NO } from "../../rules/kinds";
import { ETHER } from "../../rules/sources";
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
    ETHERREACH: {
      parameters: 'etherSpeed to from="Earth"',
      example: '1.8,"Venus"',
      twin: (given) =>
        `etherSpeed>=${byWord(given, "from", ETHER_PORT, (from) => byWord(given, "to", ETHER_PORT, (to) => etherSpeedNeeded(from, to, BOOK)))}`,
    },
  },
};
