import { leastOf } from "../../../lib/maths/numbers";
import { answer, argumentsFrom, calculation, type Answer } from "../../../lib/rules/calculation";
import { sourceUnder } from "../../../lib/rules/houseRules";
import { counted } from "../../../lib/text/words";
import type { Rules } from "../rules/constants";
import * as rule from "../rules/invention";
import { OPTICS } from "../rules/source";
import { INVENTING } from "../rules/tables";
import { componentsOf } from "../sheets/ledger";
import { COMPONENT_FIELDS } from "../sheets/ledgerLists";

export function inventionAnswers(invention: rule.Invention, ownSkill: number, rules: Rules): Answer[] {
  const halve = rules.halveResearch === 1;
  const { misc, quality, needed, skill, weeks, stuckAt, royalty } = rule.appraise(invention, ownSkill, halve, rules);
  const given = argumentsFrom(rule.INVENTION_FIELDS, invention);
  const patent = [...given("base"), ["Quality", quality], ...given("adjustment")] satisfies Answer["given"];
  return [
    answer("Misc penalty", misc, "modifier", "INVENTIONMISC", [...given("research", "success")]),
    answer("Quality", quality, "", "INVENTIONQUALITY", [...given("research", "success", "effort")]),
    answer("Experimentation needed", needed, "", "EXPERIMENTSKILL", [...given("research", "success")]),
    ...(weeks === undefined
      ? []
      : [
          answer("Weeks of work", weeks, "", "INVENTIONWEEKS", [
            ...given("research", "success"),
            ["Experimentation", skill],
          ]),
        ]),
    ...(stuckAt || invention.base === undefined
      ? []
      : [
          answer("Royalty a month", royalty, "£", "PATENTINCOME", patent),
          answer("It rises £1 at quality", rule.nextRoyaltyStep(quality, rules.pointsAPound), "", "PATENTSTEP", [
            ["Quality", quality],
          ]),
        ]),
  ];
}

export const combinationUnder = (rules: Rules) =>
  calculation({
    title: "Combination devices",
    fields: COMPONENT_FIELDS,
    initial: { first: 5, second: 13 },
    calculate(values, note) {
      const skills = componentsOf(values);
      if (skills.length < 2) return { answers: [], remarks: ["Give the skills of two components or more."] };
      const lowest = note("The lowest component", leastOf(skills), "", OPTICS);
      if (lowest <= 0)
        return { answers: [], remarks: [`A component at ${lowest} is not ready: each needs a skill above 0.`] };
      const limits = rule.limitsOf(rules);
      const [weak, fair] = limits;
      const skill = rule.combinationSkill(skills, limits);
      note(
        `The others: -2 each up to ${weak}, -1 up to ${fair}`,
        skill - lowest,
        "modifier",
        sourceUnder(rules.house, INVENTING),
      );
      const { components, to, points } = rule.bestImprovement(skills, limits);
      const which =
        components.length > 1
          ? `the ${components.length} components at ${lowest}`
          : `the component at ${skills[components[0]!]}`;
      return {
        answers: [answer("Effective skill", skill, "", "COMBINATIONSKILL", [["Components' skills", skills]])],
        remarks: [
          `${skill > 0 ? "It works." : "It does not work yet."} Best next step: raise ${which} to ${to}, for ${counted(points, "point")}.`,
        ],
      };
    },
  });
