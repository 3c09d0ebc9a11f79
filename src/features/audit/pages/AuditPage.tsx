import { Section } from "../../../ui/Section";
import { Findings } from "./Findings";
import { SelfCheck } from "./SelfCheck";

export default function AuditPage() {
  return (
    <>
      <h2>Audit the workbook</h2>
      <p className="aside">Finds changed formulas, invalid inputs and house rules, on every sheet.</p>
      <Findings />
      <Section title="Self-check">
        <SelfCheck />
      </Section>
    </>
  );
}
