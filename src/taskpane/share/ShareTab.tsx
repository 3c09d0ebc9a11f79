import { designToJson } from "../../rules/ship/file";
import { designRecord, shipName } from "../../rules/ship/record";
import { hasTemplate } from "../../workbook/readDesign";
import { Problem } from "../parts/Message";
import { Section } from "../parts/Section";
import { Copyable } from "../parts/Text";
import { useShip, useWorkbook } from "../workbook";
import { Convert } from "./Convert";
import { Import } from "./Import";

export default function ShareTab() {
  const { book } = useWorkbook();
  const { value: ship, error } = useShip();
  return (
    <>
      {hasTemplate(book) && <Convert />}
      {error ? (
        <Problem error={error} />
      ) : (
        <>
          <Section title="Post as text">
            <Copyable label={`The record of ${shipName(ship.design)}`} text={designRecord(ship.design)} />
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
        </>
      )}
    </>
  );
}
