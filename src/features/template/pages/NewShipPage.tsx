import { Field, Radio, RadioGroup } from "@fluentui/react-components";
import { Fragment, useState } from "react";
import { canEnterCalls } from "../../../hosts/excel/platform";
import { pounds } from "../../../lib/text/words";
import { Action, useAction, type Work } from "../../../ui/Action";
import { Message, Problem } from "../../../ui/Message";
import { useNavigation } from "../../../ui/navigation";
import { Section } from "../../../ui/Section";
import { useWorkbook } from "../../../ui/workbook";
import { type Edition, hasTemplate } from "../../../workbook/model/identity";
import { USUAL_RULES } from "../../catalogue/constants";
import { usePickedShip } from "../../fleet/pages/ShipPicker";
import { BriefView } from "../../optimiser/pages/Brief";
import { useRules } from "../../ship/pages/useShip";
import type { Design } from "../../ship/rules/design";
import { BLANK_SHIP, SAMPLES } from "../../ship/rules/samples";
import { shipWorkings } from "../../ship/rules/ship";

interface Props {
  build(design: Design): Work;
}

function Published({ build }: Props) {
  const { value: rules = USUAL_RULES } = useRules();
  const { button, busy, outcome } = useAction();
  const offer = (design: Design, title: string, detail: string) =>
    button(
      <>
        <strong>{title}</strong> <span>{detail}</span>
      </>,
      build(design),
    );
  return (
    <>
      {busy && <Message>Building the sheets…</Message>}
      {outcome}
      <div className="offers">
        {offer(BLANK_SHIP, "Blank ship", "One berth and bare essentials")}
        {SAMPLES.map(({ design }) => (
          <Fragment key={design.name}>
            {offer(design, design.name, `${design.type}, ${pounds(shipWorkings(design, rules).totalCost)}`)}
          </Fragment>
        ))}
      </div>
      <p className="aside">The seven ships are from Forgotten Futures II, by Marcus L. Rowland.</p>
    </>
  );
}

function Copy({ build }: Props) {
  const { ship, view } = usePickedShip("Ship to copy");
  return (
    <>
      {view}
      {ship.error ? <Problem error={ship.error} /> : <Action work={build(ship.value)}>Build a copy</Action>}
    </>
  );
}

export default function NewShip() {
  const isBuilt = hasTemplate(useWorkbook().book);
  const { showPage } = useNavigation();
  const [edition, setEdition] = useState<Edition>(canEnterCalls() ? "add-in" : "plain");

  const build =
    (design: Design): Work =>
    async ({ write }) => {
      const { buildShip } = await import("../build");
      await write((open) => buildShip(open, design, edition), {});
      showPage("Ship");
    };

  return (
    <>
      <p className="aside">
        {isBuilt
          ? "Each new ship gets its own sheet, and shares the Rules sheet."
          : "Building your first ship adds Astrowright's sheets, and changes none of yours."}
      </p>
      {!isBuilt && (
        <Field label="Edition" size="small">
          <RadioGroup value={edition} onChange={(_, { value }) => setEdition(value as Edition)}>
            <Radio value="add-in" label="Add-in: calculates with the ASTRO functions" />
            <Radio value="plain" label="Plain: works with nothing installed" />
          </RadioGroup>
        </Field>
      )}
      <Section title="Start blank, or from the book" open={!isBuilt}>
        <Published build={build} />
      </Section>
      {isBuilt && (
        <Section title="Copy a ship">
          <Copy build={build} />
        </Section>
      )}
      <Section title="Design from a brief" open>
        <BriefView build={build} />
      </Section>
    </>
  );
}
