import { designToJson } from "../../games/futures/rules/ship/file";
import { designRecord, shipName } from "../../games/futures/rules/ship/record";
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

export default function ShareTab() {
  const { book } = useWorkbook();
  const read = useShip(ALL_FIGURES);
  const ship = useLastGood(read);
  return (
    <>
      {hasTemplate(book) && <Convert />}
      {read.error && <Problem error={read.error} />}
      {ship && (
        <div hidden={!!read.error}>
          <Section title="Post as text">
            <Copyable label={`The record of ${shipName(ship.design)}`} text={designRecord(ship.design, ALL_FIGURES)} />
          </Section>
          <Section title="Export the design">
            <Copyable
              label="The design file, with its house rules"
              text={designToJson(ship.design)}
              fileName={`${
                shipName(ship.design)
                  .replace(/[^\p{L}\p{N}]+/gu, " ")
                  .trim() || "Ship"
              }.json`}
            />
          </Section>
          <Section title="Import a design">
            <Import {...ship} />
          </Section>
        </div>
      )}
    </>
  );
}
