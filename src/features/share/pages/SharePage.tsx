import { Checkbox } from "@fluentui/react-components";
import { useState } from "react";
import { fileNameFor } from "../../../lib/text/words";
import { Problem } from "../../../ui/Message";
import { useLastGood } from "../../../ui/Result";
import { Section } from "../../../ui/Section";
import { Copyable } from "../../../ui/Text";
import { useRead, useWorkbook } from "../../../ui/workbook";
import { hasTemplate, NoTemplateError } from "../../../workbook/model/identity";
import { usePickedShip } from "../../fleet/pages/ShipPicker";
import { keyOf } from "../../fleet/pages/ships";
import { keepingSecrets, NO_SECRETS, readSecrets, Secrets } from "../../fleet/sheets/secrets";
import type { Design } from "../../ship/rules/design";
import { designToJson } from "../../ship/rules/designFile";
import { withoutSecrets } from "../../ship/rules/publicDesign";
import { shipName } from "../../ship/rules/record";
import { ALL_CONSTANTS } from "../../template/allGames";
import { CardAndLink } from "./CardAndLink";
import { Convert } from "./Convert";
import { Import } from "./Import";
import { Post } from "./Post";

function Export({ design, secrets }: { design: Design; secrets: Secrets }) {
  const [hasSecrets, setHasSecrets] = useState(false);
  return (
    <>
      {design.refereeNotes && (
        <Checkbox
          label="Include the referee's notes"
          checked={hasSecrets}
          onChange={(_, { checked }) => setHasSecrets(!!checked)}
        />
      )}
      <Copyable
        label="The design file, with its house rules"
        text={designToJson(hasSecrets ? design : withoutSecrets(keepingSecrets(design, secrets)))}
        fileName={fileNameFor(shipName(design), "json")}
      />
    </>
  );
}

export function SharePage() {
  const { book } = useWorkbook();
  const { ship, listed, view } = usePickedShip("Ship", { constants: ALL_CONSTANTS });
  const design = useLastGood(ship);
  const { value: secrets = NO_SECRETS } = useRead(readSecrets);
  return (
    <>
      {view}
      {ship.error && <Problem error={ship.error} />}
      {design && (
        <div hidden={!!ship.error}>
          <Section title="Card and link" open>
            <CardAndLink design={design} listed={listed} />
          </Section>
          <Section title="Post as text">
            <Post design={keepingSecrets(design, secrets)} />
          </Section>
          <Section title="Export the design">
            {/* The key clears the tick box when the ship changes. */}
            <Export key={listed && keyOf(listed)} design={design} secrets={secrets} />
          </Section>
          <Section title="Import a design">
            {hasTemplate(book) ? (
              listed && <Import listed={listed} design={design} />
            ) : (
              <Problem error={new NoTemplateError()} />
            )}
          </Section>
        </div>
      )}
      {hasTemplate(book) && (
        <Section title="Send the workbook" open>
          <Convert />
        </Section>
      )}
    </>
  );
}
