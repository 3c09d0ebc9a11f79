import { NOT_NEGATIVE, oneOf, POSITIVE, whole, YES_OR_NO } from "../../../lib/fields/kinds";
import { optional, replacing, required } from "../../../workbook/functions/arguments";
import { type CallGroup } from "../../../workbook/functions/call";
import { byWord, oneIf } from "../../../workbook/functions/given";
import { USUAL_RULES } from "../../catalogue/constants";
import { ENGINES } from "../../catalogue/source";
import * as rule from "../rules/compiled";
import { ENGINE_MAKE } from "../rules/design";
import { plainStep, rowCell } from "./plain";
import { except, makesUnder, orClubs, ruledFunction } from "./ruled";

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
    CRYSTALWIDTH: ruledFunction({
      description: "Width of each amplifier crystal, in inches.",
      parameters: {
        maxAcceleration: MAX_ACCELERATION,
        shipMass: required(POSITIVE, "Mass of the whole ship, in tons."),
        enginePairs: PAIRS,
        divisor: replacing(
          "CrystalDivisor",
          optional(POSITIVE, USUAL_RULES.crystalDivisor, "House rule: replaces the book's 150."),
        ),
      },
      example: "5,99.6",
      work: ({ maxAcceleration, shipMass: mass, enginePairs, divisor }, rules) =>
        rule.crystalWidth({ maxAcceleration, mass, enginePairs }, except(rules, { crystalDivisor: divisor })),
      plainFormula: plainStep("crystalWidth", { CrystalDivisor: "divisor" }),
    }),

    CRYSTALMASS: ruledFunction({
      description: "Mass of one amplifier crystal, in ounces.",
      parameters: { width: WIDTH },
      example: "3.32",
      work: ({ width }, rules) => rule.crystalMass({ crystalWidth: width }, rules),
      plainFormula: plainStep("crystalMass", { CrystalWidth: "width" }),
    }),

    CRYSTALCOST: ruledFunction({
      description: "Price of one amplifier crystal, in pounds.",
      parameters: { crystalMass: CRYSTAL_MASS },
      example: "11.38",
      work: (given, rules) => rule.crystalCost(given, rules),
      plainFormula: plainStep("crystalCost"),
    }),

    CRYSTALLIFE: ruledFunction({
      description: "Service life of an amplifier crystal, in months.",
      parameters: { width: WIDTH, maxAcceleration: MAX_ACCELERATION },
      example: "3.32,5",
      work: ({ width, maxAcceleration }, rules) =>
        rule.crystalLifeMonths({ crystalWidth: width, maxAcceleration }, rules),
      plainFormula: plainStep("crystalLifeMonths", { CrystalWidth: "width" }),
    }),

    CRYSTALGROWTH: ruledFunction({
      description: "Least time needed to grow an amplifier crystal, in months.",
      parameters: { crystalMass: CRYSTAL_MASS },
      example: "21.93",
      work: (given, rules) => rule.crystalGrowthMonths(given, rules),
      plainFormula: plainStep("crystalGrowthMonths"),
    }),

    COREMASS: ruledFunction({
      description: "Mass of R. lead in one storage core, in ounces.",
      parameters: {
        enduranceWeeks: ENDURANCE,
        crystalMass: required(POSITIVE, "Mass of one crystal, in ounces."),
        factor: replacing(
          "CoreFactor",
          optional(POSITIVE, USUAL_RULES.coreFactor, "House rule: replaces the book's 0.5."),
        ),
        rootWeeksOnly: replacing(
          "RootWeeksOnly",
          optional(YES_OR_NO, false, "TRUE takes the root of the weeks only, as the book's first example does."),
        ),
      },
      example: "52,21.93",
      work: (given, rules) =>
        rule.coreMass(given, except(rules, { coreFactor: given.factor, rootWeeksOnly: Number(given.rootWeeksOnly) })),
      plainFormula: plainStep("coreMass", (given) => ({
        CoreFactor: "factor",
        RootWeeksOnly: oneIf(given, "rootWeeksOnly"),
      })),
    }),

    CORECOST: ruledFunction({
      description: "Price of one storage core with its first charge, in pounds.",
      parameters: { coreMass: required(POSITIVE, "Mass of the core, in ounces.") },
      example: "25.5",
      work: (given, rules) => rule.coreCost(given, rules),
      plainFormula: plainStep("coreCost"),
    }),

    RECHARGECOST: ruledFunction({
      description: "Price of recharging all of a ship's cores, in pounds.",
      parameters: { coreCost: CORE_COST, enginePairs: PAIRS },
      example: "37012",
      work(given, rules) {
        const allCoresCost = rule.allCoresCost(
          { engines: rule.engines(given, rules), coreCost: given.coreCost },
          rules,
        );
        return rule.rechargeCost({ allCoresCost }, rules);
      },
      plainFormula: plainStep("rechargeCost"),
    }),

    MACHINERYCOST: ruledFunction({
      description: "Price of the machinery of one developing engine, in pounds.",
      parameters: {
        crystalCost: CRYSTAL_COST,
        coreCost: CORE_COST,
        make: orClubs(
          makesUnder,
          optional(
            ENGINE_MAKE,
            "Redgrave Standard",
            '"Redgrave Standard" (the default), "Redgrave Superlative", "Rolls Royce", "Tesla-Westinghouse" or a club\'s make.',
          ),
        ),
      },
      example: '5702,13692,"Tesla-Westinghouse"',
      work: ({ crystalCost, coreCost, make }, rules) =>
        rule.machineryCost({ crystalCost, coreCost, engineMake: make }, rules),
      plainFormula: plainStep("machineryCost"),
    }),

    MONTHLYCOST: ruledFunction({
      description: "Least cost of running a ship for a month, in pounds: crystal wear and recharging.",
      parameters: {
        crystalCost: CRYSTAL_COST,
        crystalLife: required(POSITIVE, "Service life of a crystal, in months."),
        rechargeCost: required(NOT_NEGATIVE, "Price of recharging all the cores, in pounds."),
        enduranceWeeks: ENDURANCE,
        enginePairs: PAIRS,
      },
      example: "20833,16.6,7402,52",
      work(given, rules) {
        const engines = rule.engines(given, rules);
        const monthlyWear = rule.monthlyWear(
          { engines, crystalCost: given.crystalCost, crystalLifeMonths: given.crystalLife },
          rules,
        );
        return rule.monthlyCost({ monthlyWear, monthlyCharge: rule.monthlyCharge(given, rules) }, rules);
      },
      plainFormula: plainStep("monthlyCost", { CrystalLifeMonths: "crystalLife" }),
    }),

    ENGINEMODIFIER: ruledFunction({
      description: "Difficulty modifier that an engine make gives to repairs or to navigation.",
      parameters: {
        make: orClubs(
          makesUnder,
          required(
            ENGINE_MAKE,
            '"Redgrave Standard", "Redgrave Superlative", "Rolls Royce", "Tesla-Westinghouse" or a club\'s make.',
          ),
        ),
        task: optional(ENGINE_TASK, "navigation", '"navigation" (the default) or "repair".'),
      },
      example: '"Rolls Royce","repair"',
      work: ({ make, task }, rules) => rules.makes[make]![task],
      plainFormula: (given) => byWord(given, "task", ENGINE_TASK, (task) => rowCell(given, "makes", "make", task)),
    }),
  },
};
