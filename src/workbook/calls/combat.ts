import { POINTS } from "../../rules/ascension/forces";
import * as space from "../../rules/ascension/space";
import { BOOK } from "../../rules/book";
import { YES_OR_NO } from "../../rules/kinds";
import { EDGE_PLACES } from "../../rules/numbers";
import { ENGINE_MAKE } from "../../rules/ship/design";
import * as attack from "../../rules/skirmish/attack";
import { ASCENSION_SOURCE, SKIRMISH, worldbook } from "../../rules/sources";
import { G_A_POINT, MPH_A_POINT, RAY_BANDS } from "../../rules/voyage/combat";
import { COLUMN, HOPELESS, LARGEST_UNSCALED, TABLE_EDGE } from "../../rules/voyage/contest";
import { crystalLuck, LIFEBOAT, NAVIGATION, SERVICING } from "../../rules/voyage/voyage";
import { byWord, numberOrWord, whether, type CallGroup, type Given } from "./call";

const oneIf = (given: Given, parameter: string) => `IF(${whether(given, parameter, YES_OR_NO)},1,0)`;

/** The figure of the first band that reaches this far, or 0. */
const banded = (distance: string, bands: readonly (readonly [number, number])[]) =>
  bands.reduceRight((beyond, [reach, figure]) => `IF(${distance}<=${reach},${figure},${beyond})`, "0");

function target(given: Given): string {
  const divisor = given.has("divisor")
    ? "divisor"
    : `IF(MAX(attack,defence)<=${TABLE_EDGE},1,ROUNDUP(MAX(attack,defence)/${LARGEST_UNSCALED - 1},0))`;
  const lead = `(MAX(1,ROUNDUP(attack/${divisor},0)+modifier)-ROUNDUP(defence/${divisor},0))`;
  return `IF(${lead}<=-${HOPELESS},0,MIN(11,MAX(2,7+${lead})))`;
}

/** The chance of this or less on two dice, for 0 to 11. */
const atMost = (roll: string) => `CHOOSE(${roll}+1,0,0,1,3,6,10,15,21,26,30,33,35)/36`;

function column(given: Given): string {
  const [success, half] = [atMost(target(given)), atMost(`INT(${target(given)}/2)`)];
  return byWord(
    given,
    "column",
    COLUMN,
    (wanted) => ({ A: `1-${success}`, B: `${success}-${half}`, C: half, worst: `${half}*${success}` })[wanted],
  );
}

const makes = (given: Given, task: "navigation" | "repair") =>
  numberOrWord(given, "make", ENGINE_MAKE, (make) => BOOK.makes[make][task]);

export const VOYAGE_CALLS: CallGroup = {
  title: "Voyages and ship combat (Forgotten Futures)",
  source: worldbook("3.8 and 3.9"),
  calls: {
    CONTESTODDS: {
      parameters: "attack defence divisor? modifier=0",
      example: "5,5",
      twin: (given) => atMost(target(given)),
    },
    CONTESTTARGET: { parameters: "attack defence divisor? modifier=0", example: "250,80,40,3", twin: target },
    COLUMNODDS: { parameters: "column attack defence divisor? modifier=0", example: '"C",11,1', twin: column },
    NAVDIFFICULTY: {
      parameters: "make hoursUnchecked=0 weeks=0 modifiers=0",
      example: '"Rolls Royce",24,1,{-3,-1}',
      twin: (given) =>
        `MIN(${NAVIGATION.most},MAX(${NAVIGATION.least},${NAVIGATION.base}+${makes(given, "navigation")}+INT(hoursUnchecked/${NAVIGATION.hoursASpell})+INT(weeks)*${NAVIGATION.aWeek}+SUM(modifiers)))`,
    },
    SERVICEDIFFICULTY: {
      parameters: "make acceleration=0 hoursPushed=0 modifiers=0",
      example: '"Redgrave Superlative",3,1',
      twin: (given) =>
        `${SERVICING.base}+${makes(given, "repair")}+IF(acceleration>=${SERVICING.heavyG},1,0)+INT(hoursPushed)*${SERVICING.anHourPushed}+SUM(modifiers)`,
    },
    LOADEDACCELERATION: {
      parameters: "maxAcceleration shipMass extraMass lostPairs=0 enginePairs=1",
      example: "3,100,50",
      twin: "maxAcceleration*shipMass/(shipMass+extraMass)*(enginePairs-lostPairs)/enginePairs",
    },
    PUSHEDACCELERATION: {
      parameters: "maxAcceleration total",
      example: "2,8",
      twin: "maxAcceleration*(1+(total-3)/10)",
    },
    CRYSTALLUCK: {
      parameters: "total die",
      example: "11,3",
      twin: `die*CHOOSE(total-1,${Array.from({ length: 11 }, (_, index) => crystalLuck(index + 2)).join(",")})`,
    },
    LIFEBOATDAYS: { parameters: "occupants", example: "3", twin: `${LIFEBOAT.personDays}/occupants` },
    EFFECTLEFT: { parameters: "effect barriers", example: "28,{15,10}", twin: "MAX(0,effect-SUM(barriers))" },
    SPEEDADVANTAGE: {
      parameters: "acceleration otherAcceleration",
      example: "5,3",
      twin: `MAX(0,INT(ROUND((acceleration-otherAcceleration)/${G_A_POINT},${EDGE_PLACES})))`,
    },
    RAMEFFECT: {
      parameters: "shipMass speedDifference",
      example: "99.6,1500",
      twin: `ROUND(speedDifference/${MPH_A_POINT}+shipMass,0)`,
    },
    BOMBMODIFIER: { parameters: "bombs", example: "2", twin: "MAX(1,7-bombs)" },
    ROCKSKILL: {
      parameters: "skill advantage=0 sameCourse=TRUE",
      example: "7,2,FALSE",
      twin: (given) => `ROUNDUP((skill+advantage)/(2-${oneIf(given, "sameCourse")}),0)`,
    },
    RAYEFFECT: {
      parameters: "miles screened=FALSE",
      example: "5",
      twin: (given) => `${banded("miles", RAY_BANDS)}/(1+${oneIf(given, "screened")})`,
    },
  },
};

