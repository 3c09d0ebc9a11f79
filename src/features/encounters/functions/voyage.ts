import { COUNT, either, MODIFIER, NOT_NEGATIVE, POSITIVE, whole, YES_OR_NO } from "../../../lib/fields/kinds";
import { EDGE_PLACES } from "../../../lib/maths/numbers";
import { nameOf } from "../../../lib/rules/constants";
import { invalid, optional, range, required } from "../../../workbook/functions/arguments";
import { customFunction, type CallGroup } from "../../../workbook/functions/call";
import { bandFormula, byWord, ifGiven, numberOr, whether, type Given } from "../../../workbook/functions/given";
import type { Rules } from "../../catalogue/constants";
import type { ContestTable } from "../../catalogue/contestTables";
import * as tables from "../../catalogue/encounterTables";
import { worldbook } from "../../catalogue/source";
import { plainFrom, rowCell } from "../../ship/functions/plain";
import { makesUnder, numberOrRow, orClubs, ruledFunction } from "../../ship/functions/ruled";
import { ENGINE_MAKE } from "../../ship/rules/design";
import { TRAVEL_STEPS } from "../../travel/rules/steps";
import * as voyage from "../../travel/rules/underWay";
import * as combat from "../rules/combat";
import * as contest from "../rules/contest";

const bandsIn = (given: Given, ...rows: (keyof typeof tables.RAY_AND_CRYSTALS.rows)[]) =>
  tables.BAND_KEYS.map((band) => rows.map((row) => given.rule(nameOf(row, band))));

const ATTACK = required(POSITIVE, "The attacking skill, characteristic or Effect.");
const DEFENCE = required(NOT_NEGATIVE, "The defending skill, Difficulty or BODY.");
const ATTACK_MODIFIER = optional(MODIFIER, 0, "Added to the attack after dividing. Default 0.");
const DIVISOR = optional(whole(1), null, "What to divide both by. The default is as for CONTESTODDS.");
const TWO_DICE = required(whole(2, 12), "The total of two dice.");
const MAKES_MODIFIER = { ...MODIFIER, accepts: "the make's modifier" };
const make = (help: string) =>
  orClubs(numberOrRow(MAKES_MODIFIER, makesUnder), required(either(ENGINE_MAKE, MAKES_MODIFIER), help));

interface ContestInputs {
  attack: number;
  defence: number;
  divisor: number | null;
  modifier: number;
}

type Task = "navigation" | "repair";

const modifierOf = (make: number | string, task: Task, rules: Rules) =>
  typeof make === "number" ? make : rules.makes[make]![task];

/** A function cannot tell a skill from an Effect, so it treats any number beyond the table as an Effect or a BODY. */
function contestOf({ attack, defence, divisor, modifier }: ContestInputs, table: ContestTable): contest.Contest {
  return contest.scaled({ attack, defence }, table, divisor ?? undefined, modifier);
}

function target(given: Given): string {
  const divisor = ifGiven(
    given,
    "divisor",
    "divisor",
    `IF(MAX(attack,defence)<=${given.rule("ContestEdge")},1,ROUNDUP(MAX(attack,defence)/${given.rule("ContestScaled")},0))`,
  );
  const lead = `(MAX(1,ROUNDUP(attack/${divisor},0)+modifier)-ROUNDUP(defence/${divisor},0))`;
  return targetWith(given, lead);
}

/** `lead` is the attack less the defence. */
export function targetWith(given: Given, lead: string): string {
  const [hopeless, most, least, even] = ["Hopeless", "Most", "Least", "Even"].map((key) => given.rule(`Contest${key}`));
  return `IF(${lead}<=-${hopeless},0,MIN(${most},MAX(${least},${even}+${lead})))`;
}

/** The chance of this or less on two dice, for 0 to 12. */
export const atMost = (roll: string) => `CHOOSE(${roll}+1,0,0,1,3,6,10,15,21,26,30,33,35,36)/36`;

function columnFormula(given: Given): string {
  const [success, half] = [atMost(target(given)), atMost(`INT(${target(given)}/${given.rule("ContestBest")})`)];
  return byWord(
    given,
    "column",
    contest.COLUMN,
    (wanted) => ({ A: `1-${success}`, B: `${success}-${half}`, C: half, worst: `${half}*${success}` })[wanted],
  );
}

const makes = (given: Given, task: Task) => numberOr(given, "make", rowCell(given, "makes", "make", task));

