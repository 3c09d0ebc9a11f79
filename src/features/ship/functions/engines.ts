import { NOT_NEGATIVE, oneOf, POSITIVE, whole, YES_OR_NO } from "../../../lib/fields/kinds";
import { optional, required } from "../../../workbook/functions/arguments";
import { customFunction, type CallGroup } from "../../../workbook/functions/call";
import { byWord, oneIf } from "../../../workbook/functions/given";
import { USUAL_RULES, usualExcept } from "../../catalogue/constants";
import { ENGINES } from "../../catalogue/source";
import * as rule from "../rules/compiled";
import { ENGINE_MAKE } from "../rules/design";
import { plainStep } from "./plain";

const ENGINE_TASK = oneOf(["navigation", "repair"], { navigation: ["use"], repair: ["servicing"] });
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
      work: ({ maxAcceleration, shipMass: mass, enginePairs, divisor }) =>
        rule.crystalWidth({ maxAcceleration, mass, enginePairs }, usualExcept({ crystalDivisor: divisor })),
      plainFormula: plainStep("crystalWidth", { CrystalDivisor: "divisor" }),
    }),

    CRYSTALMASS: customFunction({
      description: "Mass of one amplifier crystal, in ounces.",
      parameters: { width: WIDTH },
      example: "3.32",
      work: ({ width }) => rule.crystalMass({ crystalWidth: width }, USUAL_RULES),
      plainFormula: plainStep("crystalMass", { CrystalWidth: "width" }),
    }),

    CRYSTALCOST: customFunction({
      description: "Price of one amplifier crystal, in pounds.",
      parameters: { crystalMass: CRYSTAL_MASS },
      example: "11.38",
      work: (given) => rule.crystalCost(given, USUAL_RULES),
      plainFormula: plainStep("crystalCost"),
    }),

    CRYSTALLIFE: customFunction({
      description: "Service life of an amplifier crystal, in months.",
      parameters: { width: WIDTH, maxAcceleration: MAX_ACCELERATION },
      example: "3.32,5",
      work: ({ width, maxAcceleration }) =>
        rule.crystalLifeMonths({ crystalWidth: width, maxAcceleration }, USUAL_RULES),
      plainFormula: plainStep("crystalLifeMonths", { CrystalWidth: "width" }),
    }),

    CRYSTALGROWTH: customFunction({
      description: "Least time needed to grow an amplifier crystal, in months.",
      parameters: { crystalMass: CRYSTAL_MASS },
      example: "21.93",
      work: (given) => rule.crystalGrowthMonths(given, USUAL_RULES),
      plainFormula: plainStep("crystalGrowthMonths"),
    }),

    COREMASS: customFunction({
      description: "Mass of R. lead in one storage core, in ounces.",
      parameters: {
        enduranceWeeks: ENDURANCE,
        crystalMass: required(POSITIVE, "Mass of one crystal, in ounces."),
        factor: optional(POSITIVE, USUAL_RULES.coreFactor, "House rule: replaces the book's 0.5."),
        rootWeeksOnly: optional(
          YES_OR_NO,
          false,
          "TRUE takes the root of the weeks only, as the book's first example does.",
        ),
      },
      example: "52,21.93",
      work: (given) =>
        rule.coreMass(given, usualExcept({ coreFactor: given.factor, rootWeeksOnly: Number(given.rootWeeksOnly) })),
      plainFormula: plainStep("coreMass", (given) => ({
        CoreFactor: "factor",
        RootWeeksOnly: oneIf(given, "rootWeeksOnly"),
      })),
    }),

    CORECOST: customFunction({
      description: "Price of one storage core with its first charge, in pounds.",
      parameters: { coreMass: required(POSITIVE, "Mass of the core, in ounces.") },
      example: "25.5",
      work: (given) => rule.coreCost(given, USUAL_RULES),
      plainFormula: plainStep("coreCost"),
    }),

    RECHARGECOST: customFunction({
      description: "Price of recharging all of a ship's cores, in pounds.",
      parameters: { coreCost: CORE_COST, enginePairs: PAIRS },
      example: "37012",
      work(given) {
        const allCoresCost = rule.allCoresCost(
          { engines: rule.engines(given, USUAL_RULES), coreCost: given.coreCost },
          USUAL_RULES,
        );
        return rule.rechargeCost({ allCoresCost }, USUAL_RULES);
      },
      plainFormula: plainStep("rechargeCost"),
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
      work: ({ crystalCost, coreCost, make }) =>
        rule.machineryCost({ crystalCost, coreCost, engineMake: make }, USUAL_RULES),
      plainFormula: plainStep("machineryCost"),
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
      work(given) {
        const engines = rule.engines(given, USUAL_RULES);
        const monthlyWear = rule.monthlyWear(
          { engines, crystalCost: given.crystalCost, crystalLifeMonths: given.crystalLife },
          USUAL_RULES,
        );
        return rule.monthlyCost({ monthlyWear, monthlyCharge: rule.monthlyCharge(given, USUAL_RULES) }, USUAL_RULES);
      },
      plainFormula: plainStep("monthlyCost", { CrystalLifeMonths: "crystalLife" }),
    }),

    ENGINEMODIFIER: customFunction({
      description: "Difficulty modifier that an engine make gives to repairs or to navigation.",
      parameters: {
        make: required(
          ENGINE_MAKE,
          '"Redgrave Standard", "Redgrave Superlative", "Rolls Royce" or "Tesla-Westinghouse".',
        ),
        task: optional(ENGINE_TASK, "navigation", '"navigation" (the default) or "repair".'),
      },
      example: '"Rolls Royce","repair"',
      work: ({ make, task }) => USUAL_RULES.makes[make]![task],
      plainFormula: (given) =>
        byWord(given, "task", ENGINE_TASK, (task) =>
          byWord(given, "make", ENGINE_MAKE, (make) => USUAL_RULES.makes[make]![task]),
        ),
    }),
  },
};