export const SKIRMISH_CALLS: CallGroup = {
  title: "Personal combat (Space: 1889)",
  source: SKIRMISH,
  calls: {
    COMBATACTIONS: {
      parameters: "agility closeCombat yards",
      example: "3,5,8",
      twin: `IF(yards<=${attack.CLOSE_YARDS},MAX(agility,closeCombat),${attack.RANGED_ACTIONS})`,
    },
    SHOTDIFFICULTY: {
      parameters: "yards weaponRange modifiers=0",
      example: "40,15,{1,2}",
      twin: `IF(yards>${attack.RANGE_DIFFICULTY.length}*weaponRange,NA(),IF(yards<=${attack.CLOSE_YARDS},${attack.CLOSE_DIFFICULTY},CHOOSE(ROUNDUP(yards/weaponRange,0),${attack.RANGE_DIFFICULTY.join(",")}))+SUM(modifiers))`,
    },
    DODGEBONUS: { parameters: "total difficulty", example: "10,4", twin: "MAX(0,total-difficulty)" },
    HITODDS: { parameters: "dice difficulty defenceDice=0 dodgeDifficulty=0", example: "3,8,3,4" },
    HITWOUNDS: {
      parameters: "total difficulty weaponWounds",
      example: "18,8,1",
      twin: `IF(total<difficulty,0,weaponWounds+INT((total-difficulty)/${attack.POINTS_A_WOUND}))`,
    },
    SAVENUMBER: {
      parameters: "base close=FALSE armour=0",
      example: "2,TRUE,3",
      twin: (given) => `base-${oneIf(given, "close")}+armour`,
    },
    SAVEODDS: {
      parameters: "save strictlyUnder=TRUE",
      example: "2",
      twin: (given) => `MIN(6,MAX(0,save-${oneIf(given, "strictlyUnder")}))/6`,
    },
    AVERAGEWOUNDS: {
      parameters: "dice difficulty weaponWounds save defenceDice=0 dodgeDifficulty=0 strictlyUnder=TRUE",
      example: "6,8,1,2",
    },
  },
};

const FLEET =
  "laserEscorts mineEscorts spineEscorts missileDestroyers spineDestroyers multiRoleDestroyers lightCarriers".split(
    " ",
  );

export const ASCENSION_CALLS: CallGroup = {
  title: "The Battle of Ascension (Starships)",
  source: ASCENSION_SOURCE,
  calls: {
    ASCENSIONGRAVITY: {
      parameters: "height",
      example: "2",
      twin: banded(`ROUND(height,${EDGE_PLACES})`, space.GRAVITY_BANDS),
    },
    ASCENSIONSCALE: {
      parameters: "value measure",
      example: '2,"thrust"',
      twin: (given) => `value*${byWord(given, "measure", space.SCALE_MEASURE, (unit) => space.REAL_UNITS[unit])}`,
    },
    MARKTURN: {
      parameters: "facing bearing quarter defensive=FALSE",
      example: '0,100,"fore"',
      twin(given) {
        const turn = `(MOD(bearing-${byWord(given, "quarter", space.QUARTER, (quarter) => space.QUARTERS[quarter])}-facing+180,360)-180)`;
        return `IF(${whether(given, "defensive", YES_OR_NO)},${turn},${turn}-MAX(-45,MIN(45,${turn})))`;
      },
    },
    DRONEPENALTY: { parameters: "lineOfFire", example: "FALSE", twin: (given) => `${oneIf(given, "lineOfFire")}-1` },
    FLEETPOINTS: {
      parameters: [...FLEET, "otherPoints"].map((name) => `${name}=0`).join(" "),
      example: "6,0,0,3",
      twin: [...Object.values(POINTS).map((points, index) => `${FLEET[index]}*${points}`), "otherPoints"].join("+"),
    },
  },
};
