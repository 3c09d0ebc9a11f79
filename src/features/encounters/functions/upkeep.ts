import { choice, COUNT, NOT_NEGATIVE, POSITIVE, whole } from "../../../lib/fields/kinds";
import { nameOf } from "../../../lib/rules/constants";
import { notAvailable, optional, required } from "../../../workbook/functions/arguments";
import { customFunction, type CallGroup } from "../../../workbook/functions/call";
import { byWord } from "../../../workbook/functions/given";
import { takingHouseRules } from "../../../workbook/functions/houseRules";
import { USUAL_RULES } from "../../catalogue/constants";
import { MISHAPS, ORDNANCE, REFITS, SEALS, voyageConstants } from "../../catalogue/encounterTables";
import { worldbook } from "../../catalogue/source";
import { ordnanceCost } from "../../ship/rules/ordnance";
import { exchangeCost, refitHours } from "../../travel/rules/underWay";
import { gatlingOdds, inchesBurnt } from "../rules/combat";
import { HOPELESS } from "../rules/contest";
import { atMost } from "./voyage";

const refits = takingHouseRules(voyageConstants, REFITS);
const ordnance = takingHouseRules(voyageConstants, ORDNANCE);
const mishaps = takingHouseRules(voyageConstants, MISHAPS);
const seals = takingHouseRules(voyageConstants, SEALS);

const CANNON = ["cannon", "Pneumatic cannon"] as const;
const EIGHT_INCH = ["eightInch", "8-inch gun", "8-inch", '8" gun', "eight-inch gun"] as const;
const INCENDIARY_GUN = choice(CANNON, EIGHT_INCH);
const GUN = choice(["maxim", "Maxim gun"], ["gatling", "Gatling gun"], CANNON, EIGHT_INCH);
const die = (help: string) => required(whole(1, 6), help);

export const UPKEEP_CALLS: CallGroup = {
  title: "Refits and ordnance (Forgotten Futures)",
  source: worldbook("3.3.1 and 3.3.3"),
  calls: {
    EXCHANGECOST: customFunction({
      description: "Price of new crystals, in pounds, when the old are handed in before they decay.",
      parameters: {
        crystalCost: required(NOT_NEGATIVE, "The price of one new crystal, in pounds."),
        crystals: optional(COUNT, 1, "How many are exchanged. Default 1."),
        share: optional(POSITIVE, USUAL_RULES.exchangeShare, "The share of the price that is paid. Default 0.5."),
      },
      example: "20833,2",
      work: ({ crystalCost, crystals, share }) => exchangeCost(crystalCost, crystals, share),
      plainFormula: "crystalCost*crystals*share",
    }),

    REFITHOURS: customFunction({
      description: "Hours to replace crystals and adjust them.",
      parameters: { crystals: required(COUNT, "How many are replaced."), houseRules: refits.parameter },
      example: "2",
      work: ({ crystals, houseRules }) => refitHours(crystals, refits.rules(houseRules)),
      plainFormula: (given) =>
        `crystals*(${refits.constant(given, "RefitReplacingHours")}+${refits.constant(given, "RefitAdjustingHours")})`,
    }),

    CORELOSS: customFunction({
      description: "Weeks of charge that badly abused cores lose.",
      parameters: { die: die("The roll of one die."), houseRules: refits.parameter },
      example: "5",
      work: ({ die, houseRules }) => die * refits.rules(houseRules).refits.coreLoss,
      plainFormula: (given) => `die*${refits.constant(given, "RefitCoreLoss")}`,
    }),

    GATLINGODDS: customFunction({
      description: "Chance that a Gatling gun fires so many bursts with no jam.",
      parameters: {
        luck: required(whole(1, 100), "The gunner's value for a luck roll."),
        bursts: optional(whole(1, 1000), 1, "How many bursts. Default 1."),
        houseRules: ordnance.parameter,
      },
      example: "4,3",
      work: ({ luck, bursts, houseRules }) => gatlingOdds(luck, bursts, ordnance.rules(houseRules)),
      plainFormula(given) {
        const lead = `(luck-${ordnance.constant(given, "OrdnanceGatlingLuck")})`;
        return `(${atMost(`IF(${lead}<=-${HOPELESS},0,MIN(11,MAX(2,7+${lead})))`)})^bursts`;
      },
    }),

    SEALSYEAR: customFunction({
      description: "The first year in which a gun can fire in a vacuum. #N/A for a Gatling, which never can.",
      parameters: {
        gun: required(GUN, '"Maxim gun", "Gatling gun", "Pneumatic cannon" or "8-inch gun".'),
        houseRules: seals.parameter,
      },
      example: '"Pneumatic cannon"',
      work({ gun, houseRules }) {
        if (gun === "gatling") throw notAvailable("A Gatling's barrels turn, so no seal can be fitted to it.");
        return seals.rules(houseRules).seals[gun];
      },
      plainFormula: (given) =>
        byWord(given, "gun", GUN, (gun) => (gun === "gatling" ? "NA()" : seals.constant(given, nameOf("seals", gun)))),
    }),

    BURNINCHES: customFunction({
      description: "Inches of steel that an incendiary shell burns through.",
      parameters: {
        gun: required(INCENDIARY_GUN, '"Pneumatic cannon" or "8-inch gun".'),
        depthDie: die("The die for the inches a round."),
        roundsDie: die("The die for the rounds."),
        houseRules: mishaps.parameter,
      },
      example: '"8-inch gun",3,4',
      work: ({ gun, depthDie, roundsDie, houseRules }) =>
        inchesBurnt(mishaps.rules(houseRules).mishaps[`${gun}Burn`], depthDie, roundsDie),
      plainFormula: (given) =>
        `depthDie*roundsDie*(${byWord(given, "gun", INCENDIARY_GUN, (gun) => mishaps.constant(given, nameOf("mishap", gun, "burn")))})^2`,
    }),

    ORDNANCECOST: customFunction({
      description: "Price of replacement bombs and of torpedoes, in pounds.",
      parameters: {
        bombs: required(COUNT, "How many 1000 lb bombs."),
        torpedoes: optional(COUNT, 0, "How many torpedoes, each in the bays of two bombs. Default 0."),
        houseRules: ordnance.parameter,
      },
      example: "4,1",
      work: ({ bombs, torpedoes, houseRules }) => ordnanceCost(bombs, torpedoes, ordnance.rules(houseRules)),
      plainFormula: (given) =>
        `bombs*${ordnance.constant(given, "OrdnanceBombPrice")}+torpedoes*${ordnance.constant(given, "OrdnanceTorpedoPrice")}`,
    }),
  },
};