export const VOYAGE_CALLS: CallGroup = {
  title: "Voyages and ship combat (Forgotten Futures)",
  source: worldbook("3.8 and 3.9"),
  calls: {
    CONTESTODDS: ruledFunction({
      description: "Chance of success in a Forgotten Futures contest.",
      parameters: {
        attack: ATTACK,
        defence: DEFENCE,
        divisor: optional(
          whole(1),
          null,
          "What to divide both by. By default 1 if both are 18 or less, and otherwise the least that brings both under 12. Give 1 for a contest of skills, which is never scaled.",
        ),
        modifier: ATTACK_MODIFIER,
      },
      example: "5,5",
      work: (inputs, { voyage }) => contest.successOdds(contestOf(inputs, voyage.contest), voyage.contest),
      plainFormula: (given) => atMost(target(given)),
    }),

    CONTESTTARGET: ruledFunction({
      description: "The roll to make or go under, on two dice, in a contest. 0 if it is impossible.",
      parameters: { attack: ATTACK, defence: DEFENCE, divisor: DIVISOR, modifier: ATTACK_MODIFIER },
      example: "250,80,40,3",
      work: (inputs, { voyage }) => contest.targetOf(contestOf(inputs, voyage.contest), voyage.contest),
      plainFormula: target,
    }),

    COLUMNODDS: ruledFunction({
      description: "Chance of one column of a contest's results.",
      parameters: {
        column: required(
          contest.COLUMN,
          '"A" (failure), "B" or "C", or "worst" for the second half of a split column C, as when a ram destroys a ship.',
        ),
        attack: ATTACK,
        defence: DEFENCE,
        divisor: DIVISOR,
        modifier: ATTACK_MODIFIER,
      },
      example: '"C",11,1',
      work({ column, ...inputs }, { voyage: { contest: table } }) {
        const onTable = contestOf(inputs, table);
        return column === "worst" ? contest.worstOdds(onTable, table) : contest.columnOdds(onTable, table)[column];
      },
      plainFormula: columnFormula,
    }),

    NAVDIFFICULTY: ruledFunction({
      description: "Difficulty of a navigation check, limited to between 2 and 10.",
      parameters: {
        make: make("The engines' make, or its navigation modifier."),
        hoursUnchecked: optional(NOT_NEGATIVE, 0, "Hours since the last check. Default 0."),
        weeks: optional(NOT_NEGATIVE, 0, "Weeks in flight since the last tack. Default 0."),
        modifiers: optional(range(MODIFIER), [], "Any others, such as the navigation engine's."),
      },
      example: '"Rolls Royce",24,1,{-3,-1}',
      work: ({ make, hoursUnchecked, weeks, modifiers }, rules) =>
        voyage.navigationDifficulty(
          modifierOf(make, "navigation", rules),
          hoursUnchecked,
          weeks,
          modifiers,
          rules.voyage,
        ),
      plainFormula: plainFrom(TRAVEL_STEPS, "difficulty", (given) => ({
        Modifiers: `${makes(given, "navigation")}+INT(hoursUnchecked/${given.rule("NavigatingSpell")})+SUM(modifiers)`,
      })),
    }),

    SERVICEDIFFICULTY: ruledFunction({
      description: "Difficulty of servicing developing engines.",
      parameters: {
        make: make("The engines' make, or its repair modifier."),
        acceleration: optional(NOT_NEGATIVE, 0, "The ship's present acceleration, in g. Default 0."),
        hoursPushed: optional(NOT_NEGATIVE, 0, "Hours run above their rating. Default 0."),
        modifiers: optional(range(MODIFIER), [], "Any others: 2 if overworked, 1 if overloaded, 2 if neglected."),
      },
      example: '"Redgrave Superlative",3,1',
      work: ({ make, acceleration, hoursPushed, modifiers }, rules) =>
        voyage.servicingDifficulty(
          modifierOf(make, "repair", rules),
          acceleration,
          hoursPushed,
          modifiers,
          rules.voyage,
        ),
      plainFormula: (given) =>
        `${given.rule("ServicingBasic")}+${makes(given, "repair")}+IF(acceleration>=${given.rule("HeavyAcceleration")},1,0)+INT(hoursPushed)*${given.rule("ServicingAnHourPushed")}+SUM(modifiers)`,
    }),

    LOADEDACCELERATION: customFunction({
      description: "Acceleration, in g, of a ship that is overloaded, towing or short of engines.",
      parameters: {
        maxAcceleration: required(POSITIVE, "The ship's rated acceleration, in g."),
        shipMass: required(POSITIVE, "The mass that the ship was designed for, in tons."),
        extraMass: required(NOT_NEGATIVE, "Tons of excess cargo, or in tow."),
        lostPairs: optional(COUNT, 0, "Pairs of engines out of action. Default 0."),
        enginePairs: optional(whole(1), 1, "Pairs of engines fitted. Default 1."),
      },
      example: "3,100,50",
      work({ maxAcceleration, shipMass, extraMass, lostPairs, enginePairs }) {
        if (lostPairs > enginePairs)
          throw invalid(`lostPairs must be at most enginePairs, which is ${enginePairs}, but is ${lostPairs}.`);
        return voyage.loadedAcceleration(maxAcceleration, shipMass, extraMass, enginePairs - lostPairs, enginePairs);
      },
      plainFormula: "maxAcceleration*shipMass/(shipMass+extraMass)*(enginePairs-lostPairs)/enginePairs",
    }),

    PUSHEDACCELERATION: ruledFunction({
      description: "Acceleration, in g, from pushing the engines. A total of 2 is a failure.",
      parameters: {
        maxAcceleration: required(POSITIVE, "The rated acceleration, in g."),
        total: TWO_DICE,
      },
      example: "2,8",
      work: ({ maxAcceleration, total }, rules) =>
        voyage.pushedAcceleration(maxAcceleration, total, rules.voyage.pushPercent),
      plainFormula: (given) => `maxAcceleration*(1+(total-3)*${given.rule("PushPercent")}/100)`,
    }),

    CRYSTALLUCK: ruledFunction({
      description: "Months added to or taken from a crystal's life, by the referee's secret roll.",
      parameters: {
        total: TWO_DICE,
        die: required(whole(1, 6), "One more die, for the size of the change."),
      },
      example: "11,3",
      work: ({ total, die }, rules) => voyage.crystalLuck(total, voyage.crystalBands(rules.voyage)) * die,
      plainFormula: (given) => `die*${bandFormula("total", bandsIn(given, "crystalRoll", "crystalLuck"))}`,
    }),

    LIFEBOATDAYS: ruledFunction({
      description: "Days that a lifeboat's supplies last. With more than five aboard it overheats sooner.",
      parameters: { occupants: required(whole(1), "People in the lifeboat.") },
      example: "3",
      work: ({ occupants }, rules) => voyage.lifeboatDays(occupants, rules.voyage),
      plainFormula: (given) => `${given.rule("HazardLifeboatDays")}/occupants`,
    }),

    EFFECTLEFT: customFunction({
      description: "Effect that a meteor or a shot has left after passing barriers.",
      parameters: {
        effect: required(NOT_NEGATIVE, "Its Effect."),
        barriers: required(
          range(POSITIVE),
          "What each takes: 15 for plate, 25 for armour, 10 for a partition, 15 for a bulkhead or machinery.",
        ),
      },
      example: "28,{15,10}",
      work: ({ effect, barriers }) => voyage.effectAfter(effect, barriers),
      plainFormula: "MAX(0,effect-SUM(barriers))",
    }),

    SPEEDADVANTAGE: ruledFunction({
      description: "Bonus to skills aboard the faster ship in a fight.",
      parameters: {
        acceleration: required(NOT_NEGATIVE, "This ship's greatest acceleration, in g."),
        otherAcceleration: required(NOT_NEGATIVE, "The other ship's, in g."),
      },
      example: "5,3",
      work: ({ acceleration, otherAcceleration }, rules) =>
        combat.speedAdvantage(acceleration, otherAcceleration, rules.voyage),
      plainFormula: (given) =>
        `MAX(0,INT(ROUND((acceleration-otherAcceleration)/${given.rule("FightingAdvantage")},${EDGE_PLACES})))`,
    }),

    RAMEFFECT: ruledFunction({
      description: "Effect of one ship's blow in a collision, before scaling and modifiers.",
      parameters: {
        shipMass: required(POSITIVE, "That ship's mass, in tons."),
        speedDifference: required(NOT_NEGATIVE, "The difference in speed, in miles an hour."),
      },
      example: "99.6,1500",
      work: ({ shipMass, speedDifference }, rules) => combat.ramEffect(shipMass, speedDifference, rules.voyage),
      plainFormula: (given) => `ROUND(speedDifference/${given.rule("RamSpeed")}+shipMass,0)`,
    }),

    BOMBMODIFIER: ruledFunction({
      description: "Bonus to the skill of a pilot who is being bombed.",
      parameters: { bombs: required(whole(1), "How many bombs are dropped.") },
      example: "2",
      work: ({ bombs }, rules) => combat.bombModifier(bombs, rules.voyage),
      plainFormula: (given) => `MAX(1,${given.rule("BombEvasion")}-bombs)`,
    }),

    ROCKSKILL: ruledFunction({
      description: "A pilot's skill for dropping rocks or bombs in another ship's path.",
      parameters: {
        skill: required(NOT_NEGATIVE, "The pilot's skill."),
        advantage: optional(NOT_NEGATIVE, 0, "The ship's speed advantage. Default 0."),
        sameCourse: optional(YES_OR_NO, true, "FALSE if the courses differ at all. Default TRUE."),
      },
      example: "7,2,FALSE",
      work: ({ skill, advantage, sameCourse }, rules) => combat.rockSkill(skill, advantage, sameCourse, rules.voyage),
      plainFormula: (given) =>
        `ROUNDUP((skill+advantage)/IF(${whether(given, "sameCourse", YES_OR_NO)},1,${given.rule("RockDivisor")}),0)`,
    }),

    RAYEFFECT: ruledFunction({
      description: "Effect of the Ganymedan magnetic ray.",
      parameters: {
        miles: required(NOT_NEGATIVE, "Distance from the projectors, in miles."),
        screened: optional(YES_OR_NO, false, "TRUE for Rolls Royce engines. Default FALSE."),
      },
      example: "5",
      work: ({ miles, screened }, rules) => combat.rayEffect(miles, screened, rules.voyage),
      plainFormula: (given) =>
        `${bandFormula("miles", bandsIn(given, "rayMiles", "rayEffect"))}/IF(${whether(given, "screened", YES_OR_NO)},${given.rule("RayScreening")},1)`,
    }),
  },
};
