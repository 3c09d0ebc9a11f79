/** Inventing, combining and patenting: Edison's Optics. */
import { number, TEXT, whole, type Field, type Filled } from "../../../lib/fields/kinds";
import { leastOf, sum } from "../../../lib/maths/numbers";
import { sourceOf } from "../../../lib/rules/houseRules";
import { unrecorded, type Note } from "../../../lib/rules/working";
import { counted } from "../../../lib/text/words";
import { USUAL_RULES, type Rules } from "./constants";
import { OPTICS } from "./source";

/** A component at or under each of these takes 1 more from a combination. */
export const limitsOf = ({ weakComponent, fairComponent }: Pick<Rules, "weakComponent" | "fairComponent">) =>
  [Math.min(weakComponent, fairComponent), Math.max(weakComponent, fairComponent)] as const;

export const RESEARCH = whole(1, 100);
export const SUCCESS = whole(-20, 20);
export const SKILL = whole(-100, 200);
export const ROYALTY = number({ min: 1, max: 10 });

export const INVENTION_FIELDS = {
  name: { label: "Invention", kind: TEXT, optional: true },
  research: { label: "Research requirement", kind: RESEARCH, optional: true },
  success: { label: "Experimental success", kind: SUCCESS, blank: 0 },
  theory: { label: "Parent skill", kind: SKILL, blank: 0 },
  effort: { label: "Its own skill, before Misc", kind: SKILL, blank: 0 },
  collaborator: { label: "Collaborator's Experimentation", kind: SKILL, optional: true },
  base: { label: "Patent's base, £ a month", kind: ROYALTY, optional: true },
  adjustment: { label: "Referee's adjustment, £", kind: number({ min: -1000, max: 1000 }), blank: 0 },
} as const satisfies Record<string, Field>;

export type Invention = Filled<typeof INVENTION_FIELDS> & { research: number };

export function miscPenalty(research: number, success: number, miscBase: number): number {
  return 0 - (research + success + miscBase);
}

/** The rule halves the research requirement. The worked example does not. */
export function experimentationNeeded(research: number, success: number, halve: boolean): number {
  return (halve ? Math.ceil(research / 2) : research) + success;
}

/** Each point of skill to spare saves a week. Undefined if the skill falls short. */
export function inventionWeeks(research: number, success: number, skill: number, halve: boolean): number | undefined {
  const spare = skill - experimentationNeeded(research, success, halve);
  return spare < 0 ? undefined : Math.max(1, research - spare);
}

/** Pounds a month. */
export function patentIncome(
  base: number,
  skill: number,
  adjustment = 0,
  pointsAPound = USUAL_RULES.pointsAPound,
): number {
  return Math.max(0, base + Math.floor((skill - 1) / pointsAPound) + adjustment);
}

/** The skill at which the royalty next rises. */
export function nextRoyaltyStep(skill: number, pointsAPound = USUAL_RULES.pointsAPound): number {
  return (Math.floor((skill - 1) / pointsAPound) + 1) * pointsAPound + 1;
}

export const STAGES = ["Theory", "Development", "Experimentation"] as const;

export function appraise(
  invention: Invention,
  ownSkill: number,
  halve: boolean,
  rules = USUAL_RULES,
  note: Note = unrecorded,
) {
  const { research, success, theory, effort, collaborator = -Infinity, base, adjustment } = invention;
  const misc = note(
    `Misc: research, success and ${rules.miscBase}, made negative`,
    miscPenalty(research, success, rules.miscBase),
    "modifier",
    sourceOf(rules.miscBase, USUAL_RULES.miscBase, OPTICS),
  );
  const quality = note("Quality: its skill with Misc", effort + misc, "", OPTICS);
  const needed = note(
    `Experimentation needed: ${halve ? "half " : ""}the research, plus success`,
    experimentationNeeded(research, success, halve),
    "",
    OPTICS,
  );
  const skill = note("The best Experimentation available", Math.max(ownSkill, collaborator), "", OPTICS);
  const weeks = inventionWeeks(research, success, skill, halve);
  if (weeks !== undefined) note("The research in weeks, less one for each point to spare", weeks, "weeks", OPTICS);

  const hurdles = {
    Theory: { gap: research - theory, fix: `Raise the parent skill to ${research}.` },
    Development: {
      gap: 1 - quality,
      fix: `Raise its skill to ${1 - misc} before Misc, directly or through its parent.`,
    },
    Experimentation: {
      gap: needed - skill,
      fix: `Raise Experimentation to ${needed}, or share the designs with a collaborator who has it.`,
    },
  };
  const stages = STAGES.map((stage) => ({
    stage,
    shortfall: Math.max(0, hurdles[stage].gap),
    fix: hurdles[stage].fix,
  }));
  const stuckAt = stages.find(({ shortfall }) => shortfall > 0)?.stage;
  // There is no patent without a working model.
  const royalty = stuckAt || base === undefined ? 0 : patentIncome(base, quality, adjustment, rules.pointsAPound);
  return { misc, quality, needed, skill, weeks, stages, stuckAt, royalty };
}

/** The lowest component, less what each of the others takes. Only one of the lowest is set aside. */
export function combinationSkill(skills: readonly number[], limits = limitsOf(USUAL_RULES)): number {
  if (skills.length === 0) throw new RangeError("A combination needs at least one component.");
  const lowest = leastOf(skills);
  const othersUpTo = (limit: number) =>
    skills.reduce((count, skill) => count + Number(skill <= limit), 0) - Number(lowest <= limit);
  return lowest - sum(limits.map(othersUpTo));
}

/** The fewest points that raise a combination, and the components to put them on. */
export function bestImprovement(
  skills: readonly number[],
  limits = limitsOf(USUAL_RULES),
): { components: number[]; to: number; points: number } {
  const lowest = leastOf(skills);
  const tied = skills.flatMap((skill, index) => (skill === lowest ? index : []));
  const overTheLimit = skills.flatMap((skill, index) => {
    const limit = limits.find((each) => skill <= each);
    return limit === undefined || (skill === lowest && tied.length === 1)
      ? []
      : { components: [index], to: limit + 1, points: limit + 1 - skill };
  });
  return [{ components: tied, to: lowest + 1, points: tied.length }, ...overTheLimit].reduce((best, other) =>
    other.points < best.points ? other : best,
  );
}

export function describeShortfall(skill: number, needed: number): string {
  return `Experimentation of ${skill} is ${counted(needed - skill, "point")} short of the ${needed} needed.`;
}
