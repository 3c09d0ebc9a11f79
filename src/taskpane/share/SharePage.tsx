import { designToJson } from "../../games/futures/rules/ship/file";
import { designRecord, shipName } from "../../games/futures/rules/ship/record";
import { usePickedShip } from "../../games/futures/views/ShipPicker";
import { useShip } from "../../games/futures/views/useShip";
import { hasTemplate } from "../../spreadsheet/ours";
import { ALL_FIGURES } from "../../template/catalogue";
import { Problem } from "../../ui/Message";
import { useLastGood } from "../../ui/Result";
import { Section } from "../../ui/Section";
import { Copyable } from "../../ui/Text";
import { useWorkbook } from "../../ui/workbook";
import { Convert } from "./Convert";
import { Import } from "./Import";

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
  const { ship, view } = usePickedShip("Ship", { figures: ALL_FIGURES });
  const design = useLastGood(ship);
  return (
    <>
      {view}
      {ship.error && <Problem error={ship.error} />}
      {design && (
        <div hidden={!!ship.error}>
          <Section title="Post as text">
            <Copyable label={`The record of ${shipName(design)}`} text={designRecord(design, ALL_FIGURES)} />
          </Section>
          <Section title="Export the design">
            <Copyable
              label="The design file, with its house rules"
              text={designToJson(design)}
              fileName={`${
                shipName(design)
                  .replace(/[^\p{L}\p{N}]+/gu, " ")
                  .trim() || "Ship"
              }.json`}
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
