import { Field, Textarea } from "@fluentui/react-components";
import { useState } from "react";
import { Action, useAction, type Work } from "../../../../ui/Action";
import { useLongWork } from "../../../../ui/LongWork";
import { Fresh } from "../../../../ui/Result";
import { readBrief, shipFor, type Proposal } from "../../rules/optimiser/brief";
import { replaceShip } from "../../sheets/fleet";
import type { ShipInView } from "../useShip";
import { Proposed } from "./Proposed";

export function BriefView(ship: ShipInView) {
  const { houseRules } = ship.design;
  const [text, setText] = useState("20 first-class passengers and 50 tons to Jupiter and back, in 1910");
  const proposal = useLongWork<Proposal>([text, houseRules]);
  const { button, outcome } = useAction(text);
  const { result } = proposal;
  const apply =
    ({ design }: Proposal): Work =>
    async ({ write }) =>
      (await write((book) => replaceShip(book, ship.sheet, design))).change.report;

  return (
    <>
      <Field label="What must she carry, where and when?" size="small">
        <Textarea value={text} rows={2} onChange={(_, { value }) => setText(value)} />
      </Field>
      <Action primary work={() => proposal.start(() => shipFor(readBrief(text), ship.rules, houseRules))}>
        Design her
      </Action>
      {proposal.view}
      {result && (
        <Fresh of={proposal} otherwise="The brief or the rules have changed. Design her again.">
          <Proposed ship={ship} design={result.design} apply={(look) => button("Apply", apply(result), look)}>
            <p>{result.reasons.join(" ")}</p>
          </Proposed>
        </Fresh>
      )}
      {outcome}
    </>
  );
}
