import { optional, range, required } from "../../../core/functions/arguments";
import { ANY_NUMBER, NOT_NEGATIVE, TEXT, whole } from "../../../core/kinds";
import { customFunction, type CallGroup } from "../../../spreadsheet/formula/call";
import { byWord, numberOrWord } from "../../../spreadsheet/formula/given";
import * as background from "../rules/background";
import * as convert from "../rules/conversion";
import { OPTICS } from "../rules/source";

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
      },
      example: '"Gentry","Companion",{10,-30}',
      work: ({ socialLevel, order, others }) => background.backgroundPoints(socialLevel, order, others),
      twin: (given) =>
        `${byWord(given, "socialLevel", background.SOCIAL_LEVEL, (level) => background.SOCIAL_LEVELS[level])}+${byWord(given, "order", background.ORDER, (order) => background.ORDERS[order])}+SUM(others)`,
    }),

    STARTINGMONEY: customFunction({
      description: "A character's starting money, in pounds.",
      parameters: {
        wealthPoints: required(background.WEALTH, "Points spent on Wealth, in steps of 5. Negative for poverty."),
      },
      example: "10",
      work: ({ wealthPoints }) => background.startingMoney(wealthPoints),
      twin: `${background.NORMAL_WEALTH}*2^(wealthPoints/${background.POINTS_TO_DOUBLE})`,
    }),

    MONTHLYINCOME: customFunction({
      description: "A character's unearned income, in pounds a month.",
      parameters: {
        incomePoints: required(whole(0), "Points spent on Income."),
        royalties: optional(NOT_NEGATIVE, 0, "Pounds a month from patents. Default 0."),
      },
      example: "3,8",
      work: ({ incomePoints, royalties }) => background.monthlyIncome(incomePoints, royalties),
      twin: `incomePoints*${background.POUNDS_A_POINT}+royalties`,
    }),

    PRISMFIGURE: customFunction({
      description: "A Prism stat or derived figure, from a Space: 1889 attribute.",
      parameters: {
        figure: required(
          convert.CHARACTER_FIGURE,
          "S, LC or CC from Strength; E or Hp from Endurance; D, Q, MV, DB or Delay from Agility; I or R from Intellect; W from Charisma.",
        ),
        attribute: required(convert.STAT, "The Space: 1889 attribute that it comes from."),
      },
      example: '"Hp",4',
      work: ({ figure, attribute }) => convert.characterFigure(figure, attribute),
      twin(given) {
        const of = (part: "times" | "plus") =>
          byWord(given, "figure", convert.CHARACTER_FIGURE, (figure) => convert.CHARACTER_FIGURES[figure][part]);
        return `attribute*${of("times")}+${of("plus")}`;
      },
    }),

    PRISMSKILL: customFunction({
      description: "A Prism skill, from a Space: 1889 skill or an invention's reliability.",
      parameters: { skill: required(convert.RATING, "The Space: 1889 skill or reliability.") },
      example: "4",
      work: ({ skill }) => convert.prismSkill(skill),
      twin: `skill*${convert.SKILL_FACTOR}`,
    }),

    RELIABILITY: customFunction({
      description: "An invention's Space: 1889 reliability, from its Prism skill.",
      parameters: { inventionSkill: required(NOT_NEGATIVE, "The invention's skill in Prism.") },
      example: "11",
      work: ({ inventionSkill }) => convert.reliabilityOf(inventionSkill),
      twin: `INT(inventionSkill/${convert.SKILL_FACTOR})`,
    }),

    PRISMCREATURE: customFunction({
      description: "A creature's Prism movement or hit points, from Space: 1889.",
      parameters: {
        figure: required(convert.CREATURE_FIGURE, '"MV" from its Move, or "Hp" from its Wounds.'),
        value: required(NOT_NEGATIVE, "Its Move or its Wounds."),
      },
      example: '"MV",50',
      work: ({ figure, value }) => convert.creatureFigure(figure, value),
      twin: (given) =>
        `value*${byWord(given, "figure", convert.CREATURE_FIGURE, (figure) => convert.CREATURE_FACTORS[figure])}`,
    }),

    PRISMATTACKS: customFunction({
      description: "A creature's attacks in Prism's notation, from Space: 1889.",
      parameters: {
        attacks: required(TEXT, 'Each weapon with its four figures, such as "Teeth (2,4,0,1), Claws (3,3,0,2)".'),
      },
      result: "string",
      example: '"Teeth (2,4,0,1), Claws (3,3,0,2)"',
      work: ({ attacks }) => convert.prismAttacks(attacks),
    }),

    TASKMODIFIER: customFunction({
      description: "The modifier to a Prism skill roll for a Space: 1889 task.",
      parameters: {
        difficulty: required(
          convert.TASK,
          'A target number, or "easy", "moderate", "difficult", "formidable" or "impossible".',
        ),
      },
      example: '"formidable"',
      work: ({ difficulty }) => convert.taskModifier(difficulty),
      twin: (given) =>
        `${convert.TASK_TARGETS.moderate}-${numberOrWord(given, "difficulty", convert.TASK_WORD, convert.taskTarget)}`,
    }),
  },
};
