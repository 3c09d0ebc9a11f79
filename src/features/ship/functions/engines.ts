import { NOT_NEGATIVE, oneOf, POSITIVE } from "../../../lib/fields/kinds";
import { optional, required } from "../../../workbook/functions/arguments";
import { type CallGroup } from "../../../workbook/functions/call";
import { byWord } from "../../../workbook/functions/given";
import { ENGINES } from "../../catalogue/source";
import * as rule from "../rules/compiled";
import { ENGINE_MAKE } from "../rules/design";
import { COREMASS, CRYSTAL_MASS, CRYSTALWIDTH, ENDURANCE, MAX_ACCELERATION, PAIRS } from "./onSheet";
import { plainStep, rowCell } from "./plain";
import { makesUnder, orClubs, ruledFunction } from "./ruled";

const ENGINE_TASK = oneOf(["navigation", "repair"], { navigation: ["use"], repair: ["servicing"] });
const WIDTH = required(POSITIVE, "Width of the crystal, in inches.");
const CORE_COST = required(NOT_NEGATIVE, "Price of one core, in pounds.");
const CRYSTAL_COST = required(NOT_NEGATIVE, "Price of one crystal, in pounds.");

export const ENGINE_CALLS: CallGroup = {
  title: "Developing engines",
  source: ENGINES,
  calls: {
    CRYSTALWIDTH,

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

    COREMASS,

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
