import { answer, argumentsFrom, calculation, type Answer } from "../../../core/calculation";
import { leastOf } from "../../../core/numbers";
import { counted } from "../../../core/words";
import * as rule from "../rules/invention";
import { OPTICS } from "../rules/source";
import { COMPONENT_FIELDS, componentsOf } from "../sheets/ledger";

export function inventionAnswers(invention: rule.Invention, ownSkill: number, halve: boolean): Answer[] {
  const { misc, quality, needed, skill, weeks, stuckAt, royalty } = rule.appraise(invention, ownSkill, halve);
  const given = argumentsFrom(rule.INVENTION_FIELDS, invention);
  const ruling: Answer["given"] = [["Halve the research", halve]];
  const patent = [...given("base"), ["Quality", quality], ...given("adjustment")] satisfies Answer["given"];
  return [
    answer("Misc penalty", misc, "modifier", "INVENTIONMISC", given("research", "success")),
    answer("Quality", quality, "", "INVENTIONQUALITY", given("research", "success", "effort")),
    answer("Experimentation needed", needed, "", "EXPERIMENTSKILL", [...given("research", "success"), ...ruling]),
    ...(weeks === undefined
      ? []
      : [
          answer("Weeks of work", weeks, "", "INVENTIONWEEKS", [
            ...given("research", "success"),
            ["Experimentation", skill],
            ...ruling,
          ]),
        ]),
    ...(stuckAt || invention.base === undefined
      ? []
      : [
          answer("Royalty a month", royalty, "£", "PATENTINCOME", patent),
          answer("It rises £1 at quality", rule.nextRoyaltyStep(quality), "", "PATENTSTEP", [["Quality", quality]]),
        ]),
  ];
}

export const COMBINATION = calculation({
  title: "Combination devices",
  fields: COMPONENT_FIELDS,
  initial: { first: 5, second: 13 },
  reckon(values, note) {
    const skills = componentsOf(values);
    if (skills.length < 2) return { answers: [], remarks: ["Give the skills of two components or more."] };
    const lowest = note("The lowest component", leastOf(skills), "", OPTICS);
    if (lowest <= 0)
      return { answers: [], remarks: [`A component at ${lowest} is not ready: each needs a skill above 0.`] };
    const skill = rule.combinationSkill(skills);
    note("The others: -2 each up to 10, -1 up to 20", skill - lowest, "modifier", OPTICS);
    const { components, to, points } = rule.bestImprovement(skills);
    const which =
      components.length > 1
        ? `the ${components.length} components at ${lowest}`
        : `the component at ${skills[components[0]!]}`;
    return {
      answers: [answer("Effective skill", skill, "", "COMBINATIONSKILL", [["Components' skills", skills]])],
      remarks: [
        `${skill > 0 ? "It works." : "It does not work yet."} Best next: raise ${which} to ${to}, for ${counted(points, "point")}.`,
      ],
    };
  },
});
