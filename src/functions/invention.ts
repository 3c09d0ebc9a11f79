import { BOOK } from "../rules/book";
import * as rule from "../rules/invention/invention";
import { ANY_NUMBER, number, whole, YES_OR_NO } from "../rules/kinds";
import { invalid, notAvailable, optional, range, read } from "./arguments";

const HALVE = optional(YES_OR_NO, BOOK.halveResearch === 1);
const WORKING_SKILL = whole(1);

/**
 * Weeks of experiment to make an invention work. #N/A if the skill is too low.
 * @customfunction INVENTIONWEEKS
 * @param research The invention's research requirement.
 * @param success Its experimental success number.
 * @param experimentationSkill The inventor's skill in Experimentation, or a better collaborator's.
 * @param halve TRUE (the default) halves the research, as the rule says. FALSE follows the source's example.
 */
export function inventionWeeks(
  research: unknown,
  success: unknown,
  experimentationSkill: unknown,
  halve?: unknown,
): number {
  const [requirement, modifier, skill, halved] = read(
    { research, success, experimentationSkill, halve },
    rule.RESEARCH,
    rule.SUCCESS,
    rule.SKILL,
    HALVE,
  );
  const weeks = rule.inventionWeeks(requirement, modifier, skill, halved);
  if (weeks === undefined)
    throw notAvailable(rule.describeShortfall(skill, rule.experimentationNeeded(requirement, modifier, halved)));
  return weeks;
}

/**
 * Skill in Experimentation needed to make an invention work.
 * @customfunction EXPERIMENTSKILL
 * @param research The invention's research requirement.
 * @param success Its experimental success number.
 * @param halve TRUE (the default) halves the research, as the rule says. FALSE follows the source's example.
 */
export function experimentSkill(research: unknown, success: unknown, halve?: unknown): number {
  return rule.experimentationNeeded(...read({ research, success, halve }, rule.RESEARCH, rule.SUCCESS, HALVE));
}

/**
 * The penalty to write in the Misc column of an invention's skill.
 * @customfunction INVENTIONMISC
 * @param research The invention's research requirement.
 * @param success Its experimental success number.
 */
export function inventionMisc(research: unknown, success: unknown): number {
  return rule.miscPenalty(...read({ research, success }, rule.RESEARCH, rule.SUCCESS));
}

/**
 * Quality of an invention. At 0 or less it is still on the drawing board.
 * @customfunction INVENTIONQUALITY
 * @param research The invention's research requirement.
 * @param success Its experimental success number.
 * @param skill The invention's own skill, before the Misc penalty.
 */
export function inventionQuality(research: unknown, success: unknown, skill: unknown): number {
  const [requirement, modifier, effort] = read({ research, success, skill }, rule.RESEARCH, rule.SUCCESS, rule.SKILL);
  return effort + rule.miscPenalty(requirement, modifier);
}

/**
 * Effective skill of a device that combines inventions. At 0 or less it does not work yet.
 * @customfunction COMBINATIONSKILL
 * @param skills The components' skills. Blanks are skipped, and so is 0, which Excel cannot tell from a blank.
 */
export function combinationSkill(skills: unknown[][]): number {
  const [components] = read({ skills }, range(number({ whole: true })));
  if (components.length === 0) throw invalid("skills must hold at least one component's skill, but is blank.");
  if (Math.min(...components) < 0)
    throw notAvailable(`A component at ${Math.min(...components)} is not ready: each needs a skill above 0.`);
  return rule.combinationSkill(components);
}

/**
 * Royalty on a patent, in pounds a month.
 * @customfunction PATENTINCOME
 * @param base What the referee thinks it worth, from £1 to £10.
 * @param skill The invention's skill.
 * @param adjustment Pounds that the referee adds or takes away for events. Default 0.
 */
export function patentIncome(base: unknown, skill: unknown, adjustment?: unknown): number {
  return rule.patentIncome(...read({ base, skill, adjustment }, rule.ROYALTY, WORKING_SKILL, optional(ANY_NUMBER, 0)));
}

/**
 * The skill at which a patent's royalty next rises by a pound.
 * @customfunction PATENTSTEP
 * @param skill The invention's skill now.
 */
export function patentStep(skill: unknown): number {
  return rule.nextRoyaltyStep(...read({ skill }, WORKING_SKILL));
}
