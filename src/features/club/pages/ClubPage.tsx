import { Problem } from "../../../ui/Message";
import { Section } from "../../../ui/Section";
import { useWorkbook } from "../../../ui/workbook";
import { hasTemplate, isOlder, NeedsUpgradeError, NoTemplateError } from "../../../workbook/model/identity";
import { CheckMember } from "./CheckMember";
import { SaveTemplate } from "./SaveTemplate";
import { TakeVersion } from "./TakeVersion";

export default function ClubPage() {
  const { book } = useWorkbook();
  const error = !hasTemplate(book) ? new NoTemplateError() : isOlder(book) && new NeedsUpgradeError();
  return (
    <>
      <p className="aside">A club's template is a workbook with the club's house rules, catalogue and places.</p>
      <Section title="Take a new version" open>
        {error ? <Problem error={error} /> : <TakeVersion />}
      </Section>
      <Section title="Check against the club's template" open>
        <CheckMember />
      </Section>
      <Section title="Save as club template" open>
        {error ? <Problem error={error} /> : <SaveTemplate />}
      </Section>
    </>
  );
}
