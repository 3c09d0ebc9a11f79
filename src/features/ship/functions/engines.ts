import { NOT_NEGATIVE, POSITIVE, whole } from "../../../lib/fields/kinds";
import { optional, required } from "../../../workbook/functions/arguments";
import { customFunction, type CallGroup } from "../../../workbook/functions/call";
import { byWord } from "../../../workbook/functions/given";
import { USUAL_RULES } from "../../catalogue/constants";
import { ENGINES } from "../../catalogue/source";
import { ENGINE_MAKE } from "../rules/design";
import * as rule from "../rules/engines";

const MAX_ACCELERATION = required(POSITIVE, "The ship's greatest acceleration, in g.");
const PAIRS = optional(whole(1), 1, "Pairs of developing engines. Default 1.");
const WIDTH = required(POSITIVE, "Width of the crystal, in inches.");
const CRYSTAL_MASS = required(POSITIVE, "Mass of the crystal, in ounces.");
const ENDURANCE = required(POSITIVE, "Weeks of running between charges.");
const CORE_COST = required(NOT_NEGATIVE, "Price of one core, in pounds.");
const CRYSTAL_COST = required(NOT_NEGATIVE, "Price of one crystal, in pounds.");

export const ENGINE_CALLS: CallGroup = {
  title: "Developing engines",
  source: ENGINES,
  calls: {
    CRYSTALWIDTH: customFunction({
      description: "Width of each amplifier crystal, in inches.",
      parameters: {
        maxAcceleration: MAX_ACCELERATION,
        shipMass: required(POSITIVE, "Mass of the whole ship, in tons."),
        enginePairs: PAIRS,
        divisor: optional(POSITIVE, USUAL_RULES.crystalDivisor, "House rule: replaces the book's 150."),
      },
      example: "5,99.6",
      work: ({ maxAcceleration, shipMass, enginePairs, divisor }) =>
        rule.crystalWidth(maxAcceleration, shipMass, enginePairs, { crystalDivisor: divisor }),
      plainFormula: "maxAcceleration*shipMass/enginePairs/divisor",
    }),

    CRYSTALMASS: customFunction({
      description: "Mass of one amplifier crystal, in ounces.",
      parameters: { width: WIDTH },
      example: "3.32",
      work: ({ width }) => rule.crystalMass(width, USUAL_RULES),
      plainFormula: `width^3*${USUAL_RULES.crystalDensity}`,
    }),

    CRYSTALCOST: customFunction({
      description: "Price of one amplifier crystal, in pounds.",
      parameters: { crystalMass: CRYSTAL_MASS },
      example: "11.38",
      work: ({ crystalMass }) => rule.crystalCost(crystalMass, USUAL_RULES),
      plainFormula: `crystalMass*${USUAL_RULES.crystalPrice}`,
    }),

    CRYSTALLIFE: customFunction({
      description: "Service life of an amplifier crystal, in months.",
      parameters: { width: WIDTH, maxAcceleration: MAX_ACCELERATION },
      example: "3.32,5",
      work: ({ width, maxAcceleration }) => rule.crystalLifeMonths(width, maxAcceleration, USUAL_RULES),
      plainFormula: `width*${USUAL_RULES.crystalLifeFactor}/maxAcceleration`,
    }),

    CRYSTALGROWTH: customFunction({
      description: "Least time needed to grow an amplifier crystal, in months.",
      parameters: { crystalMass: CRYSTAL_MASS },
      example: "21.93",
      work: ({ crystalMass }) => rule.crystalGrowthMonths(crystalMass, USUAL_RULES),
      plainFormula: `crystalMass*${USUAL_RULES.crystalGrowthRate}`,
    }),

    COREMASS: customFunction({
      description: "Mass of R. lead in one storage core, in ounces.",
      parameters: {
        enduranceWeeks: ENDURANCE,
        crystalMass: required(POSITIVE, "Mass of one crystal, in ounces."),
        factor: optional(POSITIVE, USUAL_RULES.coreFactor, "House rule: replaces the book's 0.5."),
      },
      example: "52,21.93",
      work: ({ enduranceWeeks, crystalMass, factor }) =>
        rule.coreMass(enduranceWeeks, crystalMass, { coreFactor: factor }),
      plainFormula: "SQRT(enduranceWeeks*crystalMass*factor)",
    }),

    CORECOST: customFunction({
      description: "Price of one storage core with its first charge, in pounds.",
      parameters: { coreMass: required(POSITIVE, "Mass of the core, in ounces.") },
      example: "25.5",
      work: ({ coreMass }) => rule.coreCost(coreMass, USUAL_RULES),
      plainFormula: `coreMass*${USUAL_RULES.corePrice}`,
    }),

    RECHARGECOST: customFunction({
      description: "Price of recharging all of a ship's cores, in pounds.",
      parameters: { coreCost: CORE_COST, enginePairs: PAIRS },
      example: "37012",
      work: ({ coreCost, enginePairs }) => rule.rechargeCost(coreCost, enginePairs, USUAL_RULES),
      plainFormula: `coreCost*enginePairs*${rule.ENGINES_IN_A_PAIR}*${USUAL_RULES.rechargeShare}`,
    }),

    MACHINERYCOST: customFunction({
      description: "Price of the machinery of one developing engine, in pounds.",
      parameters: {
        crystalCost: CRYSTAL_COST,
        coreCost: CORE_COST,
        make: optional(
          ENGINE_MAKE,
          "Redgrave Standard",
          '"Redgrave Standard" (the default), "Redgrave Superlative", "Rolls Royce" or "Tesla-Westinghouse".',
        ),
      },
      example: '5702,13692,"Tesla-Westinghouse"',
      work: ({ crystalCost, coreCost, make }) => rule.machineryCost(crystalCost, coreCost, make, USUAL_RULES),
      plainFormula(given) {
        const of = (column: "base" | "share") =>
          byWord(given, "make", ENGINE_MAKE, (make) => USUAL_RULES.makes[make][column]);
        return `${of("base")}+${of("share")}*(crystalCost+coreCost)`;
      },
    }),

    MONTHLYCOST: customFunction({
      description: "Least cost of running a ship for a month, in pounds: crystal wear and recharging.",
      parameters: {
        crystalCost: CRYSTAL_COST,
        crystalLife: required(POSITIVE, "Service life of a crystal, in months."),
        rechargeCost: required(NOT_NEGATIVE, "Price of recharging all the cores, in pounds."),
        enduranceWeeks: ENDURANCE,
        enginePairs: PAIRS,
      },
      example: "20833,16.6,7402,52",
      work: ({ crystalCost, crystalLife, rechargeCost, enduranceWeeks, enginePairs }) =>
        rule.monthlyWear(crystalCost, crystalLife, enginePairs) +
        rule.monthlyCharge(rechargeCost, enduranceWeeks, USUAL_RULES),
      plainFormula: `crystalCost*enginePairs*${rule.ENGINES_IN_A_PAIR}/crystalLife+rechargeCost/enduranceWeeks*${USUAL_RULES.weeksPerYear}/${rule.MONTHS_IN_A_YEAR}`,
    }),

    ENGINEMODIFIER: customFunction({
      description: "Difficulty modifier that an engine make gives to repairs or to navigation.",
      parameters: {
        make: required(
          ENGINE_MAKE,
          '"Redgrave Standard", "Redgrave Superlative", "Rolls Royce" or "Tesla-Westinghouse".',
        ),
        task: optional(rule.ENGINE_TASK, "navigation", '"navigation" (the default) or "repair".'),
      },
      example: '"Rolls Royce","repair"',
      work: ({ make, task }) => USUAL_RULES.makes[make][task],
      plainFormula: (given) =>
        byWord(given, "task", rule.ENGINE_TASK, (task) =>
          byWord(given, "make", ENGINE_MAKE, (make) => USUAL_RULES.makes[make][task]),
        ),
    }),
  },
};
