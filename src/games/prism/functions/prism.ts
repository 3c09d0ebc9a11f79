import { ANY_NUMBER, NOT_NEGATIVE, TEXT, whole } from "../../../lib/fields/kinds";
import { EDGE_PLACES } from "../../../lib/maths/numbers";
import { nameOf } from "../../../lib/rules/constants";
import { optional, range, required } from "../../../workbook/functions/arguments";
import { type CallGroup } from "../../../workbook/functions/call";
import { byWord } from "../../../workbook/functions/given";
import * as background from "../rules/background";
import * as convert from "../rules/conversion";
import { OPTICS } from "../rules/source";
import { ruledFunction } from "./ruled";

export const PRISM_CALLS: CallGroup = {
  title: "Characters and conversions (Prism)",
  source: OPTICS,
  calls: {
    BACKGROUNDPOINTS: ruledFunction({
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
      work: ({ socialLevel, order, others }, rules) => background.backgroundPoints(socialLevel, order, others, rules),
      plainFormula: (given) =>
        `${byWord(given, "socialLevel", background.SOCIAL_LEVEL, (level) => given.rule(nameOf(level, "points")))}+${byWord(given, "order", background.ORDER, (order) => (order === "none" ? 0 : given.rule(nameOf(order, "points"))))}+SUM(others)`,
    }),

    STARTINGMONEY: ruledFunction({
      description: "A character's starting money, in pounds.",
      parameters: {
        wealthPoints: required(background.WEALTH, "Points spent on Wealth, in steps of 5. Negative for poverty."),
      },
      example: "10",
      work: ({ wealthPoints }, rules) => background.startingMoney(wealthPoints, rules),
      plainFormula: (given) => `${given.rule("NormalWealth")}*2^(wealthPoints/${given.rule("PointsToDouble")})`,
    }),

    MONTHLYINCOME: ruledFunction({
      description: "A character's unearned income, in pounds a month.",
      parameters: {
        incomePoints: required(whole(0), "Points spent on Income."),
        royalties: optional(NOT_NEGATIVE, 0, "Pounds a month from patents. Default 0."),
      },
      example: "3,8",
      work: ({ incomePoints, royalties }, rules) => background.monthlyIncome(incomePoints, royalties, rules),
      plainFormula: (given) => `incomePoints*${given.rule("IncomeAPoint")}+royalties`,
    }),

    PRISMFIGURE: ruledFunction({
      description: "A Prism stat or derived value, from a Space: 1889 attribute.",
      parameters: {
        figure: required(
          convert.CHARACTER_STAT,
          "S, LC or CC from Strength; E or Hp from Endurance; D, Q, MV, DB or Delay from Agility; I or R from Intellect; W from Charisma.",
        ),
        attribute: required(convert.STAT, "The Space: 1889 attribute that it comes from."),
      },
      example: '"Hp",4',
      work: ({ figure, attribute }, rules) => convert.characterStat(figure, attribute, rules),
      plainFormula(given) {
        const of = (part: "times" | "plus") =>
          byWord(given, "figure", convert.CHARACTER_STAT, (stat) => given.rule(nameOf(stat, "conversion", part)));
        return `attribute*${of("times")}+${of("plus")}`;
      },
    }),

    PRISMSKILL: ruledFunction({
      description: "A Prism skill, from a Space: 1889 skill or an invention's reliability.",
      parameters: {
        skill: required(convert.RATING, "The Space: 1889 skill or reliability."),
      },
      example: "4",
      work: ({ skill }, rules) => convert.prismSkill(skill, rules),
      plainFormula: (given) => `skill*${given.rule("PrismSkillFactor")}`,
    }),

    RELIABILITY: ruledFunction({
      description: "An invention's Space: 1889 reliability, from its Prism skill.",
      parameters: {
        inventionSkill: required(NOT_NEGATIVE, "The invention's skill in Prism."),
      },
      example: "11",
      work: ({ inventionSkill }, rules) => convert.reliabilityOf(inventionSkill, rules),
      plainFormula: (given) => `INT(ROUND(inventionSkill/${given.rule("PrismSkillFactor")},${EDGE_PLACES}))`,
    }),

    PRISMCREATURE: ruledFunction({
      description: "A creature's Prism movement or hit points, from Space: 1889.",
      parameters: {
        figure: required(convert.CREATURE_STAT, '"MV" from its Move, or "Hp" from its Wounds.'),
        value: required(NOT_NEGATIVE, "Its Move or its Wounds."),
      },
      example: '"MV",50',
      work: ({ figure, value }, rules) => convert.creatureStat(figure, value, rules),
      plainFormula: (given) =>
        `value*${byWord(given, "figure", convert.CREATURE_STAT, (stat) => given.rule(nameOf("creature", stat)))}`,
    }),

    PRISMATTACKS: ruledFunction({
      description: "A creature's attacks in Prism's notation, from Space: 1889.",
      parameters: {
        attacks: required(TEXT, 'Each weapon with its four numbers, such as "Teeth (2,4,0,1), Claws (3,3,0,2)".'),
      },
      result: "string",
      example: '"Teeth (2,4,0,1), Claws (3,3,0,2)"',
      work: ({ attacks }, rules) => convert.prismAttacks(attacks, rules),
    }),

    TASKMODIFIER: ruledFunction({
      description: "The modifier to a Prism skill roll for a Space: 1889 task.",
      parameters: {
        difficulty: required(
          convert.TASK,
          'A target number, or "easy", "moderate", "difficult", "formidable" or "impossible".',
        ),
      },
      example: '"formidable"',
      work: ({ difficulty }, rules) => convert.taskModifier(difficulty, rules),
      plainFormula(given) {
        const targetOf = (word: string) => given.rule(nameOf(word, "taskTarget"));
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
