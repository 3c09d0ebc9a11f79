import { Section } from "../../ui/Section";
import { Explain } from "./Explain";
import { Findings } from "./Findings";
import { SelfCheck } from "./SelfCheck";

export default function AuditTab() {
  return (
    <>
      <Section title="Explain the selected cell" open>
        <Explain />
      </Section>
      <Section title="Audit the workbook" open>
        <Findings />
      </Section>
      <Section title="Self-check">
        <SelfCheck />
      </Section>
    </>
  );
}
