import { Field, Radio, RadioGroup } from "@fluentui/react-components";
import { Fragment, useState } from "react";
import { pounds } from "../core/words";
import { USUAL_RULES } from "../games/futures/rules/figures";
import type { Design } from "../games/futures/rules/ship/design";
import { BLANK_SHIP, SAMPLES } from "../games/futures/rules/ship/samples";
import { shipFigures } from "../games/futures/rules/ship/ship";
import { Names } from "../spreadsheet/names";
import { type Edition, editionOf, hasTemplate } from "../spreadsheet/ours";
import { useAction, type Work } from "../ui/Action";
import { Message } from "../ui/Message";
import { useNavigation } from "../ui/navigation";
import { useWorkbook } from "../ui/workbook";

export default function StartTab() {
  const { book } = useWorkbook();
  const { showTab } = useNavigation();
  const [edition, setEdition] = useState<Edition>("add-in");
  const { button, busy, outcome } = useAction();

  const build =
    (design: Design): Work =>
    async ({ write }) => {
      const { buildShip } = await import("../template/build");
      await write((open) => buildShip(open, design, edition), {});
      showTab("Ship");
    };
  const offer = (design: Design, title: string, detail: string) =>
    button(
      <>
        <strong>{title}</strong> <span>{detail}</span>
      </>,
      build(design),
    );

  return (
    <>
      <h2>Build a ship</h2>
      {hasTemplate(book) ? (
        <p>
          This workbook has the {editionOf(new Names(book))} edition. A further ship gets a sheet of its own and shares
          the Rules.
        </p>
      ) : (
        <Field label="Edition" size="small">
          <RadioGroup value={edition} onChange={(_, { value }) => setEdition(value as Edition)}>
            <Radio value="add-in" label="Add-in: calculates with the ASTRO functions" />
            <Radio value="plain" label="Plain: works with nothing installed" />
          </RadioGroup>
        </Field>
      )}
      {busy && <Message>Building the sheets…</Message>}
      {outcome}
      <div className="offers">
        {offer(BLANK_SHIP, "Blank ship", "One berth and bare essentials")}
        {SAMPLES.map(({ design }) => (
          <Fragment key={design.name}>
            {offer(design, design.name!, `${design.type}, ${pounds(shipFigures(design, USUAL_RULES).totalCost)}`)}
          </Fragment>
        ))}
      </div>
      <p className="aside">
        The seven ships are from Forgotten Futures II, by Marcus L. Rowland. Building adds sheets, and changes none of
        yours.
      </p>
    </>
  );
}
