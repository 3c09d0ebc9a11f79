import type { Calculation } from "../../../lib/rules/calculation";
import { counted, listOf } from "../../../lib/text/words";
import { Action, type Work } from "../../../ui/Action";
import { CalculatorForm } from "../../../ui/CalculatorForm";
import { Problem } from "../../../ui/Message";
import { Section } from "../../../ui/Section";
import { conversionsUnder } from "../calculations/prism";
import { convertRoster } from "../sheets/roster";
import { useRules } from "./useRules";

const convertSelection: Work = async ({ write }) => {
  const { change } = await write((book) => convertRoster(book, book.selection!), { selection: "range" });
  const { rows, skills, select, invalidCells } = change;
  return `Converted ${counted(rows, "row")} onto the sheet ${select.sheet}.${skills.length > 0 ? ` Treated as skills: ${listOf(skills, "and")}.` : ""}${invalidCells > 0 ? ` ${counted(invalidCells, "cell")} of yours could not be read. The last column says why.` : ""}`;
};

export function Conversions() {
  const { rules, error } = useRules();
  return (
    <>
      <Section title="A whole roster" open>
        <p>
          Select it with its headings, in any order: Str, Agl, End, Int and Chr, or Move, Wounds and Attacks. Any other
          column of numbers is treated as a skill.
        </p>
        <Action work={convertSelection}>Convert the selection</Action>
      </Section>
      {error && <Problem error={error} />}
      <div hidden={!!error}>
        {conversionsUnder(rules).map((conversion) => (
          <CalculatorForm key={conversion.title} of={conversion as Calculation} />
        ))}
      </div>
    </>
  );
}
