import { ANY_NUMBER, NOT_NEGATIVE, TEXT, whole } from "../../../lib/fields/kinds";
import { EDGE_PLACES } from "../../../lib/maths/numbers";
import { nameOf } from "../../../lib/rules/constants";
import { optional, range, required } from "../../../workbook/functions/arguments";
import { customFunction, type CallGroup } from "../../../workbook/functions/call";
import { byWord } from "../../../workbook/functions/given";
import { takingHouseRules } from "../../../workbook/functions/houseRules";
import * as background from "../rules/background";
import { rulesWith } from "../rules/constants";
import * as convert from "../rules/conversion";
import { OPTICS } from "../rules/source";
import * as tables from "../rules/tables";

const ranks = takingHouseRules(rulesWith, tables.SOCIAL_LEVELS, tables.ORDERS);
const means = takingHouseRules(rulesWith, tables.MEANS);
const characters = takingHouseRules(rulesWith, tables.CHARACTERS);
const factors = takingHouseRules(rulesWith, tables.FACTORS);
const tasks = takingHouseRules(rulesWith, tables.TASKS);

export const PRISM_CALLS: CallGroup = {
  title: "Characters and conversions (Prism)",
  source: OPTICS,
  calls: {
    BACKGROUNDPOINTS: customFunction({
      description: "Character points that a Victorian background costs in Prism.",
      parameters: {
        socialLevel: required(background.SOCIAL_LEVEL, 'From "Rural Laborer" to "Royal Family".'),
        order: optional(
          background.ORDER,
          "none",
          '"none" (the default), "Companion", "Knight Commander", "Knight Grand Cross" or "Garter".',
        ),
        others: optional(range(ANY_NUMBER), [], "Points for everything else, such as wealth, income and duty."),
        houseRules: ranks.parameter,
      },
      example: '"Gentry","Companion",{10,-30}',
      work: ({ socialLevel, order, others, houseRules }) =>
        background.backgroundPoints(socialLevel, order, others, ranks.rules(houseRules)),
      plainFormula: (given) =>
        `${byWord(given, "socialLevel", background.SOCIAL_LEVEL, (level) => ranks.constant(given, nameOf(level, "points")))}+${byWord(given, "order", background.ORDER, (order) => (order === "none" ? 0 : ranks.constant(given, nameOf(order, "points"))))}+SUM(others)`,
    }),

    STARTINGMONEY: customFunction({
      description: "A character's starting money, in pounds.",
      parameters: {
        wealthPoints: required(background.WEALTH, "Points spent on Wealth, in steps of 5. Negative for poverty."),
        houseRules: means.parameter,
      },
      example: "10",
      work: ({ wealthPoints, houseRules }) => background.startingMoney(wealthPoints, means.rules(houseRules)),
      plainFormula: (given) =>
        `${means.constant(given, "NormalWealth")}*2^(wealthPoints/${background.POINTS_TO_DOUBLE})`,
    }),

    MONTHLYINCOME: customFunction({
      description: "A character's unearned income, in pounds a month.",
      parameters: {
        incomePoints: required(whole(0), "Points spent on Income."),
        royalties: optional(NOT_NEGATIVE, 0, "Pounds a month from patents. Default 0."),
        houseRules: means.parameter,
      },
      example: "3,8",
      work: ({ incomePoints, royalties, houseRules }) =>
        background.monthlyIncome(incomePoints, royalties, means.rules(houseRules)),
      plainFormula: (given) => `incomePoints*${means.constant(given, "IncomeAPoint")}+royalties`,
    }),

    PRISMFIGURE: customFunction({
      description: "A Prism stat or derived value, from a Space: 1889 attribute.",
      parameters: {
        figure: required(
          convert.CHARACTER_STAT,
          "S, LC or CC from Strength; E or Hp from Endurance; D, Q, MV, DB or Delay from Agility; I or R from Intellect; W from Charisma.",
        ),
        attribute: required(convert.STAT, "The Space: 1889 attribute that it comes from."),
        houseRules: characters.parameter,
      },
      example: '"Hp",4',
      work: ({ figure, attribute, houseRules }) =>
        convert.characterStat(figure, attribute, characters.rules(houseRules)),
      plainFormula(given) {
        const of = (part: "times" | "plus") =>
          byWord(given, "figure", convert.CHARACTER_STAT, (stat) =>
            characters.constant(given, nameOf(stat, "conversion", part)),
          );
        return `attribute*${of("times")}+${of("plus")}`;
      },
    }),

    PRISMSKILL: customFunction({
      description: "A Prism skill, from a Space: 1889 skill or an invention's reliability.",
      parameters: {
        skill: required(convert.RATING, "The Space: 1889 skill or reliability."),
        houseRules: factors.parameter,
      },
      example: "4",
      work: ({ skill, houseRules }) => convert.prismSkill(skill, factors.rules(houseRules)),
      plainFormula: (given) => `skill*${factors.constant(given, "PrismSkillFactor")}`,
    }),

    RELIABILITY: customFunction({
      description: "An invention's Space: 1889 reliability, from its Prism skill.",
      parameters: {
        inventionSkill: required(NOT_NEGATIVE, "The invention's skill in Prism."),
        houseRules: factors.parameter,
      },
      example: "11",
      work: ({ inventionSkill, houseRules }) => convert.reliabilityOf(inventionSkill, factors.rules(houseRules)),
      plainFormula: (given) =>
        `INT(ROUND(inventionSkill/${factors.constant(given, "PrismSkillFactor")},${EDGE_PLACES}))`,
    }),

    PRISMCREATURE: customFunction({
      description: "A creature's Prism movement or hit points, from Space: 1889.",
      parameters: {
        figure: required(convert.CREATURE_STAT, '"MV" from its Move, or "Hp" from its Wounds.'),
        value: required(NOT_NEGATIVE, "Its Move or its Wounds."),
        houseRules: factors.parameter,
      },
      example: '"MV",50',
      work: ({ figure, value, houseRules }) => convert.creatureStat(figure, value, factors.rules(houseRules)),
      plainFormula: (given) =>
        `value*${byWord(given, "figure", convert.CREATURE_STAT, (stat) => factors.constant(given, nameOf("creature", stat)))}`,
    }),

    PRISMATTACKS: customFunction({
      description: "A creature's attacks in Prism's notation, from Space: 1889.",
      parameters: {
        attacks: required(TEXT, 'Each weapon with its four numbers, such as "Teeth (2,4,0,1), Claws (3,3,0,2)".'),
        houseRules: factors.parameter,
      },
      result: "string",
      example: '"Teeth (2,4,0,1), Claws (3,3,0,2)"',
      work: ({ attacks, houseRules }) => convert.prismAttacks(attacks, factors.rules(houseRules)),
    }),

    TASKMODIFIER: customFunction({
      description: "The modifier to a Prism skill roll for a Space: 1889 task.",
      parameters: {
        difficulty: required(
          convert.TASK,
          'A target number, or "easy", "moderate", "difficult", "formidable" or "impossible".',
        ),
        houseRules: tasks.parameter,
      },
      example: '"formidable"',
      work: ({ difficulty, houseRules }) => convert.taskModifier(difficulty, tasks.rules(houseRules)),
      plainFormula(given) {
        const targetOf = (word: string) => tasks.constant(given, nameOf(word, "taskTarget"));
        const [constant, ofWord] = [
          given.constant("difficulty"),
          byWord(given, "difficulty", convert.TASK_WORD, targetOf),
        ];
        const target =
          constant === undefined
            ? `IF(ISNUMBER(difficulty),difficulty,${ofWord})`
            : typeof constant === "number"
              ? "difficulty"
              : ofWord;
        return `${targetOf("moderate")}-${target}`;
      },
    }),
  },
};
