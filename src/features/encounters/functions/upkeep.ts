import { choice, COUNT, NOT_NEGATIVE, POSITIVE, tidy, whole, type Kind } from "../../../lib/fields/kinds";
import { notAvailable, optional, replacing, required } from "../../../workbook/functions/arguments";
import { type CallGroup } from "../../../workbook/functions/call";
import { USUAL_RULES } from "../../catalogue/constants";
import { NEVER } from "../../catalogue/fittings";
import { worldbook } from "../../catalogue/source";
import { rowCell } from "../../ship/functions/plain";
import { orClubs, rowOf, ruledFunction } from "../../ship/functions/ruled";
import { ordnanceCost } from "../../ship/rules/ordnance";
import { exchangeCost, refitHours } from "../../travel/rules/underWay";
import { gatlingOdds, inchesBurnt } from "../rules/combat";
import { atMost, targetWith } from "./voyage";

const CANNON = ["Pneumatic cannon", "Pneumatic cannon", "cannon"] as const;
const EIGHT_INCH = ["8-inch gun", "8-inch gun", "eightInch", "8-inch", '8" gun', "eight-inch gun"] as const;
const INCENDIARY_GUN = choice<string>(CANNON, EIGHT_INCH);
const GUN = choice<string>(
  ["Maxim gun", "Maxim gun", "maxim"],
  ["Powered Gatling gun", "Gatling gun", "gatling"],
  CANNON,
  EIGHT_INCH,
);

const partsWith = (key: "seals" | "incendiary", spelt: Kind<string>) =>
  rowOf("Parts", ({ items }) => [...items.values()].flatMap((item) => (item[key] ? item.name : [])), spelt);

const die = (help: string) => required(whole(1, 6), help);

export const UPKEEP_CALLS: CallGroup = {
  title: "Refits and ordnance (Forgotten Futures)",
  source: worldbook("3.3.1 and 3.3.3"),
  calls: {
    EXCHANGECOST: ruledFunction({
      description: "Price of new crystals, in pounds, when the old are handed in before they decay.",
      parameters: {
        crystalCost: required(NOT_NEGATIVE, "The price of one new crystal, in pounds."),
        crystals: optional(COUNT, 1, "How many are exchanged. Default 1."),
        share: replacing(
          "ExchangeShare",
          optional(POSITIVE, USUAL_RULES.exchangeShare, "The share of the price that is paid. Default 0.5."),
        ),
      },
      example: "20833,2",
      work: ({ crystalCost, crystals, share }) => exchangeCost(crystalCost, crystals, share),
      plainFormula: "crystalCost*crystals*share",
    }),

    REFITHOURS: ruledFunction({
      description: "Hours to replace crystals and adjust them.",
      parameters: { crystals: required(COUNT, "How many are replaced.") },
      example: "2",
      work: ({ crystals }, rules) => refitHours(crystals, rules.voyage),
      plainFormula: (given) => `crystals*(${given.rule("RefitReplacingHours")}+${given.rule("RefitAdjustingHours")})`,
    }),

    CORELOSS: ruledFunction({
      description: "Weeks of charge that badly abused cores lose.",
      parameters: { die: die("The roll of one die.") },
      example: "5",
      work: ({ die }, rules) => die * rules.voyage.refits.coreLoss,
      plainFormula: (given) => `die*${given.rule("RefitCoreLoss")}`,
    }),

    GATLINGODDS: ruledFunction({
      description: "Chance that a Gatling gun fires so many bursts with no jam.",
      parameters: {
        luck: required(whole(1, 100), "The gunner's value for a luck roll."),
        bursts: optional(whole(1, 1000), 1, "How many bursts. Default 1."),
      },
      example: "4,3",
      work: ({ luck, bursts }, rules) => gatlingOdds(luck, bursts, rules.voyage),
      plainFormula(given) {
        const lead = `(luck-${given.rule("OrdnanceGatlingLuck")})`;
        return `(${atMost(targetWith(given, lead))})^bursts`;
      },
    }),

    SEALSYEAR: ruledFunction({
      description: "The first year in which a gun can fire in a vacuum. #N/A for a Gatling, which never can.",
      parameters: {
        gun: orClubs(
          partsWith("seals", GUN),
          required(GUN, '"Maxim gun", "Gatling gun", "Pneumatic cannon", "8-inch gun" or a club\'s gun.'),
        ),
      },
      example: '"Pneumatic cannon"',
      work({ gun }, rules) {
        const year = rules.items.get(tidy(gun))!.seals!;
        if (year === NEVER) throw notAvailable(`No seal can be fitted to the ${gun}.`);
        return year;
      },
      plainFormula(given) {
        const year = rowCell(given, "parts", "gun", "seals", GUN);
        return `IF(MOD(${year},${NEVER})=0,NA(),${year})`;
      },
    }),

    BURNINCHES: ruledFunction({
      description: "Inches of steel that an incendiary shell burns through.",
      parameters: {
        gun: orClubs(
          partsWith("incendiary", INCENDIARY_GUN),
          required(INCENDIARY_GUN, '"Pneumatic cannon", "8-inch gun" or a club\'s gun.'),
        ),
        depthDie: die("The die for the inches a round."),
        roundsDie: die("The die for the rounds."),
      },
      example: '"8-inch gun",3,4',
      work: ({ gun, depthDie, roundsDie }, rules) =>
        inchesBurnt(
          rules.voyage.mishaps[rules.items.get(tidy(gun))!.kind === EIGHT_INCH[0] ? "eightInchBurn" : "cannonBurn"],
          depthDie,
          roundsDie,
        ),
      plainFormula: (given) =>
        `depthDie*roundsDie*IF(${rowCell(given, "parts", "gun", "kind", INCENDIARY_GUN)}="${EIGHT_INCH[0]}",${given.rule("MishapEightInchBurn")},${given.rule("MishapCannonBurn")})^2`,
    }),

    ORDNANCECOST: ruledFunction({
      description: "Price of replacement bombs and of torpedoes, in pounds.",
      parameters: {
        bombs: required(COUNT, "How many 1000 lb bombs."),
        torpedoes: optional(COUNT, 0, "How many torpedoes, each in the bays of two bombs. Default 0."),
      },
      example: "4,1",
      work: ({ bombs, torpedoes }, rules) => ordnanceCost(bombs, torpedoes, rules.voyage),
      plainFormula: (given) =>
        `bombs*${given.rule("OrdnanceBombPrice")}+torpedoes*${given.rule("OrdnanceTorpedoPrice")}`,
    }),
  },
};
