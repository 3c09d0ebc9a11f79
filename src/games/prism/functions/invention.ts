import { ANY_NUMBER, number, whole, YES_OR_NO } from "../../../lib/fields/kinds";
import { leastOf } from "../../../lib/maths/numbers";
import { invalid, notAvailable, optional, range, replacing, required } from "../../../workbook/functions/arguments";
import { type CallGroup } from "../../../workbook/functions/call";
import { whether, type Given } from "../../../workbook/functions/given";
import { USUAL_RULES } from "../rules/constants";
import * as rule from "../rules/invention";
import { OPTICS } from "../rules/source";
import { ruledFunction } from "./ruled";

const RESEARCH = required(rule.RESEARCH, "The invention's research requirement.");
const SUCCESS = required(rule.SUCCESS, "Its experimental success number.");
const HALVE = replacing(
  "HalveResearch",
  optional(
    YES_OR_NO,
    USUAL_RULES.halveResearch === 1,
    "TRUE (the default) halves the research, as the rule says. FALSE follows the source's example.",
  ),
);
const RULE_VALUE = whole(1);
const MISC_BASE = replacing(
  "MiscBase",
  optional(RULE_VALUE, USUAL_RULES.miscBase, "What the penalty starts at, for a house rule. Default 5."),
);
const POINTS_A_POUND = replacing(
  "PointsAPound",
  optional(RULE_VALUE, USUAL_RULES.pointsAPound, "Points of skill for each extra pound, for a house rule. Default 5."),
);
const WORKING_SKILL = whole(1);

const weakness = (limit: string) => `-SUMPRODUCT((skills>0)*(skills<=${limit}))+IF(MIN(skills)<=${limit},1,0)`;

const MISC = "(research+success+miscBase)";

const needed = (given: Given) => `(IF(${whether(given, "halve", YES_OR_NO)},ROUNDUP(research/2,0),research)+success)`;

export const INVENTION_CALLS: CallGroup = {
  title: "Inventions (Prism)",
  source: OPTICS,
  calls: {
    INVENTIONWEEKS: ruledFunction({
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
      plainFormula: (given) =>
        `IF(experimentationSkill<${needed(given)},NA(),MAX(1,research-(experimentationSkill-${needed(given)})))`,
    }),

    EXPERIMENTSKILL: ruledFunction({
      description: "Skill in Experimentation needed to make an invention work.",
      parameters: { research: RESEARCH, success: SUCCESS, halve: HALVE },
      example: "10,-1",
      work: ({ research, success, halve }) => rule.experimentationNeeded(research, success, halve),
      plainFormula: needed,
    }),

    INVENTIONMISC: ruledFunction({
      description: "The penalty to write in the Misc column of an invention's skill.",
      parameters: { research: RESEARCH, success: SUCCESS, miscBase: MISC_BASE },
      example: "10,-1",
      work: ({ research, success, miscBase }) => rule.miscPenalty(research, success, miscBase),
      plainFormula: `-${MISC}`,
    }),

    INVENTIONQUALITY: ruledFunction({
      description: "Quality of an invention. At 0 or less it does not work yet.",
      parameters: {
        research: RESEARCH,
        success: SUCCESS,
        skill: required(rule.SKILL, "The invention's own skill, before the Misc penalty."),
        miscBase: MISC_BASE,
      },
      example: "10,-1,19",
      work: ({ research, success, skill, miscBase }) => skill + rule.miscPenalty(research, success, miscBase),
      plainFormula: `skill-${MISC}`,
    }),

    COMBINATIONSKILL: ruledFunction({
      description: "Effective skill of a device that combines inventions. At 0 or less it does not work yet.",
      parameters: {
        skills: required(
          range(number({ whole: true })),
          "The components' skills. Blanks are skipped, and so is 0, which Excel cannot tell from a blank.",
        ),
        weakComponent: replacing(
          "WeakComponent",
          optional(RULE_VALUE, USUAL_RULES.weakComponent, "The skill up to which a component takes 2. Default 10."),
        ),
        fairComponent: replacing(
          "FairComponent",
          optional(RULE_VALUE, USUAL_RULES.fairComponent, "The skill up to which it takes 1. Default 20."),
        ),
      },
      example: "{5,13}",
      work({ skills, ...limits }) {
        if (skills.length === 0) throw invalid("skills must hold at least one component's skill, but is blank.");
        const lowest = leastOf(skills);
        if (lowest < 0) throw notAvailable(`A component at ${lowest} is not ready: each needs a skill above 0.`);
        return rule.combinationSkill(skills, rule.limitsOf(limits));
      },
      plainFormula: `IF(MIN(skills)<=0,NA(),MIN(skills)${["weakComponent", "fairComponent"].map(weakness).join("")})`,
    }),

    PATENTINCOME: ruledFunction({
      description: "Royalty on a patent, in pounds a month.",
      parameters: {
        base: required(rule.ROYALTY, "What the referee thinks it is worth, from £1 to £10."),
        skill: required(WORKING_SKILL, "The invention's skill."),
        adjustment: optional(ANY_NUMBER, 0, "Pounds that the referee adds or takes away for events. Default 0."),
        pointsAPound: POINTS_A_POUND,
      },
      example: "6,11",
      work: ({ base, skill, adjustment, pointsAPound }) => rule.patentIncome(base, skill, adjustment, pointsAPound),
      plainFormula: `MAX(0,base+INT((skill-1)/pointsAPound)+adjustment)`,
    }),

    PATENTSTEP: ruledFunction({
      description: "The skill at which a patent's royalty next rises by a pound.",
      parameters: { skill: required(WORKING_SKILL, "The invention's skill now."), pointsAPound: POINTS_A_POUND },
      example: "6",
      work: ({ skill, pointsAPound }) => rule.nextRoyaltyStep(skill, pointsAPound),
      plainFormula: `(INT((skill-1)/pointsAPound)+1)*pointsAPound+1`,
    }),
  },
};
