import { upTo } from "../../../lib/maths/numbers";
import { counted, pounds } from "../../../lib/text/words";
import { CalculatorResult } from "../../../ui/CalculatorForm";
import { Message } from "../../../ui/Message";
import { NumberTable } from "../../../ui/Numbers";
import { Fold } from "../../../ui/Section";
import { TableLink } from "../../../ui/TableLink";
import { inventionAnswers } from "../calculations/invention";
import type { Rules } from "../rules/constants";
import { appraise, type Invention } from "../rules/invention";

const POINTS_SHOWN = 6;

export function Appraisal({ invention, ownSkill, rules }: { invention: Invention; ownSkill: number; rules: Rules }) {
  const halve = rules.halveResearch === 1;
  const { stages, skill } = appraise(invention, ownSkill, halve, rules);
  const reading = (label: string, halved: boolean) => {
    const { needed, weeks } = appraise(invention, ownSkill, halved, rules);
    return [halved === halve ? <strong>{label} (in use)</strong> : label, needed, weeks ?? "too hard"];
  };
  const further = upTo(POINTS_SHOWN).map((index) => {
    const better = appraise({ ...invention, effort: invention.effort + index + 1 }, skill + index + 1, halve, rules);
    const { royalty } = appraise({ ...invention, effort: invention.effort + index + 1 }, skill, halve, rules);
    return [`+${index + 1}`, better.weeks ?? "too hard", better.quality, pounds(royalty)];
  });

  return (
    <>
      {stages.map(({ stage, shortfall, fix }) => (
        <Message key={stage} intent={shortfall ? "warning" : "success"}>
          <strong>{stage}:</strong> {shortfall ? `${counted(shortfall, "point")} short. ${fix}` : "passes."}
        </Message>
      ))}
      <CalculatorResult
        calculate={(note) => (
          appraise(invention, ownSkill, halve, rules, note),
          { answers: inventionAnswers(invention, ownSkill, rules) }
        )}
      >
        {() => (
          <>
            <NumberTable
              head={["The source contradicts itself", "Needs", "Weeks"]}
              rows={[reading("Its rule", true), reading("Its example", false)]}
            />
            <small>
              The <TableLink name="HalveResearch">switch on the Prism rules sheet</TableLink> chooses between them.
            </small>
            <Fold title="What more skill would buy">
              <NumberTable
                head={["Points", "In Experimentation: weeks", "In the invention: quality", "Royalty"]}
                rows={further}
              />
            </Fold>
          </>
        )}
      </CalculatorResult>
    </>
  );
}
