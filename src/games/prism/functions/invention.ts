import { invalid, notAvailable, optional, range, required } from "../../../core/functions/arguments";
import { ANY_NUMBER, number, whole, YES_OR_NO } from "../../../core/kinds";
import { leastOf } from "../../../core/numbers";
import { customFunction, type CallGroup } from "../../../spreadsheet/formula/call";
import { whether, type Given } from "../../../spreadsheet/formula/given";
import { USUAL_RULES } from "../rules/figures";
import * as rule from "../rules/invention";
import { OPTICS } from "../rules/source";

const RESEARCH = required(rule.RESEARCH, "The invention's research requirement.");
const SUCCESS = required(rule.SUCCESS, "Its experimental success number.");
const HALVE = optional(
  YES_OR_NO,
  USUAL_RULES.halveResearch === 1,
  "TRUE (the default) halves the research, as the rule says. FALSE follows the source's example.",
);
const WORKING_SKILL = whole(1);

const weakness = (limit: number) => `-SUMPRODUCT((skills>0)*(skills<=${limit}))+IF(MIN(skills)<=${limit},1,0)`;

const MISC = `(research+success+${rule.MISC_BASE})`;

const needed = (given: Given) => `(IF(${whether(given, "halve", YES_OR_NO)},ROUNDUP(research/2,0),research)+success)`;

export const INVENTION_CALLS: CallGroup = {
  title: "Inventions (Prism)",
  source: OPTICS,
  calls: {
    INVENTIONWEEKS: customFunction({
      description: "Weeks of experiment to make an invention work. #N/A if the skill is too low.",
      parameters: {
        research: RESEARCH,
        success: SUCCESS,
        experimentationSkill: required(
          rule.SKILL,
          "The inventor's skill in Experimentation, or a better collaborator's.",
        ),
        halve: HALVE,
      },
      example: "10,-1,12",
      work({ research, success, experimentationSkill, halve }) {
        const weeks = rule.inventionWeeks(research, success, experimentationSkill, halve);
        if (weeks === undefined)
          throw notAvailable(
            rule.describeShortfall(experimentationSkill, rule.experimentationNeeded(research, success, halve)),
          );
        return weeks;
      },
      twin: (given) =>
        `IF(experimentationSkill<${needed(given)},NA(),MAX(1,research-(experimentationSkill-${needed(given)})))`,
    }),

    EXPERIMENTSKILL: customFunction({
      description: "Skill in Experimentation needed to make an invention work.",
      parameters: { research: RESEARCH, success: SUCCESS, halve: HALVE },
      example: "10,-1",
      work: ({ research, success, halve }) => rule.experimentationNeeded(research, success, halve),
      twin: needed,
    }),

    INVENTIONMISC: customFunction({
      description: "The penalty to write in the Misc column of an invention's skill.",
      parameters: { research: RESEARCH, success: SUCCESS },
      example: "10,-1",
      work: ({ research, success }) => rule.miscPenalty(research, success),
      twin: `-${MISC}`,
    }),

    INVENTIONQUALITY: customFunction({
      description: "Quality of an invention. At 0 or less it is still on the drawing board.",
      parameters: {
        research: RESEARCH,
        success: SUCCESS,
        skill: required(rule.SKILL, "The invention's own skill, before the Misc penalty."),
      },
      example: "10,-1,19",
      work: ({ research, success, skill }) => skill + rule.miscPenalty(research, success),
      twin: `skill-${MISC}`,
    }),

    COMBINATIONSKILL: customFunction({
      description: "Effective skill of a device that combines inventions. At 0 or less it does not work yet.",
      parameters: {
        skills: required(
          range(number({ whole: true })),
          "The components' skills. Blanks are skipped, and so is 0, which Excel cannot tell from a blank.",
        ),
      },
      example: "{5,13}",
      work({ skills }) {
        if (skills.length === 0) throw invalid("skills must hold at least one component's skill, but is blank.");
        const lowest = leastOf(skills);
        if (lowest < 0) throw notAvailable(`A component at ${lowest} is not ready: each needs a skill above 0.`);
        return rule.combinationSkill(skills);
      },
      twin: `IF(MIN(skills)<=0,NA(),MIN(skills)${rule.WEAK_COMPONENT.map(weakness).join("")})`,
    }),

    PATENTINCOME: customFunction({
      description: "Royalty on a patent, in pounds a month.",
      parameters: {
        base: required(rule.ROYALTY, "What the referee thinks it worth, from £1 to £10."),
        skill: required(WORKING_SKILL, "The invention's skill."),
        adjustment: optional(ANY_NUMBER, 0, "Pounds that the referee adds or takes away for events. Default 0."),
      },
      example: "6,11",
      work: ({ base, skill, adjustment }) => rule.patentIncome(base, skill, adjustment),
      twin: `MAX(0,base+INT((skill-1)/${rule.POINTS_A_POUND})+adjustment)`,
    }),

    PATENTSTEP: customFunction({
      description: "The skill at which a patent's royalty next rises by a pound.",
      parameters: { skill: required(WORKING_SKILL, "The invention's skill now.") },
      example: "6",
      work: ({ skill }) => rule.nextRoyaltyStep(skill),
      twin: `(INT((skill-1)/${rule.POINTS_A_POUND})+1)*${rule.POINTS_A_POUND}+1`,
    }),
  },
};
