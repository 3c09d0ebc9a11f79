import { designToJson } from "../../games/futures/rules/ship/file";
import { fileNameFor } from "../../games/futures/rules/ship/link";
import { shipName } from "../../games/futures/rules/ship/record";
import { usePickedShip } from "../../games/futures/views/ShipPicker";
import { useShip } from "../../games/futures/views/useShip";
import { hasTemplate } from "../../spreadsheet/ours";
import { ALL_FIGURES } from "../../template/catalogue";
import { Problem } from "../../ui/Message";
import { useLastGood } from "../../ui/Result";
import { Section } from "../../ui/Section";
import { Copyable } from "../../ui/Text";
import { useWorkbook } from "../../ui/workbook";
import { CardAndLink } from "./CardAndLink";
import { Convert } from "./Convert";
import { Import } from "./Import";
import { Post } from "./Post";

function Importing() {
  const read = useShip(ALL_FIGURES);
  const ship = useLastGood(read);
  return (
    <>
      {read.error && <Problem error={read.error} />}
      <div hidden={!!read.error}>{ship && <Import {...ship} />}</div>
    </>
  );
}

export default function SharePage() {
  const { book } = useWorkbook();
  const { ship, listed, view } = usePickedShip("Ship", { figures: ALL_FIGURES });
  const design = useLastGood(ship);
  return (
    <>
      {view}
      {ship.error && <Problem error={ship.error} />}
      {design && (
        <div hidden={!!ship.error}>
          <Section title="Her card and her link" open>
            <CardAndLink design={design} listed={listed} />
          </Section>
          <Section title="Post as text">
            <Post design={design} />
          </Section>
          <Section title="Export the design">
            <Copyable
              label="The design file, with its house rules and referee's notes"
              text={designToJson(design)}
              fileName={fileNameFor(shipName(design), "json")}
            />
          </Section>
        </div>
      )}
      <Section title="Import a design">
        <Importing />
      </Section>
      {hasTemplate(book) && (
        <Section title="Send the workbook" open>
          <Convert />
        </Section>
      )}
    </>
  );
}
