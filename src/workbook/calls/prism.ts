import { MISC_BASE, POINTS_A_POUND, WEAK_COMPONENT } from "../../rules/invention/invention";
import { YES_OR_NO } from "../../rules/kinds";
import * as background from "../../rules/prism/background";
import * as convert from "../../rules/prism/conversion";
import { OPTICS } from "../../rules/sources";
import { byWord, numberOrWord, whether, type CallGroup, type Given } from "./call";

const MISC = `(research+success+${MISC_BASE})`;
const needed = (given: Given) => `(IF(${whether(given, "halve", YES_OR_NO)},ROUNDUP(research/2,0),research)+success)`;
const WEAKNESS = WEAK_COMPONENT.map(
  (limit) => `-SUMPRODUCT((skills>0)*(skills<=${limit}))+IF(MIN(skills)<=${limit},1,0)`,
).join("");

export const INVENTION_CALLS: CallGroup = {
  title: "Inventions (Prism)",
  source: OPTICS,
  calls: {
    INVENTIONWEEKS: {
      parameters: "research success experimentationSkill halve=TRUE",
      example: "10,-1,12",
      twin: (given) =>
        `IF(experimentationSkill<${needed(given)},NA(),MAX(1,research-(experimentationSkill-${needed(given)})))`,
    },
    EXPERIMENTSKILL: { parameters: "research success halve=TRUE", example: "10,-1", twin: needed },
    INVENTIONMISC: { parameters: "research success", example: "10,-1", twin: `-${MISC}` },
    INVENTIONQUALITY: { parameters: "research success skill", example: "10,-1,19", twin: `skill-${MISC}` },
    COMBINATIONSKILL: {
      parameters: "skills",
      example: "{5,13}",
      twin: `IF(MIN(skills)<=0,NA(),MIN(skills)${WEAKNESS})`,
    },
    PATENTINCOME: {
      parameters: "base skill adjustment=0",
      example: "6,11",
      twin: `MAX(0,base+INT((skill-1)/${POINTS_A_POUND})+adjustment)`,
    },
    PATENTSTEP: { parameters: "skill", example: "6", twin: `(INT((skill-1)/${POINTS_A_POUND})+1)*${POINTS_A_POUND}+1` },
  },
};

export const PRISM_CALLS: CallGroup = {
  title: "Characters and conversions (Prism)",
  source: OPTICS,
  calls: {
    BACKGROUNDPOINTS: {
      parameters: 'socialLevel order="none" others=0',
      example: '"Gentry","Companion",{10,-30}',
      twin: (given) =>
        `${byWord(given, "socialLevel", background.SOCIAL_LEVEL, (level) => background.SOCIAL_LEVELS[level])}+${byWord(given, "order", background.ORDER, (order) => background.ORDERS[order])}+SUM(others)`,
    },
    STARTINGMONEY: {
      parameters: "wealthPoints",
      example: "10",
      twin: `${background.NORMAL_WEALTH}*2^(wealthPoints/${background.POINTS_TO_DOUBLE})`,
    },
    MONTHLYINCOME: {
      parameters: "incomePoints royalties=0",
      example: "3,8",
      twin: `incomePoints*${background.POUNDS_A_POINT}+royalties`,
    },
    PRISMFIGURE: {
      parameters: "figure attribute",
      example: '"Hp",4',
      twin(given) {
        const of = (part: "times" | "plus") =>
          byWord(given, "figure", convert.CHARACTER_FIGURE, (figure) => convert.CHARACTER_FIGURES[figure][part]);
        return `attribute*${of("times")}+${of("plus")}`;
      },
    },
    PRISMSKILL: { parameters: "skill", example: "4", twin: `skill*${convert.SKILL_FACTOR}` },
    RELIABILITY: { parameters: "inventionSkill", example: "11", twin: `INT(inventionSkill/${convert.SKILL_FACTOR})` },
    PRISMCREATURE: {
      parameters: "figure value",
      example: '"MV",50',
      twin: (given) =>
        `value*${byWord(given, "figure", convert.CREATURE_FIGURE, (figure) => convert.CREATURE_FACTORS[figure])}`,
    },
    PRISMATTACKS: { parameters: "attacks", example: '"Teeth (2,4,0,1), Claws (3,3,0,2)"' },
    TASKMODIFIER: {
      parameters: "difficulty",
      example: '"formidable"',
      twin: (given) =>
        `${convert.TASK_TARGETS.moderate}-${numberOrWord(given, "difficulty", convert.TASK_WORD, convert.targetOf)}`,
    },
  },
};
