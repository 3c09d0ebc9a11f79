import { secretsHeldBy } from "../../../features/players/leftOut";
import { PlayersCopy } from "../../../features/players/pages/PlayersCopy";
import { SharePage } from "../../../features/share/pages/SharePage";
import { Section } from "../../../ui/Section";
import { useRead, useWorkbook } from "../../../ui/workbook";
import { hasTemplate } from "../../../workbook/model/identity";

/** The players' copy comes first whenever there is a secret to leave out. */
export default function Share() {
  const { book } = useWorkbook();
  const { value: secrets = [] } = useRead(secretsHeldBy);
  const isFirst = secrets.length > 0;
  const copy = hasTemplate(book) && (
    <Section title="A copy for the players" open={isFirst}>
      <PlayersCopy secrets={secrets} />
    </Section>
  );
  return (
    <>
      {isFirst && copy}
      <SharePage />
      {!isFirst && copy}
    </>
  );
}
